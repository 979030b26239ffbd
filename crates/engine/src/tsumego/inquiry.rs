//! Reads one group exactly: what the move is worth to it, and which moves get that.

use dvaoka_rules::{Color, Point};
use dvaoka_solver::{Leeway, Solver};

use super::{
    Outcome,
    reading::{Allowance, Reading, SLICE, Turn},
    stage::Stage,
};

/// The first fence round a group.
pub(super) const CLOSE: Leeway = Leeway::new(2, true);
const WIDEST: u8 = 4;

/// One group, and the solver that remembers what has been read of it.
pub(super) struct Inquiry {
    pub target: Point,
    /// Whether the player to move is the attacker.
    pub attacks: bool,
    /// How much seems to hang on the group, in stones.
    pub stake: f32,
    pub solver: Solver,
    /// What is known so far, once the best outcome is.
    pub finding: Option<Finding>,
    pub is_finished: bool,
    leeway: Leeway,
    /// What the fence before this one showed.
    earlier: Option<(Solver, Finding)>,
    memory: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Finding {
    /// The most that the player to move can get.
    pub outcome: Outcome,
    /// How much better that is than what a pass gets, from 0 to 1.
    pub gain: f32,
    /// The moves that get it, if a pass does not.
    pub answers: Vec<Point>,
}

fn solver(
    now: &Turn,
    target: Point,
    leeway: Leeway,
    stage: &Stage,
    memory: usize,
) -> Option<Solver> {
    let solver = Solver::fenced(&now.board, target, leeway)?;
    let hinted =
        |solver: Solver, color| solver.with_hints(color, stage.policy[color].iter().copied());
    Some(Color::ALL.into_iter().fold(solver.with_budget(SLICE).with_memory(memory), hinted))
}

impl Inquiry {
    /// `None` for a group in the open.
    pub fn new(now: &Turn, target: Point, stage: &Stage, memory: usize) -> Option<Self> {
        Some(Self {
            target,
            attacks: now.board.stone(target) != Some(now.color),
            stake: now.board.group_size(target) as f32,
            solver: solver(now, target, CLOSE, stage, memory)?,
            finding: None,
            is_finished: false,
            leeway: CLOSE,
            earlier: None,
            memory,
        })
    }

    /// The same question within a wider fence.
    pub fn widened(&self, now: &Turn, stage: &Stage) -> Option<Self> {
        let leeway = Leeway::new(self.leeway.steps + 1, true);
        let solver = solver(now, self.target, leeway, stage, self.memory)?;
        Some(Self { solver, leeway, finding: None, is_finished: false, earlier: None, ..*self })
    }

    /// What a move here is known to be worth. What many moves achieve is seldom the point.
    pub fn worth(&self) -> f32 {
        let finding = self.finding.as_ref().filter(|finding| !finding.answers.is_empty());
        finding.map_or(0.0, |finding| {
            self.stake * finding.gain * 3.0 / finding.answers.len().max(3) as f32
        })
    }

    pub const fn reading<'a>(&'a mut self, stage: &'a Stage, allowance: Allowance) -> Reading<'a> {
        Reading { solver: &mut self.solver, stage, allowance }
    }

    /// Goes on reading. Whatever earlier rounds have shown costs nothing again.
    pub async fn read(&mut self, now: &Turn, stage: &Stage, allowance: Allowance) {
        if !self.is_finished {
            let mut reading = Reading { solver: &mut self.solver, stage, allowance };
            self.is_finished = find(&mut reading, now, &mut self.finding).await.is_some();
        }
    }

    /// Starts again with another fence if this one may have decided the result.
    ///
    /// A group that dies whoever moves, or to many different moves, gets more room to crawl and to
    /// attack its walls. With `may_seal`, one that gets out whoever moves loses its exits: the fence
    /// is close, so reaching it is not always an escape, and no book prints a group that is simply out.
    pub fn refence(&mut self, now: &Turn, stage: &Stage, may_seal: bool) {
        let Some(finding) = self.finding.as_ref().filter(|_| self.is_finished) else { return };
        let (safe, lost) = (Outcome::Unconditional, Outcome::None);
        let (safe, lost) = if self.attacks { (lost, safe) } else { (safe, lost) };
        let is_settled = finding.answers.is_empty();
        let leeway = if finding.outcome == safe && is_settled && may_seal && self.leeway == CLOSE {
            Leeway::new(CLOSE.steps, false)
        } else if finding.outcome == lost
            && self.leeway.exits
            && self.leeway.steps < WIDEST
            && (is_settled && self.leeway == CLOSE || finding.answers.len() > 2)
        {
            Leeway::new(self.leeway.steps + 1, true)
        } else {
            return;
        };
        let is_new = |solver: &Solver| {
            (solver.region(), solver.exits()) != (self.solver.region(), self.solver.exits())
        };
        self.leeway = leeway;
        if let Some(solver) = solver(now, self.target, leeway, stage, self.memory).filter(is_new) {
            self.earlier = Some((std::mem::replace(&mut self.solver, solver), finding.clone()));
            (self.finding, self.is_finished) = (None, false);
        }
    }

    /// Goes back to the fence before, if the last was not read out in time. What that showed was
    /// in doubt, so it is only a guess.
    pub fn fall_back(&mut self) {
        if let Some((solver, finding)) = self.earlier.take().filter(|_| self.finding.is_none()) {
            (self.solver, self.finding) = (solver, Some(finding));
        }
    }
}

/// Fills in a finding as far as it gets, and gives `None` if that is not all the way.
async fn find(reading: &mut Reading<'_>, now: &Turn, finding: &mut Option<Finding>) -> Option<()> {
    let (player, passed) = (now.color, now.after(None));
    let outcome = reading.outcome(now, player).await?;
    let can_wait = reading.gets(&passed, player, outcome).await?;
    let finding = finding.insert(Finding { outcome, gain: 0.0, answers: Vec::new() });
    if can_wait && outcome != Outcome::Ko {
        return Some(());
    }

    let mut is_complete = true;
    let mut answers = Vec::new();
    for at in reading.moves(now) {
        let gets = reading.gets(&now.after(Some(at)), player, outcome).await;
        answers.extend(gets.filter(|&gets| gets).map(|_| at));
        is_complete &= gets.is_some();
    }
    if !can_wait {
        (finding.gain, finding.answers) = (outcome.worth(), answers.clone());
    }
    is_complete.then_some(())?;

    if outcome == Outcome::Ko {
        let mut grades = Vec::new();
        for &at in &answers {
            grades.push(reading.grade(&now.after(Some(at)), player).await?);
        }
        let best = grades.iter().copied().max().unwrap_or(0);
        if !can_wait || best > reading.grade(&passed, player).await? {
            let pairs = answers.into_iter().zip(grades);
            finding.answers = pairs.filter(|&(_, grade)| grade == best).map(|it| it.0).collect();
        }
    }
    let idle = reading.outcome(&passed, player).await?;
    if !finding.answers.is_empty() {
        finding.gain = (outcome.worth() - idle.worth()).abs().max(0.2);
    }
    Some(())
}

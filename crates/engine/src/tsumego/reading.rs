//! Asks the solver about one group, a slice at a time.

use dvaoka_rules::{Board, Color, Point};
use dvaoka_solver::{Goal, Solver};
use web_time::Instant;

use super::{Outcome, stage::Stage};
use crate::pause;

/// The positions read between two pauses.
pub(super) const SLICE: u64 = 2_000;
/// The point is made within so many moves.
const MAX_LINE: usize = 11;

/// What a round of reading may spend.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub positions: u64,
    pub deadline: Instant,
}

/// Each method gives `None` if the allowance runs out.
pub(super) struct Reading<'a> {
    pub solver: &'a mut Solver,
    pub stage: &'a Stage,
    pub allowance: Allowance,
}

/// A position, and who moves in it.
#[derive(Clone)]
pub(super) struct Turn {
    pub board: Box<Board>,
    pub color: Color,
}

impl Turn {
    /// The position after a legal move, or after a pass.
    pub fn after(&self, at: Option<Point>) -> Self {
        let mut board = self.board.clone();
        match at {
            Some(at) => _ = board.play_unchecked(self.color, at),
            None => board.pass(),
        }
        Self { board, color: !self.color }
    }
}

impl Reading<'_> {
    /// A question gets one slice even if nothing is left, since it may well be answered already.
    async fn ask<T>(&mut self, question: impl Fn(&mut Solver) -> Option<T>) -> Option<T> {
        loop {
            pause().await;
            let answer = question(self.solver);
            let Allowance { positions, deadline } = &mut self.allowance;
            *positions = positions.saturating_sub(self.solver.spent().max(1));
            if answer.is_some() || *positions == 0 || Instant::now() >= *deadline {
                return answer;
            }
        }
    }

    fn attacks(&self, player: Color) -> bool {
        self.solver.player(Goal::Kill) == player
    }

    /// Whether a player gets an outcome or a better one.
    pub async fn gets(&mut self, now: &Turn, player: Color, outcome: Outcome) -> Option<bool> {
        let goal = match (self.attacks(player), outcome) {
            (_, Outcome::None) => return Some(true),
            (true, Outcome::Unconditional) => Goal::Kill,
            (true, Outcome::Ko) => Goal::KillInKo,
            (false, Outcome::Seki) => Goal::Save,
            (false, Outcome::Ko) => Goal::LiveInKo,
            // The attacker gets a seki by denying the defender more.
            _ => Goal::LiveOrEscape,
        };
        let reaches = self.ask(|solver| solver.reaches(&now.board, now.color, goal)).await?;
        Some(reaches == (self.solver.player(goal) == player))
    }

    /// The most that a player gets.
    pub async fn outcome(&mut self, now: &Turn, player: Color) -> Option<Outcome> {
        for outcome in Outcome::best_first(self.attacks(player)) {
            if self.gets(now, player, outcome).await? {
                return Some(outcome);
            }
        }
        Some(Outcome::None)
    }

    /// How good a ko is for a player.
    pub async fn grade(&mut self, now: &Turn, player: Color) -> Option<u8> {
        let grade = self.ask(|solver| solver.ko_grade(&now.board, now.color)).await?;
        Some(if self.attacks(player) { grade } else { 2 - grade })
    }

    pub fn moves(&self, now: &Turn) -> Vec<Point> {
        self.stage.likeliest_first(&now.board, now.color, self.solver.region())
    }

    /// Play that shows the outcome, as far as the allowance goes. It ends with a ko or a capture, or
    /// when neither player has anything to add.
    pub async fn line(&mut self, start: &Turn, target: Point, first: Option<Point>) -> Vec<Point> {
        let mut line: Vec<_> = first.into_iter().collect();
        let mut now = if first.is_some() { start.after(first) } else { start.clone() };
        while !now.board.is_vacant(target)
            && let Some(outcome) = self.outcome(&now, now.color).await
            && (outcome != Outcome::Ko || now.board.ko(now.color).is_none())
        {
            let next = match outcome {
                Outcome::None if line.len() + 2 <= MAX_LINE => self.threat(&now, line.last()).await,
                Outcome::None => None,
                _ if line.len() > MAX_LINE => None,
                _ => self.needed_move(&now, outcome, line.last()).await,
            };
            let Some(at) = next else { break };
            line.push(at);
            now = now.after(next);
        }
        line
    }

    /// Captures and rescues first, then the moves beside the last one, and then the network's order.
    fn natural_moves(&self, now: &Turn, last: Option<&Point>) -> Vec<Point> {
        let (board, mut moves) = (&now.board, self.moves(now));
        moves.sort_by_cached_key(|&at| {
            let is_urgent = board.neighbors(at).any(|next| board.liberty_count(next) == 1);
            let is_near = last.is_some_and(|last| last.distance(at) <= 2);
            (dvaoka_solver::liberties_after(board, now.color, at) < 2, !is_urgent, !is_near)
        });
        moves
    }

    /// A move that keeps an outcome which a pass would lose. In a ko, one that starts it.
    async fn needed_move(
        &mut self,
        now: &Turn,
        outcome: Outcome,
        last: Option<&Point>,
    ) -> Option<Point> {
        let can_wait = self.gets(&now.after(None), now.color, outcome).await?;
        for at in self.natural_moves(now, last) {
            let next = now.after(Some(at));
            let starts_ko = outcome == Outcome::Ko && next.board.ko(next.color).is_some();
            if (!can_wait || starts_ko) && self.gets(&next, now.color, outcome).await? {
                return Some(at);
            }
        }
        None
    }

    /// A move of the loser's that the winner has to answer.
    async fn threat(&mut self, now: &Turn, last: Option<&Point>) -> Option<Point> {
        for at in self.natural_moves(now, last) {
            let ignored = now.after(Some(at)).after(None);
            if !self.gets(&ignored, !now.color, Outcome::Unconditional).await? {
                return Some(at);
            }
        }
        None
    }
}

//! Finds the group that a problem is about, by reading all that might be, the largest most.

use dvaoka_rules::{Board, Color, Point, PointSet};
use dvaoka_solver::hemmed_in;
use web_time::Instant;

use super::{
    Brief,
    inquiry::Inquiry,
    reading::{Allowance, Turn},
    stage::Stage,
};

const MOST: usize = 8;
/// What a group gains in stake by being of the color that lies nearer to the edge.
const INSIDE: f32 = 3.0;
/// The positions for the largest group in the first round. Each round doubles them.
const FIRST_ROUND: f32 = 4_000.0;

/// The groups that may be in question, by falling stake.
pub(super) struct Suspects(pub Vec<Inquiry>);

/// The color whose stones lie further from the edges, as the attacker's do.
pub(super) fn outer_color(board: &Board) -> Color {
    let size = board.size();
    let height = |at: Point| {
        let from_edge = |place: u8, length: u8| place.min(length - 1 - place).min(7);
        f32::from(from_edge(at.column(), size.width()) + from_edge(at.row(), size.height()))
    };
    let [black, white] = [Color::Black, Color::White].map(|color| {
        let own = board.stones(color);
        own.iter().map(height).sum::<f32>() / own.len().max(1) as f32
    });
    if black > white { Color::Black } else { Color::White }
}

impl Suspects {
    /// They share `memory` bytes.
    pub fn new(now: &Turn, brief: Brief, stage: &Stage, memory: usize) -> Self {
        let board = &now.board;
        let mut targets = hemmed_in(board);
        let hemmed: PointSet = targets.iter().flat_map(|&id| board.group(id)).collect();
        let attacks = |id| board.stone(id) != Some(now.color);
        targets.retain(|&id| brief.attacks.is_none_or(|told| told == attacks(id)));
        targets.truncate(MOST);
        let targets = brief.target.map_or(targets, |target| vec![target]);

        let outer = outer_color(board);
        let inquire = |(rank, &target): (usize, &Point)| {
            let mut inquiry = Inquiry::new(now, target, stage, memory >> (rank + 1).min(4))?;
            let color = board.stone(target)?;
            let kin = inquiry.solver.region() & board.stones(color) & hemmed;
            inquiry.stake = f32::midpoint(inquiry.stake, kin.len() as f32)
                + stage.swing(board.group(target).collect()).max(0.0)
                + if color == outer { 0.0 } else { INSIDE };
            Some(inquiry)
        };
        let mut all: Vec<_> = targets.iter().enumerate().filter_map(inquire).collect();
        all.sort_by(|one, other| other.stake.total_cmp(&one.stake));
        Self(all)
    }

    /// Reads until no group is left that could matter more than the best one found.
    pub async fn read(&mut self, now: &Turn, stage: &Stage, may_seal: bool, deadline: Instant) {
        let mut positions = FIRST_ROUND;
        loop {
            let mut is_open = false;
            for index in 0..self.0.len() {
                let best = self.0.iter().map(Inquiry::worth).fold(0.0, f32::max);
                let share = self.0[index].stake / self.0[0].stake;
                let inquiry = &mut self.0[index];
                let matters = inquiry.stake > best || inquiry.worth() >= best;
                if matters && Instant::now() < deadline {
                    let positions = (positions * share.powi(4)) as u64;
                    inquiry.read(now, stage, Allowance { positions, deadline }).await;
                    inquiry.refence(now, stage, may_seal);
                    is_open |= !inquiry.is_finished;
                }
            }
            if !is_open {
                return self.0.iter_mut().for_each(Inquiry::fall_back);
            }
            positions *= 2.0;
        }
    }

    /// The index of the group where a move is worth most, unless a far larger one is unread or settled.
    pub fn chief(&self) -> Option<usize> {
        let unread = self.0.iter().find(|it| it.finding.is_none()).map_or(0.0, |it| it.stake);
        let least = (0.7 * unread).max(0.5 * self.0.first()?.stake);
        let worthy = self
            .0
            .iter()
            .enumerate()
            .filter(|(_, it)| it.worth() >= 0.15 * least && it.stake >= least);
        let best = worthy.clone().rev().max_by(|a, b| a.1.worth().total_cmp(&b.1.worth()))?;
        // A group may live by giving up a part, but it is not killed by losing one.
        let whole = worthy.clone().find(|(_, it)| {
            it.attacks
                && Self::are_kin(it, best.1)
                && it.finding.as_ref().is_some_and(|it| it.answers.len() <= 3)
        });
        Some(whole.unwrap_or(best).0)
    }

    fn are_kin(one: &Inquiry, other: &Inquiry) -> bool {
        one.attacks == other.attacks && one.solver.region().contains(other.target)
    }

    /// Of one group's answers, those that do as well for the most stones of its kin.
    pub async fn thorough(
        &mut self,
        chief: usize,
        now: &Turn,
        stage: &Stage,
        allowance: Allowance,
    ) -> Vec<Point> {
        let Some(finding) = self.0[chief].finding.clone() else { return Vec::new() };
        let mut stones = vec![0; finding.answers.len()];
        let is_kin =
            |&index: &usize| index != chief && Self::are_kin(&self.0[chief], &self.0[index]);
        let kin: Vec<_> = (0..self.0.len()).filter(is_kin).collect();
        for index in kin.into_iter().take(if stones.len() > 1 { 3 } else { 0 }) {
            let size = now.board.group_size(self.0[index].target);
            let mut reading = self.0[index].reading(stage, allowance);
            for (stones, &at) in stones.iter_mut().zip(&finding.answers).filter(|_| size > 1) {
                let gets = reading.gets(&now.after(Some(at)), now.color, finding.outcome).await;
                *stones += size * usize::from(gets != Some(false));
            }
        }
        let most = stones.iter().copied().max().unwrap_or(0);
        finding.answers.into_iter().zip(stones).filter(|it| it.1 == most).map(|it| it.0).collect()
    }
}

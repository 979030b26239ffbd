//! Finding the moves that lost points: a quick look at every position, and a long one at suspects.

use std::sync::atomic::AtomicBool;

use dvaoka_engine::{Limits, Network, Options, Report, Search};
use dvaoka_rules::{Color, Game, Move, PointSet};

use crate::{
    Kind, Mistake, Reason, Review, Reviewed, Subject, Turn, praise,
    reasons::{self, Case},
};

const GLANCE: u32 = 40;
const STUDY: u32 = 160;
/// A smaller loss is within the network's noise, and too fine for a learner anyway.
const LEAST_LOSS: f32 = 2.5;
/// How many of each player's moves get the long look.
const SUSPECTS: usize = 14;

/// Reviews games with one network, on one thread. The same game always gets the same review.
pub struct Coach {
    search: Search,
}

impl Coach {
    /// Makes a coach.
    pub fn new(network: &Network) -> Self {
        let mut options = Options::default();
        options.memory = 32 << 20;
        Self { search: Search::new(network, options) }
    }

    /// Reviews a game. Between steps it calls `proceed` with the moves so far, and gives up with
    /// `None` when that returns `false`.
    pub fn review(
        &mut self,
        subject: &Subject,
        mut proceed: impl FnMut(&[Reviewed]) -> bool,
    ) -> Option<Review> {
        self.search.clear();
        let (mut moves, mut margins) = (Vec::new(), Vec::new());
        for turn in subject.turns() {
            // The second search of one turn is the first of the next, and is not done twice.
            let (before, after) =
                (self.look(&turn.before, GLANCE), self.look(&turn.after(), GLANCE));
            moves.push(Reviewed {
                number: turn.number,
                color: turn.color(),
                at: turn.mv,
                lead: tenths(after.prospects.lead),
                loss: tenths(loss(turn, &before, &after)),
                best: before.best().mv,
            });
            margins.push(praise::margin(turn, &before));
            proceed(&moves).then_some(())?;
        }
        let mut mistakes = Vec::new();
        for index in suspects(&moves) {
            let turn = &subject.turns()[index];
            let (before, after) = (self.look(&turn.before, STUDY), self.look(&turn.after(), STUDY));
            moves[index].loss = tenths(loss(turn, &before, &after));
            moves[index].best = before.best().mv;
            mistakes.extend(mistake(turn, &before, &after));
            proceed(&moves).then_some(())?;
        }
        let praise = Color::ALL.map(|color| praise::find(subject, &moves, &margins, color));
        Some(Review { moves, mistakes, praise: praise.into_iter().flatten().collect() })
    }

    /// Judges one move: `None` if it is no clear mistake.
    pub fn examine(&mut self, turn: &Turn) -> Option<Mistake> {
        let (before, after) = (self.look(&turn.before, GLANCE), self.look(&turn.after(), GLANCE));
        (loss(turn, &before, &after) >= LEAST_LOSS).then_some(())?;
        mistake(turn, &self.look(&turn.before, STUDY), &self.look(&turn.after(), STUDY))
    }

    /// Judges another try in place of a mistake: `None` if it is good enough, and otherwise what is
    /// wrong with it.
    pub fn retry(&mut self, turn: &Turn, first: &Mistake, mv: Move) -> Option<Mistake> {
        if mv == first.at {
            return Some(first.clone());
        }
        if mv == first.best || mv.point().is_some_and(|at| first.good.contains(at)) {
            return None;
        }
        let turn = Turn { mv, ..turn.clone() };
        let (before, after) = (self.look(&turn.before, STUDY), self.look(&turn.after(), STUDY));
        let lost = loss(&turn, &before, &after);
        (lost > tolerance(first.loss)).then(|| explained(&turn, &before, &after))
    }

    fn look(&mut self, game: &Game, visits: u32) -> Report {
        self.search.run(game, &Limits::visits(visits), &AtomicBool::new(false))
    }
}

/// The indices of each player's costliest moves, in order. Where a player goes on missing one and
/// the same point, only the first two times count, which leaves room for their other mistakes.
fn suspects(moves: &[Reviewed]) -> Vec<usize> {
    let mut chosen = Vec::new();
    for color in Color::ALL {
        let costly =
            |index: &usize| moves[*index].color == color && moves[*index].loss >= LEAST_LOSS;
        let all: Vec<_> = (0..moves.len()).filter(costly).collect();
        let is_fresh = |index: &usize| {
            let this = &moves[*index];
            let same = |other: &&usize| {
                *other < index
                    && moves[**other].best == this.best
                    && moves[**other].loss > this.loss / 2.0
            };
            all.iter().filter(same).count() < 2
        };
        let mut fresh: Vec<_> = all.iter().copied().filter(is_fresh).collect();
        fresh.sort_by(|&a, &b| moves[b].loss.total_cmp(&moves[a].loss));
        chosen.extend(fresh.into_iter().take(SUSPECTS));
    }
    chosen.sort_unstable();
    chosen
}

fn loss(turn: &Turn, before: &Report, after: &Report) -> f32 {
    let best = before.best();
    if best.mv == turn.mv || !turn.is_legal() || turn.before.stones_to_place() > 0 {
        return 0.0;
    }
    let color = turn.color();
    let lost = best.prospects.seen_by(color).lead - after.prospects.seen_by(color).lead;
    if turn.mv != Move::Pass {
        return lost.max(0.0);
    }
    // In a one-sided game the lead wanders by many points, so a pass must also be seen to give up
    // points of the board.
    let board: PointSet = turn.before.size().points().collect();
    let given_up = before.ownership.share(color, board) - after.ownership.share(color, board);
    lost.min(given_up * board.len() as f32).max(0.0)
}

fn mistake(turn: &Turn, before: &Report, after: &Report) -> Option<Mistake> {
    (loss(turn, before, after) >= LEAST_LOSS).then(|| explained(turn, before, after))
}

fn explained(turn: &Turn, before: &Report, after: &Report) -> Mistake {
    let (color, best, lost) = (turn.color(), before.best(), loss(turn, before, after));
    let swing =
        |points| before.ownership.share(color, points) - after.ownership.share(color, points);
    // A true remark about stones that were not what the move cost would teach the wrong thing.
    let at_stake = |points: PointSet| swing(points) >= 0.3;
    let secure = |points| before.ownership.share(color, points) >= 0.7;
    let case = Case::new(turn, [best.mv, after.best().mv], &at_stake, &secure);
    let reason = reasons::prove(&case).unwrap_or_else(|| Reason {
        kind: Kind::Swing,
        stones: turn
            .before
            .size()
            .points()
            .filter(|&at| swing([at].into_iter().collect()) >= 0.6)
            .collect(),
        at: best.mv.point(),
        line: best.line.iter().copied().take_while(|&mv| mv != Move::Pass).take(3).collect(),
        instead: true,
    });
    let enough = best.prospects.seen_by(color).lead - tolerance(lost);
    let good = before.candidates.iter().filter(|candidate| {
        candidate.mv == best.mv
            || candidate.visits >= 4 && candidate.prospects.seen_by(color).lead >= enough
    });
    let good = good
        .filter(|candidate| candidate.mv != turn.mv)
        .filter_map(|candidate| candidate.mv.point());
    Mistake {
        number: turn.number,
        color,
        at: turn.mv,
        loss: tenths(lost),
        best: best.mv,
        good: good.collect(),
        reason,
    }
}

/// What a move may lose and still count as putting a mistake of this size right.
fn tolerance(loss: f32) -> f32 {
    (loss / 4.0).clamp(1.5, 4.0)
}

fn tenths(points: f32) -> f32 {
    (points * 10.0).round() / 10.0
}

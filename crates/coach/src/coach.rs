//! Finding the moves that lost points: a quick look at every position, and a long one at suspects.

use std::{cell::Cell, future::poll_fn, pin::pin, task::Poll};

use dvaoka_engine::{Limits, Network, Options, Report, Search, finish};
use dvaoka_rules::{Color, Game, Move, PointSet, Size};

use crate::{Kind, Mistake, Review, Reviewed, Subject, Turn, audience, praise};

pub(crate) const GLANCE: u32 = 20;
pub(crate) const STUDY: u32 = 80;
/// A smaller loss is within the network's noise, and too fine for a learner anyway.
pub(crate) const LEAST_LOSS: f32 = 2.5;
/// How many of each player's moves get the long look: one for each line of the board, within these.
const SUSPECTS: (usize, usize) = (9, 14);

/// Reviews games with one network, on one thread. The same game always gets the same review.
///
/// The methods named `…_in_steps` are for a [`Job`](dvaoka_engine::Job).
pub struct Coach {
    search: Search,
    large_network: bool,
}

impl Coach {
    /// Makes a coach.
    pub fn new(network: &Network) -> Self {
        let mut options = Options::default();
        options.memory = 32 << 20;
        Self { search: Search::new(network, options), large_network: !audience::is_small(network) }
    }

    /// Reviews a game. Between steps it calls `proceed` with the moves so far, and gives up with
    /// `None` when that returns `false`.
    pub fn review(
        &mut self,
        subject: &Subject,
        mut proceed: impl FnMut(&[Reviewed]) -> bool,
    ) -> Option<Review> {
        let goes_on = Cell::new(true);
        let tell = |moves: &[Reviewed]| goes_on.set(goes_on.get() && proceed(moves));
        let mut work = pin!(self.review_in_steps(subject, tell));
        finish(poll_fn(|context| {
            let step = work.as_mut().poll(context);
            if goes_on.get() { step.map(Some) } else { Poll::Ready(None) }
        }))
    }

    /// [`review`](Self::review), in steps. Now and then it calls `tell` with the moves so far.
    pub async fn review_in_steps(
        &mut self,
        subject: &Subject,
        mut tell: impl FnMut(&[Reviewed]),
    ) -> Review {
        self.search.clear();
        let (mut moves, mut margins) = (Vec::new(), Vec::new());
        for turn in subject.replay().map(Box::new) {
            // The second search of one turn is the first of the next, and is not done twice.
            let looks = self.look_around(&turn, GLANCE).await;
            moves.push(Reviewed {
                number: turn.number,
                color: turn.color(),
                at: turn.mv,
                lead: tenths(looks.after.prospects.lead),
                loss: tenths(looks.loss()),
                best: looks.before.best().mv,
            });
            margins.push(praise::margin(&turn, &looks.before));
            tell(&moves);
        }
        let (large_network, weighs_stakes) = (self.large_network, true);
        let mut review = Review {
            moves,
            mistakes: Vec::new(),
            praise: Vec::new(),
            large_network,
            weighs_stakes,
        };
        for index in suspects(&review.moves, subject.size()) {
            self.study(subject, index + 1, &mut review).await;
            tell(&review.moves);
        }
        let praise = Color::ALL.map(|color| praise::find(subject, &review.moves, &margins, color));
        review.praise.extend(praise.into_iter().flatten());
        self.complete_in_steps(subject, &mut review).await;
        review
    }

    /// Makes a review [complete](Review::is_complete), as one from an earlier version is not. A
    /// mistake with two remedies, or a pass that marks a whole region, is studied again, and every
    /// move is weighed in each moment.
    pub async fn complete_in_steps(&mut self, subject: &Subject, review: &mut Review) {
        let is_outdated = |Mistake { reason, best, .. }: &mut Mistake| {
            reason.remedy().is_some_and(|remedy| remedy != *best)
                || reason.kind == Kind::EarlyPass && reason.stones.len() > 1
        };
        let outdated: Vec<_> = review.mistakes.extract_if(.., is_outdated).collect();
        for mistake in outdated {
            self.study(subject, mistake.number, review).await;
        }
        review.mistakes.sort_by_key(|mistake| mistake.number);
        review.address(subject);
        let unweighed = review.unweighed_moments();
        for mistake in review.mistakes.iter_mut().filter(|it| unweighed.contains(&it.number)) {
            if let Some(turn) = subject.replay_to(mistake.number).map(Box::new) {
                self.weigh_every_move(&turn, mistake).await;
            }
        }
    }

    /// Judges one move: `None` if it is no clear mistake.
    pub fn examine(&mut self, turn: &Turn) -> Option<Mistake> {
        finish(self.examine_in_steps(turn))
    }

    /// [`examine`](Self::examine), in steps.
    pub async fn examine_in_steps(&mut self, turn: &Turn) -> Option<Mistake> {
        (self.look_around(turn, GLANCE).await.loss() >= LEAST_LOSS).then_some(())?;
        let looks = self.look_around(turn, STUDY).await;
        self.confirm(&looks).await.ok()
    }

    /// Judges another try in place of a mistake: `None` if the mistake [accepts](Mistake::accepts)
    /// it, and otherwise what is wrong with it.
    pub fn retry(&mut self, turn: &Turn, first: &Mistake, mv: Move) -> Option<Mistake> {
        finish(self.retry_in_steps(turn, first, mv))
    }

    /// [`retry`](Self::retry), in steps.
    pub async fn retry_in_steps(
        &mut self,
        turn: &Turn,
        first: &Mistake,
        mv: Move,
    ) -> Option<Mistake> {
        let mut first = first.clone();
        if mv == first.at {
            return Some(first);
        }
        if !first.weighed {
            self.weigh_every_move(turn, &mut first).await;
        }
        if first.accepts(mv) {
            return None;
        }
        let turn = Box::new(Turn { mv, ..turn.clone() });
        let looks = self.look_around(&turn, STUDY).await;
        Some(self.explain_refusal(&looks, first).await)
    }

    /// Takes the long look at one move, and adds it to the mistakes if it is one.
    async fn study(&mut self, subject: &Subject, number: usize, review: &mut Review) {
        let Some(turn) = subject.replay_to(number).map(Box::new) else { return };
        let Some(reviewed) = review.moves.get_mut(number - 1) else { return };
        let looks = self.look_around(&turn, STUDY).await;
        match self.confirm(&looks).await {
            Ok(mistake) => {
                (reviewed.loss, reviewed.best) = (mistake.loss, mistake.best);
                review.mistakes.push(mistake);
            }
            Err(loss) => (reviewed.loss, reviewed.best) = (tenths(loss), looks.before.best().mv),
        }
    }

    async fn look_around<'a>(&mut self, turn: &'a Turn, visits: u32) -> Looks<'a> {
        let before = self.look(&turn.before, for_turn(turn, visits)).await;
        Looks { turn, before, after: self.look_after(turn, turn.mv, visits).await }
    }

    /// Searches the position that a move would lead to in place of the turn's own.
    pub(crate) async fn look_after(&mut self, turn: &Turn, mv: Move, visits: u32) -> Report {
        let mut game = Box::new(turn.before.clone());
        game.force(turn.color(), mv);
        self.look(&game, for_turn(turn, visits)).await
    }

    async fn look(&mut self, game: &Game, visits: u32) -> Report {
        self.search.run_in_steps(game, &Limits::visits(visits)).await
    }
}

/// A pass gets twice the visits, since a brief search is slow to see that dead stones are dead.
fn for_turn(turn: &Turn, visits: u32) -> u32 {
    if turn.mv == Move::Pass { 2 * visits } else { visits }
}

/// What the search finds before a move and after it.
pub(crate) struct Looks<'a> {
    pub turn: &'a Turn,
    pub before: Report,
    pub after: Report,
}

impl Looks<'_> {
    /// The points lost beside the search's best move.
    pub(crate) fn loss(&self) -> f32 {
        let (turn, best) = (self.turn, self.before.best());
        if best.mv == turn.mv || !turn.is_legal() || turn.before.stones_to_place() > 0 {
            return 0.0;
        }
        self.loss_beside(best.prospects.seen_by(turn.color()).lead)
    }

    /// The points lost beside a move that would leave the mover this lead.
    pub(crate) fn loss_beside(&self, lead: f32) -> f32 {
        let lost = lead - self.after.prospects.seen_by(self.turn.color()).lead;
        if self.turn.mv != Move::Pass {
            return lost.max(0.0);
        }
        // In a one-sided game the lead wanders by many points, so a pass must also be seen to give
        // up points of the board.
        let board: PointSet = self.turn.before.size().points().collect();
        lost.min(self.swing(board) * board.len() as f32).max(0.0)
    }

    /// How much of the mover's share in some points the move gives up.
    pub(crate) fn swing(&self, points: PointSet) -> f32 {
        let color = self.turn.color();
        self.before.ownership.share(color, points) - self.after.ownership.share(color, points)
    }
}

/// The indices of each player's costliest moves, and of the last with which they gave up the lead,
/// in order. Where a player goes on missing one and
/// the same point, only the first two times count, which leaves room for their other mistakes.
fn suspects(moves: &[Reviewed], size: Size) -> Vec<usize> {
    let most = size.area().isqrt().clamp(SUSPECTS.0, SUSPECTS.1);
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
        let cost = |&index: &usize| moves[index].loss * moves[index].stakes();
        fresh.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        chosen.extend(fresh.into_iter().take(most));
        chosen.extend(all.iter().rev().filter(|&&index| moves[index].gives_up_lead()).take(2));
    }
    chosen.sort_unstable();
    chosen.dedup();
    chosen
}

pub(crate) fn tenths(points: f32) -> f32 {
    (points * 10.0).round() / 10.0
}

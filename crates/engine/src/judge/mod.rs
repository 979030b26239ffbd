//! The end of a game: which stones are dead, and whether anything is left to play.

mod borders;
mod eyes;
mod foresight;
mod refutation;
mod status;

use dvaoka_rules::{Board, Color, Counting, Game, Komi, Move, PointSet, RuleSet, Score, Setup};

pub use eyes::Eyes;

use crate::{Choice, Evaluator, Limits, Manners, Network, Options, Report, Search, finish};

/// The visits of a search that only has to tell whether anything is going on.
const GLANCE: u32 = 48;

/// Answers questions about the end of a game, on the caller's thread.
///
/// ```no_run
/// use dvaoka_engine::{Judge, Network};
/// # let mut game = dvaoka_rules::Game::new(dvaoka_rules::Size::SMALL, dvaoka_rules::RuleSet::Basic);
///
/// let verdict = Judge::new(&Network::load("g170-b6c96.bin.gz")?).verdict(&game);
/// game.set_dead(verdict.dead)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Judge {
    evaluator: Evaluator,
    search: Search,
}

/// The state of every group on a board where play has stopped. Sets of stones hold whole groups.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The stones to lift before counting; none under rules that have no dead stones.
    pub dead: PointSet,
    /// Living stones that have no two eyes, but that neither player can afford to approach.
    pub seki: PointSet,
    /// Stones, marked dead or not, whose fate is in doubt or depends on who moves next.
    pub unsure: PointSet,
    /// The empty points where a border has yet to be closed.
    pub open: PointSet,
}

impl Verdict {
    /// Whether the board can be counted as it is, with no border open and no group in doubt.
    pub fn is_settled(&self) -> bool {
        self.open.is_empty() && self.unsure.is_empty()
    }
}

impl Judge {
    /// Makes a judge.
    pub fn new(network: &Network) -> Self {
        let options = Options { memory: 8 << 20, ..Options::default() };
        Self { evaluator: Evaluator::new(network), search: Search::new(network, options) }
    }

    /// Judges the board as it stands. The same stones always get the same verdict, whatever the
    /// komi, the moves that led there and the player to move.
    pub fn verdict(&mut self, game: &Game) -> Verdict {
        finish(self.verdict_in_steps(game))
    }

    /// [`verdict`](Self::verdict) for a [`Job`](crate::Job).
    pub async fn verdict_in_steps(&mut self, game: &Game) -> Verdict {
        let board = game.board();
        let futures = foresight::futures(&mut self.evaluator, board).await;
        let (dead, mut unsure) = status::dead_and_unsure(board, &futures).await;
        let count = count_without(board, dead);
        let seki = eyes::seki(board, &count);
        let open = borders::gaps(board, &count, seki, &futures);
        if game.rules().dead_stones {
            return Verdict { dead, seki, unsure, open };
        }
        // Stones that would be dead are unfinished business: they count unless they are captured.
        unsure |= dead;
        Verdict { dead: PointSet::new(), seki, unsure, open }
    }

    /// Whether the player to move has nothing useful left to do. In the middle of a game the answer
    /// takes only a few evaluations.
    pub fn is_time_to_pass(&mut self, game: &Game) -> bool {
        finish(self.is_time_to_pass_in_steps(game))
    }

    /// [`is_time_to_pass`](Self::is_time_to_pass) for a [`Job`](crate::Job).
    pub async fn is_time_to_pass_in_steps(&mut self, game: &Game) -> bool {
        self.search.clear();
        for limits in [1, GLANCE].map(Limits::visits) {
            let decision = self.search.decide_in_steps(game, &limits, Manners::default()).await;
            if decision.choice != Choice::Move(Move::Pass) {
                return false;
            }
        }
        self.verdict_in_steps(game).await.open.is_empty()
    }

    /// A quick estimate for a game in progress: see the report's `prospects` and `ownership`.
    pub fn estimate(&mut self, game: &Game) -> Report {
        finish(self.estimate_in_steps(game))
    }

    /// [`estimate`](Self::estimate) for a [`Job`](crate::Job).
    pub async fn estimate_in_steps(&mut self, game: &Game) -> Report {
        let mut report = self.glance(game, GLANCE / 2).await;
        // A network counts well only when the game is close, so the count is taken under the komi
        // that makes it so.
        for visits in [1, GLANCE / 2] {
            let shift = report.prospects.lead.round().clamp(-1000.0, 1000.0);
            let even = self.glance(&with_more_komi(game, shift as i16), visits).await;
            report.prospects.lead = shift + even.prospects.lead;
            report.ownership = even.ownership;
        }
        report
    }

    async fn glance(&mut self, game: &Game, visits: u32) -> Report {
        self.search.clear();
        self.search.run_in_steps(game, &Limits::visits(visits)).await
    }
}

fn with_more_komi(game: &Game, points: i16) -> Box<Game> {
    let mut setup = game.setup().clone();
    setup.komi = Komi::from_halves(setup.komi.halves().saturating_add(2 * points));
    let mut changed = Box::new(Game::from(setup));
    for &(color, mv) in game.moves() {
        changed.force(color, mv);
    }
    changed
}

/// The count by area of a board with these stones lifted.
pub(crate) fn count_without(board: &Board, dead: PointSet) -> Score {
    let game = Game::from(Setup::from_position(board.clone(), Color::Black, RuleSet::Basic));
    game.score_by(Counting::Area, dead)
}

//! From a search to a move: when to pass, to clean up and to resign.
//!
//! Near the end many moves are worth the same as a pass, and a network picks among them by noise.
//! So ties are broken as a person would: close the borders, fill the neutral points, then pass.

use std::{sync::atomic::AtomicBool, time::Duration};

use dvaoka_rules::{Color, Game, Move, Point, PointSet};

use super::{Candidate, Limits, NEVER, Progress, Report, Search};
use crate::{Ownership, finish, judge::count_without, position::sign};

/// How many of the moves that are due before passing get a visit, however unlikely they seem.
const CHORES_TRIED: usize = 4;

/// Ownership beyond this, either way, says whose a point is.
const SETTLED: f32 = 0.3;

/// A few stones on an open board "surround" more than so many points each; a real wall never does.
const ROOM: usize = 7;

/// A change in a point's ownership below this is taken as noise.
const NOISE: f32 = 0.4;

/// A network's error in the lead doubles by the time that the lead is this large.
const LEAD_BLUR: f32 = 8.0;

/// What a player may and must do, beyond the rules. The default is neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Manners {
    /// Whether a hopeless game may be resigned.
    pub resign: bool,
    /// Whether the opponent's dead stones must be captured before passing. Rules with no dead
    /// stones imply it.
    pub clean_up: bool,
}

/// What to do on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Make this move, which is legal.
    Move(Move),
    /// Give up.
    Resign,
}

/// A choice, and the search behind it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// What to do.
    pub choice: Choice,
    /// What the search found. Its best move is the choice, unless it was no better than a pass.
    pub report: Report,
}

impl Search {
    /// Searches as [`run`](Self::run) does, and decides what the player to move should do. Near the
    /// end of a game it may make up to six visits more than the limit.
    pub fn decide(
        &mut self,
        game: &Game,
        limits: &Limits,
        manners: Manners,
        cancel: &AtomicBool,
    ) -> Decision {
        self.decide_with(game, limits, manners, cancel, Progress::none())
    }

    /// The same, with reports on the way.
    pub fn decide_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        manners: Manners,
        cancel: &AtomicBool,
        progress: Progress<'_>,
    ) -> Decision {
        finish(self.deliberate(game, limits, manners, cancel, progress.every, progress.tell))
    }

    /// [`decide`](Self::decide) for a [`Job`](crate::Job).
    pub async fn decide_in_steps(
        &mut self,
        game: &Game,
        limits: &Limits,
        manners: Manners,
    ) -> Decision {
        self.deliberate(game, limits, manners, &NEVER, Duration::MAX, |_| {}).await
    }

    pub(crate) async fn deliberate(
        &mut self,
        game: &Game,
        limits: &Limits,
        manners: Manners,
        cancel: &AtomicBool,
        every: Duration,
        tell: impl FnMut(&Report),
    ) -> Decision {
        let clean_up = manners.clean_up || !game.rules().dead_stones;
        let pointless = pointless(game, clean_up);
        let offered = |mv: Move| mv.point().is_none_or(|at| !pointless.contains(at));
        let mut task = self.plant(game, limits, offered);

        let glance = self.tree.report(game.size(), false);
        let ending = Ending::new(game, &glance.ownership, clean_up);
        let likely = glance.candidates.iter().enumerate();
        let mut likely = likely.filter(|(rank, candidate)| *rank == 0 || candidate.prior > 0.05);
        if game.passes() > 0 || likely.any(|(_, candidate)| !ending.is_contested(candidate.mv)) {
            task.insisted = self.tree.likeliest(ending.chores, CHORES_TRIED);
            task.insisted.extend([Move::Pass, glance.best().mv]);
        }

        // Thinking about a forced move would only keep the opponent waiting.
        if glance.candidates.len() == 1 {
            task.limits.visits = Some(2);
        }
        let report = self.grow(task, cancel, every, tell).await;
        let choice = if manners.resign && is_hopeless(game, &report) {
            Choice::Resign
        } else {
            Choice::Move(self.choose(game, &report, clean_up))
        };
        Decision { choice, report }
    }

    fn choose(&self, game: &Game, report: &Report, clean_up: bool) -> Move {
        let (best, mover) = (report.best(), game.turn());
        let ending = Ending::new(game, &report.ownership, clean_up);
        // During a ko, a threat inside settled territory is not idle.
        let is_ko_threat = game.board().ko(mover).is_some() && best.mv != Move::Pass;
        if ending.is_contested(best.mv) || is_ko_threat {
            return best.mv;
        }
        let Some(pass) = report.visited(Move::Pass) else { return best.mv };
        let passed = self.ownership_after(pass.mv, game);
        let gain = |candidate: &Candidate| {
            let (this, that) = (candidate.prospects.seen_by(mover), pass.prospects.seen_by(mover));
            let owned = self.ownership_after(candidate.mv, game);
            let changes = game.size().points().map(|at| sign(mover) * (owned[at] - passed[at]));
            Gain {
                area: changes.filter(|change| change.abs() > NOISE).sum(),
                lead: (this.lead - that.lead) / (1.0 + that.lead.abs() / LEAD_BLUR),
                win_chance: this.win_chance - that.win_chance,
            }
        };
        if gain(best).is_clear() {
            return best.mv;
        }
        let visited = report.candidates.iter().take_while(|candidate| candidate.visits > 0);
        let mut safe = visited.filter(|it| it.mv != Move::Pass && !gain(it).is_loss());
        let chore = safe.clone().find(|candidate| ending.is_chore(candidate.mv));
        // A capture may need a move of preparation that touches no dead stone.
        let next = chore.or_else(|| safe.find(|_| ending.must_capture));
        next.map_or(Move::Pass, |candidate| candidate.mv)
    }
}

/// How much better a move is than a pass, by three measures.
struct Gain {
    /// Two for each point that changes hands. It is steadier than the lead, but blind to small shifts.
    area: f32,
    /// Discounted in a one-sided game.
    lead: f32,
    win_chance: f32,
}

impl Gain {
    fn is_clear(&self) -> bool {
        self.area > 1.5 || self.lead > 2.5 || (self.lead > 0.5 && self.win_chance > 0.15)
    }

    fn is_loss(&self) -> bool {
        self.area < -1.5 || (self.lead < -1.0 && self.win_chance < -0.3)
    }
}

/// What is left to do on a board, if ownership is to be believed.
struct Ending {
    /// Points that belong to no one yet.
    contested: PointSet,
    /// Moves that are due before passing, unless they do harm.
    chores: PointSet,
    must_capture: bool,
}

impl Ending {
    fn new(game: &Game, ownership: &Ownership, clean_up: bool) -> Self {
        let (board, mover) = (game.board(), game.turn());
        let is_dead = |&id: &Point| {
            let group = board.group(id).collect();
            board.stone(id).is_some_and(|color| ownership.share(color, group) < -SETTLED)
        };
        let dead: PointSet =
            board.groups().filter(is_dead).flat_map(|id| board.group(id)).collect();
        let count = count_without(board, dead);
        let keeps_liberties = |&at: &Point| {
            let mut after = board.clone();
            after.play_unchecked(mover, at);
            board.is_vacant(at) && after.liberty_count(at) >= 2
        };
        let mut unfinished = count.neutral;
        let in_atari =
            (board.stones(mover) - dead).iter().filter(|&at| board.liberty_count(at) == 1);
        unfinished.extend(in_atari.flat_map(|at| board.liberties(at)));
        let territories = board.regions(count.territory.black | count.territory.white);
        let is_unwalled = |region: &PointSet| region.len() > ROOM * board.border(region).len();
        unfinished.extend(territories.filter(is_unwalled).flatten());
        let mut chores: PointSet = unfinished.iter().filter(keeps_liberties).collect();
        let prey = if clean_up { dead & board.stones(!mover) } else { PointSet::new() };
        chores.extend(board.border(&prey).iter().filter(|&at| board.is_vacant(at)));

        let doubtful = |color: Color| {
            count.territory[color].iter().filter(move |&at| sign(color) * ownership[at] < SETTLED)
        };
        let mut contested = count.neutral | chores;
        contested.extend(Color::ALL.into_iter().flat_map(doubtful));
        Self { contested, chores, must_capture: !prey.is_empty() }
    }

    fn is_contested(&self, mv: Move) -> bool {
        mv.point().is_some_and(|at| self.contested.contains(at))
    }

    fn is_chore(&self, mv: Move) -> bool {
        mv.point().is_some_and(|at| self.chores.contains(at))
    }
}

/// The points inside proven territory, but for those of the mover's that need cleaning up.
fn pointless(game: &Game, clean_up: bool) -> PointSet {
    let (board, mover) = (game.board(), game.turn());
    if game.setup().capture_goal.is_some() || game.stones_to_place() > 0 {
        return PointSet::new();
    }
    let proven = |color| board.pass_alive(color, game.rules().suicide).territory;
    let prey = if clean_up { board.stones(!mover) } else { PointSet::new() };
    let clean = board.regions(proven(mover)).filter(|&region| (region & prey).is_empty());
    clean.fold(proven(!mover), |all, region| all | region)
}

/// Whether the mover is far behind, with too little of the game left to hope for mistakes. White
/// starts a handicap game far behind, and so waits longer.
fn is_hopeless(game: &Game, report: &Report) -> bool {
    let (board, area) = (game.board(), game.size().area() as f32);
    let best = report.best().prospects.seen_by(game.turn());
    let stones = (board.stones(Color::Black) | board.stones(Color::White)).len() as f32;
    let patience = (0.25 + 0.04 * f32::from(game.setup().handicap)).min(0.6);
    best.win_chance < 0.02 && best.lead < -(4.0 + area / 30.0) && stones >= patience * area
}

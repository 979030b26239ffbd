//! Tree search guided by a network.

mod decision;
mod leaf;
mod limits;
mod playout;
mod report;
mod selection;
mod tree;
mod utility;

use std::{
    sync::{Mutex, atomic::AtomicBool},
    thread,
    time::Duration,
};

use dvaoka_rules::{Game, Move, PointSet, Size};
use web_time::Instant;

pub use decision::{Choice, Decision, Manners};
pub use limits::{Ban, Limits, Options};
pub use report::{Candidate, Prospects, Report};

use self::{
    leaf::{Cache, Leaf},
    playout::{Stop, Work, lock},
    tree::{Node, ROOT, Tree},
    utility::Utility,
};
use crate::{Evaluation, Evaluator, Network, Ownership, Position, finish, pause};

/// The tree always has room for a few visits to every first move.
const MIN_NODES: usize = 2048;

/// Work in steps is cancelled by dropping it, so its flag is never set.
pub(crate) static NEVER: AtomicBool = AtomicBool::new(false);

/// Searches games with one network.
///
/// Give each call the whole game. When that continues the game of the call before, the part of the
/// tree that still applies is kept; evaluations are cached across games too.
///
/// ```no_run
/// use std::sync::atomic::AtomicBool;
///
/// use dvaoka_engine::{Limits, Network, Options, Search};
/// use dvaoka_rules::{Game, RuleSet, Size};
///
/// let mut search = Search::new(&Network::load("g170-b6c96.bin.gz")?, Options::default());
/// let game = Game::new(Size::SMALL, RuleSet::Basic);
/// let report = search.run(&game, &Limits::visits(200), &AtomicBool::new(false));
/// println!("{} leaves Black {:.1} ahead", report.best().mv, report.best().prospects.lead);
/// # Ok::<(), dvaoka_net::LoadError>(())
/// ```
pub struct Search {
    options: Options,
    /// One for each thread.
    evaluators: Vec<Evaluator>,
    tree: Tree,
    cache: Cache,
    /// The game at the tree's root and its evaluation, unless the tree must not be reused.
    planted: Option<(Game, Evaluation)>,
    /// The shortest time in which a root has been evaluated on the latest size of board.
    pace: Option<(Size, Duration)>,
}

/// Receives reports while a search runs, on the caller's thread.
pub struct Progress<'a> {
    every: Duration,
    tell: Box<dyn FnMut(&Report) + 'a>,
}

impl<'a> Progress<'a> {
    /// Calls `tell` each time that `every` has passed.
    pub fn new(every: Duration, tell: impl FnMut(&Report) + 'a) -> Self {
        Self { every, tell: Box::new(tell) }
    }

    /// Asks for no reports.
    pub fn none() -> Self {
        Self::new(Duration::MAX, |_| {})
    }
}

/// One call's search, once its root is in the tree.
struct Task {
    root: Box<Position>,
    limits: Limits,
    started: Instant,
    insisted: Vec<Move>,
}

impl Search {
    /// Makes a search. Memory is taken as it is needed.
    pub fn new(network: &Network, options: Options) -> Self {
        Self {
            options,
            evaluators: (0..options.threads.max(1)).map(|_| Evaluator::new(network)).collect(),
            tree: Tree::default(),
            cache: Cache::default(),
            planted: None,
            pace: None,
        }
    }

    /// Forgets the tree and the cache, and frees their memory.
    pub fn clear(&mut self) {
        (self.tree, self.cache, self.planted) = Default::default();
    }

    /// Forgets the tree, so that the next search counts only its own visits. The cache stays.
    pub fn clear_tree(&mut self) {
        self.planted = None;
    }

    /// Searches for the player to move, until a limit is reached or `cancel` is set. Cancelling
    /// takes as long as one evaluation. A game that has stopped is taken as resumed.
    pub fn run(&mut self, game: &Game, limits: &Limits, cancel: &AtomicBool) -> Report {
        self.run_with(game, limits, cancel, Progress::none())
    }

    /// The same, with reports on the way.
    pub fn run_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        cancel: &AtomicBool,
        progress: Progress<'_>,
    ) -> Report {
        let task = self.plant(game, limits, |_| true);
        finish(self.grow(task, cancel, progress.every, progress.tell))
    }

    /// [`run`](Self::run) for a [`Job`](crate::Job). On one thread, each visit is a step.
    pub async fn run_in_steps(&mut self, game: &Game, limits: &Limits) -> Report {
        let task = self.plant(game, limits, |_| true);
        self.grow(task, &NEVER, Duration::MAX, |_| {}).await
    }

    /// Runs with a visit for each of the `most` likeliest of these points, whatever their priors.
    pub(crate) async fn run_trying(
        &mut self,
        game: &Game,
        limits: &Limits,
        points: PointSet,
        most: usize,
    ) -> Report {
        let mut task = self.plant(game, limits, |_| true);
        task.insisted = self.tree.likeliest(points, most);
        self.grow(task, &NEVER, Duration::MAX, |_| {}).await
    }

    /// The ownership that the last search expects after one of its first moves.
    pub(crate) fn ownership_after(&self, mv: Move, game: &Game) -> Ownership {
        self.tree.ownership(self.tree.find([mv]).unwrap_or(ROOT), game.size())
    }

    /// Evaluates the game and makes it the root, with the legal moves that `offered` accepts.
    fn plant(&mut self, game: &Game, limits: &Limits, offered: impl Fn(Move) -> bool) -> Task {
        let started = Instant::now();
        let mut root = Box::new(Position::from(game));
        root.hide_harmless_passes();
        let reusable = !limits.bans.iter().any(Ban::is_deep);
        let old = self.planted.take().filter(|_| reusable);
        let kept = old.as_ref().and_then(|(old, _)| self.find(old, game));
        let mut evaluation = match old {
            Some((_, same)) if kept == Some(ROOT) => same,
            _ => self.evaluate_root(&root),
        };
        self.planted = reusable.then(|| (game.clone(), evaluation.clone()));

        let banned = |mv| limits.bans.iter().any(|ban| ban.forbids(game.turn(), mv, 0));
        let too_early = |mv| mv == Move::Pass && game.stones_to_place() > 0;
        evaluation.policy.retain(|&(mv, _)| offered(mv) && !banned(mv) && !too_early(mv));
        if evaluation.policy.is_empty() {
            evaluation.policy.push((Move::Pass, 1.0));
        }

        let expected = kept.map_or(evaluation.value.score, |at| self.tree.nodes[at].total.score);
        let utility = Utility::new(game.size(), expected);
        self.tree.replant(kept, Leaf::whole(game, evaluation), utility);
        Task { root, limits: limits.clone(), started, insisted: Vec::new() }
    }

    fn evaluate_root(&mut self, root: &Position) -> Evaluation {
        let (started, size) = (Instant::now(), root.game().size());
        let symmetry = playout::symmetry(leaf::key(root, self.options.seed));
        let evaluation = self.evaluators[0].evaluate(root, symmetry);
        let known = self.pace.filter(|&(known, _)| known == size);
        let pace = known.map_or(Duration::MAX, |(_, pace)| pace).min(started.elapsed());
        self.pace = Some((size, pace));
        evaluation
    }

    /// The node of `game` in the tree that was grown for `old`.
    fn find(&self, old: &Game, game: &Game) -> Option<usize> {
        let added =
            game.moves().strip_prefix(old.moves()).filter(|_| old.setup() == game.setup())?;
        let mut replayed = old.clone();
        for &(color, mv) in added {
            (color == replayed.turn()).then(|| replayed.force(color, mv))?;
        }
        // Resuming play changes what a pass does, and leaves no trace in the moves.
        (replayed.passes() == game.passes() && replayed.phase() == game.phase()).then_some(())?;
        self.tree.find(added.iter().map(|&(_, mv)| mv))
    }

    async fn grow(
        &mut self,
        mut task: Task,
        cancel: &AtomicBool,
        every: Duration,
        mut tell: impl FnMut(&Report),
    ) -> Report {
        let size = task.root.game().size();
        let by_move = self.options.ownership_by_move;
        let quarter = self.options.memory / 4;
        let max_nodes = MIN_NODES.max(3 * quarter / (Leaf::bytes(size) + Node::BYTES));
        self.cache.fit(1 + quarter / Leaf::bytes(size));
        let mut told = Instant::now();
        loop {
            pause().await;
            let work = Work {
                tree: Mutex::new(&mut self.tree),
                cache: Mutex::new(&mut self.cache),
                insisted: Mutex::new(&mut task.insisted),
                root: &task.root,
                limits: &task.limits,
                started: task.started,
                pace: self.pace.map_or(Duration::ZERO, |(_, pace)| pace),
                cancel,
                max_nodes,
                seed: self.options.seed,
            };
            let (own, others) = self.evaluators.split_at_mut(1);
            let is_alone = others.is_empty();
            let step = thread::scope(|scope| {
                for evaluator in others {
                    scope.spawn(|| while work.visit(evaluator).is_ok() {});
                }
                loop {
                    work.visit(&mut own[0])?;
                    if told.elapsed() >= every {
                        let report = lock(&work.tree).report(size, by_move);
                        tell(&report);
                        told = Instant::now();
                    }
                    if is_alone {
                        return Ok(());
                    }
                }
            });
            match step {
                Ok(()) => {}
                Err(Stop::Done) => return self.tree.report(size, by_move),
                Err(Stop::TreeIsFull) => self.tree.shrink(max_nodes / 2),
            }
        }
    }
}

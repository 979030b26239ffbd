use dvaoka_rules::{Board, Color, Move, Point, PointSet};

use crate::{
    Fate, Goal, Leeway,
    chase::{Capture, Chase},
    enclosure::Enclosure,
    fight::{Exhausted, Fight, Position, Read, played},
    siege::{Aim, Siege},
};

/// Reads the fight around one stone, and remembers what it has read.
///
/// It may be asked about the position that it was made for, and about any that follows from it
/// while the fight lasts. The same questions in the same order always get the same answers.
#[derive(Debug)]
pub struct Solver {
    pub(crate) fight: Fight,
    pub(crate) slack: u8,
    pub(crate) siege: Option<Siege>,
    chase: Chase,
    budget: u64,
}

impl Solver {
    /// The positions that one question may take, unless told otherwise.
    pub const BUDGET: u64 = 150_000;
    /// The attacker's quiet moves in the open, unless told otherwise.
    pub const SLACK: u8 = 2;
    /// The bytes that it may remember in an enclosure, unless told otherwise.
    pub const MEMORY: usize = 8 << 20;

    /// A solver that reads life and death if the stone is enclosed, and a chase if it is not.
    /// `None` if there is no stone on the point.
    pub fn new(board: &Board, target: Point) -> Option<Self> {
        let siege = Enclosure::around(board, target).map(Siege::new);
        Some(Self { siege, ..Self::open(board, target)? })
    }

    /// A solver that reads life and death as books print it, where the walls may have gaps.
    ///
    /// Moves are tried in its [`region`](Self::region) only. The attacker is taken to hold what lies
    /// outside, and the defender's stones in open space are taken to be safe. `None` if there is no
    /// stone on the point, or it has a clear way to open space.
    pub fn fenced(board: &Board, target: Point, leeway: Leeway) -> Option<Self> {
        let siege = Siege::new(Enclosure::fenced(board, target, leeway)?);
        Some(Self { siege: Some(siege), ..Self::open(board, target)? })
    }

    /// A solver that only reads whether the stone can be chased down, and knows nothing of eyes.
    /// `None` if there is no stone on the point.
    pub fn open(board: &Board, target: Point) -> Option<Self> {
        let fight = Fight { target, defender: board.stone(target)?, budget: 0 };
        let (slack, budget) = (Self::SLACK, Self::BUDGET);
        Some(Self { fight, slack, siege: None, chase: Chase::default(), budget })
    }

    /// Sets how many positions one question may take.
    #[must_use]
    pub fn with_budget(self, positions: u64) -> Self {
        Self { budget: positions, ..self }
    }

    /// Sets how many moves the attacker may make in the open that neither give atari nor answer
    /// one. With 0 only ladders and their kin are read; each one more costs about ten times as much.
    /// A target with more than `slack + 2` liberties has escaped.
    #[must_use]
    pub fn with_slack(self, slack: u8) -> Self {
        Self { slack: slack.min(u8::MAX - 2), ..self }
    }

    /// Sets how many bytes it may remember in an enclosure. Past that it forgets what was cheap to
    /// find, so it reads more slowly but no less exactly.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        if let Some(siege) = &mut self.siege {
            siege.bytes = bytes;
        }
        self
    }

    /// Tells it how likely each of a player's moves looks, from 0 to 1, as a network's policy does.
    /// That changes only the order in which it reads an enclosure.
    #[must_use]
    pub fn with_hints(mut self, color: Color, hints: impl Iterator<Item = (Point, f32)>) -> Self {
        if let Some(siege) = &mut self.siege {
            let favour = |share: f32| (share.max(0.001).log2() + 10.0) as i8;
            siege.hints[color] = hints.map(|(at, share)| (at, favour(share))).collect();
        }
        self
    }

    /// The points where it tries moves, with the stones that can be captured there. Empty in the open.
    pub fn region(&self) -> PointSet {
        self.siege.as_ref().map(|siege| siege.enclosure.arena).unwrap_or_default()
    }

    /// The points of a fenced region where the target counts as having got out.
    pub fn exits(&self) -> PointSet {
        let fence = self.siege.as_ref().and_then(|siege| siege.enclosure.fence.as_ref());
        fence.map(|fence| fence.exits).unwrap_or_default()
    }

    /// How good a [`Fate::Ko`] in an enclosure is for the attacker, from 0 to 2; `None` if unknown.
    ///
    /// It is one better if the defender has to find the first threat, and one better if winning it
    /// would not give the defender two eyes, as with a bent four in the corner.
    pub fn ko_grade(&mut self, board: &Board, turn: Color) -> Option<u8> {
        self.refill();
        let position = Position::without_threats(board);
        let falls =
            self.siege.as_mut()?.read(&mut self.fight, &position, turn, Aim::Capture).ok()?;
        let lives = self.besiege(board, turn, self.fight.defender, Aim::Breakout).ok()?;
        Some(u8::from(falls) + u8::from(!lives))
    }

    /// Whether the target is read as enclosed.
    ///
    /// That takes at most 18 empty points inside the attacker's walls. A wall counts as safe if it
    /// has two eyes, or four outside liberties and room behind them, or two ways to join such a
    /// wall. Any other is part of the fight, with its liberties.
    pub const fn is_enclosed(&self) -> bool {
        self.siege.is_some()
    }

    pub(crate) fn is_fenced(&self) -> bool {
        self.siege.as_ref().is_some_and(|siege| siege.enclosure.fence.is_some())
    }

    /// The positions that the last question took.
    pub const fn spent(&self) -> u64 {
        self.budget.saturating_sub(self.fight.budget)
    }

    /// What becomes of the target with `turn` to move.
    pub fn fate(&mut self, board: &Board, turn: Color) -> Fate {
        self.refill();
        self.read_fate(board, turn).unwrap_or(Fate::Unknown)
    }

    /// Whether a goal is reached with `turn` to move; `None` if unknown. This takes less reading
    /// than the whole [`fate`](Self::fate).
    pub fn reaches(&mut self, board: &Board, turn: Color, goal: Goal) -> Option<bool> {
        self.refill();
        self.read_goal(board, turn, goal).ok()
    }

    /// Every move on the board that reaches a goal for the player whose goal it is. `None` if any
    /// move's result is unknown. Each move gets a budget of its own.
    pub fn answers(&mut self, board: &Board, goal: Goal) -> Option<PointSet> {
        let turn = self.player(goal);
        let mut answers = PointSet::new();
        for at in board.size().points().filter(|&at| board.is_legal(turn, at)) {
            if self.reaches(&self.after(board, turn, at), !turn, goal)? {
                answers.insert(at);
            }
        }
        Some(answers)
    }

    /// The fate after each legal move of `turn`, in reading order. Each gets a budget of its own.
    pub fn fates(&mut self, board: &Board, turn: Color) -> Vec<(Point, Fate)> {
        (board.size().points().filter(|&at| board.is_legal(turn, at)))
            .map(|at| (at, self.fate(&self.after(board, turn, at), !turn)))
            .collect()
    }

    /// The player whose goal this is.
    pub fn player(&self, goal: Goal) -> Color {
        if goal.attacks() { self.fight.attacker() } else { self.fight.defender }
    }

    /// The position after a move. Outside walls with no way through, every move is as good as a
    /// pass, and treating it as one lets them all share one reading.
    fn after(&self, board: &Board, turn: Color, at: Point) -> Board {
        let idle = self.siege.as_ref().is_some_and(|Siege { enclosure, .. }| {
            (enclosure.fence.is_some() || !enclosure.has_exit) && !enclosure.arena.contains(at)
        });
        played(board, turn, if idle { Move::Pass } else { at.into() })
    }

    pub(crate) fn refill(&mut self) {
        self.fight.budget = self.budget;
    }

    pub(crate) fn read_goal(&mut self, board: &Board, turn: Color, goal: Goal) -> Read<bool> {
        let (attacker, defender) = (self.fight.attacker(), self.fight.defender);
        match (&self.siege, goal) {
            (Some(Siege { enclosure, .. }), _) if enclosure.sprawls => {
                match self.read_fate(board, turn)? {
                    Fate::Unknown => Err(Exhausted),
                    fate => Ok(goal.is_met_by(fate)),
                }
            }
            (Some(_), Goal::Live) => self.besiege(board, turn, attacker, Aim::TwoEyes),
            (Some(_), Goal::Save) => Ok(!self.besiege(board, turn, attacker, Aim::Capture)?),
            (Some(_), Goal::LiveOrEscape) => self.besiege(board, turn, attacker, Aim::Breakout),
            (Some(_), Goal::KillInKo) => self.besiege(board, turn, attacker, Aim::Capture),
            (Some(_), Goal::LiveInKo) => Ok(!self.besiege(board, turn, defender, Aim::Capture)?),
            (Some(_), _) => self.besiege(board, turn, defender, Aim::Capture),
            (None, Goal::Live) if self.is_pass_alive(board) => Ok(true),
            (None, Goal::Live) => {
                self.pursue(board, turn, defender)?.map(|_| false).ok_or(Exhausted)
            }
            (None, Goal::Save | Goal::LiveOrEscape) => {
                Ok(self.pursue(board, turn, attacker)?.is_none())
            }
            (None, Goal::KillInKo) => Ok(self.pursue(board, turn, attacker)?.is_some()),
            (None, Goal::LiveInKo) => Ok(self.pursue(board, turn, defender)?.is_none()),
            (None, _) => Ok(self.pursue(board, turn, defender)?.is_some()),
        }
    }

    pub(crate) fn read_fate(&mut self, board: &Board, turn: Color) -> Read<Fate> {
        let (attacker, defender) = (self.fight.attacker(), self.fight.defender);
        let Some(Siege { enclosure, .. }) = &self.siege else {
            return self.chase_fate(board, turn);
        };
        let (has_exit, complete) = (enclosure.has_exit, enclosure.rim.is_empty());
        // The chase is quicker, and only it can follow a weak wall that runs out of the arena.
        let in_the_open =
            match enclosure.sprawls.then(|| self.chase_fate(board, turn)).transpose()? {
                Some(Fate::Captured) => Fate::Captured,
                Some(Fate::Ko) if has_exit => Fate::Ko,
                _ => Fate::Unknown,
            };
        Ok(if in_the_open == Fate::Captured {
            Fate::Captured
        } else if in_the_open != Fate::Ko && self.besiege(board, turn, attacker, Aim::TwoEyes)? {
            Fate::Alive
        } else if self.besiege(board, turn, defender, Aim::Capture)? {
            Fate::Captured
        } else if in_the_open == Fate::Ko || self.besiege(board, turn, attacker, Aim::Capture)? {
            Fate::Ko
        } else if has_exit && self.besiege(board, turn, attacker, Aim::Breakout)? {
            Fate::Escapes
        } else if complete {
            Fate::Seki
        } else {
            Fate::Unknown
        })
    }

    fn chase_fate(&mut self, board: &Board, turn: Color) -> Read<Fate> {
        Ok(if self.pursue(board, turn, self.fight.attacker())?.is_none() {
            Fate::Escapes
        } else if self.pursue(board, turn, self.fight.defender)?.is_some() {
            Fate::Captured
        } else {
            Fate::Ko
        })
    }

    fn is_pass_alive(&self, board: &Board) -> bool {
        board.pass_alive(self.fight.defender, false).stones.contains(self.fight.target)
    }

    pub(crate) fn pursue(
        &mut self,
        board: &Board,
        turn: Color,
        master: Color,
    ) -> Read<Option<Capture>> {
        let position = Position::new(board, master);
        self.chase.read(&mut self.fight, &position, turn, self.slack)
    }

    fn besiege(&mut self, board: &Board, turn: Color, master: Color, aim: Aim) -> Read<bool> {
        let position = Position::new(board, master);
        self.siege.as_mut().ok_or(Exhausted)?.read(&mut self.fight, &position, turn, aim)
    }
}

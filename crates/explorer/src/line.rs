//! A game as the stones that come and go, two bytes each.

use dvaoka_record::{Error, Replay, Tree};
use dvaoka_rules::{Color, Point, Size};

/// A stone that appears or leaves, or a pass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Change(u16);

/// The main line of a game, ready to be searched.
#[derive(Clone, Debug)]
pub struct Line {
    pub(crate) size: Size,
    pub(crate) changes: Box<[Change]>,
}

impl Change {
    /// The number of different [`key`](Self::key)s.
    pub const KEYS: usize = 1 << 12;
    const POINT: u16 = (1 << 10) - 1;
    const WHITE: u16 = 1 << 10;
    const LIFTED: u16 = 1 << 11;
    const MOVE: u16 = 1 << 12;
    const LAST: u16 = 1 << 13;
    /// No point has the index 0.
    const NOTHING: Self = Self(0);

    pub fn new(color: Color, at: Point, is_lifted: bool) -> Self {
        let white = if color == Color::White { Self::WHITE } else { 0 };
        Self(at.index() as u16 | white | if is_lifted { Self::LIFTED } else { 0 })
    }

    /// Tells apart all that can happen to a board.
    pub const fn key(self) -> usize {
        self.0 as usize % Self::KEYS
    }

    /// The [`Point::index`] of its point.
    pub const fn index(self) -> usize {
        (self.0 & Self::POINT) as usize
    }

    pub const fn color(self) -> Color {
        if self.0 & Self::WHITE == 0 { Color::Black } else { Color::White }
    }

    /// Whether it is a move's own stone, or a pass. Each move has one such.
    pub const fn is_move(self) -> bool {
        self.0 & Self::MOVE != 0
    }

    /// Whether the board after it is a position of the game, and not the middle of a capture.
    pub const fn ends_position(self) -> bool {
        self.0 & Self::LAST != 0
    }
}

struct Recorder {
    stones: [Option<Color>; Point::INDICES],
    changes: Vec<Change>,
}

impl Recorder {
    fn set(&mut self, at: Point, stone: Option<Color>) {
        let before = std::mem::replace(&mut self.stones[at.index()], stone);
        if before != stone {
            self.changes.extend(before.map(|color| Change::new(color, at, true)));
            self.changes.extend(stone.map(|color| Change::new(color, at, false)));
        }
    }

    fn flag_last(&mut self, flag: u16) {
        if let Some(last) = self.changes.last_mut() {
            last.0 |= flag;
        }
    }
}

impl Line {
    /// Plays the main line, illegal moves as SGF says. It fails unless the record is of Go.
    pub fn new(tree: &Tree) -> Result<Self, Error> {
        let settings = tree.settings()?;
        let mut replay = Replay::new(settings);
        let mut recorder =
            Recorder { stones: [None; Point::INDICES], changes: vec![Change::NOTHING] };
        for node in tree.main_line() {
            if node.set_up(settings.size).next().is_some() {
                replay.set_up(node);
                settings
                    .size
                    .points()
                    .for_each(|at| recorder.set(at, replay.game().board().stone(at)));
            }
            if replay.moves() > 0 || node.played().is_some() {
                recorder.flag_last(Change::LAST);
            }
            let Some(step) = replay.apply(node) else { continue };
            let known = recorder.changes.len();
            step.mv.point().inspect(|&at| recorder.set(at, Some(step.color)));
            if recorder.changes.len() == known {
                recorder.changes.push(Change::NOTHING);
            }
            recorder.flag_last(Change::MOVE);
            step.played.captured.iter().for_each(|at| recorder.set(at, None));
            recorder.flag_last(Change::LAST);
        }
        recorder.flag_last(Change::LAST);
        Ok(Self { size: settings.size, changes: recorder.changes.into() })
    }

    /// The board.
    pub const fn size(&self) -> Size {
        self.size
    }
}

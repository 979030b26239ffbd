use crate::{Point, PointSet};

/// Why a move was refused, with what it takes to show the reason on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board is too small to have this point.
    #[error("{at} is off the board")]
    OffBoard {
        /// The refused point.
        at: Point,
    },
    /// A stone is there already.
    #[error("{at} is occupied")]
    Occupied {
        /// The refused point.
        at: Point,
    },
    /// The move captures nothing and leaves its own group with no liberty.
    #[error("{at} would leave {group} with no liberty")]
    Suicide {
        /// The refused point.
        at: Point,
        /// The stones that would have no liberty, the new one included.
        group: PointSet,
    },
    /// The move retakes a ko at once.
    #[error("{at} would retake the ko at once")]
    Ko {
        /// The ko point.
        at: Point,
        /// The stone that has just taken the ko, and that this move would take.
        captor: Point,
    },
    /// The move brings back an older position.
    #[error("{at} would repeat the position after move {repeats}")]
    Superko {
        /// The refused point.
        at: Point,
        /// The number of the move, from 1, that last made that position; 0 for the start.
        repeats: usize,
    },
    /// Black passed with free handicap stones still to place.
    #[error("the handicap stones come first")]
    HandicapPass,
    /// The game is being counted, or is over.
    #[error("play has stopped")]
    NotPlaying,
}

impl IllegalMove {
    /// A stable name for the kind of refusal, such as `off_board`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::OffBoard { .. } => "off_board",
            Self::Occupied { .. } => "occupied",
            Self::Suicide { .. } => "suicide",
            Self::Ko { .. } => "ko",
            Self::Superko { .. } => "superko",
            Self::HandicapPass => "handicap_pass",
            Self::NotPlaying => "not_playing",
        }
    }

    /// The refused point, where the refusal is about one.
    pub const fn at(&self) -> Option<Point> {
        match *self {
            Self::OffBoard { at }
            | Self::Occupied { at }
            | Self::Suicide { at, .. }
            | Self::Ko { at, .. }
            | Self::Superko { at, .. } => Some(at),
            Self::HandicapPass | Self::NotPlaying => None,
        }
    }

    /// The stones that explain the refusal: the group with no liberty, or the ko's captor.
    pub fn stones(&self) -> PointSet {
        match *self {
            Self::Suicide { group, .. } => group,
            Self::Ko { captor, .. } => PointSet::from_iter([captor]),
            _ => PointSet::new(),
        }
    }
}

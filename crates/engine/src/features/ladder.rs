//! Reading ladders the way that KataGo's networks were trained to see them.
//!
//! The attacker must give atari with every move, and the defender extends or captures. Any ko counts
//! as an escape. The shortcuts here decide some odd cases, so they are part of the input's meaning.

use dvaoka_rules::{Board, ByColor, Color, Point, PointSet};

/// The moves read for one question before the answer is taken to be an escape.
const BUDGET: u32 = 25_000;

/// The boards whose ladders are kept. A position needs three, and shares two with its parent.
const MEMO_SLOTS: usize = 256;

/// The ladders on one board.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ladders {
    /// Stones in atari that cannot run, and stones with two liberties that an atari would catch.
    pub(crate) caught: PointSet,
    /// For each attacker, the ataris that catch a group with two liberties.
    pub(crate) ataris: ByColor<PointSet>,
}

/// Remembers the ladders of recent boards.
#[derive(Default)]
pub(crate) struct LadderMemo {
    slots: Vec<Option<(u64, Ladders)>>,
    line: Vec<Board>,
}

impl LadderMemo {
    pub(crate) fn read(&mut self, board: &Board) -> Ladders {
        let size = board.size();
        let ko = board.ko(Color::Black).or(board.ko(Color::White)).map_or(0, Point::index);
        let key = board.hash()
            ^ u64::from(size.width()) << 40
            ^ u64::from(size.height()) << 32
            ^ ko as u64;
        self.slots.resize(MEMO_SLOTS, None);
        let slot = &mut self.slots[key as usize % MEMO_SLOTS];
        slot.take_if(|(known, _)| *known != key);
        slot.get_or_insert_with(|| (key, find(board, &mut self.line))).1
    }
}

fn find(board: &Board, line: &mut Vec<Board>) -> Ladders {
    let mut ladders = Ladders::default();
    for prey in board.groups().filter(|&id| board.liberty_count(id) <= 2) {
        let Some(defender) = board.stone(prey) else { continue };
        let mut is_caught = |atari: Option<Point>| {
            line.clear();
            line.push(board.clone());
            if let Some(at) = atari {
                line[0].play_unchecked(!defender, at);
            }
            line[0].pass();
            let mut chase = Chase { line, prey, defender, moves: 0 };
            chase.defender_fails() && chase.moves < BUDGET
        };
        let caught = if board.liberty_count(prey) == 2 {
            // A ko point is closed to both players here.
            let open =
                |&at: &Point| board.is_legal(!defender, at) && board.ko(defender) != Some(at);
            let liberties = board.liberties(prey).iter().filter(open);
            let ataris: PointSet = liberties.filter(|&at| is_caught(Some(at))).collect();
            ladders.ataris[!defender] |= ataris;
            !ataris.is_empty()
        } else {
            is_caught(None)
        };
        if caught {
            ladders.caught.extend(board.group(prey));
        }
    }
    ladders
}

/// One ladder being read. The boards are on the heap, since a line can be hundreds of moves long.
struct Chase<'a> {
    line: &'a mut Vec<Board>,
    prey: Point,
    defender: Color,
    moves: u32,
}

impl Chase<'_> {
    fn board(&self) -> &Board {
        &self.line[self.line.len() - 1]
    }

    /// Whether the prey is caught after this move; `None` if the move is illegal.
    fn after(&mut self, color: Color, at: Point) -> Option<bool> {
        if !self.board().is_legal(color, at) || self.moves >= BUDGET {
            return None;
        }
        self.moves += 1;
        let depth = self.line.len();
        if depth >= self.board().size().area() * 3 / 2 {
            return Some(true);
        }
        self.line.extend_from_within(depth - 1..);
        self.line[depth].play_unchecked(color, at);
        let caught =
            if color == self.defender { self.attacker_succeeds() } else { self.defender_fails() };
        self.line.truncate(depth);
        Some(caught)
    }

    fn defender_fails(&mut self) -> bool {
        let (board, defender) = (self.board(), self.defender);
        if board.liberty_count(self.prey) >= 2 || board.ko(defender).is_some() {
            return false;
        }
        let Some(escape) = board.liberties(self.prey).first() else { return true };
        if least_liberties(board, defender, escape) >= 3 {
            return false;
        }
        let mut captures = counter_captures(board, self.prey, defender);
        captures.remove(escape);
        captures.iter().chain([escape]).all(|at| self.after(defender, at) != Some(false))
    }

    fn attacker_succeeds(&mut self) -> bool {
        let (board, defender) = (self.board(), self.defender);
        let liberties = board.liberty_count(self.prey);
        if liberties != 2 {
            return liberties < 2;
        }
        let mut liberties = board.liberties(self.prey).iter();
        let (Some(a), Some(b)) = (liberties.next(), liberties.next()) else { return false };
        if self.is_dead_in_double_ko([a, b]) {
            return true;
        }
        // A liberty that opens onto three more must be the one that is blocked.
        let wide = |at| a.distance(b) > 1 && open_sides(board, at) >= 3;
        let ataris = match (wide(a), wide(b)) {
            (true, true) => [None, None],
            (true, false) => [Some(a), None],
            (false, true) => [Some(b), None],
            _ if promise(board, defender, b) > promise(board, defender, a) => [Some(b), Some(a)],
            _ => [Some(a), Some(b)],
        };
        ataris.into_iter().flatten().any(|at| self.after(!defender, at) == Some(true))
    }

    /// Whether both liberties are kos that the defender gains nothing by filling.
    fn is_dead_in_double_ko(&self, liberties: [Point; 2]) -> bool {
        let (board, defender) = (self.board(), self.defender);
        let is_useless_ko = |at: Point| {
            board.neighbors(at).all(|next| board.stone(next) == Some(defender))
                && board.victims(!defender, at).len() == 1
                && {
                    let mut filled = board.clone();
                    filled.play_unchecked(defender, at);
                    filled.liberty_count(at) <= 2
                }
        };
        liberties.into_iter().all(is_useless_ko)
            && counter_captures(board, self.prey, defender).is_empty()
    }
}

/// The moves that capture a group next to the prey.
fn counter_captures(board: &Board, prey: Point, defender: Color) -> PointSet {
    let neighbors = board.group(prey).flat_map(|stone| board.neighbors(stone));
    neighbors
        .filter(|&next| board.stone(next) == Some(!defender) && board.liberty_count(next) == 1)
        .fold(PointSet::new(), |moves, next| moves | board.liberties(next))
}

fn open_sides(board: &Board, at: Point) -> usize {
    board.neighbors(at).filter(|&next| board.is_vacant(next)).count()
}

/// The liberty counts of one player's stones next to a point.
fn liberties_beside(board: &Board, color: Color, at: Point) -> impl Iterator<Item = usize> {
    let own = board.neighbors(at).filter(move |&next| board.stone(next) == Some(color));
    own.map(|next| board.liberty_count(next))
}

/// A quick lower bound on the liberties of a stone played here.
fn least_liberties(board: &Board, color: Color, at: Point) -> usize {
    let captures = liberties_beside(board, !color, at).filter(|&count| count == 1).count();
    let joined = liberties_beside(board, color, at).max().map_or(0, |count| count - 1);
    captures + joined.max(open_sides(board, at))
}

/// Roughly twice the liberties that the defender would gain here, to try the likelier atari first.
fn promise(board: &Board, defender: Color, at: Point) -> usize {
    let joined = liberties_beside(board, defender, at).map(|count| (2 * count).saturating_sub(3));
    2 * open_sides(board, at) + joined.sum::<usize>()
}

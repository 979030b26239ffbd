//! Draws a fence round a group that is only loosely shut in, as groups in books are.
//!
//! The fight is played a few steps past the group's stones. The attacker is taken to hold all that
//! lies beyond, and the defender's free stones there are taken to be safe.

use dvaoka_rules::{Board, Color, Point, PointSet};

use crate::{enclosure::Enclosure, pursuit::opponents};

/// Stones with so many open points around them are free.
const OPEN_SPACE: usize = 16;
/// A space of up to so many empty points is not cut in two by the fence.
const POCKET: usize = 8;
/// The most empty points in a fence.
const MAX_VACANT: usize = 60;

/// How much a fence leaves to the defender.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leeway {
    /// How many steps from the group's stones moves are tried.
    pub steps: u8,
    /// Whether a group that gets that far toward open space has escaped. If not, it needs eyes
    /// even so.
    pub exits: bool,
}

impl Leeway {
    /// A fence at so many steps, with or without exits.
    pub const fn new(steps: u8, exits: bool) -> Self {
        Self { steps, exits }
    }
}

/// What is assumed about the outside.
#[derive(Clone, Debug)]
pub(crate) struct Fence {
    /// The arena's points where an attacking stone is safe.
    pub held: PointSet,
    /// Those where a defending stone is.
    pub exits: PointSet,
    /// The defender's safe stones outside.
    pub friends: PointSet,
}

/// The ids of the groups that have no way to open space, the largest first.
pub fn hemmed_in(board: &Board) -> Vec<Point> {
    let free = Color::ALL.map(|color| open_ground(board, color, true));
    let mut groups: Vec<_> =
        board.groups().filter(|&id| free.iter().all(|it| !it.contains(id))).collect();
    groups.sort_by_key(|&id| std::cmp::Reverse(board.group_size(id)));
    groups
}

fn vacant(board: &Board, points: PointSet) -> PointSet {
    points.iter().filter(|&at| board.is_vacant(at)).collect()
}

/// The points that a player's stones bar: those beside them, and those between them and a near edge.
fn shadow(board: &Board, color: Color, is_loose: bool) -> PointSet {
    let (stones, size) = (board.stones(color), board.size());
    let mut shadow = stones | board.border(&stones);
    if is_loose {
        shadow.extend(stones.iter().flat_map(|at| board.diagonals(at)));
    }
    for stone in stones {
        let (x, y) = size.xy(stone);
        let toward_edge = |from: u8, length: u8| match from {
            0..4 => 0..from,
            _ if length - from <= 4 => from..length,
            _ => 0..0,
        };
        shadow.extend(toward_edge(x, size.width()).filter_map(|x| size.point(x, y)));
        shadow.extend(toward_edge(y, size.height()).filter_map(|y| size.point(x, y)));
    }
    shadow
}

/// The large open spaces that a player can use, with that player's stones in them and any that have
/// two eyes. Nobody gets out along the first line.
fn open_ground(board: &Board, color: Color, is_loose: bool) -> PointSet {
    let (own, barred) = (board.stones(color), shadow(board, !color, is_loose));
    let open: PointSet = board
        .size()
        .points()
        .filter(|&at| !barred.contains(at) && board.size().line(at) > 1)
        .collect();
    (board.regions(open | own).filter(|&region| (region - own).len() >= OPEN_SPACE))
        .fold(board.pass_alive(color, false).stones, |all, region| all | region)
}

impl Enclosure {
    /// The fence round a stone, unless it is free or has too much room.
    pub fn fenced(board: &Board, target: Point, leeway: Leeway) -> Option<Self> {
        let defender = board.stone(target)?;
        let own: PointSet = board.group(target).collect();
        let is_alive = board.pass_alive(defender, false).stones.contains(target);
        let ground =
            [false, true].into_iter().map(|is_loose| open_ground(board, defender, is_loose));
        let ground = ground
            .map(|ground| if is_alive { ground - own } else { ground })
            .find(|it| !it.contains(target))?;
        let mut site = Site {
            board,
            defender,
            friends: ground & board.stones(defender),
            arena: own,
            exits: PointSet::new(),
        };
        site.spread(leeway.steps);
        site.add_weak_neighbours(leeway.steps.into());
        site.add_pockets();

        let Site { arena, friends, mut exits, .. } = site;
        let touching = |outside: PointSet| arena & board.border(&(outside - arena));
        let all: PointSet = board.size().points().collect();
        exits |= touching(friends);
        if leeway.exits {
            let high =
                vacant(board, ground).iter().filter(|&at| board.size().line(at) > 2).collect();
            exits |= touching(high) & ground;
        }
        let outside = all - board.stones(defender);
        // Crawling along the first line makes the attacker safe only if it leads to a stone.
        let linked = board.border(&board.stones(!defender));
        let low = vacant(board, outside - linked)
            .iter()
            .filter(|&at| board.size().line(at) == 1)
            .collect();
        let high: PointSet = all.iter().filter(|&at| board.size().line(at) > 1).collect();
        let held = touching(outside - low) | touching(outside) & high;
        let fence = Fence { held, exits, friends: friends - arena };
        (vacant(board, arena).len() <= MAX_VACANT).then(|| Self {
            arena,
            spoiled: touching(outside),
            rim: PointSet::new(),
            has_exit: !exits.is_empty(),
            sprawls: false,
            is_ring: Self::is_ring(board, arena),
            fence: Some(fence),
        })
    }
}

/// An arena in the making.
struct Site<'a> {
    board: &'a Board,
    defender: Color,
    friends: PointSet,
    arena: PointSet,
    exits: PointSet,
}

impl Site<'_> {
    /// Adds the points within so many steps of the defender's stones, and of those that it meets.
    /// The attacker's stones are passed only where they are shut in themselves.
    fn spread(&mut self, steps: u8) {
        let board = self.board;
        let kin = board.stones(self.defender) - self.friends;
        let mut sources = self.arena;
        loop {
            let mut reached = sources;
            for _ in 0..steps {
                reached |= vacant(board, board.border(&reached));
            }
            // Crawling on the second line makes eye space on the first.
            let second = reached.iter().filter(|&at| board.size().line(at) == 2).collect();
            let low =
                board.border(&second).iter().filter(|&at| board.size().line(at) == 1).collect();
            self.arena |= reached | vacant(board, low);
            self.add_pockets();
            let near =
                vacant(board, board.border(&sources)) | self.arena & board.stones(!self.defender);
            let met = (self.arena | board.border(&near)) & kin;
            let met: PointSet = met.iter().flat_map(|at| board.group(at)).collect();
            if (met - sources).is_empty() {
                return;
            }
            sources |= met;
        }
    }

    /// Adds the small spaces that the arena runs into, and the groups that have no liberty outside.
    fn add_pockets(&mut self) {
        let board = self.board;
        loop {
            let (before, border) = (self.arena, board.border(&self.arena));
            for at in border {
                if self.arena.contains(at) {
                    continue;
                }
                if board.is_vacant(at) {
                    let is_open = |at| board.is_vacant(at) && !self.arena.contains(at);
                    let space = board.flood(at, is_open);
                    if space.len() <= POCKET && (board.border(&space) & self.friends).is_empty() {
                        self.arena |= space;
                    }
                } else if !self.friends.contains(at)
                    && (board.liberties(at) - self.arena).is_empty()
                {
                    self.arena.extend(board.group(at));
                }
            }
            if self.arena == before {
                return;
            }
        }
    }

    /// Adds the groups beside the arena that are short of liberties, so that they can be captured.
    /// The further the fence, the more liberties that is, and the further they can be chased.
    fn add_weak_neighbours(&mut self, steps: usize) {
        let board = self.board;
        let free = open_ground(board, !self.defender, false);
        let own = self.arena & board.stones(self.defender);
        let beside = board.border(&(own | vacant(board, board.border(&own))));
        let walls: PointSet = (beside & board.stones(!self.defender))
            .iter()
            .filter_map(|at| board.group_id(at))
            .collect();
        let mut weak = PointSet::new();
        for wall in walls {
            let is_touched = !(opponents(board, wall)).is_empty();
            if is_touched
                && board.liberty_count(wall) <= if free.contains(wall) { steps } else { steps + 3 }
            {
                weak.insert(wall);
                weak |= opponents(board, wall);
            }
        }
        weak.extend((board.border(&self.arena) & board.stones(self.defender)).iter());
        for group in weak {
            let (is_friend, liberties) = (self.friends.contains(group), board.liberties(group));
            if is_friend && liberties.len() > 2 {
                continue;
            }
            if is_friend {
                self.exits |= (liberties - self.arena)
                    .iter()
                    .filter(|&at| board.size().line(at) > 1)
                    .collect();
            }
            self.arena.extend(board.group(group));
            self.arena |= liberties;
            if liberties.len() <= 2 {
                let is_low = |&at: &Point| steps > 2 || board.size().line(at) <= 2;
                let low = liberties.iter().filter(is_low).collect();
                self.arena.extend(vacant(board, board.border(&low)).iter().filter(is_low));
            }
        }
    }
}

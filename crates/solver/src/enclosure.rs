//! Finds the walls around a group, and the points that are left to fight over.

use dvaoka_rules::{Board, Point, PointSet};

use crate::{fence::Fence, pursuit::opponents};

/// The most empty points that are worth trying to read out.
const MAX_VACANT: usize = 18;
/// A wall is taken as safe if it has so many liberties on the outside…
const FIRM_LIBERTIES: usize = 4;
/// …and they lead to so many empty points.
const FIRM_ROOM: usize = 12;

/// The place where a life-and-death fight is played.
#[derive(Clone, Debug)]
pub(crate) struct Enclosure {
    /// Every point where a move is tried, now or once its stone is captured.
    pub arena: PointSet,
    /// The arena's points next to a firm wall. No eye can include one.
    pub spoiled: PointSet,
    /// The arena's points where an attacking stone would gain liberties outside it, without joining
    /// a firm wall. The defender could not follow there, so a proof of capture may not use them.
    pub rim: PointSet,
    /// Whether the target might break through a weak wall.
    pub has_exit: bool,
    /// Whether the fight spreads past a weak wall, which makes it slow to read move by move.
    pub sprawls: bool,
    /// Whether the arena goes all round a part of the outside.
    pub is_ring: bool,
    /// What is assumed about the outside. Without it, the outside is taken as it stands.
    pub fence: Option<Fence>,
}

impl Enclosure {
    /// The enclosure of a stone, unless it is in the open or has too much room.
    pub fn around(board: &Board, target: Point) -> Option<Self> {
        let attacker = !board.stone(target)?;
        let vacant = |points: PointSet| points.iter().filter(|&at| board.is_vacant(at)).count();
        let inside = board.flood(target, |at| board.stone(at) != Some(attacker));
        if vacant(inside) > MAX_VACANT {
            return None;
        }

        let walls: PointSet =
            board.border(&inside).iter().filter_map(|stone| board.group_id(stone)).collect();
        let firm = firm_walls(board, walls, inside);
        let is_firm = |at| board.group_id(at).is_some_and(|id| firm.contains(id));
        let within_firm = board.flood(target, |at| !is_firm(at));
        let mut arena = if vacant(within_firm) <= MAX_VACANT { within_firm } else { inside };
        for wall in walls - firm {
            arena.extend(board.group(wall));
            arena |= board.liberties(wall);
            for helper in opponents(board, wall).iter().filter(|&id| board.liberty_count(id) <= 3) {
                arena.extend(board.group(helper));
                arena |= board.liberties(helper);
            }
        }
        if vacant(arena) > MAX_VACANT {
            return None;
        }

        let beyond: PointSet = board.border(&arena).iter().filter(|&at| !is_firm(at)).collect();
        let spoiled: PointSet =
            arena.iter().filter(|&at| board.neighbors(at).any(is_firm)).collect();
        let leads_out = |at| beyond.contains(at) && board.stone(at) != Some(!attacker);
        let rim = (arena - spoiled).iter().filter(|&at| board.neighbors(at).any(leads_out));
        let has_exit = !beyond.is_empty();
        let sprawls = has_exit || firm.is_empty() || vacant(arena) > vacant(inside) + 2;
        let is_ring = Self::is_ring(board, arena);
        Some(Self { arena, spoiled, rim: rim.collect(), has_exit, sprawls, is_ring, fence: None })
    }

    pub fn is_ring(board: &Board, arena: PointSet) -> bool {
        let outside = board.size().points().collect::<PointSet>() - arena;
        let is_inland = |part: PointSet| part.iter().all(|at| board.neighbors(at).count() == 4);
        board.regions(outside).any(is_inland)
    }
}

/// The walls that the defender cannot hope to capture: those with two eyes, those with room to make
/// them, and those with two ways to join such a wall.
fn firm_walls(board: &Board, walls: PointSet, inside: PointSet) -> PointSet {
    let Some(attacker) = walls.first().and_then(|wall| board.stone(wall)) else { return walls };
    let alive = board.pass_alive(attacker, false).stones;
    let outside = |wall| board.liberties(wall) - inside;
    let has_room = |wall| {
        let room =
            board.flood(wall, |at| board.stone(at) != Some(!attacker) && !inside.contains(at));
        room.iter().filter(|&at| board.is_vacant(at)).count() >= FIRM_ROOM
    };
    let mut firm: PointSet = (walls.iter())
        .filter(|&id| alive.contains(id) || outside(id).len() >= FIRM_LIBERTIES && has_room(id))
        .collect();
    while let Some(linked) = (walls - firm)
        .iter()
        .find(|&wall| firm.iter().any(|other| (outside(wall) & outside(other)).len() >= 2))
    {
        firm.insert(linked);
    }
    firm
}

//! Finding where territory has not been closed off.

use dvaoka_rules::{Board, ByColor, Color, Point, PointSet, Score};

use crate::{Ownership, position::sign};

/// A point is as good as a player's when its ownership is beyond this whoever moves first.
const FIRM: f32 = 0.6;

/// The points that have to be played before the count gives everyone their territory.
pub(super) fn gaps(
    board: &Board,
    count: &Score,
    seki: PointSet,
    futures: &ByColor<Ownership>,
) -> PointSet {
    let living = ByColor::from_fn(|color| board.stones(color) - count.dead);
    let is_firm = |color: Color, at: Point| {
        Color::ALL.into_iter().all(|first| sign(color) * futures[first][at] > FIRM)
    };
    let mut gaps = PointSet::new();
    for region in board.regions(count.neutral) {
        let walls = board.border(&region) & (living.black | living.white);
        if !walls.is_empty() && (walls - seki).is_empty() {
            continue;
        }
        // Room for territory is a point that one of the players does not reach.
        let room = ByColor::from_fn(|color| region - board.border(&living[!color]));
        let claimed = ByColor::from_fn(|color| {
            room[color].iter().filter(|&at| is_firm(color, at)).collect::<PointSet>()
        });
        if (claimed.black | claimed.white | (room.black & room.white)).is_empty() {
            continue;
        }
        let frontier = region - claimed.black - claimed.white;
        gaps |= frontier | (board.border(&claimed.black) & claimed.white);
    }
    // A lone stone "surrounds" the whole board, but nobody would call that territory.
    for color in Color::ALL {
        for region in board.regions(count.territory[color]) {
            let loose: PointSet = region.iter().filter(|&at| !is_firm(color, at)).collect();
            if loose.len() > board.border(&region).len() {
                gaps |= loose;
            }
        }
    }
    gaps.iter().filter(|&at| board.is_vacant(at)).collect()
}

//! Benson's algorithm: what cannot be captured even if its owner always passes.

use crate::{Board, Color, Point, PointSet};

/// What one player keeps however many moves in a row the opponent makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassAlive {
    /// The stones that cannot be captured.
    pub stones: PointSet,
    /// The regions that those stones enclose and that are too tight for two opposing eyes: at most
    /// one of their points is not next to the player's stones. Opposing stones there are dead.
    pub territory: PointSet,
}

/// A largest connected set of points with none of the player's stones.
struct Region {
    points: PointSet,
    /// The ids of the groups around it.
    walls: PointSet,
    /// The ids of the groups that have a liberty wherever the opponent could leave a gap in it.
    vital_to: PointSet,
    /// How many of its points are next to none of those groups.
    inner: usize,
}

impl Board {
    /// The stones and territory that are unconditionally this player's. Where `suicide` is allowed
    /// the opponent can clear their own stones and start again, so fewer shapes are safe.
    pub fn pass_alive(&self, color: Color, suicide: bool) -> PassAlive {
        let others = self.size().points().filter(|&at| self.stone(at) != Some(color)).collect();
        let mut regions: Vec<_> =
            self.regions(others).map(|points| self.region(points, color, suicide)).collect();
        let mut alive: PointSet =
            self.groups().filter(|&id| self.stone(id) == Some(color)).collect();
        loop {
            let (mut one_eye, mut two_eyes) = (PointSet::new(), PointSet::new());
            for region in &regions {
                two_eyes |= one_eye & region.vital_to;
                one_eye |= region.vital_to;
            }
            if two_eyes == alive {
                break;
            }
            alive = two_eyes;
            regions.retain(|region| (region.walls - alive).is_empty());
        }
        let tight = regions.iter().filter(|region| region.inner <= 1 && !region.walls.is_empty());
        PassAlive {
            stones: alive.iter().flat_map(|id| self.group(id)).collect(),
            territory: tight.fold(PointSet::new(), |all, region| all | region.points),
        }
    }

    fn region(&self, points: PointSet, color: Color, suicide: bool) -> Region {
        let mut walls = PointSet::new();
        let mut vital_to: Option<PointSet> = None;
        let mut inner = 0;
        for at in points {
            let own = |&next: &Point| self.stone(next) == Some(color);
            let touching: PointSet =
                self.neighbors(at).filter(own).filter_map(|next| self.group_id(next)).collect();
            walls |= touching;
            inner += usize::from(touching.is_empty());
            if suicide || self.is_vacant(at) {
                vital_to = Some(vital_to.map_or(touching, |so_far| so_far & touching));
            }
        }
        Region { points, walls, vital_to: vital_to.unwrap_or_default(), inner }
    }
}

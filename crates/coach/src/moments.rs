//! Choosing what to show: one mistake from each fight. The one that cost the game comes first, and
//! then the plainest of those made while the game was open.

use dvaoka_rules::{Color, PointSet};

use crate::{Mistake, Praise, Review, Reviewed};

const MOMENTS: usize = 3;

impl Review {
    /// The three mistakes that a player, or both, can learn most from, the most useful first.
    pub fn moments(&self, color: Option<Color>) -> Vec<&Mistake> {
        let mut left = self.fights(color);
        let mut chosen: Vec<&Mistake> = Vec::new();
        while chosen.len() < MOMENTS && !left.is_empty() {
            // A second example of one kind teaches less than the first of another.
            let worth = |mistake: &Mistake| {
                let seen = chosen.iter().any(|other| other.kind() == mistake.kind());
                self.worth(mistake) * if seen { 0.8 } else { 1.0 }
            };
            left.sort_by(|a, b| a.decisive.cmp(&b.decisive).then(worth(a).total_cmp(&worth(b))));
            chosen.extend(left.pop());
        }
        chosen
    }

    /// Whether each moment has its one remedy and all its good moves. A new review has.
    pub fn is_complete(&self) -> bool {
        self.unweighed_moments().is_empty()
    }

    /// The numbers of those among either player's moments, or both's, that lack their good moves.
    pub(crate) fn unweighed_moments(&self) -> Vec<usize> {
        let sides = [None, Some(Color::Black), Some(Color::White)];
        let shown = sides.into_iter().flat_map(|color| self.moments(color));
        shown.filter(|mistake| !mistake.weighed).map(|mistake| mistake.number).collect()
    }

    /// What a player, or each of them, did well.
    pub fn praise_for(&self, color: Option<Color>) -> impl Iterator<Item = &Praise> {
        self.praise.iter().filter(move |praise| color.is_none_or(|color| praise.color == color))
    }

    /// One mistake for each fight in which a player, or both, went wrong, in the order of the game.
    pub fn fights(&self, color: Option<Color>) -> Vec<&Mistake> {
        let mut fights: Vec<Vec<&Mistake>> = Vec::new();
        for mistake in self.mistakes.iter().filter(|m| color.is_none_or(|color| m.color == color)) {
            match fights
                .iter_mut()
                .find(|fight| fight.iter().any(|other| other.shares_fight(mistake)))
            {
                Some(fight) => fight.push(mistake),
                None => fights.push(vec![mistake]),
            }
        }
        // Later mistakes mostly follow from the first, so it stands for them unless it is minor.
        let first_that_counts = |fight: Vec<&'_ Mistake>| -> Option<usize> {
            let most = fight.iter().map(|mistake| self.worth(mistake)).fold(0.0, f32::max);
            let largest = fight.iter().map(|mistake| mistake.loss).fold(0.0, f32::max);
            let counts =
                |m: &&&Mistake| self.worth(m) >= most * 0.7 || m.loss >= (largest * 0.8).max(12.0);
            let decisive = fight.iter().find(|mistake| mistake.decisive);
            decisive.or_else(|| fight.iter().find(counts)).map(|mistake| mistake.number)
        };
        let numbers: Vec<_> = fights.into_iter().filter_map(first_that_counts).collect();
        self.mistakes.iter().filter(|mistake| numbers.contains(&mistake.number)).collect()
    }

    /// Size matters less than in proportion: a loss four times as large is only twice the lesson.
    fn worth(&self, mistake: &Mistake) -> f32 {
        let stakes = self.moves.get(mistake.number - 1).filter(|_| self.weighs_stakes);
        let plainness = mistake.kind().plainness().powf(mistake.audience.need_for_plainness());
        plainness * mistake.loss.sqrt() * stakes.map_or(1.0, Reviewed::stakes)
    }
}

impl Mistake {
    fn shares_fight(&self, later: &Self) -> bool {
        let (mine, theirs): (PointSet, PointSet) = (self.reason.stones, later.reason.stones);
        let shared = (mine & theirs).len();
        let soon = later.number - self.number <= 8;
        if !self.reason.kind.is_proved() || !later.reason.kind.is_proved() {
            self.best == later.best || soon && shared * 2 > mine.len().min(theirs.len())
        } else {
            shared > 0 || soon && self.best == later.best
        }
    }
}

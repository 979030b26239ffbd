//! Who meets whom in a Swiss or McMahon round: the matching of least cost.
//!
//! A rematch and an undue second bye are not edges at all. Everything else has a price, and each
//! price is many times the next.

use std::{cmp::Reverse, collections::HashSet, ops::Range};

use super::{
    System, Tournament,
    history::History,
    look_ahead,
    matching::{self, DEAREST, Edge},
};

const KEPT_APART: i32 = DEAREST / 2;
/// For each half point by which the bye's player is above the lowest who could have it.
const HIGH_BYE: i32 = 1_000_000;
/// For the square of the gap in half points, so that two small gaps go before one large.
const GAP: i32 = 4_000;
const WIDEST_GAP: i32 = 120;
const CLUBMATES: i32 = 1_000;
/// For each step by which one of the two must fall further out of balance.
const SAME_COLOR: i32 = 300;
/// The most for straying from the partner that seeding would give.
const SEEDING: usize = 40;

/// Up to this many players, every pair is considered. In a larger field it is at first those near
/// each other in the table, those near their seeded partner, and a spread of others.
const SMALL_FIELD: usize = 128;
const NEAR: usize = 12;
/// Looking ahead costs many matchings, so it has these limits.
const LOOK_AHEAD_FIELD: usize = 64;
const LOOK_AHEAD_ROUNDS: usize = 8;

/// The players to be paired, from the top of the table. A seat is an index in `players`, and the
/// seat after the last is the bye.
struct Draw<'a> {
    tournament: &'a Tournament,
    history: &'a History,
    players: Vec<usize>,
    scores: Vec<i32>,
    clubs: Vec<String>,
    /// For each seat, the seats with the same score.
    groups: Vec<Range<usize>>,
    apart: HashSet<[usize; 2]>,
}

/// The pairs and the bye, or `None` if there must be a rematch.
pub fn draw(
    tournament: &Tournament,
    history: &History,
    players: Vec<usize>,
) -> Option<(Vec<[usize; 2]>, Option<usize>)> {
    let draw = Draw::new(tournament, history, players);
    let (mut pairs, mut bye) = (Vec::new(), None);
    for Edge { pair: [a, b], .. } in draw.solve()? {
        match draw.players.get(b) {
            Some(&opponent) => pairs.push([draw.players[a], opponent]),
            None => bye = Some(draw.players[a]),
        }
    }
    Some((pairs, bye))
}

impl<'a> Draw<'a> {
    fn new(tournament: &'a Tournament, history: &'a History, mut players: Vec<usize>) -> Self {
        let (by_player, entrants) = (tournament.scores(), &tournament.entrants);
        players.sort_by_key(|&it| Reverse((by_player[it], entrants[it].rating() as i32)));
        let scores: Vec<_> = players.iter().map(|&it| by_player[it]).collect();
        let group = |score: &i32| {
            scores.partition_point(|it| it > score)..scores.partition_point(|it| it >= score)
        };
        Self {
            tournament,
            history,
            clubs: players.iter().map(|&it| entrants[it].club.to_lowercase()).collect(),
            groups: scores.iter().map(group).collect(),
            apart: tournament.apart.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect(),
            players,
            scores,
        }
    }

    fn solve(&self) -> Option<Vec<Edge>> {
        let seats = self.players.len().next_multiple_of(2);
        let byes = || self.players.iter().map(|&it| self.history.byes[it]);
        let allowances = byes().min().unwrap_or(0)..=byes().max().unwrap_or(0);
        let (edges, best) = allowances.into_iter().find_map(|byes| {
            let attempt = |thinned| {
                let edges = self.edges(byes, thinned);
                matching::cheapest(seats, &edges).map(|best| (edges, best))
            };
            (seats > SMALL_FIELD).then(|| attempt(true)).flatten().or_else(|| attempt(false))
        })?;
        // While everybody has half the field yet to meet, a round can be paired (Dirac's theorem).
        let rounds = self.tournament.planned_rounds();
        if 2 * rounds <= seats || seats > LOOK_AHEAD_FIELD {
            return Some(best);
        }
        let later = rounds - self.tournament.rounds.len() - 1;
        Some(look_ahead::with_a_future(seats, &edges, best, later.min(LOOK_AHEAD_ROUNDS)))
    }

    /// The bye is open to those who have had at most `byes`.
    fn edges(&self, byes: usize, thinned: bool) -> Vec<Edge> {
        let count = self.players.len();
        let is_likely = |a: usize, b: usize| {
            let is_near = b - a <= NEAR + self.tournament.rounds.len();
            let in_spread =
                self.groups[a].end >= self.groups[b].start && (7 * a + b).is_multiple_of(23);
            is_near || in_spread || (self.groups[a].contains(&b) && self.off_seed(a, b) <= NEAR / 2)
        };
        let mut edges: Vec<_> = (0..count)
            .flat_map(|a| (a + 1..count).map(move |b| [a, b]))
            .filter(|&[a, b]| !self.history.met[self.players[a]][self.players[b]])
            .filter(|&[a, b]| !thinned || is_likely(a, b))
            .map(|[a, b]| Edge { pair: [a, b], cost: self.cost(a, b) })
            .collect();
        if count % 2 == 1 {
            let may_rest = |&seat: &usize| self.history.byes[self.players[seat]] <= byes;
            let from_the_bottom: Vec<_> = (0..count).rev().filter(may_rest).collect();
            edges.extend((0..).zip(&from_the_bottom).map(|(above, &seat)| {
                let higher = self.scores[seat] - self.scores[from_the_bottom[0]];
                let cost = HIGH_BYE * higher.min(WIDEST_GAP) + SAME_COLOR * above;
                Edge { pair: [seat, count], cost }
            }));
        }
        edges
    }

    /// `a` is the higher seat.
    fn cost(&self, a: usize, b: usize) -> i32 {
        let pair = [self.players[a], self.players[b]];
        let gap = (self.scores[a] - self.scores[b]).min(WIDEST_GAP);
        let are_clubmates = !self.clubs[a].is_empty() && self.clubs[a] == self.clubs[b];
        let [first, second] = pair.map(|player| self.history.whites[player]);
        let shared_lean = if first * second > 0 { first.abs().min(second.abs()) } else { 0 };
        let span = self.groups[b].end - self.groups[a].start;
        KEPT_APART * i32::from(self.apart.contains(&pair))
            + GAP * gap * gap
            + CLUBMATES * i32::from(are_clubmates)
            + SAME_COLOR * shared_lean.min(4).pow(2)
            + (SEEDING * self.off_seed(a, b)).div_ceil(span) as i32
    }

    /// How many seats a pair is from the seeded one. In a score group the upper half meets the lower
    /// in order, except that handicaps in a Swiss are kept small. Between groups, the last of one
    /// meets the first of the next.
    fn off_seed(&self, a: usize, b: usize) -> usize {
        let terms = &self.tournament.terms;
        let likes_neighbours = terms.system == System::Swiss && terms.handicap_reduction.is_some();
        let is_split = self.groups[a].contains(&b) && !likes_neighbours;
        (b - a).abs_diff(if is_split { self.groups[a].len() / 2 } else { 1 })
    }
}

//! The incremental board and the hashed history, against the rules written down as plainly as
//! possible: whole positions are kept and compared, and liberties are found by flooding.

use std::collections::{BTreeMap, BTreeSet};

use dvaoka_rules::{
    ByColor, Color, Counting, Game, Move, Outcome, Point, PointSet, Repetition, RuleSet, Rules,
    Size,
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

type Stones = BTreeMap<Point, Color>;

struct Plain {
    size: Size,
    rules: Rules,
    /// Each position so far, with the player to move and whether a pass led to it.
    history: Vec<(Stones, Color, bool)>,
}

impl Plain {
    /// The connected points that hold what `start` holds, and the points around them.
    fn flood(&self, stones: &Stones, start: Point) -> (BTreeSet<Point>, BTreeSet<Point>) {
        let (mut inside, mut around, mut waiting) =
            (BTreeSet::from([start]), BTreeSet::new(), vec![start]);
        while let Some(from) = waiting.pop() {
            let (x, y) = self.size.xy(from);
            let steps = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            for next in steps.into_iter().filter_map(|(x, y)| self.size.point(x, y)) {
                if stones.get(&next) != stones.get(&start) {
                    around.insert(next);
                } else if inside.insert(next) {
                    waiting.push(next);
                }
            }
        }
        (inside, around)
    }

    fn liberties(&self, stones: &Stones, at: Point) -> PointSet {
        self.flood(stones, at).1.into_iter().filter(|next| !stones.contains_key(next)).collect()
    }

    fn after(&self, at: Point) -> Result<Stones, &'static str> {
        let (before, turn, _) = self.history.last().unwrap();
        let mut stones = before.clone();
        if stones.insert(at, *turn).is_some() {
            return Err("occupied");
        }
        for color in [!*turn, *turn] {
            let placed = stones.clone();
            stones.retain(|&stone, owner| {
                *owner != color || !self.liberties(&placed, stone).is_empty()
            });
        }
        if !stones.contains_key(&at) && (!self.rules.suicide || stones == *before) {
            return Err("suicide");
        }
        if self.history.iter().rev().nth(1).is_some_and(|(old, ..)| *old == stones) {
            return Err(if stones.contains_key(&at) { "ko" } else { "superko" });
        }
        let repeats = self.history.iter().any(|(old, to_move, _)| match self.rules.repetition {
            Repetition::PositionalSuperko => *old == stones,
            Repetition::SituationalSuperko => *old == stones && to_move != turn,
            _ => false,
        });
        if repeats { Err("superko") } else { Ok(stones) }
    }

    fn is_long_cycle(&self) -> bool {
        let (now, turn, _) = self.history.last().unwrap();
        let since = self.history.iter().rposition(|&(.., passed)| passed).unwrap_or(0);
        let same =
            self.history[since..].iter().filter(|(old, to_move, _)| old == now && to_move == turn);
        self.rules.repetition == Repetition::SimpleKo && same.count() >= 3
    }

    fn area(&self, color: Color) -> u32 {
        let stones = &self.history.last().unwrap().0;
        let owns = |at: &Point| match stones.get(at) {
            Some(&owner) => owner == color,
            None => {
                self.flood(stones, *at).1.iter().map(|by| stones[by]).collect::<BTreeSet<_>>()
                    == [color].into()
            }
        };
        self.size.points().filter(owns).count() as u32
    }
}

fn assert_same(game: &Game, plain: &Plain) {
    let (stones, turn, _) = plain.history.last().unwrap();
    assert_eq!(game.turn(), *turn);
    for at in plain.size.points() {
        let board = game.board();
        assert_eq!(board.stone(at), stones.get(&at).copied(), "{at} in {board:?}");
        if stones.contains_key(&at) {
            let (group, liberties) = (plain.flood(stones, at).0, plain.liberties(stones, at));
            assert_eq!(
                (board.liberties(at), board.liberty_count(at)),
                (liberties, liberties.len())
            );
            assert_eq!((board.group_size(at), board.group(at).collect()), (group.len(), group));
        }
    }
    let tally = game.score_by(Counting::Area, PointSet::new()).tally;
    assert_eq!(
        tally.map(|tally| tally.stones + tally.territory),
        ByColor::from_fn(|color| plain.area(color))
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_games_agree_with_the_plain_rules(
        (width, height) in prop_oneof![4 => (2..=4u8, 2..=3u8), 2 => (4..=7u8, 4..=6u8), 1 => Just((25, 2)), 1 => Just((2, 25))],
        rules in prop::sample::select(RuleSet::ALL),
        steps in prop::collection::vec((0..25u8, any::<Index>()), 300),
    ) {
        let size = Size::new(width, height).unwrap();
        let mut game = Game::new(size, rules);
        let mut plain = Plain { size, rules: rules.into(), history: vec![(Stones::new(), Color::Black, false)] };
        for (kind, index) in steps {
            let (stones, turn, _) = plain.history.last().unwrap().clone();
            if kind == 0 {
                if game.undo().is_some() {
                    plain.history.pop();
                }
            } else if kind == 1 {
                game.play_as(turn, Move::Pass).unwrap();
                plain.history.push((stones, !turn, true));
            } else {
                let choices: Vec<_> = size.points().filter(|at| kind == 2 || !stones.contains_key(at)).collect();
                let at = *index.get(&choices);
                let (expected, played) = (plain.after(at), game.play_as(turn, at.into()));
                prop_assert_eq!(played.err().map(|refusal| refusal.code()), expected.clone().err());
                if let Ok(stones) = expected {
                    plain.history.push((stones, !turn, false));
                    prop_assert_eq!(game.outcome() == Some(Outcome::Void), plain.is_long_cycle());
                }
            }
            assert_same(&game, &plain);
        }
    }
}

//! Random games beside a slow, plain referee that traces no rings.

use std::collections::{BTreeMap, BTreeSet};

use dvaoka_dots::{Field, Point, Size};
use dvaoka_rules::{ByColor, Color};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

type Spot = (i32, i32);
type Spots = BTreeSet<Spot>;

const OUTSIDE: Spot = (-1, -1);

struct Plain {
    width: i32,
    height: i32,
    dots: BTreeMap<Spot, Color>,
    covers: BTreeMap<Spot, Color>,
}

fn spot(at: Point) -> Spot {
    (at.column().into(), at.row().into())
}

fn straight((x, y): Spot) -> [Spot; 4] {
    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
}

impl Plain {
    fn owner(&self, at: Spot) -> Option<Color> {
        self.covers.get(&at).or(self.dots.get(&at)).copied()
    }

    fn flood(&self, start: Spot, passes: impl Fn(Spot) -> bool) -> Spots {
        self.spread(start, straight, passes)
    }

    /// Spreads over the field and one more line all round it.
    fn spread<Steps: IntoIterator<Item = Spot>>(
        &self,
        start: Spot,
        steps: impl Fn(Spot) -> Steps,
        passes: impl Fn(Spot) -> bool,
    ) -> Spots {
        let (mut reached, mut waiting) = (Spots::new(), vec![start]);
        while let Some((x, y)) = waiting.pop() {
            let is_near = (-1..=self.width).contains(&x) && (-1..=self.height).contains(&y);
            if is_near && passes((x, y)) && reached.insert((x, y)) {
                waiting.extend(steps((x, y)));
            }
        }
        reached
    }

    fn capture(&mut self, color: Color, start: Spot) -> bool {
        let region = self.flood(start, |at| self.owner(at) != Some(color));
        if region.contains(&OUTSIDE) || region.iter().all(|&at| self.owner(at).is_none()) {
            return false;
        }
        // A point is inside the smallest ring if it is in the region, on an island in it, or on a
        // spur that hangs from the rest of the wall by a single dot.
        let beyond = self.beyond(&region, None);
        let wall: Spots = region.iter().flat_map(|&at| straight(at)).collect();
        let mut inside = &self.flood(start, |_| true) - &beyond;
        for &dot in wall.intersection(&beyond) {
            inside.extend(
                beyond.difference(&self.beyond(&region, Some(dot))).filter(|&&it| it != dot),
            );
        }
        self.covers.extend(inside.into_iter().map(|at| (at, color)));
        true
    }

    /// All that straight and diagonal steps reach from outside, past the region and one more point.
    fn beyond(&self, region: &Spots, without: Option<Spot>) -> Spots {
        let around = |(x, y): Spot| (0..9).map(move |step| (x + step % 3 - 1, y + step / 3 - 1));
        self.spread(OUTSIDE, around, |at| !region.contains(&at) && without != Some(at))
    }

    fn play(&mut self, color: Color, at: Spot) {
        self.dots.insert(at, color);
        let captures = straight(at).map(|start| self.capture(color, start));
        if !captures.contains(&true) {
            self.capture(!color, at);
        }
    }

    fn score(&self, lost: impl Fn(Spot) -> Option<Color>) -> ByColor<u32> {
        ByColor::from_fn(|color| {
            let is_held = |(&at, &dot): (&Spot, &Color)| {
                dot != color && lost(at).or(self.covers.get(&at).copied()) == Some(color)
            };
            self.dots.iter().filter(|&dot| is_held(dot)).count() as u32
        })
    }

    fn after_grounding(&self, color: Color) -> ByColor<u32> {
        let is_outside = |(x, y): Spot| x < 0 || y < 0 || x == self.width || y == self.height;
        let grounded = self.flood(OUTSIDE, |at| is_outside(at) || self.owner(at) == Some(color));
        self.score(|at| {
            (self.owner(at) == Some(color) && !grounded.contains(&at)).then_some(!color)
        })
    }
}

#[test]
fn random_games_agree_with_the_plain_referee() {
    let (mut houses, mut nested, mut several) = (0, 0, 0);
    for seed in 0..300 {
        let mut rng = StdRng::seed_from_u64(seed);
        let size = Size::new(rng.random_range(3..=11), rng.random_range(3..=11)).unwrap();
        let (width, height) = (size.width().into(), size.height().into());
        let mut plain = Plain { width, height, dots: BTreeMap::new(), covers: BTreeMap::new() };
        let mut field = Field::new(size);
        let mut points: Vec<_> = size.points().collect();
        points.shuffle(&mut rng);
        // Uneven shares make the large and the nested rings that even play seldom does.
        let blue_share = rng.random_range(0.5..0.85);
        for at in points {
            assert_eq!(field.check(at).is_ok(), plain.owner(spot(at)).is_none(), "{seed} {at}");
            let color = if rng.random_bool(blue_share) { Color::Black } else { Color::White };
            let older = field.bases().len();
            let Ok(made) = field.play(color, at).map(<[_]>::to_vec) else { continue };
            plain.play(color, spot(at));
            houses += made.iter().filter(|base| base.color != color).count();
            several += usize::from(made.len() > 1);
            nested += older + made.len() - field.bases().len();

            let bases = field.bases().iter();
            let covers =
                bases.flat_map(|base| base.inside.iter().map(|&at| (spot(at), base.color)));
            assert_eq!(covers.collect::<BTreeMap<_, _>>(), plain.covers, "{seed} {at} {field:?}");
            assert_eq!(field.captured(), plain.score(|_| None), "{seed} {at}");
            assert_eq!(field.after_grounding(color), plain.after_grounding(color), "{seed} {at}");
            for base in made {
                let next = base.ring.iter().cycle().skip(1);
                for (&dot, &next) in base.ring.iter().zip(next) {
                    let ((x, y), (u, v)) = (spot(dot), spot(next));
                    assert_eq!((x - u).abs().max((y - v).abs()), 1, "{seed} {at}");
                    assert_eq!(plain.dots[&(x, y)], base.color);
                }
            }
        }
        assert!(field.is_full());
    }
    assert!(houses > 20 && nested > 0 && several > 20, "{houses} {nested} {several}");
}

//! Players and matches, shared with the `ladder` example.

use std::time::{Duration, Instant};

use dvaoka_dots::{Choice, Field, Game, Level, Point, Setup};
use dvaoka_rules::Color;
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};

#[derive(Clone, Copy, Debug)]
pub enum Player {
    Level(u8),
    /// Takes every capture and defends every one-move threat. Otherwise it plays beside a dot.
    Greedy,
}

/// How a match went for its first player.
#[derive(Debug, Default)]
pub struct Tally {
    pub wins: u64,
    pub draws: u64,
    pub slowest_move: Duration,
}

impl Player {
    fn choose(self, game: &Game, seed: u64) -> Choice {
        match self {
            Self::Level(number) => Level::new(number).unwrap().choose(game, seed),
            Self::Greedy => greedy(game, seed),
        }
    }
}

fn lead(field: &Field, color: Color) -> i64 {
    i64::from(field.captured()[color]) - i64::from(field.captured()[!color])
}

fn after(field: &Field, color: Color, at: Point) -> Field {
    let mut field = field.clone();
    field.play(color, at).unwrap();
    field
}

fn neighbours(field: &Field, at: Point) -> impl Iterator<Item = Color> {
    let near = |line: u8| line.saturating_sub(1)..=line + 1;
    let points = near(at.column()).flat_map(move |x| near(at.row()).map(move |y| Point::new(x, y)));
    points.filter_map(|at| field.dot(at?))
}

/// The most that a player can take with one move, and where.
fn best_capture(field: &Field, color: Color) -> Option<(i64, Point)> {
    let may_close = |&at: &Point| neighbours(field, at).filter(|&it| it == color).count() >= 2;
    let points = field.size().points().filter(|&at| field.check(at).is_ok()).filter(may_close);
    let gains = points.map(|at| (lead(&after(field, color, at), color) - lead(field, color), at));
    gains.filter(|&(gain, _)| gain > 0).max()
}

fn greedy(game: &Game, seed: u64) -> Choice {
    let (field, color) = (game.field(), game.turn());
    let grounded = field.after_grounding(color);
    if grounded[color] > grounded[!color] {
        return Choice::Ground;
    }
    if let Some((_, at)) = best_capture(field, color) {
        return Choice::Play(at);
    }
    let mut points: Vec<_> = field.size().points().filter(|&at| field.check(at).is_ok()).collect();
    points.shuffle(&mut StdRng::seed_from_u64(seed));
    points.sort_by_key(|&at| neighbours(field, at).next().is_none());
    let defence = best_capture(field, !color).map(|(_, at)| at);
    let is_safe = |&at: &Point| lead(&after(field, color, at), color) >= lead(field, color);
    defence.into_iter().chain(points).find(is_safe).map_or(Choice::Ground, Choice::Play)
}

/// Plays whole games with alternating colors.
pub fn play_match(players: [Player; 2], setup: Setup, games: u64) -> Tally {
    let mut tally = Tally::default();
    for number in 0..games {
        let first = Color::ALL[(number % 2) as usize];
        let mut game = Game::new(setup);
        while game.outcome().is_none() {
            let is_first = game.turn() == first;
            let start = Instant::now();
            let seed = number << 32 | game.moves().len() as u64;
            let choice = players[usize::from(!is_first)].choose(&game, seed);
            if is_first {
                tally.slowest_move = tally.slowest_move.max(start.elapsed());
            }
            match choice {
                Choice::Play(at) => game.play(at).map(drop).unwrap(),
                _ => game.ground().map(drop).unwrap(),
            }
        }
        let winner = game.outcome().unwrap().winner();
        tally.wins += u64::from(winner == Some(first));
        tally.draws += u64::from(winner.is_none());
    }
    tally
}

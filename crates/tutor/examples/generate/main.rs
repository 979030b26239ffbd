//! Makes the problems on 9×9, and prints them as JSON lines.
//!
//! ```sh
//! cargo run --release -p dvaoka-tutor --example generate > problems.jsonl
//! ```
//!
//! Theme names as arguments limit it to those themes. Each theme has a seed of its own, so its
//! problems are the same in every run.

mod cuts;
mod enclosures;
mod games;
mod life;
mod tactics;

use std::{collections::HashSet, env};

use dvaoka_rules::{Board, Color, Point};
use dvaoka_tutor::{Problem, Theme, Variant};
use rand::{RngExt, SeedableRng, rngs::StdRng};

/// The problems of one theme, as they are found.
struct Collection {
    theme: Theme,
    problems: Vec<Problem>,
    /// The shapes that were tried, whether or not they made a problem.
    shapes: HashSet<String>,
}

impl Collection {
    fn is_full(&self) -> bool {
        let wanted = match self.theme {
            Theme::Seki => 30,
            Theme::Snapback | Theme::Net | Theme::FalseEye => 50,
            Theme::Live | Theme::Kill => 110,
            _ => 70,
        };
        self.problems.len() >= wanted
    }

    /// Whether the stones around a key point differ from every earlier problem's, even moved to
    /// another place on the board.
    fn is_new(&mut self, board: &Board, turn: Color, key: Point, reach: i16) -> bool {
        let symbol = |across: i16, up: i16| {
            let column = u8::try_from(i16::from(key.column()) + across).ok();
            let row = u8::try_from(i16::from(key.row()) + up).ok();
            let at = column.zip(row).and_then(|(column, row)| Point::new(column, row));
            match at.filter(|&at| board.size().contains(at)).and_then(|at| board.stone(at)) {
                Some(color) if color == turn => 'X',
                Some(_) => 'O',
                None => '.',
            }
        };
        let window = |way: u8| {
            let offsets = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));
            (offsets.map(|(x, y)| if way & 1 == 0 { (x, y) } else { (y, x) }))
                .map(|(x, y)| {
                    (if way & 2 == 0 { x } else { -x }, if way & 4 == 0 { y } else { -y })
                })
                .map(|(x, y)| symbol(x, y))
                .collect::<String>()
        };
        (0..8).map(window).min().is_some_and(|shape| self.shapes.insert(shape))
    }

    /// Keeps a problem, with Black to play and turned at random.
    fn add(&mut self, problem: &Problem, difficulty: usize, random: &mut StdRng) {
        let swap = if problem.turn == Color::Black { 0 } else { 8 };
        let variant = Variant::from(swap + random.random_range(0..8));
        let mut problem = problem.variant(variant).expect("a proved problem is valid");
        problem.difficulty = (difficulty as u8).min(*Problem::DIFFICULTIES.end());
        if self.problems.iter().all(|other| other.id != problem.id) {
            self.problems.push(problem);
        }
    }
}

/// A copy of the board after a legal move.
fn after(board: &Board, color: Color, at: Point) -> Board {
    let mut next = board.clone();
    next.play_unchecked(color, at);
    next
}

fn main() {
    let chosen: Vec<_> = env::args().skip(1).collect();
    let mut printed = HashSet::new();
    for (seed, &theme) in (0..).zip(Theme::BUILT_IN.iter().take_while(|&&it| it != Theme::Shapes)) {
        if !chosen.is_empty() && !chosen.iter().any(|name| name == theme.name()) {
            continue;
        }
        let mut random = StdRng::seed_from_u64(seed);
        let mut collection = Collection { theme, problems: Vec::new(), shapes: HashSet::new() };
        let mut sources = 0;
        while !collection.is_full() {
            sources += 1;
            if life::THEMES.contains(&theme) {
                life::search(&mut collection, &mut random);
            } else {
                tactics::search(&mut collection, &mut random);
            }
            if sources % 2000 == 0 {
                eprintln!("{theme}: {} so far", collection.problems.len());
            }
        }
        eprintln!("{theme}: {} from {sources} games", collection.problems.len());
        collection.problems.sort_by_key(|problem| problem.difficulty);
        for problem in &collection.problems {
            // Two themes may find the same stones, perhaps with the other player to move.
            let pictures = (0..16).filter_map(|number| problem.variant(number.into()).ok());
            if printed.insert(pictures.map(|shown| shown.rows).min()) {
                println!("{}", serde_json::to_string(problem).expect("plain data"));
            }
        }
    }
}

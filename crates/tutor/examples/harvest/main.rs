//! Makes the problems on large boards from the engine's games, and measures difficulty.
//!
//! Each command prints JSON lines. Runs from different seeds can be joined. Learners' progress refers
//! to the ids, so the stock may only be added to.
//!
//! ```sh
//! harvest() { cargo run --release -p dvaoka-tutor --example harvest -- "$@"; }
//! harvest shapes > found.jsonl
//! harvest endgames 0 2500>> found.jsonl    # the first seed, and how many games
//! harvest games 0 3000 >> found.jsonl
//! harvest links 0 260 >> found.jsonl
//! harvest select < found.jsonl > games.jsonl
//! ```

mod endgames;
mod games;
mod likeness;
mod setting;
mod shapes;
mod strip;
mod variations;

use std::{env, error::Error, io};

use dvaoka_engine::{Precision, Tsumego, builtin_network};
use dvaoka_rules::{Board, Color, Point, PointSet};
use dvaoka_tutor::{Exercise, Problem};
use rand::{SeedableRng, rngs::StdRng};

use crate::{likeness::Seen, setting::Setter};

fn stones(board: &Board) -> PointSet {
    board.stones(Color::Black) | board.stones(Color::White)
}

/// The points, with those beside them and diagonal to them.
fn widened(board: &Board, points: PointSet) -> PointSet {
    points | board.border(&points) | points.iter().flat_map(|at| board.diagonals(at)).collect()
}

fn after(board: &Board, color: Color, at: Option<Point>) -> Board {
    let mut next = board.clone();
    match at {
        Some(at) => _ = next.play_unchecked(color, at),
        None => next.pass(),
    }
    next
}

/// Sets the difficulty to the weakest level that finds each of the solution's first so many moves.
fn rate(tsumego: &mut Tsumego, problem: &mut Problem, moves: usize) -> Result<(), Box<dyn Error>> {
    let exercise = Exercise::try_from(&*problem)?;
    let (mut board, turn) = (problem.board()?, problem.turn);
    let attacker = problem.target.and_then(|target| board.stone(target)).map(|owner| !owner);
    let near = match attacker {
        Some(attacker) => widened(&board, widened(&board, board.stones(!attacker))),
        None => board.size().points().collect(),
    };
    // A wall round the problem would kill the friends too.
    let attacker = attacker.filter(|_| !setting::has_friends(problem));
    problem.difficulty =
        tsumego.weakest_to_find(&board, turn, problem.answers, near, attacker).number();
    // Levels 1 and 2 hardly look at eyes, so what they find here they find by luck.
    problem.difficulty = problem.difficulty.max(3);
    let solution = if moves > 1 { exercise.solution() } else { Vec::new() };
    for made in (2..solution.len()).step_by(2).take(moves - 1) {
        board = after(
            &after(&board, turn, solution[made - 2].point()),
            !turn,
            solution[made - 1].point(),
        );
        if let Some(answers) =
            (problem.difficulty < 10).then(|| exercise.solve_after(&solution[..made])).flatten()
        {
            let level = tsumego.weakest_to_find(&board, turn, answers, near, attacker);
            problem.difficulty = problem.difficulty.max(level.number());
        }
    }
    Ok(())
}

/// A problem's line in the stock, with only the rectangle that holds its stones.
fn cropped(problem: &Problem) -> Result<String, Box<dyn Error>> {
    let (board, mut line) = (problem.board()?, serde_json::to_value(problem)?);
    if problem.fenced {
        let cells: Vec<_> = stones(&board).iter().map(|at| board.size().xy(at)).collect();
        let left = cells.iter().map(|cell| usize::from(cell.0)).min().unwrap_or(0);
        let top = cells.iter().map(|cell| usize::from(cell.1)).min().unwrap_or(0);
        let bottom = cells.iter().map(|cell| usize::from(cell.1)).max().unwrap_or(0);
        let rows = problem.rows[top..=bottom].iter().map(|row| row[left..].trim_end_matches('.'));
        line["rows"] = rows.collect();
        line["within"] = serde_json::json!([board.size().width(), left, top]);
    }
    Ok(line.to_string())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let number = |index: usize| arguments.get(index).map_or(Ok(0), |text| text.parse::<u64>());
    let seeds = number(1)?..number(1)? + number(2)?;
    let network = builtin_network().with_precision(Precision::Fast);
    let mut setter = Setter::new(&network);
    let given = || {
        io::stdin().lines().map(|line| Ok::<Problem, Box<dyn Error>>(serde_json::from_str(&line?)?))
    };
    match arguments.first().map_or("", String::as_str) {
        "shapes" => shapes::set(&mut setter)?,
        command @ ("games" | "links" | "endgames") => {
            for seed in seeds {
                setter.random = StdRng::seed_from_u64(seed);
                match command {
                    "endgames" => endgames::play(&mut setter, &network)?,
                    _ => games::play(&mut setter, &network, command == "links")?,
                }
                eprintln!("game {seed}");
            }
        }
        "select" => {
            let mut seen = Seen::default();
            for problem in given() {
                let mut problem = problem?;
                if seen.is_new(&problem)? && setting::holds(&problem) {
                    rate(&mut setter.tsumego, &mut problem, 2)?;
                    println!("{}", cropped(&problem)?);
                }
            }
        }
        _ => return Err("the commands are shapes, endgames, games, links and select".into()),
    }
    Ok(())
}

//! Times the tutor's answer to every legal first move in view in the built-in problems, and to each
//! move of their solutions. A number as the argument takes only every so many problems. With `check`
//! after it, every reply's words are also tested against the play that it shows.

use std::{env, error::Error, time::Instant};

use dvaoka_rules::{Move, Point};
use dvaoka_text::Lang;
use dvaoka_tutor::{Exercise, Problem};

fn main() -> Result<(), Box<dyn Error>> {
    let stride = env::args().nth(1).map_or(Ok(1), |text| text.parse::<usize>())?.max(1);
    let checks = env::args().nth(2).is_some_and(|word| word == "check");
    let (mut times, mut faults) = (Vec::new(), 0);
    for problem in Problem::built_in().iter().step_by(stride) {
        let exercise = Exercise::try_from(problem)?;
        if checks && let Err(fault) = exercise.check_replies(Lang::En) {
            println!("{}: {fault}", problem.id);
            faults += 1;
        }
        let (board, solution) = (&exercise.start().board, exercise.solution());
        let is_shown = |at: &Point| {
            exercise.view().is_none_or(|[first, last]| {
                (first.column()..=last.column()).contains(&at.column())
                    && (last.row()..=first.row()).contains(&at.row())
            })
        };
        let first =
            board.size().points().filter(|&at| board.is_legal(problem.turn, at)).filter(is_shown);
        let later = (2..solution.len()).step_by(2).map(|made| (made, solution[made]));
        for (made, mv) in first.map(|at| (0, Move::Play(at))).chain(later) {
            let start = Instant::now();
            exercise.answer(Lang::En, &solution[..made], mv)?;
            times.push((start.elapsed(), &problem.id, mv));
        }
    }
    times.sort();
    println!("{} answers", times.len());
    for (name, thousandths) in [("median", 500), ("99%", 990), ("slowest", 1000)] {
        let (time, id, mv) = times[(times.len() - 1) * thousandths / 1000];
        println!("{name:<8}{time:>9.1?}  {id} {mv}");
    }
    if faults == 0 { Ok(()) } else { Err(format!("{faults} problems have an untrue reply").into()) }
}

//! Problems from files: any tree is refused or plays its own solution without a panic.

#![no_main]

use dvaoka_text::Lang;
use dvaoka_tutor::BookProblem;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = format!("(;SZ[5]AB[ab]AW[bb]{})", String::from_utf8_lossy(data));
    for record in dvaoka_record::read_text(&text).unwrap_or_default() {
        let Ok(problem) = BookProblem::read(&record.tree) else { continue };
        let _ = (problem.view(), problem.prompt(Lang::En));
        let solution = problem.solution();
        for made in (0..solution.len().min(6)).step_by(2) {
            let _ = problem.hint(Lang::En, &solution[..made]);
            for at in problem.start().board.size().points().take(25) {
                let _ = problem.answer(Lang::En, &solution[..made], at.into());
            }
        }
    }
});

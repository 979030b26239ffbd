//! A try at a set's problem: the book answers where it can, and the solver where it cannot.

use std::time::Duration;

use dvaoka_engine::{Brief, Job, Network, Tsumego};
use dvaoka_rules::Move;
use dvaoka_text::Lang;
use dvaoka_tutor::{BookProblem, Reading, Setting};

use crate::{
    Error, Result,
    learning::{TutorHint, TutorReply, TutorTry},
};

/// How long the solver may think while a learner waits.
const PATIENCE: Duration = Duration::from_secs(3);

/// What a problem's file says of the task.
pub fn brief(setting: &Setting) -> Brief {
    let mut brief = Brief::default();
    (brief.target, brief.attacks) = (setting.target, setting.attacks);
    brief
}

/// The solver's view of some moves. Its proof counts only if it finds the book's own answer too:
/// otherwise it has taken the problem for another.
async fn read(
    tsumego: &mut Tsumego,
    problem: &BookProblem,
    moves: &[Move],
) -> (Option<bool>, Vec<dvaoka_rules::Point>) {
    let setting = problem.setting();
    let judged =
        tsumego.judge_in_steps(&setting.board, setting.turn, brief(setting), moves, PATIENCE).await;
    let agrees = problem.answers().is_empty()
        || judged.solution.answers.iter().any(|&at| problem.answers().contains(at));
    match judged.keeps.filter(|_| agrees) {
        Some(keeps) => (Some(keeps), judged.line),
        None => (None, judged.solution.answers),
    }
}

/// Judges a move.
pub fn answer(
    problem: BookProblem,
    tried: TutorTry,
    network: &Network,
    lang: Lang,
) -> Result<Job<Result<TutorReply>>> {
    let mv = tried.at.ok_or_else(|| Error::invalid_field("at"))?;
    if let Some(reply) = problem.answer(lang, &tried.history, mv)? {
        return Ok(Job::ready(Ok(reply.into())));
    }
    let mut tsumego = Tsumego::new(network);
    Ok(Job::new(async move {
        let reading =
            match read(&mut tsumego, &problem, &[&tried.history[..], &[mv]].concat()).await {
                (Some(true), line) => Reading::Works(line),
                (Some(false), line) => Reading::Fails(line),
                (None, guesses)
                    if tried.history.is_empty()
                        && mv.point().is_some_and(|at| guesses.contains(&at)) =>
                {
                    Reading::Likely
                }
                (None, _) => Reading::Unknown,
            };
        Ok(problem.answer_by(lang, &tried.history, mv, &reading)?.into())
    }))
}

/// Help with the next move.
pub fn hint(
    problem: BookProblem,
    tried: TutorTry,
    network: &Network,
    lang: Lang,
) -> Result<Job<Result<TutorHint>>> {
    if let Some(hint) = problem.hint(lang, &tried.history)? {
        return Ok(Job::ready(Ok(hint.into())));
    }
    let mut tsumego = Tsumego::new(network);
    Ok(Job::new(async move {
        let (keeps, moves) = read(&mut tsumego, &problem, &tried.history).await;
        let answer = moves.first().copied().filter(|_| keeps.unwrap_or(tried.history.is_empty()));
        Ok(problem.hint_by(lang, &tried.history, answer, keeps == Some(true))?.into())
    }))
}

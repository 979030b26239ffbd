//! The course and problems.

use dvaoka_app::learning::{
    CourseOutline, RunResult, RunStep, TryNote, TutorReply, Worksheet,
    lessons::{LessonView, StepId},
    problems::{self, NewProblem, ProblemResult, Showing},
};
use dvaoka_app::{
    homework::TaskCode,
    standing::{Placing, Today},
};
use dvaoka_tutor::Course;

use super::Route;
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
};

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    let (lang, course, player) = (call.lang, Course::built_in, call.player().await?);
    let (progress, seconds) =
        (call.kept.progress(&player).await?, call.now().unsigned_abs() / 1000);
    let problem = |id| problems::find(&progress.practice, id);
    let showing = || call.query::<Showing>();
    Ok(match route {
        ("GET", ["course"]) => Answer::json(&CourseOutline::new(course(), &[], &progress, lang)),
        ("GET", ["lessons", id]) => Answer::json(&LessonView::new(course(), id, &progress, lang)?),
        ("POST", ["homework"]) => {
            let games = call.kept.results(&player).await?;
            Answer::json(&call.body::<TaskCode>()?.view(course(), &progress, &games, lang)?)
        }
        ("GET", ["reference", page]) => Answer::json(&LessonView::reference(page, lang)?),
        ("POST", ["lessons", lesson, step, "answer"]) => {
            let step = StepId::new(lesson, step);
            let reply = step.answer(course(), &call.body()?, lang)?;
            if reply.is_solved() {
                call.kept.update_player(&player, |it| step.complete(course(), it, seconds)).await?;
            } else {
                note_try(call, &player, &step.item(), &reply).await?;
            }
            Answer::json(&reply)
        }
        ("POST", ["lessons", lesson, step, "hint"]) => {
            Answer::json(&StepId::new(lesson, step).hint(course(), &call.body()?, lang)?)
        }
        ("POST", ["lessons", lesson, step, "done"]) => {
            let step = StepId::new(lesson, step);
            call.kept.update_player(&player, |it| step.complete(course(), it, seconds)).await?;
            Answer::done()
        }
        ("GET", ["problems"]) => {
            Answer::json(&problems::themes(&progress.practice, &call.query()?, seconds, lang))
        }
        ("GET", ["problems", "next"]) => {
            Answer::json(&problems::next(&progress.practice, &call.query()?, seconds, lang)?)
        }
        ("GET", ["problems", "run"]) => Answer::json(&call.query::<RunStep>()?.view(lang)?),
        ("POST", ["problems", "run"]) => {
            let result: RunResult = call.body()?;
            call.kept.update_player(&player, |it| result.note(&mut it.practice)).await?;
            Answer::done()
        }
        ("GET", ["problems", id]) => Answer::json(&showing()?.view(&problem(id)?, lang)?),
        ("POST", ["problems", id, "answer"]) => {
            let reply = showing()?.answer(&problem(id)?, &call.body()?, lang)?;
            if showing()?.is_plain() {
                note_try(call, &player, id, &reply).await?;
            }
            Answer::json(&reply)
        }
        ("POST", ["problems", id, "hint"]) => {
            Answer::json(&showing()?.hint(&problem(id)?, &call.body()?, lang)?)
        }
        ("POST", ["problems", id, "result"]) => {
            let result: ProblemResult = call.body()?;
            call.kept
                .update_player(&player, |it| result.note(&mut it.practice, id, seconds))
                .await?;
            Answer::done()
        }
        ("POST", ["problems"]) => {
            let problem = call.body::<NewProblem>()?.problem()?;
            let queued = call.kept.update_player(&player, |progress| {
                progress.practice.queue(problem.clone(), seconds);
                Ok(())
            });
            queued.await?;
            Answer::created(&Showing::default().view(&problem, lang)?)
        }
        ("GET", ["rank"]) => Answer::json(&call.kept.standing(&player).await?.ladder()),
        ("GET", ["today"]) => {
            let games = call.kept.results(&player).await?;
            Answer::json(&Today::new(&progress, &games, course(), (seconds, call.query()?), lang))
        }
        ("POST", ["placement"]) => {
            let placing: Placing = call.body()?;
            if placing.rank()?.is_some() {
                call.kept.update_player(&player, |it| placing.apply(it, course(), seconds)).await?;
            }
            Answer::json(&placing.next(lang)?)
        }
        ("GET", ["worksheet"]) => Answer::json(&Worksheet::new(&call.query()?, lang)?),
        _ => return Err(Failure::NEEDS_SERVER),
    })
}

/// Keeps a wrong move for a teacher to see.
pub async fn note_try(call: &Call<'_>, player: &str, item: &str, reply: &TutorReply) -> Result<()> {
    if let Some(note) = TryNote::new(item, &call.body()?, reply) {
        call.kept.update_player(player, |progress| note.keep(progress)).await?;
    }
    Ok(())
}

//! The server's routes, as far as they need nobody else. A handler parses, calls `dvaoka_app` and
//! stores, and what it has written is committed before it is answered.

mod catalogue;
mod drafts;
mod games;
mod learning;
mod live;
mod networks;
mod players;
mod reviews;
mod sets;
mod study;

use std::{borrow::Cow, str::FromStr};

use dvaoka_app::QrCode;
use futures_util::FutureExt;
use percent_encoding::percent_decode_str;

use crate::{
    Answer, Device, Request,
    call::Call,
    failure::{Failure, Result},
    sync,
};

/// A method, and the rest of a path.
type Route<'a> = (&'a str, &'a [&'a str]);

impl Device {
    /// Carries a request out. `line` is given any lines of JSON that come before the answer, and
    /// dropping the future stops the work.
    pub async fn answer(&self, request: &Request, line: &dyn Fn(&str)) -> Answer {
        let path = request.path.split('?').next().unwrap_or_default();
        let parts: Vec<_> =
            path.split('/').map(|it| percent_decode_str(it).decode_utf8_lossy()).collect();
        let parts: Vec<_> = parts.iter().map(Cow::as_ref).collect();
        let parts = parts.strip_prefix(&["", "api"]).unwrap_or_default();
        let call = Call::new(self, request, line);
        let answer = loop {
            call.kept.restart();
            let answer = match route(&call, (&request.method, parts)).await {
                Ok(answer) => call.commit().await.map(|()| answer),
                failed => failed,
            };
            match answer {
                Err(Failure::Overtaken) => {}
                answer => break answer.unwrap_or_else(|failure| failure.answer(call.lang)),
            }
        };
        Answer { wrote: call.wrote.get(), ..answer }
    }
}

async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    let answer = match route {
        ("GET", ["games", id, "live"]) => live::watch(call, id).boxed_local(),
        ("POST", ["games", id, "review"]) => reviews::of_game(call, id).boxed_local(),
        (_, ["games" | "messages" | "suggestion", ..]) => games::route(call, route).boxed_local(),
        (
            _,
            ["course" | "lessons" | "reference" | "problems" | "worksheet", ..]
            | ["rank" | "today" | "placement" | "homework"],
        ) => learning::route(call, route).boxed_local(),
        (_, ["me" | "learners", ..]) => players::route(call, route).boxed_local(),
        (_, ["reviews" | "habits" | "analysis", ..]) => reviews::route(call, route).boxed_local(),
        (_, ["study" | "records", ..]) => study::route(call, route).boxed_local(),
        (method, ["library", rest @ ..]) => catalogue::route(call, (method, rest)).boxed_local(),
        (method, ["sets", rest @ ..]) => sets::route(call, (method, rest)).boxed_local(),
        (method, ["drafts", rest @ ..]) => drafts::route(call, (method, rest)).boxed_local(),
        (_, ["networks" | "network-choice", ..]) => networks::route(call, route).boxed_local(),
        ("POST", ["device", "sync"]) => sync::run(call).boxed_local(),
        ("POST", ["qr"]) => return Ok(Answer::json(&QrCode::new(&call.body()?)?)),
        _ => return Err(Failure::NEEDS_SERVER),
    };
    answer.await
}

/// A number in a path. One that does not parse names nothing.
fn number<T: FromStr>(part: &str) -> Result<T> {
    part.parse().map_err(|_| Failure::NOT_FOUND)
}

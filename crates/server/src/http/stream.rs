//! An answer that comes as lines of JSON while the engine works. Hanging up cancels the work.

use std::{convert::Infallible, future::ready, time::Duration};

use axum::{
    body::Body,
    response::{IntoResponse, Response},
};
use futures_util::{FutureExt, StreamExt, stream};
use serde::Serialize;
use tokio::{sync::watch, time::timeout};

use crate::{error::ApiError, language};

/// The latest line is repeated this often, so that a reader can tell slow work from a dead link.
const HEARTBEAT: Duration = Duration::from_secs(3);

/// Sends news of the work. Each line replaces the one before, so a slow reader just misses some.
#[derive(Clone)]
pub struct News(watch::Sender<String>);

impl News {
    pub fn send(&self, news: &impl Serialize) {
        self.0.send_replace(line(news));
    }
}

/// The last line is the result, or an error of the usual form.
pub fn lines<T, F>(work: impl FnOnce(News) -> F) -> Response
where
    T: Serialize,
    F: Future<Output = Result<T, ApiError>> + Send + 'static,
{
    let (sender, latest) = watch::channel(String::new());
    let work = work(News(sender.clone())).map(move |result| {
        sender
            .send_replace(result.map_or_else(|error| line(&error.into_body()), |done| line(&done)));
    });
    let work = language::scope(language::current(), work);
    let news = stream::unfold(latest, async |mut latest| {
        if let Ok(Err(_ended)) = timeout(HEARTBEAT, latest.changed()).await {
            return None;
        }
        let line = latest.borrow_and_update().clone();
        Some((Ok::<_, Infallible>(line), latest))
    });
    let lines = stream::select(news, work.into_stream().filter_map(|()| ready(None)));
    let headers = [("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(lines)).into_response()
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

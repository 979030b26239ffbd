//! An answer that comes as lines of JSON while the engine works. Hanging up cancels the work.

use std::convert::Infallible;

use axum::{
    body::Body,
    response::{IntoResponse, Response},
};
use futures_util::{FutureExt, StreamExt, stream};
use serde::Serialize;
use tokio::sync::mpsc;

use crate::{error::ApiError, language};

/// Sends news of the work. Each line replaces the one before, so a slow reader just misses some.
pub struct News(mpsc::Sender<String>);

impl News {
    pub fn send(&self, news: &impl Serialize) {
        let _ = self.0.try_send(line(news));
    }
}

/// The last line is the result, or an error of the usual form.
pub fn lines<T, F>(work: impl FnOnce(News) -> F) -> Response
where
    T: Serialize,
    F: Future<Output = Result<T, ApiError>> + Send + 'static,
{
    let (sender, mut receiver) = mpsc::channel(1);
    let last = sender.clone();
    let work = work(News(sender))
        .map(|result| result.map_or_else(|error| line(&error.into_body()), |done| line(&done)));
    let work = language::scope(language::current(), work).then(async move |line| {
        let _ = last.send(line).await;
        None
    });
    let news = stream::poll_fn(move |context| receiver.poll_recv(context)).map(Some);
    let lines = stream::select(news, work.into_stream())
        .filter_map(async |line| line.map(Ok::<_, Infallible>));
    let headers = [("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")];
    (headers, Body::from_stream(lines)).into_response()
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default() + "\n"
}

//! One request while it is being answered.

use std::{
    cell::Cell,
    sync::{Arc, Mutex, PoisonError},
};

use dvaoka_app::{Error, study::MAX_FILE};
use dvaoka_engine::Job;
use dvaoka_text::Lang;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Answer, Device, Request,
    failure::{Failure, Result},
    kept::Kept,
    message::json,
    transaction::Transaction,
};

pub struct Call<'a> {
    pub device: &'a Device,
    pub kept: Kept<'a>,
    pub lang: Lang,
    /// Whether anything has been committed.
    pub wrote: Cell<bool>,
    request: &'a Request,
    line: &'a dyn Fn(&str),
}

/// Holds the latest news of a job until its slice is over.
#[derive(Clone, Default)]
pub struct News(Arc<Mutex<Option<String>>>);

impl News {
    pub fn send(&self, news: &impl Serialize) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(json(news));
    }
}

impl<'a> Call<'a> {
    pub fn new(device: &'a Device, request: &'a Request, line: &'a dyn Fn(&str)) -> Self {
        let lang = Lang::from_tag(&request.language).unwrap_or(Lang::En);
        let kept = Kept(Transaction::new(&*device.platform), &device.catalogue);
        Self { device, kept, lang, wrote: Cell::new(false), request, line }
    }

    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        self.device.platform.now()
    }

    pub fn query<T: DeserializeOwned>(&self) -> Result<T> {
        let (_, query) = self.request.path.split_once('?').unwrap_or_default();
        serde_urlencoded::from_str(query).map_err(|_| Failure::MALFORMED)
    }

    /// An empty body counts as `{}`.
    pub fn body<T: DeserializeOwned>(&self) -> Result<T> {
        let body = if self.request.body.is_empty() { b"{}" } else { &self.request.body[..] };
        serde_json::from_slice(body).map_err(|_| Failure::MALFORMED)
    }

    pub fn upload(&self, limit: usize) -> Result<&'a [u8]> {
        let body = &self.request.body;
        if body.len() > limit { Err(Error::over_limit(limit).into()) } else { Ok(body) }
    }

    /// The file of a record.
    pub fn file(&self) -> Result<&'a [u8]> {
        self.upload(MAX_FILE)
    }

    /// The id of the player that the request names, or else of the device's current one.
    pub async fn player(&self) -> Result<String> {
        let found = self.kept.roster().await?.find(self.request.player.as_deref());
        found.ok_or(Failure::Plain(404, "no_player", "player-gone"))
    }

    /// Like [`player`](Self::player), for something that is about to be stored as theirs.
    pub async fn owner(&self) -> Result<String> {
        let player = self.player().await?;
        self.kept.update_player(&player, |_| Ok(())).await.map(|()| player)
    }

    pub async fn commit(&self) -> Result<()> {
        let wrote = self.kept.commit().await?;
        self.wrote.set(self.wrote.get() || wrote);
        Ok(())
    }

    /// Sends a line of JSON ahead of the answer.
    pub fn tell(&self, news: &impl Serialize) {
        (self.line)(&json(news));
    }

    /// The result of a job, as the answer.
    pub async fn think(&self, job: dvaoka_app::Result<Job<impl Serialize>>) -> Result<Answer> {
        Ok(Answer::json(&self.device.run(job?).await?))
    }

    /// The same for a job that may end in a refusal.
    pub async fn try_thinking(
        &self,
        job: dvaoka_app::Result<Job<dvaoka_app::Result<impl Serialize>>>,
    ) -> Result<Answer> {
        Ok(Answer::json(&self.device.run(job?).await??))
    }

    /// Runs a long job, and passes its news on.
    pub async fn follow<T>(&self, job: Job<T>, news: &News) -> Result<T> {
        let pass_on = || {
            let latest = news.0.lock().unwrap_or_else(PoisonError::into_inner).take();
            latest.inspect(|line| (self.line)(line));
        };
        self.device.run_behind(job, pass_on).await
    }
}

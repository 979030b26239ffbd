//! Reading and writing the store as if no other tab did.
//!
//! Writes wait in memory, and are committed together if nothing that was read has changed. So there
//! is no lock for a frozen tab to hold, and a worker that is killed leaves nothing half done.

use std::{cell::RefCell, collections::BTreeMap};

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Platform,
    failure::{Failure, Result},
    message::json,
};

type Entries = RefCell<BTreeMap<String, Option<String>>>;

pub struct Transaction<'a> {
    pub platform: &'a dyn Platform,
    read: Entries,
    writes: Entries,
}

fn parse<T: DeserializeOwned>(text: Option<&str>) -> Result<Option<T>> {
    text.map(serde_json::from_str).transpose().map_err(|_| Failure::DAMAGED)
}

impl<'a> Transaction<'a> {
    pub fn new(platform: &'a dyn Platform) -> Self {
        Self { platform, read: Entries::default(), writes: Entries::default() }
    }

    pub async fn text(&self, key: &str) -> Result<Option<String>> {
        let known = self.writes.borrow().get(key).or(self.read.borrow().get(key)).cloned();
        if let Some(known) = known {
            return Ok(known);
        }
        let text = self.platform.get(key).await?;
        self.read.borrow_mut().insert(key.to_owned(), text.clone());
        Ok(text)
    }

    pub async fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        parse(self.text(key).await?.as_deref())
    }

    /// Reads what is stored, and does not mind if that changes before the commit.
    pub async fn peek<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        parse(self.platform.get(key).await?.as_deref())
    }

    /// What follows the prefix in each key that has it, with the value. Like [`peek`](Self::peek),
    /// it does not mind a change.
    pub async fn texts(&self, prefix: &str) -> Result<Vec<(String, String)>> {
        let stored = self.platform.scan(prefix).await?.into_iter();
        let mut found: BTreeMap<_, _> = stored.map(|(key, text)| (key, Some(text))).collect();
        let writes = self.writes.borrow();
        let written = writes.iter().filter(|(key, _)| key.starts_with(prefix));
        found.extend(written.map(|(key, text)| (key.clone(), text.clone())));
        let entry = |(key, text): (String, _)| Some((key[prefix.len()..].to_owned(), text?));
        Ok(found.into_iter().filter_map(entry).collect())
    }

    /// Like [`texts`](Self::texts). One damaged value must not hide the others, so it is left out.
    pub async fn list<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<(String, T)>> {
        let entry = |(id, text): (String, String)| Some((id, serde_json::from_str(&text).ok()?));
        Ok(self.texts(prefix).await?.into_iter().filter_map(entry).collect())
    }

    pub fn put_text(&self, key: String, text: String) {
        self.writes.borrow_mut().insert(key, Some(text));
    }

    pub fn put(&self, key: String, value: &impl Serialize) {
        self.put_text(key, json(value));
    }

    pub fn delete(&self, key: String) {
        self.writes.borrow_mut().insert(key, None);
    }

    pub async fn delete_all(&self, prefix: &str) -> Result<()> {
        for (rest, _) in self.texts(prefix).await? {
            self.delete(format!("{prefix}{rest}"));
        }
        Ok(())
    }

    /// Forgets what has been read and written, before work that takes long.
    pub fn restart(&self) {
        self.read.take();
        self.writes.take();
    }

    /// Stores the writes and starts afresh. It says whether there were any.
    pub async fn commit(&self) -> Result<bool> {
        let (read, writes) = (self.read.take(), self.writes.take());
        if writes.is_empty() {
            return Ok(false);
        }
        let commit = self.platform.commit(read.into_iter().collect(), writes.into_iter().collect());
        commit.await?.then_some(true).ok_or(Failure::Overtaken)
    }
}

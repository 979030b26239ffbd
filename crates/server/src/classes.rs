//! The one way that a class changes, and the way to those who are watching it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::{Duration, Instant},
};

use dvaoka_app::class::{Class, Seated};
use tokio::sync::watch;

use crate::{
    error::ApiError,
    store::{Notice, Store},
    tasks::Tasks,
};

/// How often a connected phone is pinged, and then counts as seen.
pub const ROLL_CALL: Duration = Duration::from_secs(8);

pub struct Classes {
    store: Store,
    rooms: Mutex<HashMap<String, Weak<Room>>>,
    /// When each pupil's phone last answered, on any node.
    seen: Mutex<HashMap<String, Instant>>,
}

/// A class that is in use on this node.
pub struct Room {
    id: String,
    /// The latest version that this node knows of.
    pub latest: watch::Sender<(i64, Option<Arc<Class>>)>,
    /// Thirty answers at once take turns here, and not by failing in the database.
    writing: tokio::sync::Mutex<()>,
}

impl Classes {
    pub fn start(store: Store, tasks: &Tasks) -> Arc<Self> {
        let classes = Arc::new(Self { store, rooms: Mutex::default(), seen: Mutex::default() });
        tasks.spawn(classes.clone().reread());
        let (node, spawner) = (classes.clone(), tasks.clone());
        tasks.spawn(async move {
            node.store.bus.listen(|id, notice| node.hear(id, &notice, &spawner)).await;
        });
        classes
    }

    /// The class as the database has it now.
    pub async fn get(&self, id: &str) -> Result<Class, ApiError> {
        Ok(self.store.class(id, 0).await?.ok_or_else(no_class)?.0)
    }

    pub fn room(&self, id: &str) -> Arc<Room> {
        let mut rooms = self.rooms.lock().unwrap();
        rooms.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (latest, writing) = (watch::Sender::new((0, None)), tokio::sync::Mutex::default());
            let room = Arc::new(Room { id: id.to_owned(), latest, writing });
            rooms.insert(id.to_owned(), Arc::downgrade(&room));
            room
        })
    }

    /// Changes a class durably, and then tells of it. If another node changes it first, `change` is
    /// applied again to what that one left.
    pub async fn change<T>(
        &self,
        id: &str,
        change: impl Fn(&mut Class) -> dvaoka_app::Result<T>,
    ) -> Result<(Class, T), ApiError> {
        let (class, (_, answer)) = self.seat(id, |class| Ok((Vec::new(), change(class)?))).await?;
        Ok((class, answer))
    }

    /// The same for a change that starts games, which are stored together with it.
    pub async fn seat<T>(
        &self,
        id: &str,
        change: impl Fn(&mut Class) -> dvaoka_app::Result<(Vec<Seated>, T)>,
    ) -> Result<(Class, (Vec<Seated>, T)), ApiError> {
        let room = self.room(id);
        let _turn = room.writing.lock().await;
        loop {
            let stored = self.store.class(id, 0).await?.ok_or_else(no_class)?;
            let mut class = stored.0.clone();
            let answer = change(&mut class)?;
            if class.to_json() == stored.0.to_json() {
                return Ok((class, answer));
            }
            if self.store.put_class(&class, Some(&stored), &answer.0).await? {
                room.reach(class.clone(), stored.1 + 1);
                self.store.bus.send(id, Notice::Class);
                return Ok((class, answer));
            }
        }
    }

    pub async fn refresh(&self, room: &Room) -> sqlx::Result<()> {
        let known = room.latest.borrow().0;
        if let Some((class, version)) = self.store.class(&room.id, known).await? {
            room.reach(class, version);
        }
        Ok(())
    }

    pub fn see(&self, pupil: &str) {
        self.seen.lock().unwrap().insert(pupil.to_owned(), Instant::now());
        self.store.bus.send(pupil, Notice::Seen);
    }

    pub fn is_online(&self, pupil: &str) -> bool {
        self.seen.lock().unwrap().contains_key(pupil)
    }

    fn hear(self: &Arc<Self>, id: &str, notice: &Notice, tasks: &Tasks) {
        let room = self.rooms.lock().unwrap().get(id).and_then(Weak::upgrade);
        match (notice, room) {
            (Notice::Seen, _) => {
                self.seen.lock().unwrap().insert(id.to_owned(), Instant::now());
            }
            (Notice::Class, Some(room)) => {
                let node = self.clone();
                tasks.spawn(async move { drop(node.refresh(&room).await) });
            }
            _ => {}
        }
    }

    /// Finds the changes that no notice told of, and forgets the phones that have fallen silent.
    async fn reread(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(1)).await;
            self.seen.lock().unwrap().retain(|_, at| at.elapsed() < ROLL_CALL * 2);
            self.rooms.lock().unwrap().retain(|_, room| room.strong_count() > 0);
            let rooms: Vec<_> =
                self.rooms.lock().unwrap().values().filter_map(Weak::upgrade).collect();
            for room in rooms {
                // The next second tries again.
                let _ = self.refresh(&room).await;
            }
        }
    }
}

impl Room {
    fn reach(&self, class: Class, version: i64) {
        self.latest.send_if_modified(|latest| {
            let is_later = version > latest.0;
            if is_later {
                *latest = (version, Some(Arc::new(class)));
            }
            is_later
        });
    }
}

fn no_class() -> ApiError {
    ApiError::new(axum::http::StatusCode::NOT_FOUND, "not_found", say!("class-missing"))
}

//! The one way that a game changes: check an action, store it, and only then tell anyone.

use std::sync::Arc;

use dvaoka_app::game::{Entry, LiveGame, Role, Submission, computer};
use dvaoka_engine::Job;
use dvaoka_rules::Color;

use super::cache::{Cache, CachedGame, ComputerTurn};
use crate::{
    error::ApiError,
    language,
    metrics::Metrics,
    networks::Networks,
    queue::{Priority, Queue},
    store::{self, Append, Grant, Notice, Store},
    tasks::Tasks,
};

/// How often an action is tried against a game that other nodes keep changing.
const ATTEMPTS: usize = 8;

pub struct Games {
    pub cache: Cache,
    pub store: Store,
    pub queue: Arc<Queue>,
    pub networks: Arc<Networks>,
    pub metrics: Arc<Metrics>,
    pub tasks: Tasks,
}

impl Games {
    pub async fn open(&self, id: &str) -> sqlx::Result<Option<Arc<CachedGame>>> {
        self.cache.open(&self.store, id).await
    }

    /// Stores a new game with its seats, and lets the computer begin if it moves first. Gives
    /// `false`, and changes nothing, if the game is there already.
    pub async fn create(self: &Arc<Self>, game: &LiveGame, grants: &[Grant]) -> sqlx::Result<bool> {
        if !self.store.create_game(game, grants).await? {
            return Ok(false);
        }
        if game.is_computer_to_move()
            && let Some(cached) = self.open(game.id()).await?
        {
            self.prompt_computer(&cached, game);
        }
        Ok(true)
    }

    /// Goes on with a game whose latest entries have just been stored from elsewhere.
    pub async fn take_over(self: &Arc<Self>, game: &LiveGame) -> Result<(), ApiError> {
        let is_running = game.deadline().is_some();
        if !is_running && !game.is_computer_to_move() && self.cache.held(game.id()).is_none() {
            return Ok(());
        }
        let Some(cached) = self.open(game.id()).await? else { return Ok(()) };
        self.prompt_computer(&cached, &cached.current(&self.store).await?);
        if is_running {
            self.submit(&cached, Submission::ARRIVE, None).await?;
        }
        Ok(())
    }

    /// Takes a game off a player's list on a device, and says whether it was there. A friend who
    /// keeps the game is told.
    pub async fn forget(
        self: &Arc<Self>,
        id: &str,
        device: &str,
        player: &str,
    ) -> sqlx::Result<bool> {
        let was_listed = self.store.forget_game(id, device, player).await?;
        let kept = self.store.kept_seats(id).await?;
        if kept.is_empty() {
            self.cache.close(id);
        } else if let Ok(Some(cached)) = self.open(id).await
            && cached.between_friends
        {
            for color in Color::ALL.into_iter().filter(|&it| !kept.contains(&Role::Player(it))) {
                // It is refused if they had left already, or never came.
                let _ = self.submit(&cached, Submission::leave(color), None).await;
            }
        }
        Ok(was_listed)
    }

    /// Deletes a game for everybody.
    pub async fn delete(&self, id: &str) -> sqlx::Result<()> {
        self.store.delete_game(id).await.inspect(|()| self.cache.close(id))
    }

    /// Makes an action part of the game, durably, and gives the game after it. `grant` is a seat
    /// that the action takes.
    pub async fn submit(
        self: &Arc<Self>,
        cached: &Arc<CachedGame>,
        submission: Submission,
        grant: Option<Grant>,
    ) -> Result<LiveGame, ApiError> {
        let (games, cached) = (self.clone(), cached.clone());
        // In a task of its own, so that a caller who hangs up cannot stop it between storing and telling.
        let task = self.tasks.tracker.spawn(language::scope(language::current(), async move {
            let mut game = cached.game.lock().await;
            for attempt in 0..ATTEMPTS {
                let clock = &games.store.clock;
                let time = if game.is_timed() { Some(clock.now().await?) } else { None };
                match games.try_on(&game, &submission, time).await {
                    Ok((entry, next, asked_for)) => {
                        let grant = grant.clone().filter(|_| asked_for);
                        if games.record(&cached, &entry, &next, grant).await? {
                            *game = next;
                            if asked_for {
                                return Ok(game.clone());
                            }
                        }
                    }
                    // The first refusal may rest on a cached game that another node has moved on from.
                    Err(_) if attempt == 0 => {}
                    Err(refusal) => return Err(refusal.into()),
                }
                if !cached.catch_up(&games.store, &mut game).await? {
                    return Err(ApiError::not_found());
                }
            }
            Err(Submission::stale().into())
        }));
        task.await.map_err(ApiError::internal)?
    }

    /// The entry that a submission comes to, the game after it, and whether it is what was asked for.
    async fn try_on(
        &self,
        game: &LiveGame,
        submission: &Submission,
        time: Option<i64>,
    ) -> dvaoka_app::Result<(Entry, LiveGame, bool)> {
        let (mut entry, asked_for) = submission.entry(game, time)?;
        let mut next = game.with(&mut entry, store::now())?;
        if computer::awaits_judge(&entry, &next) {
            let (networks, plain) = (self.networks.clone(), entry.clone());
            let judge = move || Ok(computer::judge(plain, &next, &networks.chosen()));
            entry = self.think(game.id(), Box::new(judge)).await.unwrap_or(entry);
            next = game.with(&mut entry, store::now())?;
        }
        Ok((entry, next, asked_for))
    }

    /// Stores an entry and tells of it, or gives `false` if another node stored this version first.
    async fn record(
        self: &Arc<Self>,
        cached: &Arc<CachedGame>,
        entry: &Entry,
        next: &LiveGame,
        grant: Option<Grant>,
    ) -> sqlx::Result<bool> {
        if let Some(rematch) = next.rematch(entry) {
            self.store.create_rematch(&rematch, next).await?;
        }
        let entry = entry.to_json();
        if !self.store.append(Append::new(next, entry.clone(), grant)).await? {
            return Ok(false);
        }
        self.metrics.actions.inc();
        self.store.bus.send(&cached.id, Notice::changed(next.version(), entry));
        cached.announce(&self.store, next).await;
        self.prompt_computer(cached, next);
        Ok(true)
    }

    /// Stops thinking about an older version, and starts on this one if it is the computer's turn.
    pub(super) fn prompt_computer(self: &Arc<Self>, cached: &Arc<CachedGame>, game: &LiveGame) {
        let (mut turn, version) = (cached.computer.lock().unwrap(), game.version());
        if turn.as_ref().is_some_and(|turn| turn.version == version && !turn.task.is_finished()) {
            return;
        }
        *turn = game.is_computer_to_move().then(|| ComputerTurn {
            version,
            task: self.tasks.spawn(self.clone().move_for_computer(cached.clone(), game.clone())),
        });
    }

    /// If this fails, the game stays marked as the computer's turn, and upkeep comes back to it.
    async fn move_for_computer(self: Arc<Self>, cached: Arc<CachedGame>, game: LiveGame) {
        let seed = computer::seed(&game);
        // The levels are measured with the built-in network, whichever is chosen.
        let choose = move || Ok(computer::choose(game, &dvaoka_engine::builtin_network(), seed));
        if let Ok(Some(submission)) = self.think(&cached.id, Box::new(choose)).await {
            let _ = self.submit(&cached, submission, None).await;
        }
    }

    /// Runs a game's job in the turns of a device that sits at it.
    async fn think<T: Send + 'static>(
        &self,
        game: &str,
        start: Box<dyn FnOnce() -> dvaoka_app::Result<Job<T>> + Send>,
    ) -> Result<T, ApiError> {
        let device = self.store.device_at(game).await?;
        self.queue.run(device.as_deref().unwrap_or(game), Priority::Live, start).await
    }
}

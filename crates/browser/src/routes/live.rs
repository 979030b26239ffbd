//! A game that is open on the screen. It stands in for the server's WebSocket, and for its upkeep:
//! the computer moves, and a flag falls, while somebody is looking.

use dvaoka_app::game::{LiveGame, Submission, computer};
use dvaoka_engine::builtin_network;
use futures_util::{
    FutureExt,
    future::{Either, LocalBoxFuture, select},
};

use super::games::{submit, view};
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
    kept::BEAT,
};

#[derive(Default)]
struct Watching<'a> {
    /// The version that the page has.
    shown: Option<u32>,
    /// The computer's thinking about that version.
    thinking: Option<LocalBoxFuture<'a, Result<Option<Submission>>>>,
}

/// Tells the game, now and after each change, until the page leaves or something fails.
pub async fn watch(call: &Call<'_>, id: &str) -> Result<Answer> {
    let mut watching = Watching::default();
    loop {
        call.kept.restart();
        match watching.turn(call, id).await {
            // The computer's move may be among what was not stored, so it thinks again.
            Err(Failure::Overtaken) => watching.shown = None,
            turn => turn?,
        }
    }
}

impl<'a> Watching<'a> {
    /// Tells the game unless the page has this version, and starts the computer's thinking about it.
    async fn show(&mut self, call: &'a Call<'_>, game: &LiveGame) -> Result<()> {
        if self.shown.replace(game.version()) != Some(game.version()) {
            call.tell(&view(call, game).await?);
            self.thinking = game.is_computer_to_move().then(|| {
                let job = computer::choose(game.clone(), &builtin_network(), computer::seed(game));
                call.device.run(job).boxed_local()
            });
        }
        Ok(())
    }

    /// Looks at the game, and waits for the next thing to happen.
    async fn turn(&mut self, call: &'a Call<'_>, id: &str) -> Result<()> {
        let platform = &call.device.platform;
        let changed = platform.changed();
        let mut own = call.kept.game(id).await?;
        let game = &own.game;
        let is_first = self.shown.is_none();
        self.show(call, game).await?;
        if is_first && let Some(job) = computer::rehearse(game, builtin_network) {
            call.device.run(job).await?;
        }

        if let Some(thinking) = &mut self.thinking {
            let Either::Left((choice, _)) = select(thinking, changed).await else { return Ok(()) };
            self.thinking = None;
            submit(call, &mut own, &choice?.ok_or(Failure::DAMAGED)?).await?;
            call.commit().await?;
            // The player is waiting, and reading the game back takes a slow phone a while.
            return self.show(call, &own.game).await;
        }
        let Some(deadline) = game.deadline() else { return Ok(changed.await?) };
        let left = deadline - call.kept.time_in(game).await?;
        if left <= 0 {
            submit(call, &mut own, &Submission::FLAG).await?;
            return call.commit().await;
        }
        call.kept.beat(game).await?;
        call.commit().await?;
        Ok(select(changed, platform.sleep(left.min(BEAT) as u32)).await.factor_first().0?)
    }
}

//! The computer as an opponent, and as the first judge of dead stones.

use dvaoka_engine::{Job, Judge, Network};
use dvaoka_rules::Phase;

use super::{
    log::{Action, Entry, Marks},
    request::Submission,
    state::LiveGame,
};
use crate::id;

/// The computer's move, which counts only for this version of the game. `None` if it has no level.
pub fn choose(live: LiveGame, network: &Network, seed: u64) -> Job<Option<Submission>> {
    let (live, network) = (Box::new(live), network.clone());
    Job::new(async move {
        let action = live.game.choose(&live.settings, &network, seed).await?;
        Some(Submission { by: Some(live.game.turn()), action, version: Some(live.version) })
    })
}

/// A seed for [`choose`] that follows from the game. A server and a phone that has just lost its
/// signal then give the same reply, and their copies stay one game.
pub fn seed(live: &LiveGame) -> u64 {
    id::number(&format!("{} {}", live.id, live.version))
}

/// Whether an entry, which has led to the game `after`, should go through [`judge`] before it is
/// stored. A host that is too busy may skip that, and the players then mark the stones themselves.
pub fn awaits_judge(entry: &Entry, after: &LiveGame) -> bool {
    let counts_dead =
        |game: &dvaoka_rules::Game| game.phase() == Phase::Counting && game.rules().dead_stones;
    matches!(entry.action, Action::Pass { .. }) && after.game.go().is_some_and(counts_dead)
}

/// The pass that ends play, with the dead stones marked.
pub fn judge(mut entry: Entry, after: &LiveGame, network: &Network) -> Job<Entry> {
    let (game, mut judge) = (after.game.go().cloned(), Judge::new(network));
    Job::new(async move {
        if let (Action::Pass { marks }, Some(game)) = (&mut entry.action, game) {
            let verdict = judge.verdict_in_steps(&game).await;
            *marks = Some(Box::new(Marks { dead: verdict.dead, unsure: verdict.unsure }));
        }
        entry
    })
}

//! The computer as an opponent, and as the first judge of dead stones.

use dvaoka_engine::{Job, Judge, Manners, Network, Opponent, Options, Strength};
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

/// Thinks briefly about the player's own move, and forgets it. That unpacks the network, and has a
/// browser compile the code, which would hold up the first reply. `None` if no reply is to come.
pub fn rehearse(live: &LiveGame, network: fn() -> Network) -> Option<Job<()>> {
    /// The lowest level that searches.
    const BRIEF: f32 = 7.0;
    let strength = Strength::new(live.settings.strength()?.place().min(BRIEF));
    let game = live.game.go().filter(|game| game.phase() == Phase::Playing)?;
    let game = (!live.is_computer_to_move()).then(|| Box::new(game.clone()))?;
    Some(Job::new(async move {
        let mut opponent = Opponent::at(&network(), strength, Options::default());
        opponent.choose_in_steps(&game, Manners::default()).await;
    }))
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

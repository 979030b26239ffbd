//! The computer as an opponent, and as the first judge of dead stones.

use dvaoka_dots as dots;
use dvaoka_engine::{Choice, Job, Judge, Level, Manners, Network, Opponent, Options, pause};
use dvaoka_rules::{Move, Phase};

use super::{
    any_game::AnyGame,
    log::{Action, Entry, Marks},
    request::Submission,
    state::LiveGame,
};

/// The computer's move, which counts only for this version of the game. `None` if it has no level.
pub fn choose(live: LiveGame, network: &Network, seed: u64) -> Job<Option<Submission>> {
    let (live, network) = (Box::new(live), network.clone());
    Job::new(async move { think(&live, &network, seed).await })
}

async fn think(live: &LiveGame, network: &Network, seed: u64) -> Option<Submission> {
    let level = live.settings.level?;
    let action = match &live.game {
        AnyGame::Go(game) => {
            let mut options = Options::default();
            options.seed = seed;
            let mut opponent = Opponent::new(network, Level::new(level).ok()?, options);
            let mut manners = Manners::default();
            manners.resign = true;
            // A player who resumes after the count disputes it, so dead stones must really be taken.
            manners.clean_up = live.disputed;
            match opponent.choose_in_steps(game, manners).await {
                Choice::Move(Move::Play(at)) => Action::Move { at },
                Choice::Move(Move::Pass) => Action::Pass { marks: None },
                _ => Action::Resign,
            }
        }
        AnyGame::Dots(game) => {
            match dots::Level::new(level)?.choose_in_steps(game, seed, pause).await {
                dots::Choice::Play(at) => Action::Dot { at },
                _ => Action::Ground,
            }
        }
    };
    Some(Submission { by: Some(live.game.turn()), action, version: Some(live.version) })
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

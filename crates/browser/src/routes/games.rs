//! Starting games, acting in them, and listing them.

use std::cmp::Reverse;

use dvaoka_app::{
    game::{
        GameList, GameView, LiveGame, NewGame, Request, Role, Seat, StoredGame, Submission,
        Suggestion, advice, computer, message::Message,
    },
    player,
    review::Warning,
    sync::Key,
};
use dvaoka_rules::ByColor;
use serde::Deserialize;

use super::{Route, number};
use crate::{
    Answer,
    call::Call,
    failure::{Failure, Result},
    kept::{OwnGame, PlayerGames},
};

/// A seat here needs no proof. A server that is shown this asks the page to claim the seat anew.
const TOKEN: &str = "device";

#[derive(Deserialize)]
struct Page {
    #[serde(default)]
    offset: u32,
    player: Option<String>,
}

pub async fn route(call: &Call<'_>, route: Route<'_>) -> Result<Answer> {
    match route {
        ("POST", ["games"]) => create(call).await,
        ("GET", ["games"]) => list(call).await,
        ("POST", ["games", "preview"]) => {
            let game = call.body::<NewGame>()?.start(String::new(), "", call.now())?;
            Ok(Answer::json(&view(call, &game).await?))
        }
        ("POST", ["messages"]) => {
            let (message, player) = (call.body::<Message>()?, call.owner().await?);
            Ok(Answer::json(&message.receive(&PlayerGames(&call.kept, &player), call.now()).await?))
        }
        ("GET", ["suggestion"]) => suggestion(call).await,
        ("DELETE", ["games", id]) => {
            let (player, _) =
                call.kept.players_of(id).await?.into_iter().next().ok_or(Failure::NOT_FOUND)?;
            call.kept.remove(&Key::Game(player, (*id).into())).await.map(|()| Answer::done())
        }
        (_, ["games", _, "join"]) => Err(Failure::NEEDS_SERVER),
        (method, ["games", id, rest @ ..]) => {
            in_game(call, call.kept.game(id).await?, (method, rest)).await
        }
        _ => Err(Failure::NEEDS_SERVER),
    }
}

async fn in_game(call: &Call<'_>, mut own: OwnGame, route: Route<'_>) -> Result<Answer> {
    let game = &own.game;
    match route {
        ("GET", []) => Ok(Answer::json(&view(call, game).await?)),
        ("GET", ["positions", moves]) => Ok(Answer::json(&game.position_after(number(moves)?)?)),
        ("GET", ["sgf"]) => {
            Ok(Answer::file("application/x-go-sgf", Some(game.file_name()), game.record(call.lang)))
        }
        ("POST", ["seat"]) => Ok(Answer::json(&seat(call, &own).await?)),
        ("POST", ["actions"]) if !game.is_between_friends() => {
            let submission = call.body::<Request>()?.submission(game, own.role)?;
            submit(call, &mut own, &submission).await?;
            Ok(Answer::json(&view(call, &own.game).await?))
        }
        ("GET", ["hint"]) => {
            call.kept.update_player(&own.player, |it| advice::note_hint(game, it)).await?;
            call.commit().await?;
            call.think(advice::hint(game, &call.network().await?)).await
        }
        ("GET", ["estimate"]) => call.think(advice::estimate(game, &call.network().await?)).await,
        ("GET", ["advice"]) => call.think(advice::passing(game, &call.network().await?)).await,
        ("GET", ["loose-ends"]) => {
            call.think(advice::loose_ends(game, &call.network().await?)).await
        }
        ("GET", ["warning"]) => {
            call.think(Warning::new(game, &call.network().await?, call.lang)).await
        }
        ("POST", ["why"]) => {
            call.think(advice::why(game, &call.network().await?, call.body()?)).await
        }
        ("POST", ["eyes"]) => Ok(Answer::json(&advice::eyes(game, &call.body()?)?)),
        _ => Err(Failure::NEEDS_SERVER),
    }
}

pub async fn view(call: &Call<'_>, game: &LiveGame) -> Result<GameView> {
    Ok(GameView::new(game, ByColor::default(), call.kept.time_in(game).await?))
}

async fn seat(call: &Call<'_>, own: &OwnGame) -> Result<Seat> {
    Ok(Seat::new(view(call, &own.game).await?, own.role, TOKEN.into(), None))
}

/// Adds an action to a game, after the fall of a flag if that came first.
pub async fn submit(call: &Call<'_>, own: &mut OwnGame, submission: &Submission) -> Result<()> {
    let game = &own.game;
    let time = if game.is_timed() { Some(call.kept.time_in(game).await?) } else { None };
    let (mut entry, asked_for) = submission.entry(game, time)?;
    let mut next = game.with(&mut entry, call.now())?;
    if computer::awaits_judge(&entry, &next) {
        entry = call.device.run(computer::judge(entry, &next, &call.network().await?)).await?;
        next = game.with(&mut entry, call.now())?;
    }
    own.stored.entries.push(entry.to_json());
    (own.game, own.stored.updated) = (next, call.now());
    call.kept.save_game(own);
    call.kept.beat(&own.game).await?;
    if asked_for {
        return Ok(());
    }
    call.commit().await?;
    Box::pin(submit(call, own, submission)).await
}

async fn create(call: &Call<'_>) -> Result<Answer> {
    let (kept, player) = (&call.kept, call.owner().await?);
    let mut game = call.body::<NewGame>()?.start(kept.random_id(), &player, call.now())?;
    game.note_rank(kept.standing(&player).await?.rank());
    if game.is_between_friends() {
        return Err(Failure::NEEDS_SERVER);
    }
    if kept.players_of(game.id()).await?.is_empty() {
        let (role, stored) = (Role::of_maker(&game), StoredGame::new(&game));
        let name = |progress: &mut _| {
            player::name_if_unnamed(progress, game.name_of(role).unwrap_or_default());
            Ok(())
        };
        kept.update_player(&player, name).await?;
        kept.save_game(&OwnGame { game: game.clone(), stored, player, role });
    }
    Ok(Answer::created(&seat(call, &kept.game(game.id()).await?).await?))
}

async fn list(call: &Call<'_>) -> Result<Answer> {
    let (Page { offset, player }, roster) = (call.query()?, call.kept.roster().await?);
    let players = match player {
        Some(named) => vec![super::players::named(call, &named).await?],
        None => roster.players,
    };
    let mut games = Vec::new();
    for player in players {
        games.extend(call.kept.games_of(&player).await?);
    }
    games.sort_by_key(|game| Reverse(game.updated));
    let next = Some(offset.saturating_add(GameList::PAGE)).filter(|&it| games.len() > it as usize);
    let page = games.into_iter().skip(offset as usize).take(GameList::PAGE as usize);
    let page = page.map(|game| game.summary.listed(game.id, game.role, game.updated));
    Ok(Answer::json(&GameList::new(page.collect(), next)))
}

async fn suggestion(call: &Call<'_>) -> Result<Answer> {
    let latest = call.kept.results(&call.player().await?).await?.into_iter();
    let latest: Vec<_> = latest.map(|(_, game)| game).take(Suggestion::GAMES as usize).collect();
    Ok(Answer::json(&Suggestion::after(&latest)))
}

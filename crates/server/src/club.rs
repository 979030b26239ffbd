//! What changes in the club: a member, a pairing and a rating.
//!
//! Each reads, decides, and stores only if the members concerned are still at the versions read. So
//! any node may do any of it at any time.

use dvaoka_app::club::{self, Meeting, Member, Offer};
use dvaoka_rules::ByColor;

use crate::{
    error::ApiError,
    games, secret,
    store::{self, ClubRow, Store},
};

/// The unfinished games that one member may have.
const MAX_GAMES: usize = 30;

/// Changes a member, if the player is one.
pub async fn change_member(
    store: &Store,
    id: &str,
    change: impl Fn(&mut Member) -> dvaoka_app::Result<()>,
) -> Result<Option<Member>, ApiError> {
    while let Some((mut member, version)) = store.member(id).await? {
        let name = member.plain_name();
        change(&mut member)?;
        if member.plain_name() != name && store.has_namesake(&member).await? {
            return Err(club::name_taken().into());
        }
        if store.put_member(&member, Some(version)).await? {
            return Ok(Some(member));
        }
    }
    Ok(None)
}

/// Refuses a member who cannot sit down to one more game of this kind.
pub async fn check_free(store: &Store, member: &str, offer: &Offer) -> Result<(), ApiError> {
    let games = store.unfinished_club_games(member).await?;
    if offer.is_live() && games.iter().any(|game| game.meeting.is_live()) {
        return Err(ApiError::refused("playing", say!("club-playing")));
    }
    if games.len() >= MAX_GAMES {
        return Err(ApiError::refused(
            "too_many_games",
            say!("club-many-games", limit = MAX_GAMES),
        ));
    }
    Ok(())
}

/// Starts the game of an offer, and gives its id. `own` is the taker's offer that it answers too.
/// `None` means that somebody else was quicker.
pub async fn seat(
    store: &Store,
    (offer, maker): (&Offer, &str),
    taker: &str,
    own: Option<&Offer>,
) -> Result<Option<String>, ApiError> {
    let Some((maker, taker)) = store.member(maker).await?.zip(store.member(taker).await?) else {
        return Ok(None);
    };
    check_free(store, taker.0.id(), offer).await?;
    if !offer.is_open_to(&maker.0, &taker.0)
        || check_free(store, maker.0.id(), offer).await.is_err()
    {
        return Ok(None);
    }
    let times = (store::now(), store.clock.now().await?);
    let pairing = offer.seat([&maker.0, &taker.0], secret::random(), times)?;
    let offers: Vec<_> = [offer].into_iter().chain(own).collect();
    let is_seated = store.seat_members(&pairing, [&maker, &taker], &offers).await?;
    Ok(is_seated.then(|| pairing.game.id().to_owned()))
}

/// Keeps a member's live offers alive, and looks for an opponent for each of their quick ones.
pub async fn wait(store: &Store, member: &Member) -> Result<(), ApiError> {
    const TRIES: usize = 3;
    for (own, maker) in store.offers_of(member.id()).await? {
        if maker.id() != member.id() {
            break;
        }
        if own.is_live() {
            store.renew_offer(&own).await?;
        }
        if !own.is_quick() || check_free(store, member.id(), &own).await.is_err() {
            continue;
        }
        let mut rivals = store.rival_offers(&own, member).await?;
        rivals.retain(|(offer, maker)| own.settles_for(member, (offer, maker), store::now()));
        for (offer, maker) in rivals.iter().take(TRIES) {
            match seat(store, (offer, maker.id()), member.id(), Some(&own)).await {
                Ok(None) => {}
                Ok(Some(_)) => break,
                // A refusal means that another member has just taken this one's offer.
                Err(error) => return error.into_refusal().map(drop),
            }
        }
    }
    Ok(())
}

/// Changes a game's record if `change` says so, and rates its players afresh.
async fn rerate(
    store: &Store,
    id: &str,
    change: impl Fn(&mut ClubRow) -> bool,
) -> sqlx::Result<()> {
    while let Some(mut row) = store.club_game(id).await? {
        if !change(&mut row) {
            break;
        }
        let mut members = Vec::new();
        for player in [&row.players.black, &row.players.white].map(Option::as_ref) {
            let Some(id) = player.map(Member::id) else { continue };
            let Some((mut member, version)) = store.member(id).await? else { continue };
            let others = store.meetings_of(id).await?.into_iter().filter(|(id, _)| *id != row.id);
            let games: Vec<Meeting> =
                others.map(|(_, game)| game).chain([row.meeting.clone()]).collect();
            member.rate(&games);
            members.push((member, version));
        }
        if store.put_meeting(&row, &members).await? {
            break;
        }
    }
    Ok(())
}

/// Takes a game's result, if it has ended and that has not been done.
pub async fn close(store: &Store, id: &str) -> sqlx::Result<()> {
    let board = games::summaries(store, store.listed(&[id.to_owned()]).await?).await?.pop();
    let board = board.map(|(_, summary)| summary);
    if board.as_ref().is_some_and(|board| board.finished().is_none()) {
        return Ok(());
    }
    let take = |row: &mut ClubRow| {
        if let Some(board) = &board {
            row.meeting.close(board, ByColor::from_fn(|color| row.players[color].as_ref()));
        }
        row.version == 0
    };
    rerate(store, id, take).await
}

/// Strikes a finished game from the ratings.
pub async fn annul(store: &Store, id: &str) -> sqlx::Result<()> {
    close(store, id).await?;
    let strike = |row: &mut ClubRow| {
        row.meeting.annul();
        row.version > 0
    };
    rerate(store, id, strike).await
}

pub async fn upkeep(store: &Store) -> sqlx::Result<()> {
    for id in store.club_games_to_close().await? {
        close(store, &id).await?;
    }
    store.drop_lapsed_offers().await
}

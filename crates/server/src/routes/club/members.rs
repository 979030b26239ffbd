//! Joining the club, its table, members' pages, and blocking.

use axum::Json;
use dvaoka_app::club::{
    ClubHome, ClubPage, Member, MemberLine, MemberPage, Profile, Sanction, name_taken, plain_name,
};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::{Page, Visitor, no_member};
use crate::{
    club,
    error::ApiError,
    http::{Body, Path, Query},
    routes::access::{Admitted, Routes},
    secret, store,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Search {
    /// A part of the name.
    #[serde(default)]
    q: String,
    /// How many rows to skip.
    #[serde(default)]
    offset: u32,
}

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(home, describe))
        .routes(routes!(table))
        .routes(routes!(page, sanction))
        .routes(routes!(block, unblock))
}

/// The player's membership, offers, challenges and unfinished games.
#[utoipa::path(get, path = "/api/club", responses((status = 200, body = ClubHome)))]
async fn home(visitor: Visitor) -> Result<Json<ClubHome>, ApiError> {
    visitor.home().await
}

/// Joins the club at the player's rank from practice, or changes their name or listing there.
#[utoipa::path(put, path = "/api/club", request_body = Profile, responses((status = 200, body = ClubHome)))]
async fn describe(
    mut visitor: Visitor,
    _: Admitted,
    Body(profile): Body<Profile>,
) -> Result<Json<ClubHome>, ApiError> {
    let (store, may_list) = (&visitor.store, visitor.may_list().await?);
    if visitor.member.is_none() {
        let practice = visitor.player.standing().await?.rating();
        let mut member = Member::new(&visitor.player.id, practice, &secret::random(), store::now());
        member.describe(&profile, may_list)?;
        if store.has_namesake(&member).await? {
            return Err(name_taken().into());
        }
        visitor.player.owner().await?;
        if store.put_member(&member, None).await? {
            visitor.member = Some(member);
            return visitor.home().await;
        }
    }
    change(visitor, |member| member.describe(&profile, may_list)).await
}

async fn change(
    mut visitor: Visitor,
    change: impl Fn(&mut Member) -> dvaoka_app::Result<()>,
) -> Result<Json<ClubHome>, ApiError> {
    visitor.member = club::change_member(&visitor.store, &visitor.player.id, change).await?;
    visitor.member()?;
    visitor.home().await
}

/// The listed members, the strongest first. The host sees all.
#[utoipa::path(get, path = "/api/club/members", params(Search), responses((status = 200, body = ClubPage<MemberLine>)))]
async fn table(
    visitor: Visitor,
    Query(Search { q, offset }): Query<Search>,
) -> Result<Json<ClubPage<MemberLine>>, ApiError> {
    let members = visitor.store.members(&plain_name(&q), visitor.is_host, offset).await?;
    Ok(Json(ClubPage::new(members, offset, |member| Some(member.line()))))
}

/// A member's rank over time, and their games.
#[utoipa::path(get, path = "/api/club/members/{handle}", params(("handle" = String, Path), Page), responses((status = 200, body = MemberPage)))]
async fn page(
    visitor: Visitor,
    Path(handle): Path<String>,
    Query(Page { offset }): Query<Page>,
) -> Result<Json<MemberPage>, ApiError> {
    let (store, member) = (&visitor.store, visitor.find(&handle).await?);
    if !member.is_listed() && !visitor.is_host && member.id() != visitor.player.id {
        return Err(no_member());
    }
    let all: Vec<_> =
        store.meetings_of(member.id()).await?.into_iter().map(|(_, game)| game).collect();
    let games = store.club_games_of(member.id(), offset).await?;
    Ok(Json(member.page(&all, ClubPage::new(games, offset, |row| Some(visitor.view(row))))))
}

/// For the host: renames or bans a member.
#[utoipa::path(patch, path = "/api/club/members/{handle}", params(("handle" = String, Path)), request_body = Sanction, security(("token" = [])), responses((status = 200, body = MemberLine)))]
async fn sanction(
    visitor: Visitor,
    Path(handle): Path<String>,
    Body(sanction): Body<Sanction>,
) -> Result<Json<MemberLine>, ApiError> {
    visitor.check_host()?;
    let member = visitor.find(&handle).await?;
    let changed =
        club::change_member(&visitor.store, member.id(), |it| it.sanction(&sanction)).await?;
    Ok(Json(changed.ok_or_else(no_member)?.line()))
}

/// Blocks a member: the two are never paired, and see none of each other's offers.
#[utoipa::path(put, path = "/api/club/blocks/{handle}", params(("handle" = String, Path)), responses((status = 200, body = ClubHome)))]
async fn block(visitor: Visitor, Path(handle): Path<String>) -> Result<Json<ClubHome>, ApiError> {
    let other = visitor.find(&handle).await?;
    let block = |member: &mut Member| {
        member.block(&other);
        Ok(())
    };
    change(visitor, block).await
}

/// Lifts a block.
#[utoipa::path(delete, path = "/api/club/blocks/{handle}", params(("handle" = String, Path)), responses((status = 200, body = ClubHome)))]
async fn unblock(visitor: Visitor, Path(handle): Path<String>) -> Result<Json<ClubHome>, ApiError> {
    let unblock = |member: &mut Member| {
        member.unblock(&handle);
        Ok(())
    };
    change(visitor, unblock).await
}

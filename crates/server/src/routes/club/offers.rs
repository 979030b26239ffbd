//! Finding a game: quick matches, open challenges and challenges by name.

use std::sync::Arc;

use axum::{Json, extract::State};
use dvaoka_app::club::{ClubGame, ClubHome, ClubPage, NewOffer, Offer, OfferLine};
use utoipa_axum::routes;

use super::{Page, Visitor};
use crate::{
    club,
    error::ApiError,
    http::{Body, Path, Query},
    limits::Limits,
    routes::access::{Admitted, Routes},
    store,
};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(open_offers, offer))
        .routes(routes!(withdraw))
        .routes(routes!(accept))
        .routes(routes!(wait))
}

/// The open challenges that the caller could take.
#[utoipa::path(get, path = "/api/club/offers", params(Page), responses((status = 200, body = ClubPage<OfferLine>)))]
async fn open_offers(
    visitor: Visitor,
    Query(Page { offset }): Query<Page>,
) -> Result<Json<ClubPage<OfferLine>>, ApiError> {
    let offers = visitor.store.open_offers(offset).await?;
    Ok(Json(ClubPage::new(offers, offset, |(offer, maker)| {
        let is_open = visitor.member.as_ref().is_none_or(|it| offer.is_open_to(&maker, it));
        is_open.then(|| offer.line(&maker))
    })))
}

/// Makes an offer. The same one again adds nothing. One for a live game needs `/api/club/wait`.
#[utoipa::path(post, path = "/api/club/offers", request_body = NewOffer, responses((status = 200, body = ClubHome)))]
async fn offer(
    visitor: Visitor,
    _: Admitted,
    Body(new): Body<NewOffer>,
) -> Result<Json<ClubHome>, ApiError> {
    let (store, member) = (&visitor.store, visitor.member()?);
    let target = if let Some(handle) = new.to() { Some(visitor.find(handle).await?) } else { None };
    let offers = store.offers_of(member.id()).await?.into_iter();
    let made: Vec<_> =
        offers.filter(|(_, maker)| maker.id() == member.id()).map(|it| it.0).collect();
    let offer = new.make(member, target.as_ref(), &made, store::now())?;
    club::check_free(store, member.id(), &offer).await?;
    store.put_offer(&offer, member.id()).await?;
    visitor.home().await
}

/// Keeps the caller's live offers alive for 15 seconds, and matches their quick ones.
#[utoipa::path(post, path = "/api/club/wait", responses((status = 200, body = ClubHome)))]
async fn wait(
    State(limits): State<Arc<Limits>>,
    visitor: Visitor,
) -> Result<Json<ClubHome>, ApiError> {
    if let Some(member) = visitor.member.as_ref().filter(|_| limits.check_storage().is_ok()) {
        club::wait(&visitor.store, member).await?;
    }
    visitor.home().await
}

/// Takes an offer. A token for the game comes from `POST /api/games/{id}/seat`.
#[utoipa::path(post, path = "/api/club/offers/{id}/accept", params(("id" = String, Path)), responses((status = 200, body = ClubGame)))]
async fn accept(
    visitor: Visitor,
    _: Admitted,
    Path(id): Path<String>,
) -> Result<Json<ClubGame>, ApiError> {
    let (store, member) = (&visitor.store, visitor.member()?);
    // A second try outlasts a change to either member that has nothing to do with the offer.
    for _ in 0..2 {
        let (offer, maker) = store.offer(&id).await?.ok_or_else(Offer::gone)?;
        if let Some(game) = club::seat(store, (&offer, maker.id()), member.id(), None).await? {
            return Ok(Json(visitor.view(store.club_game(&game).await?.ok_or_else(Offer::gone)?)));
        }
    }
    Err(Offer::gone().into())
}

/// Withdraws the caller's offer, or turns down a challenge to them.
#[utoipa::path(delete, path = "/api/club/offers/{id}", params(("id" = String, Path)), responses((status = 200, body = ClubHome)))]
async fn withdraw(visitor: Visitor, Path(id): Path<String>) -> Result<Json<ClubHome>, ApiError> {
    visitor.store.drop_offer(&id, &visitor.player.id).await?;
    visitor.home().await
}

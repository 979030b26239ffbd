//! "These are my games": making a player's latest games ready for review.

use std::time::UNIX_EPOCH;

use dvaoka_record::NodeId;
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use super::{GameFilter, Library, list::latest, volumes};
use crate::{
    Error,
    review::{Habits, NewReview},
};

/// The root property that says whose review it is, so that each side's has an id of its own.
const OWN_MARK: &str = "XO";

/// Reviews that wait to be run.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct OwnGames {
    /// Their ids, the latest game first.
    reviews: Vec<String>,
}

impl OwnGames {
    /// Of these reviews, once they are stored.
    pub fn new(reviews: &[NewReview]) -> Self {
        Self { reviews: reviews.iter().map(|review| review.id.clone()).collect() }
    }
}

fn millis(day: u32) -> Option<i64> {
    let (year, month, day) = (day / 10_000, (day / 100 % 100).max(1), (day % 100).max(1));
    let time =
        humantime::parse_rfc3339(&format!("{year:04}-{month:02}-{day:02}T00:00:00Z")).ok()?;
    Some(time.duration_since(UNIX_EPOCH).ok()?.as_millis() as i64)
}

/// Reviews from the side of the filter's player, of as many games as their habits go by. A game that
/// cannot be reviewed is passed over.
pub async fn own_games<L: Library>(
    library: &L,
    filter: GameFilter,
) -> Result<Vec<NewReview>, L::Error> {
    let (volumes, now) = (volumes(library).await?, library.now());
    let choose = move || {
        let (player, mut places) = (filter.player(), filter.apply(&volumes)?);
        places.retain(|it| it.game.line.is_some() && player.side(it.game).is_some());
        let chosen = latest(&places, 0, 2 * Habits::GAMES as usize).into_iter();
        Ok(chosen
            .map(|it| (it.volume.id.clone(), it.index, player.side(it.game), it.game.day))
            .collect::<Vec<_>>())
    };
    let mut reviews = Vec::new();
    for (id, index, color, day) in library.work(choose).await? {
        let Some(record) = library.record(&id).await? else { continue };
        let read = move || {
            let Some(game) = dvaoka_record::read_each(record.sgf.as_bytes())?.nth(index) else {
                return Ok(None);
            };
            let mut tree = game?.tree;
            tree.set_all(NodeId::ROOT, OWN_MARK, color.map(|color| color.letter().to_string()));
            let review =
                NewReview::of_record(&tree, millis(day).map_or(now, |played| played.min(now)));
            Ok(review.ok().map(|review| NewReview { color, ..review }))
        };
        reviews.extend(library.work(read).await?);
        if reviews.len() == Habits::GAMES as usize {
            break;
        }
    }
    if reviews.is_empty() {
        return Err(Error::refused("no_games", sentence!("library-no-own-games")).into());
    }
    Ok(reviews)
}

//! Opening and saving records: how drafts and the library go together.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::{
    draft::{DraftRow, Opening},
    library::{Contents, RecordReceipt, SavedRecord},
};
use crate::{Error, ErrorKind, Host, Result, id};

/// One device's drafts and library, as a host keeps them.
#[expect(async_fn_in_trait, reason = "a browser's futures are not `Send`, and a server's are")]
pub trait Desk: Host {
    /// A random id.
    fn new_id(&self) -> String;

    /// Milliseconds since 1970.
    fn now(&self) -> i64;

    /// The latest first.
    async fn drafts(&self) -> Result<Vec<DraftRow>, Self::Error>;

    /// The first entry of a draft's log.
    async fn base_of(&self, draft: &str) -> Result<Option<String>, Self::Error>;

    /// Stores a new draft with the first entry of its log, and drops old ones with nothing unsaved.
    async fn add_draft(&self, row: &DraftRow, base: String) -> Result<(), Self::Error>;

    /// Notes that a draft was used just now.
    async fn touch_draft(&self, row: &DraftRow) -> Result<(), Self::Error>;

    /// Stores which record a draft is saved as, and up to which version.
    async fn mark_saved(&self, row: &DraftRow) -> Result<(), Self::Error>;

    /// Deletes a draft with its log.
    async fn delete_draft(&self, id: &str) -> Result<(), Self::Error>;

    /// A record of the library.
    async fn record(&self, id: &str) -> Result<Option<SavedRecord>, Self::Error>;

    /// Stores a record under the version after `over`, which is 0 for a new one. Gives `false` if
    /// that is not the version that it has.
    async fn put_record(
        &self,
        id: &str,
        over: i64,
        contents: Contents,
    ) -> Result<bool, Self::Error>;

    /// Says whether the record was there.
    async fn delete_record(&self, id: &str) -> Result<bool, Self::Error>;
}

/// What to put on the study board.
#[derive(Deserialize, ToSchema)]
pub struct Wanted {
    /// `record/ID` for a record of the library, or `file/ID` for a draft.
    source: String,
}

/// How to save a draft.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct HowSaved {
    /// As a new record, and not over the one that it came from.
    copy: Option<bool>,
}

/// The refusal for a draft that is not there.
pub fn gone() -> Error {
    Error::new(ErrorKind::NotFound, "draft_gone", sentence!("study-draft-gone"))
}

fn no_record() -> Error {
    Error::not_found("api-not-found")
}

/// The drafts that have unsaved work, the latest first.
pub async fn unsaved<D: Desk>(desk: &D) -> Result<Vec<DraftRow>, D::Error> {
    Ok(desk.drafts().await?.into_iter().filter(DraftRow::is_changed).collect())
}

/// Opens a file. A source keeps its draft while that has unsaved work, or while the file is the same.
pub async fn start<D: Desk>(
    desk: &D,
    opening: Opening,
    file: Vec<u8>,
) -> Result<DraftRow, D::Error> {
    let (id, now) = (desk.new_id(), desk.now());
    let (row, base) = desk.work(move || opening.start(&file, id, now)).await?;
    if let Some(earlier) = DraftRow::named(desk.drafts().await?, &row.source)
        && (earlier.is_changed() || desk.base_of(&earlier.id).await?.as_ref() == Some(&base))
    {
        return desk.touch_draft(&earlier).await.map(|()| earlier);
    }
    desk.add_draft(&row, base).await.map(|()| row)
}

/// Goes on with a draft, or opens a record of the library. Unsaved work comes before what the
/// library has.
pub async fn open<D: Desk>(desk: &D, Wanted { source }: Wanted) -> Result<DraftRow, D::Error> {
    let earlier = DraftRow::named(desk.drafts().await?, &source);
    let id = source.strip_prefix("record/");
    let Some(id) = id.filter(|_| !earlier.as_ref().is_some_and(DraftRow::is_changed)) else {
        let earlier = earlier.ok_or_else(gone)?;
        return desk.touch_draft(&earlier).await.map(|()| earlier);
    };
    let SavedRecord { version, name, sgf } = record(desk, id).await?;
    let record = Some((id.to_owned(), version));
    if let Some(earlier) = earlier.filter(|earlier| earlier.record == record) {
        return desk.touch_draft(&earlier).await.map(|()| earlier);
    }
    let (opening, id, now) = (Opening { name, source }, desk.new_id(), desk.now());
    let (row, base) = desk.work(move || opening.start(sgf.as_bytes(), id, now)).await?;
    let row = DraftRow { record, ..row };
    desk.add_draft(&row, base).await.map(|()| row)
}

/// Saves a draft, which has these contents at this version of its log, to the library.
pub async fn save<D: Desk>(
    desk: &D,
    row: DraftRow,
    (version, contents): (usize, Contents),
    how: HowSaved,
) -> Result<DraftRow, D::Error> {
    let record = match row.record.clone().filter(|_| how.copy != Some(true)) {
        Some((id, opened)) => replace_record(desk, id, opened, contents).await?,
        None => add_record(desk, contents).await?,
    };
    let row = DraftRow { saved: version as i64, record: Some((record.id, record.version)), ..row };
    desk.mark_saved(&row).await.map(|()| row)
}

/// A record of the library, which must be there.
pub async fn record<D: Desk>(desk: &D, id: &str) -> Result<SavedRecord, D::Error> {
    let found = if id::is_well_formed(id) { desk.record(id).await? } else { None };
    Ok(found.ok_or_else(no_record)?)
}

/// Saves a new record.
pub async fn add_record<D: Desk>(desk: &D, contents: Contents) -> Result<RecordReceipt, D::Error> {
    let id = desk.new_id();
    desk.put_record(&id, 0, contents).await?;
    Ok(RecordReceipt { id, version: 1 })
}

/// Replaces a record, if it still has the version that was opened.
pub async fn replace_record<D: Desk>(
    desk: &D,
    id: String,
    opened: i64,
    contents: Contents,
) -> Result<RecordReceipt, D::Error> {
    if id::is_well_formed(&id) && desk.put_record(&id, opened, contents).await? {
        return Ok(RecordReceipt { id, version: opened + 1 });
    }
    record(desk, &id).await?;
    Err(Error::new(ErrorKind::Conflict, "stale", sentence!("study-changed-elsewhere")).into())
}

/// Deletes a record, and its drafts but for those with unsaved work.
pub async fn delete_record<D: Desk>(desk: &D, id: &str) -> Result<(), D::Error> {
    let was_there = id::is_well_formed(id) && desk.delete_record(id).await?;
    for draft in desk.drafts().await? {
        if !draft.is_changed() && draft.record.is_some_and(|(record, _)| record == id) {
            desk.delete_draft(&draft.id).await?;
        }
    }
    Ok(was_there.then_some(()).ok_or_else(no_record)?)
}

//! The caller's drafts and library, as `dvaoka_app` works on them.

use axum::{extract::FromRequestParts, http::request::Parts};
use dvaoka_app::{
    Host,
    study::{
        desk::Desk,
        draft::DraftRow,
        library::{Contents, SavedRecord},
    },
};

use super::access::Work;
use crate::{
    error::ApiError,
    http::Caller,
    secret,
    services::Services,
    store::{self, Store},
};

/// These hold for each device on a shared server. A personal one has no limits.
const MAX_UNSAVED: usize = 200;
const MAX_RECORDS: i64 = 5000;

pub struct OwnDesk {
    pub services: Services,
    pub caller: Caller,
    pub work: Work,
}

impl FromRequestParts<Services> for OwnDesk {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, services: &Services) -> Result<Self, ApiError> {
        let caller = Caller::from_request_parts(parts, services).await?;
        let work = Work::from_request_parts(parts, services).await?;
        Ok(Self { services: services.clone(), caller, work })
    }
}

impl OwnDesk {
    pub fn store(&self) -> &Store {
        &self.services.0.store
    }

    /// Like [`Desk::put_record`], for any later `version`.
    pub async fn put_version(
        &self,
        id: &str,
        (over, version): (i64, i64),
        contents: Contents,
    ) -> Result<bool, ApiError> {
        let (store, device) = (self.store(), &self.caller.device);
        let is_limited = over == 0 && self.services.0.config.is_shared();
        if is_limited && store.record_count(device).await? >= MAX_RECORDS {
            let message = say!("study-library-full", limit = MAX_RECORDS);
            return Err(ApiError::refused("library_full", message));
        }
        Ok(store.put_record(device, id, (over, version), contents).await?)
    }
}

impl Host for OwnDesk {
    type Error = ApiError;

    async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> dvaoka_app::Result<T> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.work.live(move |_| job()).await
    }
}

impl Desk for OwnDesk {
    fn new_id(&self) -> String {
        secret::random()
    }

    fn now(&self) -> i64 {
        store::now()
    }

    async fn drafts(&self) -> Result<Vec<DraftRow>, ApiError> {
        Ok(self.store().drafts(&self.caller.device, None).await?)
    }

    async fn base_of(&self, draft: &str) -> Result<Option<String>, ApiError> {
        Ok(self.store().draft_entries(draft, 0, 0).await?.pop().map(|(_, base)| base))
    }

    async fn add_draft(&self, row: &DraftRow, base: String) -> Result<(), ApiError> {
        if self.services.0.config.is_shared()
            && self.drafts().await?.iter().filter(|row| row.is_changed()).count() >= MAX_UNSAVED
        {
            let message = say!("study-too-many-drafts", limit = MAX_UNSAVED);
            return Err(ApiError::refused("too_many_drafts", message));
        }
        Ok(self.store().add_draft(&self.caller.device, row, base).await?)
    }

    async fn touch_draft(&self, row: &DraftRow) -> Result<(), ApiError> {
        Ok(self.store().touch_draft(&row.id, &row.preview).await?)
    }

    async fn mark_saved(&self, row: &DraftRow) -> Result<(), ApiError> {
        Ok(self.store().mark_draft_saved(row).await?)
    }

    async fn delete_draft(&self, id: &str) -> Result<(), ApiError> {
        self.store().delete_draft(id).await?;
        self.services.0.drafts.forget(id);
        Ok(())
    }

    async fn record(&self, id: &str) -> Result<Option<SavedRecord>, ApiError> {
        Ok(self.store().record(&self.caller.device, id).await?)
    }

    async fn put_record(&self, id: &str, over: i64, contents: Contents) -> Result<bool, ApiError> {
        self.put_version(id, (over, over + 1), contents).await
    }

    async fn delete_record(&self, id: &str) -> Result<bool, ApiError> {
        Ok(self.store().delete_record(&self.caller.device, id).await?)
    }
}

//! How much one address, and everyone together, may ask. Each allowance for an address is sized for
//! a class of 40 behind one router.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZero,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::http::StatusCode;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{config::Config, error::ApiError, store::Store};

const REQUESTS: Quota = per_second(120, 1200);
const NEW_THINGS: Quota = per_second(2, 400);
const LIVE_CONNECTIONS: usize = 400;

pub struct Limits {
    per_address: bool,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    new_things: DefaultKeyedRateLimiter<IpAddr>,
    live: Mutex<HashMap<IpAddr, Arc<Semaphore>>>,
    connections: Arc<Semaphore>,
    storage_full: AtomicBool,
}

/// A live connection's place in the limits, given back when it is dropped.
pub struct LiveSlot {
    _of_all: OwnedSemaphorePermit,
    _of_address: Option<OwnedSemaphorePermit>,
}

const fn per_second(rate: u32, burst: u32) -> Quota {
    Quota::per_second(NonZero::new(rate).unwrap()).allow_burst(NonZero::new(burst).unwrap())
}

impl Limits {
    pub fn new(config: &Config) -> Self {
        Self {
            per_address: config.rate_limit,
            requests: RateLimiter::keyed(REQUESTS),
            new_things: RateLimiter::keyed(NEW_THINGS),
            live: Mutex::default(),
            connections: Arc::new(Semaphore::new(config.max_connections)),
            storage_full: AtomicBool::new(false),
        }
    }

    pub fn request(&self, address: IpAddr) -> Result<(), ApiError> {
        self.spend(&self.requests, address)
    }

    pub fn connection(&self) -> Option<OwnedSemaphorePermit> {
        self.connections.clone().try_acquire_owned().ok()
    }

    pub fn live_connection(&self, address: IpAddr) -> Result<LiveSlot, ApiError> {
        let of_address = self.per_address.then(|| {
            let mut live = self.live.lock().unwrap();
            let fresh = || Arc::new(Semaphore::new(LIVE_CONNECTIONS));
            live.entry(household(address)).or_insert_with(fresh).clone().try_acquire_owned()
        });
        let of_address = of_address
            .transpose()
            .map_err(|_| too_many(say!("api-too-many-connections", limit = LIVE_CONNECTIONS)))?;
        let full = || ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "full", say!("api-full"));
        Ok(LiveSlot { _of_all: self.connection().ok_or_else(full)?, _of_address: of_address })
    }

    /// Checks the room for one more stored thing.
    pub fn admit(&self, address: IpAddr) -> Result<(), ApiError> {
        self.check_storage()?;
        self.spend(&self.new_things, address)
    }

    /// Checks the room for adding to a thing that is stored.
    pub fn check_storage(&self) -> Result<(), ApiError> {
        if self.storage_full.load(Relaxed) {
            let message = say!("api-storage-full");
            return Err(ApiError::new(StatusCode::SERVICE_UNAVAILABLE, "storage_full", message));
        }
        Ok(())
    }

    fn spend(
        &self,
        rate: &DefaultKeyedRateLimiter<IpAddr>,
        address: IpAddr,
    ) -> Result<(), ApiError> {
        if self.per_address && rate.check_key(&household(address)).is_err() {
            return Err(too_many(say!("api-too-frequent")));
        }
        Ok(())
    }
}

/// Measures the database and forgets idle addresses, every few seconds.
pub async fn maintain(limits: Arc<Limits>, store: Store, max_storage: Option<u64>) {
    loop {
        if let Some(limit) = max_storage
            && let Ok(size) = store.size().await
        {
            limits.storage_full.store(size >= limit, Relaxed);
        }
        for rate in [&limits.requests, &limits.new_things] {
            rate.retain_recent();
            rate.shrink_to_fit();
        }
        limits.live.lock().unwrap().retain(|_, slots| Arc::strong_count(slots) > 1);
        tokio::time::sleep(Duration::from_secs(5)).await;
    }
}

/// One IPv6 customer has a whole /64 to choose addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

fn too_many(message: String) -> ApiError {
    ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too_frequent", message)
}

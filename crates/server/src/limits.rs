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
    time::{Duration, Instant},
};

use axum::http::StatusCode;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{config::Config, error::ApiError, store::Store};

const REQUESTS: Quota = per_second(120, 1200);
const NEW_THINGS: Quota = per_second(2, 400);
const LIVE_CONNECTIONS: usize = 400;
/// The wrong codes of a class that one address may try in a minute, on one node.
const GUESSES: u32 = 20;
/// And those that may be on their way at once, which in a school is every child's.
const GUESSES_AT_ONCE: u32 = 200;

pub struct Limits {
    per_address: bool,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    new_things: DefaultKeyedRateLimiter<IpAddr>,
    live: Mutex<HashMap<IpAddr, Arc<Semaphore>>>,
    connections: Arc<Semaphore>,
    storage_full: AtomicBool,
    guesses: Mutex<HashMap<IpAddr, Guesses>>,
    /// Each device waits for one of these, so they also bound the imports that run at once.
    imports: [tokio::sync::Mutex<()>; 4],
}

struct Guesses {
    since: Instant,
    wrong: u32,
    unsettled: u32,
}

/// A try at a code. It counts as wrong when it is dropped, unless it was right.
pub struct Guess<'a> {
    limits: &'a Limits,
    address: IpAddr,
    right: bool,
}

impl Guess<'_> {
    pub fn was_right(mut self) {
        self.right = true;
    }
}

impl Drop for Guess<'_> {
    fn drop(&mut self) {
        if let Some(guesses) = self.limits.guesses.lock().unwrap().get_mut(&self.address) {
            guesses.unsettled = guesses.unsettled.saturating_sub(1);
            guesses.wrong += u32::from(!self.right);
        }
    }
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
            guesses: Mutex::default(),
            imports: Default::default(),
        }
    }

    pub fn request(&self, address: IpAddr) -> Result<(), ApiError> {
        self.spend(&self.requests, address)
    }

    /// Leave to try a code. This limit holds even where the others are switched off.
    pub fn guess(&self, address: IpAddr) -> Result<Guess<'_>, ApiError> {
        let (address, mut all) = (household(address), self.guesses.lock().unwrap());
        let fresh = Guesses { since: Instant::now(), wrong: 0, unsettled: 0 };
        let guesses = all.entry(address).or_insert(fresh);
        if guesses.wrong >= GUESSES || guesses.unsettled >= GUESSES_AT_ONCE {
            return Err(too_many(say!("class-many-guesses")));
        }
        guesses.unsettled += 1;
        Ok(Guess { limits: self, address, right: false })
    }

    /// Waits until no other import of this device's runs on this node.
    pub async fn import_turn(&self, device: &str) -> tokio::sync::MutexGuard<'_, ()> {
        self.imports[device.bytes().map(usize::from).sum::<usize>() % self.imports.len()]
            .lock()
            .await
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
        // Whoever got more wrong by asking all at once waits so much longer.
        let wait = |it: &Guesses| Duration::from_mins((it.wrong / GUESSES).max(1).into());
        limits.guesses.lock().unwrap().retain(|_, it| it.since.elapsed() < wait(it));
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

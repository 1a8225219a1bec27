//! Limits for each address, set far above what a party on one Wi-Fi does.

use super::error::ApiError;
use super::locking::locked;
use crate::api::Cost;
use crate::engine::msg;
use crate::table::TokenHash;
use axum::http::{HeaderMap, HeaderName, StatusCode};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};
use tokio::sync::Semaphore;

const SOCKETS: usize = 256;
const CONNECTIONS: usize = 1024;
/// How many large bodies may be on their way from one address at once.
const UPLOADS: usize = 4;
/// How many wrong passphrases an address may try, and in how long.
const GUESSES: (u32, Duration) = (10, Duration::from_secs(300));

pub struct Limits {
    on: bool,
    client_ip_header: Option<HeaderName>,
    requests: DefaultKeyedRateLimiter<IpAddr>,
    /// New tables, replays and files, which each may bring a whole record, and set bots to work.
    uploads: DefaultKeyedRateLimiter<IpAddr>,
    /// Runs of the lab, each of which may keep a core busy for a while.
    experiments: DefaultKeyedRateLimiter<IpAddr>,
    /// Searches of the whole database for a token. These are limited even when the others are not.
    searches: DefaultKeyedRateLimiter<IpAddr>,
    /// Tokens that a search did not find, and when.
    strays: Mutex<HashMap<TokenHash, Instant>>,
    sockets: Arc<OpenCounts>,
    connections: Arc<OpenCounts>,
    /// Wrong passphrases, and when the first was. These too are always limited.
    guesses: Mutex<HashMap<Guesser, (u32, Instant)>>,
    uploading: Mutex<HashMap<IpAddr, Weak<Semaphore>>>,
    /// Bounds the memory held by requests with large bodies, whoever sends them.
    pub large_bodies: Arc<Semaphore>,
    /// One for each run of the lab under way, whoever asked for it.
    pub lab_runs: Arc<Semaphore>,
}

/// Strangers who come through a tunnel have the address of the computer that runs it, and are not to lock that out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Guesser {
    pub address: IpAddr,
    pub is_proxied: bool,
}

/// How many of something each address has open.
type OpenCounts = Mutex<HashMap<IpAddr, usize>>;

/// One of those, until it is dropped.
pub struct Counted(Arc<OpenCounts>, IpAddr);

impl Counted {
    fn within(counts: &Arc<OpenCounts>, address: IpAddr, limit: Option<usize>) -> Option<Counted> {
        let mut held = locked(counts);
        let count = held.entry(address).or_default();
        limit.is_none_or(|limit| *count < limit).then(|| {
            *count += 1;
            Counted(counts.clone(), address)
        })
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = locked(&self.0);
        if let Some(count @ 2..) = counts.remove(&self.1) {
            counts.insert(self.1, count - 1);
        }
    }
}

pub fn quota(each_minute: u32, burst: u32) -> Quota {
    let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(count(each_minute)).allow_burst(count(burst))
}

impl Limits {
    pub fn new(on: bool, client_ip_header: Option<HeaderName>) -> Self {
        Limits {
            on,
            client_ip_header,
            requests: RateLimiter::keyed(quota(60_000, 5000)),
            uploads: RateLimiter::keyed(quota(120, 300)),
            experiments: RateLimiter::keyed(quota(2, 40)),
            searches: RateLimiter::keyed(quota(2, 10)),
            strays: Mutex::default(),
            sockets: Arc::default(),
            connections: Arc::default(),
            guesses: Mutex::default(),
            uploading: Mutex::default(),
            large_bodies: Semaphore::new(32).into(),
            // One for every four cores, since bots may take half and requests need the rest.
            lab_runs: Semaphore::new(std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(4)))
                .into(),
        }
    }

    /// Forgets the addresses that have gone quiet. Never ends.
    pub async fn keep_up(&self) {
        loop {
            tokio::time::sleep(Duration::from_secs(30)).await;
            for limiter in [&self.requests, &self.uploads, &self.experiments, &self.searches] {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
            locked(&self.guesses).retain(|_, (_, first)| first.elapsed() < GUESSES.1);
            locked(&self.strays).retain(|_, searched| searched.elapsed() < GUESSES.1);
            locked(&self.uploading).retain(|_, places| places.strong_count() > 0);
        }
    }

    pub fn admit(&self, client: IpAddr, cost: Cost) -> Result<(), ApiError> {
        let limiter = match cost {
            Cost::Light => &self.requests,
            Cost::Heavy => &self.uploads,
            Cost::Lab => &self.experiments,
        };
        if self.on && limiter.check_key(&client).is_err() {
            let message = msg!(refused_requests);
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, message));
        }
        Ok(())
    }

    /// Whether a try at the passphrase is right. After too many wrong ones it is not looked at.
    pub fn guess(&self, guesser: Guesser, is_right: impl FnOnce() -> bool) -> Result<bool, ApiError> {
        let mut guesses = locked(&self.guesses);
        if guesses.get(&guesser).is_some_and(|&(count, _)| count >= GUESSES.0) {
            let message = msg!(refused_passphrases);
            return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, message));
        }
        let is_right = is_right();
        if !is_right {
            guesses.entry(guesser).or_insert_with(|| (0, Instant::now())).0 += 1;
        }
        Ok(is_right)
    }

    /// A device that keeps sending an old token uses up one of its address's searches, and not all.
    pub fn may_search(&self, client: IpAddr, token: TokenHash) -> bool {
        !locked(&self.strays).contains_key(&token) && self.searches.check_key(&client).is_ok()
    }

    pub fn note_stray(&self, token: TokenHash) {
        locked(&self.strays).insert(token, Instant::now());
    }

    /// An address's places for large bodies that are still arriving.
    pub fn large_bodies_of(&self, client: IpAddr) -> Arc<Semaphore> {
        let mut uploading = locked(&self.uploading);
        let places = uploading.get(&client).and_then(Weak::upgrade).unwrap_or_else(|| Semaphore::new(UPLOADS).into());
        uploading.insert(client, Arc::downgrade(&places));
        places
    }

    pub fn admit_socket(&self, client: IpAddr) -> Result<Counted, ApiError> {
        let message = msg!(refused_sockets);
        Counted::within(&self.sockets, client, self.on.then_some(SOCKETS))
            .ok_or_else(|| ApiError::new(StatusCode::TOO_MANY_REQUESTS, message))
    }

    /// Behind a proxy every connection is the proxy's, so they are for the proxy to limit.
    pub fn admit_connection(&self, peer: IpAddr) -> Option<Counted> {
        let limited = self.on && self.client_ip_header.is_none();
        Counted::within(&self.connections, household(peer), limited.then_some(CONNECTIONS))
    }

    /// Whether a request has the header in which the proxy gives its client's address.
    pub fn names_a_client(&self, headers: &HeaderMap) -> bool {
        self.client_ip_header.as_ref().is_some_and(|name| headers.contains_key(name))
    }

    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = self.client_ip_header.as_ref().and_then(|name| {
            // The proxy adds to the end. Whatever comes before that, the client may have made up.
            let last = headers.get_all(name).iter().next_back()?.to_str().ok()?.rsplit(',').next()?.trim();
            last.parse().ok().or_else(|| last.parse().ok().map(|address: SocketAddr| address.ip()))
        });
        household(forwarded.unwrap_or(peer))
    }
}

/// One IPv6 customer has a whole /64 to pick addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

//! Rates for each address, set far above what a party on one Wi-Fi does.

use super::{App, Failure};
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;

pub struct Limits {
    requests: DefaultKeyedRateLimiter<IpAddr>,
    /// New tables and replays, which each may bring a whole record.
    uploads: DefaultKeyedRateLimiter<IpAddr>,
}

impl Limits {
    pub fn new() -> Self {
        let limiter = |each_second, burst| {
            let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
            RateLimiter::keyed(Quota::per_second(count(each_second)).allow_burst(count(burst)))
        };
        Limits { requests: limiter(1000, 5000), uploads: limiter(2, 300) }
    }

    pub fn forget_idle(&self) {
        self.requests.retain_recent();
        self.uploads.retain_recent();
    }
}

pub async fn enforce(
    State(app): State<Arc<App>>,
    ConnectInfo(caller): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    if let Some(limits) = &app.limits {
        let upload = matches!(request.uri().path(), "/api/tables" | "/api/replays");
        let limiter = if upload { &limits.uploads } else { &limits.requests };
        if limiter.check_key(&caller.ip()).is_err() {
            let failure =
                Failure::new(StatusCode::TOO_MANY_REQUESTS, "Too many requests from your address. Wait a moment.");
            return ([(header::RETRY_AFTER, "1")], failure).into_response();
        }
    }
    next.run(request).await
}

//! One request from end to end: its route, the limits, the gate, whoever answers it, and the headers of every answer.

use super::app::App;
use super::error::ApiError;
use super::upload::Upload;
use super::{client, gate, lab, lan, socket};
use crate::api::{self, Cost, HostRequest, Request, Target};
use crate::engine::Wording;
use crate::room::Reply;
use crate::table::{Refusal, to_json};
use axum::body::{Body, Bytes};
use axum::http::request::Parts;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

/// The header by which a caller asks for `messages` in place of English sentences.
const WORDS: &str = "storytable-words";

/// Marks a response that is worth compressing.
#[derive(Clone)]
pub struct Large;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Health {
    ok: bool,
}

/// The log names the route and not the path, which holds a table's id.
pub async fn respond(app: Arc<App>, peer: IpAddr, request: Parts, body: Body) -> Response {
    let began = Instant::now();
    let method = if request.method == Method::HEAD { Method::GET } else { request.method.clone() };
    let target = api::find(method.as_str(), request.uri.path());
    let route = target.as_ref().map_or("a file", |target| target.route.path);
    let client = app.limits.client(peer, &request.headers);
    let wording = Wording::new(request.headers.get(WORDS).is_some_and(|value| value == "messages"));
    let response = async {
        app.limits.admit(client, target.as_ref().map_or(Cost::Light, |target| target.route.cost))?;
        match target {
            Ok(target) => serve(&app, peer, target, &request, body, wording).await,
            Err(Refusal::NotFound(_)) if !request.uri.path().starts_with("/api/") => file(&method, &request),
            Err(refusal) => Err(refusal.into()),
        }
    };
    let mut response = response.await.unwrap_or_else(|error| error.response(wording));
    if response.status() == StatusCode::METHOD_NOT_ALLOWED {
        let methods = api::methods(request.uri.path()).map(HeaderValue::from_static);
        response.headers_mut().extend(methods.map(|method| (header::ALLOW, method)));
        response.headers_mut().entry(header::ALLOW).or_insert(HeaderValue::from_static("GET"));
    }
    let status = response.status().as_u16();
    app.tables.services.store.metrics().responses.get_or_create(&[("status", status)]).inc();
    tracing::debug!(%method, route, status, micros = began.elapsed().as_micros() as u64, "answered");
    guard(response)
}

fn file(method: &Method, request: &Parts) -> Result<Response, ApiError> {
    match *method {
        Method::GET => Ok((axum::Extension(Large), client::file(request.uri.path())).into_response()),
        _ => Err(Refusal::WrongMethod.into()),
    }
}

async fn serve(
    app: &Arc<App>,
    peer: IpAddr,
    target: Target<'_, Request>,
    request: &Parts,
    body: Body,
    wording: Wording,
) -> Result<Response, ApiError> {
    let route = target.route;
    let admission = gate::admit(app, peer, request, route.access).await?;
    let upload = Upload::read(body, &app.limits, app.limits.client(peer, &request.headers)).await?;
    let pools = &app.tables.services.pools;
    let store = &app.tables.services.store;
    let body: Body = match target.read(&upload.bytes)? {
        Request::Table(asked) => match app.tables.call(&target.table()?, admission.token, asked, wording).await? {
            Reply::Nothing => Body::empty(),
            Reply::Text(text) => text.into(),
            Reply::Snapshot(snapshot) => Bytes::from_owner(snapshot).into(),
            Reply::Later(job) => pools.admit(job).await?.into(),
        },
        Request::Plain(asked) => pools.admit(asked.job(wording)).await??.into(),
        Request::Host(HostRequest::Live) => return Box::pin(socket::open(app, peer, target.table()?, request)).await,
        Request::Host(HostRequest::Create(plan)) => to_json(&Box::pin(app.tables.create(*plan)).await?).into(),
        Request::Host(HostRequest::Lab(experiment)) => Box::pin(lab::run(app, *experiment)).await?,
        Request::Host(HostRequest::Lan) => to_json(&app.lan.status(gate::is_own_page(peer, &request.headers))).into(),
        Request::Host(HostRequest::OpenLan(address)) => to_json(&lan::open(app, address).await?).into(),
        Request::Host(HostRequest::Health) => {
            Box::pin(store.ping()).await.map(|()| to_json(&Health { ok: true }))?.into()
        }
        Request::Host(HostRequest::Metrics) => {
            store.metrics().tables_loaded.set(app.tables.count() as i64);
            store.metrics().text().into()
        }
    };
    let mut response = Response::new(body);
    *response.status_mut() = StatusCode::from_u16(route.answer.status()).unwrap_or_default();
    let headers = response.headers_mut();
    headers.extend(route.answer.content_type().map(|kind| (header::CONTENT_TYPE, HeaderValue::from_static(kind))));
    headers.extend(admission.cookie.map(|cookie| (header::SET_COOKIE, cookie)));
    if route.cost == Cost::Lab {
        // It asks nginx not to hold lines back.
        headers.insert("x-accel-buffering", HeaderValue::from_static("no"));
    }
    if route.answer.is_large() {
        response.extensions_mut().insert(Large);
    }
    Ok(response)
}

/// Headers that keep the page to its own scripts and its own host, and a table's link out of other sites' logs.
fn guard(mut response: Response) -> Response {
    const POLICY: &str = "default-src 'self'; img-src 'self' data:; \
        object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

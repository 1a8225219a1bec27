//! The routes that an operator watches.

use super::app::App;
use super::error::ApiError;
use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use std::sync::Arc;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Health {
    ok: bool,
}

pub async fn health(State(app): State<Arc<App>>) -> Result<Json<Health>, ApiError> {
    app.tables.services.store.ping().await?;
    Ok(Json(Health { ok: true }))
}

pub async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let metrics = app.tables.services.store.metrics();
    metrics.tables_loaded.set(app.tables.count() as i64);
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], metrics.text())
}

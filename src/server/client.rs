//! The browser client, which `build/client.rs` builds and the binary carries.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "$OUT_DIR/dist"]
struct Built;

/// A file of the client. Any other path gets the page, which has its own routes.
pub fn file(path: &str) -> Response {
    let path = path.trim_start_matches('/');
    let is_asset = path.starts_with("assets/");
    let Some(file) = Built::get(path).or_else(|| Built::get("index.html").filter(|_| !is_asset)) else {
        return (StatusCode::NOT_FOUND, "There is no such file.").into_response();
    };
    // An asset's name holds a hash of its contents.
    let caching = if is_asset { "public, max-age=31536000, immutable" } else { "no-cache" };
    ([(header::CONTENT_TYPE, file.metadata.mimetype()), (header::CACHE_CONTROL, caching)], file.data.clone())
        .into_response()
}

//! The browser client: its page, its files, its words, and what it needs to know of the games before there is a table.
//!
//! The routes under `/web` and `/assets` serve this release's client alone, and are no part of the API.

mod assets;
#[cfg(test)]
mod declarations;
mod games;
mod qr;

use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use cubilete_service::client::site::CONTENT_SECURITY_POLICY;
use tower_http::compression::CompressionLayer;

pub(crate) use self::assets::has_app;
use crate::tables::ServerState;

const PAGES: [&str; 9] = [
    "/",
    "/about",
    "/games",
    "/new/{game}",
    "/learn/{game}",
    "/print/{game}",
    "/t/{id}",
    "/t/{id}/",
    "/t/{id}/review",
];

/// Every route of the browser client.
pub(crate) fn router() -> Router<Arc<ServerState>> {
    let app_files = ["/sw.js", "/manifest.webmanifest"].into_iter().filter(|_| assets::has_app());
    PAGES
        .into_iter()
        .chain(app_files)
        .fold(Router::new(), |router, path| router.route(path, get(assets::template)))
        .route("/web/words", get(games::words))
        .route("/web/games/{game}", get(games::info))
        .route("/web/games/{game}/outline", get(games::outline))
        .route("/web/games/{game}/lesson", get(games::lesson))
        .route("/web/games/{game}/plan", axum::routing::post(games::plan))
        .route("/web/qr", get(qr::code))
        .route_layer(map_response(harden))
        // A policy binds only a page, and would add a tenth to the weight of these files.
        .route("/assets/{version}/{*path}", get(assets::file))
        .route_layer(CompressionLayer::new())
}

async fn harden(asked: HeaderMap, mut response: Response) -> Response {
    // Before Safari 16, 'self' does not cover a page's own sockets.
    let host = asked.get(header::HOST).and_then(|host| host.to_str().ok());
    let host =
        host.filter(|host| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c)));
    let sockets = host.map(|host| format!(" ws://{host} wss://{host}")).unwrap_or_default();
    let policy = format!("frame-ancestors 'none'; {CONTENT_SECURITY_POLICY}{sockets}");
    let headers = response.headers_mut();
    headers
        .insert(header::CONTENT_SECURITY_POLICY, policy.try_into().expect("it is printable ASCII"));
    for (name, value) in [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A table's address is what lets people in.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}

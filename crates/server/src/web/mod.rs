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
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::get;
use tower_http::compression::CompressionLayer;

use crate::tables::ServerState;

/// Nothing inline, and nothing from anywhere else. With Trusted Types, the browser refuses to parse any text as markup.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

const PAGES: [&str; 8] = [
    "/",
    "/about",
    "/new/{game}",
    "/learn/{game}",
    "/print/{game}",
    "/t/{id}",
    "/t/{id}/",
    "/t/{id}/review",
];

/// Every route of the browser client.
pub(crate) fn router() -> Router<Arc<ServerState>> {
    PAGES
        .into_iter()
        .fold(Router::new(), |router, path| router.route(path, get(assets::page)))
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

async fn harden(mut response: Response) -> Response {
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A table's address is what lets people in.
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}

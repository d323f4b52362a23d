//! The browser client: its page, its files, its words, and what it needs to know of the games before there is a table.
//!
//! The routes under `/web` and `/assets` serve this release's client alone, and are no part of the API.

mod assets;
mod coach;
#[cfg(test)]
mod declarations;
mod games;
mod qr;

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use cubilete_service::Cause;
use cubilete_service::client::site::CONTENT_SECURITY_POLICY;
use cubilete_table::Lang;
use tower_http::compression::CompressionLayer;

pub(crate) use self::assets::has_app;
use crate::guard::language;
use crate::routes::rejection::Rejection;
use crate::tables::ServerState;

/// The pages besides the front page. Each is also found with a slash at its end.
const PAGES: &[&str] = &[
    "/about",
    "/analyse/{code}",
    "/puzzles/{game}",
    "/progress",
    "/games",
    "/new/{game}",
    "/learn/{game}",
    "/print/{game}",
    "/t/{id}",
    "/t/{id}/review",
    "/clubs",
    "/clubs/{club}",
    "/clubs/{club}/tournaments/{tournament}",
    "/clubs/{club}/tournaments/{tournament}/{sheet}",
];

/// The language that a browser asks for. Unlike the API, this passes over one that is not known.
struct PageLang(Lang);

impl<S: Sync> FromRequestParts<S> for PageLang {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<PageLang, Infallible> {
        Ok(PageLang(language(parts.uri.query(), &parts.headers)))
    }
}

/// Every route of the browser client.
pub(crate) fn router() -> Router<Arc<ServerState>> {
    let app_files = ["/sw.js", "/manifest.webmanifest"].into_iter().filter(|_| assets::has_app());
    PAGES
        .iter()
        .flat_map(|path| [path.to_string(), format!("{path}/")])
        .chain(app_files.chain(["/"]).map(str::to_owned))
        .fold(Router::new(), |router, path| router.route(&path, get(assets::template)))
        .route("/web/words", get(games::words))
        .route("/web/{topic}/words", get(games::words_of_topic))
        .route("/web/coach/play-on", post(coach::play_on))
        .route("/web/games/{game}", get(games::info))
        .route("/web/games/{game}/outline", get(games::outline))
        .route("/web/games/{game}/lesson", get(games::lesson))
        .route("/web/games/{game}/plan", post(games::plan))
        .route("/web/games/{game}/forecast", post(games::forecast))
        .route("/web/qr", get(qr::code).post(qr::modules))
        .route_layer(map_response(harden))
        // A policy binds only a page, and would add a tenth to the weight of these files.
        .route("/assets/{version}/{*path}", get(assets::file))
        .route_layer(CompressionLayer::new())
}

/// Answers an address that no route has. A person gets the page, which says so in words.
pub(crate) async fn not_found(uri: Uri, asked: HeaderMap) -> Response {
    let accepted = asked.get(header::ACCEPT).and_then(|list| list.to_str().ok());
    if uri.path().starts_with("/api/") || !accepted.is_some_and(|it| it.contains("text/html")) {
        return Rejection::from(Cause::NoRoute).into_response();
    }
    let lang = PageLang(language(uri.query(), &asked));
    let page = assets::template(lang, Uri::from_static("/")).await;
    harden(asked, (StatusCode::NOT_FOUND, page).into_response()).await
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

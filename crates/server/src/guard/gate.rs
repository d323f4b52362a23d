//! What every request passes through: the limits on the way in; the problem's words, the metrics
//! and the trace on the way out.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cubilete_service::{Cause, Problem};
use cubilete_table::Lang;
use http_body_util::LengthLimitError;
use tokio::time::timeout;

use super::Rate;
use crate::routes::rejection::Rejection;
use crate::routes::study::PROGRESS_ROUTE;
use crate::tables::ServerState;

/// The other end of a request's connection.
#[derive(Clone)]
pub(crate) struct Peer {
    pub ip: IpAddr,
    /// Why the connection is one too many, if it is.
    pub refusal: Option<Box<Problem>>,
}

pub(crate) async fn gate(
    State(server): State<Arc<ServerState>>,
    mut request: Request,
    next: Next,
) -> Response {
    let began = Instant::now();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("none", MatchedPath::as_str);
    let lang = language(request.uri().query(), request.headers());

    let admitted = match admit(&server, &mut request, route) {
        Ok(()) => read_body(&server, request.body_mut(), route).await,
        refused => refused,
    };
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(problem) if request.method() == Method::GET => Rejection(problem).into_response(),
        Err(problem) => ([(header::CONNECTION, "close")], Rejection(problem)).into_response(),
    };
    let wrong_method =
        (response.status() == StatusCode::METHOD_NOT_ALLOWED).then(|| Cause::WrongMethod.into());
    if let Some(problem) = response.extensions_mut().remove::<Problem>().or(wrong_method) {
        Rejection(problem).write(lang, &mut response);
    }
    if route.starts_with("/api/") {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        response
            .headers_mut()
            .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    }

    let (status, took) = (response.status().as_u16(), began.elapsed());
    server.metrics.served(route, status, took);
    tracing::debug!(route, status, ?took, "served");
    response
}

fn admit(server: &ServerState, request: &mut Request, route: &str) -> Result<(), Problem> {
    let peer = request.extensions_mut().remove::<Peer>().ok_or(Cause::Busy)?;
    if let Some(refusal) = peer.refusal {
        return Err(*refusal);
    }
    // A health check must not fail for what its neighbours do, and one page is dozens of small
    // files.
    if route == "/healthz" || route.starts_with("/assets/") {
        return Ok(());
    }
    let client = server.guard.client(peer.ip, request.headers());
    request.extensions_mut().insert(client);
    server.guard.spend(Rate::Requests, client)
}

/// Reads a body before any route can refuse it: one that is left unread ends the connection under
/// the client's next request.
async fn read_body(server: &ServerState, body: &mut Body, route: &str) -> Result<(), Problem> {
    let times = if route == PROGRESS_ROUTE { 64 } else { 1 };
    let most = server.config.limits.max_body.saturating_mul(times);
    if body.is_end_stream() {
        return Ok(());
    }
    if body.size_hint().lower() > most as u64 {
        return Err(Problem::too_large(most));
    }
    let read = timeout(server.client_timeout(), to_bytes(std::mem::take(body), most));
    let bytes =
        read.await.map_err(|_| Cause::TooSlow)?.map_err(|error| match error.into_inner() {
            error if error.is::<LengthLimitError>() => Problem::too_large(most),
            error => Problem::malformed(error),
        })?;
    *body = bytes.into();
    Ok(())
}

/// The language of `?lang=`, or else the first that we speak in `Accept-Language`, where browsers
/// put the best first.
pub(crate) fn language(query: Option<&str>, headers: &HeaderMap) -> Lang {
    let asked = query
        .into_iter()
        .flat_map(|query| query.split('&'))
        .filter_map(|pair| pair.strip_prefix("lang="));
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
    let accepted = accepted.into_iter().flat_map(|list| list.split([',', ';']));
    asked.chain(accepted).find_map(Lang::from_locale).unwrap_or_default()
}

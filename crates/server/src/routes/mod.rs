//! The HTTP routes. A handler reads its request, has the service decide, and writes the reply.

mod clubs;
mod coach;
mod description;
pub(crate) mod extract;
mod history;
mod play;
pub(crate) mod rejection;
mod socket;
pub(crate) mod study;
mod tables;

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, body};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::guard::gate;
use crate::tables::ServerState;
use rejection::Result;

type Shared = State<Arc<ServerState>>;

const JSON: &str = "application/json";

pub(crate) fn router(server: Arc<ServerState>) -> Router {
    let (api, description) = OpenApiRouter::with_openapi(description::outline())
        .routes(routes!(tables::create, tables::list))
        .routes(routes!(tables::find))
        .routes(routes!(tables::view))
        .routes(routes!(tables::rules))
        .routes(routes!(play::join))
        .routes(routes!(play::me))
        .routes(routes!(play::act))
        .routes(routes!(play::allowed, play::command))
        .routes(routes!(socket::connect))
        .routes(routes!(history::log))
        .routes(routes!(history::chat))
        .routes(routes!(history::record))
        .routes(routes!(history::account))
        .routes(routes!(history::replay))
        .routes(routes!(coach::ask))
        .routes(routes!(coach::hints))
        .routes(routes!(coach::warning))
        .routes(routes!(coach::review))
        .routes(routes!(study::analysis))
        .routes(routes!(study::rollout))
        .routes(routes!(study::puzzle))
        .routes(routes!(study::progress))
        .merge(clubs::router())
        .routes(routes!(health))
        .routes(routes!(readiness))
        .routes(routes!(metrics))
        .split_for_parts();
    let description = Bytes::from(description::finish(description).to_string());

    api.route("/api/v1/openapi.json", get(|| async { typed(JSON, description) }))
        .merge(crate::web::router())
        .with_state(server.clone())
        .fallback(crate::web::not_found)
        .layer(from_fn_with_state(server, gate))
}

fn typed(content_type: &'static str, content: impl Into<body::Body>) -> Response {
    let header: [(HeaderName, _); 1] =
        [(header::CONTENT_TYPE, HeaderValue::from_static(content_type))];
    (header, content.into()).into_response()
}

/// Whether the process is up.
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = 200, description = "Always `ok`", body = str)))]
async fn health() -> &'static str {
    "ok"
}

/// Whether the store can be read and written.
#[utoipa::path(get, path = "/readyz", tag = "operations", responses((status = 200, description = "It can", body = str)))]
async fn readiness(State(server): Shared) -> Result<&'static str> {
    server.check_ready().await?;
    Ok("ok")
}

/// Metrics for Prometheus.
#[utoipa::path(get, path = "/metrics", tag = "operations",
    responses((status = 200, description = "The metrics", body = str, content_type = "application/openmetrics-text")))]
async fn metrics(State(server): Shared) -> Response {
    typed("application/openmetrics-text; version=1.0.0; charset=utf-8", server.metrics.text())
}

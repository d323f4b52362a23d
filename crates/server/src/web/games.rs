//! The routes that tell the client of its words and of the games, where there is no table.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use cubilete_service::Work;
use cubilete_service::client::games::{
    self, ForecastView, GameInfo, Outline, PlanRequest, PlanView,
};
use cubilete_service::client::setup::Choices;
use cubilete_service::client::words;
use cubilete_table::{GameKind, Lesson, Seed};
use serde_json::{Map, Value};

use crate::guard::Client;
use crate::routes::extract::{Body, Query, ReplyLang};
use crate::routes::rejection::Result;
use crate::tables::ServerState;

pub(super) async fn words(ReplyLang(lang): ReplyLang) -> impl IntoResponse {
    ([(header::VARY, "accept-language")], Json(words::words(lang)))
}

pub(super) async fn words_of_topic(
    Path(topic): Path<words::Topic>,
    ReplyLang(lang): ReplyLang,
) -> impl IntoResponse {
    ([(header::VARY, "accept-language")], Json(topic.words(lang)))
}

pub(super) async fn info(
    Path(game): Path<String>,
    ReplyLang(lang): ReplyLang,
) -> Result<Json<GameInfo>> {
    Ok(Json(games::info(game.parse()?, lang)))
}

pub(super) async fn lesson(
    Path(game): Path<String>,
    ReplyLang(lang): ReplyLang,
) -> Result<Json<Lesson>> {
    Ok(Json(game.parse::<GameKind>()?.lesson(lang)))
}

pub(super) async fn outline(
    Path(game): Path<String>,
    ReplyLang(lang): ReplyLang,
    Query(given): Query<Map<String, Value>>,
) -> Result<Json<Outline>> {
    Ok(Json(games::outline(game.parse()?, given, &Seed::random(), lang)?))
}

pub(super) async fn plan(
    Path(game): Path<String>,
    ReplyLang(lang): ReplyLang,
    Body(request): Body<PlanRequest>,
) -> Result<Json<PlanView>> {
    Ok(Json(games::plan(game.parse()?, request, &Seed::random(), lang)?))
}

/// A forecast is a simulation, so it waits its turn and is limited as a hint is.
pub(super) async fn forecast(
    State(server): State<Arc<ServerState>>,
    client: Client,
    Path(game): Path<String>,
    ReplyLang(lang): ReplyLang,
    Body(choices): Body<Choices>,
) -> Result<Json<ForecastView>> {
    let game = game.parse()?;
    let simulate = Work::search(move || games::forecast(game, &choices, lang));
    Ok(Json(server.advise(client, simulate).await??))
}

//! What has happened at a table.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use cubilete_service::wire::{Frame, LogPage, Sentences};
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{After, CurrentTable, LangQuery, Query, ReplyLang, TablePath, WhichGame};
use super::rejection::Result;
use super::{Shared, typed};

/// The events after a `seq`.
#[utoipa::path(get, path = "/api/v1/tables/{id}/log", tag = "history", params(TablePath, After, LangQuery),
    responses((status = 200, description = "Up to 500 events", body = LogPage), (status = 409, description = "The log is not that long")))]
pub(super) async fn log(
    State(server): Shared,
    Query(After { after }): Query<After>,
    Query(LangQuery { lang }): Query<LangQuery>,
    CurrentTable(cached): CurrentTable,
) -> Result<Json<LogPage>> {
    let snapshot = cached.snapshot();
    snapshot.state.check_reached(after)?;
    let events = server.events_after(&cached, &snapshot, after).await?;
    Ok(Json(snapshot.state.log_page(events.iter().map(|event| &event.logged), lang)))
}

/// The latest chat.
#[utoipa::path(get, path = "/api/v1/tables/{id}/chat", tag = "history", params(TablePath, LangQuery),
    responses((status = 200, description = "Up to 50 chat events", body = LogPage)))]
pub(super) async fn chat(
    Query(LangQuery { lang }): Query<LangQuery>,
    CurrentTable(cached): CurrentTable,
) -> Json<LogPage> {
    Json(cached.snapshot().state.chat(lang))
}

/// The saved-game file, as `cubilete replay`, `verify` and `review` read it. Once the game is over,
/// its last line is the seed.
#[utoipa::path(get, path = "/api/v1/tables/{id}/record", tag = "history", params(TablePath, WhichGame),
    responses(
        (status = 200, description = "JSON Lines", body = str, content_type = "text/plain"),
        (status = 409, description = "No game has begun"),
    ))]
pub(super) async fn record(
    Query(WhichGame { game }): Query<WhichGame>,
    CurrentTable(cached): CurrentTable,
) -> Result<Response> {
    let state = &cached.snapshot().state;
    let record = state.game(game)?.record();
    let name = format!(
        "{}-{}-{}.jsonl",
        state.fixed.rules.game(),
        cached.id,
        game.unwrap_or(state.games())
    );
    let attachment = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    Ok((attachment, typed("text/plain; charset=utf-8", record.to_string())).into_response())
}

/// The stakes account: who paid whom, and why.
#[utoipa::path(get, path = "/api/v1/tables/{id}/account", tag = "history", params(TablePath, WhichGame, LangQuery),
    responses((status = 200, description = "A sentence for each payment", body = Sentences), (status = 409, description = "No game has begun")))]
pub(super) async fn account(
    Query(WhichGame { game }): Query<WhichGame>,
    ReplyLang(lang): ReplyLang,
    CurrentTable(cached): CurrentTable,
) -> Result<Json<Sentences>> {
    Ok(Json(cached.snapshot().state.account(game, lang)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Moment {
    /// How many rolls and moves have been made.
    #[serde(default)]
    action: usize,
}

/// A game as it stood at an earlier moment.
#[utoipa::path(get, path = "/api/v1/tables/{id}/replay", tag = "history", params(TablePath, Moment, WhichGame, LangQuery),
    responses(
        (status = 200, description = "That moment", body = Frame),
        (status = 409, description = "No game has begun"),
        (status = 422, description = "The game is not that long"),
    ))]
pub(super) async fn replay(
    Query(Moment { action }): Query<Moment>,
    Query(WhichGame { game }): Query<WhichGame>,
    ReplyLang(lang): ReplyLang,
    CurrentTable(cached): CurrentTable,
) -> Result<Json<Frame>> {
    Ok(Json(cached.snapshot().state.frame(game, action, lang)?))
}

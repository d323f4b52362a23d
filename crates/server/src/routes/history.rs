//! What has happened at a table.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use cubilete_table::message;
use cubilete_table::wire::{Frame, LogPage, Sentences};
use serde::Deserialize;
use utoipa::IntoParams;

use super::extract::{After, Asked, Current, Speaking, TablePath, WhichGame, Words};
use super::{Shared, typed};
use crate::problem::{Cause, Result};

/// The events after a `seq`.
#[utoipa::path(get, path = "/api/v1/tables/{id}/log", tag = "history", params(TablePath, After, Words),
    responses((status = 200, description = "Up to 500 events", body = LogPage), (status = 409, description = "The log is not that long")))]
pub(super) async fn log(
    State(hall): Shared,
    Asked(After { after }): Asked<After>,
    Asked(Words { lang }): Asked<Words>,
    Current(room): Current,
) -> Result<Json<LogPage>> {
    let snapshot = room.snapshot();
    snapshot.state.check_reached(after)?;
    let events = hall.events_after(&room, &snapshot, after).await?;
    Ok(Json(LogPage {
        more: after + (events.len() as u64) < snapshot.state.seq,
        events: events.iter().map(|event| snapshot.state.told(&event.logged, lang)).collect(),
    }))
}

/// The latest chat.
#[utoipa::path(get, path = "/api/v1/tables/{id}/chat", tag = "history", params(TablePath, Words),
    responses((status = 200, description = "Up to 50 chat events", body = LogPage)))]
pub(super) async fn chat(
    Asked(Words { lang }): Asked<Words>,
    Current(room): Current,
) -> Json<LogPage> {
    let state = &room.snapshot().state;
    Json(LogPage {
        events: state.chat.iter().map(|logged| state.told(logged, lang)).collect(),
        more: false,
    })
}

/// The saved-game file, as `cubilete replay`, `verify` and `review` read it. Once the game is over, its last line is the seed.
#[utoipa::path(get, path = "/api/v1/tables/{id}/record", tag = "history", params(TablePath, WhichGame),
    responses(
        (status = 200, description = "JSON Lines", body = str, content_type = "text/plain"),
        (status = 409, description = "No game has begun"),
    ))]
pub(super) async fn record(
    Asked(WhichGame { game }): Asked<WhichGame>,
    Current(room): Current,
) -> Result<Response> {
    let state = &room.snapshot().state;
    let record = state.game(game)?.record();
    let name = format!(
        "{}-{}-{}.jsonl",
        state.founding.rules.game(),
        room.id,
        game.unwrap_or(state.games())
    );
    let attachment = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    Ok((attachment, typed("text/plain; charset=utf-8", record.to_string())).into_response())
}

/// The stakes account: who paid whom, and why.
#[utoipa::path(get, path = "/api/v1/tables/{id}/account", tag = "history", params(TablePath, WhichGame, Words),
    responses((status = 200, description = "A sentence for each payment", body = Sentences), (status = 409, description = "No game has begun")))]
pub(super) async fn account(
    Asked(WhichGame { game }): Asked<WhichGame>,
    Speaking(lang): Speaking,
    Current(room): Current,
) -> Result<Json<Sentences>> {
    Ok(Json(Sentences { sentences: room.snapshot().state.game(game)?.account(lang) }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Moment {
    /// How many rolls and moves have been made.
    #[serde(default)]
    action: usize,
}

/// A game as it stood at an earlier moment.
#[utoipa::path(get, path = "/api/v1/tables/{id}/replay", tag = "history", params(TablePath, Moment, WhichGame, Words),
    responses(
        (status = 200, description = "That moment", body = Frame),
        (status = 409, description = "No game has begun"),
        (status = 422, description = "The game is not that long"),
    ))]
pub(super) async fn replay(
    Asked(Moment { action }): Asked<Moment>,
    Asked(WhichGame { game }): Asked<WhichGame>,
    Speaking(lang): Speaking,
    Current(room): Current,
) -> Result<Json<Frame>> {
    let snapshot = room.snapshot();
    let table = snapshot.state.game(game)?;
    let actions = table.actions();
    if action > actions {
        return Err(Cause::Invalid.saying(message!(
            "server-at-most",
            field = "action",
            most = actions
        )));
    }
    let lines = action.checked_sub(1).map(|last| table.lines(last, lang)).unwrap_or_default();
    Ok(Json(Frame { view: table.at(action).view(lang), lines, actions }))
}

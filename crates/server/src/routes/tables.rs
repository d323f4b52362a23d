//! Making tables, finding them and looking at them.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use cubilete_table::Section;
use cubilete_table::wire::{Created, Found, Listed, NewTable, TableView};

use super::extract::{Asked, Body, Current, KeyHeader, Speaking, TablePath, Words};
use super::{JSON, Shared, typed};
use crate::guard::{Client, Rate};
use crate::problem::{Cause, Result};
use crate::secrets::RequestKey;
use crate::state::{Draft, Stored};

/// Makes a table.
#[utoipa::path(post, path = "/api/v1/tables", tag = "tables", params(KeyHeader, Words), request_body = NewTable,
    responses((status = 201, description = "The table", body = Created), (status = 409, description = "The key was used for another request")))]
pub(super) async fn create(
    State(hall): Shared,
    client: Client,
    key: RequestKey,
    Asked(Words { lang }): Asked<Words>,
    Body(request): Body<NewTable>,
) -> Result<Response> {
    let event = Draft::founding(&request, hall.config.bot_pace_ms)?;
    let id = hall.mint.table_id(&key);
    let (token, receipt) =
        (hall.mint.token("host", id, &key), hall.mint.receipt(&key, None, &request));
    // A repeat is answered even if a new table would be one too many.
    let earlier =
        if key.is_given { hall.open_current(id).await } else { Err(Cause::NoTable.into()) };
    let room = match earlier {
        Err(problem) if problem.cause == Cause::NoTable => {
            hall.guard.spend(Rate::Tables, client)?;
            hall.create(id, Stored { token: Some(token.hash()), receipt, ..event.into() }).await?
        }
        earlier => earlier?,
    };
    let snapshot = room.snapshot();
    if snapshot.state.founding.receipt != receipt {
        return Err(Cause::KeyReused.into());
    }
    let created = Created {
        id: id.to_string(),
        host_token: token.reveal().to_owned(),
        view: snapshot.view(&hall.origin, lang),
    };
    Ok((StatusCode::CREATED, [(header::LOCATION, format!("/api/v1/tables/{id}"))], Json(created))
        .into_response())
}

/// The newest public tables that wait for players.
#[utoipa::path(get, path = "/api/v1/tables", tag = "tables", responses((status = 200, description = "Up to 50 tables", body = [Listed])))]
pub(super) async fn list(State(hall): Shared) -> Result<Json<Vec<Listed>>> {
    let rooms = hall.listed().await?;
    Ok(Json(rooms.iter().map(|room| room.snapshot().state.listing(&hall.origin)).collect()))
}

/// The table that a short code leads to.
#[utoipa::path(get, path = "/api/v1/codes/{code}", tag = "tables",
    params(("code" = String, Path, description = "Eight digits; spaces and dashes are ignored")),
    responses((status = 200, description = "The table", body = Found), (status = 404, description = "No table has the code now")))]
pub(super) async fn find(
    State(hall): Shared,
    client: Client,
    code: std::result::Result<Path<String>, PathRejection>,
) -> Result<Json<Found>> {
    hall.guard.check_may_guess(client)?;
    let digits = code.map_err(|_| Cause::NoCode)?.replace([' ', '-'], "");
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
    let Some(id) = (if is_number { hall.with_code(&digits).await? } else { None }) else {
        hall.guard.guessed_wrong(client)?;
        return Err(Cause::NoCode.into());
    };
    // Again, for guesses that were sent all at once.
    hall.guard.check_may_guess(client)?;
    Ok(Json(Found { id: id.to_string(), link: hall.origin.table_link(id) }))
}

/// The table as it stands.
#[utoipa::path(get, path = "/api/v1/tables/{id}", tag = "tables", params(TablePath, Words),
    responses((status = 200, description = "The view", body = TableView)))]
pub(super) async fn view(
    State(hall): Shared,
    Asked(Words { lang }): Asked<Words>,
    Current(room): Current,
) -> Response {
    typed(JSON, room.snapshot().view_json(&hall.origin, lang))
}

/// How this table plays, in plain words.
#[utoipa::path(get, path = "/api/v1/tables/{id}/rules", tag = "tables", params(TablePath, Words),
    responses((status = 200, description = "The rule sheet", body = [Section])))]
pub(super) async fn rules(Speaking(lang): Speaking, Current(room): Current) -> Json<Vec<Section>> {
    Json(room.snapshot().state.founding.rules.sheet(lang))
}

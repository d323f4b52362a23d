//! Making tables, finding them and looking at them.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use cubilete_service::Cause;
use cubilete_service::requests::CreateRequest;
use cubilete_service::wire::{Created, Found, Listed, NewTable, TableView};
use cubilete_table::Section;

use super::extract::{Body, CurrentTable, Key, KeyHeader, LangQuery, Query, ReplyLang, TablePath};
use super::rejection::Result;
use super::{JSON, Shared, typed};
use crate::guard::Client;

/// Makes a table.
#[utoipa::path(post, path = "/api/v1/tables", tag = "tables", params(KeyHeader, LangQuery), request_body = NewTable,
    responses((status = 201, description = "The table", body = Created), (status = 409, description = "The key was used for another request")))]
pub(super) async fn create(
    State(server): Shared,
    client: Client,
    Key(key): Key,
    Query(LangQuery { lang }): Query<LangQuery>,
    Body(body): Body<NewTable>,
) -> Result<Response> {
    let request =
        Arc::new(CreateRequest::new(&body, &key, &server.tokens, server.config.bot_pace_ms)?);
    let id = request.id;
    let cached = if key.is_given {
        server.open_or_create(request.clone(), client).await?
    } else {
        server.create(request.clone(), client).await?
    };
    let snapshot = cached.snapshot();
    let created = request.reply(&snapshot.state, snapshot.view(&server.origin, lang))?;
    Ok((StatusCode::CREATED, [(header::LOCATION, format!("/api/v1/tables/{id}"))], Json(created))
        .into_response())
}

/// The newest public tables that wait for players.
#[utoipa::path(get, path = "/api/v1/tables", tag = "tables", responses((status = 200, description = "Up to 50 tables", body = [Listed])))]
pub(super) async fn list(State(server): Shared) -> Result<Json<Vec<Listed>>> {
    let tables = server.listed().await?;
    Ok(Json(
        tables
            .iter()
            .map(|cached| cached.snapshot().state.listing(server.origin.as_str()))
            .collect(),
    ))
}

/// The table that a short code leads to.
#[utoipa::path(get, path = "/api/v1/codes/{code}", tag = "tables",
    params(("code" = String, Path, description = "Eight digits; spaces and dashes are ignored")),
    responses((status = 200, description = "The table", body = Found), (status = 404, description = "No table has the code now")))]
pub(super) async fn find(
    State(server): Shared,
    client: Client,
    code: std::result::Result<Path<String>, PathRejection>,
) -> Result<Json<Found>> {
    server.guard.check_may_guess(client)?;
    let digits = code.map_err(|_| Cause::NoCode)?.replace([' ', '-'], "");
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
    let Some(id) = (if is_number { server.with_code(&digits).await? } else { None }) else {
        server.guard.guessed_wrong(client)?;
        return Err(Cause::NoCode.into());
    };
    // Again, for guesses that were sent all at once.
    server.guard.check_may_guess(client)?;
    Ok(Json(Found::new(server.origin.as_str(), id)))
}

/// The table as it stands.
#[utoipa::path(get, path = "/api/v1/tables/{id}", tag = "tables", params(TablePath, LangQuery),
    responses((status = 200, description = "The view", body = TableView)))]
pub(super) async fn view(
    State(server): Shared,
    Query(LangQuery { lang }): Query<LangQuery>,
    CurrentTable(cached): CurrentTable,
) -> Response {
    typed(JSON, cached.snapshot().view_json(&server.origin, lang))
}

/// How this table plays, in plain words.
#[utoipa::path(get, path = "/api/v1/tables/{id}/rules", tag = "tables", params(TablePath, LangQuery),
    responses((status = 200, description = "The rule sheet", body = [Section])))]
pub(super) async fn rules(
    ReplyLang(lang): ReplyLang,
    CurrentTable(cached): CurrentTable,
) -> Json<Vec<Section>> {
    Json(cached.snapshot().state.fixed.rules.sheet(lang))
}

//! Sitting down and playing.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use cubilete_service::requests::{CommandRequest, JoinRequest};
use cubilete_service::wire::{Act, Allowed, Command, Done, Join, Joined, Standing, TableView};

use super::extract::{
    Bearer, Body, CurrentTable, Key, KeyHeader, LangQuery, MaybeBearer, Query, TablePath,
    TableToChange,
};
use super::rejection::Result;
use super::{JSON, Shared, typed};
use crate::guard::{Client, Rate};

/// Takes a seat. With the host's token, that seat is the host's. At a club's table, a member's token
/// seats them under their own name.
#[utoipa::path(post, path = "/api/v1/tables/{id}/join", tag = "play", params(TablePath, KeyHeader, LangQuery), request_body = Join,
    responses((status = 200, description = "The seat", body = Joined), (status = 401, description = "At a club's table: the token is no member's"),
        (status = 409, description = "The seat is not free, or the entropy is closed")))]
pub(super) async fn join(
    State(server): Shared,
    TableToChange(cached): TableToChange,
    Key(key): Key,
    MaybeBearer(bearer): MaybeBearer,
    Query(LangQuery { lang }): Query<LangQuery>,
    Body(body): Body<Join>,
) -> Result<Json<Joined>> {
    let member = server.member_seat(&cached, bearer, body.member).await?;
    let request = JoinRequest::new(cached.id, body, bearer, &key, &server.tokens);
    let request = Arc::new(match member {
        Some(member) => request.for_member(member),
        None => request,
    });
    let deciding = request.clone();
    let (colour, snapshot) = server.change(cached, move |draft| deciding.decide(draft)).await?;
    Ok(Json(request.reply(colour, snapshot.view(&server.origin, lang))))
}

/// What a token is good for.
#[utoipa::path(get, path = "/api/v1/tables/{id}/me", tag = "play", params(TablePath), security(("token" = [])),
    responses((status = 200, description = "Its seat, and whether it hosts", body = Standing)))]
pub(super) async fn me(
    CurrentTable(cached): CurrentTable,
    Bearer(token): Bearer,
) -> Result<Json<Standing>> {
    Ok(Json(cached.snapshot().state.authenticate(token)?))
}

/// Rolls or moves. The answer comes once the action is durable.
#[utoipa::path(post, path = "/api/v1/tables/{id}/actions", tag = "play", params(TablePath, LangQuery), request_body = Act, security(("token" = [])),
    responses(
        (status = 200, description = "The view after it", body = TableView),
        (status = 409, description = "It is not this seat's turn, or a roll or move came after `seq`"),
        (status = 422, description = "The action is not legal"),
    ))]
pub(super) async fn act(
    State(server): Shared,
    TableToChange(cached): TableToChange,
    Bearer(token): Bearer,
    Query(LangQuery { lang }): Query<LangQuery>,
    Body(request): Body<Act>,
) -> Result<Response> {
    let ((), snapshot) = server.change(cached, move |draft| draft.act(token, &request)).await?;
    server.metrics.actions.inc();
    Ok(typed(JSON, snapshot.view_json(&server.origin, lang)))
}

/// The commands that a token may give now.
#[utoipa::path(get, path = "/api/v1/tables/{id}/commands", tag = "play", params(TablePath), security(("token" = [])),
    responses((status = 200, description = "Each command that would change something", body = [Allowed])))]
pub(super) async fn allowed(
    State(server): Shared,
    CurrentTable(cached): CurrentTable,
    Bearer(token): Bearer,
) -> Result<Json<Vec<Allowed>>> {
    let snapshot = cached.snapshot();
    snapshot.state.authenticate(token)?;
    Ok(Json(server.allowed(&snapshot, token)))
}

/// Anything else that a player or the host does.
#[utoipa::path(post, path = "/api/v1/tables/{id}/commands", tag = "play", params(TablePath, KeyHeader, LangQuery), request_body = Command, security(("token" = [])),
    responses(
        (status = 200, description = "The view after it", body = Done),
        (status = 403, description = "It takes the host or a seat, or the table does not allow it"),
        (status = 409, description = "It cannot be done now"),
    ))]
pub(super) async fn command(
    State(server): Shared,
    client: Client,
    TableToChange(cached): TableToChange,
    Bearer(bearer): Bearer,
    Key(key): Key,
    Query(LangQuery { lang }): Query<LangQuery>,
    Body(command): Body<Command>,
) -> Result<Json<Done>> {
    if matches!(command, Command::Chat { .. }) {
        server.guard.spend(Rate::Chats, client)?;
    }
    let new_code = if command == Command::NewCode { Some(server.new_code().await?) } else { None };
    let mut request = CommandRequest::new(cached.id, command, bearer, &key, &server.tokens);
    request.new_code = new_code;
    let request = Arc::new(request);
    let deciding = request.clone();
    let ((), snapshot) = server.change(cached, move |draft| deciding.decide(draft)).await?;
    Ok(Json(request.reply(snapshot.view(&server.origin, lang))))
}

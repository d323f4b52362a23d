//! Sitting down and playing.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use cubilete_table::wire::{Act, Command, Done, Join, Joined, Standing, TableView};

use super::extract::{
    Asked, Bearer, Body, Current, KeyHeader, MaybeBearer, Opened, TablePath, Words,
};
use super::{JSON, Shared, typed};
use crate::guard::{Client, Rate};
use crate::problem::Result;
use crate::secrets::RequestKey;
use crate::state::Supplies;

/// Takes a seat. With the host's token, that seat is the host's.
#[utoipa::path(post, path = "/api/v1/tables/{id}/join", tag = "play", params(TablePath, KeyHeader, Words), request_body = Join,
    responses((status = 200, description = "The seat", body = Joined), (status = 409, description = "The seat is not free, or the entropy is closed")))]
pub(super) async fn join(
    State(hall): Shared,
    Opened(room): Opened,
    key: RequestKey,
    MaybeBearer(bearer): MaybeBearer,
    Asked(Words { lang }): Asked<Words>,
    Body(request): Body<Join>,
) -> Result<Json<Joined>> {
    let (id, token) = (room.id, hall.mint.token("seat", room.id, &key));
    let hash = token.hash();
    let receipt = hall.mint.receipt(&key, None, &request.name);
    let (colour, snapshot) =
        hall.change(room, move |draft| draft.join(&request, hash, bearer, receipt)).await?;
    Ok(Json(Joined {
        token: token.reveal().to_owned(),
        colour,
        return_link: hall.origin.return_link(id, &token),
        view: snapshot.view(&hall.origin, lang),
    }))
}

/// What a token is good for.
#[utoipa::path(get, path = "/api/v1/tables/{id}/me", tag = "play", params(TablePath), security(("token" = [])),
    responses((status = 200, description = "Its seat, and whether it hosts", body = Standing)))]
pub(super) async fn me(Current(room): Current, Bearer(token): Bearer) -> Result<Json<Standing>> {
    room.snapshot().state.authenticate(token).map(Json)
}

/// Rolls or moves. The answer comes once the action is durable.
#[utoipa::path(post, path = "/api/v1/tables/{id}/actions", tag = "play", params(TablePath, Words), request_body = Act, security(("token" = [])),
    responses(
        (status = 200, description = "The view after it", body = TableView),
        (status = 409, description = "It is not this seat's turn, or a roll or move came after `seq`"),
        (status = 422, description = "The action is not legal"),
    ))]
pub(super) async fn act(
    State(hall): Shared,
    Opened(room): Opened,
    Bearer(token): Bearer,
    Asked(Words { lang }): Asked<Words>,
    Body(request): Body<Act>,
) -> Result<Response> {
    let ((), snapshot) = hall.change(room, move |draft| draft.act(token, &request)).await?;
    hall.metrics.actions.inc();
    Ok(typed(JSON, snapshot.view_json(&hall.origin, lang)))
}

/// Anything else that a player or the host does.
#[utoipa::path(post, path = "/api/v1/tables/{id}/commands", tag = "play", params(TablePath, KeyHeader, Words), request_body = Command, security(("token" = [])),
    responses(
        (status = 200, description = "The view after it", body = Done),
        (status = 403, description = "It takes the host or a seat, or the table does not allow it"),
        (status = 409, description = "It cannot be done now"),
    ))]
pub(super) async fn command(
    State(hall): Shared,
    client: Client,
    Opened(room): Opened,
    Bearer(bearer): Bearer,
    key: RequestKey,
    Asked(Words { lang }): Asked<Words>,
    Body(command): Body<Command>,
) -> Result<Json<Done>> {
    if matches!(command, Command::Chat { .. }) {
        hall.guard.spend(Rate::Chats, client)?;
    }
    let (id, token) =
        (room.id, hall.mint.token(&format!("reissued by {}", bearer.short()), room.id, &key));
    let supplies = Supplies {
        receipt: hall.mint.receipt(&key, Some(bearer), &command),
        token: token.hash(),
        code: if command == Command::NewCode { Some(hall.new_code().await?) } else { None },
    };
    let token = matches!(command, Command::Reissue { .. }).then_some(token);
    let ((), snapshot) =
        hall.change(room, move |draft| draft.command(bearer, &command, &supplies)).await?;
    Ok(Json(Done {
        view: snapshot.view(&hall.origin, lang),
        return_link: token.as_ref().map(|token| hall.origin.return_link(id, token)),
        token: token.map(|token| token.reveal().to_owned()),
    }))
}

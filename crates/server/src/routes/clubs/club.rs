//! Making a club, its roster and its tables.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use cubilete_service::club::wire::{
    Activity, ClubCommand, ClubDone, ClubView, Enrolled, Founded, NewClub, NewMember, OpenTable,
};
use cubilete_service::club::{Founding, Request};
use cubilete_service::wire::Found;

use super::{ClubPath, Visit};
use crate::guard::Client;
use crate::routes::Shared;
use crate::routes::extract::{Body, Key, KeyHeader, LangQuery, ReplyLang};
use crate::routes::rejection::Result;

/// Makes a club.
#[utoipa::path(post, path = "/api/v1/clubs", operation_id = "found_club", tag = "clubs", params(KeyHeader), request_body = NewClub,
    responses((status = 201, description = "The club", body = Founded), (status = 409, description = "The key was used for another request")))]
pub(super) async fn found(
    State(server): Shared,
    client: Client,
    Key(key): Key,
    Body(body): Body<NewClub>,
) -> Result<(StatusCode, Json<Founded>)> {
    let founding = Founding::new(&body, &key, server.club_context())?;
    let club = server.found(&founding, client).await?;
    Ok((StatusCode::CREATED, Json(club.read(|club| founding.reply(club, server.club_context()))?)))
}

/// The club, as the token's holder sees it. A public one needs no token.
#[utoipa::path(get, path = "/api/v1/clubs/{club}", operation_id = "view_club", tag = "clubs", params(ClubPath, LangQuery), security((), ("token" = [])),
    responses((status = 200, description = "The club", body = ClubView)))]
pub(super) async fn view(visit: Visit, ReplyLang(lang): ReplyLang) -> Result<Json<ClubView>> {
    visit.read(|club, context| club.view(visit.token, context, lang)).await.map(Json)
}

/// Deletes the club, with its members, results and tournaments.
#[utoipa::path(delete, path = "/api/v1/clubs/{club}", operation_id = "delete_club", tag = "clubs", params(ClubPath), security(("token" = [])),
    responses((status = 204, description = "It is gone"), (status = 403, description = "It takes an organiser")))]
pub(super) async fn delete(visit: Visit) -> Result<StatusCode> {
    let bearer = visit.bearer()?;
    visit.read(|club, context| club.check_organiser(bearer, context)).await?;
    visit.server.delete_club(visit.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Adds a member, with an organiser's token or the invitation.
#[utoipa::path(post, path = "/api/v1/clubs/{club}/members", operation_id = "add_member", tag = "clubs", params(ClubPath, KeyHeader), request_body = NewMember, security(("token" = [])),
    responses(
        (status = 201, description = "The member", body = Enrolled),
        (status = 403, description = "It takes an organiser or the invitation"),
        (status = 409, description = "The club is full"),
    ))]
pub(super) async fn enrol(
    visit: Visit,
    Body(body): Body<NewMember>,
) -> Result<(StatusCode, Json<Enrolled>)> {
    let enrolled = visit.ask(Request::Join(body), |club, asked, it, _| club.enrolled(asked, it));
    Ok((StatusCode::CREATED, Json(enrolled.await?)))
}

/// Changes the roster, the settings, the season or a result.
#[utoipa::path(post, path = "/api/v1/clubs/{club}/commands", operation_id = "command_club", tag = "clubs", params(ClubPath, KeyHeader), request_body = ClubCommand, security(("token" = [])),
    responses(
        (status = 200, description = "It is done", body = ClubDone),
        (status = 403, description = "It takes an organiser"),
        (status = 409, description = "The club is full"),
    ))]
pub(super) async fn command(visit: Visit, Body(body): Body<ClubCommand>) -> Result<Json<ClubDone>> {
    visit.ask(Request::Command(body), |club, asked, it, _| Ok(club.done(asked, it))).await.map(Json)
}

/// Who is here, and the tables in play. Only members see it, also in a public club.
#[utoipa::path(get, path = "/api/v1/clubs/{club}/activity", operation_id = "club_activity", tag = "clubs", params(ClubPath), security(("token" = [])),
    responses((status = 200, description = "What is going on", body = Activity)))]
pub(super) async fn activity(visit: Visit) -> Result<Json<Activity>> {
    let (club, server) = (visit.open().await?, &visit.server);
    club.read(|club| club.check_inside(visit.token, server.club_context()))?;
    let (tables, visitors) = (server.tables_in_play(&club).await?, server.visitors(visit.id));
    Ok(Json(club.read(|club| club.activity(tables, |token| visitors.contains(&token)))))
}

/// Opens a table with the club's rules, or one of a tournament's. The member then joins it.
#[utoipa::path(post, path = "/api/v1/clubs/{club}/tables", operation_id = "open_club_table", tag = "clubs", params(ClubPath, KeyHeader), request_body = OpenTable, security(("token" = [])),
    responses(
        (status = 200, description = "The table", body = Found),
        (status = 403, description = "Starting it takes an organiser"),
        (status = 409, description = "The round has not begun, or the table has its result"),
    ))]
pub(super) async fn open_table(
    visit: Visit,
    client: Client,
    Body(body): Body<OpenTable>,
) -> Result<Json<Found>> {
    let (asker, server) = ((visit.bearer()?, &visit.key), &visit.server);
    let id = server.open_club_table(&*visit.open().await?, asker, &body, client).await?;
    Ok(Json(Found::new(server.origin.as_str(), id)))
}

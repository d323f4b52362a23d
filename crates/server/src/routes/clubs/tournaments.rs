//! A club's tournaments.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use cubilete_service::Cause;
use cubilete_service::club::Request;
use cubilete_service::club::wire::{
    ClubDone, NewRound, NewTournament, RoundView, TableResult, TournamentCommand, TournamentMade,
    TournamentView,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{ClubPath, TournamentPath, Visit, csv_file};
use crate::routes::extract::{Body, KeyHeader, LangQuery, Query, ReplyLang};
use crate::routes::rejection::{Rejection, Result};
use crate::tables::ServerState;

/// The id of the path's tournament.
pub(super) struct Id(String);

impl FromRequestParts<Arc<ServerState>> for Id {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<ServerState>) -> Result<Id> {
        let path = Path::<TournamentPath>::from_request_parts(parts, server).await;
        Ok(Id(path.map_err(|_| Cause::NoTournament)?.0.tournament))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Since {
    /// The `seq` of the view that the client has.
    #[param(nullable = false, format = "uint64")]
    since: Option<u64>,
}

/// Makes a tournament.
#[utoipa::path(post, path = "/api/v1/clubs/{club}/tournaments", operation_id = "make_tournament", tag = "tournaments", params(ClubPath, KeyHeader), request_body = NewTournament, security(("token" = [])),
    responses(
        (status = 201, description = "The tournament", body = TournamentMade),
        (status = 403, description = "It takes an organiser"),
        (status = 409, description = "The club is full"),
    ))]
pub(super) async fn announce(
    visit: Visit,
    Body(body): Body<NewTournament>,
) -> Result<(StatusCode, Json<TournamentMade>)> {
    let made =
        visit.ask(Request::Announce(body), |club, asked, it, _| Ok(club.announced(asked, it)));
    Ok((StatusCode::CREATED, Json(made.await?)))
}

/// The tournament as it stands, for anyone who has its link. A token adds what is that person's.
#[utoipa::path(get, path = "/api/v1/clubs/{club}/tournaments/{tournament}", operation_id = "view_tournament", tag = "tournaments", params(ClubPath, TournamentPath, Since, LangQuery),
    responses((status = 200, description = "The tournament", body = TournamentView), (status = 204, description = "Nothing has changed `since`")))]
pub(super) async fn view(
    visit: Visit,
    Id(id): Id,
    Query(Since { since }): Query<Since>,
    ReplyLang(lang): ReplyLang,
) -> Result<Response> {
    let view = visit.read(|club, context| {
        let is_news = since != Some(club.seq()) || !club.has_tournament(&id);
        is_news.then(|| club.tournament_view(&id, visit.token, context, lang)).transpose()
    });
    Ok(view.await?.map_or(StatusCode::NO_CONTENT.into_response(), |it| Json(it).into_response()))
}

/// The tournament's standings, for a spreadsheet.
#[utoipa::path(get, path = "/api/v1/clubs/{club}/tournaments/{tournament}/standings.csv", operation_id = "tournament_standings_csv", tag = "tournaments", params(ClubPath, TournamentPath, LangQuery),
    responses((status = 200, description = "The standings", body = str, content_type = "text/csv")))]
pub(super) async fn standings_csv(
    visit: Visit,
    Id(id): Id,
    ReplyLang(lang): ReplyLang,
) -> Result<Response> {
    let view = visit.read(|club, context| club.tournament_view(&id, None, context, lang)).await?;
    Ok(csv_file("tournament", view.to_csv()))
}

/// Draws the next round.
#[utoipa::path(post, path = "/api/v1/clubs/{club}/tournaments/{tournament}/rounds", operation_id = "draw_round", tag = "tournaments", params(ClubPath, TournamentPath, KeyHeader), request_body = NewRound, security(("token" = [])),
    responses(
        (status = 201, description = "The round", body = RoundView),
        (status = 403, description = "It takes an organiser"),
        (status = 409, description = "A result is missing, or the tournament is over"),
    ))]
pub(super) async fn draw(
    visit: Visit,
    Id(id): Id,
    Body(body): Body<NewRound>,
) -> Result<(StatusCode, Json<RoundView>)> {
    let round = visit.ask(Request::Draw(id.clone(), body), |club, _, _, seq| club.drawn(&id, seq));
    Ok((StatusCode::CREATED, Json(round.await?)))
}

/// Gives a table its result, or corrects the one that it has.
#[utoipa::path(post, path = "/api/v1/clubs/{club}/tournaments/{tournament}/results", operation_id = "add_tournament_result", tag = "tournaments", params(ClubPath, TournamentPath, KeyHeader), request_body = TableResult, security(("token" = [])),
    responses(
        (status = 200, description = "It counts", body = ClubDone),
        (status = 403, description = "It takes an organiser"),
        (status = 409, description = "The winner has been drawn in a later round"),
    ))]
pub(super) async fn type_in(
    visit: Visit,
    Id(id): Id,
    Body(body): Body<TableResult>,
) -> Result<Json<ClubDone>> {
    let request = Request::TableResult(id, body);
    visit.ask(request, |club, asked, it, _| Ok(club.done(asked, it))).await.map(Json)
}

/// Entries, withdrawals, the clock, and where a table is played.
#[utoipa::path(post, path = "/api/v1/clubs/{club}/tournaments/{tournament}/commands", operation_id = "command_tournament", tag = "tournaments", params(ClubPath, TournamentPath, KeyHeader), request_body = TournamentCommand, security(("token" = [])),
    responses(
        (status = 200, description = "It is done", body = ClubDone),
        (status = 403, description = "It takes an organiser"),
        (status = 409, description = "It cannot be done now"),
    ))]
pub(super) async fn command(
    visit: Visit,
    Id(id): Id,
    Body(body): Body<TournamentCommand>,
) -> Result<Json<ClubDone>> {
    let request = Request::TournamentCommand(id, body);
    visit.ask(request, |club, asked, it, _| Ok(club.done(asked, it))).await.map(Json)
}

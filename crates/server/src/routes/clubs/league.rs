//! A club's results and standings.

use axum::Json;
use axum::http::StatusCode;
use axum::response::Response;
use cubilete_service::MemberId;
use cubilete_service::club::Request;
use cubilete_service::club::wire::{Counted, LeagueTable, NewResult, ResultPage};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{ClubPath, Visit, csv_file};
use crate::routes::extract::{Body, KeyHeader, LangQuery, Query, ReplyLang};
use crate::routes::rejection::Result;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct WhichSeason {
    /// The season's number, from 1. The present one if left out.
    #[param(nullable = false)]
    season: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct WhichMember {
    /// Whose record against each of the others to add.
    #[param(value_type = String, required = false)]
    member: Option<MemberId>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Before {
    /// Only games with a lower number than this.
    #[param(nullable = false, format = "uint32")]
    before: Option<u32>,
}

/// A season's standings.
#[utoipa::path(get, path = "/api/v1/clubs/{club}/standings", operation_id = "league_standings", tag = "league", params(ClubPath, WhichSeason, WhichMember, LangQuery), security((), ("token" = [])),
    responses((status = 200, description = "The standings", body = LeagueTable), (status = 422, description = "No such season")))]
pub(super) async fn standings(
    visit: Visit,
    Query(WhichSeason { season }): Query<WhichSeason>,
    Query(WhichMember { member }): Query<WhichMember>,
    ReplyLang(lang): ReplyLang,
) -> Result<Json<LeagueTable>> {
    visit.read_inside(|club| club.standings(season, member, lang)).await.map(Json)
}

/// A season's standings, for a spreadsheet.
#[utoipa::path(get, path = "/api/v1/clubs/{club}/standings.csv", operation_id = "league_standings_csv", tag = "league", params(ClubPath, WhichSeason, LangQuery), security((), ("token" = [])),
    responses((status = 200, description = "The standings", body = str, content_type = "text/csv"), (status = 422, description = "No such season")))]
pub(super) async fn standings_csv(
    visit: Visit,
    Query(WhichSeason { season }): Query<WhichSeason>,
    ReplyLang(lang): ReplyLang,
) -> Result<Response> {
    let table = visit.read_inside(|club| club.standings(season, None, lang)).await?;
    Ok(csv_file("standings", table.to_csv()))
}

/// The latest results, with their corrections.
#[utoipa::path(get, path = "/api/v1/clubs/{club}/results", operation_id = "league_results", tag = "league", params(ClubPath, Before, LangQuery), security((), ("token" = [])),
    responses((status = 200, description = "Up to 30 results", body = ResultPage)))]
pub(super) async fn results(
    visit: Visit,
    Query(Before { before }): Query<Before>,
    ReplyLang(lang): ReplyLang,
) -> Result<Json<ResultPage>> {
    visit.read_inside(|club| Ok(club.results(before, lang))).await.map(Json)
}

/// Every result, for a spreadsheet.
#[utoipa::path(get, path = "/api/v1/clubs/{club}/results.csv", operation_id = "league_results_csv", tag = "league", params(ClubPath, LangQuery), security((), ("token" = [])),
    responses((status = 200, description = "A line for each player of each game", body = str, content_type = "text/csv")))]
pub(super) async fn results_csv(visit: Visit, ReplyLang(lang): ReplyLang) -> Result<Response> {
    Ok(csv_file("results", visit.read_inside(|club| Ok(club.results_csv(lang))).await?))
}

/// Adds a game that was played on a wooden board.
#[utoipa::path(post, path = "/api/v1/clubs/{club}/results", operation_id = "add_league_result", tag = "league", params(ClubPath, KeyHeader), request_body = NewResult, security(("token" = [])),
    responses(
        (status = 201, description = "It counts", body = Counted),
        (status = 403, description = "It takes an organiser, or one of its players"),
        (status = 409, description = "The club is full"),
    ))]
pub(super) async fn type_in(
    visit: Visit,
    Body(body): Body<NewResult>,
) -> Result<(StatusCode, Json<Counted>)> {
    let counted = visit.ask(Request::Result(body), |club, _, _, seq| Ok(club.counted(seq)));
    Ok((StatusCode::CREATED, Json(counted.await?)))
}

//! Questions, hints and the review.

use axum::Json;
use axum::extract::State;
use cubilete_service::wire::{Answer, Ask, Sentences};
use cubilete_table::{Hint, Report};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Shared;
use super::extract::{
    Bearer, Body, CurrentTable, LangQuery, MaybeBearer, Query, ReplyLang, TablePath, WhichGame,
};
use super::rejection::Result;
use crate::guard::Client;

/// Answers a typed question, or tells which action a typed move means. A seat's token says who "I"
/// am.
#[utoipa::path(post, path = "/api/v1/tables/{id}/ask", tag = "coach", params(TablePath, LangQuery), request_body = Ask, security((), ("token" = [])),
    responses(
        (status = 200, description = "The answer", body = Answer),
        (status = 403, description = "It asks for a hint, and the table allows none"),
        (status = 409, description = "It cannot be answered now"),
        (status = 422, description = "It is neither a question nor a legal move"),
    ))]
pub(super) async fn ask(
    State(server): Shared,
    client: Client,
    ReplyLang(lang): ReplyLang,
    CurrentTable(cached): CurrentTable,
    MaybeBearer(token): MaybeBearer,
    Body(Ask { text }): Body<Ask>,
) -> Result<Json<Answer>> {
    let work = cached.snapshot().state.ask(token, &text, lang)?;
    Ok(Json(server.advise(client, work).await?))
}

/// The legal moves, best first, for the seat that must move.
#[utoipa::path(get, path = "/api/v1/tables/{id}/hints", tag = "coach", params(TablePath, LangQuery), security(("token" = [])),
    responses(
        (status = 200, description = "The hints; none if a roll is due", body = [Hint]),
        (status = 403, description = "The table allows no hints"),
        (status = 409, description = "It is not this seat's turn"),
    ))]
pub(super) async fn hints(
    State(server): Shared,
    client: Client,
    ReplyLang(lang): ReplyLang,
    CurrentTable(cached): CurrentTable,
    Bearer(token): Bearer,
) -> Result<Json<Vec<Hint>>> {
    let work = cached.snapshot().state.hints(token, lang)?;
    Ok(Json(server.advise(client, work).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Meant {
    /// The move that the player means to make, in full notation.
    #[serde(rename = "move")]
    notation: String,
}

/// A warning, if a move would be a blunder.
#[utoipa::path(get, path = "/api/v1/tables/{id}/warning", tag = "coach", params(TablePath, Meant, LangQuery), security(("token" = [])),
    responses(
        (status = 200, description = "One sentence, or none if the move is good enough", body = Sentences),
        (status = 403, description = "The table allows no hints"),
        (status = 409, description = "It is not this seat's turn"),
        (status = 422, description = "The move is not legal"),
    ))]
pub(super) async fn warning(
    State(server): Shared,
    client: Client,
    ReplyLang(lang): ReplyLang,
    CurrentTable(cached): CurrentTable,
    Bearer(token): Bearer,
    Query(Meant { notation }): Query<Meant>,
) -> Result<Json<Sentences>> {
    let work = cached.snapshot().state.warning(token, notation, lang)?;
    Ok(Json(server.advise(client, work).await?))
}

/// The coach's review of a game that is over.
#[utoipa::path(get, path = "/api/v1/tables/{id}/review", tag = "coach", params(TablePath, WhichGame, LangQuery),
    responses(
        (status = 200, description = "The review", body = Report),
        (status = 409, description = "The game is not over"),
        (status = 422, description = "The game is too long to review here"),
    ))]
pub(super) async fn review(
    State(server): Shared,
    client: Client,
    ReplyLang(lang): ReplyLang,
    Query(WhichGame { game }): Query<WhichGame>,
    CurrentTable(cached): CurrentTable,
) -> Result<Json<Report>> {
    let snapshot = cached.snapshot();
    let table = snapshot.state.game_to_review(game)?;
    let review =
        server.review(client, &cached, game.unwrap_or(snapshot.state.games()), table).await?;
    Ok(Json(review.report(table, lang)))
}

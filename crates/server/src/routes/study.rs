//! The coach away from any table: the analysis board, rollouts, puzzles and progress.

use axum::Json;
use axum::extract::State;
use cubilete_service::Work;
use cubilete_service::study::{
    AnalysisRequest, ProgressRequest, PuzzleRequest, RolloutRequest, RolloutStep,
};
use cubilete_table::{Progress, Puzzle, Study};

use super::Shared;
use super::extract::{Body, LangQuery, ReplyLang};
use super::rejection::Result;
use crate::guard::Client;

/// The one route whose body is a long list: a line for each of a player's games.
pub(crate) const PROGRESS_ROUTE: &str = "/api/v1/coach/progress";

/// Each piece of a rollout is counted as one review, and does about as much work as one.
const ROLLOUT_STEPS: usize = 8;

/// Any position: each side's chance, and every move with its chance and its reason.
#[utoipa::path(post, path = "/api/v1/coach/analysis", tag = "coach", params(LangQuery), request_body = AnalysisRequest,
    responses(
        (status = 200, description = "The position, after the edit if there is one", body = Study),
        (status = 422, description = "The position cannot be, or the edit cannot be made"),
    ))]
pub(super) async fn analysis(
    State(server): Shared,
    client: Client,
    ReplyLang(lang): ReplyLang,
    Body(request): Body<AnalysisRequest>,
) -> Result<Json<Study>> {
    let work = Work::search(move || request.answer(lang));
    Ok(Json(server.advise(client, work).await??))
}

/// A piece of a rollout of every legal move. It counts as a review.
#[utoipa::path(post, path = "/api/v1/coach/rollout", tag = "coach", params(LangQuery), request_body = RolloutRequest,
    responses(
        (status = 200, description = "What has been found so far", body = RolloutStep),
        (status = 422, description = "The position cannot be, or no move is due in it"),
    ))]
pub(super) async fn rollout(
    State(server): Shared,
    client: Client,
    ReplyLang(lang): ReplyLang,
    Body(request): Body<RolloutRequest>,
) -> Result<Json<RolloutStep>> {
    Ok(Json(server.study(client, move || request.answer(ROLLOUT_STEPS, lang)).await??))
}

/// A puzzle, with the verdict on every answer. A daily or numbered one counts as a review.
#[utoipa::path(post, path = "/api/v1/coach/puzzle", tag = "coach", params(LangQuery), request_body = PuzzleRequest,
    responses(
        (status = 200, description = "The puzzle", body = Puzzle),
        (status = 422, description = "There is no such puzzle, or none was found under these rules"),
    ))]
pub(super) async fn puzzle(
    State(server): Shared,
    client: Client,
    ReplyLang(lang): ReplyLang,
    Body(request): Body<PuzzleRequest>,
) -> Result<Json<Puzzle>> {
    let (needs_search, work) = (request.needs_search(), move || request.answer(lang));
    Ok(Json(if needs_search {
        server.study(client, work).await??
    } else {
        server.advise(client, Work::search(work)).await??
    }))
}

/// Sums up one player's reviewed games.
#[utoipa::path(post, path = "/api/v1/coach/progress", tag = "coach", params(LangQuery), request_body = ProgressRequest,
    responses((status = 200, description = "Results, error rates and dice", body = Progress)))]
pub(super) async fn progress(
    ReplyLang(lang): ReplyLang,
    Body(request): Body<ProgressRequest>,
) -> Json<Progress> {
    Json(request.answer(lang))
}

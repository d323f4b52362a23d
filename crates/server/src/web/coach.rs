//! What the coach's pages need besides the API.

use axum::Json;
use axum::http::header;
use axum::response::IntoResponse;
use cubilete_service::client::words::coach_words;
use cubilete_service::study::PlayOnRequest;
use cubilete_service::wire::NewTable;

use crate::routes::extract::{Body, ReplyLang};
use crate::routes::rejection::Result;

pub(super) async fn words(ReplyLang(lang): ReplyLang) -> impl IntoResponse {
    ([(header::VARY, "accept-language")], Json(coach_words(lang)))
}

pub(super) async fn play_on(Body(request): Body<PlayOnRequest>) -> Result<Json<NewTable>> {
    Ok(Json(request.answer()?))
}

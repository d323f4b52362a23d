//! What the coach's pages need besides the API.

use axum::Json;
use cubilete_service::study::PlayOnRequest;
use cubilete_service::wire::NewTable;

use crate::routes::extract::Body;
use crate::routes::rejection::Result;

pub(super) async fn play_on(Body(request): Body<PlayOnRequest>) -> Result<Json<NewTable>> {
    Ok(Json(request.answer()?))
}

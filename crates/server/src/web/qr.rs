//! A link as a QR code.

use axum::http::header;
use axum::response::IntoResponse;
use cubilete_service::Problem;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use crate::routes::extract::Query;
use crate::routes::rejection::Result;

const LONGEST_LINK: usize = 300;

#[derive(Deserialize)]
pub(super) struct Link {
    link: String,
}

pub(super) async fn code(Query(Link { link }): Query<Link>) -> Result<impl IntoResponse> {
    if link.len() > LONGEST_LINK {
        return Err(Problem::too_large(LONGEST_LINK).into());
    }
    let picture = QrCode::new(link).map_err(Problem::malformed)?.render::<svg::Color>().build();
    Ok((
        [
            (header::CONTENT_TYPE, "image/svg+xml"),
            (header::CACHE_CONTROL, "private, max-age=86400"),
        ],
        picture,
    ))
}

//! A link as a QR code.

use axum::http::header;
use axum::response::IntoResponse;
use cubilete_service::Problem;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use crate::routes::extract::{Body, Query};
use crate::routes::rejection::Result;

const LONGEST_LINK: usize = 300;

#[derive(Deserialize)]
pub(super) struct Link {
    link: String,
}

fn encode(Link { link }: Link) -> Result<QrCode> {
    if link.len() > LONGEST_LINK {
        return Err(Problem::too_large(LONGEST_LINK).into());
    }
    Ok(QrCode::new(link).map_err(Problem::malformed)?)
}

/// The code's rows, for the page to draw. A private link comes in a body, which no proxy logs.
pub(super) async fn modules(Body(link): Body<Link>) -> Result<String> {
    Ok(encode(link)?.render().light_color('0').dark_color('1').build())
}

pub(super) async fn code(Query(link): Query<Link>) -> Result<impl IntoResponse> {
    let picture = encode(link)?.render::<svg::Color>().build();
    Ok((
        [
            (header::CONTENT_TYPE, "image/svg+xml"),
            (header::CACHE_CONTROL, "private, max-age=86400"),
        ],
        picture,
    ))
}

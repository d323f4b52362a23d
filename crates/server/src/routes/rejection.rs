//! A [`Problem`] as an HTTP response.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cubilete_service::Problem;
use cubilete_table::Lang;

/// Why a handler or an extractor refuses a request.
pub(crate) struct Rejection(pub Problem);

pub(crate) type Result<T> = std::result::Result<T, Rejection>;

impl<E: Into<Problem>> From<E> for Rejection {
    fn from(error: E) -> Rejection {
        Rejection(error.into())
    }
}

/// The body is written by the gate, which knows the asker's language.
impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        let mut response = self.status().into_response();
        response.extensions_mut().insert(self.0);
        response
    }
}

impl Rejection {
    fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.0.status()).expect("every cause has a status")
    }

    /// Writes the problem into a response, whose other headers stay.
    pub fn write(&self, lang: Lang, response: &mut Response) {
        *response.status_mut() = self.status();
        *response.body_mut() = serde_json::to_vec(&self.0.to_wire(lang)).unwrap_or_default().into();
        let headers = response.headers_mut();
        headers.remove(header::CONTENT_LENGTH);
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        headers.insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(lang.code()));
        match self.0.status() {
            401 => headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
            429 | 503 => headers.insert(header::RETRY_AFTER, self.0.retry_seconds.into()),
            _ => None,
        };
    }
}

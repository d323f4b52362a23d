//! Reading the parts of a request. Each refuses with a [`Problem`].

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::{Json, body};
use cubilete_table::Lang;
use cubilete_table::wire::IDEMPOTENCY_KEY;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use crate::guard::{Client, language};
use crate::hall::{Hall, Room};
use crate::problem::{Cause, Problem, Result, check_length};
use crate::secrets::{Hash, RequestKey, TableId};

const KEY_LENGTH: (usize, usize) = (16, 200);

macro_rules! from_parts {
    ($type:ty, |$parts:pat_param, $hall:pat_param| $read:expr) => {
        impl FromRequestParts<Arc<Hall>> for $type {
            type Rejection = Problem;

            async fn from_request_parts($parts: &mut Parts, $hall: &Arc<Hall>) -> Result<Self> {
                $read
            }
        }
    };
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct TablePath {
    /// The table's id.
    id: String,
}

from_parts!(TableId, |parts, hall| {
    let path = Path::<TablePath>::from_request_parts(parts, hall).await.ok();
    path.and_then(|path| path.id.parse().ok()).ok_or_else(|| Cause::NoTable.into())
});

/// The path's table, to read.
pub(super) struct Current(pub Arc<Room>);

from_parts!(Current, |parts, hall| {
    hall.open_current(TableId::from_request_parts(parts, hall).await?).await.map(Current)
});

/// The path's table, to change.
pub(super) struct Opened(pub Arc<Room>);

from_parts!(Opened, |parts, hall| {
    hall.open(TableId::from_request_parts(parts, hall).await?).await.map(Opened)
});

from_parts!(Client, |parts, _| parts.extensions.get().copied().ok_or_else(|| Cause::Busy.into()));

/// The hash of the request's token.
pub(super) struct Bearer(pub Hash);

/// The same, where it may be left out.
pub(super) struct MaybeBearer(pub Option<Hash>);

fn bearer(parts: &Parts) -> Option<Hash> {
    let (scheme, token) = parts.headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Hash::of(token.trim()))
}

from_parts!(Bearer, |parts, _| bearer(parts).map(Bearer).ok_or_else(|| Cause::NoToken.into()));
from_parts!(MaybeBearer, |parts, _| Ok(MaybeBearer(bearer(parts))));

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "it only describes the header")]
pub(super) struct KeyHeader {
    /// Random and secret, and the same on each try of a request. A repeat gives the same id or token, and adds nothing.
    #[param(
        rename = "Idempotency-Key",
        min_length = 16,
        max_length = 200,
        pattern = "^[!-~]+$",
        nullable = false
    )]
    key: Option<String>,
}

from_parts!(RequestKey, |parts, _| {
    let Some(given) = parts.headers.get(IDEMPOTENCY_KEY) else { return Ok(RequestKey::random()) };
    let given =
        given.to_str().map_err(|_| Problem::malformed("the Idempotency-Key is not ASCII"))?;
    check_length("key", given, KEY_LENGTH.0, KEY_LENGTH.1)?;
    Ok(RequestKey::given(given.to_owned()))
});

/// The query.
pub(crate) struct Asked<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<Hall>> for Asked<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Hall>) -> Result<Self> {
        let query = Query::try_from_uri(&parts.uri)
            .map_err(|error| Problem::malformed(error.body_text()))?;
        Ok(Asked(query.0))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Words {
    /// The language of the words.
    #[param(value_type = Lang, required = false)]
    pub lang: Option<Lang>,
}

/// The language of a reply that is all words: `lang`, or else `Accept-Language`.
pub(crate) struct Speaking(pub Lang);

from_parts!(Speaking, |parts, hall| {
    let Asked(Words { lang }) = Asked::from_request_parts(parts, hall).await?;
    Ok(Speaking(lang.unwrap_or_else(|| language(None, &parts.headers))))
});

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct WhichGame {
    /// The game's number at this table, from 1. The latest if left out.
    #[param(nullable = false)]
    pub game: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct After {
    /// The `seq` of the last event that the client has.
    #[serde(default)]
    pub after: u64,
}

/// A JSON body, within the limits on size and time.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<Hall>> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &Arc<Hall>) -> Result<Self> {
        // Another site's page cannot send this type without asking first, and is never told yes.
        let content_type =
            request.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
        let essence = content_type.and_then(|value| value.split(';').next()).unwrap_or_default();
        if !essence.trim().eq_ignore_ascii_case(super::JSON) {
            return Err(Cause::NotJson.into());
        }
        // The gate has read it, within the limits.
        let bytes =
            body::to_bytes(request.into_body(), usize::MAX).await.map_err(Problem::malformed)?;
        match Json::from_bytes(&bytes) {
            // Serde would also fill a struct from an array.
            Ok(Json(value)) if bytes.trim_ascii_start().starts_with(b"{") => Ok(Body(value)),
            Ok(_) => Err(Problem::misshapen("the body must be an object")),
            Err(error) => {
                let cause =
                    std::error::Error::source(&error).map(ToString::to_string).unwrap_or_default();
                Err(if error.status() == 422 {
                    Problem::misshapen(cause)
                } else {
                    Problem::malformed(cause)
                })
            }
        }
    }
}

//! Reading the parts of a request. Each refuses with a [`Rejection`].

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::{Json, body};
use cubilete_service::wire::IDEMPOTENCY_KEY;
use cubilete_service::{Cause, Hash, Problem, RequestKey, TableId, check_length};
use cubilete_table::Lang;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

use super::rejection::{Rejection, Result};
use crate::guard::{Client, language};
use crate::random::random_secret;
use crate::tables::{CachedTable, ServerState};

const KEY_LENGTH: (usize, usize) = (16, 200);

macro_rules! from_parts {
    ($type:ty, |$parts:pat_param, $server:pat_param| $read:expr) => {
        impl FromRequestParts<Arc<ServerState>> for $type {
            type Rejection = Rejection;

            async fn from_request_parts(
                $parts: &mut Parts,
                $server: &Arc<ServerState>,
            ) -> Result<Self> {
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

async fn table_id(parts: &mut Parts, server: &Arc<ServerState>) -> Result<TableId> {
    let path = Path::<TablePath>::from_request_parts(parts, server).await.ok();
    path.and_then(|path| path.id.parse().ok()).ok_or_else(|| Cause::NoTable.into())
}

/// The path's table, to read.
pub(super) struct CurrentTable(pub Arc<CachedTable>);

from_parts!(CurrentTable, |parts, server| {
    let cached = server.open_current(table_id(parts, server).await?).await?;
    server.note_request(&cached, bearer(parts));
    Ok(CurrentTable(cached))
});

/// The path's table, to change.
pub(super) struct TableToChange(pub Arc<CachedTable>);

from_parts!(TableToChange, |parts, server| {
    let cached = server.open(table_id(parts, server).await?).await?;
    let client = Client::from_request_parts(parts, server).await?;
    server.note_change(&cached, bearer(parts), client);
    Ok(TableToChange(cached))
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
    /// Random and secret, and the same on each try of a request. A repeat gives the same id or
    /// token, and adds nothing.
    #[param(
        rename = "Idempotency-Key",
        min_length = 16,
        max_length = 200,
        pattern = "^[!-~]+$",
        nullable = false
    )]
    key: Option<String>,
}

/// The `Idempotency-Key`, or a random one.
pub(super) struct Key(pub RequestKey);

from_parts!(Key, |parts, _| {
    let Some(given) = parts.headers.get(IDEMPOTENCY_KEY) else {
        return Ok(Key(RequestKey::made_up(random_secret())));
    };
    let given =
        given.to_str().map_err(|_| Problem::malformed("the Idempotency-Key is not ASCII"))?;
    check_length("key", given, KEY_LENGTH.0, KEY_LENGTH.1)?;
    Ok(Key(RequestKey::given(given.to_owned())))
});

/// The query.
pub(crate) struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<ServerState>> for Query<T> {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<ServerState>) -> Result<Self> {
        let query = axum::extract::Query::try_from_uri(&parts.uri)
            .map_err(|error| Problem::malformed(error.body_text()))?;
        Ok(Query(query.0))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LangQuery {
    /// The language of the words.
    #[param(value_type = Lang, required = false)]
    pub lang: Option<Lang>,
}

/// The language of a reply that is all words: `lang`, or else `Accept-Language`.
pub(crate) struct ReplyLang(pub Lang);

from_parts!(ReplyLang, |parts, server| {
    let Query(LangQuery { lang }) = Query::from_request_parts(parts, server).await?;
    Ok(ReplyLang(lang.unwrap_or_else(|| language(None, &parts.headers))))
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

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct SeenAt {
    /// The `at` of that event. If the log has another, the socket closes with `went-back`.
    #[param(nullable = false)]
    pub at: Option<u64>,
}

/// A JSON body, within the limits on size and time.
pub(crate) struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<ServerState>> for Body<T> {
    type Rejection = Rejection;

    async fn from_request(request: Request, _: &Arc<ServerState>) -> Result<Self> {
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
            Ok(_) => Err(Problem::misshapen("the body must be an object").into()),
            Err(error) => {
                let cause =
                    std::error::Error::source(&error).map(ToString::to_string).unwrap_or_default();
                Err(if error.status() == 422 {
                    Problem::misshapen(cause).into()
                } else {
                    Problem::malformed(cause).into()
                })
            }
        }
    }
}

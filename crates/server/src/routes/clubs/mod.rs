//! The routes of clubs, and what their handlers share.

mod club;
mod league;
mod tournaments;

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use cubilete_service::club::{Asked, Club, Context, Request};
use cubilete_service::{Cause, ClubId, Hash, RequestKey};
use cubilete_table::message;
use serde::Deserialize;
use tower_http::compression::CompressionLayer;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Key, MaybeBearer};
use super::rejection::{Rejection, Result};
use crate::clubs::CachedClub;
use crate::tables::ServerState;

pub(super) fn router() -> OpenApiRouter<Arc<ServerState>> {
    OpenApiRouter::new()
        .routes(routes!(club::found))
        .routes(routes!(club::view, club::delete))
        .routes(routes!(club::enrol))
        .routes(routes!(club::command))
        .routes(routes!(club::activity))
        .routes(routes!(club::open_table))
        .routes(routes!(league::standings))
        .routes(routes!(league::standings_csv))
        .routes(routes!(league::results, league::type_in))
        .routes(routes!(league::results_csv))
        .routes(routes!(tournaments::announce))
        .routes(routes!(tournaments::view))
        .routes(routes!(tournaments::standings_csv))
        .routes(routes!(tournaments::draw))
        .routes(routes!(tournaments::type_in))
        .routes(routes!(tournaments::command))
        .route_layer(CompressionLayer::new())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ClubPath {
    /// The club's id.
    club: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct TournamentPath {
    /// The tournament's id.
    tournament: String,
}

/// The path's club, and who asks.
pub(super) struct Visit {
    server: Arc<ServerState>,
    id: ClubId,
    token: Option<Hash>,
    key: RequestKey,
}

impl FromRequestParts<Arc<ServerState>> for Visit {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<ServerState>) -> Result<Visit> {
        let path = Path::<ClubPath>::from_request_parts(parts, server).await.ok();
        let id = path.and_then(|path| path.club.parse().ok()).ok_or(Cause::NoClub)?;
        let MaybeBearer(token) = MaybeBearer::from_request_parts(parts, server).await?;
        let Key(key) = Key::from_request_parts(parts, server).await?;
        Ok(Visit { server: server.clone(), id, token, key })
    }
}

impl Visit {
    fn bearer(&self) -> Result<Hash> {
        self.token.ok_or_else(|| Cause::NoToken.saying(message!("server-club-private")).into())
    }

    /// The club as it stands. A member who asks for it is here.
    async fn open(&self) -> Result<Arc<CachedClub>> {
        let club = self.server.open_club(self.id).await?;
        if let Some(token) =
            self.token.filter(|&it| club.read(|club| club.member_with(it)).is_some())
        {
            self.server.note_visit(self.id, token);
        }
        Ok(club)
    }

    async fn read<T>(
        &self,
        look: impl FnOnce(&Club, Context) -> cubilete_service::Result<T>,
    ) -> Result<T> {
        Ok(self.open().await?.read(|club| look(club, self.server.club_context()))?)
    }

    /// The same, for what only members see unless the club is public.
    async fn read_inside<T>(
        &self,
        look: impl FnOnce(&Club) -> cubilete_service::Result<T>,
    ) -> Result<T> {
        self.read(|club, context| club.check_may_see(self.token, context).and_then(|()| look(club)))
            .await
    }

    /// Carries a request out. `reply` is also given the number of the row that did it.
    async fn ask<T>(
        self,
        request: Request,
        reply: impl FnOnce(&Club, &Asked, Context, u64) -> cubilete_service::Result<T>,
    ) -> Result<T> {
        let asked = Asked { bearer: self.bearer()?, key: self.key, request };
        let server = self.server;
        let (club, seq) = server.change_club(self.id, |club, it| club.decide(&asked, it)).await?;
        Ok(club.read(|club| reply(club, &asked, server.club_context(), seq))?)
    }
}

fn csv_file(name: &str, contents: Vec<u8>) -> Response {
    let disposition = format!(r#"attachment; filename="{name}.csv""#);
    let kind = "text/csv; charset=utf-8".to_owned();
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, disposition)], contents)
        .into_response()
}

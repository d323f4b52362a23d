//! The client's files, and the one page that loads them.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use cubilete_service::Cause;
use cubilete_service::client::site::{Backing, Site};
use cubilete_service::wire::LINK_PATH;
use rust_embed::{EmbeddedFile, RustEmbed};

use super::PageLang;
use crate::routes::rejection::Result;

/// A release build holds the files; a debug build reads them from `web/` on each request.
#[derive(RustEmbed)]
#[folder = "web/"]
struct ClientFiles;

/// What `scripts/build-app` makes for the app: its engine, its networks and its words.
#[derive(RustEmbed)]
#[cfg_attr(feature = "app", folder = "app/")]
#[cfg_attr(not(feature = "app"), folder = "no-such-folder/")]
#[allow_missing = true]
struct AppFiles;

/// Whether this server was built with the app in it.
pub(crate) fn has_app() -> bool {
    AppFiles::iter().next().is_some()
}

fn paths() -> impl Iterator<Item = String> {
    ClientFiles::iter().chain(AppFiles::iter()).map(String::from)
}

fn read(path: &str) -> Option<EmbeddedFile> {
    ClientFiles::get(path).or_else(|| AppFiles::get(path))
}

static SITE: LazyLock<Site> = LazyLock::new(|| {
    let digests = paths().filter_map(|path| Some((read(&path)?.metadata.sha256_hash(), path)));
    let backing = if has_app() { Backing::Both } else { Backing::Server };
    Site::new(backing, digests.map(|(digest, path)| (path, digest)))
});

/// The service worker or the manifest, which stand at the top of the site; or else the page.
pub(super) async fn template(PageLang(lang): PageLang, uri: Uri) -> Result<Response> {
    let (name, kind) = match uri.path() {
        "/sw.js" => ("sw.js", "text/javascript; charset=utf-8"),
        "/manifest.webmanifest" => ("manifest.webmanifest", "application/manifest+json"),
        _ => ("index.html", "text/html; charset=utf-8"),
    };
    let template = read(name).ok_or(Cause::NoRoute)?;
    let is_table = uri.path().starts_with(LINK_PATH);
    let text = SITE.fill(&String::from_utf8_lossy(&template.data), lang, is_table);
    Ok(([(header::VARY, "accept-language"), (header::CONTENT_TYPE, kind)], text).into_response())
}

pub(super) async fn file(Path((version, path)): Path<(String, String)>) -> Result<Response> {
    // While servers of two releases share an address, one may be asked for the other's files. The
    // app would keep them for good, beside the rest of its own version, so there they are refused.
    let is_current = version == SITE.version;
    let is_served = (is_current || !has_app()) && paths().any(|listed| listed == path);
    let file = is_served.then(|| read(&path)).flatten().ok_or(Cause::NoRoute)?;
    let keep = if is_current { "public, max-age=31536000, immutable" } else { "no-store" };
    let kind = file.metadata.mimetype().to_owned();
    Ok(([(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, keep)], file.data)
        .into_response())
}

//! The client's files, and the one page that loads them.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use cubilete_service::Cause;
use cubilete_table::say;
use rust_embed::RustEmbed;
use sha2::{Digest, Sha256};

use crate::routes::extract::ReplyLang;
use crate::routes::rejection::Result;

/// A release build holds the files; a debug build reads them from `web/` on each request.
#[derive(RustEmbed)]
#[folder = "web/"]
struct Files;

/// In order: a later sheet overrides an earlier one.
const STYLES: [&str; 7] = ["colours", "base", "controls", "board", "pages", "table", "panels"];

/// A digest of every file. It is part of their addresses, so a browser can keep them for ever.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let files = Files::iter().filter_map(|path| Files::get(&path));
    let digest =
        files.fold(Sha256::new(), |all, file| all.chain_update(file.metadata.sha256_hash()));
    hex::encode(&digest.finalize()[..6])
});

pub(super) async fn page(ReplyLang(lang): ReplyLang) -> Result<Response> {
    let template = Files::get("index.html").ok_or(Cause::NoRoute)?;
    let assets = format!("/assets/{}", *VERSION);
    let styles =
        STYLES.map(|name| format!(r#"<link rel="stylesheet" href="{assets}/css/{name}.css">"#));
    // Named up front, a table's modules arrive together, and not one level of imports after another.
    let modules = Files::iter()
        .filter(|path| path.ends_with(".js") && !path.starts_with("js/pages/"))
        .map(|path| format!(r#"<link rel="modulepreload" href="{assets}/{path}">"#));
    let html = String::from_utf8_lossy(&template.data)
        .replace("<!-- %LINKS% -->", &styles.into_iter().chain(modules).collect::<String>())
        .replace("%ASSETS%", &assets)
        .replace(r#"lang="en""#, &format!(r#"lang="{lang}""#))
        .replace("%TAGLINE%", &say!(lang, "web-tagline"))
        .replace("%NOSCRIPT%", &say!(lang, "web-noscript"));
    Ok(([(header::VARY, "accept-language")], Html(html)).into_response())
}

pub(super) async fn file(Path((version, path)): Path<(String, String)>) -> Result<Response> {
    let is_listed = Files::iter().any(|listed| listed == path);
    let file = is_listed.then(|| Files::get(&path)).flatten().ok_or(Cause::NoRoute)?;
    // While servers of two releases share an address, one may be asked for the other's files.
    let keep = if version == *VERSION { "public, max-age=31536000, immutable" } else { "no-store" };
    let kind = file.metadata.mimetype().to_owned();
    Ok(([(header::CONTENT_TYPE, kind.as_str()), (header::CACHE_CONTROL, keep)], file.data)
        .into_response())
}

//! The three files at the top of a site: its page, its service worker and its manifest. A server
//! and the builder of the static app fill in the same templates, from the client's folder.

use cubilete_table::{Lang, say};
use serde_json::json;
use sha2::{Digest, Sha256};

/// Nothing inline, and nothing from anywhere else. With Trusted Types, the browser refuses to parse
/// any text as markup. `connect-src` comes last, so that a server can add its sockets' address.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self'; font-src 'self'; manifest-src 'self'; base-uri 'none'; \
    form-action 'none'; require-trusted-types-for 'script'; trusted-types cubilete-workers; \
    connect-src 'self'";

/// The templates. Every other file of the client is served under `assets/VERSION/`.
pub const TEMPLATES: [&str; 3] = ["index.html", "sw.js", "manifest.webmanifest"];

/// In order: a later sheet overrides an earlier one.
const STYLES: [&str; 8] =
    ["colours", "base", "controls", "board", "pages", "table", "panels", "app"];

/// What is behind a site.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Backing {
    /// A server, which plays every game.
    Server,
    /// The app alone, on any file host.
    App,
    /// A server that was built with the app in it.
    Both,
}

/// One version of the client's files.
pub struct Site {
    backing: Backing,
    /// A digest of every file. It is part of their addresses, so a browser can keep them for ever.
    pub version: String,
    paths: Vec<String>,
}

impl Site {
    /// `files` gives each file's path and contents, the templates' too.
    pub fn new<B: AsRef<[u8]>>(
        backing: Backing,
        files: impl IntoIterator<Item = (String, B)>,
    ) -> Site {
        let mut files: Vec<_> = files.into_iter().collect();
        files.sort_by(|one, other| one.0.cmp(&other.0));
        let digest =
            files.iter().fold(Sha256::new().chain_update([backing as u8]), |all, (path, bytes)| {
                all.chain_update(path).chain_update(bytes)
            });
        let paths = files.into_iter().map(|(path, _)| path).filter(|path| Site::is_asset(path));
        Site { backing, version: hex::encode(&digest.finalize()[..6]), paths: paths.collect() }
    }

    /// Whether browsers fetch this file of the client's from under `assets/VERSION/`.
    pub fn is_asset(path: &str) -> bool {
        !TEMPLATES.contains(&path) && !path.ends_with(".d.ts")
    }

    /// Fills in one of the [`TEMPLATES`]. `is_table` says that the page is known to be a table's.
    pub fn fill(&self, template: &str, lang: Lang, is_table: bool) -> String {
        let (top, parts) = match self.backing {
            Backing::Server => ("/", "server"),
            Backing::App => ("", "app"),
            Backing::Both => ("/", "server app"),
        };
        let assets = format!("{top}assets/{}", self.version);
        template
            .replace("<!-- %POLICY% -->", &self.policy_tag())
            .replace("<!-- %LINKS% -->", &self.links(top, &assets, is_table))
            .replace("%ASSETS%", &assets)
            .replace("%SITE%", parts)
            .replace("%VERSION%", &self.version)
            .replace(r#""%FILES%""#, &self.files_to_keep())
            .replace(r#"lang="en""#, &format!(r#"lang="{lang}""#))
            .replace("%TAGLINE%", &say!(lang, "web-tagline"))
            .replace("%NOSCRIPT%", &say!(lang, "web-noscript"))
            .replace("%OLD_BROWSER%", &Lang::ALL.iter().map(too_old).collect::<String>())
    }

    /// A file host sends no policy in a header, as a server does.
    fn policy_tag(&self) -> String {
        let tag = format!(
            r#"<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">"#
        );
        if self.backing == Backing::App { tag } else { String::new() }
    }

    fn links(&self, top: &str, assets: &str, is_table: bool) -> String {
        let link = |rel: &str, href: String| format!(r#"<link rel="{rel}" href="{href}">"#);
        let styles = STYLES.map(|name| link("stylesheet", format!("{assets}/css/{name}.css")));
        // Named up front, modules arrive together, and not one level of imports after another.
        let is_needed = |path: &&String| match path.rsplit_once('/') {
            Some(("js" | "js/board", _)) => true,
            Some(("js/table", _)) => is_table,
            _ => false,
        };
        let modules = self.paths.iter().filter(is_needed);
        let modules = modules.map(|path| link("modulepreload", format!("{assets}/{path}")));
        let installable = [
            link("manifest", format!("{top}manifest.webmanifest")),
            link("apple-touch-icon", format!("{assets}/icons/apple.png")),
        ];
        let installable = installable.into_iter().filter(|_| self.backing != Backing::Server);
        styles.into_iter().chain(modules).chain(installable).collect()
    }

    /// For the service worker: a JavaScript string that holds the lists as JSON.
    fn files_to_keep(&self) -> String {
        // Only a server has clubs. There, a kept page needs the club's files of its own version.
        let is_for_clubs = |path: &str| path.starts_with("js/club/");
        let kept = self.paths.iter().filter(|it| self.backing != Backing::App || !is_for_clubs(it));
        let (later, needed): (Vec<_>, Vec<_>) =
            kept.partition(|path| path.starts_with("weights/larger/") || is_for_clubs(path));
        json!(json!({ "needed": needed, "later": later }).to_string()).to_string()
    }
}

/// The page holds this sentence in every language, since an old browser cannot fetch its words.
fn too_old(lang: &Lang) -> String {
    format!(r#"<p lang="{lang}" hidden>{}</p>"#, say!(lang, "error-old-browser"))
}

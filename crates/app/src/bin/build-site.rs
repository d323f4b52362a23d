//! Writes the static app. `scripts/build-app` compiles the engines, and then runs this from the top
//! of the repository.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cubilete_app::network_path;
use cubilete_bot::shipped;
use cubilete_service::client::site::{Backing, Site, TEMPLATES};
use cubilete_service::client::{games, words};
use cubilete_table::{GameKind, Lang, Seed};
use serde_json::{Map, Value, json};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

const CLIENT: &str = "crates/server/web";
const WEIGHTS: &str = "crates/bot/weights";
/// What the client's own files lack is made here, where a server's `app` feature finds it.
const MADE: &str = "crates/server/app";

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [plain, simd, folder] = &arguments[..] else {
        bail!("usage: build-site PLAIN.wasm SIMD.wasm DIR");
    };
    let made = Path::new(MADE);
    if made.exists() {
        fs::remove_dir_all(made)?;
    }
    bind_engine(plain, "plain", &made.join("engine"))?;
    bind_engine(simd, "simd", &made.join("engine"))?;
    for file in shipped::FILES {
        write(
            &made.join("weights").join(network_path(file)),
            fs::read(Path::new(WEIGHTS).join(file.name()))?,
        )?;
    }
    for &lang in Lang::ALL {
        for (path, reply) in ready_replies(lang)? {
            write(&made.join(format!("replies/{lang}/{path}.json")), reply.to_string())?;
        }
    }
    write_site(folder)
}

/// Writes the module for the browser, and the JavaScript that calls it.
fn bind_engine(compiled: &Path, name: &str, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).out_name(name).web(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}

/// What the front page asks for, by its path under `/web/`, so that it opens without the engine.
fn ready_replies(lang: Lang) -> Result<Vec<(String, Value)>> {
    let mut replies = vec![("words".to_owned(), json!(words::words(lang)))];
    replies.push(("coach/words".to_owned(), json!(words::Topic::Coach.words(lang))));
    for &game in GameKind::ALL {
        let outline = games::outline(game, Map::new(), &Seed::from_number(0), lang);
        let outline = outline.ok().context("the standard rules have an outline")?;
        replies.push((format!("games/{game}"), json!(games::info(game, lang))));
        replies.push((format!("games/{game}/outline"), json!(outline)));
    }
    Ok(replies)
}

/// Earlier versions' files stay in the folder, for the pages that are still running them.
fn write_site(folder: &Path) -> Result<()> {
    let mut files = BTreeMap::new();
    for top in [CLIENT, MADE] {
        for found in WalkDir::new(top) {
            let path = found?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(top)?.to_string_lossy().replace('\\', "/");
                files.insert(name, fs::read(path)?);
            }
        }
    }
    let site = Site::new(Backing::App, files.iter().map(|(path, bytes)| (path.clone(), bytes)));
    for (path, bytes) in files.iter().filter(|(path, _)| Site::is_asset(path)) {
        write(&folder.join("assets").join(&site.version).join(path), bytes)?;
    }
    for name in TEMPLATES {
        write(&folder.join(name), site.fill(str::from_utf8(&files[name])?, Lang::En, false))?;
    }
    println!("Wrote version {} of the app to {}", site.version, folder.display());
    Ok(())
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, contents));
    written.with_context(|| format!("cannot write {}", path.display()))
}

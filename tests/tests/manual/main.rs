//! The README's commands and the Python examples run, and the manual's links lead somewhere.

mod reference;

use std::path::{Path, PathBuf};
use std::process::Command;

use cubilete_tests::server::{Server, Store};
use cubilete_tests::{Home, binary};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The arguments of each `cargo run` of this package in the README.
fn readme_commands(package: &str) -> Vec<Vec<String>> {
    let readme = std::fs::read_to_string(root().join("README.md")).unwrap();
    let arguments = |line: &str| {
        let mut words =
            line.strip_prefix("cargo run --release -p ")?.split('#').next()?.split_whitespace();
        (words.next()? == package).then(|| words.skip(1).map(str::to_owned).collect())
    };
    let commands: Vec<Vec<String>> = readme.lines().filter_map(arguments).collect();
    assert!(commands.len() >= 3, "{commands:?}");
    commands
}

#[test]
fn the_readmes_terminal_commands_run() {
    for command in readme_commands("cubilete") {
        let arguments: Vec<&str> = command.iter().map(String::as_str).collect();
        let said = Home::default().run(&arguments, "\n\n\n").ok();
        assert!(said.contains("Parchís") || said.contains("Duodecim"), "{command:?}: {said}");
    }
}

#[test]
fn the_readmes_servers_start() {
    for mut command in readme_commands("cubilete-server") {
        // A test listens on loopback, at a free port.
        if let Some(flag) = command.iter().position(|word| word == "--listen") {
            command.drain(flag..flag + 2).nth(1).unwrap().parse::<std::net::SocketAddr>().unwrap();
        }
        let (store, flags) =
            (Store::sqlite(), command.iter().map(String::as_str).collect::<Vec<_>>());
        assert!(Server::start(&store, &flags).terminate().success(), "{command:?}");
    }
}

fn assert_plays_a_game(example: &str, argument: &str) {
    let output = Command::new("python3")
        .arg(root().join("examples").join(example))
        .arg(argument)
        .env("no_proxy", "*")
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(["yellow wins\n", "red wins\n"].contains(&out.as_str()), "{out}{err}");
}

#[test]
fn the_python_bot_plays_through_the_engine() {
    assert_plays_a_game("engine_bot.py", binary("cubilete").to_str().unwrap());
}

#[test]
fn the_python_bot_plays_on_a_server() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    assert_plays_a_game("server_bot.py", &format!("http://{}", server.address()));
}

/// A heading's anchor, as GitHub makes it.
fn anchor_of(heading: &str) -> String {
    let text = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    text.chars().filter(|&c| c.is_alphanumeric() || "-_".contains(c)).collect()
}

#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let pages = std::fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut links = 0;
    for page in pages.filter(|path| path.is_file()).chain([root().join("README.md")]) {
        let text = std::fs::read_to_string(&page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
            .filter(|link| !link.contains("://"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            let is_anchor = |line: &str| line.starts_with('#') && anchor_of(line) == anchor;
            assert!(
                anchor.is_empty()
                    || std::fs::read_to_string(&target).unwrap().lines().any(is_anchor),
                "{}: {link}",
                page.display()
            );
            links += 1;
        }
    }
    assert!(links > 20);
}

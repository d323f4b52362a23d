//! Holds the client's TypeScript declarations to the Rust types that they come from.

use std::collections::BTreeMap;
use std::path::Path;

use cubilete_service::client::games::{ForecastView, GameInfo, Outline, PlanRequest, PlanView};
use cubilete_service::client::words::{Part, Words};
use cubilete_service::club::wire as club;
use cubilete_service::{study, wire};
use cubilete_table::{Hint, Lesson, Progress, Puzzle, Report, Study};
use ts_rs::{Config, TS, TypeVisitor};

const HEADER: &str = "// Generated from the Rust types. To refresh: UPDATE_DECLARATIONS=1 cargo test -p cubilete-server declarations\n";

/// The declaration of each type visited, and of all that it holds.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_named = T::output_path().is_some();
        if is_named && self.by_name.insert(T::ident(&self.config), T::decl(&self.config)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

macro_rules! declarations {
    ($($type:ty),+ $(,)?) => {{
        let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
        $(all.visit::<$type>();)+
        all.by_name.into_values()
    }};
}

#[test]
fn the_clients_declarations_are_fresh() {
    let all = declarations!(
        club::Activity,
        club::ClubCommand,
        club::ClubDone,
        club::ClubView,
        club::Enrolled,
        club::Founded,
        club::LeagueTable,
        club::NewClub,
        club::NewTournament,
        club::OpenTable,
        club::ResultPage,
        club::TableResult,
        club::TournamentCommand,
        club::TournamentMade,
        club::TournamentView,
        wire::Act,
        wire::Answer,
        wire::ClientMessage,
        wire::Command,
        wire::Created,
        wire::Done,
        wire::Found,
        wire::Frame,
        wire::Imported,
        wire::Join,
        wire::Joined,
        wire::Listed,
        wire::LogPage,
        wire::NewTable,
        wire::Sentences,
        wire::ServerMessage,
        study::AnalysisRequest,
        study::PlayOnRequest,
        study::PuzzleRequest,
        study::RolloutRequest,
        study::RolloutStep,
        ForecastView,
        GameInfo,
        Hint,
        Lesson,
        Outline,
        Part,
        PlanRequest,
        PlanView,
        Progress,
        Puzzle,
        Report,
        Study,
        Words,
    );
    // Without the comments, so that a better sentence in the Rust changes nothing here.
    let bare = |declaration: String| {
        let code: String =
            declaration.split("/**").map(|part| part.rsplit("*/").next().unwrap()).collect();
        format!("export {}\n", code.split_whitespace().collect::<Vec<_>>().join(" "))
    };
    let fresh: String = [HEADER.to_owned()].into_iter().chain(all.map(bare)).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/js/wire.d.ts");
    if std::env::var_os("UPDATE_DECLARATIONS").is_some() {
        std::fs::write(&path, &fresh).unwrap();
    }
    let committed = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(
        committed == fresh,
        "{} is stale; its first line says how to refresh it",
        path.display()
    );
}

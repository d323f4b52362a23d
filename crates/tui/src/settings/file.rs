//! The settings on the disk. A line that cannot be read is reported and kept; the others still
//! count.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use cubilete_table::plan::{Plan, Seat};
use cubilete_table::{
    Assignment, FileError, FileProblem, GameKind, Message, Motto, Role, Rules, decode, message,
    read_file, spelling, write_file,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Settings;
use crate::library::Library;

const VERSION: u64 = 1;
const MOST_BYTES: usize = 1 << 20;

impl Settings {
    /// Reads the settings. What cannot be read keeps its default, and is told in the run's notices.
    pub fn load(library: Library) -> Settings {
        let path = library.settings_file();
        let (mut settings, errors) = match read_text(&path) {
            Ok(text) => parse(&text),
            Err(error) => (Settings::default(), vec![error.problem.message()]),
        };
        let notice = |path: &Path, error| FileError::new(path, error).message();
        settings.run.notices = errors.into_iter().map(|error| notice(&path, error)).collect();
        let last = last_file(&library);
        match read_text(&last)
            .map_err(|error| error.problem.message())
            .and_then(|it| read_plan(&it))
        {
            Ok(plan) => settings.last = plan,
            Err(error) => settings.run.notices.push(notice(&last, error)),
        }
        settings.run.library = library;
        settings.run.stored = fields(&settings);
        settings
    }

    /// Writes the lines whose values were changed in this run. All other lines stay as they are.
    pub fn save(&mut self) -> Result<(), Message> {
        let write = || {
            let path = self.library().settings_file();
            let old = read_text(&path)?;
            let new = self.written_over(&old);
            if new != old {
                // Writing a line that could not be read would lose what it says.
                cubilete_table::check_decoded(&old)
                    .map_err(|error| FileError::new(&path, error))?;
                write_file(&path, &new)?;
            }
            let plan = self.last.as_ref().map(|plan| json!(StoredPlan::from(plan)));
            let last = last_file(self.library());
            plan.map_or(Ok(()), |plan| write_file(&last, format!("{plan:#}\n")))
        };
        write().map_err(|error| message!("files-settings-unsaved", error = error.message()))?;
        self.run.stored = fields(self);
        Ok(())
    }

    fn written_over(&self, old: &str) -> String {
        let assignments: Vec<_> = Assignment::all_in(old).into_iter().flatten().collect();
        let mut lines: Vec<String> = cubilete_table::lines(old).map(str::to_owned).collect();
        for (name, value) in fields(self) {
            let line = format!("{name} = {value}");
            match assignments.iter().find(|assignment| assignment.is(&name)) {
                Some(_) if self.run.stored.get(&name) == Some(&value) => {}
                Some(assignment) => lines[assignment.line - 1] = line,
                None => lines.push(line),
            }
        }
        lines.join("\n") + "\n"
    }
}

/// A file that is not there is empty.
fn read_text(path: &Path) -> Result<String, FileError> {
    match read_file(path, MOST_BYTES) {
        Err(FileError {
            problem: FileProblem::System(ErrorKind::NotFound | ErrorKind::NotADirectory, _),
            ..
        }) => Ok(String::new()),
        other => other.map(|bytes| decode(&bytes)),
    }
}

fn fields(settings: &Settings) -> Map<String, Value> {
    let mut fields = Map::from_iter([("version".to_owned(), json!(VERSION))]);
    fields.extend(json!(settings).as_object().cloned().unwrap_or_default());
    fields
        .extend(settings.run.known_server.iter().map(|known| ("server".to_owned(), json!(known))));
    fields
}

fn parse(text: &str) -> (Settings, Vec<Message>) {
    const MOST_NOTICES: usize = 5;
    let mut known = fields(&Settings::default());
    let lines = Assignment::all_in(text).into_iter();
    let mut errors: Vec<Message> = lines
        .filter_map(|line| {
            line.and_then(|line| follow(&mut known, &line).map_err(|error| line.error(error))).err()
        })
        .collect();
    errors.truncate(MOST_NOTICES);
    if let Some(version) = known["version"].as_u64().filter(|&version| version > VERSION) {
        errors = vec![message!("files-newer-settings", version = version)];
    }
    (Settings::deserialize(Value::Object(known)).unwrap_or_default(), errors)
}

fn follow(known: &mut Map<String, Value>, line: &Assignment) -> Result<(), Message> {
    let name = spelling::find(&line.name, known.keys().map(String::as_str)).map_err(|nearest| {
        spelling::suggest(message!("error-unknown-option", given = &line.name), nearest)
    })?;
    let (name, text) = (name.to_owned(), line.value.trim());
    let readings = match known[&name] {
        Value::Bool(_) => vec![json!(spelling::switch(text))],
        Value::Number(_) => vec![json!(text.parse::<u64>().ok())],
        _ => vec![json!(text), json!(spelling::switch(text)), json!(spelling::fold(text))],
    };
    let mut cause = String::new();
    for value in readings.into_iter().filter(|value| !value.is_null()) {
        match Settings::deserialize(json!({ &name: value })) {
            Ok(_) => {
                known.insert(name, value);
                return Ok(());
            }
            Err(error) => cause = error.to_string(),
        }
    }
    // Serde quotes the given value and then the possible ones.
    let allowed: Vec<&str> = match known[&name] {
        Value::Bool(_) => vec!["true", "false"],
        _ => cause
            .rsplit("expected")
            .take(1)
            .flat_map(|it| it.split('`').skip(1).step_by(2))
            .collect(),
    };
    Err(match spelling::one_of(text, &allowed) {
        Err(error) if !allowed.is_empty() => error,
        _ => message!("files-bad-setting", name = name, given = text),
    })
}

/// A language, or `auto` for the locale's.
pub(super) mod auto {
    use cubilete_table::Lang;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(lang: &Option<Lang>, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(lang.map_or("auto", Lang::code))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Lang>, D::Error> {
        let text = String::deserialize(from)?;
        match Lang::from_locale(&text) {
            None if text != "auto" => {
                Err(de::Error::unknown_variant(&text, &["auto", "en", "es", "fr", "ast"]))
            }
            lang => Ok(lang),
        }
    }
}

/// A switch, or `auto` for what suits the game.
pub(super) mod auto_switch {
    use serde::{Deserialize, Deserializer, Serializer, de};
    use serde_json::Value;

    pub fn serialize<S: Serializer>(switch: &Option<bool>, to: S) -> Result<S::Ok, S::Error> {
        match switch {
            Some(is_on) => to.serialize_bool(*is_on),
            None => to.serialize_str("auto"),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<bool>, D::Error> {
        match Value::deserialize(from)? {
            Value::Bool(is_on) => Ok(Some(is_on)),
            other if other == "auto" => Ok(None),
            other => {
                Err(de::Error::unknown_variant(&other.to_string(), &["auto", "true", "false"]))
            }
        }
    }
}

fn last_file(library: &Library) -> PathBuf {
    library.settings_file().with_file_name("last-setup.json")
}

#[derive(Serialize, Deserialize)]
struct StoredPlan {
    version: u64,
    game: GameKind,
    rules: Value,
    seats: Vec<StoredSeat>,
    by_lot: bool,
    motto: Option<Motto>,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    /// As `--seats` takes it.
    seat: String,
    name: Option<String>,
}

impl From<&Plan> for StoredPlan {
    fn from(plan: &Plan) -> StoredPlan {
        let stored = |seat: &Seat| StoredSeat { seat: seat.to_string(), name: seat.name.clone() };
        let seats = plan.seats.iter().map(stored).collect();
        let Plan { by_lot, motto, .. } = *plan;
        StoredPlan {
            version: VERSION,
            game: plan.game(),
            rules: json!(plan.rules),
            seats,
            by_lot,
            motto,
        }
    }
}

fn read_plan(text: &str) -> Result<Option<Plan>, Message> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let damaged = |error: serde_json::Error| message!("error-damaged", cause = error.to_string());
    let json: Value = serde_json::from_str(text).map_err(damaged)?;
    if let Some(version) = json["version"].as_u64().filter(|&version| version > VERSION) {
        return Err(message!("files-newer-settings", version = version));
    }
    let stored = StoredPlan::deserialize(json).map_err(damaged)?;
    let rules = Rules::from_json(stored.game, &stored.rules).map_err(|error| error.message())?;
    let seats = stored.seats.into_iter().map(|StoredSeat { seat, name }| {
        let mut seat = Seat { name, ..Seat::parse(&seat)? };
        // No file starts a program.
        if matches!(seat.role, Role::Program(_)) {
            seat.role = Role::Bot(cubilete_table::defaults::FREE_SEAT_LEVEL);
        }
        Ok(seat)
    });
    let seats = seats.collect::<Result<_, Message>>()?;
    let mut plan =
        Plan { seats, by_lot: stored.by_lot, motto: stored.motto, ..Plan::against_bots(rules) };
    plan.set_count(plan.seats.len());
    Ok(Some(plan))
}

#[test]
fn saving_leaves_what_another_window_changed() {
    let folder = tempfile::tempdir().unwrap();
    let load = || Settings::load(Library::at(folder.path()));
    let (mut first, mut second) = (load(), load());
    first.auto_roll = true;
    first.save().unwrap();
    second.auto_move = Some(true);
    second.save().unwrap();
    assert!(load().auto_roll && load().auto_move == Some(true));
}

#[test]
fn a_stored_switch_keeps_its_meaning_where_the_default_now_follows_the_game() {
    for (text, expected) in [("false", Some(false)), ("sí", Some(true)), ("Auto", None)] {
        let (settings, errors) = parse(&format!("auto_move = {text}\npractice = {text}"));
        assert_eq!((settings.auto_move, settings.practice, errors.len()), (expected, expected, 0));
        assert_eq!(settings.plays_only_moves(), expected.unwrap_or(true));
        assert_eq!(settings.usual_plan().is_practice(), expected.unwrap_or(true));
    }
}

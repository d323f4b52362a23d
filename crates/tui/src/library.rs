//! The user's own folders: saved games, house rules and settings.

mod finished;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use cubilete_table::plan::Plan;
use cubilete_table::{
    Arg, Due, FileError, GameKind, Lang, Message, Motto, Record, Rules, SaveFile, SavedGame, Table,
    clean_name, message, printable, spelling, write_file,
};
use etcetera::BaseStrategy;
pub use finished::FinishedGames;

/// The most characters in the name of a set of house rules.
const LONGEST_RULES_NAME: usize = 40;

/// Where the user's things are kept. A folder is made when something is first saved in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    config: PathBuf,
    data: PathBuf,
}

/// A saved game, for a list.
pub struct ListedGame {
    pub path: PathBuf,
    /// When it was last played.
    pub modified: SystemTime,
    /// The game as it stands, or why the file cannot be read.
    pub table: Result<Table, Message>,
}

/// House rules that were saved under a name.
pub struct HouseRules {
    pub name: String,
    /// The rules, or why the file cannot be read.
    pub rules: Result<Rules, Message>,
    pub motto: Option<Motto>,
}

impl Library {
    /// `CUBILETE_HOME`, or else the system's folders for settings and for data.
    pub fn of_user() -> Library {
        if let Some(home) = std::env::var_os("CUBILETE_HOME").filter(|home| !home.is_empty()) {
            return Library::at(Path::new(&home));
        }
        etcetera::choose_base_strategy().map_or_else(
            |_| Library::at(Path::new(".cubilete")),
            |base| Library {
                config: base.config_dir().join("cubilete"),
                data: base.data_dir().join("cubilete"),
            },
        )
    }

    /// Everything in one folder.
    pub fn at(folder: &Path) -> Library {
        Library { config: folder.to_owned(), data: folder.to_owned() }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Where the seats at remote tables are kept.
    pub fn seats_folder(&self) -> PathBuf {
        self.data.join("seats")
    }

    /// What the coach found in each game. Another release may judge differently, so each has its own.
    pub fn reviews_file(&self) -> PathBuf {
        self.data.join(concat!("reviews-", env!("CARGO_PKG_VERSION")))
    }

    /// Holds the number of the next puzzle in a game's series.
    pub fn next_puzzle_file(&self, game: GameKind) -> PathBuf {
        self.data.join(format!("next-puzzle-{game}"))
    }

    /// Names the game that was last played from a file outside the games folder.
    fn elsewhere_file(&self) -> PathBuf {
        self.data.join("last-game")
    }

    fn rules_folder(&self, game: GameKind) -> PathBuf {
        self.config.join("rules").join(game.name())
    }

    /// Saves a game in a file of its own, named by the game and the day.
    pub fn save_new(&self, record: &Record) -> Result<SaveFile, FileError> {
        let stem = format!("{}-{}", record.setup.rules.game(), date(SystemTime::now()));
        let path = |number: u32| self.games_folder().join(format!("{stem}-{number}.jsonl"));
        let mut number = 1;
        loop {
            match SaveFile::create(&path(number), record) {
                Err(_) if path(number).exists() => number += 1,
                outcome => return outcome,
            }
        }
    }

    /// Has a game that is saved elsewhere listed with the others, until the next such game.
    pub fn note_played(&self, path: &Path) {
        let path = fs::canonicalize(path).ok().filter(|path| path.is_file());
        let folder = fs::canonicalize(self.games_folder()).ok();
        if let Some(path) = path.filter(|path| path.parent() != folder.as_deref()) {
            // Only a convenience is lost if this fails.
            _ = write_file(&self.elsewhere_file(), path.to_string_lossy().as_bytes());
        }
    }

    /// The saved games, the last played first. Each is read when the iterator reaches it.
    pub fn games(&self) -> impl Iterator<Item = ListedGame> + use<> {
        self.game_files().map(|(modified, path)| ListedGame::read(path, modified))
    }

    /// The same, less the finished games. Only playing a file through shows that it is finished, so
    /// those that have been found so are remembered, and not read again until they change.
    pub fn unfinished_games(&self) -> impl Iterator<Item = ListedGame> + use<> {
        let mut finished = FinishedGames::open(&self.data.join("finished-games"));
        self.game_files().filter_map(move |(modified, path)| {
            let stamp = FinishedGames::stamp(&path, modified);
            if finished.has(&stamp) {
                return None;
            }
            let game = ListedGame::read(path, modified);
            if game.table.is_ok() && !game.is_unfinished() {
                finished.add(&stamp);
                return None;
            }
            Some(game)
        })
    }

    fn game_files(&self) -> impl Iterator<Item = (SystemTime, PathBuf)> + use<> {
        let elsewhere = fs::read_to_string(self.elsewhere_file()).map(PathBuf::from);
        let mut files: Vec<(SystemTime, PathBuf)> = files_in(&self.games_folder(), "jsonl")
            .chain(elsewhere)
            .filter_map(|path| {
                let found = path.metadata().ok().filter(|it| it.is_file() && it.len() > 0)?;
                Some((found.modified().unwrap_or(UNIX_EPOCH), path))
            })
            .collect();
        files.sort();
        files.into_iter().rev()
    }

    /// The saved house rules for a game, by name.
    pub fn house_rules(&self, game: GameKind) -> Vec<HouseRules> {
        let read = |path: PathBuf| HouseRules {
            name: printable(&path.file_stem().unwrap_or_default().to_string_lossy()),
            rules: Rules::read(&Rules::standard(game), &path).map_err(|error| error.message()),
            motto: Motto::in_rule_file(&path),
        };
        let mut all: Vec<_> = files_in(&self.rules_folder(game), "toml").map(read).collect();
        all.sort_by_cached_key(|saved| spelling::fold(&saved.name));
        all
    }

    /// The file of the house rules with this name, in any letter case.
    pub fn house_rules_named(&self, game: GameKind, name: &str) -> Option<PathBuf> {
        files_in(&self.rules_folder(game), "toml").find(|path| {
            spelling::fold(&path.file_stem().unwrap_or_default().to_string_lossy())
                == spelling::fold(name)
        })
    }

    /// Saves house rules under a name, in place of any that have it: ask
    /// [`house_rules_named`](Self::house_rules_named) first.
    pub fn save_house_rules(
        &self,
        name: &str,
        plan: &Plan,
        lang: Lang,
    ) -> Result<PathBuf, Message> {
        let name = &clean_name(name)?;
        // The name is the file's, and these are the signs that some system keeps out of one.
        let is_refused = |c: char| "/\\:*?\"<>|\u{fffd}".contains(c);
        if name.contains(is_refused) || !(1..=LONGEST_RULES_NAME).contains(&name.chars().count()) {
            return Err(message!("files-bad-rules-name", most = LONGEST_RULES_NAME));
        }
        let fresh = || self.rules_folder(plan.game()).join(format!("{name}.toml"));
        let path = self.house_rules_named(plan.game(), name).unwrap_or_else(fresh);
        let motto = plan.board_motto().map(|motto| motto.to_toml(lang)).unwrap_or_default();
        write_file(&path, plan.rules.to_toml(lang) + &motto).map_err(|error| error.message())?;
        Ok(path)
    }
}

impl ListedGame {
    fn read(path: PathBuf, modified: SystemTime) -> ListedGame {
        let table = read_game(&path).map(|(_, table)| table).map_err(|error| error.message());
        ListedGame { path, modified, table }
    }

    /// Whether it can be resumed.
    pub fn is_unfinished(&self) -> bool {
        self.table.as_ref().is_ok_and(|table| table.due() != Due::Nothing)
    }

    /// The game, the day, the players and how it stands, in a line.
    pub fn describe(&self, lang: Lang) -> String {
        lang.say(&match &self.table {
            Ok(table) => message!(
                "files-listed",
                game = table.setup().rules.game().title(),
                date = date(self.modified),
                players = Arg::all(table.setup().players.iter().map(|player| player.label())),
                status = table.view(lang).status,
            ),
            Err(error) => error.clone(),
        })
    }
}

/// Reads a saved game and plays it through.
pub fn read_game(path: &Path) -> Result<(SavedGame, Table), FileError> {
    let game = SavedGame::read(path)?;
    let table = game.replay().map_err(|error| FileError::new(path, error.message()))?;
    Ok((game, table))
}

/// The files in a folder that end in this way.
pub fn files_in(folder: &Path, extension: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(move |path| {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
            && path.is_file()
    })
}

/// The day in the user's time zone, as 2026-12-25.
pub fn date(time: SystemTime) -> String {
    let moment = jiff::Timestamp::try_from(time).unwrap_or_default();
    moment.to_zoned(jiff::tz::TimeZone::system()).date().to_string()
}

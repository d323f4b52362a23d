//! Flags that several commands share.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Args, ValueHint};
use cubilete_bot::WeightsError;
use cubilete_table::plan::Seat;
use cubilete_table::{FileError, GameKind, Message, Rules, Weights, message, read_file, spelling};

use crate::failure::{Failure, Outcome, verbatim};
use crate::library::Library;

/// The game and its rules.
#[derive(Clone, Debug, Args)]
pub struct RuleFlags {
    /// The game
    #[arg(value_parser = GameParser)]
    pub game: GameKind,

    /// The rules to start from; `cubilete rules GAME --toml` lists the presets [default: standard]
    #[arg(long, value_name = "NAME")]
    pub preset: Option<String>,

    /// A rule file, with `preset` and options as top-level keys, or the name of saved house rules
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub rules: Option<PathBuf>,

    /// Change one option; it can be repeated, and wins over the file
    #[arg(long, value_name = "OPTION=VALUE")]
    pub set: Vec<String>,
}

impl RuleFlags {
    /// The preset, then the file over it, then each `--set`.
    pub fn rules(&self, library: &Library) -> Outcome<Rules> {
        let usage = |error: cubilete_table::RulesError| Failure::Usage(error.message());
        let mut rules = match &self.preset {
            Some(name) => Rules::preset(self.game, name).map_err(usage)?,
            None => Rules::standard(self.game),
        };
        if let Some(path) = self.file(library) {
            rules = self.over_preset(&rules, &path)?;
        }
        for assignment in &self.set {
            let Some((name, value)) = assignment.split_once('=') else {
                return Err(Failure::Usage(message!("files-set-form", given = assignment)));
            };
            if spelling::fold(name) == "preset" {
                return Err(Failure::Usage(message!("files-set-preset", name = value.trim())));
            }
            rules.set_text(name, value.trim().trim_matches('"')).map_err(usage)?;
        }
        Ok(rules)
    }

    /// The rule file that `--rules` names, by its path or as saved house rules.
    pub fn file(&self, library: &Library) -> Option<PathBuf> {
        let given = self.rules.as_ref()?;
        let saved = library.house_rules_named(self.game, &given.to_string_lossy());
        Some(saved.filter(|_| !given.exists()).unwrap_or_else(|| given.clone()))
    }

    /// A file that names another preset would silently undo `--preset`.
    fn over_preset(&self, preset: &Rules, path: &Path) -> Outcome<Rules> {
        let text = cubilete_table::decode(&read_file(path, Rules::MOST_FILE_BYTES)?);
        let rules = Rules::from_toml(preset, &text).map_err(|error| FileError::new(path, error))?;
        let mut lines = cubilete_table::Assignment::all_in(&text).into_iter().flatten();
        match (&self.preset, lines.find(|line| line.is("preset"))) {
            (Some(flag), Some(line))
                if Rules::preset(self.game, &line.value).as_ref() != Ok(preset) =>
            {
                let clash = message!("files-two-presets", file = &line.value, flag = flag);
                Err(Failure::Usage(FileError::new(path, line.error(clash)).message()))
            }
            _ => Ok(rules),
        }
    }
}

/// Takes a game's name as people type it, and lists the names for help and completions.
#[derive(Clone)]
pub struct GameParser;

impl TypedValueParser for GameParser {
    type Value = GameKind;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<GameKind, clap::Error> {
        str::parse::<GameKind>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GameKind::ALL.iter().copied().map(|game| game.name().into())))
    }
}

/// Who sits where.
#[derive(Clone, Debug, Args)]
pub struct SeatFlags {
    /// Who plays: each is human, random, casual, club, expert, master or exec:COMMAND; COLOUR=…
    /// picks the seat
    #[arg(long, value_name = "A,B,…")]
    pub seats: Vec<String>,

    /// The same number gives the same dice and the same bots' moves [default: the system's
    /// randomness]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl SeatFlags {
    /// The seats as given, or none. [`cubilete_table::plan::seat_players`] gives each a colour.
    pub fn seats(&self) -> Outcome<Vec<Seat>> {
        let items = self.seats.iter().flat_map(|list| split_list(list));
        items.map(|item| Seat::parse(item).map_err(Failure::Usage)).collect()
    }
}

/// Splits at each comma outside quotes, which a command may hold.
fn split_list(list: &str) -> impl Iterator<Item = &str> {
    let mut open = None;
    list.split(move |c| {
        match open {
            None if c == '"' || c == '\'' => open = Some(c),
            Some(quote) if c == quote => open = None,
            _ => {}
        }
        c == ',' && open.is_none()
    })
}

/// Trained weights.
#[derive(Clone, Debug, Args)]
pub struct WeightsFlag {
    /// Weights from `cubilete train`, for the bots and the coach to use instead of the built-in
    /// ones
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub weights: Option<PathBuf>,
}

impl WeightsFlag {
    /// Reads the file, if one was given.
    pub fn load(&self) -> Outcome<Option<Weights>> {
        self.weights.as_deref().map(read_weights).transpose()
    }
}

/// Reads a weights file.
pub fn read_weights(path: &Path) -> Outcome<Weights> {
    let bytes = read_file(path, Weights::MAX_BYTES)?;
    Ok(Weights::from_bytes(&bytes).map_err(|error| FileError::new(path, weights_error(&error)))?)
}

/// Why some weights cannot be used, in any language.
pub fn weights_error(error: &WeightsError) -> Message {
    match error {
        WeightsError::NotWeights => message!("files-not-weights"),
        WeightsError::Format(format) => message!("files-weights-format", format = format),
        WeightsError::Inputs { found, needed } => {
            message!("files-other-weights", found = found, needed = *needed)
        }
        WeightsError::Damaged(cause) => message!("files-weights-damaged", cause = *cause),
        other => verbatim(other),
    }
}

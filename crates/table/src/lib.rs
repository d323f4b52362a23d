#![doc = include_str!("../README.md")]

mod coach;
mod engine;
mod files;
mod i18n;
mod input;
mod narration;
mod play;
mod record;
mod setup;

pub use coach::grades::{Grade, MistakeKind};
pub use coach::hints::Hint;
pub use coach::lesson::{Lesson, LessonStep, Scene};
pub use coach::progress::{GameProgress, KindCost, LevelResult, Performance, Progress};
pub use coach::report::{Mistake, PlayerReport, Report, Series};
pub use coach::review::Review;
pub use cubilete_bot::{Level, Weights};
pub use cubilete_core::{Domain, OptionSpec, Roll, Value};
pub use engine::Engine;
pub use files::file::{FileError, FileProblem};
pub use files::save::SaveFile;
pub use files::saved_game::SavedGame;
pub use i18n::lang::Lang;
use i18n::message::error_from_message;
pub use i18n::message::{Arg, Message};
pub use input::question::Question;
pub use narration::line::{Cue, Detail, Line, PersonalLine};
pub use narration::sheet::{Form, FormGroup, FormOption, FormPreset, FormValue, Section};
pub use narration::view::{Arm, Choice, Hand, Offer, PlayerView, Shape, Stack, Stuck, View};
pub use play::catalogue::{Catalogued, GameKind, Visitor};
pub use play::dice::{DiceSource, Digest, NotHex, Seed};
pub use play::refusal::Refusal;
pub use play::state::{Expects, State};
pub use play::table::{Action, Due, Table};
pub use record::entry::Entry;
pub use record::verify::{Unverified, Verified};
pub use record::{Record, RecordError};
pub use setup::colour::{Colour, Mark};
pub use setup::forecast::Forecast;
pub use setup::motto::{Motto, MottoError};
#[doc(hidden)]
pub use setup::namesakes::are_namesakes;
pub use setup::rules::{Rules, RulesError};
pub use setup::{Player, Role, Setup, SetupError};

// For Cubilete's own programs; no part of the promise to others.
#[doc(hidden)]
pub use {
    coach::analysis::{BoardEdit, Study},
    coach::figures::fine_percent,
    coach::puzzle::{Puzzle, PuzzleAnswer, PuzzleSource},
    coach::rollout::{RolledOut, Rollout, RolloutReport},
    files::decode::{check_decoded, decode, lines},
    files::file::{read_file, write_file},
    files::flat_toml::Assignment,
    i18n::spelling,
    i18n::text::{clean_name, excerpt, printable},
    setup::{defaults, plan},
};

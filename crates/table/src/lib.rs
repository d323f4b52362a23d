#![doc = include_str!("../README.md")]

mod catalogue;
mod coach;
mod colour;
mod decode;
mod dice;
mod engine;
mod entry;
mod file;
mod flat_toml;
mod history;
mod lesson;
mod live;
mod message;
mod motto;
mod narration;
mod question;
mod record;
mod refusal;
mod respell;
mod review;
mod rule_file;
mod rules;
mod save;
mod saved_game;
mod seating;
mod setup;
mod sheet;
#[doc(hidden)]
pub mod spelling;
mod state;
mod table;
mod text;
mod typed;
mod verify;
mod view;
#[doc(hidden)]
pub mod wire;
mod words;

pub use catalogue::{Catalogued, GameKind, Visitor};
pub use coach::Hint;
pub use colour::{Colour, Mark};
pub use cubilete_bot::{Level, Weights};
pub use cubilete_core::{Domain, OptionSpec, Roll, Value};
#[doc(hidden)]
pub use decode::decode;
pub use dice::{DiceSource, Digest, NotHex, Seed};
pub use engine::Engine;
pub use entry::Entry;
#[doc(hidden)]
pub use file::read_file;
pub use file::{FileError, FileProblem};
#[doc(hidden)]
pub use flat_toml::Assignment;
pub use lesson::{Lesson, LessonStep, Scene};
use message::error_from_message;
pub use message::{Arg, Message};
pub use motto::{Motto, MottoError};
pub use question::Question;
pub use record::{Record, RecordError};
pub use refusal::Refusal;
pub use review::{Mistake, PlayerReport, Report, Review, Series};
pub use rules::{Rules, RulesError};
pub use save::SaveFile;
pub use saved_game::SavedGame;
pub use setup::{Player, Role, Setup, SetupError};
pub use sheet::{Form, FormGroup, FormOption, FormPreset, FormValue, Section};
pub use state::{Expects, State};
pub use table::{Action, Due, Table};
#[doc(hidden)]
pub use text::{excerpt, printable};
pub use verify::{Unverified, Verified};
pub use view::{Arm, Choice, Cue, Detail, Hand, Line, PlayerView, Shape, Stack, Stuck, View};
pub use words::Lang;

//! Everything that is settled before a game's first roll.

pub(crate) mod colour;
pub mod defaults;
pub(crate) mod forecast;
pub(crate) mod motto;
pub(crate) mod namesakes;
pub mod plan;
pub(crate) mod rules;
#[cfg(feature = "schema")]
mod schema;
mod seating;

use std::fmt;
use std::str::FromStr;

use cubilete_core::SeatingError;
use serde::{Deserialize, Serialize};

use crate::i18n::text::excerpt;
use crate::{
    Arg, Colour, DiceSource, Level, Message, Motto, Rules, RulesError, Seed, message, printable,
    spelling,
};

/// A game's set-up: the first line of its record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The game and its rules.
    pub rules: Rules,
    /// Who sits where, in any order.
    pub players: Vec<Player>,
    /// Where the dice come from.
    pub dice: DiceSource,
    /// With an action's number, the source of a bot's randomness. It tells nothing of the dice.
    pub bot_seed: u64,
    /// The letters of a Roman board, if not the default.
    pub motto: Option<Motto>,
    /// Whether moves may be taken back.
    pub practice: bool,
    /// The position to begin from, as the engine takes it, if not the usual one.
    pub position: Option<serde_json::Value>,
    /// When the game began, in seconds since 1970.
    pub started: Option<u64>,
    /// The revision of the rules that the game is played by.
    pub(crate) revision: u32,
    /// The actions that a bot took in a person's place, by index and in order.
    pub(crate) stand_in: Vec<usize>,
}

impl Setup {
    /// An ordinary game from its beginning. With seeded dice the bots are repeatable too.
    pub fn new(rules: Rules, players: Vec<Player>, dice: DiceSource) -> Setup {
        let seed = if let DiceSource::Seeded { seed } = dice { seed } else { Seed::random() };
        Setup {
            revision: rules.game().revision(),
            rules,
            players,
            dice,
            bot_seed: seed.derive("bots"),
            motto: None,
            practice: false,
            position: None,
            started: None,
            stand_in: Vec::new(),
        }
    }

    /// Who has this colour.
    pub fn player(&self, colour: Colour) -> Option<&Player> {
        self.players.iter().find(|player| player.colour == colour)
    }
}

#[doc(hidden)]
impl Setup {
    /// People with typed dice, for a board that is looked at or worked on and never saved. It needs
    /// no randomness, and its hints are repeatable.
    pub fn for_study(
        rules: Rules,
        colours: impl IntoIterator<Item = Colour>,
        position: Option<serde_json::Value>,
    ) -> Setup {
        let players = colours.into_iter().map(Player::human).collect();
        let seeded = Setup::new(rules, players, DiceSource::seeded(Seed::from_number(0)));
        Setup { dice: DiceSource::typed(), position, ..seeded }
    }

    /// The colours that a position's pieces name.
    pub fn colours_in(position: &serde_json::Value) -> Vec<Colour> {
        let pieces = position["pieces"].as_object().into_iter().flatten();
        pieces.filter_map(|(name, _)| Colour::named(name)).collect()
    }

    /// The colours that play.
    pub fn colours(&self) -> Vec<Colour> {
        self.players.iter().map(|player| player.colour).collect()
    }

    /// The sides that play, each a colour and its partner if it has one.
    pub fn sides(&self) -> Vec<Vec<Colour>> {
        let mut sides = self.rules.sides();
        sides.retain(|side| self.player(side[0]).is_some());
        sides
    }

    /// Whether a person has this colour.
    pub fn is_person(&self, colour: Colour) -> bool {
        self.player(colour).is_some_and(|player| player.role == Role::Human)
    }
}

/// One seat's player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Player {
    /// The seat.
    pub colour: Colour,
    /// What the player is called, if not by the colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Who chooses the moves.
    pub role: Role,
}

impl Player {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 40;

    /// A player with no name.
    pub fn new(colour: Colour, role: Role) -> Player {
        Player { colour, name: None, role }
    }

    /// A person.
    pub fn human(colour: Colour) -> Player {
        Player::new(colour, Role::Human)
    }

    /// A bot.
    pub fn bot(colour: Colour, level: Level) -> Player {
        Player::new(colour, Role::Bot(level))
    }

    /// The player with a name, trimmed and made [`printable`]. An empty name is none.
    #[must_use]
    pub fn named(self, name: &str) -> Player {
        Player { name: Some(printable(name.trim())).filter(|name| !name.is_empty()), ..self }
    }

    /// The name, or else the colour.
    pub fn label(&self) -> Arg {
        self.name.as_ref().map_or_else(|| self.colour.title().into(), Arg::from)
    }
}

/// Who chooses a seat's moves. It is written `human`, as a level, or `exec:COMMAND`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A person.
    Human,
    /// One of the built-in bots.
    Bot(Level),
    /// Another program. A table never starts it; a front-end must not either, on the word of a file
    /// alone.
    Program(String),
}

impl Role {
    /// The role for people: "person", "expert bot".
    pub fn title(&self) -> Message {
        match self {
            Role::Program(_) => message!("role", role = "program"),
            other => message!("role", role = other.to_string()),
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Role::Human => f.write_str("human"),
            Role::Bot(level) => level.fmt(f),
            Role::Program(command) => write!(f, "exec:{command}"),
        }
    }
}

impl FromStr for Role {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Role, SetupError> {
        match (text.trim().strip_prefix("exec:"), spelling::fold(text)) {
            (Some(command), _) if !command.is_empty() => Ok(Role::Program(command.to_owned())),
            (_, name) if name == "human" => Ok(Role::Human),
            (_, name) => {
                name.parse().map(Role::Bot).map_err(|_| SetupError::UnknownRole(excerpt(text)))
            }
        }
    }
}

cubilete_core::serde_as_text!(Role);

/// Why a game cannot begin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// These seats cannot play together.
    Seating(SeatingError),
    /// Two players have this colour.
    SeatedTwice(Colour),
    /// The board does not take that many players.
    PlayerCount {
        /// How many there are.
        given: usize,
        /// How many there could be.
        allowed: Vec<usize>,
    },
    /// This text is neither `human` nor a level.
    UnknownRole(String),
    /// This colour's name is longer than [`Player::LONGEST_NAME`].
    NameTooLong(Colour),
    /// The position cannot be, for the reason that the game gives.
    Position(String),
    /// The players are not the position's colours.
    PlayersDifferFromPosition,
}

impl SetupError {
    /// The error, to say in any language.
    pub fn message(&self) -> Message {
        let title = |name: &str| {
            Colour::named(name).map_or_else(|| name.into(), |colour| Arg::from(colour.title()))
        };
        match self {
            SetupError::Seating(SeatingError::Count { players, capacity }) => {
                SetupError::PlayerCount { given: *players, allowed: (2..=*capacity).collect() }
                    .message()
            }
            SetupError::Seating(SeatingError::NoSuchSeat { colour }) => {
                message!("error-no-seat", colour = title(colour))
            }
            SetupError::Seating(SeatingError::NoPartner { colour, partner }) => {
                message!("error-no-partner", colour = title(colour), partner = title(partner))
            }
            SetupError::Seating(SeatingError::OneSide) => message!("error-one-side"),
            SetupError::Seating(other) => message!("error-seating", cause = other.to_string()),
            SetupError::SeatedTwice(colour) => {
                message!("error-seated-twice", colour = colour.title())
            }
            SetupError::PlayerCount { given, allowed } => {
                message!(
                    "error-player-count",
                    given = *given,
                    allowed = Arg::any(allowed.iter().copied())
                )
            }
            SetupError::UnknownRole(given) => {
                let levels = Level::ALL.iter().map(|level| level.name());
                RulesError::unknown("role", given, ["human"].into_iter().chain(levels)).message()
            }
            SetupError::NameTooLong(colour) => message!(
                "error-name-too-long",
                colour = colour.title(),
                most = Player::LONGEST_NAME
            ),
            SetupError::Position(cause) => message!("error-position", cause = cause),
            SetupError::PlayersDifferFromPosition => message!("error-position-players"),
        }
    }
}

crate::error_from_message!(SetupError);

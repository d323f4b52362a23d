//! A table's log.

use std::collections::BTreeMap;

use cubilete_table::{
    Arg, Colour, Digest, Entry, GameKind, Lang, Line, Message, Refusal, Role, Table, message,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Code, TableSettings};

/// An event, with its place in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Logged {
    /// Its number. The first is 1, and none is skipped.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub seq: u64,
    /// When it happened.
    #[cfg_attr(feature = "schema", ts(type = "number"))]
    pub at: u64,
    /// What happened.
    pub event: Event,
    /// What to say and animate, for a client that named a language.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", ts(optional))]
    pub lines: Option<Vec<Line>>,
}

/// A person at a table, as they were at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Who {
    /// Their seat.
    pub colour: Colour,
    /// Their name.
    pub name: String,
    /// Whether someone else at the table had the same name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
    pub namesake: bool,
}

impl Who {
    /// The name, with the colour if the name alone would not tell who it is.
    pub fn label(&self) -> Arg {
        if self.namesake { self.colour.beside(&self.name).into() } else { Arg::from(&self.name) }
    }
}

/// One thing that happened at a table. Where `by` is null, it was a host with no seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// The table was made, with a value for every option.
    Created {
        game: GameKind,
        #[cfg_attr(feature = "schema", schema(value_type = Object), ts(type = "Record<string, unknown>"))]
        rules: Value,
        motto: Option<String>,
        #[cfg_attr(feature = "schema", ts(type = "Partial<Record<Colour, string>>"))]
        seats: BTreeMap<Colour, Role>,
        settings: TableSettings,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "schema", schema(value_type = Option<Object>), ts(optional, type = "unknown"))]
        position: Option<Value>,
    },
    /// The server bound itself to the next game's seed. Entropy is taken from now until that game
    /// starts.
    Committed {
        #[cfg_attr(feature = "schema", schema(value_type = String), ts(type = "string"))]
        commitment: Digest,
    },
    /// Someone added to the next game's dice.
    Entropy { by: Option<Who>, entropy: String },
    /// A game began. `setup` is the first line of its record.
    Started {
        #[cfg_attr(feature = "schema", schema(value_type = Object), ts(type = "Record<string, unknown>"))]
        setup: Value,
    },
    /// The next line of the game's record: a roll, a move, a take-back, the abandonment or the
    /// seed. `index` counts the rolls and moves before it.
    Entry {
        #[cfg_attr(feature = "schema", schema(value_type = Object), ts(type = "{ by?: Colour, roll?: number[], move?: string, take_back?: number, abandoned?: true, reveal?: string }"))]
        entry: Entry,
        index: usize,
        /// Whether a bot did it, for its own seat or an absent person's.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[cfg_attr(feature = "schema", ts(as = "Option<bool>", optional))]
        bot: bool,
        /// With an abandonment, the colours that resigned. It stands outside `entry` because the
        /// first release's clients refuse a line with a field that they do not know.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[cfg_attr(feature = "schema", ts(as = "Option<Vec<Colour>>", optional))]
        resigned: Vec<Colour>,
    },
    /// Someone took a seat.
    Joined { who: Who },
    /// Someone changed their name, from what it `was`.
    Renamed { who: Who, was: String },
    /// Someone gave up their seat, or the host freed it.
    Left { who: Who },
    /// An empty seat was given to a bot or a person to come; with no `role`, removed.
    Seat {
        colour: Colour,
        #[cfg_attr(feature = "schema", ts(type = "string | null"))]
        role: Option<Role>,
    },
    /// Two seats were exchanged.
    Swapped { a: Colour, b: Colour },
    /// This person is now the host.
    Host { who: Who },
    /// A seat has a new token.
    Reissued { who: Who },
    /// The settings changed.
    Settings { settings: TableSettings },
    /// The table has a new short code.
    Code { code: Code },
    /// Someone said something.
    Chat { by: Option<Who>, text: String },
    /// The game was paused.
    Paused { by: Option<Who> },
    /// The game was paused because only bots were left in it. It goes on when a person is back.
    Held,
    /// The game went on.
    Resumed { by: Option<Who> },
    /// A bot plays for this person, because the `clock` ran out or else because someone said so.
    Away { who: Who, clock: bool },
    /// This person plays again.
    Back { who: Who },
    /// This person resigned. If the game goes on, a bot plays their pieces.
    Resigned { who: Who },
    /// This person asked for a rematch.
    Ready { who: Who },
    /// A tournament's time limit ended the game. The `winners` are the side that had come furthest.
    TimeUp { winners: Vec<Who> },
    /// The club has been told how the game with this number ended.
    Counted { game: u32 },
    /// Something that a later release added, which a client can pass over.
    #[serde(other)]
    Unknown,
}

impl Event {
    /// The event that carries a line of a game's record.
    pub fn entry(entry: Entry, index: usize, bot: bool) -> Event {
        match entry {
            Entry::Resigned { colours } => {
                Event::Entry { entry: Entry::Abandoned, index, bot, resigned: colours }
            }
            _ => Event::Entry { entry, index, bot, resigned: Vec::new() },
        }
    }

    /// If this event carries a line of the record, plays it on the game and gives it.
    pub fn play_on(&self, game: &mut Table) -> Option<Result<Entry, Refusal>> {
        let Event::Entry { entry, bot, resigned, .. } = self else { return None };
        let entry = match resigned.is_empty() {
            true => entry.clone(),
            false => Entry::Resigned { colours: resigned.clone() },
        };
        let played = if *bot { game.apply_as_bot(&entry) } else { game.apply(&entry) };
        Some(played.map(|()| entry))
    }
    /// The [`message`](Self::message), as a line that is for everybody.
    pub fn line(&self, lang: Lang) -> Option<Line> {
        Some(Line::for_everybody(lang.say(&self.message()?)))
    }

    /// What to tell people, if anything. Rolls and moves are told by
    /// [`Table::lines`](cubilete_table::Table::lines).
    pub fn message(&self) -> Option<Message> {
        let name = |by: &Option<Who>| {
            by.as_ref().map_or_else(|| message!("server-the-host").into(), Who::label)
        };
        let about = |id: &'static str, who: &Who| message!(id, name = who.label());
        Some(match self {
            Event::Started { .. } => message!("server-started"),
            Event::Entry { entry: Entry::Abandoned, resigned, .. } if resigned.is_empty() => {
                message!("server-abandoned")
            }
            Event::Entry { entry: Entry::TakeBack { .. }, .. } => message!("server-taken-back"),
            Event::Joined { who } => {
                message!("server-joined", name = &who.name, colour = who.colour.title())
            }
            Event::Renamed { who, was } => about("server-renamed", who).with("was", was),
            Event::Left { who } => about("server-left", who),
            Event::Seat { colour, role: None } => {
                message!("server-seat-removed", colour = colour.title())
            }
            Event::Seat { colour, role: Some(Role::Human) } => {
                message!("server-seat-free", colour = colour.title())
            }
            Event::Seat { colour, role: Some(role) } => {
                message!("server-seat-bot", colour = colour.title(), role = role.title())
            }
            Event::Swapped { a, b } => message!("server-swapped", a = a.title(), b = b.title()),
            Event::Host { who } => about("server-host", who),
            Event::Reissued { who } => about("server-reissued", who),
            Event::Settings { settings } => message!(
                "server-settings",
                chat = settings.chat,
                hints = settings.hints,
                seconds = settings.clock_seconds
            ),
            Event::Chat { by, text } => message!("server-chat", name = name(by), text = text),
            Event::Paused { by } => message!("server-paused", name = name(by)),
            Event::Held => message!("server-held"),
            Event::Resumed { by } => message!("server-resumed", name = name(by)),
            Event::Away { who, clock: true } => about("server-timed-out", who),
            Event::Away { who, clock: false } => about("server-away", who),
            Event::Back { who } => about("server-back", who),
            Event::Resigned { who } => about("server-resigns", who),
            Event::Ready { who } => about("server-ready", who),
            Event::TimeUp { winners } => message!(
                "server-time-up",
                names = Arg::all(winners.iter().map(Who::label)),
                count = winners.len()
            ),
            _ => return None,
        })
    }
}

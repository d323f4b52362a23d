//! The colours of all games, and the marks that tell them apart without colour.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Lang, Message, message, spelling};

/// A player's colour. In every game, colours sort in order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Yellow,
    Blue,
    Red,
    Green,
    Grey,
    Pink,
    Orange,
    Cyan,
}

/// The raised mark on a piece. The first four are those that blind players use by custom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Mark {
    TwoLines,
    OneDot,
    OneLine,
    TwoDots,
    Cross,
    Ring,
    Triangle,
    Square,
}

impl Colour {
    /// Every colour.
    pub const ALL: [Colour; 8] = [
        Self::Yellow,
        Self::Blue,
        Self::Red,
        Self::Green,
        Self::Grey,
        Self::Pink,
        Self::Orange,
        Self::Cyan,
    ];

    /// The colour's name in notation.
    pub const fn name(self) -> &'static str {
        ["yellow", "blue", "red", "green", "grey", "pink", "orange", "cyan"][self as usize]
    }

    /// The colour with this name in notation.
    pub fn named(name: &str) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| colour.name() == name)
    }

    /// The colour that someone typed, in any of the languages.
    pub fn typed(text: &str) -> Option<Colour> {
        let text = spelling::fold(text);
        let spells = |colour: &Colour| {
            Lang::ALL.iter().copied().any(|lang| spelling::fold(&lang.say(&colour.title())) == text)
        };
        Colour::ALL.into_iter().find(spells).or((text == "gray").then_some(Colour::Grey))
    }

    /// The colour as a player's name: "Yellow".
    pub fn title(self) -> Message {
        message!("colour", colour = self.name())
    }

    /// The mark on its pieces.
    pub const fn mark(self) -> Mark {
        use Mark::*;
        [TwoLines, OneDot, OneLine, TwoDots, Cross, Ring, Triangle, Square][self as usize]
    }

    /// The mark in words: "two lines".
    pub fn mark_name(self) -> Message {
        message!("mark", colour = self.name())
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

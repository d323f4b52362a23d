//! The games that there are, and what each declares about itself.

use std::fmt;
use std::str::FromStr;

use cubilete_bot::Playable;
use cubilete_core::{Configurable, Notation, OptionError, OptionSet, OptionSpec, Seat, Value};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde::{Deserialize, Serialize};

use crate::{Colour, Message, Rules, RulesError, message, spelling};

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GameKind {
    /// Parchís.
    Parchis,
    /// Duodecim scripta.
    Duodecim,
}

/// All that a game in the catalogue can do.
pub trait Catalogued: Playable + Notation + Configurable + sealed::Sealed {}

impl Catalogued for Parchis {}
impl Catalogued for Duodecim {}

mod sealed {
    pub trait Sealed {}

    impl Sealed for super::Parchis {}
    impl Sealed for super::Duodecim {}
}

/// Code that is generic over the game, for [`Rules::visit`](crate::Rules::visit) to call.
pub trait Visitor {
    /// What the code returns.
    type Output;

    /// Runs with the game itself.
    fn visit<G: Catalogued>(self, game: G) -> Self::Output;
}

/// What a game declares about itself.
struct Listing {
    name: &'static str,
    colours: &'static [&'static str],
    revision: u32,
    specs: &'static [OptionSpec],
    presets: &'static [&'static str],
    preset: fn(&str) -> Result<Vec<Value>, OptionError>,
}

impl Listing {
    const fn of<G: Catalogued>() -> Listing {
        Listing {
            name: G::NAME,
            colours: G::COLOURS,
            revision: G::REVISION,
            specs: G::Options::SPECS,
            presets: G::Options::PRESETS,
            preset: |name| Ok(G::Options::preset(name)?.values()),
        }
    }
}

/// The game itself, under these rules, which must be its own.
pub(crate) fn build<G: Catalogued>(rules: &Rules) -> G {
    let mut options = G::Options::default();
    let set = rules.values().try_for_each(|(spec, value)| options.set(spec.name, value));
    set.and_then(|()| G::new(options)).expect("Rules holds only checked values")
}

impl GameKind {
    /// Every game.
    pub const ALL: &[GameKind] = &[GameKind::Parchis, GameKind::Duodecim];

    const fn listing(self) -> Listing {
        match self {
            GameKind::Parchis => Listing::of::<Parchis>(),
            GameKind::Duodecim => Listing::of::<Duodecim>(),
        }
    }

    /// The game's name in files, flags and requests.
    pub const fn name(self) -> &'static str {
        self.listing().name
    }

    /// The game's name for people.
    pub fn title(self) -> Message {
        message!("game", game = self.name())
    }

    /// Whether its board is made of a [`Motto`](crate::Motto)'s letters.
    pub fn has_motto(self) -> bool {
        self == GameKind::Duodecim
    }

    /// Every option, grouped.
    pub const fn options(self) -> &'static [OptionSpec] {
        self.listing().specs
    }

    /// The name of every preset, `standard` first.
    pub const fn presets(self) -> &'static [&'static str] {
        self.listing().presets
    }

    /// The revision of the rules that this release plays by.
    pub(crate) const fn revision(self) -> u32 {
        self.listing().revision
    }

    pub(crate) fn preset(self, name: &str) -> Result<Vec<Value>, OptionError> {
        (self.listing().preset)(name)
    }

    /// The colours of the game's largest board, in order of play.
    pub fn colours(self) -> impl Iterator<Item = Colour> {
        self.listing().colours.iter().filter_map(|name| Colour::named(name))
    }

    /// A colour's seat in this game.
    pub fn seat(self, colour: Colour) -> Option<Seat> {
        self.colours().position(|other| other == colour).and_then(Seat::new)
    }
}

impl Rules {
    /// Runs generic code with the game itself.
    pub fn visit<V: Visitor>(&self, visitor: V) -> V::Output {
        match self.game() {
            GameKind::Parchis => visitor.visit(build::<Parchis>(self)),
            GameKind::Duodecim => visitor.visit(build::<Duodecim>(self)),
        }
    }
}

/// A seat's colour in a game.
pub(crate) fn colour_of<G: Notation>(seat: impl Into<Seat>) -> Colour {
    Colour::named(G::colour(seat.into())).expect("a catalogued game's seats have colours")
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for GameKind {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<GameKind, RulesError> {
        let folded = spelling::fold(text);
        let spells = |game: &GameKind| {
            folded == game.name() || folded == spelling::fold(&crate::Lang::En.say(&game.title()))
        };
        GameKind::ALL.iter().copied().find(spells).ok_or_else(|| {
            RulesError::unknown("game", text, GameKind::ALL.iter().copied().map(GameKind::name))
        })
    }
}

//! Telling apart two players who have the same name.

use crate::{Arg, Colour, Message, Player, Setup, message, spelling};

/// Whether two names would be taken for one another when read or heard.
#[doc(hidden)]
pub fn are_namesakes(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.eq_ignore_ascii_case(other);
    }
    spelling::fold(one) == spelling::fold(other)
}

impl Colour {
    /// A name with this colour beside it, for someone who shares it: "Ana (Red)".
    pub fn beside(self, name: &str) -> Message {
        message!("name-with-colour", name = name, colour = self.title())
    }
}

impl Setup {
    /// What to call a player: the name, with the colour if someone else has it too, or else the
    /// colour alone.
    pub fn label(&self, colour: Colour) -> Arg {
        let Some(name) = self.player(colour).and_then(|player| player.name.as_deref()) else {
            return colour.title().into();
        };
        let shares_it = |other: &Player| {
            other.colour != colour && other.name.as_ref().is_some_and(|it| are_namesakes(it, name))
        };
        if self.players.iter().any(shares_it) { colour.beside(name).into() } else { name.into() }
    }
}

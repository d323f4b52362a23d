//! The players to be, as people type them, and the colours that they get.

use std::fmt;

use crate::setup::defaults::roles;
use crate::{
    Colour, Message, Player, Role, Rules, Seed, SetupError, clean_name, message, spelling,
};

/// One player to be. It is written `human`, `expert` or `red=expert`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// The colour that the player asked for.
    pub colour: Option<Colour>,
    /// Who chooses the moves.
    pub role: Role,
    /// What the player is called, if not by the colour.
    pub name: Option<String>,
}

impl Seat {
    /// A player with no name, who takes any colour.
    pub fn new(role: Role) -> Seat {
        Seat { colour: None, role, name: None }
    }

    /// Reads a seat as it is written, or as a screen names it in any language: `rojo=experto`.
    pub fn parse(text: &str) -> Result<Seat, Message> {
        // A command may hold `=` too.
        let picked = text.split_once('=').filter(|(colour, _)| !colour.contains(':'));
        let colour = picked.map(|(colour, _)| parse_colour(colour)).transpose()?;
        let role = parse_role(picked.map_or(text, |(_, role)| role)).map_err(|it| it.message())?;
        Ok(Seat { colour, role, name: None })
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colour.iter().try_for_each(|colour| write!(f, "{colour}="))?;
        self.role.fmt(f)
    }
}

/// A colour in any of the languages, or an error that suggests the nearest.
pub fn parse_colour(text: &str) -> Result<Colour, Message> {
    if let Some(colour) = Colour::named(text).or_else(|| Colour::typed(text)) {
        return Ok(colour);
    }
    let name = spelling::one_of(text, &Colour::ALL.map(Colour::name))?;
    Ok(Colour::named(name).expect("it is one of their names"))
}

/// A role as it is written, or as a screen names it in any language.
pub fn parse_role(text: &str) -> Result<Role, SetupError> {
    let titled = || spelling::titled(text, &roles(), |role| vec![role.title()]);
    text.parse().or_else(|error| titled().ok_or(error))
}

/// A typed name, or why it is none.
pub fn checked_name(text: &str) -> Result<String, Message> {
    if text.chars().count() > Player::LONGEST_NAME {
        return Err(message!("plain-name-too-long", most = Player::LONGEST_NAME));
    }
    clean_name(text)
}

/// Gives each seat a colour: its own, or else a free one by custom or by lot. The players are in
/// the order of the seats.
pub fn seat_players(
    rules: &Rules,
    seats: &[Seat],
    by_lot: bool,
    lot: &Seed,
) -> Result<Vec<Player>, Message> {
    let taken: Vec<Colour> = seats.iter().filter_map(|seat| seat.colour).collect();
    let mut free = if taken.len() == seats.len() {
        Vec::new()
    } else {
        free_colours(rules, seats.len(), &taken, by_lot, lot).map_err(|error| error.message())?
    }
    .into_iter();
    let seated = seats.iter().filter_map(|seat| {
        let player = Player::new(seat.colour.or_else(|| free.next())?, seat.role.clone());
        Some(player.named(seat.name.as_deref().unwrap_or_default()))
    });
    let players: Vec<Player> = seated.collect();
    let colours: Vec<Colour> = players.iter().map(|player| player.colour).collect();
    rules.check_seats(&colours).map_err(|error| error.message())?;
    Ok(players)
}

/// The colours to hand out, in order: the partners of those taken, then the usual ones, then any.
fn free_colours(
    rules: &Rules,
    players: usize,
    taken: &[Colour],
    by_lot: bool,
    lot: &Seed,
) -> Result<Vec<Colour>, SetupError> {
    let usual =
        if by_lot { rules.draw_seats(players, lot)? } else { rules.default_seats(players, lot)? };
    let sides = rules.sides();
    let side_of = |colour: &Colour| {
        sides.iter().filter(|side| side.contains(colour)).flatten().copied().collect::<Vec<_>>()
    };
    let mut chosen: Vec<Colour> = Vec::new();
    for colour in taken.iter().chain(&usual).chain(&rules.colours()).flat_map(side_of) {
        if chosen.len() < players && !chosen.contains(&colour) {
            chosen.push(colour);
        }
    }
    chosen.retain(|colour| !taken.contains(colour));
    chosen.sort_by_key(|colour| usual.iter().position(|other| other == colour));
    Ok(chosen)
}

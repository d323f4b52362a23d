//! A position that may not be possible yet, and the check that makes it a table.

use std::collections::BTreeMap;

use cubilete_core::Notation;
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde_json::{Value, json};

use crate::narration::place;
use crate::play::catalogue::{build, colour_of};
use crate::{
    Action, Colour, Due, GameKind, Lang, Message, Roll, Rules, Setup, SetupError, Table, excerpt,
    message,
};

/// Where the pieces are, whose turn it is, and under which rules.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub rules: Rules,
    pub turn: Colour,
    /// For each seated colour, the place of each piece. Any that are not listed wait to enter.
    pub pieces: BTreeMap<Colour, Vec<String>>,
    pub dice: Vec<u8>,
    /// The rest of the game's own position, if it is not that of a plain turn.
    pub details: Value,
}

/// The place of a game's pieces before they enter.
pub(super) fn waiting_place(game: GameKind) -> &'static str {
    match game {
        GameKind::Parchis => "home",
        GameKind::Duodecim => "reserve",
    }
}

/// Reads `12`, or `12x3` for three pieces there.
pub(super) fn repeated(word: &str) -> impl Iterator<Item = String> + use<> {
    let (place, count) = with_count(word).unwrap_or((word, 1));
    std::iter::repeat_n(place.to_owned(), count.into())
}

/// The two parts of a word such as "6x3".
pub(super) fn with_count(word: &str) -> Option<(&str, u8)> {
    let (place, count) = word.rsplit_once(['x', '×'])?;
    Some((place, count.parse().ok()?))
}

/// Writes what [`repeated`] reads.
pub(super) fn counted(places: &[String]) -> impl Iterator<Item = String> {
    places.chunk_by(PartialEq::eq).map(|alike| match alike {
        [only] => only.clone(),
        _ => format!("{}x{}", alike[0], alike.len()),
    })
}

impl Layout {
    /// The usual two sides, with no piece in play.
    pub fn empty(rules: Rules) -> Layout {
        let sides = rules.sides();
        let mut seated = [&sides[0][..], &sides[sides.len() / 2]].concat();
        seated.sort();
        let pieces = seated.iter().map(|&colour| (colour, Vec::new())).collect();
        Layout { rules, turn: seated[0], pieces, dice: Vec::new(), details: json!({}) }
    }

    /// The usual two sides as the rules have them begin, which may be with pieces in play.
    pub fn opening(rules: Rules) -> Layout {
        Layout::of(&Table::new(Layout::empty(rules).setup(None)).expect("two sides can begin"))
    }

    /// The table as it stands. The chips, and any roll to begin, are left out.
    pub fn of(table: &Table) -> Layout {
        let (rules, mut details) = (table.setup().rules.clone(), table.state().position);
        let mut pieces: BTreeMap<Colour, Vec<String>> = BTreeMap::new();
        let narration = table.narration(Lang::En);
        for stack in narration.stacks() {
            let count = if stack.place == waiting_place(rules.game()) { 0 } else { stack.count };
            let places = pieces.entry(stack.colour).or_default();
            places.extend(std::iter::repeat_n(stack.place, count.into()));
        }
        for (&colour, places) in &mut pieces {
            let route = narration.route(colour);
            places.sort_by_key(|place| route.iter().position(|other| other == place));
        }
        let in_play = pieces.iter().filter(|(_, places)| !places.is_empty());
        if details["entered"] == json!(Vec::from_iter(in_play.map(|(colour, _)| colour))) {
            details["entered"].take();
        }
        let turn = details["turn"].as_str().and_then(Colour::named);
        let faces = details["mid_turn"]["dice"].as_array().into_iter().flatten();
        let dice = faces.filter_map(|face| Some(face.as_u64()? as u8)).collect();
        let turn = turn.unwrap_or(table.setup().players[0].colour);
        Layout { rules, turn, pieces, dice, details: super::code::kept_details(&details) }
    }

    /// The same pieces at the beginning of the turn.
    pub fn before_the_roll(self) -> Layout {
        Layout { dice: Vec::new(), details: json!({}), ..self }
    }

    /// A table of people with typed dice, or why there can be none.
    pub fn table(&self) -> Result<Table, Message> {
        let colours: Vec<Colour> = self.pieces.keys().copied().collect();
        self.rules.check_seats(&colours).map_err(|error| error.message())?;
        if !colours.contains(&self.turn) {
            return Err(message!("impossible-turn-of", who = self.turn.title()));
        }
        let mut position = self.details.clone();
        (position["turn"], position["pieces"]) = (json!(self.turn), self.pieces_json()?);
        if self.dice.is_empty() {
            return self.begin(position);
        }
        let roll = Roll::new(&self.dice).map_err(|_| message!("impossible-dice"))?;
        if position.get("mid_turn").is_none() {
            // A whole roll is thrown, so that the rules say what follows from it.
            let mut table = self.begin(position.clone())?;
            match table.due() {
                Due::Roll { dice, .. } if usize::from(dice) > self.dice.len() => {}
                _ => {
                    table.act(&Action::Thrown(roll)).map_err(|refusal| refusal.message())?;
                    return Ok(table);
                }
            }
        }
        position["mid_turn"]["dice"] = json!(roll);
        self.begin(position)
    }

    fn pieces_json(&self) -> Result<Value, Message> {
        let (game, board) = (self.rules.game(), Table::unplayed(self.rules.clone(), None));
        let narration = board.narration(Lang::En);
        let all = narration.stacks().into_iter().filter(|stack| stack.colour == self.turn);
        let each: usize = all.map(|stack| usize::from(stack.count)).sum();
        let mut json = json!({});
        for (&colour, places) in &self.pieces {
            let (who, route) = (colour.title(), narration.route(colour));
            if let Some(unknown) = places.iter().find(|place| !route.contains(place)) {
                return Err(message!("impossible-place", who = who, given = excerpt(unknown)));
            }
            if places.len() > each {
                return Err(message!(
                    "impossible-count",
                    who = who,
                    count = places.len(),
                    most = each
                ));
            }
            let waiting = std::iter::repeat(waiting_place(game));
            let places = places.iter().map(String::as_str).chain(waiting).take(each);
            json[colour.name()] = match game {
                GameKind::Parchis => places.collect(),
                GameKind::Duodecim => places.fold(json!({}), |mut counts, place| {
                    counts[place] = json!(counts[place].as_u64().unwrap_or(0) + 1);
                    counts
                }),
            };
        }
        Ok(json)
    }

    fn setup(&self, position: Option<Value>) -> Setup {
        Setup::for_study(self.rules.clone(), self.pieces.keys().copied(), position)
    }

    fn begin(&self, position: Value) -> Result<Table, Message> {
        Table::new(self.setup(Some(position.clone()))).map_err(|error| match error {
            SetupError::Position(_) => self.fault(&position).unwrap_or(message!("impossible-turn")),
            other => other.message(),
        })
    }

    /// Why the game refuses the pieces, if it is they that it refuses.
    fn fault(&self, position: &Value) -> Option<Message> {
        use duodecim_core::PositionError as Roman;
        use parchis_core::PositionError as Spanish;
        let on = |id, at: &dyn ToString| message!(id, on = place("on-place", at.to_string()));
        let of = |id, colour: Colour| message!(id, who = colour.title());
        Some(match self.rules.game() {
            GameKind::Parchis => match refusal::<Parchis>(&self.rules, position)? {
                Spanish::Overfull { place } => on("impossible-overfull", &place),
                Spanish::DrillNotAlone { colour } => {
                    of("impossible-drill", colour_of::<Parchis>(colour))
                }
                Spanish::Finished { colour } => {
                    of("impossible-finished", colour_of::<Parchis>(colour))
                }
                _ => return None,
            },
            GameKind::Duodecim => match refusal::<Duodecim>(&self.rules, position)? {
                Roman::Shared(place) => on("impossible-shared", &place),
                Roman::Finished { colour } => {
                    of("impossible-finished", colour_of::<Duodecim>(colour))
                }
                _ => return None,
            },
        })
    }
}

fn refusal<G: crate::Catalogued>(rules: &Rules, position: &Value) -> Option<G::PositionError> {
    let position = serde::Deserialize::deserialize(position).ok()?;
    Notation::restore(&build::<G>(rules), &position).err()
}

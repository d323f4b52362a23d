//! The analysis board: any position, set up, changed, walked from and weighed.
//!
//! The board is a [`Table`] of people with typed dice. A change gives a new one, so a front-end
//! walks back through a line by keeping the tables, or their codes.

mod code;
mod description;
mod layout;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::description::is_listed;
use self::layout::{Layout, waiting_place};
use super::figures::fine_percent;
use crate::narration::place;
use crate::play::in_progress::with_game;
use crate::{
    Action, Arg, Colour, Cue, DiceSource, Due, Hint, Lang, Level, Message, Player, Refusal, Roll,
    Rules, Seed, Setup, Shape, Table, View, excerpt, message, say,
};

/// A change to the analysis board.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum BoardEdit {
    /// Whatever was typed: a code, a position in words, a roll or a move.
    Words { text: String },
    /// Puts a piece somewhere else.
    Shift { colour: Colour, from: String, to: String },
    /// Goes to the beginning of a colour's turn.
    Turn { colour: Colour },
    /// Adds a colour and its partner to the game, or removes them.
    Seat { colour: Colour, is_seated: bool },
    /// Takes other rules: a `preset` and any options.
    Rules {
        #[cfg_attr(feature = "schema", schema(value_type = Object), ts(type = "Record<string, boolean | number | string>"))]
        rules: serde_json::Value,
    },
    /// Sends every piece back to wait.
    Clear,
    /// Rolls these dice, or with none given, any.
    Roll { dice: Vec<u8> },
    /// Makes the `action` of a choice or of a chain.
    Move { action: String },
}

/// All that the analysis board shows of a position.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
pub struct Study {
    pub code: String,
    /// The position in the words that an edit takes.
    pub description: String,
    /// The game and its rules, in a few words.
    pub title: String,
    #[cfg_attr(feature = "schema", schema(value_type = Object), ts(type = "Record<string, boolean | number | string>"))]
    pub rules: Rules,
    pub shape: Shape,
    pub view: View,
    /// For every colour of the board, seated or not, the places that its pieces can be on.
    #[cfg_attr(feature = "schema", ts(type = "Partial<Record<Colour, string[]>>"))]
    pub routes: BTreeMap<Colour, Vec<String>>,
    /// What happened since the position was last changed, a sentence each.
    pub told: Vec<String>,
    /// Each side's chance to win, in a sentence.
    pub chances: String,
    /// When one die is to be rolled: for each face, the roller's chance and best move.
    pub rolls: Vec<String>,
    /// When a move is due: every move, the best first.
    pub hints: Vec<Hint>,
}

impl Colour {
    /// "a red piece on 22", for a place in notation.
    #[doc(hidden)]
    pub fn piece_on(self, at: &str) -> Message {
        message!(
            "study-piece",
            piece = message!("piece", colour = self.name()),
            on = place("on-place", at)
        )
    }
}

impl Table {
    /// The analysis board as it opens: two sides before the first roll.
    #[doc(hidden)]
    pub fn opening(rules: Rules) -> Table {
        Layout::opening(rules).table().expect("a game's own beginning is possible")
    }

    /// The code of the position: the game, its rules, the pieces and the turn so far.
    pub fn code(&self) -> String {
        Layout::of(self).code()
    }

    /// The position with this [`code`](Self::code), or in this link, between people who type their
    /// dice. The error says what is wrong with it.
    ///
    /// ```
    /// let table = cubilete_table::Table::from_code("p1-y.22.26-r.51-t.y.3").unwrap();
    /// assert_eq!(table.moves(), ["3:22-25", "3:26-29"]);
    /// ```
    pub fn from_code(code: &str) -> Result<Table, Message> {
        Layout::from_code(code)?.table()
    }

    /// The analysis board after a change, or why that cannot be made.
    #[doc(hidden)]
    pub fn edited(&self, edit: &BoardEdit, lang: Lang) -> Result<Table, Message> {
        let mut layout = Layout::of(self).before_the_roll();
        match edit {
            BoardEdit::Words { text } => return self.told(text.trim(), lang),
            BoardEdit::Roll { dice } => return self.after([self.roll_of(dice)?]),
            BoardEdit::Move { action } => {
                return self.after(action.split(' ').map(|step| Action::Move(step.to_owned())));
            }
            BoardEdit::Shift { colour, from, to } => {
                let waiting = waiting_place(layout.rules.game());
                let places = layout.pieces.entry(*colour).or_default();
                if let Some(index) = places.iter().position(|place| place == from) {
                    places.remove(index);
                }
                places.extend((to != waiting).then(|| to.clone()));
            }
            BoardEdit::Turn { colour } => layout.turn = *colour,
            BoardEdit::Seat { colour, is_seated } => layout.seat(*colour, *is_seated),
            BoardEdit::Rules { rules } => {
                let rules = Rules::from_json(layout.rules.game(), rules);
                layout.rules = rules.map_err(|error| error.message())?;
                layout.seat_partners();
            }
            BoardEdit::Clear => layout.pieces.values_mut().for_each(Vec::clear),
        }
        layout.table()
    }

    fn told(&self, text: &str, lang: Lang) -> Result<Table, Message> {
        if text.len() > code::LONGEST || code::find(text).is_some() {
            return Table::from_code(text);
        }
        if let Some(layout) = Layout::of(self).described(text, lang) {
            return layout?.table();
        }
        match self.understand_all(text, lang) {
            Ok(actions) if actions == [Action::Roll] => self.after([self.roll_of(&[])?]),
            Err(Refusal::NotDice { .. }) if is_listed("typed-roll", text, lang) => {
                self.after([self.roll_of(&[])?])
            }
            Ok(actions) => self.after(actions),
            Err(Refusal::NotDice { .. } | Refusal::NoSuchChoice { .. } | Refusal::Over)
                if text.starts_with(char::is_alphabetic) =>
            {
                Err(message!("describe-unknown", given = excerpt(text)))
            }
            Err(refusal) => Err(refusal.message()),
        }
    }

    fn roll_of(&self, faces: &[u8]) -> Result<Action, Message> {
        Ok(Action::Thrown(match self.due() {
            Due::Roll { dice, .. } if faces.is_empty() => Seed::random().roll(0, dice),
            _ => Roll::new(faces).map_err(|_| message!("impossible-dice"))?,
        }))
    }

    fn after(&self, actions: impl IntoIterator<Item = Action>) -> Result<Table, Message> {
        let mut table = Layout::of(self).table()?;
        for action in actions {
            table.act(&action).map_err(|refusal| refusal.message())?;
        }
        Ok(table)
    }

    /// A practice game from this position, in which whoever is to act plays against bots.
    #[doc(hidden)]
    pub fn setup_against(&self, level: Level) -> Result<Setup, Message> {
        let me = self.due().player().ok_or_else(|| Refusal::Over.message())?;
        let player = |it: &Player| {
            if it.colour == me { Player::human(me) } else { Player::bot(it.colour, level) }
        };
        let players = self.setup.players.iter().map(player).collect();
        let setup =
            Setup::new(self.setup.rules.clone(), players, DiceSource::seeded(Seed::random()));
        let position = Some(Layout::of(self).table()?.state().position);
        Ok(Setup { position, practice: true, ..setup })
    }

    /// What the analysis board shows of this position.
    #[doc(hidden)]
    pub fn study(&self, lang: Lang) -> Study {
        let (layout, view, rules) = (Layout::of(self), self.view(lang), &self.setup.rules);
        let hints = self.hints(Level::Master, lang);
        let lines = (0..self.actions()).flat_map(|index| self.lines(index, lang));
        let told = lines.filter(|line| !matches!(line.cue, Some(Cue::Turn { .. })));
        let narration = self.narration(lang);
        Study {
            code: layout.code(),
            description: layout.description(lang),
            title: say!(
                lang,
                "files-sheet-head",
                game = rules.game().title(),
                rules = rules.summary()
            ),
            rules: rules.clone(),
            shape: self.shape(),
            routes: rules.colours().into_iter().map(|it| (it, narration.route(it))).collect(),
            told: told.map(|line| line.text).collect(),
            chances: lang.say(&self.sides_chances(&view, hints.first().and_then(|best| best.win))),
            rolls: self.each_roll(lang),
            hints,
            view,
        }
    }

    /// The network's chance for a colour's side.
    fn chance(&self, colour: Colour) -> f32 {
        let chances = with_game!(&self.game, game => game.bot(Level::Master).chances(&game.state));
        let seat = self.setup.rules.game().seat(colour);
        chances.zip(seat).map_or(0.0, |(chances, seat)| chances[seat.index()])
    }

    /// `best` is the mover's chance by the search, which the network's figures are made to agree with.
    fn sides_chances(&self, view: &View, best: Option<f32>) -> Message {
        let mover = view.player.zip(best);
        let scale =
            mover.map_or(1.0, |(it, best)| (1.0 - best) / (1.0 - self.chance(it)).max(1e-6));
        let mut sides = self.setup.rules.sides();
        sides.retain(|side| view.player(side[0]).is_some());
        let chance = |side: &Vec<Colour>| {
            let own = mover.filter(|(mover, _)| side.contains(mover)).map(|(_, best)| best);
            let win = own.unwrap_or_else(|| scale * self.chance(side[0]));
            let who = Arg::all(side.iter().map(|&colour| view.label(colour)));
            message!("review-chance", who = who, win = fine_percent(win))
        };
        message!("study-chances", chances = Arg::all(sides.iter().map(chance)))
    }

    fn each_roll(&self, lang: Lang) -> Vec<String> {
        let Due::Roll { player, dice: 1 } = self.due() else { return Vec::new() };
        let with_face = |face: u8| {
            let mut rolled = self.clone();
            rolled.act(&Action::Thrown(Roll::new(&[face]).ok()?)).ok()?;
            let best = rolled.rank(Level::Expert, 0).into_iter().next();
            let choices = rolled.view(lang).choices;
            let choice =
                choices.iter().find(|it| best.as_ref().is_some_and(|best| best.0 == it.action));
            let text = match choice.filter(|_| rolled.due().player() == Some(player)) {
                Some(choice) => message!("study-roll", choice = &choice.text),
                None => message!("study-roll-no-move"),
            };
            Some(
                lang.say(&text.with("face", face).with("win", fine_percent(rolled.chance(player)))),
            )
        };
        (1..=6).filter_map(with_face).collect()
    }
}

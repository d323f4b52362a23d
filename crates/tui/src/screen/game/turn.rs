//! A person's turn: rolling, typing a real cup's dice, choosing a move, and the coach.

use cubilete_table::{Action, Due, Hint, View, say};

use super::Game;
use crate::screen::Context;
use crate::screen::keys::Command;
use crate::screen::stage::{Chooser, Note, Selection, Tone};
use crate::session::Chain;

/// What lasts until the next action.
#[derive(Default)]
pub struct Turn {
    pub chooser: Chooser,
    pub hints: Vec<Hint>,
    /// The faces typed so far.
    pub faces: String,
    pub note: Option<Note>,
    /// Whether nothing is to be played automatically: after a take-back, or a refusal.
    pub is_held: bool,
    /// Whether the last key asked to resign, which the same key confirms.
    pub is_asked_to_resign: bool,
    /// The move that the coach has warned of.
    warned_of: Option<String>,
}

impl Turn {
    /// The last note, or else the coach's word on the selected move.
    pub fn note(&self, view: &View) -> Option<Note> {
        self.note.clone().or_else(|| {
            let selected = self.chooser.chosen(view)?;
            let hint = self.hints.iter().find(|hint| hint.action == selected.action)?;
            Some(Tone::Plain.of(hint.text.clone()))
        })
    }

    pub fn hover(&mut self, command: Command, view: &View) -> bool {
        self.chooser.hover(command, view)
    }
}

impl Game {
    pub(super) fn take_turn(&mut self, command: Command, context: &Context) {
        let action = match self.my_due() {
            Due::Roll { dice, .. } if self.throws_real_dice() => self.type_dice(command, dice),
            Due::Roll { .. } => {
                matches!(command, Command::Accept | Command::Touch(_)).then_some(Action::Roll)
            }
            Due::Move { .. } => self.choose(command, context),
            Due::Nothing => None,
        };
        if let Some(action) = action {
            self.act(action, context);
        }
    }

    fn type_dice(&mut self, command: Command, dice: u8) -> Option<Action> {
        let (turn, table, lang) = (&mut self.turn, self.session.table()?, self.lang);
        turn.note = None;
        let is_full = turn.faces.len() == usize::from(dice);
        match command {
            Command::Type(face @ '1'..='6') if is_full => turn.faces = face.to_string(),
            Command::Type(face @ '1'..='6') => turn.faces.push(face),
            Command::Type('0' | '7'..='9') => {
                turn.note = Some(Tone::Warning.of(say!(lang, "screen-no-face")))
            }
            Command::Erase => _ = turn.faces.pop(),
            Command::Accept if is_full => return table.understand(&turn.faces, lang).ok(),
            Command::Accept => {
                turn.note = Some(Tone::Warning.of(say!(lang, "screen-throw", count = dice)))
            }
            _ => {}
        }
        None
    }

    fn choose(&mut self, command: Command, context: &Context) -> Option<Action> {
        let (turn, lang) = (&mut self.turn, self.lang);
        let (table, view) = (self.session.table()?, &self.stage.as_ref()?.view);
        turn.note = None;
        if command == Command::Hint {
            turn.hints = table.hints(context.settings.hint_level, lang);
            turn.chooser.select(turn.hints.first()?.number - 1);
        }
        match turn.chooser.update(command, view) {
            Selection::Nothing => None,
            Selection::Stuck(why) => {
                turn.note = Some(Tone::Warning.of(why));
                None
            }
            Selection::Play => {
                let action = &turn.chooser.chosen(view)?.action;
                let is_new = turn.warned_of.replace(action.clone()).as_ref() != Some(action);
                let warns =
                    is_new && context.settings.blunder_warning && self.session.allows_hints();
                let Some(warning) = warns.then(|| table.warning(action, lang)).flatten() else {
                    self.chain = Chain::of_moves(action, table);
                    return self.chain.first();
                };
                turn.note = Some(
                    Tone::Warning.of(format!("{warning} {}", say!(lang, "screen-play-anyway"))),
                );
                None
            }
        }
    }
}

//! Questions, hints, warnings and the review.

use cubilete_table::{Action, Due, Hint, Lang, Level, Question, Refusal, Table, message};

use super::TableState;
use crate::wire::{Answer, ROLL, Sentences};
use crate::{Cause, Hash, Result, check_length};

const LONGEST_QUESTION: usize = 200;

/// A reply that is allowed, but may not be worked out yet.
pub enum Work<T> {
    Done(T),
    /// It takes a search, which a server runs in its turn and off its async threads.
    Search(Box<dyn FnOnce() -> T + Send>),
}

impl<T> Work<T> {
    fn search(search: impl FnOnce() -> T + Send + 'static) -> Work<T> {
        Work::Search(Box::new(search))
    }

    /// The reply, worked out on this thread.
    pub fn finish(self) -> T {
        match self {
            Work::Done(reply) => reply,
            Work::Search(search) => search(),
        }
    }
}

impl TableState {
    /// Answers a typed question, or tells which action a typed move means.
    pub fn ask(&self, token: Option<Hash>, text: &str, lang: Lang) -> Result<Work<Answer>> {
        check_length("question", text, 0, LONGEST_QUESTION)?;
        let standing = token.map(|token| self.authenticate(token)).transpose()?;
        let me = standing.and_then(|standing| standing.colour);
        let Some(question) = Question::parse(text, lang) else {
            let action = Some(self.meant_action(text, lang)?);
            return Ok(Work::Done(Answer { action, ..Answer::default() }));
        };
        let table = match question {
            Question::Hint => self.game_to_advise(token.ok_or(Cause::NoToken)?)?,
            Question::Help | Question::Again | Question::Rules if self.games() == 0 => {
                self.unplayed_game()
            }
            _ => self.game(None)?.clone(),
        };
        let searches = matches!(question, Question::Hint | Question::Threats);
        let answer = move || Answer {
            sentences: table.answer(&question, me, lang),
            action: None,
            again: question == Question::Again,
        };
        Ok(if searches { Work::search(answer) } else { Work::Done(answer()) })
    }

    fn meant_action(&self, text: &str, lang: Lang) -> Result<String> {
        match self.game(None).map(|table| table.understand(text, lang)) {
            Ok(Ok(Action::Move(notation))) => Ok(notation),
            Ok(Ok(_)) => Ok(ROLL.to_owned()),
            Ok(Err(Refusal::RollDue)) if text.trim() == ROLL => Ok(ROLL.to_owned()),
            Ok(Err(Refusal::RollDue | Refusal::Over)) | Err(_) => {
                Err(Cause::Invalid.saying(message!("server-not-understood")))
            }
            Ok(Err(refusal)) => Err(refusal.into()),
        }
    }

    /// The legal moves, best first, for the seat that must move.
    pub fn hints(&self, token: Hash, lang: Lang) -> Result<Work<Vec<Hint>>> {
        let table = self.game_to_advise(token)?;
        Ok(Work::search(move || table.hints(Level::Master, lang)))
    }

    /// A warning, if this move would be a blunder.
    pub fn warning(&self, token: Hash, notation: String, lang: Lang) -> Result<Work<Sentences>> {
        let table = self.game_to_advise(token)?;
        table.propose(&Action::Move(notation.clone()))?;
        Ok(Work::search(move || Sentences {
            sentences: table.warning(&notation, lang).into_iter().collect(),
        }))
    }

    /// The game, if this token may have advice on it now.
    fn game_to_advise(&self, token: Hash) -> Result<Table> {
        self.authenticate(token)?;
        if !self.settings.hints {
            return Err(Cause::HintsOff.into());
        }
        Ok(self.game_awaiting(token)?.1.clone())
    }

    /// The game with this number, or else the latest, if it is over.
    pub fn game_to_review(&self, number: Option<u32>) -> Result<&Table> {
        let table = self.game(number)?;
        if table.due() == Due::Nothing { Ok(table) } else { Err(Cause::NotOver.into()) }
    }
}

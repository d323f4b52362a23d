//! Questions, hints, warnings and the review.

use cubilete_table::{
    Action, Colour, Due, Hint, Lang, Level, Question, Refusal, Roll, Table, message,
};

use super::TableState;
use crate::wire::{Answer, ROLL, Sentences, TableStatus};
use crate::{Cause, Hash, Problem, Result, check_length};

const LONGEST_QUESTION: usize = 200;

/// A reply that is allowed, but may not be worked out yet.
pub enum Work<T> {
    Done(T),
    /// It takes a search, which a server runs in its turn and off its async threads.
    Search(Box<dyn FnOnce() -> T + Send>),
}

impl<T> Work<T> {
    pub fn search(search: impl FnOnce() -> T + Send + 'static) -> Work<T> {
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
            let mut actions = self.meant_actions(text, me, lang)?.into_iter();
            let (action, following) = (actions.next(), actions.collect());
            return Ok(Work::Done(Answer { action, following, ..Answer::default() }));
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
            again: question == Question::Again,
            ..Answer::default()
        };
        Ok(if searches { Work::search(answer) } else { Work::Done(answer()) })
    }

    /// The actions that a text means, or the refusal that the terminal's plain mode would give.
    fn meant_actions(&self, text: &str, me: Option<Colour>, lang: Lang) -> Result<Vec<String>> {
        let not_understood = || Problem::invalid(message!("server-not-understood"));
        let table = self.game(None).map_err(|_| not_understood())?;
        let notation = |action| if let Action::Move(text) = action { text } else { ROLL.into() };
        let rival = table.due().player().filter(|&due| me.is_some_and(|me| me != due));
        match (table.understand_all(text, lang), rival) {
            (Ok(actions), _) => Ok(actions.into_iter().map(notation).collect()),
            (Err(Refusal::Over), _) => Err(not_understood()),
            (Err(refusal), _) if refusal.is_of_unknown_word(text) => Err(not_understood()),
            _ if self.is_paused() => Err(Cause::Paused.into()),
            (_, Some(due)) => Err(Refusal::NotTheirTurn { due }.into()),
            (Err(Refusal::RollDue), _) => Err(Problem::invalid(message!("plain-roll-first"))),
            (Err(refusal), _) => Err(refusal.into()),
        }
    }

    /// The legal moves, best first, for the seat that must move.
    pub fn hints(&self, token: Hash, lang: Lang) -> Result<Work<Vec<Hint>>> {
        let table = self.game_to_advise(token)?;
        Ok(Work::search(move || table.hints(Level::Master, lang)))
    }

    /// A warning, if this move would be a blunder. Several moves have spaces between them.
    pub fn warning(&self, token: Hash, notation: String, lang: Lang) -> Result<Work<Sentences>> {
        let table = self.game_to_advise(token)?;
        let mut tried = table.clone();
        for step in notation.splitn(Roll::MAX_DICE, ' ') {
            tried.act(&Action::Move(step.to_owned()))?;
        }
        Ok(Work::search(move || Sentences {
            sentences: table.warning(&notation, lang).into_iter().collect(),
        }))
    }

    /// The game, if this token may have advice on it now. A pause is a time to think.
    fn game_to_advise(&self, token: Hash) -> Result<Table> {
        let me = self.authenticate(token)?.colour;
        if !self.settings.hints {
            return Err(Cause::HintsOff.into());
        }
        match self.game(None) {
            Ok(table) if self.is_paused() && me == table.due().player() => Ok(table.clone()),
            _ => Ok(self.game_awaiting(token)?.1.clone()),
        }
    }

    fn is_paused(&self) -> bool {
        self.status() == TableStatus::Paused
    }

    /// The game with this number, or else the latest, if it is over.
    pub fn game_to_review(&self, number: Option<u32>) -> Result<&Table> {
        let table = self.game(number)?;
        if table.due() == Due::Nothing { Ok(table) } else { Err(Cause::NotOver.into()) }
    }
}

//! Stepping through a game, both ways.

use cubilete_table::{Question, Table, excerpt, message};

use super::command::{self, IN_A_REPLAY, Typed, Word};
use super::{OrStop, Plain, Stop};

impl Plain {
    pub(super) fn replay(&mut self, table: &Table) -> OrStop {
        self.introduce(table)?;
        let (last, mut at) = (table.actions(), 0);
        self.say(message!("plain-replay", actions = last))?;
        let mut line = match self.console.read() {
            // With no input at all, as in `cubilete replay FILE < /dev/null`, the whole game is
            // told.
            Err(Stop::InputEnded) if !self.console.is_live => {
                return self.step(table, 0, last).map(drop);
            }
            line => line?,
        };
        loop {
            let typed = match line.split_at_checked(1) {
                _ if line.is_empty() && at == last => return Ok(()),
                _ if line.is_empty() => Typed::Word(Word::Next, ""),
                Some(("+", count)) => Typed::Word(Word::Next, count),
                Some(("-", count)) => Typed::Word(Word::Previous, count),
                _ => command::parse(&line, IN_A_REPLAY, self.lang()),
            };
            let count = |text: &str| {
                if text.is_empty() { Some(1) } else { text.trim().parse::<usize>().ok() }
            };
            let moved = match (typed, line.parse::<usize>()) {
                (Typed::Word(Word::Quit, _), _) => return Ok(()),
                (Typed::Word(Word::Next, rest), _) => {
                    count(rest).map(|count| self.step(table, at, at.saturating_add(count)))
                }
                (Typed::Word(Word::Rest, _), _) => Some(self.step(table, at, last)),
                (Typed::Word(Word::Previous, rest), _) => {
                    count(rest).map(|count| self.jump(table, at.saturating_sub(count)))
                }
                (Typed::Word(Word::First, _), _) => Some(self.jump(table, 0)),
                (Typed::Word(Word::End, _), _) => Some(self.jump(table, last)),
                (Typed::Word(Word::Review, _), _) => Some(self.review(table, &[]).map(|()| at)),
                (Typed::Word(Word::Retry, _), _) => Some(self.retry(table).map(|()| at)),
                (Typed::Word(Word::Analyse, _), _) => {
                    self.analyse(&table.at(at))?;
                    Some(self.jump(table, at))
                }
                (Typed::Question(question), _) => {
                    if question == Question::Help {
                        self.say(message!("plain-replay", actions = last))?;
                    }
                    Some(self.answer(&table.at(at), &question, None, IN_A_REPLAY).map(|()| at))
                }
                (_, Ok(number)) if number <= last => Some(self.jump(table, number)),
                _ => None,
            };
            match moved {
                Some(to) => at = to?,
                None => self.refuse(message!(
                    "plain-replay-unknown",
                    given = excerpt(&line),
                    actions = last
                ))?,
            }
            line = self.console.read()?;
        }
    }

    /// Tells the rolls and moves between two moments, and gives the moment reached.
    fn step(&mut self, table: &Table, from: usize, to: usize) -> OrStop<usize> {
        let to = to.min(table.actions());
        self.tell_fully(table, from..to, &[])?;
        if to == table.actions() {
            self.say(message!("plain-replay-end", status = table.view(self.lang()).status))?;
        }
        Ok(to)
    }

    /// Goes to just after the roll or move of this number, and tells that one.
    fn jump(&mut self, table: &Table, to: usize) -> OrStop<usize> {
        self.say(message!("plain-replay-at", action = to, actions = table.actions()))?;
        self.step(table, to.saturating_sub(1), to)
    }
}

//! The analysis board, in words.

use std::time::Duration;

use cubilete_table::defaults::opponents;
use cubilete_table::{BoardEdit, Question, Role, Rollout, Table, message};

use super::command::{self, IN_AN_ANALYSIS, Typed, Word};
use super::{OrStop, Plain};
use crate::coach::AnalysisLine;
use crate::session::LocalSession;

/// A rollout tells how far it has come this many times.
const ROLLOUT_REPORTS: f32 = 4.0;

impl Plain {
    pub(super) fn analyse(&mut self, table: &Table) -> OrStop {
        let lang = self.lang();
        let mut line = AnalysisLine::new(table, lang);
        self.say(message!("analysis-opened", title = &line.study.title))?;
        self.tell_position(&line)?;
        loop {
            let text = self.console.read()?;
            let edit =
                |line: &mut AnalysisLine| line.edit(&BoardEdit::Words { text: text.clone() });
            let steps = |count: &str| count.parse::<u16>().map_or(1, |count| count as isize);
            let changed = match command::parse(&text, IN_AN_ANALYSIS, lang) {
                Typed::Word(Word::Previous, count) => line.walk(-steps(count)),
                Typed::Word(Word::Next, count) => line.walk(steps(count)),
                Typed::Word(Word::Clear, _) => line.edit(&BoardEdit::Clear),
                Typed::Word(Word::Quit, _) => return Ok(()),
                Typed::Word(word, _) => {
                    self.use_position(word, &line)?;
                    continue;
                }
                // "dice" is a question, but "dice 3" is a roll.
                Typed::Question(_) if text.contains(' ') && edit(&mut line).is_ok() => Ok(()),
                Typed::Question(question) => {
                    if question == Question::Help {
                        self.say(message!("analysis-how"))?;
                    }
                    self.answer(line.table(), &question, None, IN_AN_ANALYSIS)?;
                    continue;
                }
                Typed::Other => edit(&mut line),
            };
            if self.unless_refused(changed)?.is_some() {
                self.tell_position(&line)?;
            }
        }
    }

    fn tell_position(&mut self, line: &AnalysisLine) -> OrStop {
        let study = &line.study;
        self.say_all(&study.told)?;
        self.say(message!("analysis-position", position = &study.description))?;
        self.say_all([&study.chances, &study.view.status])?;
        self.say_all(study.rolls.iter().chain(study.hints.iter().map(|hint| &hint.text)))
    }

    fn use_position(&mut self, word: Word, line: &AnalysisLine) -> OrStop {
        match word {
            Word::Rollout => self.roll_out(line.table()),
            Word::Play => self.play_on(line),
            _ => line.to_share(&self.settings).into_iter().try_for_each(|it| self.say(it)),
        }
    }

    fn roll_out(&mut self, table: &Table) -> OrStop {
        if table.moves().is_empty() {
            return self.refuse(message!("study-no-move"));
        }
        self.say(message!("analysis-rolling-out", stoppable = self.console.is_live))?;
        let (mut rollout, mut told) = (Rollout::default(), 0.0);
        while rollout.advance(table) {
            // A script's next line is meant for after the rollout.
            if self.console.is_live && self.console.read_within(Duration::ZERO)?.is_some() {
                break;
            }
            let report = rollout.report(table, self.lang());
            if (report.done * ROLLOUT_REPORTS).floor() > told {
                told = (report.done * ROLLOUT_REPORTS).floor();
                self.say_all([report.text])?;
            }
        }
        let report = rollout.report(table, self.lang());
        self.say_all([&report.text].into_iter().chain(report.moves.iter().map(|it| &it.text)))
    }

    fn play_on(&mut self, line: &AnalysisLine) -> OrStop {
        let levels = opponents().map(|level| (level, Role::Bot(level).title()));
        let Some(level) = self.pick(message!("analysis-against"), levels)? else { return Ok(()) };
        let setup = line.table().setup_against(level);
        let session = setup.and_then(|setup| LocalSession::start(setup, None, &self.settings));
        if let Some(session) = self.unless_refused(session)? {
            self.play(Box::new(session))?;
            self.say(message!("analysis-opened", title = &line.study.title))?;
            self.tell_position(line)?;
        }
        Ok(())
    }
}

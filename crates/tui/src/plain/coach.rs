//! The coach's menu, the puzzles and the progress.

use cubilete_table::{Action, Puzzle, Question, Table, message};

use super::command::{self, IN_A_PUZZLE, Typed, Word};
use super::menu::Menu;
use super::{OrStop, Plain};
use crate::coach::{Puzzles, ReviewCount, sum_up};

#[derive(Clone, Copy)]
enum Item {
    Daily,
    Series,
    Analyse,
    Progress,
}

impl Plain {
    pub(super) fn coach(&mut self) -> OrStop {
        let mut menu = Menu::default();
        loop {
            let items = vec![
                (Item::Daily, message!("menu-daily")),
                (Item::Series, message!("menu-series")),
                (Item::Analyse, message!("menu-analysis")),
                (Item::Progress, message!("menu-progress")),
            ];
            let Some(item) = menu.ask(self, message!("plain-coach"), items)? else { return Ok(()) };
            let game = if matches!(item, Item::Progress) { None } else { self.pick_game()? };
            match (item, game) {
                (Item::Progress, _) => self.progress()?,
                (_, None) => {}
                (Item::Daily, Some(game)) => self.puzzles(Puzzles::daily(game))?,
                (Item::Series, Some(game)) => {
                    self.puzzles(Puzzles::series(game, &self.settings))?
                }
                (Item::Analyse, Some(game)) => {
                    self.analyse(&Table::opening(self.settings.plan_for(game).rules))?
                }
            }
        }
    }

    fn progress(&mut self) -> OrStop {
        self.say(message!("stats-working"))?;
        let folder = self.settings.library().games_folder();
        let (progress, unreadable) = sum_up(&folder, None, &self.settings, &ReviewCount::default());
        unreadable.into_iter().try_for_each(|why| self.say(why))?;
        self.say_all(progress.sentences())
    }

    /// Puts the people's mistakes in a game to them again.
    pub(super) fn retry(&mut self, table: &Table) -> OrStop {
        let codes = table.review().report(table, self.lang()).to_retry();
        if codes.is_empty() {
            return self.say(message!("puzzles-no-mistakes"));
        }
        self.puzzles(Puzzles::again(table.setup().rules.game(), codes))
    }

    pub(super) fn puzzles(&mut self, mut puzzles: Puzzles) -> OrStop {
        self.say(message!("puzzles-how"))?;
        while let Some(found) = puzzles.find(self.lang()) {
            let found = found.and_then(|puzzle| Ok((Table::from_code(&puzzle.code)?, puzzle)));
            let Some((table, puzzle)) = self.unless_refused(found)? else {
                puzzles.pass();
                return Ok(());
            };
            if !self.puzzle(&puzzle, &table, &mut puzzles)? {
                return Ok(());
            }
        }
        self.say(message!("puzzles-done"))
    }

    fn pose(&mut self, puzzle: &Puzzle, table: &Table) -> OrStop {
        self.say_all([&puzzle.title])?;
        self.say_all(&puzzle.position_text)?;
        self.say_all([&puzzle.view.status, &puzzle.prompt])?;
        self.say_all(table.answer(&Question::Moves, None, self.lang()))
    }

    /// Asks until the puzzle is left, and tells whether another is wanted.
    fn puzzle(&mut self, puzzle: &Puzzle, table: &Table, puzzles: &mut Puzzles) -> OrStop<bool> {
        let (lang, mut is_solved) = (self.lang(), false);
        self.pose(puzzle, table)?;
        loop {
            let line = self.console.read()?;
            let solution = match command::parse(&line, IN_A_PUZZLE, lang) {
                Typed::Word(Word::Quit, _) => return Ok(false),
                Typed::Other if line.is_empty() && is_solved => return Ok(true),
                Typed::Word(Word::Next, _) => {
                    if !is_solved {
                        puzzles.pass();
                    }
                    return Ok(true);
                }
                Typed::Word(Word::Analyse, _) => {
                    self.analyse(table)?;
                    self.pose(puzzle, table)?;
                    continue;
                }
                Typed::Word(..) | Typed::Question(Question::Hint) => &puzzle.solution,
                Typed::Question(question) => {
                    self.answer(table, &question, None, IN_A_PUZZLE)?;
                    continue;
                }
                Typed::Other => {
                    let meant = table.understand(&line, lang).map_err(|refusal| refusal.message());
                    let Some(Action::Move(action)) = self.unless_refused(meant)? else { continue };
                    match puzzle.answers.iter().find(|answer| answer.action == action) {
                        Some(answer) if answer.is_right => &answer.text,
                        wrong => {
                            self.say_all(wrong.map(|answer| &answer.text))?;
                            continue;
                        }
                    }
                }
            };
            self.say_all([solution])?;
            if !std::mem::replace(&mut is_solved, true) {
                puzzles.pass();
            }
            self.say(message!("puzzles-go-on", last = puzzles.is_empty()))?;
        }
    }
}

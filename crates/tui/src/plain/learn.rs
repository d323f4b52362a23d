//! Learning a game: its lesson, its board, its rules and its history.

use cubilete_table::plan::Plan;
use cubilete_table::{Action, Cue, GameKind, LessonStep, Question, Rules, Table, message};

use super::command::{self, Typed, Word};
use super::menu::Menu;
use super::{OrStop, Plain};

const IN_A_LESSON: &[Word] = &[Word::Quit];

#[derive(Clone, Copy)]
enum Item {
    Lesson,
    Tour,
    Rules,
    About,
}

impl Plain {
    pub(super) fn learn(&mut self) -> OrStop {
        let Some(game) = self.pick_game()? else { return Ok(()) };
        let mut menu = Menu::default();
        loop {
            let items = vec![
                (Item::Lesson, message!("plain-lesson")),
                (Item::Tour, message!("plain-tour")),
                (Item::Rules, message!("plain-standard-rules")),
                (Item::About, message!("plain-about")),
            ];
            match menu.ask(self, message!("plain-learn", game = game.title()), items)? {
                Some(Item::Lesson) => self.lesson(game)?,
                Some(Item::Tour) => self.tour(&Plan::against_bots(Rules::standard(game)))?,
                Some(Item::Rules) => self.sheet(&Rules::standard(game))?,
                Some(Item::About) => self.say_all(game.about(self.lang()))?,
                None => return Ok(()),
            }
        }
    }

    fn lesson(&mut self, game: GameKind) -> OrStop {
        let scenes = game.lesson(self.lang()).scenes;
        self.say(message!("plain-lesson-help"))?;
        for (index, scene) in scenes.iter().enumerate() {
            self.say(message!(
                "plain-scene",
                number = index + 1,
                scenes = scenes.len(),
                title = &scene.title
            ))?;
            let learner = scene.steps[0].view.player;
            for (step, table) in scene.steps.iter().zip(game.lesson_tables(index)) {
                if !self.lesson_step(step, &table)? {
                    return Ok(());
                }
                let lines =
                    step.lines.iter().filter(|line| !matches!(line.cue, Some(Cue::Turn { .. })));
                self.say_all(lines.map(|line| line.text_for(learner.as_slice())))?;
            }
            self.say_all([&scene.outro])?;
        }
        self.say(message!("plain-lesson-done"))
    }

    /// Asks until the step is taken, or the learner leaves.
    fn lesson_step(&mut self, step: &LessonStep, table: &Table) -> OrStop<bool> {
        let lang = self.lang();
        self.say_all([&step.prompt])?;
        if step.action.is_some() {
            self.say_all(table.answer(&Question::Moves, None, lang))?;
        }
        let mut choices = step.view.choices.iter().zip(1usize..);
        let wanted = choices.find(|(choice, _)| Some(&choice.action) == step.action.as_ref());
        loop {
            let line = self.console.read()?;
            match (command::parse(&line, IN_A_LESSON, lang), wanted) {
                (Typed::Word(..), _) => return Ok(false),
                (Typed::Question(question), _) => {
                    self.answer(table, &question, None, IN_A_LESSON)?
                }
                (Typed::Other, None) if line.is_empty() => return Ok(true),
                (Typed::Other, None) => self.refuse(message!("plain-roll-first"))?,
                (Typed::Other, Some((choice, number))) => {
                    if table.understand(&line, lang) == Ok(Action::Move(choice.action.clone())) {
                        return Ok(true);
                    }
                    self.refuse(message!(
                        "plain-lesson-wrong",
                        number = number,
                        text = &choice.text
                    ))?;
                }
            }
        }
    }
}

//! One puzzle after another.

use std::time::Duration;

use cubilete_table::{Lang, Message, Puzzle, Table, message, say};
use ratatui::layout::Rect;

use super::Analysis;
use crate::coach::Puzzles;
use crate::screen::job::{self, Job};
use crate::screen::keys::{Binding, Command};
use crate::screen::page::{self, Page};
use crate::screen::stage::{Chooser, Note, Prompt, Selection, Stage, Tone};
use crate::screen::surface::Surface;
use crate::screen::{Context, Flow, Screen, TooSmall};

pub struct PuzzleScreen {
    puzzles: Puzzles,
    lang: Lang,
    finding: Option<Job<Puzzle>>,
    /// The puzzle, or what to say while there is none.
    posed: Result<Posed, Message>,
}

struct Posed {
    puzzle: Puzzle,
    table: Table,
    stage: Stage,
    chooser: Chooser,
    verdict: Option<Note>,
    is_solved: bool,
}

impl Posed {
    fn new(puzzle: Puzzle, lang: Lang) -> Result<Posed, Message> {
        let table = Table::from_code(&puzzle.code)?;
        let mut stage = Stage::of(&table, 0, Vec::new(), lang);
        stage.view.clone_from(&puzzle.view);
        Ok(Posed {
            puzzle,
            table,
            stage,
            chooser: Chooser::default(),
            verdict: None,
            is_solved: false,
        })
    }

    fn answer(&mut self, command: Command) {
        let Puzzle { view, answers, best, solution, .. } = &self.puzzle;
        if command == Command::Hint {
            self.chooser.select(answers.iter().position(|it| it.action == *best).unwrap_or(0));
            (self.verdict, self.is_solved) = (Some(Tone::Title.of(solution.clone())), true);
            return;
        }
        match self.chooser.update(command, view) {
            Selection::Nothing => {}
            Selection::Stuck(why) => self.verdict = Some(Tone::Warning.of(why)),
            Selection::Play => {
                let answer = &answers[self.chooser.selected];
                let tone = if answer.is_right { Tone::Title } else { Tone::Warning };
                (self.verdict, self.is_solved) =
                    (Some(tone.of(answer.text.clone())), answer.is_right);
            }
        }
    }
}

impl PuzzleScreen {
    pub fn new(puzzles: Puzzles, context: &Context) -> PuzzleScreen {
        let posed = Err(message!("puzzles-no-mistakes"));
        let mut screen = PuzzleScreen { puzzles, lang: context.lang(), finding: None, posed };
        if !screen.puzzles.is_empty() {
            screen.find();
        }
        screen
    }

    fn find(&mut self) {
        let (puzzles, lang) = (self.puzzles.clone(), self.lang);
        self.posed = Err(message!("puzzles-looking"));
        self.finding =
            Some(Job::start(move || puzzles.find(lang).unwrap_or(Err(message!("puzzles-done")))));
    }
}

impl Screen for PuzzleScreen {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = match &self.posed {
            Err(_) => {
                return vec![Binding::BACK, Binding::accept("screen-key-back").in_help_only()];
            }
            Ok(posed) if posed.is_solved => vec![Binding::accept("screen-key-next")],
            Ok(posed) => {
                [Chooser::keys(&posed.stage.view), vec![Binding::HINT.labelled("key-solution")]]
                    .concat()
            }
        };
        keys.extend([Binding::ANALYSE, Binding::RULES, Binding::BACK]);
        keys
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Flow {
        match (&mut self.posed, command) {
            (_, Command::Back) => return Flow::Close,
            (Err(_), Command::Accept) if self.finding.is_none() => return Flow::Close,
            (Err(_), _) => {}
            (Ok(posed), Command::Analyse) => {
                return Flow::open(Analysis::new(&posed.table, context));
            }
            (Ok(posed), Command::Rules) => {
                return Flow::open(Page::rule_sheet(&posed.table.setup().rules, self.lang));
            }
            (Ok(Posed { is_solved: true, .. }), Command::Accept) => self.find(),
            (Ok(Posed { is_solved: true, .. }), _) => {}
            (Ok(posed), _) => {
                posed.answer(command);
                if posed.is_solved {
                    self.puzzles.pass();
                }
            }
        }
        Flow::Stay
    }

    fn hover(&mut self, command: Command) -> bool {
        let posed = self.posed.as_mut().ok().filter(|posed| !posed.is_solved);
        posed.is_some_and(|posed| posed.chooser.hover(command, &posed.stage.view))
    }

    fn tick(&mut self, _: &mut Context) -> Option<Flow> {
        self.posed =
            Job::finish(&mut self.finding)?.and_then(|puzzle| Posed::new(puzzle, self.lang));
        if self.posed.is_err() {
            // Another number may be luckier.
            self.puzzles.pass();
        }
        Some(Flow::Stay)
    }

    fn next_tick_in(&self, _: &Context) -> Option<Duration> {
        self.finding.is_some().then_some(job::PATIENCE)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let Posed { puzzle, stage, chooser, verdict, .. } = match &self.posed {
            Ok(posed) => posed,
            Err(message) => {
                let mut body = page::titled(surface, area, &say!(self.lang, "menu-coach"))?;
                Tone::Plain.of(self.lang.say(message)).draw(surface, &mut body);
                return Ok(());
            }
        };
        let prompt = Prompt {
            banners: vec![Tone::Title.of(puzzle.title.clone())],
            note: verdict.clone().or_else(|| Some(Tone::Plain.of(puzzle.prompt.clone()))),
            offers_moves: true,
            selected: chooser.selected,
            ..Prompt::default()
        };
        stage.draw(surface, area, &prompt)
    }
}

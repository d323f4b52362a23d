//! A game's guided lesson: short scenes, in which the learner rolls and moves.

use std::time::Duration;

use cubilete_table::plan::Plan;
use cubilete_table::{GameKind, Lang, LessonStep, Motto, Scene, say};
use ratatui::layout::Rect;

use super::board::Board;
use super::keys::{Binding, Command};
use super::stage::{Chooser, Note, Prompt, Selection, Stage, Tone};
use super::surface::Surface;
use super::{Context, Flow, Screen, TooSmall, menus};

pub struct Lesson {
    game: GameKind,
    lang: Lang,
    board: Board,
    scenes: Vec<Scene>,
    scene: usize,
    /// The step to take; after the last comes the scene's closing word.
    step: usize,
    stage: Stage,
    chooser: Chooser,
    correction: Option<Note>,
}

impl Lesson {
    pub fn new(game: GameKind, lang: Lang) -> Lesson {
        let cubilete_table::Lesson { shape, scenes, .. } = game.lesson(lang);
        let board = Board { shape, has_drill: false, sense: Motto::default().sense() };
        let stage = opening(&board, &scenes[0]);
        Lesson {
            game,
            lang,
            board,
            scenes,
            scene: 0,
            step: 0,
            stage,
            chooser: Chooser::default(),
            correction: None,
        }
    }

    fn current(&self) -> Option<&LessonStep> {
        self.scenes[self.scene].steps.get(self.step)
    }

    fn is_last_scene(&self) -> bool {
        self.scene + 1 == self.scenes.len()
    }

    fn go_to(&mut self, scene: usize) {
        (self.scene, self.step) = (scene.min(self.scenes.len() - 1), 0);
        (self.stage, self.chooser) =
            (opening(&self.board, &self.scenes[self.scene]), Chooser::default());
    }

    fn take_step(&mut self) {
        let scene = &self.scenes[self.scene];
        let after = scene.steps.get(self.step + 1).map_or(&scene.end, |next| &next.view);
        self.stage.play(scene.steps[self.step].lines.clone(), after.clone());
        (self.step, self.chooser) = (self.step + 1, Chooser::default());
    }

    fn choose(&mut self, command: Command, wanted: &str) {
        let view = &self.stage.view;
        match self.chooser.update(command, view) {
            Selection::Nothing => {}
            Selection::Stuck(why) => self.correction = Some(Tone::Warning.of(why)),
            Selection::Play if self.chooser.chosen(view).is_some_and(|it| it.action == wanted) => {
                self.take_step()
            }
            Selection::Play => {
                self.chooser
                    .select(view.choices.iter().position(|it| it.action == wanted).unwrap_or(0));
                let choice = &view.choices[self.chooser.selected].text;
                self.correction =
                    Some(Tone::Warning.of(say!(self.lang, "screen-try-this", choice = choice)));
            }
        }
    }
}

fn opening(board: &Board, scene: &Scene) -> Stage {
    let view = scene.steps.first().map_or(&scene.end, |step| &step.view);
    Stage::new(board.clone(), view.clone(), Vec::from_iter(view.player))
}

impl Screen for Lesson {
    fn keys(&self) -> Vec<Binding> {
        let mut keys = match self.current().map(|step| &step.action) {
            Some(Some(_)) => Chooser::keys(&self.stage.view),
            Some(None) => vec![Binding::accept("screen-key-roll")],
            None if self.is_last_scene() => vec![Binding::accept("screen-key-first-game")],
            None => vec![Binding::accept("screen-key-next")],
        };
        keys.extend([Binding::left_right("screen-key-scene"), Binding::BACK]);
        keys
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Flow {
        let was_busy = self.stage.is_busy();
        self.stage.finish();
        self.correction = None;
        let should_retry = matches!(command, Command::Accept | Command::Touch(_));
        match (command, self.current().map(|step| step.action.clone())) {
            (Command::Back, _) => return Flow::Close,
            (Command::Left, _) => {
                self.go_to(self.scene.saturating_sub(usize::from(self.step == 0)))
            }
            (Command::Right, _) => self.go_to(self.scene + 1),
            _ if was_busy => {}
            (_, Some(Some(wanted))) => self.choose(command, &wanted),
            (_, Some(None)) if should_retry => self.take_step(),
            (_, None) if should_retry && !self.is_last_scene() => self.go_to(self.scene + 1),
            (Command::Accept, None) => {
                let plan = Plan::against_bots(cubilete_table::Rules::standard(self.game));
                match menus::start(&plan, context) {
                    Ok(game) => return Flow::replace(game),
                    Err(error) => self.correction = Some(Tone::Warning.of(self.lang.say(&error))),
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn hover(&mut self, command: Command) -> bool {
        self.chooser.hover(command, &self.stage.view)
    }

    fn tick(&mut self, context: &mut Context) -> Option<Flow> {
        self.stage.tick(context.now, context.settings.pace).then_some(Flow::Stay)
    }

    fn next_tick_in(&self, context: &Context) -> Option<Duration> {
        self.stage.next_tick_in(context.now)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let scene = &self.scenes[self.scene];
        let title = format!("{}/{} {}", self.scene + 1, self.scenes.len(), scene.title);
        let words = self.current().map_or(&scene.outro, |step| &step.prompt);
        let mut banners = vec![Tone::Title.of(title)];
        banners.extend((!self.stage.is_busy()).then(|| Tone::Plain.of(words.clone())));
        let prompt = Prompt {
            banners,
            note: self.correction.clone(),
            offers_moves: self.current().is_some(),
            selected: self.chooser.selected,
            ..Prompt::default()
        };
        self.stage.draw(surface, area, &prompt)
    }
}

//! Stepping through a game, both ways.

use std::time::{Duration, Instant};

use cubilete_table::{Entry, Hint, Lang, Table, say};
use ratatui::layout::Rect;

use super::coach::Analysis;
use super::keys::{Binding, Command};
use super::page::Page;
use super::review::Review;
use super::stage::{Prompt, Stage, Tone};
use super::surface::Surface;
use super::{Context, Flow, Screen, TooSmall};
use crate::settings::Pace;

/// How many actions before the one on show are in the log, and how many a page key skips.
const HISTORY: usize = 60;
const LEAP: usize = 20;

pub struct Replay {
    table: Table,
    stage: Stage,
    lang: Lang,
    /// The coach's word on the position on show.
    hints: Vec<Hint>,
    /// The move that the user has selected, if not the one that was played.
    selected: Option<usize>,
    remark: Option<String>,
    /// While it plays by itself: when the next action is due.
    next_step: Option<Instant>,
}

impl Replay {
    pub fn new(table: Table, context: &Context) -> Replay {
        let lang = context.lang();
        let stage = Stage::of(&table.at(0), 0, Vec::new(), lang);
        Replay {
            table,
            stage,
            lang,
            hints: Vec::new(),
            selected: None,
            remark: None,
            next_step: None,
        }
    }

    /// Opens on the choice that an action made. Only two moves are on show: the coach's, which is
    /// selected, and the one that was played.
    pub fn at_mistake(
        table: Table,
        mistake: &cubilete_table::Mistake,
        context: &Context,
    ) -> Replay {
        let mut replay = Replay::new(table, context);
        replay.go_to(mistake.action);
        let all = std::mem::take(&mut replay.stage.view.choices);
        for (action, label) in
            [(&mistake.best, "review-better"), (&mistake.played, "review-played")]
        {
            for mut choice in all.iter().filter(|it| it.action == *action).cloned() {
                choice.text = say!(replay.lang, label, choice = choice.text);
                replay.stage.view.choices.push(choice);
            }
        }
        replay.selected = Some(0);
        replay.remark = Some(mistake.text.clone());
        replay
    }

    fn go_to(&mut self, actions: usize) {
        self.stage = Stage::of(&self.table.at(actions), HISTORY, Vec::new(), self.lang);
        (self.hints, self.selected, self.remark) = (Vec::new(), None, None);
    }

    fn step(&mut self) {
        let index = self.stage.actions();
        if index < self.table.actions() {
            self.stage
                .play(self.table.lines(index, self.lang), self.table.at(index + 1).view(self.lang));
            (self.hints, self.selected, self.remark) = (Vec::new(), None, None);
        } else {
            self.next_step = None;
        }
    }

    fn selected(&self) -> usize {
        let view = &self.stage.view;
        let played = match self.table.entry(view.actions) {
            Some(Entry::Move { text, .. }) => view.choices.iter().position(|it| it.action == text),
            _ => None,
        };
        self.selected.or(played).unwrap_or(0)
    }
}

impl Screen for Replay {
    fn keys(&self) -> Vec<Binding> {
        let play = if self.next_step.is_some() { "screen-key-stop" } else { "screen-key-play" };
        vec![
            Binding::left_right("screen-key-step"),
            Binding::accept(play),
            Binding::REVIEW,
            Binding::ANALYSE,
            Binding::BACK,
            Binding::ends("screen-key-ends"),
            Binding::pages("screen-key-leap"),
            Binding::HINT,
            Binding::up_down("screen-key-choose"),
            Binding::RULES,
            Binding::STANDINGS,
        ]
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Flow {
        self.stage.finish();
        let (at, choices) = (self.stage.actions(), self.stage.view.choices.len().max(1));
        let was_playing = self.next_step.take().is_some();
        match command {
            Command::Right => self.step(),
            Command::Left => self.go_to(at.saturating_sub(1)),
            Command::PageUp => self.go_to(at.saturating_sub(LEAP)),
            Command::PageDown => self.go_to(at + LEAP),
            Command::First => self.go_to(0),
            Command::Last => self.go_to(self.table.actions()),
            Command::Accept if !was_playing => self.next_step = Some(context.now),
            Command::Up => self.selected = Some((self.selected() + choices - 1) % choices),
            Command::Down => self.selected = Some((self.selected() + 1) % choices),
            Command::Pick(index) => self.selected = Some(index),
            Command::Hint => {
                if self.remark.is_some() {
                    self.go_to(at);
                }
                self.hints = self.table.at(at).hints(context.settings.hint_level, self.lang);
            }
            Command::Rules => {
                return Flow::open(Page::rule_sheet(&self.table.setup().rules, self.lang));
            }
            Command::Standings => {
                return Flow::open(Page::standings(&self.table.at(at), self.lang));
            }
            Command::Review => {
                return Flow::open(Review::new(self.table.clone(), Vec::new(), context));
            }
            Command::Analyse => return Flow::open(Analysis::new(&self.table.at(at), context)),
            Command::Back => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Option<Flow> {
        let (now, pace) = (context.now, context.settings.pace);
        let is_due = !self.stage.is_busy() && self.next_step.is_some_and(|due| due <= now);
        if is_due {
            self.step();
        }
        let has_moved = self.stage.tick(now, pace);
        if has_moved {
            self.next_step = self.next_step.and(Some(now + pace.pause().max(Pace::Fast.pause())));
        }
        (is_due || has_moved).then_some(Flow::Stay)
    }

    fn next_tick_in(&self, context: &Context) -> Option<Duration> {
        let next_step = self.next_step.map(|due| due.saturating_duration_since(context.now));
        self.stage.next_tick_in(context.now).or(next_step)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let (step, steps) = (self.stage.view.actions, self.table.actions());
        let selected = self.selected();
        let hint =
            self.hints.iter().find(|hint| hint.number == selected + 1).map(|hint| &hint.text);
        let prompt = Prompt {
            banners: vec![Tone::Title.of(say!(
                self.lang,
                "screen-step",
                step = step,
                steps = steps
            ))],
            note: self.remark.as_ref().or(hint).map(|text| Tone::Plain.of(text.clone())),
            offers_moves: true,
            selected,
            hints: &self.hints,
            ..Prompt::default()
        };
        self.stage.draw(surface, area, &prompt)
    }
}

//! A rollout as it goes on.

use std::time::Duration;

use cubilete_table::{Lang, Rollout, RolloutReport, Table, say};
use ratatui::layout::Rect;

use crate::screen::job::{self, Job};
use crate::screen::keys::{Binding, Command};
use crate::screen::page::{self, Block};
use crate::screen::scroll::Scroll;
use crate::screen::surface::{Surface, take_rows};
use crate::screen::{Context, Flow, Screen, TooSmall};

pub struct RolloutScreen {
    table: Table,
    lang: Lang,
    rollout: Rollout,
    report: RolloutReport,
    /// The next step, and whether another follows it. None when it is stopped or done.
    step: Option<Job<(Rollout, bool)>>,
    scroll: Scroll,
}

impl RolloutScreen {
    pub fn new(table: Table, lang: Lang) -> RolloutScreen {
        let rollout = Rollout::default();
        let report = rollout.report(&table, lang);
        let mut screen =
            RolloutScreen { table, lang, rollout, report, step: None, scroll: Scroll::default() };
        screen.go_on();
        screen
    }

    fn go_on(&mut self) {
        let (mut rollout, table) = (self.rollout.clone(), self.table.clone());
        self.step = Some(Job::start(move || {
            let goes_on = rollout.advance(&table);
            Ok((rollout, goes_on))
        }));
    }
}

impl Screen for RolloutScreen {
    fn keys(&self) -> Vec<Binding> {
        let toggle =
            Binding::accept(if self.step.is_some() { "screen-key-stop" } else { "key-go-on" });
        let toggle = (self.report.done < 1.0).then_some(toggle);
        toggle.into_iter().chain([Binding::BACK]).chain(Scroll::KEYS).collect()
    }

    fn update(&mut self, command: Command, _: &mut Context) -> Flow {
        match command {
            Command::Back => return Flow::Close,
            Command::Accept if self.step.is_some() => self.step = None,
            Command::Accept => self.go_on(),
            _ => self.scroll.update(command),
        }
        Flow::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Option<Flow> {
        if let Ok((rollout, goes_on)) = Job::finish(&mut self.step)? {
            (self.report, self.rollout) = (rollout.report(&self.table, self.lang), rollout);
            if goes_on {
                self.go_on();
            }
        }
        Some(Flow::Stay)
    }

    fn next_tick_in(&self, _: &Context) -> Option<Duration> {
        self.step.is_some().then_some(job::PATIENCE)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let mut body = page::titled(surface, area, &say!(self.lang, "rollout-title"))?;
        let (track, theme) = (take_rows(&mut body, 1), surface.theme);
        surface.fill(track, '░', theme.dim());
        let done = (self.report.done * f32::from(track.width)) as u16;
        surface.fill(Rect { width: done, ..track }, '█', theme.accent());
        let moves = self.report.moves.iter().map(|it| Block::Item(it.text.clone()));
        let blocks = [Block::Heading(self.report.text.clone())]
            .into_iter()
            .chain(moves)
            .chain([Block::Paragraph(say!(self.lang, "rollout-help"))]);
        let lines = page::typeset(surface, &Vec::from_iter(blocks), body.width - Scroll::MARGIN);
        self.scroll.draw(surface, body, &lines);
        Ok(())
    }
}

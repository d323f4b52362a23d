//! The review of a game: the graph of chances, luck against skill, the worst moves and the dice
//! counted.

pub(super) mod charts;

use std::time::Duration;

use crossterm::event::KeyCode;
use cubilete_table::{Colour, Lang, Message, Report, Table, say};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::coach::PuzzleScreen;
use super::job::{self, Job};
use super::keys::{Binding, Command};
use super::page::{self, Block};
use super::replay::Replay;
use super::scroll::Scroll;
use super::stage::Tone;
use super::surface::{Pen, Surface, take_last_rows, take_rows};
use super::{Context, Flow, Screen, TooSmall};
use crate::coach::Puzzles;

const TABS: [(Tab, &str); 4] = [
    (Tab::Mistakes, "screen-tab-mistakes"),
    (Tab::Chances, "screen-tab-chances"),
    (Tab::Dice, "screen-tab-dice"),
    (Tab::Words, "screen-tab-words"),
];
const TALLEST_GRAPH: u16 = 24;

pub struct Review {
    table: Table,
    lang: Lang,
    working: Option<Job<Report>>,
    report: Option<Result<Report, Message>>,
    tab: usize,
    /// The selected mistake.
    mistake: usize,
    scroll: Scroll,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Chances,
    Mistakes,
    Dice,
    Words,
}

impl Review {
    /// The mistakes of the colours that are `mine` come first, or with none, the people's.
    pub fn new(table: Table, mine: Vec<Colour>, context: &Context) -> Review {
        let (lang, copy) = (context.lang(), table.clone());
        let working =
            Some(Job::start(move || Ok(copy.review().report(&copy, lang).for_player(&mine))));
        Review { table, lang, working, report: None, tab: 0, mistake: 0, scroll: Scroll::default() }
    }

    fn tab(&self) -> Tab {
        TABS[self.tab].0
    }

    fn turn_to(&mut self, tab: usize) {
        (self.tab, self.scroll) = (tab % TABS.len(), Scroll::default());
    }

    fn draw_tabs(&self, surface: &mut Surface, row: Rect) {
        let mut pen = Pen::on(row);
        for (index, (_, title)) in TABS.into_iter().enumerate() {
            let style = if index == self.tab { surface.theme.selected() } else { Style::new() };
            let digit = char::from(b'1' + index as u8);
            let area = pen.text(surface, &format!(" {digit} {} ", say!(self.lang, title)), style);
            surface.on_click(area, Command::Type(digit));
        }
    }

    fn draw_mistakes(&self, surface: &mut Surface, mut body: Rect, report: &Report) {
        if report.mistakes.is_empty() {
            return surface.paragraph(
                &mut body,
                &say!(self.lang, "screen-no-mistakes"),
                Style::new(),
            );
        }
        let mut lines: Vec<(usize, Line)> = Vec::new();
        for (index, mistake) in report.mistakes.iter().enumerate() {
            let is_selected = index == self.mistake;
            let style = if is_selected { surface.theme.selected() } else { Style::new() };
            let mut lead = surface.token(mistake.colour);
            lead.push(if is_selected { "►" } else { " " }.into());
            let block = surface.hanging(lead, &mistake.text, style, body.width - Scroll::MARGIN);
            if is_selected {
                self.scroll.reveal(lines.len()..lines.len() + block.len(), body);
            }
            lines.extend(block.into_iter().map(|line| (index, line)));
        }
        for (at, row) in self.scroll.rows(surface, body, lines.len()) {
            surface.line(row, &lines[at].1);
            surface.on_click(row, Command::Pick(lines[at].0));
        }
    }
}

impl Screen for Review {
    fn keys(&self) -> Vec<Binding> {
        let tabs = &[(KeyCode::Tab, Command::Right), (KeyCode::BackTab, Command::Left)];
        let mut keys = vec![Binding::left_right("screen-key-page")];
        match self.tab() {
            Tab::Mistakes => keys.extend([
                Binding::up_down("screen-key-choose"),
                Binding::accept("screen-key-show"),
                Binding::new(&[(KeyCode::Char('t'), Command::Retry)], "key-retry"),
            ]),
            Tab::Chances => keys.push(Binding::accept("screen-key-replay")),
            Tab::Dice | Tab::Words => keys.push(Scroll::KEYS[0]),
        }
        keys.push(Binding::BACK);
        keys.extend(
            [Binding::new(tabs, "screen-key-page"), Scroll::KEYS[1], Scroll::KEYS[2]]
                .map(Binding::in_help_only),
        );
        keys
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Flow {
        let report = self.report.as_ref().and_then(|report| report.as_ref().ok());
        let mistakes = report.map_or(&[][..], |report| &report.mistakes);
        match (command, self.tab()) {
            (Command::Back, _) => return Flow::Close,
            (Command::Right, _) => self.turn_to(self.tab + 1),
            (Command::Left, _) => self.turn_to(self.tab + TABS.len() - 1),
            (Command::Type(digit @ '1'..='4'), _) => self.turn_to(digit as usize - '1' as usize),
            (Command::Retry, _) if report.is_some() => {
                let codes = report.map(Report::to_retry).unwrap_or_default();
                let puzzles = Puzzles::again(self.table.setup().rules.game(), codes);
                return Flow::open(PuzzleScreen::new(puzzles, context));
            }
            (Command::Accept, Tab::Chances) => {
                return Flow::open(Replay::new(self.table.clone(), context));
            }
            (Command::Up, Tab::Mistakes) => self.mistake = self.mistake.saturating_sub(1),
            (Command::Down, Tab::Mistakes) => {
                self.mistake += usize::from(self.mistake + 1 < mistakes.len())
            }
            (Command::Accept | Command::Pick(_), Tab::Mistakes) => {
                if let Command::Pick(index) = command {
                    self.mistake = index;
                }
                if let Some(mistake) = mistakes.get(self.mistake) {
                    return Flow::open(Replay::at_mistake(self.table.clone(), mistake, context));
                }
            }
            _ => self.scroll.update(command),
        }
        Flow::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Option<Flow> {
        self.report = Some(Job::finish(&mut self.working)?);
        Some(Flow::Stay)
    }

    fn next_tick_in(&self, _: &Context) -> Option<Duration> {
        self.working.is_some().then_some(job::PATIENCE)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let lang = self.lang;
        let title = say!(lang, "screen-review", game = self.table.setup().rules.game().title());
        let mut body = page::titled(surface, area, &title)?;
        let Some(Ok(report)) = &self.report else {
            let note = match &self.report {
                Some(Err(error)) => Tone::Warning.of(lang.say(error)),
                _ => Tone::Title.of(say!(lang, "screen-working")),
            };
            note.draw(surface, &mut body);
            return Ok(());
        };
        self.draw_tabs(surface, take_rows(&mut body, 1));
        take_rows(&mut body, 1);
        let width = body.width - Scroll::MARGIN;
        match self.tab() {
            Tab::Chances => {
                let players = report.players.len() as u16 + 1;
                body.height = body.height.min(TALLEST_GRAPH + players);
                let rows = players.min(body.height.saturating_sub(3));
                let table = take_last_rows(&mut body, rows);
                charts::draw_chances(surface, body, &report.graph);
                charts::draw_luck(surface, table, &report.players);
            }
            Tab::Mistakes => self.draw_mistakes(surface, body, report),
            Tab::Dice => {
                let lines =
                    report.players.iter().flat_map(|player| charts::dice(surface, player, width));
                let lines: Vec<_> = lines.collect();
                self.scroll.draw(surface, body, &lines);
            }
            Tab::Words => {
                let blocks: Vec<_> = report.sentences().into_iter().map(Block::Item).collect();
                let lines = page::typeset(surface, &blocks, width);
                self.scroll.draw(surface, body, &lines);
            }
        }
        Ok(())
    }
}

//! The user's progress over all their saved games.

use std::sync::Arc;
use std::time::Duration;

use cubilete_table::{GameProgress, Lang, Message, Progress, message, say};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::coach::{ReviewCount, sum_up};
use crate::screen::job::Job;
use crate::screen::keys::{Binding, Command};
use crate::screen::page::{self, Block};
use crate::screen::review::charts::bar_sign;
use crate::screen::scroll::Scroll;
use crate::screen::stage::Tone;
use crate::screen::surface::Surface;
use crate::screen::{Context, Flow, Screen, TooSmall};

const GRAPH_ROWS: usize = 5;
const AXIS: usize = 5;
/// How often the count of reviewed games is drawn again.
const REFRESH: Duration = Duration::from_millis(100);

pub struct ProgressScreen {
    lang: Lang,
    count: Arc<ReviewCount>,
    working: Option<Job<(Progress, Vec<Message>)>>,
    found: Option<Result<(Progress, Vec<Message>), Message>>,
    scroll: Scroll,
}

impl ProgressScreen {
    pub fn new(context: &Context) -> ProgressScreen {
        let (settings, count) = (context.settings.clone(), Arc::new(ReviewCount::default()));
        let (folder, shared) = (settings.library().games_folder(), count.clone());
        let working = Some(Job::start(move || Ok(sum_up(&folder, None, &settings, &shared))));
        ProgressScreen {
            lang: context.lang(),
            count,
            working,
            found: None,
            scroll: Scroll::default(),
        }
    }
}

/// The error rate of each run of games, as bars.
fn graph(surface: &Surface, game: &GameProgress, width: u16) -> Vec<Line<'static>> {
    let (theme, rates) = (surface.theme, &game.graph);
    let most = rates.iter().copied().fold(1.0, f32::max).ceil();
    let columns = (usize::from(width).saturating_sub(AXIS) / rates.len().max(1)).clamp(1, 4);
    let row = |level: usize| {
        let label = match level {
            0 => "0".to_owned(),
            _ if level + 1 == GRAPH_ROWS => most.to_string(),
            _ => String::new(),
        };
        let bars = rates.iter().flat_map(|rate| {
            let sign = bar_sign(rate / most * GRAPH_ROWS as f32 - level as f32, theme);
            // Wide bars have a gap between them.
            (1..=columns)
                .map(move |column| if column == columns && columns > 2 { ' ' } else { sign })
        });
        let axis = Span::styled(format!("{label:>0$} ", AXIS - 1), theme.dim());
        Line::from(vec![axis, Span::styled(String::from_iter(bars), theme.accent())])
    };
    (0..GRAPH_ROWS).rev().filter(|_| rates.len() > 1).map(row).collect()
}

impl Screen for ProgressScreen {
    fn keys(&self) -> Vec<Binding> {
        [Binding::BACK].into_iter().chain(Scroll::KEYS).collect()
    }

    fn update(&mut self, command: Command, _: &mut Context) -> Flow {
        self.scroll.update(command);
        if command == Command::Back { Flow::Close } else { Flow::Stay }
    }

    fn tick(&mut self, _: &mut Context) -> Option<Flow> {
        self.working.as_ref()?;
        self.found = Job::finish(&mut self.working);
        Some(Flow::Stay)
    }

    fn next_tick_in(&self, _: &Context) -> Option<Duration> {
        self.working.is_some().then_some(REFRESH)
    }

    fn close(&mut self) -> Vec<Message> {
        self.count.stop();
        Vec::new()
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Result<(), TooSmall> {
        let mut body = page::titled(surface, area, &say!(self.lang, "menu-progress"))?;
        let Some(Ok((progress, unreadable))) = &self.found else {
            let failure = self.found.as_ref().and_then(|found| found.as_ref().err().cloned());
            let news = failure.or(self.count.message()).unwrap_or(message!("screen-working"));
            Tone::Title.of(self.lang.say(&news)).draw(surface, &mut body);
            return Ok(());
        };
        let (width, mut lines) = (body.width - Scroll::MARGIN, Vec::new());
        for game in &progress.by_game {
            lines.extend(page::typeset(surface, &[Block::Heading(game.title.clone())], width));
            lines.extend(graph(surface, game, width));
            let sentences = Vec::from_iter(game.sentences().into_iter().map(Block::Item));
            lines.extend(page::typeset(surface, &sentences, width));
            lines.push(Line::default());
        }
        let last = [progress.dice_text.clone()]
            .into_iter()
            .chain(unreadable.iter().map(|it| self.lang.say(it)));
        lines.extend(page::typeset(surface, &Vec::from_iter(last.map(Block::Paragraph)), width));
        self.scroll.draw(surface, body, &lines);
        Ok(())
    }
}

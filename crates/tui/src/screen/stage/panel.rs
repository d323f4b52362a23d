//! Draws a stage: the board, and beside it the dice, the status, the moves, the players and the
//! log.

use cubilete_table::{Choice, Hint, PlayerView, fine_percent, say};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::layout::{LOW_PANEL, Layout};
use super::{Entry, Kind, Stage, dice};
use crate::screen::TooSmall;
use crate::screen::board::{self, Scale, Scene};
use crate::screen::keys::Command;
use crate::screen::scroll::Scroll;
use crate::screen::surface::{Pen, Surface, take_last_rows, take_rows};
use crate::screen::text_field::TextField;

/// The log keeps this many rows, with its heading, unless the moves need them.
const LEAST_LOG: u16 = 5;
/// The players are listed where the panel has this many rows besides.
const ROWS_BESIDES_PLAYERS: u16 = 23;

/// What a screen adds to the stage.
#[derive(Default)]
pub struct Prompt<'a> {
    /// Lines that stay on top: trouble, the clock, a lesson's title.
    pub banners: Vec<Note>,
    /// A word on what was just done, or is to be done.
    pub note: Option<Note>,
    /// Whether the view's moves are listed and marked.
    pub offers_moves: bool,
    pub selected: usize,
    /// The chain that is shown in place of the selected move.
    pub chain: Option<&'a Choice>,
    pub hints: &'a [Hint],
    /// The faces that have been typed, when a real cup is to be thrown.
    pub faces: Option<&'a str>,
    /// A line of chat being typed.
    pub chat: Option<&'a TextField>,
    /// A position being typed.
    pub words: Option<&'a TextField>,
}

/// A sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Title,
    Warning,
}

impl Tone {
    pub fn of(self, text: String) -> Note {
        Note { text, tone: self }
    }
}

impl Note {
    pub fn draw(&self, surface: &mut Surface, area: &mut Rect) {
        let style = match self.tone {
            Tone::Plain => Style::new(),
            Tone::Title => surface.theme.accent(),
            Tone::Warning => surface.theme.warning(),
        };
        surface.paragraph(area, &self.text, style);
    }
}

impl Stage {
    pub fn draw(&self, surface: &mut Surface, area: Rect, prompt: &Prompt) -> Result<(), TooSmall> {
        let Layout { scale, board, mut panel, mut foot } =
            Layout::fit(&Scale::all(&self.board.shape, surface.theme), area)?;
        let offers_moves = prompt.offers_moves && !self.is_busy();
        let mut choices = if offers_moves { self.view.choices.clone() } else { Vec::new() };
        if let (Some(selected), Some(chain)) = (choices.get_mut(prompt.selected), prompt.chain) {
            selected.clone_from(chain);
        }
        let choices = &choices[..];
        let (view, pieces, selected) = (&self.view, &self.pieces, prompt.selected);
        if choices.is_empty() {
            surface.on_click(board, Command::Accept);
        }
        scale.draw(surface, board, Scene { board: &self.board, view, pieces, choices, selected });

        let is_under = panel.x == board.x;
        let mut log = Rect::default();
        if is_under {
            let mut pen = Pen::on(panel);
            panel = pen.take(panel.width / 2);
            pen.take(1);
            log = pen.take(u16::MAX);
        }
        if let Some(chat) = prompt.chat {
            let room = if foot.is_empty() { &mut panel } else { &mut foot };
            draw_chat(surface, take_last_rows(room, 1), chat);
        }
        if let Some(words) = prompt.words {
            let room = if foot.is_empty() { &mut panel } else { &mut foot };
            words.draw(surface, take_last_rows(room, 1));
        }
        let besides = if is_under { LOW_PANEL } else { ROWS_BESIDES_PLAYERS };
        let lists_players = panel.height >= besides + view.players.len() as u16;
        for banner in &prompt.banners {
            banner.draw(surface, &mut panel);
        }
        if lists_players {
            for player in &view.players {
                self.draw_player(surface, take_rows(&mut panel, 1), player);
            }
            take_rows(&mut panel, 1);
        }
        self.draw_dice(surface, &mut panel, prompt.faces);
        take_rows(&mut panel, u16::from(lists_players));
        self.draw_status(surface, if foot.is_empty() { &mut panel } else { &mut foot });
        take_rows(&mut panel, u16::from(lists_players));

        let rows_of = |note: &Note, area: Rect| surface.wrap(&note.text, area.width).len() as u16;
        let fits_foot = prompt.note.as_ref().is_some_and(|note| rows_of(note, foot) <= foot.height);
        let note_rows =
            prompt.note.as_ref().filter(|_| !fits_foot).map_or(0, |note| rows_of(note, panel));
        if !choices.is_empty() {
            let log_rows = if is_under || panel.height <= 2 * LEAST_LOG { 0 } else { LEAST_LOG };
            draw_moves(surface, &mut panel, choices, prompt, log_rows.max(note_rows));
        }
        // It comes after the moves, so that they stay where they are when it changes.
        if let Some(note) = &prompt.note {
            note.draw(surface, if fits_foot { &mut foot } else { &mut panel });
        }
        let has_result = view.result.iter().any(|it| *it != view.status) && !self.is_busy();
        if !choices.is_empty() {
            self.draw_stuck(surface, &mut panel, &mut foot);
        } else if has_result {
            surface.heading(&mut panel, &say!(surface.lang, "screen-result"));
            for sentence in &view.result {
                surface.paragraph(&mut panel, sentence, Style::new().bold());
            }
        }
        let is_used = !choices.is_empty() || has_result || note_rows > 0;
        take_rows(&mut panel, u16::from(lists_players && is_used));
        self.draw_log(surface, if is_under { log } else { panel });
        Ok(())
    }

    fn draw_status(&self, surface: &mut Surface, area: &mut Rect) {
        let lead =
            self.view.player.map(|colour| [surface.token(colour), vec![" ".into()]].concat());
        let style = if lead.is_some() { Style::new().bold() } else { surface.theme.accent() };
        let status = self.view.status_for(&self.mine);
        for line in surface.hanging(lead.unwrap_or_default(), status, style, area.width) {
            surface.line(take_rows(area, 1), &line);
        }
    }

    fn draw_player(&self, surface: &mut Surface, row: Rect, player: &PlayerView) {
        let (theme, lang) = (surface.theme, surface.lang);
        let mut pen = Pen::on(row);
        let is_due = self.view.player == Some(player.colour);
        pen.text(surface, if is_due { "►" } else { " " }, theme.accent());
        pen.token(surface, player.colour);
        pen.take(1);
        let chips = player.chips.map(board::signed);
        let chips_width = |it: &PlayerView| it.chips.map_or(0, |chips| format!("{chips:+} ").len());
        let chips_width = self.view.players.iter().map(chips_width).max().unwrap_or(0) as u16;
        let bar = (pen.room().saturating_sub(chips_width) / 3).min(16);
        let name = pen.take(pen.room().saturating_sub(bar + chips_width + 1));
        let mut words = Pen::on(name);
        words.text(surface, &player.label, theme.player(player.colour));
        if let Some(partner) = player.partner.filter(|_| words.room() >= 5) {
            words.text(surface, " +", theme.dim());
            words.token(surface, partner);
        }
        let role = format!(" {}", player.role);
        if surface.width_of(&role) <= words.room() {
            words.text(surface, &role, theme.dim());
        }
        surface.aligned(
            pen.take(chips_width),
            &chips.unwrap_or_default(),
            Style::new(),
            Alignment::Right,
        );
        pen.take(1);
        let track = pen.take(bar);
        if let Some(place) = player.place {
            surface.text(track, &say!(lang, "screen-place", place = place), theme.accent());
        } else {
            let done = (u16::from(player.progress) * track.width).div_ceil(100);
            let (ahead, behind) = if theme.ascii { ('.', '#') } else { ('─', '━') };
            surface.fill(track, ahead, theme.dim());
            surface.fill(Rect { width: done, ..track }, behind, theme.player(player.colour));
        }
    }

    fn draw_dice(&self, surface: &mut Surface, panel: &mut Rect, typed: Option<&str>) {
        let (hand, theme, lang) = (&self.view.hand, surface.theme, surface.lang);
        let area = take_rows(panel, dice::HEIGHT);
        let typed = typed.filter(|_| !self.is_busy());
        let (roller, faces, mut unspent) = match (&self.thrown, typed, hand.roller) {
            (Some((colour, faces)), ..) => (Some(*colour), faces.clone(), faces.clone()),
            (None, None, Some(_)) => (hand.roller, hand.rolled.clone(), hand.dice.clone()),
            (None, ..) => {
                let mut faces: Vec<u8> =
                    typed.unwrap_or_default().bytes().map(|it| it - b'0').collect();
                faces.resize(self.view.dice_due.into(), 0);
                (self.view.player, faces.clone(), faces)
            }
        };
        let Some(roller) = roller else { return };
        let mut pen = Pen::on(area);
        for face in faces {
            let held = unspent.iter().position(|&die| die == face).map(|at| unspent.remove(at));
            dice::draw(surface, pen.take(dice::WIDTH), face, roller, held.is_none());
        }
        if self.view.dice_due > 0 {
            surface.on_click(area, Command::Accept);
        }
        pen.take(1);
        let mut words = pen.take(u16::MAX);
        let bonus = hand.bonus.map(|count| format!("+{count}"));
        let run = (hand.repeats > 1).then(|| say!(lang, "screen-in-a-row", count = hand.repeats));
        let handed = hand.handed_over.then(|| say!(lang, "screen-handed-over"));
        if words.width >= 9 {
            let mut who = Pen::on(take_rows(&mut words, 1));
            who.token(surface, roller);
            who.take(1);
            who.text(surface, self.view.label(roller), theme.dim());
            for text in [bonus, run, handed].into_iter().flatten() {
                surface.paragraph(&mut words, &text, theme.accent());
            }
        }
        if typed.is_some() {
            let mut pen = Pen::on(take_rows(panel, 1));
            for face in '1'..='6' {
                let button = pen.text(surface, &format!("[{face}]"), theme.accent());
                surface.on_click(button, Command::Type(face));
            }
        }
    }

    /// Says why pieces cannot move, as far as there is room to spare.
    fn draw_stuck(&self, surface: &mut Surface, panel: &mut Rect, foot: &mut Rect) {
        // That a piece at home needs its number goes without saying, until it is clicked.
        let mut stuck: Vec<_> =
            self.view.stuck.iter().filter(|stuck| stuck.from != "home").collect();
        stuck.dedup_by_key(|stuck| &stuck.text);
        for stuck in stuck.into_iter().take(3) {
            let rows = |area: &Rect| surface.wrap(&stuck.text, area.width).len() as u16;
            if rows(foot) <= foot.height {
                surface.paragraph(foot, &stuck.text, surface.theme.dim());
            } else if rows(panel) + 2 * LEAST_LOG <= panel.height {
                surface.paragraph(panel, &stuck.text, surface.theme.dim());
            }
        }
    }

    fn draw_log(&self, surface: &mut Surface, mut area: Rect) {
        if area.height < 2 || self.log.is_empty() {
            return;
        }
        surface.on_click(area, Command::Log);
        surface.heading(&mut area, &say!(surface.lang, "screen-log"));
        draw_entries(surface, area, &self.log);
    }
}

pub fn draw_chat(surface: &mut Surface, row: Rect, chat: &TextField) {
    let mut pen = Pen::on(row);
    pen.text(surface, &say!(surface.lang, "screen-say"), surface.theme.accent());
    pen.take(1);
    chat.draw(surface, pen.take(u16::MAX));
}

/// The last entries that fit, the latest at the foot.
pub fn draw_entries(surface: &mut Surface, area: Rect, entries: &[Entry]) {
    let theme = surface.theme;
    let mut lines: Vec<Line> = Vec::new();
    for entry in entries.iter().rev() {
        let (actor, style) = match entry.kind {
            Kind::Play(actor) => (actor, Style::new()),
            Kind::Blow(actor) => (actor, Style::new().bold()),
            Kind::Notice => (None, theme.dim().italic()),
            Kind::Chat => (None, theme.accent().not_bold()),
        };
        let lead = match actor {
            Some(colour) => {
                Span::styled(format!("{} ", board::mark(colour, theme)), theme.player(colour))
            }
            None => Span::styled(if entry.kind == Kind::Chat { "> " } else { "  " }, style),
        };
        let mut block = surface.hanging(vec![lead], &entry.text, style, area.width);
        if lines.len() + block.len() > area.height.into() && !lines.is_empty() {
            break;
        }
        block.append(&mut lines);
        lines = block;
    }
    lines.iter().zip(area.rows()).for_each(|(line, row)| surface.line(row, line));
}

/// Lists the moves at the top of the panel, scrolled to the selected one, and leaves this many rows
/// free.
fn draw_moves(
    surface: &mut Surface,
    panel: &mut Rect,
    choices: &[Choice],
    prompt: &Prompt,
    kept: u16,
) {
    let theme = surface.theme;
    surface.heading(panel, &say!(surface.lang, "screen-moves"));
    let digits = choices.len().to_string().len();
    let set = |surface: &Surface, width| {
        let mut lines: Vec<(usize, Line)> = Vec::new();
        for (index, choice) in choices.iter().enumerate() {
            let is_selected = index == prompt.selected;
            let style = if is_selected { theme.selected() } else { Style::new() };
            let rank = prompt.hints.iter().position(|hint| hint.action == choice.action);
            let win = rank.and_then(|rank| prompt.hints[rank].win);
            let win = win
                .map(|win| format!(" ({}%)", surface.lang.say(&fine_percent(win))))
                .unwrap_or_default();
            let text = format!("{}{}{win}", if rank == Some(0) { "★ " } else { "" }, choice.text);
            let number = format!("{:>digits$}{} ", index + 1, if is_selected { "►" } else { ":" });
            let number = Span::styled(number, if is_selected { style } else { theme.accent() });
            let block = surface.hanging(vec![number], &text, style, width);
            lines.extend(block.into_iter().map(|line| (index, line)));
        }
        lines
    };
    let mut lines = set(surface, panel.width);
    let most = panel.height.saturating_sub(kept).max(2);
    let area = take_rows(panel, most.min(lines.len() as u16));
    let scrolls = lines.len() > area.height.into();
    if scrolls {
        lines = set(surface, area.width.saturating_sub(Scroll::MARGIN));
    }
    let first = lines.iter().position(|(index, _)| *index == prompt.selected).unwrap_or(0);
    let length = lines.iter().filter(|(index, _)| *index == prompt.selected).count();
    let scroll = Scroll::default();
    scroll.reveal(first..first + length, area);
    for (at, row) in scroll.rows(surface, area, lines.len()) {
        let ((index, line), row) =
            (&lines[at], if scrolls { row } else { Rect { width: area.width, ..row } });
        if *index == prompt.selected {
            surface.fill(row, ' ', theme.selected());
        }
        surface.line(row, line);
        surface.on_click(row, Command::Pick(*index));
    }
}

//! The review's pictures. Each band and bar bears its player's mark or name, as well as the colour.

use cubilete_table::{PlayerReport, Series, say};
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::screen::board;
use crate::screen::surface::{Pen, Surface, take_last_rows, take_rows};
use crate::screen::theme::{Ink, Theme};

/// A cell filled from below, by eighths.
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const AXIS: u16 = 5;
/// The rows of the highest bar in a count of the dice.
const DICE_ROWS: usize = 3;

/// Each side's chance to win, as bands that lie on each other and fill the height between them.
pub fn draw_chances(surface: &mut Surface, mut area: Rect, graph: &[Series]) {
    let (theme, lang) = (surface.theme, surface.lang);
    let steps = graph.first().map_or(0, |series| series.chances.len());
    let mut pen = Pen::on(take_last_rows(&mut area, 1));
    pen.take(AXIS);
    let foot = pen.take(u16::MAX);
    surface.text(foot, "0", theme.dim());
    surface.aligned(foot, &say!(lang, "screen-graph"), theme.dim(), Alignment::Center);
    surface.aligned(foot, &steps.saturating_sub(1).to_string(), theme.dim(), Alignment::Right);

    let mut pen = Pen::on(area);
    let (axis, plot) = (pen.take(AXIS - 1), Rect { x: foot.x, width: foot.width, ..area });
    let last = axis.height.saturating_sub(1);
    for (row, label) in [(last / 2, "50%"), (0, "100%"), (last, "0%")] {
        surface.aligned(Rect { y: axis.y + row, ..axis }, label, theme.dim(), Alignment::Right);
    }
    let rows = f32::from(plot.height);
    for (column, x) in (plot.x..plot.right()).enumerate() {
        let step = column * steps.saturating_sub(1) / usize::from(plot.width.max(2) - 1);
        let chances = graph.iter().map(|series| series.chances.get(step).copied().unwrap_or(0.0));
        let total: f32 = chances.clone().sum();
        let tops = chances.scan(0.0, |top, chance| {
            *top += chance / total.max(f32::EPSILON) * rows;
            Some(*top)
        });
        let tops: Vec<f32> = tops.collect();
        let band_at =
            |height: f32| tops.iter().position(|&top| height < top).unwrap_or(graph.len() - 1);
        for (row, y) in (plot.y..plot.bottom()).rev().enumerate() {
            let floor = row as f32;
            let (lower, upper) = (band_at(floor + 0.06), band_at(floor + 0.94));
            let colour = |band: usize| graph[band].colours[0];
            let (sign, style) = if lower != upper && theme.has_colour() && !theme.ascii {
                let filled = ((tops[lower] - floor) * 8.0).round().clamp(0.0, 8.0) as usize;
                (EIGHTHS[filled], theme.on(Ink::Field(colour(lower)), Ink::Field(colour(upper))))
            } else {
                let colour = colour(band_at(floor + 0.5));
                let is_marked = !theme.has_colour() || (column + 4 * row) % 8 == 2;
                let sign = if is_marked { board::mark(colour, theme) } else { ' ' };
                (sign, theme.on(Ink::Mark(colour), Ink::Field(colour)))
            };
            surface.put(Position::new(x, y), sign, style);
        }
    }
}

/// What the dice gave each player, beside what the player's moves gave away, on one scale.
pub fn draw_luck(surface: &mut Surface, mut area: Rect, players: &[PlayerReport]) {
    let (theme, lang) = (surface.theme, surface.lang);
    let widths = [area.width / 4, area.width * 9 / 20, u16::MAX];
    let columns = |row: Rect| {
        let mut pen = Pen::on(row);
        widths.map(|width| pen.take(width))
    };
    let [_, luck, lost] = columns(take_rows(&mut area, 1));
    surface.aligned(luck, &say!(lang, "screen-luck"), theme.accent(), Alignment::Center);
    surface.text(lost, &say!(lang, "screen-given-away"), theme.accent());
    let most = players.iter().map(|it| it.luck.abs().max(it.lost)).fold(0.05, f32::max);
    let reach = (luck.width.saturating_sub(8) / 2).min(lost.width.saturating_sub(6));
    let length = |value: f32| (value.abs() / most * f32::from(reach)).round() as u16;
    let sign = if theme.ascii { '#' } else { '▆' };
    for (player, row) in players.iter().zip(area.rows()) {
        let [name, luck, lost] = columns(row);
        let (mut pen, style) = (Pen::on(name), theme.player(player.colour));
        pen.token(surface, player.colour);
        pen.text(surface, &format!(" {}", player.label), style);

        let mut pen = Pen::on(luck);
        surface.aligned(
            pen.take(5),
            &format!("{:+}", (player.luck * 100.0).round() as i32),
            Style::new(),
            Alignment::Right,
        );
        let bar = length(player.luck);
        pen.take(1 + reach - if player.luck < 0.0 { bar } else { 0 });
        surface.fill(pen.take(if player.luck < 0.0 { bar } else { 0 }), sign, style);
        pen.text(surface, "│", theme.dim());
        surface.fill(pen.take(if player.luck > 0.0 { bar } else { 0 }), sign, style);

        let mut pen = Pen::on(lost);
        surface.aligned(
            pen.take(4),
            &format!("{:.0} ", player.lost.abs() * 100.0),
            Style::new(),
            Alignment::Right,
        );
        surface.fill(pen.take(length(player.lost)), sign, style);
    }
}

/// One cell of a bar that rises this many cells above the cell's floor.
pub fn bar_sign(height: f32, theme: Theme) -> char {
    let eighths = (height * 8.0).round().clamp(0.0, 8.0) as usize;
    if theme.ascii { [' ', '_', '#'][eighths / 3] } else { EIGHTHS[eighths] }
}

/// How often each face fell, beside how often it is expected to.
pub fn dice(surface: &Surface, player: &PlayerReport, width: u16) -> Vec<Line<'static>> {
    let (theme, style) = (surface.theme, surface.theme.player(player.colour));
    let expected = (say!(surface.lang, "screen-expected"), player.expected, theme.dim());
    let faces =
        (1..).zip(player.faces).map(|(face, count)| (format!("[{face}]"), count as f32, style));
    let bars: Vec<(String, f32, Style)> = faces.chain([expected]).collect();
    let most = bars.iter().map(|(_, count, _)| *count).fold(1.0, f32::max);
    let row = |cell: &dyn Fn(&(String, f32, Style)) -> Span<'static>| {
        Line::from_iter(bars.iter().map(cell))
    };

    let mut name = surface.token(player.colour);
    name.push(Span::styled(format!(" {}", player.label), style));
    let mut lines = vec![Line::from(name)];
    for level in (0..DICE_ROWS).rev() {
        lines.push(row(&|(_, count, style)| {
            let sign = bar_sign(count / most * DICE_ROWS as f32 - level as f32, theme);
            Span::styled(format!(" {sign}{sign}{sign} "), *style)
        }));
    }
    lines.push(row(&|(_, count, _)| format!("{count:>4.0} ").into()));
    lines.push(row(&|(label, ..)| Span::styled(format!(" {label} "), theme.dim())));
    let verdict = player.sentences.last().map_or("", String::as_str);
    lines.extend(surface.hanging(vec![" ".into()], verdict, Style::new(), width));
    lines.push(Line::default());
    lines
}

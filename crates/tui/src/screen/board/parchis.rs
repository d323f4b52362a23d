//! Paints a Parchís board from its geometry.

use cubilete_table::{Arm, Colour, Shape};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, cells};
use super::geometry::{ArmGeometry, Geometry, Heap, STEPS};
use super::patch::{Heading, Patch};
use super::piece::{self, PieceSize};
use super::scene::{Highlight, Scene, Spot};
use super::write_centred;
use crate::screen::keys::Command;
use crate::screen::surface::Surface;
use crate::screen::theme::Ink;

/// One square, ready to paint.
pub(super) struct Square {
    pub spot: Spot,
    pub patch: Patch,
    ground: Ink,
    label: String,
    /// What marks it as safe or as a start.
    sign: &'static str,
}

pub fn draw(surface: &mut Surface, area: Rect, geometry: &Geometry, scene: Scene) {
    let Shape::Parchis { arms, .. } = &scene.board.shape else { return };
    let mut canvas = Canvas::new(area, surface.theme);
    let squares = squares(geometry, scene);
    let parts = || arms.iter().map(|arm| arm.colour).zip(&geometry.arms);

    canvas.polygon(&geometry.frame, Ink::Wood);
    for (colour, part) in parts() {
        paint_grounds(&mut canvas, colour, part, scene);
    }
    for square in &squares {
        canvas.fill(square.patch, ground(square, scene));
        if !canvas.theme.has_colour() {
            canvas.outline(square.patch);
        }
    }
    for (patch, heading) in &geometry.signs {
        write_centred(
            &mut canvas,
            *patch,
            patch.middle_row(),
            heading.arrow(),
            surface.theme.dim(),
        );
    }
    for (colour, part) in parts() {
        paint_heap(&mut canvas, Spot::Waiting(colour), colour, part.home.nest, scene);
        paint_heap(&mut canvas, Spot::Done(colour), colour, part.tally, scene);
    }
    for square in &squares {
        paint_square(&mut canvas, square, geometry.piece, scene);
    }
    canvas.show(surface, area);

    for (colour, part) in parts() {
        write_player(surface, area, colour, part, scene);
        let home = part.home.circle.unwrap_or(part.home.nest.room);
        surface.on_click(cells(home, area), Command::Touch(Spot::Waiting(colour)));
        surface.on_click(
            cells(part.tally.room.shrunk(-1, 0), area),
            Command::Touch(Spot::Done(colour)),
        );
    }
    for square in &squares {
        surface.on_click(cells(square.patch, area), Command::Touch(square.spot));
    }
}

pub(super) fn squares(geometry: &Geometry, scene: Scene) -> Vec<Square> {
    let Shape::Parchis { ring, safe, arms, .. } = &scene.board.shape else { return Vec::new() };
    let ring = i32::from(*ring);
    let mut squares = Vec::new();
    for (&Arm { colour, start, gate, .. }, ArmGeometry { lanes, .. }) in
        arms.iter().zip(&geometry.arms)
    {
        let numbered = |past_gate: i32, patch: Patch, is_odd: bool| {
            let number = ((i32::from(gate) + past_gate - 1).rem_euclid(ring) + 1) as u8;
            let (ground, sign) = if number == start {
                let heading = Heading::from_to(lanes.inward[0], lanes.inward[1]);
                (Ink::Lane(colour, true), heading.arrow())
            } else if safe.contains(&number) {
                (Ink::Safe, "◊")
            } else if past_gate.abs() == STEPS && lanes.middle[0].width > lanes.middle[0].height {
                (Ink::Corner, "")
            } else {
                (Ink::Paper(is_odd), "")
            };
            Square { spot: Spot::Square(number), patch, ground, label: number.to_string(), sign }
        };
        let own = |spot, patch, ground, label| Square { spot, patch, ground, label, sign: "" };
        for (step, &patch) in (1..).zip(&lanes.inward) {
            squares.push(numbered(step, patch, step % 2 == 1));
        }
        for (step, &patch) in (1..).zip(&lanes.outward) {
            squares.push(numbered(-step, patch, step % 2 == 0));
        }
        squares.push(numbered(0, lanes.middle[0], false));
        for (step, &patch) in (1..).zip(&lanes.middle[1..]) {
            let ground = Ink::Lane(colour, step % 2 == 1);
            squares.push(own(Spot::Corridor(colour, step), patch, ground, format!("c{step}")));
        }
        if scene.board.has_drill && is_seated(colour, scene) {
            for (step, &patch) in (1..=lanes.drill.len() as u8).rev().zip(&lanes.drill) {
                let ground = Ink::Pale(colour);
                squares.push(own(Spot::Drill(colour, step), patch, ground, format!("d{step}")));
            }
        }
    }
    squares
}

fn is_seated(colour: Colour, scene: Scene) -> bool {
    scene.view.players.iter().any(|player| player.colour == colour)
}

fn ground(square: &Square, scene: Scene) -> Ink {
    match (scene.highlight(square.spot), square.ground) {
        (Some(Highlight::Trail), Ink::Paper(shade)) => Ink::Trail(shade),
        (Some(Highlight::Trail), Ink::Corner) => Ink::Trail(true),
        (Some(Highlight::Trail) | None, ground) => ground,
        (Some(highlight), _) => highlight.ground(),
    }
}

fn paint_grounds(canvas: &mut Canvas, colour: Colour, part: &ArmGeometry, scene: Scene) {
    let yard = if is_seated(colour, scene) { Ink::Field(colour) } else { Ink::Pale(colour) };
    let goal = scene.highlight(Spot::Done(colour)).map_or(Ink::Field(colour), Highlight::ground);
    canvas.polygon(&part.home.outline, yard);
    canvas.polygon(&part.goal, goal);
    let is_chosen = scene.chosen(Spot::Waiting(colour)).is_some();
    let bed = if is_chosen { Ink::OtherTarget } else { Ink::Paper(false) };
    let nest = part.home.nest;
    match part.home.circle {
        Some(_) if !canvas.theme.has_colour() => {
            canvas.outline(Patch::new(
                nest.room.x - 2,
                nest.room.y,
                nest.room.width + 3,
                nest.room.height + 2,
            ));
        }
        Some(circle) => {
            canvas.ellipse(circle, Ink::Lane(colour, false));
            let ring = 1 + circle.height / 16;
            canvas.ellipse(circle.shrunk(ring, ring), bed);
        }
        None if nest.each.is_some() && is_seated(colour, scene) => {
            let margin = nest.room.height / 4;
            canvas.ellipse(nest.room.shrunk(-margin - 1, -margin), bed);
        }
        None => {}
    }
}

fn paint_heap(
    canvas: &mut Canvas,
    spot: Spot,
    colour: Colour,
    Heap { room, each }: Heap,
    scene: Scene,
) {
    let (theme, row) = (canvas.theme, room.middle_row());
    let (count, chosen) = (scene.pieces.on(spot).len(), scene.chosen(spot));
    if let Some((badge, style)) = scene.highlight(spot).and_then(|mark| mark.badge(theme)) {
        return write_centred(canvas, room, row, &badge, style);
    }
    let figure = theme.on(Ink::Mark(colour), Ink::Field(colour)).bold();
    match each {
        Some(size) if is_seated(colour, scene) => {
            let first = Patch::new(room.x, room.y, size.width, size.height);
            let (right, down) = (room.width - size.width, room.height - size.height);
            let places = [(0, 0), (right, 0), (0, down), (right, down)];
            let places = places.map(|(dx, dy)| (first.shifted(dx, dy), colour));
            let places = match scene.board.shape {
                Shape::Parchis { pieces, .. } => &places[..pieces.into()],
                _ => &places,
            };
            let (taken, empty) = places.split_at(count.min(places.len()));
            for &(place, _) in empty.iter().filter(|_| size != PieceSize::TOKEN) {
                piece::draw_disc(canvas, place, Ink::Pale(colour), Ink::Pale(colour));
            }
            piece::draw(canvas, taken, chosen);
        }
        _ if count == 0 => {}
        _ if room.width > PieceSize::TOKEN.width => {
            let place = Patch { width: room.width - 1, ..room };
            piece::draw(canvas, &[(place, colour)], chosen);
            let is_disc = place.height > PieceSize::TOKEN.height;
            if is_disc {
                // A light rim parts it from the ground, which is of its own colour.
                piece::draw_disc(canvas, place, Ink::Piece(colour), Ink::Pale(colour));
            }
            let figure =
                if is_disc { figure } else { theme.on(Ink::Rim, Ink::Paper(false)).bold() };
            canvas.write(place.right(), row, &count.to_string(), figure);
        }
        _ => canvas.write(room.x, row, &format!("{}{count}", piece::mark(colour, theme)), figure),
    }
}

fn paint_square(canvas: &mut Canvas, square: &Square, size: PieceSize, scene: Scene) {
    let (theme, patch) = (canvas.theme, square.patch);
    let highlight = scene.highlight(square.spot);
    let badge = highlight.and_then(|highlight| highlight.badge(theme));
    let ground = ground(square, scene);
    let ink = if matches!(square.spot, Spot::Square(_)) { Ink::Print } else { Ink::Faint };
    let print = theme.on(if ground == Ink::Target { Ink::OnTarget } else { ink }, ground);

    // A wide square has its number on the left and its sign on the right; a tall one, above and
    // below.
    let is_tall = patch.height > patch.width;
    let room = if patch.width > 2 {
        Patch { x: patch.x + 1, width: patch.width - 1, ..patch }
    } else {
        patch
    };
    let length = square.label.len() as i32;
    let sign = match highlight {
        Some(Highlight::Trail) if !theme.is_fine() => "·",
        _ => square.sign,
    };
    let (number, sign_at) = if is_tall && patch.first_row() < patch.last_row() {
        let x = patch.centred(length).max(room.x).min(patch.right() - length);
        (
            Patch::line(x, patch.first_row(), length),
            Patch::line(patch.centred(1), patch.last_row(), 1),
        )
    } else {
        let x = (room.x + i32::from(length == 1)).min(patch.right() - length);
        let sign_x = patch.right() - 1 - i32::from(patch.width > 6);
        let sign_x = if sign_x < x + length { patch.x } else { sign_x };
        (Patch::line(x, patch.middle_row(), length), Patch::line(sign_x, patch.middle_row(), 1))
    };

    let colours = scene.pieces.on(square.spot);
    // A piece that is passing over a full square is shown, and one of those beneath it is not.
    let colours = &colours[colours.len().saturating_sub(2)..];
    let badge_at = badge.as_ref().map(|(text, _)| {
        let width = text.len() as i32;
        match colours {
            [] if is_tall => Patch::line(patch.centred(width), patch.last_row(), width),
            [] if number.right() + width <= patch.right() => {
                Patch::line(patch.centred(width).max(number.right()), number.middle_row(), width)
            }
            _ if is_tall => Patch::line(patch.centred(width), patch.first_row(), width),
            [] => Patch::line(patch.centred(width), number.middle_row(), width),
            _ => Patch::line(patch.x, number.middle_row(), width),
        }
    });
    let places = if colours.is_empty() {
        Vec::new()
    } else {
        size.places(patch, colours.len(), badge_at.unwrap_or(number))
    };
    let is_clear = |text: Patch| !places.iter().any(|place| place.overlaps(text));
    let is_unmarked = |text: Patch| is_clear(text) && !badge_at.is_some_and(|at| at.overlaps(text));

    if is_unmarked(number) {
        canvas.write(number.x, number.middle_row(), &square.label, print);
    }
    if is_unmarked(sign_at) && !sign_at.overlaps(number) {
        canvas.write(sign_at.x, sign_at.middle_row(), sign, print);
    }
    let pieces: Vec<_> = places.iter().copied().zip(colours.iter().copied()).collect();
    piece::draw(canvas, &pieces, scene.chosen(square.spot));
    if let Some(((text, style), at)) = badge.zip(badge_at) {
        if is_clear(at) {
            canvas.write(at.x, at.middle_row(), &text, style);
        } else {
            // With no room for the brackets, the number stands on the piece's edge.
            let x = places.iter().map(|place| place.x).min().unwrap_or(at.x);
            let x = if x > patch.x { x - 1 } else { x };
            canvas.write(x, at.middle_row(), text.trim_matches(['[', ']']), style);
        }
    }
}

fn write_player(
    surface: &mut Surface,
    area: Rect,
    colour: Colour,
    part: &ArmGeometry,
    scene: Scene,
) {
    let Some(player) = scene.view.players.iter().find(|player| player.colour == colour) else {
        return;
    };
    let theme = surface.theme;
    let plain = theme.on(Ink::Mark(colour), Ink::Field(colour));
    let (name, style): (_, Style) = if scene.view.player == Some(colour) {
        (format!("►{}", player.label), plain.bold().reversed())
    } else {
        (player.label.clone(), plain.bold())
    };
    let room = cells(part.home.name, area);
    surface.aligned(room, &padded(surface, &name, room), style, Alignment::Center);

    let detail = player.chips.map_or_else(|| player.role.clone(), super::signed);
    let Some(mut line) = part.home.detail else { return };
    for place in part.lanes.drill.iter().filter(|_| scene.board.has_drill) {
        if place.overlaps(line) {
            let is_before = place.centre().0 < line.centre().0;
            let (from, to) =
                if is_before { (place.right(), line.right()) } else { (line.x, place.x) };
            line = Patch { x: from, width: to - from, ..line };
        }
    }
    let room = cells(line, area);
    if surface.width_of(&detail) <= room.width {
        surface.aligned(room, &padded(surface, &detail, room), plain, Alignment::Center);
    }
}

/// The text with a space on each side, if there is room for them.
fn padded(surface: &Surface, text: &str, room: Rect) -> String {
    if surface.width_of(text) + 2 <= room.width { format!(" {text} ") } else { text.to_owned() }
}

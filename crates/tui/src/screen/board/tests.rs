//! What holds for every board at every scale.

use cubilete_table::{Colour, Lang, Table};
use ratatui::buffer::Buffer;

use super::*;
use crate::screen::keys::Command;
use crate::screen::tests::{ASCII, BASIC, RICH, duodecim, on_arms, played};

fn parchis_scales() -> impl Iterator<Item = (Table, Scale)> {
    (3..=8).flat_map(|arms| {
        let table = played(&on_arms(arms), 0);
        let scales = [RICH, BASIC, ASCII].map(|theme| Scale::all(&table.shape(), theme)).concat();
        scales.into_iter().map(move |scale| (table.clone(), scale))
    })
}

fn with_scene<T>(table: &Table, pieces: &Pieces, look: impl FnOnce(Scene) -> T) -> T {
    let (board, view) = (&Board::of(table), &table.view(Lang::En));
    look(Scene { board, view, pieces, choices: &[], selected: 0 })
}

fn squares(table: &Table, scale: Scale) -> Vec<(Spot, Patch)> {
    let geometry = scale.geometry().unwrap();
    let squares = with_scene(table, &Pieces::default(), |scene| parchis::squares(&geometry, scene));
    squares.into_iter().map(|square| (square.spot, square.patch)).collect()
}

/// The characters on each of these spots, without their colours. A click on a spot's characters is
/// a click on it.
fn texts(table: &Table, scale: Scale, pieces: &Pieces, spots: &[Spot]) -> Vec<String> {
    let area = Rect::from(scale.size());
    let mut buffer = Buffer::empty(area);
    let mut surface = Surface::new(&mut buffer, scale.theme, Lang::En);
    with_scene(table, pieces, |scene| scale.draw(&mut surface, area, scene));
    let targets = surface.finish();
    let text = |spot: &Spot| {
        let cells = targets.areas_of(Command::Touch(*spot)).flat_map(Rect::positions);
        cells.map(|at| buffer[at].symbol()).collect()
    };
    spots.iter().map(text).collect()
}

#[test]
fn squares_lie_on_the_board_and_apart_and_each_touches_the_next() {
    for (table, scale) in parchis_scales() {
        let squares = squares(&table, scale);
        assert_eq!(squares.len(), scale.arms * (17 + 7 + 4));
        for (index, (spot, patch)) in squares.iter().enumerate() {
            let (size, row) = (scale.size(), patch.middle_row());
            let is_inside = patch.x >= 0
                && patch.right() <= size.width.into()
                && (0..size.height.into()).contains(&row);
            assert!(is_inside && patch.first_row() <= patch.last_row(), "{spot:?} of {scale:?}");
            assert!(
                !squares[..index].iter().any(|(_, other)| other.overlaps(*patch)),
                "{spot:?} of {scale:?}"
            );
        }
        let ring = 17 * scale.arms as u8;
        let patch =
            |number| squares.iter().find(|(spot, _)| *spot == Spot::Square(number)).unwrap().1;
        for number in 1..=ring {
            let is_gap = number % 17 == 8 && matches!(scale.arrangement, Arrangement::Strip(_));
            let touches = patch(number).shrunk(-3, -1).overlaps(patch(number % ring + 1));
            assert!(touches || is_gap, "{number} of {scale:?}");
        }
    }
}

#[test]
fn every_square_shows_its_number() {
    let roman = played(&duodecim(), 0);
    let scales = Scale::all(&roman.shape(), RICH).into_iter().map(|scale| (roman.clone(), scale));
    for (table, scale) in parchis_scales().chain(scales) {
        let numbers = 1..=if scale.arms == 0 { 36 } else { 17 * scale.arms as u8 };
        let spots: Vec<Spot> = numbers.clone().map(Spot::Square).collect();
        for (number, text) in numbers.zip(texts(&table, scale, &Pieces::default(), &spots)) {
            assert!(text.contains(&number.to_string()), "{number} of {scale:?}: {text}");
        }
    }
}

#[test]
fn both_pieces_of_a_square_are_told_without_colour() {
    use Colour::{Blue, Red, Yellow};
    // The largest add time and no new case; nor do the odd boards, whose squares are the others'.
    let is_new = |scale: &Scale| scale.size().height < 70 && scale.arms.is_multiple_of(2);
    for (table, scale) in parchis_scales().filter(|(_, scale)| is_new(scale)) {
        let spots = squares(&table, scale).into_iter().map(|(spot, _)| spot);
        let spots: Vec<Spot> = spots.filter(|spot| !matches!(spot, Spot::Drill(..))).collect();
        let [both, other_first, other_second] =
            [[Yellow, Red], [Blue, Red], [Yellow, Blue]].map(|pair| {
                let pieces = spots.iter().flat_map(|&spot| pair.map(|colour| (colour, spot)));
                texts(&table, scale, &pieces.collect(), &spots)
            });
        for (index, spot) in spots.iter().enumerate() {
            let differs = both[index] != other_first[index] && both[index] != other_second[index];
            assert!(differs, "{spot:?} of {scale:?}: {}", both[index]);
        }
    }
}

#[test]
fn every_colour_has_a_mark_of_its_own() {
    for theme in [RICH, ASCII] {
        let marks = Colour::ALL.map(|colour| mark(colour, theme));
        assert_eq!(std::collections::BTreeSet::from(marks).len(), marks.len());
    }
}

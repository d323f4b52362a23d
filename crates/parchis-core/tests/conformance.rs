//! The property suite of `cubilete-core`, on Parchís.

use std::collections::BTreeSet;

use cubilete_core::conformance::{Pieces, check};
use parchis_core::{Configurable, Parchis, Place};

#[test]
fn random_games_under_random_options_keep_every_property() {
    let mut pieces = Pieces::<Parchis>::new(
        4,
        |game, state, seat| {
            let name = |place| {
                if let Place::Ring(number) = place {
                    number.to_string()
                } else {
                    format!("{seat:?} {place}")
                }
            };
            game.places_of_pieces(state, seat.into()).into_iter().map(name).collect()
        },
        |place, seats| place.ends_with("home") || place.ends_with("goal") || seats.len() <= 2,
    );
    pieces.each_under = Some(|game| game.options().pieces.into());
    let mut reached = BTreeSet::new();
    check(0..200, &pieces, |position| {
        let turn = position.mid_turn.clone().unwrap_or_default();
        let rare = [
            ("a run of repeats", turn.repeats == 2),
            ("a bonus between dice", turn.bonus.is_some() && !turn.dice.is_empty()),
            ("an opened barrier", turn.opened.is_some()),
            ("fewer pieces", position.pieces[&position.turn].len() < 4),
            ("a contest", position.contest.is_some()),
            ("a shared square", !position.later.is_empty()),
            ("a turn to miss", !position.missing_turn.is_empty()),
            ("play for places", position.finished.len() > 1),
            (
                "the drill",
                position.pieces.values().flatten().any(|place| matches!(place, Place::Drill(_))),
            ),
        ];
        reached.extend(rare.into_iter().filter(|(_, seen)| *seen).map(|(name, _)| name));
    });
    assert_eq!(reached.len(), 9, "only reached {reached:?}");
}

//! The property suite of `cubilete-core`, on Duodecim.

use cubilete_core::conformance::{Pieces, check};
use duodecim_core::{Configurable, Duodecim, PIECES, Place};

#[test]
fn random_games_under_random_options_keep_every_property() {
    let mut pieces = Pieces::<Duodecim>::new(
        PIECES.into(),
        |_, state, seat| {
            Place::all()
                .flat_map(|place| vec![place.to_string(); state.count(seat.into(), place).into()])
                .collect()
        },
        |place, seats| {
            ["reserve", "off"].contains(&place) || seats.iter().all(|seat| *seat == seats[0])
        },
    );
    pieces.each_under = Some(|game| game.options().pieces.into());
    let (mut handed_over, mut contests) = (0, 0);
    check(0..60, &pieces, |position| {
        handed_over += usize::from(position.mid_turn.as_ref().is_some_and(|turn| turn.handed_over));
        contests += usize::from(position.contest.is_some());
    });
    assert!(handed_over > 0 && contests > 0);
}

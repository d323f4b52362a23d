//! The property suite of `cubilete-core`, on Duodecim.

use cubilete_core::conformance::{Pieces, check};
use duodecim_core::{Duodecim, PIECES, Place};

#[test]
fn random_games_under_random_options_keep_every_property() {
    let pieces = Pieces::<Duodecim>::new(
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
    let mut handed_over = 0;
    check(0..40, &pieces, |position| {
        handed_over += usize::from(position.mid_turn.as_ref().is_some_and(|turn| turn.handed_over))
    });
    assert!(handed_over > 0);
}

//! The exact odds that a rival's next roll can capture a piece.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use cubilete_core::{Due, Roll, Seat};

use super::{Narrated, try_out};
use crate::Colour;
use crate::play::catalogue::colour_of;

/// A piece that a rival could capture if it rolled now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub place: String,
    pub by: Colour,
    /// How many of the `out_of` equally likely rolls allow it, by any way of playing them, bonuses included.
    pub rolls: u32,
    pub out_of: u32,
}

/// The threats to a seat's pieces, the likeliest first.
pub(super) fn threats<G: Narrated>(game: &G, state: &G::State, seat: Seat) -> Vec<Threat> {
    let standings = game.standings(state);
    let mut found = Vec::new();
    for rival in standings.players().minus(standings.side(seat)).iter() {
        let Some(turn) = game.turn_of(state, rival) else { continue };
        let Due::Roll { dice, .. } = game.due(&turn) else { continue };
        let mut counts = BTreeMap::<String, u32>::new();
        for &(roll, ways) in Roll::outcomes(dice) {
            let mut rolled = turn;
            game.roll_unchecked(&mut rolled, roll, &mut ());
            for place in capturable(game, rolled, rival, seat) {
                *counts.entry(place).or_default() += ways;
            }
        }
        let (by, out_of) = (colour_of::<G>(rival), 6u32.pow(dice.into()));
        found.extend(counts.into_iter().map(|(place, rolls)| Threat { place, by, rolls, out_of }));
    }
    found.sort_by_key(|threat| std::cmp::Reverse(threat.rolls));
    found
}

/// The places on which `rival` can capture a piece of `seat` with what is in hand.
fn capturable<G: Narrated>(
    game: &G,
    rolled: G::State,
    rival: Seat,
    seat: Seat,
) -> BTreeSet<String> {
    let (mut places, mut seen, mut open) = (BTreeSet::new(), HashSet::new(), vec![rolled]);
    while let Some(state) = open.pop() {
        if game.due(&state) != (Due::Move { seat: rival }) || !seen.insert(state) {
            continue;
        }
        for legal in game.moves(&state) {
            let (after, events) = try_out(game, &state, legal);
            places.extend(
                events
                    .iter()
                    .filter_map(G::victim)
                    .filter(|(owner, _)| *owner == seat)
                    .map(|(_, place)| place),
            );
            open.push(after);
        }
    }
    places
}

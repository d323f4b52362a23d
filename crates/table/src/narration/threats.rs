//! The exact odds of a player's next roll: what it can capture, and whether it can be played.

use std::collections::{BTreeMap, HashSet};

use cubilete_core::{Due, Roll, Seat};

use super::Narrated;
use crate::Colour;
use crate::play::catalogue::colour_of;

/// A piece that a rival could capture if it rolled now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub owner: Colour,
    pub place: String,
    pub by: Colour,
    /// How many of the `out_of` equally likely rolls allow it, by any way of playing them, bonuses included.
    pub rolls: u32,
    pub out_of: u32,
    /// With one die, those rolls.
    pub faces: Vec<u8>,
    /// Whether it can only be done by a piece that comes into play on that square.
    pub by_entering: bool,
}

/// How many of the equally likely rolls have some property.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Odds {
    pub rolls: u32,
    pub out_of: u32,
}

/// Each roll that a seat could make now, the ways in which it falls, and the state after it.
fn next_rolls<G: Narrated>(game: &G, state: &G::State, seat: Seat) -> Vec<(Roll, u32, G::State)> {
    let Some(turn) = game.turn_of(state, seat) else { return Vec::new() };
    let outcomes = match game.due(&turn) {
        Due::Roll { seat: roller, dice } if roller == seat => Roll::outcomes(dice),
        _ => &[],
    };
    let roll_out = |&(roll, ways): &(Roll, u32)| {
        let mut rolled = turn;
        game.roll_unchecked(&mut rolled, roll, &mut ());
        (roll, ways, rolled)
    };
    outcomes.iter().map(roll_out).collect()
}

/// The next rolls with which a seat can move from a place that `is_wanted`.
pub(super) fn rolls_with_move<G: Narrated>(
    game: &G,
    state: &G::State,
    seat: Seat,
    is_wanted: &dyn Fn(&str) -> bool,
) -> Odds {
    let mut odds = Odds::default();
    for (_, ways, rolled) in next_rolls(game, state, seat) {
        let has_move = game.due(&rolled) == (Due::Move { seat })
            && game.moves(&rolled).any(|legal| is_wanted(&G::parts(legal)[1]));
        odds.rolls += if has_move { ways } else { 0 };
        odds.out_of += ways;
    }
    odds
}

/// The threats to a seat's pieces, the likeliest first.
pub(super) fn threats<G: Narrated>(game: &G, state: &G::State, seat: Seat) -> Vec<Threat> {
    let standings = game.standings(state);
    let rivals = standings.players().minus(standings.side(seat)).iter();
    let mut found: Vec<Threat> = rivals.flat_map(|rival| threats_by(game, state, rival)).collect();
    found.retain(|threat| threat.owner == colour_of::<G>(seat));
    found.sort_by_key(|threat| std::cmp::Reverse(threat.rolls));
    found
}

/// What a seat could capture if it rolled now.
pub(super) fn threats_by<G: Narrated>(game: &G, state: &G::State, seat: Seat) -> Vec<Threat> {
    let mut found = BTreeMap::new();
    for (roll, ways, rolled) in next_rolls(game, state, seat) {
        for ((owner, place), by_entering) in capturable(game, rolled, seat) {
            let threat = found.entry((owner, place.clone())).or_insert_with(|| Threat {
                owner: colour_of::<G>(owner),
                place,
                by: colour_of::<G>(seat),
                rolls: 0,
                out_of: 6u32.pow(roll.dice().len() as u32),
                faces: Vec::new(),
                by_entering: true,
            });
            threat.rolls += ways;
            threat.by_entering &= by_entering;
            if let [die] = roll.dice() {
                threat.faces.push(die.face());
            }
        }
    }
    found.into_values().collect()
}

/// Whose pieces a seat can capture with what is in hand, and where; and for each, whether only by
/// entering there.
fn capturable<G: Narrated>(
    game: &G,
    rolled: G::State,
    seat: Seat,
) -> BTreeMap<(Seat, String), bool> {
    let (mut victims, mut seen, mut events) = (BTreeMap::new(), HashSet::new(), Vec::new());
    let mut open = vec![(rolled, None)];
    while let Some((state, last)) = open.pop() {
        if game.due(&state) != (Due::Move { seat }) || !seen.insert(state) {
            continue;
        }
        for legal in game.moves(&state).filter(|&next| game.may_lead_to_capture(&state, last, next))
        {
            let mut after = state;
            events.clear();
            game.play_unchecked(&mut after, legal, &mut events);
            for victim in events.iter().filter_map(G::victim) {
                let enters = ["home", "reserve"].contains(&G::parts(legal)[1].as_str());
                *victims.entry(victim).or_insert(true) &= enters;
            }
            open.push((after, Some(legal)));
        }
    }
    victims
}

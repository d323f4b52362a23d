//! States as arrays of small numbers, and moves as indexes.
//!
//! Stored policies depend on these layouts, so they never change. `docs/python.md` gives them.

mod duodecim;
mod parchis;

use cubilete_core::Seat;
use cubilete_table::Catalogued;

/// A game as a learning program sees it. The sizes depend only on the board.
pub trait Encoding: Catalogued {
    fn observation_size(&self) -> usize;

    fn action_count(&self) -> usize;

    /// Writes the state, as this seat sees it, into an observation that is all zeros.
    fn observe(&self, state: &Self::State, seat: Seat, observation: &mut [u8]);

    /// The index of a move that is legal in this state. No two such moves share one.
    fn action(&self, state: &Self::State, legal: Self::Move) -> usize;

    /// Only such a move can win, and it is cheaper to tell than the standings.
    fn finishes_a_piece(legal: Self::Move) -> bool;
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use cubilete_bot::Rng;
    use cubilete_core::{Due, OptionSet, Seats};
    use duodecim_core::Duodecim;
    use parchis_core::Parchis;

    use super::*;

    fn under_random_rules<G: Encoding>(rng: &mut Rng) -> Option<G> {
        let mut options = G::Options::default();
        for spec in G::Options::SPECS {
            let values: Vec<_> = spec.domain.values().take(8).collect();
            options.set(spec.name, &values[rng.below(values.len())]).unwrap();
        }
        G::new(options).ok()
    }

    fn each_legal_move_has_an_action_of_its_own<G: Encoding>() {
        let (mut rng, mut decisions) = (Rng::new(1, 0), 0);
        while decisions < 100_000 {
            let Some(game) = under_random_rules::<G>(&mut rng) else { continue };
            let mut state = game.start(Seats::first(game.capacity())).unwrap();
            for _ in 0..1500 {
                match game.due(&state) {
                    Due::Nothing => break,
                    Due::Roll { dice, .. } => {
                        game.roll(&mut state, rng.roll(dice), &mut ()).unwrap()
                    }
                    Due::Move { seat } => {
                        game.observe(&state, seat, &mut vec![0; game.observation_size()]);
                        let moves: Vec<_> = game.moves(&state).collect();
                        let actions: HashSet<_> =
                            moves.iter().map(|&legal| game.action(&state, legal)).collect();
                        assert_eq!(actions.len(), moves.len(), "{moves:?} under {game:?}");
                        assert!(actions.iter().all(|&action| action < game.action_count()));
                        let (choice, winner) =
                            (moves[rng.below(moves.len())], game.standings(&state).winner());
                        game.play(&mut state, choice, &mut ()).unwrap();
                        assert!(
                            G::finishes_a_piece(choice)
                                || game.standings(&state).winner() == winner
                        );
                        decisions += 1;
                    }
                }
            }
        }
    }

    #[test]
    fn under_any_rules_each_legal_move_has_an_action_of_its_own() {
        each_legal_move_has_an_action_of_its_own::<Parchis>();
        each_legal_move_has_an_action_of_its_own::<Duodecim>();
    }
}

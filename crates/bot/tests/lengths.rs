//! The mean length of a random game depends on nearly every rule, so it checks an engine as a
//! whole.

use cubilete_bot::{Bot, Entrant, Level, Playable, Series, simulate};
use duodecim_core::Duodecim;
use parchis_core::Parchis;

fn assert_mean_length<G: Playable>(game: G, expected: f64) {
    let start = game.start(game.seating(game.capacity()).unwrap()).unwrap();
    let random = [Entrant::Bot(Bot::new(game.clone(), Level::Random))];
    let mean = simulate(&game, &start, &random, &Series::new(20_000, 1)).mean_length();
    assert!((mean / expected - 1.0).abs() < 0.01, "{mean}");
}

#[test]
fn four_random_players_make_325_moves_at_parchis() {
    assert_mean_length(Parchis::default(), 325.0);
}

#[test]
fn two_random_players_make_603_moves_at_duodecim() {
    assert_mean_length(Duodecim::default(), 603.0);
}

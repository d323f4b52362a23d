//! Every rule case. `cases/README.md` gives their form.

use cubilete_core::conformance::play_cases;
use duodecim_core::Duodecim;

#[test]
fn one_case_for_each_rule() {
    assert!(play_cases::<Duodecim>(include_str!("cases/rules.jsonl")) >= 7);
}

#[test]
fn crowded_positions_under_mixed_options() {
    assert!(play_cases::<Duodecim>(include_str!("cases/crowded.jsonl")) >= 30);
}

#[test]
fn whole_games() {
    assert!(play_cases::<Duodecim>(include_str!("cases/games.jsonl")) >= 2);
}

#[test]
fn fewer_pieces_and_the_rarer_options() {
    assert!(play_cases::<Duodecim>(include_str!("cases/more-rules.jsonl")) >= 6);
}

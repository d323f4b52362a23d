//! Every rule case. `cases/README.md` gives their form.

use cubilete_core::conformance::play_cases;
use parchis_core::Parchis;

#[test]
fn one_case_for_each_rule() {
    assert!(play_cases::<Parchis>(include_str!("cases/rules.jsonl")) >= 64);
}

#[test]
fn crowded_positions_under_mixed_options() {
    assert!(play_cases::<Parchis>(include_str!("cases/crowded.jsonl")) >= 260);
}

#[test]
fn whole_games() {
    assert!(play_cases::<Parchis>(include_str!("cases/games.jsonl")) >= 10);
}

#[test]
fn fewer_pieces_and_the_rarer_options() {
    assert!(play_cases::<Parchis>(include_str!("cases/more-rules.jsonl")) >= 140);
}

//! Search, training and arena on a game that the crate has never heard of, and that can be solved.

use std::collections::HashMap;

use cubilete_bot::{Bot, Level, Schedule, Series, Syllabus, Trainer, Weights, arena};
use cubilete_core::conformance::{Pieces, check};

use crate::on_threads;
use crate::pig::{Move, Pig, State};

const GOAL: u8 = 20;

fn trained(positions: u64) -> Weights {
    let syllabus = Syllabus::of(&Pig::default(), &[]).unwrap();
    let mut schedule = Schedule::from_nothing(positions);
    schedule.rate = 0.004;
    let mut trainer = Trainer::new(syllabus, schedule, &Weights::untrained::<Pig>(1)).unwrap();
    while !trainer.is_done() {
        trainer.round();
    }
    trainer.weights()
}

/// The roller's chance under perfect play, by own points, the other's and the pot.
fn solved() -> HashMap<[u8; 3], f32> {
    let mut chances = HashMap::new();
    for _ in 0..40 {
        for (own, other) in (0..GOAL).flat_map(|own| (0..GOAL).map(move |other| (own, other))) {
            for pot in (0..GOAL - own).rev() {
                let of = |key: [u8; 3]| chances.get(&key).copied().unwrap_or(0.5_f32);
                let after = |pot: u8| match own + pot >= GOAL {
                    true => 1.0,
                    false => of([own, other, pot]).max(1.0 - of([other, own + pot, 0])),
                };
                let sum =
                    1.0 - of([other, own, 0]) + (2..=6).map(|face| after(pot + face)).sum::<f32>();
                chances.insert([own, other, pot], sum / 6.0);
            }
        }
    }
    chances
}

#[test]
fn pig_passes_the_conformance_suite() {
    let pieces = Pieces::<Pig>::new(
        1,
        |_, state, seat| vec![state.banked[seat.index()].to_string()],
        |_, _| true,
    );
    let mut states = 0;
    check(0..20, &pieces, |_| states += 1);
    assert!(states > 100);
}

#[test]
fn training_comes_close_to_the_solution_and_beats_casual() {
    let (game, exact) = (Pig::default(), solved());
    let expert = Bot::with_weights(game, Level::Expert, trained(500_000)).unwrap();
    for pot in [0, 4, 8, 12, 16] {
        let chance = expert.chances(&State { pot, ..State::default() }).unwrap()[0];
        assert!((chance - exact[&[0, 0, pot]]).abs() < 0.02, "pot {pot}: {chance}");
    }
    let casual = Bot::new(game, Level::Casual).into();
    let score = arena(&game, &State::default(), &expert.into(), &casual, &Series::new(2000, 1));
    assert!(score.low > 0.6, "{score:?}");
}

#[test]
fn search_finds_the_right_move_with_a_network_that_knows_nothing() {
    let state = State { banked: [12, 18], pot: 6, turn: 0, choosing: true };
    let rank = |level| Bot::new(Pig::default(), level).rank(&state, 0)[0];
    assert_eq!((rank(Level::Expert).choice, rank(Level::Expert).win), (Move::Bank, Some(0.5)));
    assert_eq!(rank(Level::Master).choice, Move::Risk);
    // Five faces win at once, and after the sixth the network calls it even.
    assert!((rank(Level::Master).win.unwrap() - 5.5 / 6.0).abs() < 1e-5);
}

#[test]
fn training_gives_the_same_weights_on_any_number_of_threads() {
    let (alone, shared) = (on_threads(1, || trained(50_000)), on_threads(3, || trained(50_000)));
    assert_eq!(alone, shared);
    assert_ne!(alone.to_bytes()[100..], Weights::untrained::<Pig>(1).to_bytes()[100..]);
}

#[test]
fn a_resumed_run_goes_on_from_its_checkpoint() {
    let checkpoint = Weights::from_bytes(&trained(30_000).to_bytes()).unwrap();
    let syllabus = Syllabus::of(&Pig::default(), &[2]).unwrap();
    let schedule = Schedule::refining(checkpoint.positions() + 1);
    let mut trainer = Trainer::resume(syllabus, schedule, &checkpoint).unwrap();
    assert_eq!((trainer.weights(), trainer.is_done()), (checkpoint, false));
    trainer.round();
    assert!(trainer.is_done());
}

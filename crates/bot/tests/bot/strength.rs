//! Quick, seeded checks that nothing has weakened the bots. The full matches are in `docs/bots.md`.

use cubilete_bot::Level::{self, Casual, Club, Expert, Master, Random};
use cubilete_bot::{Bot, Estimate, Playable, Score, Series, arena};
use cubilete_core::OptionSet;
use duodecim_core::Duodecim;
use parchis_core::{Options, Parchis};
use serde_json::json;

use crate::{game, played, start};

fn score<G: Playable>(game: &G, players: usize, [a, b]: [Level; 2], games: u64) -> Score {
    let [a, b] = [a, b].map(|level| Bot::new(game.clone(), level).into());
    arena(game, &start(game, players), &a, &b, &Series::new(games, 2026))
}

#[test]
fn expert_reaches_its_floors_against_casual() {
    for (score, floor) in [
        (score(&Parchis::default(), 2, [Expert, Casual], 1500), 0.77),
        (score(&Parchis::default(), 4, [Expert, Casual], 1000), 0.45),
        (score(&Duodecim::default(), 2, [Expert, Casual], 400), 0.98),
    ] {
        assert!(score.share >= floor, "{score:?}");
    }
}

#[test]
fn expert_wins_well_over_its_share_at_every_other_table() {
    let presets = Options::PRESETS[1..].iter().map(|preset| (json!({"preset": preset}), 4));
    let others = [(json!({"pairs": true}), 4), (json!({"board": 6}), 6), (json!({"board": 8}), 4)];
    for (options, players) in presets.chain(others) {
        // With two pieces the lead is narrow, and takes many games to show.
        let games = if options["preset"] == "quick" { 8000 } else { 240 };
        let score = score(&game::<Parchis>(options.clone()), players, [Expert, Casual], games);
        assert!(score.share >= 1.3 * score.fair, "{options}: {score:?}");
    }
}

#[test]
fn expert_wins_well_over_its_share_with_fewer_pieces_and_on_odd_boards() {
    let partners =
        json!({"pieces": 3, "pairs": true, "partners_capture": false, "partner_barriers": true});
    let odd =
        json!({"pieces": 3, "board": 5, "barrier_squares": "none", "third_repeat": "ends-turn"});
    for score in [
        score(&game::<Parchis>(partners), 4, [Expert, Casual], 200),
        score(&game::<Parchis>(odd), 5, [Expert, Casual], 400),
        score(&game::<Duodecim>(json!({"preset": "quick"})), 2, [Expert, Casual], 100),
    ] {
        assert!(score.share >= 1.3 * score.fair, "{score:?}");
    }
}

#[test]
fn each_level_up_to_expert_beats_the_one_below() {
    for pair in [[Casual, Random], [Club, Casual], [Expert, Club]] {
        let parchis = score(&Parchis::default(), 2, pair, 400);
        let duodecim = score(&Duodecim::default(), 2, pair, 100);
        assert!(parchis.low > 0.5 && duodecim.low > 0.5, "{pair:?}: {parchis:?} {duodecim:?}");
    }
}

/// `master` is slow, so it plays few games, and the luck is taken out of them.
fn master_without_luck<G: Playable>(game: G, other: Level, games: u64) -> Estimate {
    let [master, other] = [Master, other].map(|level| Bot::new(game.clone(), level).into());
    let series = Series::new(games, 2026).judging_luck(games);
    arena(&game, &start(&game, 2), &master, &other, &series).adjusted.unwrap()
}

#[test]
fn master_beats_casual() {
    let share = master_without_luck(Parchis::default(), Casual, 10);
    assert!(share.low > 0.5, "{share:?}");
}

#[test]
fn master_reaches_its_floor_against_expert_at_duodecim() {
    let share = master_without_luck(Duodecim::default(), Expert, 12);
    assert!(share.value >= 0.55, "{share:?}");
}

#[test]
fn chances_are_calibrated() {
    let game = Parchis::default();
    let (expert, mut thirds) = (Bot::new(game, Expert), [[0.0_f32; 3]; 3]);
    for seed in 0..600 {
        let steps = played(&expert, start(&game, 2), seed);
        // The last action, the winning move, leaves no doubt.
        let won = expert.chances(&steps.last().unwrap().0).unwrap()[0];
        for (state, _) in steps.iter().step_by(10) {
            let called = expert.chances(state).unwrap()[0];
            let [count, calls, wins] = &mut thirds[((called * 3.0) as usize).min(2)];
            (*count, *calls, *wins) = (*count + 1.0, *calls + called, *wins + won);
        }
    }
    assert!(
        thirds.iter().all(|[count, calls, wins]| (calls - wins).abs() / count < 0.05),
        "{thirds:?}"
    );
}

use std::sync::atomic::{AtomicU64, Ordering};

use cubilete_bot::{Bot, Entrant, Level, Playable, Series, are_uneven, arena, simulate};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde_json::json;

use crate::pig::{Pig, State};
use crate::{game, on_threads, start};

fn bot<G: Playable>(game: &G, level: Level) -> Entrant<G> {
    Bot::new(game.clone(), level).into()
}

#[test]
fn a_seed_gives_the_same_series_on_any_number_of_threads() {
    let game = Parchis::default();
    let (first, random, club) =
        (start(&game, 4), [bot(&game, Level::Random)], [bot(&game, Level::Club)]);
    let run = |seed| {
        (
            simulate(&game, &first, &random, &Series::new(1500, seed)),
            simulate(&game, &first, &club, &Series::new(6, seed)),
            arena(&game, &first, &club[0], &random[0], &Series::new(18, seed)),
        )
    };
    assert_eq!(on_threads(1, || run(1)), on_threads(3, || run(1)));
    assert_ne!(run(1).0, run(2).0);
}

#[test]
fn the_sums_of_a_simulation_agree() {
    let (game, reported) = (Duodecim::default(), AtomicU64::new(0));
    let progress = &|games| _ = reported.fetch_add(games, Ordering::Relaxed);
    let series = Series::new(131, 1).reporting(progress);
    let found = simulate(&game, &start(&game, 2), &[bot(&game, Level::Random)], &series);
    assert_eq!(
        [found.games, found.watched, found.wins.iter().sum(), reported.into_inner()],
        [131; 4]
    );
    assert_eq!(found.games_of_length(0..=u64::MAX), 131);
    assert_eq!(
        found.lengths.iter().map(|(length, games)| length * games).sum::<u64>(),
        found.moves
    );
    let [shortest, median, longest] = [0.0, 0.5, 1.0].map(|at| found.length_quantile(at));
    assert!(found.games_of_length(0..=median) >= 66 && found.games_of_length(0..=median - 1) < 66);
    assert_eq!(found.games_of_length(shortest..=longest), 131);
    assert!(found.mean_captures() > 10.0 && found.mean_lead_changes() > 1.0);
}

#[test]
fn random_play_is_the_same_game_on_the_fast_path_and_off_it() {
    let (game, series) = (Pig::default(), Series::new(40_000, 1));
    let fast = simulate(&game, &State::default(), &[bot(&game, Level::Random)], &series);
    // A third entrant, who gets no seat, is enough to leave the fast path.
    let entrants = [Level::Random, Level::Random, Level::Casual].map(|level| bot(&game, level));
    let slow = simulate(&game, &State::default(), &entrants, &series);
    assert!(fast.watched < slow.watched);
    assert!((fast.mean_length() / slow.mean_length() - 1.0).abs() < 0.01);
    // One roll in six is a 1, and every other is followed by a move, but for the last.
    assert!((slow.mean_captures() * 5.0 / (slow.mean_length() + 1.0) - 1.0).abs() < 0.02);
}

#[test]
fn paired_dice_give_equal_players_exactly_their_share() {
    for (options, players, fair) in [(json!({}), 4, 0.25), (json!({"pairs": true}), 4, 0.5)] {
        let game: Parchis = game(options);
        let casual = bot(&game, Level::Casual);
        let score = arena(&game, &start(&game, players), &casual, &casual, &Series::new(40, 1));
        assert_eq!((score.share, score.fair), (fair, fair));
        assert!(score.low < fair && fair < score.high);
    }
}

#[test]
fn the_share_without_luck_holds_the_true_share_and_ignores_the_threads() {
    let game: Parchis = game(json!({"preset": "quick", "board": 3, "pieces_out": 2}));
    let (casual, random) = (bot(&game, Level::Casual), bot(&game, Level::Random));
    let score = |games, judged| {
        arena(
            &game,
            &start(&game, 3),
            &casual,
            &random,
            &Series::new(games, games).judging_luck(judged),
        )
    };
    let (truth, few) = (score(9000, 0), score(300, 300));
    let adjusted = few.adjusted.unwrap();
    assert!(adjusted.low < truth.high && truth.low < adjusted.high, "{adjusted:?} {truth:?}");
    assert!(adjusted.high - adjusted.low < 0.7 * (few.high - few.low), "{few:?}");
    assert_eq!(truth.adjusted, None);

    // Games that were not judged still count.
    let mixed = on_threads(1, || score(3000, 30));
    assert_eq!(mixed, on_threads(3, || score(3000, 30)));
    assert!(mixed.adjusted.is_some_and(|it| it.high - it.low < mixed.high - mixed.low));
}

#[test]
fn wins_are_counted_by_order_of_play_whoever_begins() {
    // In so short a race, to begin is a clear advantage.
    let wins = |first_player: &str| {
        let mut rules = json!({"pieces": 1, "pieces_out": 1, "board": 3, "dice": 2});
        rules["first_player"] = json!(first_player);
        let game: Parchis = game(rules);
        simulate(&game, &start(&game, 3), &[bot(&game, Level::Casual)], &Series::new(2000, 1))
    };
    let (fixed, rolled) = (wins("first-colour"), wins("highest-roll"));
    assert_eq!(fixed.wins_by_order, fixed.wins);
    assert!(are_uneven(&rolled.wins_by_order[..3]) && !are_uneven(&rolled.wins[..3]));
}

#[test]
fn the_interval_holds_the_true_share_about_95_times_in_100() {
    let game = Pig::default();
    let (casual, random) = (bot(&game, Level::Casual), bot(&game, Level::Random));
    let score =
        |games, seed| arena(&game, &State::default(), &casual, &random, &Series::new(games, seed));
    let truth = score(200_000, 0).share;
    let held =
        (1..=400).map(|seed| score(301, seed)).filter(|it| it.low < truth && truth < it.high);
    assert!((368..=392).contains(&held.count()));
}

#[test]
#[cfg(unix)]
fn a_program_plays_and_loses_each_game_that_it_forfeits() {
    use std::time::Duration;

    use cubilete_bot::{Forfeit, Program};

    let game = Pig::default();
    let against_casual = |command, patience, request: fn(&State) -> String| {
        let program = Entrant::Program(Program::new(command, patience, request));
        arena(&game, &State::default(), &program, &bot(&game, Level::Casual), &Series::new(40, 1))
    };
    let patient = Duration::from_secs(120);

    let like_casual =
        |state: &State| json!(if state.pot < 5 { "Risk" } else { "Bank" }).to_string();
    let score = against_casual("cat", patient, like_casual);
    assert_eq!((score.share, score.forfeits.count), (0.5, 0));

    let score = against_casual("cat", patient, |_| json!("Cheat").to_string());
    assert_eq!(score.wins, 0);
    assert!(score.forfeits.count > 30);
    assert_eq!(score.forfeits.earliest[0].reason, Forfeit::Illegal("Cheat".into()));

    let score = against_casual("exec sleep 600", Duration::from_millis(20), |_| String::new());
    assert_eq!(score.wins, 0);
    assert!(matches!(score.forfeits.earliest[0].reason, Forfeit::Hung(_)));
}

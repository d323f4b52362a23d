//! Results, standings and ratings.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::club::rating::Ratings;
use crate::club::roster::member_id;

#[test]
fn standings_count_games_wins_places_chips_and_who_was_ahead() {
    let mut family = Family::of(&["Ana", "Bea", "Cai", "Dora"]);
    let for_chips = json!({ "places": ["@Ana", null, "@Bea"], "chips": [30, -10, -20] });
    family.ask("Bea", json!({ "result": for_chips })).unwrap();
    family.played(json!([["@Ana", "@Cai"], ["@Bea", "@Dora"]]));
    family.played(json!(["@Bea", "@Ana"]));
    let table = family.club.standings(None, Some(family.ids["Ana"]), Lang::En).unwrap();
    let of = |name: &str| {
        let row = table.standings.iter().find(|row| row.name == name).unwrap();
        (row.games, row.wins, row.places.clone(), row.chips)
    };
    assert_eq!([of("Ana"), of("Bea")], [(3, 2, vec![2, 1, 0], 30), (3, 1, vec![1, 1, 1], -20)]);
    assert!(table.standings.is_sorted_by(|higher, lower| higher.rating >= lower.rating));
    let mut rivals =
        Vec::from_iter(table.head_to_head.iter().map(|it| (&*it.name, it.ahead, it.behind)));
    rivals.sort();
    assert_eq!(rivals, [("Bea", 2, 1), ("Dora", 1, 0)]);
}

#[test]
fn a_correction_shows_and_leaves_the_standings_as_if_it_had_always_been_so() {
    let [mut corrected, mut right] = [(); 2].map(|()| Family::of(&["Ana", "Bea", "Cai"]));
    for places in [["@Ana", "@Bea"], ["@Cai", "@Bea"], ["@Cai", "@Ana"]] {
        corrected.played(json!(places));
    }
    let swap = json!({ "type": "correct", "game": 1, "result": { "places": ["@Bea", "@Ana"] } });
    for command in [swap.clone(), swap, json!({ "type": "correct", "game": 2 })] {
        corrected.command(ORGANISER, command).unwrap();
    }
    right.played(json!(["@Bea", "@Ana"]));
    right.played(json!(["@Cai", "@Ana"]));
    for _ in 0..2 {
        assert_eq!(json!(corrected.standings()), json!(right.standings()));
        corrected.restart();
    }
    let first = corrected.club.results(Some(2), Lang::En).results.remove(0);
    assert_eq!((first.corrections.len(), &*first.corrections[0].was[0].name), (1, "Ana"));
}

#[test]
fn a_season_starts_from_nothing_and_the_last_one_stays() {
    let mut family = Family::of(&["Ana", "Bea"]);
    family.played(json!(["@Ana", "@Bea"]));
    let winter = family.standings().standings;
    family.command(ORGANISER, json!({ "type": "season", "name": "Verano" })).unwrap();
    family.played(json!(["@Bea", "@Ana"]));
    let summer = family.standings();
    assert_eq!((summer.season, summer.games, &*summer.standings[0].name), (2, 1, "Bea"));
    assert_eq!(summer.standings[0].rating, winter[0].rating);
    assert_eq!(family.club.standings(Some(1), None, Lang::En).unwrap().standings, winter);
    assert_refused(family.club.standings(Some(3), None, Lang::En).map_err(told), "from 1 to 2");
}

#[test]
fn a_result_that_cannot_be_is_refused_with_its_cause() {
    let mut family = Family::of(&["Ana", "Bea", "Cai"]);
    for (result, cause) in [
        (json!({ "places": ["@Ana"] }), "from 2 to 8 sides"),
        (json!({ "places": ["@Ana", "@Ana"] }), "Ana cannot take part twice"),
        (json!({ "places": ["@Ana", "00000000"] }), "no member 00000000"),
        (json!({ "places": [null, null] }), "only if a member played"),
        (json!({ "places": ["@Ana", ["@Bea", "@Cai"]] }), "in pairs, or nobody"),
        (json!({ "places": ["@Ana", "@Bea"], "chips": [1] }), "every side"),
        (json!({ "places": ["@Ana", "@Bea"], "chips": [1, i32::MIN] }), "chips can be won"),
    ] {
        assert_refused(family.ask(ORGANISER, json!({ "result": result })), cause);
    }
    assert_eq!(family.standings().games, 0);
}

#[test]
fn a_spreadsheet_keeps_every_name_as_text() {
    let names = ["=1+1", "-Ana", "007", "Bea;=2", "Cai, \"el Ñu\""];
    let mut family = Family::of(&names);
    family.played(json!(names.map(|name| family.ids[name])));
    let kept = ["'=1+1", "'-Ana", "'007", "Bea;'=2", "Cai, \"el Ñu\""];
    for (file, column) in [(family.standings().to_csv(), 1), (family.club.results_csv(Lang::En), 5)]
    {
        assert!(file.starts_with("\u{feff}".as_bytes()));
        let rows = csv::Reader::from_reader(&file[..]).into_records();
        assert_eq!(Vec::from_iter(rows.map(|row| row.unwrap()[column].to_owned())), kept);
    }
}

#[test]
fn beating_guests_moves_no_rating() {
    let mut family = Family::of(&["Ana"]);
    family.played(json!(["@Ana", null]));
    let ana = family.standings().standings.remove(0);
    assert_eq!((ana.wins, ana.rating, ana.uncertainty), (1, 1500, 140));
}

/// Sixteen players of known strength, who finish in an order that is mostly luck.
#[test]
fn ratings_find_true_strengths_within_their_uncertainty_at_every_size_of_table() {
    let strength = |player: i64| 1500.0 + 15.0 * (player as f64 - 7.5);
    let tables = (2..=8).map(|sides| (sides, 1)).chain((2..=4).map(|sides| (sides, 2)));
    for (sides, partners) in tables {
        let (mut misses, mut errors) = (0, 0.0);
        for season in 0..10 {
            let (mut rng, mut ratings) =
                (Xoshiro256PlusPlus::seed_from_u64(season), Ratings::default());
            let mut players = Vec::from_iter(0..16);
            // A hundred games each.
            for _ in 0..1600 / (sides * partners) {
                players.shuffle(&mut rng);
                let mut table = Vec::from_iter(players.chunks(partners).take(sides));
                // With Gumbel's noise, 400 points more is ten times as likely to finish ahead.
                table.sort_by_cached_key(|side| {
                    let luck = -(-rng.random::<f64>().ln()).ln() * 400.0 / std::f64::consts::LN_10;
                    -(side.iter().copied().map(strength).sum::<f64>() + luck) as i64
                });
                let ids = |side: &[i64]| side.iter().copied().map(member_id).collect();
                ratings.rate(&Vec::from_iter(table.into_iter().map(ids)));
            }
            for player in players {
                let (rating, uncertainty) = ratings.shown(member_id(player));
                let error = (f64::from(rating) - strength(player)).abs();
                assert!(uncertainty < 120, "{sides} sides of {partners}: ±{uncertainty}");
                misses += u32::from(error > f64::from(uncertainty));
                errors += error / 160.0;
            }
        }
        // Two standard deviations may miss 8 of 160, and 1,500 for everyone would be 60 out.
        assert!(misses <= 8 && errors < 40.0, "{sides} sides of {partners}: {misses}, {errors}");
    }
}

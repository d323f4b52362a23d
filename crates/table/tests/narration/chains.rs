//! One piece takes several dice in one entry, and a refusal names the die that was meant.

use super::*;

fn duodecim(blue: Value, orange: Value, dice: &[u8]) -> Table {
    let pieces = json!({ "blue": blue, "orange": orange });
    let mut table = table_at(GameKind::Duodecim, json!({}), "blue", pieces);
    throw(&mut table, dice);
    table
}

fn two_dice(yellow: &str, red: &str) -> Table {
    let mut table = parchis(json!({ "dice": 2 }), yellow, red);
    throw(&mut table, &[4, 2]);
    table
}

/// The moves that a text means, or the refusal.
fn meaning(table: &Table, text: &str) -> String {
    let notation = |action| match action {
        Action::Move(text) => text,
        other => format!("{other:?}"),
    };
    match table.understand_all(text, Lang::En) {
        Ok(actions) => Vec::from_iter(actions.into_iter().map(notation)).join(" "),
        Err(refusal) => refusal.to_string(),
    }
}

#[test]
fn one_piece_takes_two_dice_or_three() {
    let table = two_dice("home home 8 30", "home home home home");
    for text in ["8-14", "8 to 14", "8-10-14", "8 to 14 with 2 and 4"] {
        assert_eq!(meaning(&table, text), "2:8-10 4:10-14", "{text}");
    }
    for text in ["8-12-14", "4+2:8-14"] {
        assert_eq!(meaning(&table, text), "4:8-12 2:12-14", "{text}");
    }
    assert!(matches!(table.understand("8-14", Lang::En), Err(Refusal::NoSuchChoice { .. })));

    let table = duodecim(json!({ "3": 15 }), json!({ "20": 15 }), &[1, 2, 4]);
    assert_eq!(meaning(&table, "3-10"), "1:3-4 2:4-6 4:6-10");
    assert_eq!(meaning(&table, "3-6"), "1:3-4 2:4-6");
}

#[test]
fn a_chain_goes_round_what_blocks_one_order_and_yields_to_one_die() {
    let table = duodecim(json!({ "8": 15 }), json!({ "10": 15 }), &[2, 4, 6]);
    assert_eq!(meaning(&table, "8-14"), "6:8-14");
    assert_eq!(meaning(&table, "8-16"), "6:8-14 2:14-16");
    let chains = table.view(Lang::En).offer.unwrap().chains;
    assert_eq!(Vec::from_iter(chains.iter().map(|chain| &chain.to)), ["18", "16", "20"]);
}

#[test]
fn the_order_is_asked_only_where_it_matters() {
    let table = duodecim(json!({ "8": 15 }), json!({ "12": 1, "30": 14 }), &[2, 4, 5]);
    assert_eq!(
        meaning(&table, "8-14"),
        "\"8-14\" can be played in more than one way; type 8-10-14 (8 to 14 with 2 and 4, alone) \
         or 8-12-14 (8 to 14 with 4 and 2, hits on 12, alone)."
    );
    assert_eq!(meaning(&table, "8-12-14"), "4:8-12 2:12-14");
    assert_eq!(meaning(&table, "8-15"), "2:8-10 5:10-15");
}

#[test]
fn every_chain_on_offer_can_be_played_and_has_a_twin_only_with_another_outcome() {
    let mut seen = 0;
    for (game, rules) in [
        (GameKind::Parchis, json!({ "preset": "asturian-two-dice", "goal_bounce": true })),
        (GameKind::Parchis, json!({ "dice": 2, "pairs": true, "capture_bonus": 0 })),
        (GameKind::Duodecim, json!({})),
    ] {
        let rules = Rules::from_json(game, &rules).unwrap();
        let players = rules.colours().into_iter().map(Player::human).collect();
        let dice = DiceSource::seeded(Seed::from_number(3));
        let mut table = Table::new(Setup::new(rules, players, dice)).unwrap();
        while let Some(action) = table.bot_action(Level::Casual) {
            let offered = table.actions().is_multiple_of(5).then(|| table.view(Lang::En).offer);
            let mut outcomes = Vec::new();
            for chain in offered.into_iter().flatten().flat_map(|offer| offer.chains) {
                let mut after = table.clone();
                for step in chain.action.split(' ') {
                    assert_eq!(after.due(), table.due(), "{}", chain.action);
                    after.act(&Action::Move(step.into())).unwrap();
                }
                assert_eq!([&chain.path[0], chain.path.last().unwrap()], [&chain.from, &chain.to]);
                let outcome = (chain.from, chain.to, after.state().position);
                assert!(!outcomes.contains(&outcome), "{}", chain.action);
                outcomes.push(outcome);
                seen += 1;
            }
            table.act(&action).unwrap();
        }
    }
    assert!(seen > 300, "{seen}");
}

#[test]
fn a_refusal_names_the_die_that_was_meant() {
    let table = two_dice("home home 6 30", "home home 8 8");
    for (text, die) in [("6-10", 4), ("6-8", 2), ("4:6", 4)] {
        let refusal = meaning(&table, text);
        assert!(
            refusal.starts_with(&format!("The piece on 6 cannot play the {die}:")),
            "{refusal}"
        );
        assert_eq!(refusal.matches("cannot").count(), 1, "{refusal}");
    }
    assert_eq!(meaning(&table, "6-").matches("cannot").count(), 2);

    // The piece can take either die, but not the second after the first.
    let table = two_dice("home home 6 30", "home home 12 12");
    assert!(meaning(&table, "6-12").starts_with("The piece on 8 cannot play the 4:"));
    assert!(meaning(&table, "6-13").contains("is none of the moves"));
}

#[test]
fn the_coach_judges_a_chain_as_a_whole() {
    let mut table = parchis(json!({ "dice": 2 }), "c2 60 goal goal", "66 goal goal goal");
    throw(&mut table, &[4, 2]);
    assert_eq!(table.warning("2:60-62 4:62-66", Lang::En), None);
    assert!(table.warning("2:c2-c4 4:c4-goal", Lang::En).is_some());
}

use serde_json::json;

use super::*;

fn ask(game: GameKind, request: Value) -> Result<Value> {
    let request = serde_json::from_value(request).unwrap();
    Ok(json!(plan(game, request, &Seed::random(), Lang::En)?))
}

fn edited(view: &Value, edit: Value) -> Value {
    ask(GameKind::Parchis, json!({"choices": view["choices"], "edit": edit})).unwrap()
}

fn linked(game: GameKind, query: Value) -> Value {
    ask(game, json!({"choices": {"rules": query}})).unwrap()
}

#[test]
fn a_link_keeps_its_rules_whatever_was_added_on_the_way() {
    let query = json!({
        "board": "6).", "preset": "abuela", "si": "x", "ref": "", "fbclid": "1", "lang": "es",
        "utm_source": "chat", "page": "new/parchis", "s": "20", "device": "phone"
    });
    let outline = &linked(GameKind::Parchis, query)["outline"];
    assert_eq!(outline["query"], json!({"preset": "abuela", "board": 6}));
    assert_eq!(outline["faults"], json!([]));
}

#[test]
fn a_mistake_in_a_link_is_told_and_costs_no_other_rule() {
    let query = json!({"preset": "abuela", "goal_bonce": "yes", "capture_bonus": "50", "board": 6});
    let outline = &linked(GameKind::Parchis, query)["outline"];
    assert_eq!(outline["query"], json!({"preset": "abuela", "board": 6}));
    let faults = outline["faults"].to_string();
    assert!(faults.contains("goal_bounce") && faults.contains("0 to 40"), "{faults}");
}

#[test]
fn an_edit_that_cannot_be_is_refused() {
    for (game, edit) in [
        (GameKind::Parchis, json!({"type": "option", "name": "capture_bonus", "text": "50"})),
        (GameKind::Parchis, json!({"type": "rules", "rules": {"capture_bonus": 50}})),
        (GameKind::Duodecim, json!({"type": "motto", "text": "too short"})),
    ] {
        assert!(ask(game, json!({"edit": edit})).is_err_and(|problem| problem.status() == 422));
    }
}

#[test]
fn the_colours_drawn_for_a_large_board_stay_through_later_edits() {
    let three = edited(
        &linked(GameKind::Parchis, json!({"board": 8})),
        json!({"type": "players", "count": 3}),
    );
    for seat in 0..10 {
        let later = edited(&three, json!({"type": "role", "seat": seat, "role": "club"}));
        assert_eq!(later["colours"], three["colours"]);
    }
}

#[test]
fn the_table_is_the_one_that_was_set_up() {
    let request = json!({
        "choices": {"rules": {"motto": "levate"}, "table": {"clock_seconds": 30}},
        "edit": {"type": "against-bots", "level": "master"},
        "pace": "slow",
    });
    let mut table = ask(GameKind::Duodecim, request).unwrap()["table"].take();
    assert_eq!(table["rules"].take(), json!(Rules::standard(GameKind::Duodecim)));
    let expected = json!({
        "game": "duodecim", "rules": null, "seats": {"blue": "human", "orange": "master"},
        "motto": "LEVATE DALOCV / LVDERE NESCIS / IDIOTA RECEDE", "clock_seconds": 30,
        "pace_ms": 2000, "hints": true, "practice": true, "chat": true, "public": false,
        "wait_for_host": false,
    });
    assert_eq!(table, expected);
}

use serde_json::{Value, json};

use super::*;
use crate::defaults::{CLOCKS, clock_title, roles};
use crate::{Lang, Level};

fn parchis(options: Value) -> Rules {
    Rules::from_json(GameKind::Parchis, &options).unwrap()
}

fn written(plan: &Plan) -> String {
    plan.seats.iter().map(Seat::to_string).collect::<Vec<_>>().join(",")
}

#[test]
fn a_full_table_grows_and_shrinks_with_its_board() {
    let mut plan = Plan::against_bots(parchis(json!({})));
    plan.seats[3].role = Role::Bot(Level::Expert);
    plan.set_rules(parchis(json!({"board": 6})));
    assert_eq!(written(&plan), "human,casual,casual,expert,expert,expert");
    plan.set_rules(Rules::standard(GameKind::Duodecim));
    assert_eq!(written(&plan), "human,casual");
}

#[test]
fn a_table_with_room_keeps_its_players_unless_pairs_need_another() {
    let mut plan = Plan::among_people(parchis(json!({})));
    plan.set_count(3);
    plan.set_rules(parchis(json!({"board": 8})));
    assert_eq!(plan.people(), 3);
    plan.set_rules(parchis(json!({"board": 8, "pairs": true})));
    assert_eq!(plan.people(), 4);
}

#[test]
fn a_taken_colour_is_exchanged_and_one_that_the_board_loses_is_given_up() {
    let mut plan = Plan::against_bots(parchis(json!({"board": 6})));
    plan.set_count(2);
    plan.set_colour(0, Some(Colour::Pink));
    plan.set_colour(1, Some(Colour::Red));
    plan.set_colour(1, Some(Colour::Pink));
    assert_eq!(written(&plan), "red=human,pink=casual");
    plan.set_rules(parchis(json!({})));
    assert_eq!(written(&plan), "human,casual");
}

#[test]
fn hints_and_practice_follow_the_seats_until_they_are_chosen() {
    let mut plan = Plan::against_bots(parchis(json!({})));
    assert!(plan.has_hints() && plan.setup().unwrap().practice);
    plan.seats[1].role = Role::Human;
    assert!(!plan.has_hints() && !plan.setup().unwrap().practice);
    (plan.table.hints, plan.practice) = (Some(true), Some(true));
    assert!(plan.has_hints() && plan.setup().unwrap().practice);
}

#[test]
fn a_seat_is_read_as_any_screen_names_it() {
    for (lang, role) in
        Lang::ALL.iter().flat_map(|lang| roles().into_iter().map(move |it| (lang, it)))
    {
        assert_eq!(Seat::parse(&lang.say(&role.title())), Ok(Seat::new(role)));
    }
    assert_eq!(Seat::parse("Rojo=experto").unwrap().to_string(), "red=expert");
    assert_eq!(Seat::parse("maitre").unwrap().to_string(), "master");
    assert!(Seat::parse("bot").is_err());
}

#[test]
fn a_clock_is_told_in_its_largest_whole_unit() {
    let titles = CLOCKS.into_iter().chain([90, 7200]).map(|it| Lang::En.say(&clock_title(it)));
    assert_eq!(
        titles.collect::<Vec<_>>().join(", "),
        "no clock, 15 seconds, 30 seconds, 1 minute, 2 minutes, 5 minutes, 1 day, 7 days, \
         90 seconds, 2 hours"
    );
}

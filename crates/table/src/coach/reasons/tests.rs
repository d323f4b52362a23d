//! Every fact that the coach states is held against the rules, by brute force over the game's own
//! moves and events.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use cubilete_core::{Due as GameDue, Roll};
use duodecim_core::Duodecim;
use parchis_core::Parchis;
use serde_json::{Value, json};

use super::{Comparison, Difference, Fact};
use crate::narration::{Odds, Threat};
use crate::play::catalogue::{build, colour_of};
use crate::{
    Catalogued, Colour, DiceSource, GameKind, Lang, Level, Player, Rules, Seed, Setup, Shape, Table,
};

trait Capturing: Catalogued {
    fn captured(event: &Self::Event) -> Option<(Colour, String)>;
}

impl Capturing for Parchis {
    fn captured(event: &Self::Event) -> Option<(Colour, String)> {
        let parchis_core::Event::Captured { colour, place, .. } = *event else { return None };
        Some((colour_of::<Self>(colour), place.to_string()))
    }
}

impl Capturing for Duodecim {
    fn captured(event: &Self::Event) -> Option<(Colour, String)> {
        let duodecim_core::Event::Hit { colour, place, .. } = *event else { return None };
        Some((colour_of::<Self>(colour), place.to_string()))
    }
}

/// A position after some moves, known only from the game's own JSON and events.
struct End<G: Capturing> {
    game: G,
    position: Value,
    pieces: Vec<(Colour, String)>,
    captured: Vec<(Colour, String)>,
    is_move_due: bool,
}

impl<G: Capturing> End<G> {
    fn after<'a>(table: &Table, moves: impl IntoIterator<Item = &'a String>) -> End<G> {
        let game: G = build(&table.setup().rules);
        let position = serde_json::from_value(table.state().position).unwrap();
        let (mut state, mut events) = (game.restore(&position).unwrap(), Vec::new());
        for text in moves {
            game.play(&mut state, G::parse_move(text).unwrap(), &mut events).unwrap();
        }
        let (position, mut pieces) = (json!(game.position(&state)), Vec::new());
        for (colour, places) in position["pieces"].as_object().unwrap() {
            let listed = places.as_array().into_iter().flatten().map(|it| it.as_str().unwrap());
            let counted = places.as_object().into_iter().flatten();
            let counted =
                counted.flat_map(|(at, count)| vec![at.as_str(); count.as_u64().unwrap() as usize]);
            pieces.extend(
                listed.chain(counted).map(|at| (Colour::named(colour).unwrap(), at.to_owned())),
            );
        }
        let is_move_due = matches!(game.due(&state), GameDue::Move { .. });
        let captured = events.iter().filter_map(G::captured).collect();
        End { game, position, pieces, captured, is_move_due }
    }

    fn count(&self, colours: &[Colour], place: &str) -> usize {
        self.pieces.iter().filter(|(colour, at)| colours.contains(colour) && at == place).count()
    }

    fn captures(&self, colours: &[Colour], place: &str) -> usize {
        self.captured.iter().filter(|(colour, at)| colours.contains(colour) && at == place).count()
    }

    /// The rolls, with their ways, after which a colour must move and `holds`.
    fn rolls(&self, colour: Colour, holds: impl Fn(G::State) -> bool) -> Vec<(Roll, u32)> {
        let mut position = self.position.clone();
        position["turn"] = json!(colour);
        position.as_object_mut().unwrap().remove("mid_turn");
        let Ok(turn) = self.game.restore(&serde_json::from_value(position).unwrap()) else {
            return Vec::new();
        };
        let seat = G::seat(colour.name()).unwrap();
        let GameDue::Roll { dice, seat: roller } = self.game.due(&turn) else { return Vec::new() };
        let qualifies = |(roll, _): &(Roll, u32)| {
            let mut state = turn;
            self.game.roll(&mut state, *roll, &mut ()).unwrap();
            roller == seat && self.game.due(&state) == (GameDue::Move { seat }) && holds(state)
        };
        Roll::outcomes(dice).iter().copied().filter(qualifies).collect()
    }

    /// The rolls with which a colour can capture a piece, by a move that `is_allowed`.
    fn capturing(
        &self,
        by: Colour,
        piece: &(Colour, String),
        is_allowed: fn(&str) -> bool,
    ) -> Vec<(Roll, u32)> {
        if !self.pieces.contains(piece) {
            return Vec::new();
        }
        self.rolls(by, |rolled| {
            let (due, mut open, mut seen) = (self.game.due(&rolled), vec![rolled], HashSet::new());
            while let Some(state) = open.pop() {
                for legal in self.game.moves(&state) {
                    let (mut next, mut events) = (state, Vec::new());
                    self.game.play_unchecked(&mut next, legal, &mut events);
                    if events.iter().filter_map(G::captured).any(|it| it == *piece)
                        && is_allowed(&legal.to_string())
                    {
                        return true;
                    }
                    open.extend((self.game.due(&next) == due && seen.insert(next)).then_some(next));
                }
            }
            false
        })
    }

    fn playable(&self, colour: Colour, is_wanted: impl Fn(&str) -> bool) -> u32 {
        let from_is_wanted =
            |legal: G::Move| is_wanted(legal.to_string().split([':', '-']).nth(1).unwrap());
        ways(&self.rolls(colour, |state| self.game.moves(&state).any(from_is_wanted)))
    }
}

fn ways(rolls: &[(Roll, u32)]) -> u32 {
    rolls.iter().map(|(_, ways)| ways).sum()
}

/// Whether there are so many rolls after one move, and so many after the other.
fn is_threat<G: Capturing>(threat: &Threat, instead: u32, more: &End<G>, less: &End<G>) -> bool {
    let piece = (threat.owner, threat.place.clone());
    let rolls = more.capturing(threat.by, &piece, |_| true);
    let faces = rolls.iter().filter_map(|(roll, _)| <[_; 1]>::try_from(roll.dice()).ok());
    let is_on_board = |legal: &str| !legal.contains("home") && !legal.contains("reserve");
    ways(&rolls) == threat.rolls
        && faces.map(|[die]| die.face()).eq(threat.faces.iter().copied())
        && ways(&less.capturing(threat.by, &piece, |_| true)) == instead
        && threat.rolls > instead
        && (!threat.by_entering || more.capturing(threat.by, &piece, is_on_board).is_empty())
}

fn holds<G: Capturing>(fact: &Fact, table: &Table, [before, better, worse]: [&End<G>; 3]) -> bool {
    let (mover, narration) = (table.due().player().unwrap(), table.narration(Lang::En));
    let side = table.setup().rules.sides().into_iter().find(|it| it.contains(&mover)).unwrap();
    let seated = table.setup().players.iter().map(|player| player.colour);
    let rivals: Vec<Colour> = seated.filter(|colour| !side.contains(colour)).collect();
    let step = |colour, place: &str| narration.route(colour).iter().position(|it| it == place);
    let own = |end: &End<G>, place: &str| end.count(&side, place);
    let is_safe_square = |place: &str| matches!(table.shape(), Shape::Parchis { safe, .. } if safe.iter().any(|it| it.to_string() == place));
    let is_safe = |place: &String| {
        let can_be_taken = |&owner: &Colour| {
            rivals
                .iter()
                .any(|&by| !better.capturing(by, &(owner, place.clone()), |_| true).is_empty())
        };
        own(better, place) > 0
            && (place.starts_with('c') || is_safe_square(place) && !side.iter().all(can_be_taken))
    };
    let to_pass = |place: &str| {
        let is_behind = |(colour, at): &&(Colour, String)| step(*colour, at) < step(*colour, place);
        better.pieces.iter().filter(|(colour, _)| rivals.contains(colour)).filter(is_behind).count()
    };
    let on_squares = |end: &End<G>, colours: &[Colour]| -> Vec<Option<usize>> {
        let pieces =
            end.pieces.iter().filter(|(it, at)| colours.contains(it) && at.parse::<u8>().is_ok());
        pieces.map(|(_, at)| step(mover, at)).collect()
    };
    let last = |end| on_squares(end, &[mover]).into_iter().min().flatten();
    let are_odds = |odds: &Odds, instead: &u32, count: &dyn Fn(&End<G>) -> u32| {
        [count(better), count(worse)] == [odds.rolls, *instead]
    };
    let done = |end| own(end, "goal") + own(end, "off");
    let all = before.pieces.iter().filter(|(colour, _)| side.contains(colour)).count();
    match fact {
        Fact::Finishes => done(better) == all && done(worse) < all,
        Fact::Captures { owner, place } => {
            rivals.contains(owner)
                && better.captures(&[*owner], place) > worse.captures(&[*owner], place)
        }
        Fact::SparesPartner { place } => {
            worse.captures(&side, place) > better.captures(&side, place)
        }
        Fact::BringsHome { place } => {
            own(better, place) > own(worse, place) && done(better) > done(before)
        }
        Fact::Enters => {
            let waiting = |end| own(end, "home") + own(end, "reserve");
            waiting(better) < waiting(worse) && waiting(better) < waiting(before)
        }
        Fact::Race { steps } => {
            let come = |end: &End<G>| -> usize {
                end.pieces
                    .iter()
                    .filter(|it| side.contains(&it.0))
                    .map(|it| step(it.0, &it.1).unwrap())
                    .sum()
            };
            *steps > 0 && come(better) == come(worse) + steps
        }
        Fact::Approaches { steps, is_roman } => {
            let to_go = |end: &End<G>| -> usize {
                let is_inside = |at: &String| match is_roman {
                    true => at == "off" || at.parse().is_ok_and(|square: u8| square > 30),
                    false => at == "goal" || at.starts_with('c'),
                };
                let ahead = |(colour, at): &(Colour, String)| {
                    let route = narration.route(*colour).into_iter().skip_while(|it| it != at);
                    route.take_while(|it| !is_inside(it)).count()
                };
                end.pieces.iter().filter(|it| side.contains(&it.0)).map(ahead).sum()
            };
            *steps > 0 && to_go(better) + steps == to_go(worse)
        }
        Fact::Singles { singles, instead } => {
            let alone = |end| (1..=36).filter(|square| own(end, &square.to_string()) == 1).count();
            singles < instead && [alone(better), alone(worse)] == [*singles, *instead]
        }
        Fact::Risk { threat, instead, stays } => {
            side.contains(&threat.owner)
                && *stays == (better.count(&[threat.owner], &threat.place) > 0)
                && rivals.contains(&threat.by)
                && is_threat(threat, *instead, worse, better)
        }
        Fact::Threatens { threat, instead } => {
            rivals.contains(&threat.owner)
                && threat.by == mover
                && is_threat(threat, *instead, better, worse)
        }
        Fact::ReachesSafety { place } => {
            is_safe(place)
                && own(better, place) > own(before, place)
                && own(better, place) > own(worse, place)
        }
        Fact::StaysSafe { place } => {
            is_safe(place) && own(worse, place) < own(before, place).min(own(better, place))
        }
        Fact::Ambush { place, rivals } => {
            is_safe(place)
                && own(worse, place) < own(before, place).min(own(better, place))
                && to_pass(place) == *rivals
        }
        Fact::Barrier { place, rivals } | Fact::Holds { place, rivals } => {
            let is_pair = own(better, place) > 0 && better.count(&Colour::ALL, place) > 1;
            is_pair && own(worse, place) < 2 && to_pass(place) == *rivals && *rivals > 0
        }
        Fact::Blocks { rival, odds, instead } => {
            odds.rolls < *instead && are_odds(odds, instead, &|end| end.playable(*rival, |_| true))
        }
        Fact::Playable { odds, instead } => {
            odds.rolls > *instead && are_odds(odds, instead, &|end| end.playable(mover, |_| true))
        }
        Fact::Spare { odds, instead } => {
            let spare = |end: &End<G>| {
                let mut then = table.setup().clone();
                then.position = Some(end.position.clone());
                let stacks = Table::new(then).unwrap().view(Lang::En).stacks;
                let blocks = |at: &str| {
                    stacks.iter().any(|it| it.blocks && it.place == at && side.contains(&it.colour))
                };
                end.playable(mover, |from| {
                    !(is_safe_square(from) || blocks(from) && own(end, from) <= 2)
                })
            };
            odds.rolls > *instead && are_odds(odds, instead, &spare)
        }
        Fact::KeepsDice => worse.is_move_due && !better.is_move_due,
        Fact::StaysBehind { place, rivals: count } => {
            let ahead =
                on_squares(better, &rivals).into_iter().filter(|&it| it > last(better)).count();
            last(better) == step(mover, place) && last(better) < last(worse) && ahead == *count
        }
        Fact::BringsUpLast { place } => {
            last(better) == step(mover, place) && last(better) > last(worse)
        }
    }
}

/// The positions with a choice in seeded games, in which good moves and careless ones are mixed.
fn choices(game: GameKind, rules: &Value, players: usize) -> impl Iterator<Item = Table> {
    let rules = Rules::from_json(game, rules).unwrap();
    (0..).flat_map(move |number| {
        let seed = Seed::from_number(number);
        let players = rules.default_seats(players, &seed).unwrap().into_iter().map(Player::human);
        let table =
            Table::new(Setup::new(rules.clone(), players.collect(), DiceSource::seeded(seed)));
        let next = |table: &Table| {
            let level = [Level::Casual, Level::Casual, Level::Random][table.actions() % 3];
            let mut next = table.clone();
            next.act(&table.bot_action(level)?).unwrap();
            next.state().finished.is_empty().then_some(next)
        };
        // Neighbouring positions are much alike.
        std::iter::successors(table.ok(), next).filter(|table| table.moves().len() > 1).step_by(3)
    })
}

#[derive(Debug, Default)]
struct Counts {
    hints: usize,
    facts: BTreeMap<&'static str, usize>,
    /// Choices in which the best move leads the next by over two points, and those with a reason.
    clear: usize,
    explained: usize,
}

fn check<G: Capturing>(table: &Table, counts: &mut Counts) {
    let ranked = table.rank(Level::Expert, 0);
    let comparison = Comparison::new(table, &ranked).unwrap();
    let before = End::<G>::after(table, []);
    for worse in BTreeSet::from([1, ranked.len() - 1]) {
        let Difference { facts, following, .. } = comparison.between(0, worse);
        let end =
            |index: usize, rest| End::after(table, [&ranked[index].0].into_iter().chain(rest));
        let ends = [&before, &end(0, &following[0]), &end(worse, &following[1])];
        for fact in facts {
            let (code, moves) = (table.code(), [&ranked[0].0, &ranked[worse].0]);
            assert!(holds(&fact, table, ends), "{code}, {moves:?}, {following:?}: {fact:?}");
            let seen = counts.facts.entry(fact.id()).or_default();
            *seen += 1;
            for (lang, form) in Lang::ALL.iter().flat_map(|it| [(it, "for"), (it, "against")]) {
                assert!(*seen > 20 || !lang.say(&fact.message(form)).contains(['$', '{']));
            }
        }
        counts.hints += 1;
    }
    let [best, next] =
        [0, 1].map(|index| comparison.reason(&ranked[index].0).map(|it| Lang::En.say(&it)));
    assert!(best.is_none() || best != next, "{}: {best:?}", table.code());
    if next.as_ref().is_some_and(|next| next.starts_with("comes to the same")) {
        let [one, other] = [0, 1].map(|index| {
            let line = [&ranked[index].0].into_iter().chain(&comparison.outcome(index).following);
            let mut pieces = End::<G>::after(table, line).pieces;
            pieces.sort();
            pieces
        });
        assert_eq!(one, other, "{}", table.code());
    }
    if ranked[0].1.unwrap() - ranked[1].1.unwrap() > 0.02 {
        counts.clear += 1;
        counts.explained += usize::from(best.is_some());
    }
}

fn check_all<G: Capturing>(game: GameKind, tables: &[(Value, usize, usize)], kinds: usize) {
    let mut counts = Counts::default();
    for (rules, players, positions) in tables {
        choices(game, rules, *players).take(*positions).for_each(|it| check::<G>(&it, &mut counts));
    }
    println!("{counts:?}");
    assert!(
        counts.hints >= 1000 && counts.facts.len() >= kinds && counts.clear >= 40,
        "{counts:?}"
    );
    assert!(counts.explained * 10 >= counts.clear * 9, "{counts:?}");
}

/// Too long for `tests/run quick`.
mod thousands {
    use super::*;

    #[test]
    fn in_parchis_every_stated_fact_is_true_and_nine_clear_choices_in_ten_have_a_reason() {
        let tables = [
            (json!({}), 2, 700),
            (json!({}), 4, 400),
            (json!({ "pairs": true }), 4, 300),
            (json!({ "dice": 2, "goal_bounce": true }), 3, 250),
            (json!({ "preset": "abuela", "board": 6, "drill": true }), 3, 250),
        ];
        check_all::<Parchis>(GameKind::Parchis, &tables, 12);
    }

    #[test]
    fn in_duodecim_every_stated_fact_is_true_and_nine_clear_choices_in_ten_have_a_reason() {
        let tables = [(json!({}), 2, 450), (json!({ "preset": "quick" }), 2, 250)];
        check_all::<Duodecim>(GameKind::Duodecim, &tables, 8);
    }
}

/// What is said of each move, if they have these chances.
fn reasons(code: &str, wins: &[(&str, f32)]) -> (Vec<String>, String) {
    let table = Table::from_code(code).unwrap();
    let ranked = Vec::from_iter(wins.iter().map(|&(action, win)| (action.to_owned(), Some(win))));
    let comparison = Comparison::new(&table, &ranked).unwrap();
    let said = |reason: Option<_>| reason.map(|it| Lang::En.say(&it)).unwrap_or_default();
    let each = wins.iter().map(|(action, _)| said(comparison.reason(action))).collect();
    (each, said(comparison.difference(wins[0].0, wins[wins.len() - 1].0).for_better()))
}

#[test]
fn the_mistake_is_what_all_the_good_moves_avoid() {
    let wins = [("3:23-26", 0.50), ("3:24-27", 0.497), ("3:26-29", 0.496), ("3:22-25", 0.46)];
    let (each, over_the_worst) = reasons("p1-y.22.23.24.26-r.51.60.5.c1-t.y.3", &wins);
    assert_eq!(each[3], "gives up a safe ambush on 22, which 3 rival pieces have yet to pass");
    assert!(over_the_worst.contains("on 22") && !over_the_worst.contains("barrier"));
}

#[test]
fn a_start_square_is_not_called_safe_while_its_owner_can_enter_on_it() {
    let wins = [("3:50-53", 0.5), ("3:19-22", 0.4)];
    let (each, _) = reasons("p1-y.19.50-b.22-t.y.3", &wins);
    let risk =
        "leaves a yellow piece on 22, where Blue can capture it by entering there with a 5 (17%)";
    assert!(each[1].starts_with(risk), "{each:?}");
}

#[test]
fn equal_moves_are_called_so_and_no_reason_is_made_up() {
    let code = "p1-y.c1.c4-r.c2-t.y.1";
    let (each, _) = reasons(code, &[("1:c1-c2", 0.5), ("1:c4-c5", 0.4999)]);
    assert!(each[0].contains("all equal") && each[1].starts_with("is as good as"), "{each:?}");
    let (each, _) = reasons("p1-y.40.42-r.c2-t.y.1", &[("1:40-41", 0.5), ("1:42-43", 0.4)]);
    assert_eq!(each, ["", ""]);
}

#[test]
fn the_same_dice_in_another_order_are_no_other_move() {
    let wins = [("1:12-13", 0.53), ("4:12-16", 0.5)];
    let (each, _) = reasons("d1-b.12.36x14-o.35x15-t.b.1.4", &wins);
    assert!(each[1].starts_with("comes to the same as"), "{each:?}");
}

#[test]
fn a_piece_that_is_covered_is_not_said_to_have_left() {
    let (each, _) = reasons("d1-b.8x3.11.30x11-o.6x15-t.b.3", &[("3:8-11", 0.5), ("3:30-33", 0.4)]);
    assert!(
        each[0].starts_with("cuts the risk that Orange captures a blue piece on 11"),
        "{each:?}"
    );
}

#[test]
fn a_fact_that_is_changed_is_found_false() {
    let table = Table::from_code("p1-y.30.50-r.33.48-t.y.3").unwrap();
    let moves = table.moves();
    let [before, better, worse] =
        [&[][..], &moves[..1], &moves[1..]].map(|it| End::<Parchis>::after(&table, it));
    let capture = |place: &str| Fact::Captures { owner: Colour::Red, place: place.to_owned() };
    assert!(holds(&capture("33"), &table, [&before, &better, &worse]));
    assert!(!holds(&capture("33"), &table, [&before, &worse, &better]));
    assert!(!holds(&capture("48"), &table, [&before, &better, &worse]));
}

//! What every draw must give.

mod sweep;

use std::collections::BTreeSet;
use std::ops::Range;

use proptest::prelude::*;
use rand::seq::SliceRandom;
use serde_json::json;

use super::standings::PARTS;
use super::*;
use crate::club::limits::ENTRANTS;
use crate::club::roster::member_id;
use crate::club::wire::Format::{self, Knockout, RoundRobin, Rounds};

fn entrant(number: usize) -> Entrant {
    Entrant::One(member_id(number as i64))
}

/// On a board of four arms, or of as many as a table seats.
fn tournament(format: Format, entrants: usize, table_size: usize, seed: u32) -> Tournament {
    let settings = json!({
        "name": "Fiestas", "game": "parchis", "rules": { "board": table_size.max(4) },
        "format": format, "table_size": table_size, "planned_rounds": 3, "final": false,
        "points": Vec::from_iter((0..table_size).rev()), "tie_breaks": [],
        "time_limit_seconds": 0, "online": false, "seed": seed, "ranked": false,
    });
    let (settings, entrants) = (serde_json::from_value(settings), (0..entrants).map(entrant));
    Tournament::new(String::new(), settings.unwrap(), entrants.collect()).unwrap()
}

impl Tournament {
    fn happens(&mut self, event: TournamentEvent) {
        self.apply(event, &Change { seq: 0, at: 0, events: Vec::new(), receipt: None }).unwrap();
    }

    /// Draws a round, and checks that nobody has two seats and no seat two people.
    fn draw(&mut self) -> Vec<Vec<usize>> {
        assert!(self.has_next_round());
        let (groups, is_final) = self.next_round();
        for seats in &groups {
            let sides = BTreeSet::from_iter(seats.iter().map(|seat| seat.side));
            assert!(sides.len() == seats.len() && seats.len() <= self.settings.table_size);
        }
        self.happens(TournamentEvent::Drawn { groups, is_final, is_online: false });
        let drawn: Vec<Vec<usize>> = self.latest().map(|it| it.1.entrants().collect()).collect();
        assert_eq!(seated(&drawn).len(), drawn.concat().len(), "someone is seated twice");
        assert!(drawn.iter().any(|group| group.len() > 1), "nobody plays");
        drawn
    }

    /// Gives each table that has no result one, in the order that `finish` makes.
    fn play(&mut self, mut finish: impl FnMut(&mut [usize])) {
        let pending = self.latest().filter(|(_, group)| group.is_pending());
        let pending: Vec<(GroupIndex, Vec<usize>)> =
            pending.map(|(at, group)| (at, group.entrants().collect())).collect();
        for (at, mut order) in pending {
            finish(&mut order);
            self.settle(DrawnResult { tournament: 0, at, order }, 0, &Vec::new()).unwrap();
        }
    }

    /// Draws a round, in which the lower numbers win.
    fn round(&mut self) -> Vec<Vec<usize>> {
        let drawn = self.draw();
        self.play(<[usize]>::sort);
        drawn
    }

    /// How many meetings were not the first of those two.
    fn repeated_meetings(&self) -> usize {
        let (mut met, mut repeats) = (BTreeSet::new(), 0);
        for group in self.rounds.iter().flat_map(|round| &round.groups) {
            let pairs = group.entrants().flat_map(|a| group.entrants().map(move |b| (a, b)));
            repeats += pairs.filter(|&(a, b)| a < b && !met.insert((a, b))).count();
        }
        repeats
    }

    /// How many times someone had a colour that they had had.
    fn repeated_colours(&self) -> usize {
        let groups = self.rounds.iter().flat_map(|round| &round.groups);
        let seats = groups.filter(|group| !group.is_bye()).flat_map(|group| &group.seats);
        let mut had = BTreeSet::new();
        seats.filter(|seat| !had.insert((seat.entrant, seat.side))).count()
    }
}

fn seated(drawn: &[Vec<usize>]) -> BTreeSet<usize> {
    drawn.iter().flatten().copied().collect()
}

fn byes(drawn: &[Vec<usize>]) -> usize {
    drawn.iter().filter(|group| group.len() == 1).count()
}

fn every_field() -> Range<usize> {
    2..ENTRANTS + 1
}

#[test]
fn a_late_entrant_to_a_round_robin_makes_up_their_games_as_it_goes() {
    for size in 4..=30 {
        let mut it = tournament(RoundRobin, size, 2, size as u32);
        it.round();
        it.happens(TournamentEvent::Entered { entrant: entrant(size) });
        while it.has_next_round() {
            it.round();
        }
        // Their own games take as many rounds as there are others.
        assert!(it.rounds.len() <= 1 + size + 2, "{size}: {} rounds", it.rounds.len());
        assert!(it.ranking().iter().all(|line| line.games as usize == size), "{size}");
    }
}

#[test]
fn the_favourites_of_a_ranked_knockout_get_the_byes_and_meet_last() {
    let mut it = tournament(Knockout, 69, 2, 1);
    it.settings.ranked = true;
    let first = it.round();
    let resting = first.iter().filter(|group| group.len() == 1).map(|group| group[0]);
    assert_eq!(BTreeSet::from_iter(resting), (0..59).collect());
    for left in [64, 32, 16, 8, 4, 2] {
        assert_eq!(seated(&it.round()), (0..left).collect());
    }
}

#[test]
fn byes_go_round_and_neither_they_nor_short_tables_are_worth_more() {
    let mut five = tournament(Rounds, 5, 4, 1);
    five.settings.planned_rounds = 5;
    five.round();
    let points = five.ranking().into_iter().map(|line| line.points * 2 / PARTS);
    assert_eq!(Vec::from_iter(points), [6, 4, 3, 2, 0]);
    (1..5).for_each(|_| drop(five.round()));
    assert_eq!(five.history().byes, [1; 5]);

    let mut seven = tournament(Rounds, 7, 4, 1);
    seven.round();
    let points = seven.ranking().into_iter().map(|line| line.points * 2 / PARTS);
    assert_eq!(Vec::from_iter(points), [6, 6, 4, 3, 2, 0, 0]);
}

/// Mostly small fields, which are the hardest to seat.
fn any_tournament() -> impl Strategy<Value = (Format, usize, usize, u32)> {
    let size = prop_oneof![4 => 2..24_usize, 1 => every_field()];
    let format = prop::sample::select(vec![Rounds, Knockout, RoundRobin]);
    (format, size, 2..=8_usize, any::<u32>()).prop_map(|(format, size, table, seed)| {
        (format, size, if format == RoundRobin { 2 } else { table }, seed)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(150) })]

    #[test]
    fn the_seed_alone_decides_the_draw((format, size, table, seed) in any_tournament()) {
        let first_round = |seed| tournament(format, size, table, seed).next_round().0;
        prop_assert_eq!(first_round(seed), first_round(seed));
        prop_assert!(size < 40 || first_round(seed) != first_round(seed ^ 1));
    }

    /// Between two draws, someone may withdraw in the middle of their game, and someone may enter.
    #[test]
    fn those_who_come_late_are_seated_and_those_who_leave_are_not(
        (format, size, table, seed) in any_tournament(),
        changes in prop::collection::vec(any::<(Option<prop::sample::Index>, bool)>(), 3),
    ) {
        let mut it = tournament(format, size, table, seed);
        let (mut rng, mut changes) = (it.rng("results"), changes.into_iter());
        while it.has_next_round() && (size < 24 || it.rounds.len() < 12) {
            let still_in = it.ranking().into_iter().filter(|line| line.out_in.is_none());
            let due = still_in.map(|line| line.entrant).filter(|&one| it.entrants[one].is_active());
            let due = BTreeSet::from_iter(due);
            prop_assert_eq!(seated(&it.draw()), due);
            prop_assert!(it.rounds.len() < 40, "it does not end");

            let (leaver, has_newcomer) = changes.next().unwrap_or_default();
            if let Some(entrant) = leaver.map(|index| index.index(it.entrants.len())) {
                it.happens(TournamentEvent::Withdrawn { entrant, is_withdrawn: true });
            }
            if has_newcomer && it.takes_entries() {
                it.happens(TournamentEvent::Entered { entrant: entrant(it.entrants.len()) });
            }
            it.play(|order| order.shuffle(&mut rng));
        }
        prop_assert_eq!(it.ranking().len(), it.entrants.len());
        if format == RoundRobin {
            prop_assert_eq!(it.repeated_meetings(), 0);
        }
    }
}

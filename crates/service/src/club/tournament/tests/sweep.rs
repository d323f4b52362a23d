//! Each format with every size of field, from 2 entrants to the most.

use super::*;

#[test]
fn three_rounds_at_tables_of_four_seat_any_field_with_new_rivals_and_colours() {
    for size in every_field() {
        let mut it = tournament(Rounds, size, 4, size as u32);
        for _ in 0..3 {
            let drawn = it.round();
            assert_eq!(seated(&drawn).len(), size);
            assert_eq!(byes(&drawn), usize::from(size == 5), "{size}");
            let short = drawn.iter().filter(|group| group.len() < 4);
            assert!(size < 6 || short.map(Vec::len).eq(vec![3; (4 - size % 4) % 4]), "{size}");
        }
        assert_eq!(it.status(), TournamentStatus::Over);
        // With fewer than four tables, some of a table of four must meet again.
        assert!(size < 13 || it.repeated_meetings() == 0, "{size}: {}", it.repeated_meetings());
        // By chance alone, two in three would have a colour again.
        assert!(
            size < 20 || it.repeated_colours() * 10 <= size,
            "{size}: {}",
            it.repeated_colours()
        );
    }
}

#[test]
fn a_knockout_of_any_field_has_its_byes_first_and_one_winner() {
    for size in every_field() {
        let mut it = tournament(Knockout, size, 2, size as u32);
        let first = it.round();
        assert_eq!((seated(&first).len(), byes(&first)), (size, size.next_power_of_two() - size));
        let mut before = first;
        while it.has_next_round() {
            let drawn = it.round();
            // Each table is between the winners of two neighbours in the bracket.
            let winners = Vec::from_iter(before.iter().map(|group| *group.iter().min().unwrap()));
            let expected = winners.chunks(2).map(BTreeSet::from_iter);
            assert!(expected.eq(drawn.iter().map(BTreeSet::from_iter)), "{size}");
            before = drawn;
        }
        assert_eq!(it.rounds.len() as u32, size.next_power_of_two().ilog2());
        let ranking = it.ranking();
        assert!(it.rounds.last().unwrap().is_final && ranking[0].entrant == 0);
        assert_eq!(ranking.iter().filter(|line| line.out_in.is_none()).count(), 1);
    }
}

#[test]
fn a_round_robin_of_any_field_meets_everyone_once() {
    for size in every_field() {
        let (mut it, whole) = (tournament(RoundRobin, size, 2, size as u32), size - 1 + size % 2);
        // The larger ones take hundreds of rounds, so most are only begun.
        let rounds = if size <= 40 || [69, 128].contains(&size) { whole } else { 3 };
        for _ in 0..rounds {
            let drawn = it.round();
            assert_eq!((seated(&drawn).len(), byes(&drawn)), (size, size % 2));
        }
        assert_eq!((it.repeated_meetings(), it.has_next_round()), (0, rounds < whole), "{size}");
        if rounds == whole {
            let points = it.ranking().into_iter().map(|line| (line.entrant, line.points / PARTS));
            assert!(points.eq((0..size).zip((0..size as i64).rev())), "{size}");
        }
    }
}

//! Seats, dice and the record.

use std::collections::BTreeSet;

use cubilete_table::{
    Action, Colour, DiceSource, Due, Entry, GameKind, Level, Player, Record, Refusal, Roll, Rules,
    Seed, Setup, Table, Unverified,
};
use serde_json::json;

fn setup(dice: DiceSource) -> Setup {
    Setup::new(
        Rules::standard(GameKind::Parchis),
        vec![Player::human(Colour::Yellow), Player::bot(Colour::Red, Level::Random)],
        dice,
    )
}

fn seeded(number: u64) -> DiceSource {
    DiceSource::seeded(Seed::from_number(number))
}

/// Plays up to this many actions, and gives the record's lines.
fn play(table: &mut Table, level: Level, actions: usize) -> Vec<Entry> {
    (0..actions)
        .map_while(|_| table.bot_action(level).map(|action| table.act(&action).unwrap()))
        .collect()
}

fn played_out(setup: Setup, level: Level) -> Table {
    let mut table = Table::new(setup).unwrap();
    play(&mut table, level, Table::MOST_ACTIONS);
    table
}

fn rolls(table: &Table) -> Vec<Roll> {
    table
        .record()
        .entries
        .into_iter()
        .filter_map(|entry| if let Entry::Roll { dice, .. } = entry { Some(dice) } else { None })
        .collect()
}

#[test]
fn a_seed_gives_the_same_game_and_the_same_dice_whatever_is_played() {
    let [one, again, other] = [Level::Random, Level::Random, Level::Casual]
        .map(|level| played_out(setup(seeded(7)), level));
    assert_eq!(one.record(), again.record());
    assert_ne!(one.record(), other.record());
    assert!(rolls(&one).iter().zip(rolls(&other)).all(|(one, other)| *one == other));
    assert_ne!(Seed::random(), Seed::random());
}

#[test]
fn no_bot_sees_a_coming_roll() {
    let table = played_out(setup(seeded(1)), Level::Casual);
    let mut elsewhere = table.record();
    elsewhere.setup.dice = seeded(2);
    let elsewhere = elsewhere.replay().unwrap();
    for (actions, &level) in (0..table.actions()).zip(Level::ALL.iter().cycle()).take(150) {
        assert_eq!(table.at(actions).bot_action(level), elsewhere.at(actions).bot_action(level));
    }
}

#[test]
fn dice_are_even_and_independent_within_a_roll_and_between_rolls() {
    let seed = Seed::from_number(3);
    let rolls: Vec<[u8; 3]> = (0..43_200).map(|n| seed.roll(n, 3).faces()).collect();
    let successive = rolls.chunks(3).map(|run| [run[0][0], run[1][0], run[2][0]]).collect();
    for triples in [rolls, successive] {
        let mut counts = [0.0_f64; 216];
        for faces in &triples {
            counts[faces.iter().fold(0, |index, &face| index * 6 + usize::from(face) - 1)] += 1.0;
        }
        let expected = triples.len() as f64 / 216.0;
        let chi_squared: f64 =
            counts.iter().map(|count| (count - expected).powi(2) / expected).sum();
        // The 0.1% tails of 215 degrees of freedom.
        assert!((156.0..285.0).contains(&chi_squared), "{chi_squared}");
    }
}

#[test]
fn any_earlier_table_is_the_one_that_there_was() {
    let mut table = Table::new(setup(seeded(4))).unwrap();
    let mut states = vec![table.state()];
    while !play(&mut table, Level::Random, 1).is_empty() {
        states.push(table.state());
    }
    for (actions, state) in states.iter().enumerate() {
        let mut earlier = table.at(actions);
        assert_eq!(earlier.state(), *state);
        assert_eq!(play(&mut earlier, Level::Random, 1).pop(), table.entry(actions));
    }
    assert_eq!(Record::parse(&table.record().to_string()), Ok(table.record()));
}

#[test]
fn committed_dice_are_checked_once_their_seed_is_revealed() {
    let seed = Seed::from_number(5);
    let mut table = Table::new(setup(DiceSource::Committed {
        commitment: seed.commitment(),
        entropy: vec!["ana".into()],
    }))
    .unwrap();
    assert_eq!(table.act(&Action::Roll), Err(Refusal::SeedUnknown));
    assert_eq!(table.unlock(&Seed::from_number(6)), Err(Refusal::WrongSeed));
    table.unlock(&seed).unwrap();
    play(&mut table, Level::Casual, 40);
    assert_eq!(table.apply(&Entry::Reveal { seed }), Err(Refusal::RevealOutOfPlace));
    assert_eq!(table.record().verify(), Err(Unverified::NotRevealed));
    assert!(!format!("{} {table:?}", table.record()).contains(&seed.to_string()));

    table.apply(&Entry::Abandoned).unwrap();
    table.apply(&Entry::Reveal { seed }).unwrap();
    assert!(table.record().verify().is_ok());
    let mut other_entropy = table.record();
    other_entropy.setup.dice = DiceSource::Committed {
        commitment: seed.commitment(),
        entropy: vec!["an".into(), "a".into()],
    };
    assert!(matches!(other_entropy.verify(), Err(Unverified::WrongDice { .. })));
}

#[test]
fn a_move_is_taken_back_only_in_practice_and_the_dice_stay() {
    let mut strict = Table::new(setup(seeded(8))).unwrap();
    play(&mut strict, Level::Casual, 60);
    assert_eq!(strict.act(&Action::TakeBack), Err(Refusal::NoTakeBack));

    let mut practice = setup(seeded(8));
    practice.practice = true;
    let mut table = Table::new(practice.clone()).unwrap();
    assert_eq!(table.act(&Action::TakeBack), Err(Refusal::NothingToTakeBack));
    let mut entries = play(&mut table, Level::Casual, 60);
    entries.push(table.act(&Action::TakeBack).unwrap());
    assert_eq!(table.due(), Due::Move { player: Colour::Yellow });
    let undone = 60 - table.actions();
    entries.extend(play(&mut table, Level::Casual, undone));
    assert_eq!(table.record().entries, strict.record().entries);
    assert!(Record::new(practice, entries).verify().unwrap().is_practice);
}

#[test]
fn larger_boards_that_are_not_full_are_seated_by_lot_in_whole_sides() {
    let rules = Rules::from_json(GameKind::Parchis, &json!({ "board": 8, "pairs": true })).unwrap();
    assert_eq!(rules.player_counts(), [4, 6, 8]);
    assert!(rules.default_seats(5, &Seed::from_number(0)).is_err());
    let drawn: BTreeSet<_> =
        (0..60).map(|lot| rules.default_seats(4, &Seed::from_number(lot)).unwrap()).collect();
    assert_eq!(drawn.len(), 6);
    assert!(drawn.iter().all(|colours| rules.check_seats(colours).is_ok()));
    assert_eq!(
        Rules::standard(GameKind::Parchis).default_seats(2, &Seed::random()),
        Ok(vec![Colour::Yellow, Colour::Red])
    );
}

#[test]
fn a_typed_roll_is_a_step_of_take_back_even_a_bots() {
    let mut practice = setup(DiceSource::typed());
    practice.rules.set_text("first_player", "first-colour").unwrap();
    practice.practice = true;
    let mut table = Table::new(practice).unwrap();
    for _ in 0..2 {
        table.act(&Action::Thrown(Roll::new(&[5]).unwrap())).unwrap();
        play(&mut table, Level::Casual, 1);
    }
    for left in [2, 1, 0] {
        table.act(&Action::TakeBack).unwrap();
        assert_eq!(table.actions(), left);
    }
    assert_eq!(table.act(&Action::TakeBack), Err(Refusal::NothingToTakeBack));
}

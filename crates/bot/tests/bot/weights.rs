use cubilete_bot::{Bot, Level, Playable, Schedule, Syllabus, Trainer, Weights, WeightsError};
use cubilete_core::{Game, Seats};
use duodecim_core::Duodecim;
use parchis_core::Parchis;

use crate::pig::Pig;
use crate::start;

fn small_file() -> Vec<u8> {
    Weights::untrained::<Pig>(3).to_bytes()
}

fn edited(from: &str, to: &str) -> Result<Weights, WeightsError> {
    edit(small_file(), from, to)
}

fn edit(file: Vec<u8>, from: &str, to: &str) -> Result<Weights, WeightsError> {
    let at = file.windows(from.len()).position(|text| text == from.as_bytes()).unwrap();
    Weights::from_bytes(&[&file[..at], to.as_bytes(), &file[at + from.len()..]].concat())
}

#[test]
fn a_file_names_its_format_and_inputs() {
    assert!(small_file().starts_with(b"cubilete-weights 1\n{\"inputs\":\"pig/1\""));
}

#[test]
fn weights_that_were_written_and_read_give_the_same_chances() {
    let game = Duodecim::default();
    let read =
        Weights::from_bytes(&game.shipped(Seats::first(2), Level::Expert).to_bytes()).unwrap();
    let chance = |bot: Bot<Duodecim>| bot.chances(&start(&game, 2)).unwrap()[0];
    let loaded = chance(Bot::with_weights(game, Level::Expert, read).unwrap());
    assert!((loaded - chance(Bot::new(game, Level::Expert))).abs() < 1e-4);
}

#[test]
fn weights_for_another_game_are_refused() {
    let weights = Weights::untrained::<Duodecim>(0);
    let error = Bot::with_weights(Parchis::default(), Level::Expert, weights).unwrap_err();
    assert_eq!(
        error.to_string(),
        r#"the weights are for "duodecim/1", and this game needs "parchis/1""#
    );
    let renamed =
        edit(Weights::untrained::<Duodecim>(0).to_bytes(), "duodecim/1", "pig/1").unwrap();
    assert!(matches!(renamed.check::<Pig>(), Err(WeightsError::Damaged(_))));
}

#[test]
fn a_file_holds_only_the_inputs_that_were_learnt_and_training_adds_the_others() {
    let game = Parchis::default();
    let general = game.shipped(Seats::first(4), Level::Expert);
    let size_after_training = |players| {
        let syllabus = Syllabus::of(&game, &[players]).unwrap();
        let mut trainer = Trainer::new(syllabus, Schedule::refining(100_000), &general).unwrap();
        trainer.round();
        trainer.round();
        trainer.weights().to_bytes().len()
    };
    assert!(size_after_training(2) > 3 * size_after_training(4));
}

#[test]
fn a_compact_network_leaves_the_bulky_inputs_out_of_its_file() {
    let game = Parchis::default();
    let mut schedule = Schedule::refining(1);
    schedule.compact = true;
    let from = Weights::untrained::<Parchis>(1);
    let compact =
        Trainer::new(Syllabus::of(&game, &[2]).unwrap(), schedule, &from).unwrap().weights();
    let file = compact.to_bytes();
    assert!(file.starts_with(b"cubilete-weights 1.1\n") && file.len() < 500_000);
    assert_eq!(Weights::from_bytes(&file).unwrap().to_bytes().len(), file.len());
    for wrong in ["[9493,1412]", "[1412,99999]", "[1412,9492]"] {
        let read = edit(file.clone(), "[1412,9493]", wrong);
        assert!(matches!(read, Err(WeightsError::Damaged(_))), "{wrong}");
    }
}

#[test]
fn a_small_file_is_half_as_large_and_gives_nearly_the_same_chances() {
    let game = Parchis::default();
    let whole = game.shipped(game.seating(4).unwrap(), Level::Expert);
    let file = whole.to_small_bytes();
    assert!(
        file.starts_with(b"cubilete-weights 1.1\n")
            && file.len() < whole.to_bytes().len() * 52 / 100
    );
    assert!(matches!(edit(file.clone(), "true", "false"), Err(WeightsError::Damaged(_))));

    let pieces =
        serde_json::json!({ "yellow": ["22", "23", "24", "26"], "red": ["5", "51", "60", "c1"] });
    let state =
        crate::rolled(&game, serde_json::json!({ "turn": "yellow", "pieces": pieces }), &[3]);
    let [exact, rounded] = [whole, Weights::from_bytes(&file).unwrap()].map(|weights| {
        Bot::with_weights(game, Level::Expert, weights).unwrap().chances(&state).unwrap()[0]
    });
    assert!(exact != rounded && (exact - rounded).abs() < 0.003, "{exact} {rounded}");
}

#[test]
fn each_fault_is_named() {
    assert_eq!(Weights::from_bytes(b""), Err(WeightsError::NotWeights));
    assert_eq!(Weights::from_bytes(&vec![0; Weights::MAX_BYTES + 1]), Err(WeightsError::TooLarge));
    assert_eq!(edited("weights 1", "weights 2"), Err(WeightsError::Format("2".into())));
    for (from, to) in [("[3,", "[18446744073709551615,"), ("128", "256"), ("\"layers", "layers")] {
        assert!(matches!(edited(from, to), Err(WeightsError::Damaged(_))), "{to}");
    }
}

#[test]
fn a_file_that_is_cut_or_has_a_weight_changed_is_refused() {
    let file = small_file();
    assert!((0..file.len()).all(|length| Weights::from_bytes(&file[..length]).is_err()));
    for at in (100..file.len()).step_by(97) {
        let mut changed = file.clone();
        changed[at] ^= 0x10;
        assert!(Weights::from_bytes(&changed).is_err(), "byte {at}");
    }
}

#[test]
fn a_weight_that_is_no_number_is_refused_even_with_a_right_checksum() {
    let mut body = vec![0; 38 * 260];
    body[..4].copy_from_slice(&f32::NAN.to_le_bytes());
    let crc32 = crc32fast::hash(&body);
    let header =
        format!(r#"{{"inputs":"pig/1","layers":[3,128,32],"positions":0,"crc32":{crc32}}}"#);
    let file = [format!("cubilete-weights 1\n{header}\n").into_bytes(), body].concat();
    assert_eq!(Weights::from_bytes(&file), Err(WeightsError::Damaged("a weight is out of range")));
}

#[test]
fn the_shipped_weights_take_at_most_eight_megabytes() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/weights")).unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!((1..=8_000_000).contains(&bytes), "{bytes}");
}

//! A file of each version of the format, as its release wrote it. These files never change.

use cubilete_table::{Colour, FileProblem, Record, SaveFile, SavedGame};

const VERSIONS: [&str; Record::VERSION as usize] = [include_str!("saved/version-1.jsonl")];

#[test]
fn a_game_of_every_version_still_holds() {
    for text in VERSIONS {
        let game = SavedGame::from_bytes(text.as_bytes()).unwrap();
        let verified = game.verify().unwrap();
        assert!(verified.is_over && verified.is_practice);
        assert_eq!(game.replay().unwrap().state().finished, [[Colour::Red]]);
        assert_eq!(game.record.setup.players[0].name.as_deref(), Some("María"));
    }
}

#[test]
fn the_latest_version_is_written_as_it_always_was() {
    let text = VERSIONS[VERSIONS.len() - 1];
    assert_eq!(Record::parse(text).unwrap().to_string(), text);
}

#[test]
fn a_file_cut_at_any_byte_gives_its_whole_lines() {
    let text = VERSIONS[0];
    let header = text.find('\n').unwrap();
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let entries = |bytes: &[u8]| SavedGame::from_bytes(bytes).map(|game| game.record.entries.len());
    assert!(entries(&text.as_bytes()[..header - 1]).is_err());
    for end in header..header + 200 {
        let whole = text[header..end].matches('}').count();
        assert_eq!(entries(&text.as_bytes()[..end]), Ok(whole), "{end}");
        let units = 1 + text[..end].encode_utf16().count();
        assert_eq!(entries(&utf16[..2 * units]), Ok(whole), "{end}");
        assert_eq!(entries(&utf16[..2 * units + 1]), Ok(whole), "{end} and a half");
    }
}

#[test]
fn a_game_in_utf16_is_rewritten_as_utf8_by_its_next_action_and_stays_locked() {
    let lines: Vec<&str> = VERSIONS[0].split_inclusive('\n').take(4).collect();
    let torn = format!("\u{feff}{}{{\"by", lines[..2].concat());
    let utf16: Vec<u8> = torn.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.jsonl");
    std::fs::write(&path, &utf16).unwrap();

    let (mut file, _) = SaveFile::open(&path).unwrap();
    file.flush().unwrap();
    assert_eq!(std::fs::read(&path).unwrap(), utf16);
    for entry in &Record::parse(VERSIONS[0]).unwrap().entries[1..3] {
        file.append(entry).unwrap();
    }
    assert_eq!(std::fs::read_to_string(&path).unwrap(), lines.concat());
    assert_eq!(SaveFile::open(&path).unwrap_err().problem, FileProblem::InUse);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

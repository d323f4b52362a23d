//! The workspace's binaries, which `cargo test` does not build for this package.

use std::fs;
use std::path::{Path, PathBuf};

const REMEDY: &str = "run tests/run, or first `cargo build --workspace --bins --tests`";

/// The path of one of the workspace's binaries. It panics unless that was built after the last
/// change to its sources, so that no test passes on the strength of an old program.
pub fn binary(name: &str) -> PathBuf {
    let test = std::env::current_exe().expect("a test knows its own path");
    let folder = test.ancestors().nth(2).expect("a test lies in target/PROFILE/deps");
    let path = folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    assert!(path.is_file(), "{} is missing: {REMEDY}", path.display());
    if let Some(source) = changed_source(&path) {
        panic!("{} is older than {}: {REMEDY}", path.display(), source.display());
    }
    path
}

/// A source that has changed or gone since the binary was built. Cargo lists them beside it, as a
/// rule for `make`.
fn changed_source(binary: &Path) -> Option<PathBuf> {
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let built = modified(binary);
    let rule = fs::read_to_string(binary.with_extension("d")).expect(REMEDY);
    let (_, sources) = rule.trim_end().split_once(": ").expect("a rule names its target first");
    // A space in a path has a backslash before it.
    let sources = sources.replace("\\ ", "\0");
    let mut paths = sources.split(' ').map(|path| PathBuf::from(path.replace('\0', " ")));
    paths.find(|source| modified(source).is_none_or(|changed| Some(changed) > built))
}

#[test]
fn a_binary_is_stale_once_a_source_changes_or_goes() {
    use std::time::{Duration, UNIX_EPOCH};

    let folder = tempfile::tempdir().unwrap();
    let [binary, source] = ["program", "my source.rs"].map(|name| folder.path().join(name));
    let write_at = |path: &Path, second| {
        let time = UNIX_EPOCH + Duration::from_secs(second);
        fs::File::create(path).unwrap().set_modified(time).unwrap();
    };
    let listed = source.display().to_string().replace(' ', "\\ ");
    fs::write(binary.with_extension("d"), format!("program: {listed}\n")).unwrap();

    write_at(&source, 1);
    write_at(&binary, 2);
    assert_eq!(changed_source(&binary), None);
    write_at(&source, 3);
    assert_eq!(changed_source(&binary).as_ref(), Some(&source));
    fs::remove_file(&source).unwrap();
    assert_eq!(changed_source(&binary), Some(source));
}

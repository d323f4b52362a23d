//! A real PostgreSQL in a temporary folder, reached by a socket in that folder alone.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65_534;

/// A running cluster. It stops and is deleted when this is dropped, or when the test's process ends
/// in any way.
pub struct Postgres {
    folder: PathBuf,
    user: Option<u32>,
    janitor: Child,
    databases: AtomicUsize,
}

/// One of PostgreSQL's programs. Debian keeps them off the path.
fn program(name: &str) -> PathBuf {
    let debian = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders =
        std::env::split_paths(&path).chain(debian.map(|version| version.path().join("bin")));
    let folder = folders.find(|folder| folder.join(name).is_file());
    folder.expect("PostgreSQL is installed; tests/prepare sees to it").join(name)
}

fn command(program: &Path, folder: &Path, user: Option<u32>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear().env("PATH", "/usr/bin:/bin").env("PGDATA", "data");
    if let Some(user) = user {
        command.uid(user).gid(user);
    }
    command
}

impl Postgres {
    /// Makes a cluster, and starts it.
    pub fn start() -> Postgres {
        // Where any user can reach it, by a path that is short enough for a socket.
        let folder = tempfile::tempdir_in("/tmp").expect("a temporary folder can be made").keep();
        let user = (folder.metadata().expect("the folder is there").uid() == 0).then_some(NOBODY);
        chown(&folder, user, user).expect("root can give a folder away");
        let mut janitor = command(Path::new("sh"), &folder, user);
        janitor
            .args(["-c", r#"read end; "$1" stop -m immediate; rm -rf "$2""#, "sh"])
            .arg(program("pg_ctl"))
            .arg(&folder);
        // In a group of its own, to outlive a Ctrl-C.
        janitor.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let janitor = janitor.spawn().expect("sh starts");
        let postgres = Postgres { folder, user, janitor, databases: AtomicUsize::new(0) };
        postgres.run(
            "initdb",
            &["--no-sync", "--no-locale", "-E", "UTF8", "-A", "trust", "-U", "test"],
        );
        postgres.resume();
        postgres
    }

    fn run(&self, name: &str, args: &[&str]) {
        let output = command(&program(name), &self.folder, self.user)
            .args(args)
            .output()
            .expect("it starts");
        let log = std::fs::read_to_string(self.folder.join("log")).unwrap_or_default();
        assert!(
            output.status.success(),
            "{name}: {}{log}",
            String::from_utf8_lossy(&output.stderr)
        );
    }

    /// Stops at once, as in a power cut: the next start recovers from the write-ahead log.
    pub fn crash(&self) {
        self.run("pg_ctl", &["stop", "-m", "immediate"]);
    }

    /// Starts again.
    pub fn resume(&self) {
        let options =
            format!("-c listen_addresses='' -c max_connections=400 -k {}", self.folder.display());
        self.run("pg_ctl", &["start", "-t", "300", "-l", "log", "-o", &options]);
    }

    fn url(&self, database: &str) -> String {
        format!("postgres:///{database}?user=test&port=5432&host={}", self.folder.display())
    }

    /// The URL of a new, empty database.
    pub fn new_database(&self) -> String {
        let name = format!("test{}", self.databases.fetch_add(1, SeqCst));
        let created =
            psql(&self.url("postgres")).args(["-c", &format!("CREATE DATABASE {name}")]).status();
        assert!(created.expect("psql starts").success());
        self.url(&name)
    }
}

/// A quiet `psql`, which stops at the first error.
pub(crate) fn psql(url: &str) -> Command {
    let mut psql = Command::new(program("psql"));
    psql.args(["-XqAt", "-v", "ON_ERROR_STOP=1", url]);
    psql
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Waiting closes its input, which is its cue.
        let _ = self.janitor.wait();
    }
}

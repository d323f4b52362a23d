//! A real PostgreSQL in a temporary folder, reached by a socket in that folder alone.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use crate::api::eventually;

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

/// A running PgBouncer, which is killed when this is dropped.
pub struct Pooler(Child);

impl Pooler {
    /// A database's URL, changed to go through the pooler.
    pub fn url(&self, direct: &str) -> String {
        direct.replace("port=5432", "port=6432")
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// One of PostgreSQL's programs. Debian keeps them off the path.
fn program(name: &str) -> PathBuf {
    let debian = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders = std::env::split_paths(&path)
        .chain(debian.map(|version| version.path().join("bin")))
        .chain(["/usr/sbin".into()]);
    let folder = folders.find(|folder| folder.join(name).is_file());
    folder.expect("PostgreSQL and PgBouncer are installed; tests/prepare sees to it").join(name)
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

    /// Takes a copy of the whole cluster, as a standby that then falls behind has.
    pub fn take_copy(&self) {
        let folder = self.folder.display().to_string();
        self.run("pg_basebackup", &["-D", "copy", "-h", &folder, "-U", "test", "-N", "-c", "fast"]);
    }

    /// Crashes, and starts the copy at the same address.
    pub fn fail_over(&self) {
        self.crash();
        let data = self.folder.join("data");
        std::fs::remove_dir_all(&data).expect("the old primary can be deleted");
        std::fs::rename(self.folder.join("copy"), data).expect("there is a copy");
        self.resume();
    }

    /// Starts a PgBouncer with nothing set but its addresses and this `pool_mode`.
    pub fn pooler(&self, mode: &str) -> Pooler {
        let folder = self.folder.display();
        let settings = format!(
            "[databases]\n* = host={folder} user=test\n[pgbouncer]\nunix_socket_dir = {folder}\n\
             auth_type = any\npool_mode = {mode}\n"
        );
        std::fs::write(self.folder.join("pooler.ini"), settings).expect("the folder is writable");
        let mut command = command(&program("pgbouncer"), &self.folder, self.user);
        let child = command.args(["--quiet", "pooler.ini"]).spawn().expect("PgBouncer starts");
        let socket = self.folder.join(".s.PGSQL.6432");
        eventually("PgBouncer listens", || UnixStream::connect(&socket).ok());
        Pooler(child)
    }

    fn url(&self, database: &str) -> String {
        format!("postgres:///{database}?user=test&port=5432&host={}", self.folder.display())
    }

    /// The URL of a new, empty database, made with these options of `CREATE DATABASE`.
    pub fn new_database(&self, options: &str) -> String {
        let name = format!("test{}", self.databases.fetch_add(1, SeqCst));
        let create = format!("CREATE DATABASE {name} {options}");
        let created = psql(&self.url("postgres")).args(["-c", &create]).status();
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

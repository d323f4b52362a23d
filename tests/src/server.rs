//! Real `cubilete-server` processes, and their stores.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::ops::Deref;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::OnceLock;

use crate::api::{Api, eventually};
use crate::postgres::{Postgres, psql};
use crate::{Home, Run, binary};

/// Runs a statement for each line of its input, as `psql` does.
const SQLITE_SHELL: &str = "
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=120, isolation_level=None)
for line in sys.stdin:
    for row in database.execute(line):
        print(*row, sep='|', flush=True)";

/// An empty database of its own.
pub struct Store {
    url: String,
    home: Home,
}

impl Store {
    /// A SQLite file.
    pub fn sqlite() -> Store {
        let home = Home::default();
        Store { url: format!("sqlite://{}/tables.sqlite", home.path().display()), home }
    }

    /// A database in a cluster that the whole test program shares.
    pub fn postgres() -> Store {
        static SHARED: OnceLock<Postgres> = OnceLock::new();
        Store::on(SHARED.get_or_init(Postgres::start))
    }

    /// A database in this cluster.
    pub fn on(postgres: &Postgres) -> Store {
        Store::at(&postgres.new_database(""))
    }

    /// The database with this URL.
    pub fn at(url: &str) -> Store {
        Store { url: url.to_owned(), home: Home::default() }
    }

    /// Runs `cubilete-server` on this store, to its end.
    pub fn run(&self, args: &[&str]) -> Run {
        let mut command = self.home.command("cubilete-server");
        command.env("CUBILETE_LISTEN", "127.0.0.1:0").args(args).args(["--database", &self.url]);
        command.output().expect("the server can be run").into()
    }

    /// What `--database` is given.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The file, if it is SQLite.
    pub fn file(&self) -> Option<&str> {
        self.url.strip_prefix("sqlite://")
    }

    fn shell(&self, statements: &str) -> Child {
        let mut python = Command::new("python3");
        let mut shell = match self.file() {
            Some(file) => python
                .args(["-c", SQLITE_SHELL, file])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn(),
            None => psql(&self.url).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn(),
        }
        .expect("the database's shell starts");
        writeln!(shell.stdin.as_mut().expect("a pipe"), "{statements};").expect("the shell reads");
        shell
    }

    /// Runs a statement behind the server's back, and gives its rows.
    pub fn sql(&self, statement: &str) -> String {
        let output = self.shell(statement).wait_with_output().expect("the shell ends");
        assert!(output.status.success(), "{statement}");
        String::from_utf8(output.stdout).expect("the rows are text").trim().to_owned()
    }

    /// Runs `meanwhile` while another client's lock holds up every append.
    pub fn with_writes_held(&self, meanwhile: impl FnOnce()) {
        let lock = if self.file().is_some() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK TABLE log IN SHARE MODE"
        };
        let mut shell = self.shell(&format!("{lock};\nSELECT 'held'"));
        let mut line = String::new();
        BufReader::new(shell.stdout.take().expect("a pipe"))
            .read_line(&mut line)
            .expect("the shell writes");
        assert_eq!(line, "held\n");
        meanwhile();
        shell.wait().expect("the shell ends with its input");
    }
}

/// A server on loopback, killed when dropped. Its bots do not wait, and it has no limits for each
/// client, unless flags say otherwise.
pub struct Server {
    child: Child,
    command: Command,
    api: Api,
    log: PathBuf,
}

impl Server {
    /// Starts one with these flags.
    pub fn start(store: &Store, flags: &[&str]) -> Server {
        Server::start_with(store, flags, &[])
    }

    /// Starts one with these flags and environment variables.
    pub fn start_with(store: &Store, flags: &[&str], env: &[(&str, &str)]) -> Server {
        Server::launch(store, || store.home.command("cubilete-server"), flags, env)
    }

    /// Starts one whose SQLite file is on a file system of 4 MB that no other process sees. Gives
    /// the folder through which that can be filled. It needs Linux's user namespaces.
    pub fn start_on_small_disk(store: &Store) -> (Server, PathBuf) {
        const MOUNT_AND_RUN: &str = r#"mount -t tmpfs -o size=4m tmpfs "$0" && exec "$@""#;
        let folder = store.home.path().join("disk");
        std::fs::create_dir(&folder).expect("a folder can be made");
        let command = || {
            let mut command = Command::new("unshare");
            command.args(["--map-root-user", "--mount", "sh", "-c", MOUNT_AND_RUN]);
            command.arg(&folder).arg(binary("cubilete-server"));
            command
        };
        let on_disk = format!("sqlite://{}/tables.sqlite", folder.display());
        let server = Server::launch(store, command, &[], &[("CUBILETE_DATABASE", &on_disk)]);
        let from_outside = format!("/proc/{}/root{}", server.child.id(), folder.display());
        (server, from_outside.into())
    }

    fn launch(
        store: &Store,
        new_command: impl Fn() -> Command,
        flags: &[&str],
        env: &[(&str, &str)],
    ) -> Server {
        let mut log = PathBuf::new();
        for _ in 0..10 {
            // Below the ports that the system hands out, so that it is still free at a restart.
            let address = format!("127.0.0.1:{}", rand::random_range(15_000..32_000));
            log = store.home.path().join(format!("{address}.log"));
            let mut command = new_command();
            command.args(["--listen", &address]).args(flags);
            command.envs([
                ("CUBILETE_DATABASE", &*store.url),
                ("CUBILETE_BOT_PACE_MS", "0"),
                ("CUBILETE_NO_RATE_LIMIT", "1"),
                ("CUBILETE_STORE_TIMEOUT", "100"),
            ]);
            command.envs(env.iter().copied()).stdout(Stdio::piped());
            command.stderr(
                File::options().create(true).append(true).open(&log).expect("a log can be made"),
            );
            if let Some(child) = spawn(&mut command) {
                return Server { child, command, api: Api::at(&[&address]), log };
            }
        }
        panic!("the server does not start: {}", std::fs::read_to_string(log).unwrap_or_default());
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Asks it to stop, and waits.
    pub fn terminate(&mut self) -> ExitStatus {
        let sent =
            Command::new("sh").args(["-c", &format!("kill -TERM {}", self.child.id())]).status();
        assert!(sent.expect("sh starts").success());
        eventually("the server stops", || self.child.try_wait().expect("it can be waited for"))
    }

    /// Kills it if it runs, and starts it again at the same address.
    pub fn restart(&mut self) {
        self.kill();
        self.child = eventually("the server starts again", || spawn(&mut self.command));
    }

    /// What it has written to standard error.
    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).expect("the log is text")
    }
}

fn spawn(command: &mut Command) -> Option<Child> {
    let mut child = command.spawn().expect("the server can be run");
    let mut line = String::new();
    let _ = BufReader::new(child.stdout.take().expect("a pipe")).read_line(&mut line);
    if line.starts_with("Listening on http://127.0.0.1:") {
        return Some(child);
    }
    let _ = child.kill();
    let _ = child.wait();
    None
}

impl Deref for Server {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            eprintln!("{}", std::fs::read_to_string(&self.log).unwrap_or_default());
        }
    }
}

//! The server under test, and what Linux tells of it.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

/// It is killed with SIGKILL when dropped.
pub struct Server {
    child: Child,
    pub address: SocketAddr,
}

impl Server {
    /// The server as it ships, but for the limits on each client.
    pub fn start(database: &Path) -> Result<Server> {
        Server::start_with(database, &["--no-rate-limit"])
    }

    pub fn start_with(database: &Path, flags: &[&str]) -> Result<Server> {
        let mut child = Command::new(env!("CARGO_BIN_EXE_cubilete-server"))
            .env_clear()
            .env("RUST_LOG", "error")
            .args(flags)
            .args(["--listen", "127.0.0.1:0", "--database"])
            .arg(format!("sqlite://{}", database.display()))
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().context("no output")?).read_line(&mut line)?;
        let address = line
            .trim()
            .strip_prefix("Listening on http://")
            .context("the server did not start")?
            .parse()?;
        Ok(Server { child, address })
    }

    fn proc(&self, file: &str) -> Result<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.child.id()))
            .context("this benchmark needs Linux")
    }

    /// Time on a processor so far, in the kernel and out of it.
    pub fn cpu(&self) -> Result<Duration> {
        const TICK: Duration = Duration::from_millis(10);
        let ticks: Result<Vec<u32>, _> =
            self.proc("stat")?.split(' ').skip(13).take(2).map(str::parse).collect();
        Ok(TICK * ticks?.iter().sum())
    }

    /// The most memory that has been resident, in millions of bytes.
    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = self.proc("status")?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        Ok(peak.context("no VmHWM")?.trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Copies a database, and gives each table in the copy nine neighbours with the same log. Tells the
/// rows of both.
pub async fn copy_tenfold(from: &Path, to: &Path) -> Result<[i64; 2]> {
    const MULTIPLY: &str = "
        PRAGMA synchronous = OFF;
        CREATE TEMP TABLE copies AS SELECT value AS n FROM json_each('[1,2,3,4,5,6,7,8,9]');
        INSERT INTO tables SELECT id + n, due, listed, bots_alone, code || n, code_expires, touched FROM tables, copies;
        INSERT INTO log SELECT table_id + n, seq, at, format, events FROM log, copies ORDER BY 1, 2;";
    let count = || sqlx::query_scalar("SELECT count(*) FROM log");
    let mut original = SqliteConnectOptions::new().filename(from).connect().await?;
    let before = count().fetch_one(&mut original).await?;
    // Closing it moves the WAL into the file.
    original.close().await?;
    std::fs::copy(from, to)?;
    let mut copy = SqliteConnectOptions::new().filename(to).connect().await?;
    sqlx::raw_sql(MULTIPLY).execute(&mut copy).await?;
    let after = count().fetch_one(&mut copy).await?;
    copy.close().await?;
    std::fs::File::open(to)?.sync_all()?;
    Ok([before, after])
}

//! SQLite: one connection that writes, and a few that read.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::Path;
use std::slice;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use sqlx::error::ErrorKind;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{
    ConnectOptions, Connection, QueryBuilder, SqliteConnection, SqlitePool, query, raw_sql,
};

use super::writer::{Probe, Sink};
use super::{Append, Appended, Opener, Result};

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");

pub(super) struct SqliteSink {
    options: SqliteConnectOptions,
    /// None after a failure, which may have left it inside a transaction.
    connection: Option<SqliteConnection>,
    _lock: Option<File>,
}

/// How a file is opened, which must exist.
pub(super) fn options(path: &Path) -> anyhow::Result<SqliteConnectOptions> {
    ensure!(path.is_file(), "there is no such file");
    Ok(SqliteConnectOptions::new()
        .filename(path)
        // Each append rewrites a page of the log's index, so small pages mean less to write and to
        // sync.
        .page_size(1024)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync stops at the drive's cache.
        .pragma("fullfsync", "ON")
        .foreign_keys(true)
        .disable_statement_logging())
}

pub(super) async fn open(
    path: &Path,
    opener: Opener,
    patience: Duration,
) -> anyhow::Result<(SqlitePool, SqliteSink)> {
    let mut lock = None;
    if opener == Opener::Server {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        private().create(true).append(true).open(path)?;
        lock = Some(keep_servers_out(path)?);
    }
    let options = options(path)?.journal_mode(SqliteJournalMode::Wal).busy_timeout(patience / 2);
    let writing = options
        .clone()
        // A batch touches a page for each of its tables: keep those in memory, and copy them out of
        // the WAL seldom.
        .pragma("cache_size", "-8192")
        .pragma("wal_autocheckpoint", "20000")
        // A backup holds up checkpoints, and the WAL that grows meanwhile must shrink again.
        .pragma("journal_size_limit", "33554432")
        // There is a statement for each size of batch.
        .statement_cache_capacity(300);
    let mut connection = writing.connect().await?;
    if opener == Opener::Server {
        MIGRATIONS.run(&mut connection).await?;
    }
    let readers = SqlitePoolOptions::new().max_connections(4).test_before_acquire(false);
    Ok((
        readers.connect_with(options).await?,
        SqliteSink { options: writing, connection: Some(connection), _lock: lock },
    ))
}

/// A store holds the seeds of games in progress, so only its owner may read it. SQLite gives the
/// WAL the same mode.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Servers of one file would not hear of each other's appends. The lock is on a file of its own,
/// because on some systems it would clash with SQLite's.
pub(super) fn keep_servers_out(path: &Path) -> anyhow::Result<File> {
    let mut name = fs::canonicalize(path)?.into_os_string();
    name.push("-lock");
    let lock = private().create(true).append(true).read(true).open(name)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => bail!(
            "another server is already using this file; stop it first. Several servers need PostgreSQL"
        ),
        locked => locked.context("it cannot be locked").map(|()| lock),
    }
}

impl SqliteSink {
    /// The connection, which whoever takes it gives back only if all went well.
    async fn take_connection(&mut self) -> sqlx::Result<SqliteConnection> {
        match self.connection.take() {
            Some(connection) => Ok(connection),
            None => self.options.connect().await,
        }
    }
}

impl Sink for SqliteSink {
    async fn write(&mut self, batch: &[Append]) -> Result<Vec<Appended>> {
        let mut connection = self.take_connection().await?;
        let mut outcomes = vec![insert(&mut connection, batch).await?; batch.len()];
        // With one server an append seldom loses, so finding out which one did need not be quick.
        if batch.len() > 1 && outcomes.contains(&Appended::Lost) {
            for (append, outcome) in batch.iter().zip(&mut outcomes) {
                *outcome = insert(&mut connection, slice::from_ref(append)).await?;
            }
        }
        self.connection = Some(connection);
        Ok(outcomes)
    }

    async fn probe(&mut self, probe: Probe) -> Result<()> {
        let mut connection = self.take_connection().await?;
        raw_sql(probe.sql()).execute(&mut connection).await?;
        self.connection = Some(connection);
        Ok(())
    }

    async fn close(self) {
        if let Some(connection) = self.connection
            && let Err(error) = connection.close().await
        {
            tracing::warn!(%error, "cannot close the database");
        }
    }
}

/// Stores all of a batch or none.
async fn insert(connection: &mut SqliteConnection, batch: &[Append]) -> sqlx::Result<Appended> {
    let inserted = if batch.iter().any(|append| append.summary.is_some()) {
        insert_with_summaries(connection, batch).await
    } else {
        insert_rows(connection, batch).await
    };
    match inserted {
        Err(sqlx::Error::Database(error))
            if matches!(error.kind(), ErrorKind::UniqueViolation | ErrorKind::NotNullViolation) =>
        {
            Ok(Appended::Lost)
        }
        other => other.map(|()| Appended::Won),
    }
}

async fn insert_with_summaries(
    connection: &mut SqliteConnection,
    batch: &[Append],
) -> sqlx::Result<()> {
    const CREATE: &str =
        "INSERT INTO tables (id, due, listed, bots_alone, code, code_expires, touched)
        VALUES ($1, $2, $3, $4, $5, $6, $7)";
    const UPDATE: &str = "UPDATE tables
        SET due = $2, listed = $3, bots_alone = $4, code = $5, code_expires = $6, touched = $7 WHERE id = $1";
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    for append in batch {
        let Some(summary) = &append.summary else { continue };
        query(if append.row.seq == 1 { CREATE } else { UPDATE })
            .bind(append.table.0)
            .bind(summary.due.map(|due| due as i64))
            .bind(summary.listed)
            .bind(summary.bots_alone)
            .bind(&summary.code.digits)
            .bind(summary.code.expires as i64)
            .bind(summary.touched as i64)
            .execute(&mut *transaction)
            .await?;
    }
    insert_rows(&mut transaction, batch).await?;
    transaction.commit().await
}

/// A row takes its table's id from the row that it follows. If that one is gone the id is null,
/// which fails the whole statement.
async fn insert_rows(connection: &mut SqliteConnection, batch: &[Append]) -> sqlx::Result<()> {
    const COLUMNS: &str = "INSERT INTO log (table_id, seq, at, format, events)
        SELECT iif(column2 = 1, column1, (
            SELECT table_id FROM log WHERE table_id = column1 AND seq = column6 AND at = column7
        )), column2, column3, column4, column5 FROM (";
    let mut insert = QueryBuilder::new(COLUMNS);
    insert.push_values(batch, |mut values, Append { table, row, follows, .. }| {
        values
            .push_bind(table.0)
            .push_bind(row.seq)
            .push_bind(row.at)
            .push_bind(row.format)
            .push_bind(&row.events)
            .push_bind(follows.map(|row| row.seq))
            .push_bind(follows.map(|row| row.at));
    });
    insert.push(")").build().execute(connection).await.map(drop)
}

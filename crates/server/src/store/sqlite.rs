//! SQLite: one connection that writes, and a few that read.

use std::fs::{self, OpenOptions};
use std::path::Path;
use std::slice;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, QueryBuilder, SqliteConnection, SqlitePool, query};

use super::writer::Sink;
use super::{Append, Appended, Result};

pub(super) struct SqliteSink {
    options: SqliteConnectOptions,
    /// None after a failure, which may have left it inside a transaction.
    connection: Option<SqliteConnection>,
}

pub(super) async fn open(
    path: &Path,
    patience: Duration,
) -> anyhow::Result<(SqlitePool, SqliteSink)> {
    create_private(path)?;
    let options = SqliteConnectOptions::new()
        .filename(path)
        // Each append rewrites a page of the log's index, so small pages mean less to write and to
        // sync.
        .page_size(1024)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain fsync stops at the drive's cache.
        .pragma("fullfsync", "ON")
        .foreign_keys(true)
        .busy_timeout(patience / 2)
        .disable_statement_logging();
    let writing = options
        .clone()
        // A batch touches a page for each of its tables: keep those in memory, and copy them out of
        // the WAL seldom.
        .pragma("cache_size", "-8192")
        .pragma("wal_autocheckpoint", "20000")
        // There is a statement for each size of batch.
        .statement_cache_capacity(300);
    let mut connection = writing.connect().await?;
    sqlx::migrate!("migrations/sqlite").run(&mut connection).await?;
    let readers = SqlitePoolOptions::new().max_connections(4).test_before_acquire(false);
    Ok((
        readers.connect_with(options).await?,
        SqliteSink { options: writing, connection: Some(connection) },
    ))
}

/// The file holds the seeds of games in progress, so only its owner may read it. SQLite gives the
/// WAL the same mode.
fn create_private(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map(drop)
}

impl Sink for SqliteSink {
    async fn write(&mut self, batch: &[Append]) -> Result<Vec<Appended>> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.options.connect().await?,
        };
        let mut outcomes = vec![insert(&mut connection, batch).await?; batch.len()];
        // With one server nothing loses but a repeated creation, so the way to find out which one
        // lost need not be quick.
        if batch.len() > 1 && outcomes.contains(&Appended::Lost) {
            for (append, outcome) in batch.iter().zip(&mut outcomes) {
                *outcome = insert(&mut connection, slice::from_ref(append)).await?;
            }
        }
        self.connection = Some(connection);
        Ok(outcomes)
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
            if error.is_unique_violation() || error.is_foreign_key_violation() =>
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

async fn insert_rows(connection: &mut SqliteConnection, batch: &[Append]) -> sqlx::Result<()> {
    let mut insert = QueryBuilder::new("INSERT INTO log (table_id, seq, at, format, events) ");
    insert.push_values(batch, |mut values, Append { table, row, .. }| {
        values
            .push_bind(table.0)
            .push_bind(row.seq)
            .push_bind(row.at)
            .push_bind(row.format)
            .push_bind(&row.events);
    });
    insert.build().execute(connection).await.map(drop)
}

//! The logs, on SQLite or PostgreSQL. The store knows rows and keys, and nothing of games.

mod clubs;
mod copy;
mod location;
mod notices;
mod postgres;
mod postgres_setup;
mod sqlite;
mod upkeep;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use sqlx::{PgPool, SqlitePool, query_as, query_scalar};

pub(crate) use copy::{back_up, copy_to_postgres};
pub(crate) use location::Location;
pub(crate) use notices::{Notice, Notices};
pub(crate) use upkeep::{Order, StoredTable};
pub(crate) use writer::Probe;
use writer::Writer;

use crate::metrics::Metrics;
use crate::random::random_secret;
use cubilete_service::time::Millis;
use cubilete_service::{Row, RowId, Summary, TableId};

pub(crate) struct Append {
    pub table: TableId,
    pub row: Row,
    /// The row before it, which must be in the log. A table's first row has none.
    pub follows: Option<RowId>,
    /// Given if it changes, and always with a table's first row.
    pub summary: Option<Summary>,
}

/// What became of an append.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appended {
    /// It is durable.
    Won,
    /// Its place in the log was taken, or the row before it is gone. Nothing of it is stored.
    Lost,
}

/// The store did not answer. An append that ends so may or may not have happened.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Failure(Arc<str>);

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Failure {
        Failure(error.to_string().into())
    }
}

type Result<T> = std::result::Result<T, Failure>;

/// Who opens a store.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Opener {
    /// It creates the store or brings it up to date, and is the only server of a SQLite file.
    Server,
    /// An operator's command, which takes the store as it finds it while servers may be running.
    Operator,
}

enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

pub(crate) struct Store {
    pool: Pool,
    writer: Writer,
    patience: Duration,
}

/// Runs a query that both databases understand, within the store's patience.
macro_rules! on_either {
    ($store:expr, $query:expr, $fetch:ident) => {
        match &$store.pool {
            Pool::Sqlite(pool) => within($store.patience, $query.$fetch(pool)).await,
            Pool::Postgres(pool) => within($store.patience, $query.$fetch(pool)).await,
        }
    };
}
use on_either;

async fn within<T>(patience: Duration, work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    let silent = |_| Failure(format!("no answer in {} s", patience.as_secs()).into());
    Ok(tokio::time::timeout(patience, work).await.map_err(silent)??)
}

fn table_ids(ids: Vec<i64>) -> Vec<TableId> {
    ids.into_iter().map(TableId).collect()
}

impl Store {
    pub async fn open(
        location: &Location,
        opener: Opener,
        patience: Duration,
        metrics: Arc<Metrics>,
    ) -> anyhow::Result<Store> {
        let (pool, writer) = match location {
            Location::Sqlite(path) => {
                let opened = sqlite::open(path, opener, patience).await;
                let (pool, sink) =
                    opened.with_context(|| format!("cannot open {}", path.display()))?;
                (Pool::Sqlite(pool), Writer::spawn(sink, metrics))
            }
            Location::Postgres(url) => {
                let opened = postgres::open(url, opener, patience).await;
                let (pool, sink) = opened.context("cannot open the PostgreSQL database")?;
                (Pool::Postgres(pool), Writer::spawn(sink, metrics))
            }
        };
        Ok(Store { pool, writer, patience })
    }

    /// How to hear and tell the other servers, if there can be any.
    pub fn notices(&self) -> Option<Notices> {
        match &self.pool {
            Pool::Sqlite(_) => None,
            Pool::Postgres(pool) => Some(Notices::new(pool.clone(), self.patience)),
        }
    }

    /// Whether other servers may append too.
    pub fn is_shared(&self) -> bool {
        matches!(self.pool, Pool::Postgres(_))
    }

    /// The secret that all servers of this store share. The first to ask makes it.
    pub async fn token_secret(&self) -> Result<String> {
        const KEEP: &str = "INSERT INTO mint VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET id = 1 RETURNING secret";
        // All rows are fetched, because SQLite commits only when a statement has run to its end.
        let kept: Vec<String> =
            on_either!(self, query_scalar(KEEP).bind(random_secret()), fetch_all)?;
        Ok(kept.concat())
    }

    /// Whether the store can be read.
    pub async fn ping(&self) -> Result<()> {
        on_either!(self, query_scalar::<_, i64>("SELECT id FROM mint"), fetch_one).map(drop)
    }

    /// Whether the store takes appends. It commits a table, and its deletion, in one transaction.
    pub async fn probe(&self, probe: Probe) -> Result<()> {
        let probed = async { Ok(self.writer.probe(probe).await) };
        within(self.patience, probed).await?
    }

    /// Answers once the row is durable, or known to have lost.
    pub async fn append(&self, append: Append) -> Result<Appended> {
        self.writer.append(append).await
    }

    /// The rows that begin after `seq`.
    pub async fn rows_after(&self, table: TableId, seq: u64) -> Result<Vec<Row>> {
        const AFTER: &str = "SELECT seq, at, format, events FROM log WHERE table_id = $1 AND seq > $2 ORDER BY seq LIMIT $3";
        self.rows_in_parts(AFTER, table.0, seq as i64).await
    }

    /// Reads a log in parts, so that a long one is not taken for a failing store. The query takes
    /// the log's id, the `seq` after which to read, and how many rows.
    async fn rows_in_parts(&self, sql: &'static str, id: i64, seq: i64) -> Result<Vec<Row>> {
        const PART: usize = 5000;
        let mut all: Vec<Row> = Vec::new();
        loop {
            let after = all.last().map_or(seq, |row| row.seq);
            let part =
                on_either!(self, query_as(sql).bind(id).bind(after).bind(PART as i64), fetch_all)?;
            let is_last = part.len() < PART;
            all.extend(rows(part));
            if is_last {
                return Ok(all);
            }
        }
    }

    /// The rows that follow this one, or none if the log no longer has it.
    pub async fn rows_following(&self, table: TableId, known: RowId) -> Result<Option<Vec<Row>>> {
        let mut rows = self.rows_after(table, known.seq as u64 - 1).await?.into_iter();
        Ok(rows.next().filter(|first| first.id() == known).map(|_| rows.collect()))
    }

    /// The rows that hold the events from `first` to `last`.
    pub async fn rows_holding(&self, table: TableId, first: u64, last: u64) -> Result<Vec<Row>> {
        const HOLDING: &str =
            "SELECT seq, at, format, events FROM log WHERE table_id = $1 AND seq <= $3
            AND seq >= (SELECT max(seq) FROM log WHERE table_id = $1 AND seq <= $2) ORDER BY seq";
        on_either!(
            self,
            query_as(HOLDING).bind(table.0).bind(first as i64).bind(last as i64),
            fetch_all
        )
        .map(rows)
    }

    /// The tables at which something was due by this time, and when.
    pub async fn due(&self, by: Millis) -> Result<Vec<(TableId, Millis)>> {
        const DUE: &str = "SELECT id, due FROM tables WHERE due <= $1 ORDER BY due DESC";
        let found: Vec<(i64, i64)> = on_either!(self, query_as(DUE).bind(by as i64), fetch_all)?;
        Ok(found.into_iter().map(|(id, due)| (TableId(id), due as Millis)).collect())
    }

    /// The newest public tables that wait for players. One whose code has expired has waited too
    /// long.
    pub async fn listed(&self, now: Millis) -> Result<Vec<TableId>> {
        const LISTED: &str = "SELECT id FROM tables WHERE listed AND code_expires > $1 ORDER BY code_expires DESC LIMIT 50";
        on_either!(self, query_scalar(LISTED).bind(now as i64), fetch_all).map(table_ids)
    }

    pub async fn with_code(&self, digits: &str, now: Millis) -> Result<Vec<TableId>> {
        const CODED: &str = "SELECT id FROM tables WHERE code = $1 AND code_expires > $2";
        on_either!(self, query_scalar(CODED).bind(digits).bind(now as i64), fetch_all)
            .map(table_ids)
    }

    pub async fn count_tables(&self) -> Result<u64> {
        const COUNT: &str = "SELECT count(*) FROM tables";
        on_either!(self, query_scalar::<_, i64>(COUNT), fetch_one).map(|count| count as u64)
    }

    /// The tables at which bots alone are playing.
    pub async fn bot_tables(&self) -> Result<Vec<TableId>> {
        const ALONE: &str = "SELECT id FROM tables WHERE bots_alone";
        on_either!(self, query_scalar(ALONE), fetch_all).map(table_ids)
    }

    /// Finishes the appends that are under way, and closes the connections.
    pub async fn close(&self) {
        match &self.pool {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
        self.writer.close().await;
    }
}

fn rows(tuples: Vec<(i64, i64, i64, String)>) -> Vec<Row> {
    tuples.into_iter().map(|(seq, at, format, events)| Row { seq, at, format, events }).collect()
}

//! PostgreSQL: any number of servers append to the same logs, and tell each other.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool, query, query_as};

use super::writer::Sink;
use super::{Append, Appended, Result, Summary, within};

const CHANNEL: &str = "cubilete";

/// One statement, so one round trip and one commit. A notification is sent only if its row is committed.
const APPEND: &str = "
    WITH new AS (
        SELECT * FROM unnest(
            $1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[],
            $6::bigint[], $7::boolean[], $8::boolean[], $9::text[], $10::bigint[], $11::bigint[]
        ) AS new (table_id, seq, at, format, events, due, listed, bots_alone, code, code_expires, touched)
    ), won AS (
        INSERT INTO log (table_id, seq, at, format, events)
        SELECT table_id, seq, at, format, events FROM new
        WHERE seq = 1 OR EXISTS (SELECT FROM tables WHERE id = new.table_id)
        ORDER BY table_id, seq
        ON CONFLICT DO NOTHING
        RETURNING table_id, seq
    ), summed_up AS (
        INSERT INTO tables (id, due, listed, bots_alone, code, code_expires, touched)
        SELECT table_id, due, listed, bots_alone, code, code_expires, touched
        FROM new JOIN won USING (table_id, seq) WHERE touched IS NOT NULL
        ON CONFLICT (id) DO UPDATE SET
            due = excluded.due, listed = excluded.listed, bots_alone = excluded.bots_alone,
            code = excluded.code, code_expires = excluded.code_expires, touched = excluded.touched
    )
    SELECT table_id, seq FROM won,
        pg_notify($12, json_build_object('type', 'appended', 'table', table_id, 'seq', seq)::text)";

/// What one server tells all, itself too. Any may be lost: the log has the truth, and presence is told again.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Notice {
    /// A table's log has a row that begins at `seq`.
    Appended {
        table: i64,
        seq: u64,
    },
    Deleted {
        table: i64,
    },
    /// Who is connected to a table on one server: the short hashes of their tokens, and the sockets without one.
    Presence {
        server: u64,
        table: i64,
        people: Vec<u64>,
        spectators: u32,
        /// The tokens that came with a request, or whose socket closed, since its last notice.
        #[serde(default)]
        heard_from: Vec<u64>,
    },
    /// A server has begun to listen, and would like to be told who is connected.
    Hello,
    /// A server has run without a break since this time. It also shows that the connection works.
    Beat {
        since: u64,
    },
    /// What a later release says.
    #[serde(other)]
    Unknown,
}

const IDLE: Duration = Duration::from_millis(200);

pub(super) struct PostgresSink {
    options: PgConnectOptions,
    /// None after a failure.
    connection: Option<PgConnection>,
    last_used: Instant,
    patience: Duration,
}

pub(super) async fn open(url: &str, patience: Duration) -> anyhow::Result<(PgPool, PostgresSink)> {
    let options = url
        .parse::<PgConnectOptions>()?
        .application_name("cubilete-server")
        .disable_statement_logging();
    let mut connection = within(6 * patience, connect_durably(&options)).await?;
    // As text, since each of the error's causes repeats the others.
    let migrated = sqlx::migrate!("migrations/postgres").run(&mut connection).await;
    migrated.map_err(|error| anyhow::anyhow!("{error}"))?;
    let pool = PgPoolOptions::new()
        .max_connections(8)
        .acquire_timeout(patience)
        .connect_lazy_with(options.clone());
    Ok((
        pool,
        PostgresSink { options, connection: Some(connection), last_used: Instant::now(), patience },
    ))
}

/// A database that is set to acknowledge commits early must not do so for these.
async fn connect_durably(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    const DURABLE: &str = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
    let mut connection = options.connect().await?;
    query(DURABLE).execute(&mut connection).await?;
    Ok(connection)
}

fn column<'a, T>(batch: &'a [Append], of: impl Fn(&'a Append) -> T) -> Vec<T> {
    batch.iter().map(of).collect()
}

fn summaries<'a, T>(batch: &'a [Append], of: impl Fn(&'a Summary) -> Option<T>) -> Vec<Option<T>> {
    column(batch, |append| append.summary.as_ref().and_then(&of))
}

impl Sink for PostgresSink {
    async fn write(&mut self, batch: &[Append]) -> Result<Vec<Appended>> {
        // The database may have restarted while the connection lay idle, and an append must not be tried twice.
        if let Some(idle) = self.connection.as_mut().filter(|_| self.last_used.elapsed() > IDLE)
            && within(self.patience, idle.ping()).await.is_err()
        {
            self.connection = None;
        }
        self.last_used = Instant::now();
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => within(self.patience, connect_durably(&self.options)).await?,
        };
        let append = query_as(APPEND)
            .bind(column(batch, |append| append.table.0))
            .bind(column(batch, |append| append.row.seq))
            .bind(column(batch, |append| append.row.at))
            .bind(column(batch, |append| append.row.format))
            .bind(column(batch, |append| append.row.events.as_str()))
            .bind(summaries(batch, |summary| summary.due.map(|due| due as i64)))
            .bind(summaries(batch, |summary| Some(summary.listed)))
            .bind(summaries(batch, |summary| Some(summary.bots_alone)))
            .bind(summaries(batch, |summary| Some(summary.code.digits.as_str())))
            .bind(summaries(batch, |summary| Some(summary.code.expires as i64)))
            .bind(summaries(batch, |summary| Some(summary.touched as i64)))
            .bind(CHANNEL);
        let won: Vec<(i64, i64)> = within(self.patience, append.fetch_all(&mut connection)).await?;
        self.connection = Some(connection);
        Ok(column(batch, |append| {
            if won.contains(&(append.table.0, append.row.seq)) {
                Appended::Won
            } else {
                Appended::Lost
            }
        }))
    }

    async fn close(self) {
        if let Some(connection) = self.connection
            && let Err(error) = within(self.patience, connection.close()).await
        {
            tracing::debug!(%error, "cannot close the connection");
        }
    }
}

/// The channel that all servers of a database share.
#[derive(Clone)]
pub(crate) struct Notices {
    pool: PgPool,
    patience: Duration,
}

/// One unbroken spell of listening.
pub(crate) struct Listening(PgListener);

impl Notices {
    pub(super) fn new(pool: PgPool, patience: Duration) -> Notices {
        Notices { pool, patience }
    }

    pub async fn tell(&self, notices: &[Notice]) -> Result<()> {
        const TELL: &str = "SELECT pg_notify($1, notice) FROM unnest($2::text[]) AS notice";
        let notices: Vec<String> =
            notices.iter().map(|notice| serde_json::json!(notice).to_string()).collect();
        within(self.patience, query(TELL).bind(CHANNEL).bind(notices).execute(&self.pool))
            .await
            .map(drop)
    }

    pub async fn listen(&self) -> Result<Listening> {
        // A pool of its own, so that a listener which hangs takes no connection from the requests.
        let pool = PgPoolOptions::new()
            .max_connections(1)
            .connect_lazy_with((*self.pool.connect_options()).clone());
        let mut listener = within(self.patience, PgListener::connect_with(&pool)).await?;
        listener.eager_reconnect(false);
        within(self.patience, listener.listen(CHANNEL)).await?;
        Ok(Listening(listener))
    }
}

impl Listening {
    /// The next notice, or none if the connection broke or was silent this long. Then notices may have been missed.
    pub async fn next(&mut self, silence: Duration) -> Option<Notice> {
        let heard = within(silence, self.0.try_recv()).await.ok()??;
        Some(serde_json::from_str(heard.payload()).unwrap_or(Notice::Unknown))
    }
}

//! PostgreSQL: any number of servers append to the same logs.

use std::borrow::Cow;
use std::time::{Duration, Instant};

use sqlx::postgres::PgConnectOptions;
use sqlx::{Connection, PgConnection, PgPool, query_as, raw_sql};

use super::notices::CHANNEL;
use super::postgres_setup::{self, connect};
use super::writer::{Probe, Sink};
use super::{Append, Appended, Opener, Result, Summary, within};

/// One statement, so one round trip and one commit. A notification is sent only if its row is committed.
const APPEND: &str = "
    WITH new AS (
        SELECT * FROM unnest(
            $1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[],
            $6::bigint[], $7::boolean[], $8::boolean[], $9::text[], $10::bigint[], $11::bigint[],
            $12::bigint[], $13::bigint[]
        ) AS new (
            table_id, seq, at, format, events, due, listed, bots_alone, code, code_expires, touched,
            follows_seq, follows_at
        )
    ), won AS (
        INSERT INTO log (table_id, seq, at, format, events)
        SELECT table_id, seq, at, format, events FROM new
        WHERE seq = 1 OR follows_at = (
            SELECT at FROM log WHERE table_id = new.table_id AND seq = new.follows_seq
        )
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
        pg_notify($14, json_build_object('type', 'appended', 'table', table_id, 'seq', seq)::text)";

const IDLE: Duration = Duration::from_millis(200);

pub(super) struct PostgresSink {
    options: PgConnectOptions,
    /// None after a failure.
    connection: Option<PgConnection>,
    last_used: Instant,
    patience: Duration,
}

pub(super) async fn open(
    url: &str,
    opener: Opener,
    patience: Duration,
) -> anyhow::Result<(PgPool, PostgresSink)> {
    let options = postgres_setup::options(url)?;
    let mut connection = within(6 * patience, connect(&options)).await?;
    let pool = postgres_setup::pool(&options, patience);
    if opener == Opener::Server {
        postgres_setup::check(&pool, patience).await?;
        postgres_setup::migrate(&mut connection).await?;
    }
    let connection = Some(connection);
    Ok((pool, PostgresSink { options, connection, last_used: Instant::now(), patience }))
}

/// The same JSON in ASCII alone, which a database of any encoding can hold.
pub(super) fn ascii_json(json: &str) -> Cow<'_, str> {
    if json.is_ascii() {
        return json.into();
    }
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.encode_utf16().map(escaped).collect()
}

fn column<'a, T>(batch: &'a [Append], of: impl Fn(&'a Append) -> T) -> Vec<T> {
    batch.iter().map(of).collect()
}

fn summaries<'a, T>(batch: &'a [Append], of: impl Fn(&'a Summary) -> Option<T>) -> Vec<Option<T>> {
    column(batch, |append| append.summary.as_ref().and_then(&of))
}

impl PostgresSink {
    /// The connection, which whoever takes it gives back only if all went well.
    async fn take_connection(&mut self) -> Result<PgConnection> {
        // The database may have restarted while the connection lay idle, and an append must not be
        // tried twice.
        if let Some(idle) = self.connection.as_mut().filter(|_| self.last_used.elapsed() > IDLE)
            && within(self.patience, idle.ping()).await.is_err()
        {
            self.connection = None;
        }
        self.last_used = Instant::now();
        match self.connection.take() {
            Some(connection) => Ok(connection),
            None => within(self.patience, connect(&self.options)).await,
        }
    }
}

impl Sink for PostgresSink {
    async fn write(&mut self, batch: &[Append]) -> Result<Vec<Appended>> {
        let mut connection = self.take_connection().await?;
        let append = query_as(APPEND)
            .bind(column(batch, |append| append.table.0))
            .bind(column(batch, |append| append.row.seq))
            .bind(column(batch, |append| append.row.at))
            .bind(column(batch, |append| append.row.format))
            .bind(column(batch, |append| ascii_json(&append.row.events)))
            .bind(summaries(batch, |summary| summary.due.map(|due| due as i64)))
            .bind(summaries(batch, |summary| Some(summary.listed)))
            .bind(summaries(batch, |summary| Some(summary.bots_alone)))
            .bind(summaries(batch, |summary| Some(summary.code.digits.as_str())))
            .bind(summaries(batch, |summary| Some(summary.code.expires as i64)))
            .bind(summaries(batch, |summary| Some(summary.touched as i64)))
            .bind(column(batch, |append| append.follows.map(|row| row.seq)))
            .bind(column(batch, |append| append.follows.map(|row| row.at)))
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

    async fn probe(&mut self, probe: Probe) -> Result<()> {
        let mut connection = self.take_connection().await?;
        within(self.patience, raw_sql(probe.sql()).execute(&mut connection)).await?;
        self.connection = Some(connection);
        Ok(())
    }

    async fn close(self) {
        if let Some(connection) = self.connection
            && let Err(error) = within(self.patience, connection.close()).await
        {
            tracing::debug!(%error, "cannot close the connection");
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn json_in_ascii_means_the_same() {
        let value = serde_json::json!({ "text": "¡Ñam! 🎲 \"\\é" });
        let json = value.to_string();
        let ascii = super::ascii_json(&json);
        assert!(ascii.is_ascii());
        assert_eq!(serde_json::from_str::<serde_json::Value>(&ascii).unwrap(), value);
    }
}

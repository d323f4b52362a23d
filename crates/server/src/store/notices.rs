//! What the servers of one PostgreSQL database tell each other, through LISTEN and NOTIFY.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{PgPool, query};

use super::{Result, within};

pub(super) const CHANNEL: &str = "cubilete";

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

    /// Whether a notice arrives, which it does not through a pooler in transaction mode.
    pub(super) async fn arrive(&self) -> Result<bool> {
        let mut listening = self.listen().await?;
        self.tell(&[Notice::Hello]).await?;
        Ok(listening.next(self.patience).await.is_some())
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

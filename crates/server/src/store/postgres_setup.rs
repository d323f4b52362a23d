//! Connecting to PostgreSQL as people run it: what the server needs is set, and the rest is checked.

use std::time::Duration;

use anyhow::{anyhow, ensure};
use sqlx::migrate::Migrator;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions, PgSslMode};
use sqlx::{ConnectOptions, PgConnection, PgPool, Row, raw_sql};
use url::Url;

use super::notices::Notices;
use super::within;

static MIGRATIONS: Migrator = sqlx::migrate!("migrations/postgres");

/// The parameters of a URL that the driver acts on, beside `options[…]`, and `ssl`.
const KNOWN_PARAMETERS: &str = "ssl sslmode ssl-mode sslrootcert ssl-root-cert ssl-ca sslcert \
    ssl-cert sslkey ssl-key statement-cache-capacity host hostaddr port dbname user password \
    application_name options";

/// A connection keeps the settings that it was opened with, such as being read-only, so none is
/// kept for long.
const LONGEST_LIFE: Duration = Duration::from_secs(60);

pub(super) fn options(url: &str) -> anyhow::Result<PgConnectOptions> {
    let url = Url::parse(url)?;
    let mut options = PgConnectOptions::from_url(&url)?;
    for (name, value) in url.query_pairs() {
        let is_optional = matches!(options.get_ssl_mode(), PgSslMode::Allow | PgSslMode::Prefer);
        if name == "ssl" && is_optional && !["false", "0"].contains(&&*value) {
            options = options.ssl_mode(PgSslMode::Require);
        }
        if !KNOWN_PARAMETERS.split(' ').any(|known| known == name) && !name.starts_with("options[")
        {
            tracing::warn!(parameter = ?name, "the database URL has a parameter that does nothing");
        }
    }
    // PgBouncer refuses `extra_float_digits`, and no column holds a float.
    let options = options.extra_float_digits(None);
    Ok(options.application_name("cubilete-server").disable_statement_logging())
}

pub(super) async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgConnection> {
    let mut connection = options.connect().await?;
    configure(&mut connection).await?;
    Ok(connection)
}

/// The loser of a race must see the winner's row instead of failing, and a commit must not be
/// acknowledged early.
async fn configure(connection: &mut PgConnection) -> sqlx::Result<()> {
    const SETTINGS: &str = "SET default_transaction_isolation = 'read committed';
        SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'";
    raw_sql(SETTINGS).execute(connection).await.map(drop)
}

pub(super) fn pool(options: &PgConnectOptions, patience: Duration) -> PgPool {
    PgPoolOptions::new()
        .max_connections(8)
        .max_lifetime(LONGEST_LIFE)
        .acquire_timeout(patience)
        .after_connect(|connection, _| Box::pin(configure(connection)))
        .connect_lazy_with(options.clone())
}

/// Refuses a database on which a server cannot work, and warns of one that can lose data.
pub(super) async fn check(pool: &PgPool, patience: Duration) -> anyhow::Result<()> {
    const SETTINGS: &str = "SELECT current_setting('transaction_read_only') = 'on', \
        current_setting('fsync') = 'off'";
    let settings = within(patience, raw_sql(SETTINGS).fetch_one(pool)).await?;
    ensure!(!settings.try_get::<bool, _>(0)?, "it is read-only, or a standby");
    if settings.try_get(1)? {
        tracing::warn!("the database has fsync off, so a power cut can lose acknowledged moves");
    }
    const POOLER: &str = "a pooler such as PgBouncer must be in session mode";
    match Notices::new(pool.clone(), patience).arrive().await {
        Ok(true) => Ok(()),
        Ok(false) => Err(anyhow!("LISTEN hears nothing: {POOLER}")),
        Err(failure) => Err(anyhow!("LISTEN and NOTIFY fail ({failure}): {POOLER}")),
    }
}

pub(super) async fn migrate(connection: &mut PgConnection) -> anyhow::Result<()> {
    // As text, since each of the error's causes repeats the others.
    MIGRATIONS.run(connection).await.map_err(|error| anyhow!("{error}"))
}

//! Whole copies of a store: a backup in a SQLite file, and the move from SQLite to PostgreSQL.
//!
//! Between the two kinds of database, rows travel as JSON objects, and the SQLite side says which
//! tables and columns there are. So a new table needs no line here.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, query, query_as, query_scalar,
    raw_sql,
};

use super::{Location, postgres_setup, sqlite};

const ROWS_AT_ONCE: usize = 2000;
const VERSION: &str = "SELECT max(version) FROM _sqlx_migrations";
const NOT_A_STORE: &str = "it holds no tables of a Cubilete server";

/// Writes the store, as it stands at one moment, into a new SQLite file. Servers may be running.
pub(crate) async fn back_up(store: &Location, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "that file exists; give a new name");
    let file = std::path::absolute(file)?;
    let folder = file.parent().context("give a file's name")?;
    // Private, and under its real name only once it is whole.
    let partial = tempfile::Builder::new().prefix(".cubilete-backup-").tempfile_in(folder)?;
    match store {
        Location::Sqlite(path) => from_sqlite(path, partial.path()).await?,
        Location::Postgres(url) => from_postgres(url, partial.path()).await?,
    }
    partial.as_file().sync_all()?;
    partial.persist_noclobber(&file)?;
    if cfg!(unix) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

/// SQLite's own backup begins again at every write, and so never ends while people play.
async fn from_sqlite(path: &Path, to: &Path) -> Result<()> {
    let mut source = open_store(path).await?;
    let to = to.to_str().context("the path is not UTF-8")?;
    query("VACUUM INTO $1").bind(to).execute(&mut source).await?;
    Ok(source.close().await?)
}

async fn open_store(path: &Path) -> Result<SqliteConnection> {
    let opened = async {
        let mut store = sqlite::options(path)?.connect().await?;
        check_version(query_scalar(VERSION).fetch_one(&mut store).await.context(NOT_A_STORE)?)?;
        anyhow::Ok(store)
    };
    opened.await.with_context(|| format!("cannot read {}", path.display()))
}

fn check_version(version: i64) -> Result<i64> {
    ensure!(sqlite::MIGRATIONS.version_exists(version), "a later release wrote it");
    Ok(version)
}

async fn from_postgres(url: &str, to: &Path) -> Result<()> {
    let mut source = postgres_setup::connect(&postgres_setup::options(url)?).await?;
    let mut moment = source.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let version = query_scalar(VERSION).fetch_one(&mut *moment).await.context(NOT_A_STORE)?;
    let mut target = sqlite::options(to)?.connect().await?;
    sqlite::MIGRATIONS.run_to(check_version(version)?, &mut target).await?;

    let mut writing = target.begin().await?;
    for table in SqlTable::all(&mut writing).await? {
        let (name, columns) = (&table.name, table.list(|column| format!(r#""{column}""#)));
        let read = format!(r#"SELECT row_to_json(it)::text FROM "{name}" AS it"#);
        let values = table.list(|column| format!("it.value ->> '{column}'"));
        let write =
            format!(r#"INSERT INTO "{name}" ({columns}) SELECT {values} FROM json_each($1) AS it"#);
        let mut parts =
            query_scalar(AssertSqlSafe(read)).fetch(&mut *moment).try_chunks(ROWS_AT_ONCE);
        while let Some(rows) = parts.try_next().await? {
            query(AssertSqlSafe(&*write)).bind(json_array(&rows)).execute(&mut *writing).await?;
        }
    }
    writing.commit().await?;
    Ok(target.close().await?)
}

/// Copies a SQLite store that no server is using into an empty PostgreSQL database, whole or not
/// at all. Tells how many tables it holds.
pub(crate) async fn copy_to_postgres(path: &Path, url: &str) -> Result<i64> {
    let mut source = open_store(path).await?;
    let _lock = sqlite::keep_servers_out(path)?;
    let mut target = postgres_setup::connect(&postgres_setup::options(url)?).await?;
    postgres_setup::migrate(&mut target).await?;

    let (mut moment, mut writing) = (source.begin().await?, target.begin().await?);
    // A server that was started once on the empty database has made a secret of its own.
    raw_sql("DELETE FROM mint").execute(&mut *writing).await?;
    for table in SqlTable::all(&mut moment).await? {
        let (name, columns) = (&table.name, table.list(|column| format!(r#""{column}""#)));
        let has_rows = format!(r#"SELECT EXISTS (SELECT FROM "{name}")"#);
        let has_rows: bool = query_scalar(AssertSqlSafe(has_rows)).fetch_one(&mut *writing).await?;
        ensure!(!has_rows, "the PostgreSQL database is not empty");

        let fields = table.list(|column| format!(r#"'{column}', "{column}""#));
        let read = format!(r#"SELECT json_object({fields}) FROM "{name}""#);
        let write = format!(
            r#"INSERT INTO "{name}" ({columns})
            SELECT {columns} FROM json_populate_recordset(NULL::"{name}", $1::json)"#
        );
        let mut parts =
            query_scalar(AssertSqlSafe(read)).fetch(&mut *moment).try_chunks(ROWS_AT_ONCE);
        while let Some(rows) = parts.try_next().await? {
            query(AssertSqlSafe(&*write)).bind(json_array(&rows)).execute(&mut *writing).await?;
        }
    }
    let tables = query_scalar("SELECT count(*) FROM tables").fetch_one(&mut *writing).await?;
    raw_sql("ANALYZE").execute(&mut *writing).await?;
    writing.commit().await?;
    Ok(tables)
}

fn json_array(rows: &[String]) -> String {
    format!("[{}]", rows.join(","))
}

/// A table of the database, as opposed to one at which people play.
struct SqlTable {
    name: String,
    columns: Vec<String>,
}

impl SqlTable {
    /// In the order in which they were made, so that each comes after those that it refers to.
    async fn all(store: &mut SqliteConnection) -> Result<Vec<SqlTable>> {
        const TABLES: &str = "SELECT name, (SELECT group_concat(name) FROM pragma_table_info(it.name))
            FROM sqlite_schema AS it
            WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_*' ORDER BY rowid";
        let found: Vec<(String, String)> = query_as(TABLES).fetch_all(store).await?;
        let is_plain = |names: &str| !names.contains(['"', '\'']);
        let table = |(name, columns): (String, String)| {
            ensure!(is_plain(&name) && is_plain(&columns), "no server made its table {name:?}");
            Ok(SqlTable { name, columns: columns.split(',').map(str::to_owned).collect() })
        };
        found.into_iter().map(table).collect()
    }

    fn list(&self, write: impl Fn(&str) -> String) -> String {
        self.columns.iter().map(|column| write(column)).collect::<Vec<_>>().join(", ")
    }
}

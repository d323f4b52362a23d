//! Listing and deleting tables, and telling running servers what an operator has changed.

use clap::ValueEnum;
use cubilete_service::TableId;
use cubilete_service::time::Millis;
use sqlx::{AssertSqlSafe, query, query_as, query_scalar};

use super::{Notice, Pool, Result, Store, on_either, table_ids, within};

/// Which tables a list begins with.
#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Order {
    /// The last played
    Newest,
    /// The longest unused
    Oldest,
    /// Those with the longest log
    Largest,
}

/// A table in a list.
pub(crate) struct StoredTable {
    pub id: TableId,
    pub bots_alone: bool,
}

impl Store {
    pub async fn list(&self, order: Order, bots_only: bool, most: u32) -> Result<Vec<StoredTable>> {
        let last = |column| {
            format!("(SELECT {column} FROM log WHERE table_id = id ORDER BY seq DESC LIMIT 1)")
        };
        let order = match order {
            Order::Newest => last("at") + " DESC",
            Order::Oldest => last("at"),
            Order::Largest => last("seq") + " DESC",
        };
        let sql = format!(
            "SELECT id, bots_alone FROM tables WHERE bots_alone OR NOT $1 ORDER BY {order}, id LIMIT $2"
        );
        let found: Vec<(i64, bool)> = on_either!(
            self,
            query_as(AssertSqlSafe(sql)).bind(bots_only).bind(i64::from(most)),
            fetch_all
        )?;
        let listed = |(id, bots_alone)| StoredTable { id: TableId(id), bots_alone };
        Ok(found.into_iter().map(listed).collect())
    }

    /// Tells whether there was such a table.
    pub async fn delete(&self, table: TableId) -> Result<bool> {
        const DELETE: &str = "DELETE FROM tables WHERE id = $1 RETURNING id";
        let deleted: Vec<i64> = on_either!(self, query_scalar(DELETE).bind(table.0), fetch_all)?;
        Ok(!deleted.is_empty())
    }

    /// Deletes a few of the tables that have lain untouched since before this time, so as not to
    /// hold up play. One whose club has yet to be told of a game is due at 0, and is spared.
    pub async fn delete_some(&self, before: Millis) -> Result<Vec<TableId>> {
        const DELETE: &str = "DELETE FROM tables WHERE touched < $1
            AND id IN (SELECT id FROM tables WHERE touched < $1 AND due IS DISTINCT FROM 0 LIMIT 20)
            RETURNING id";
        on_either!(self, query_scalar(DELETE).bind(before as i64), fetch_all).map(table_ids)
    }

    /// Tells the running servers of a change that was made behind their backs.
    pub async fn announce(&self, notice: Notice) -> Result<()> {
        match &self.pool {
            Pool::Postgres(_) => self.tell(&[notice]).await,
            Pool::Sqlite(pool) => {
                let mark = format!("PRAGMA user_version = {}", rand::random::<i32>());
                within(self.patience, query(AssertSqlSafe(mark)).execute(pool)).await.map(drop)
            }
        }
    }

    /// Tells the other servers, if there can be any.
    pub async fn tell(&self, news: &[Notice]) -> Result<()> {
        match self.notices() {
            Some(notices) => notices.tell(news).await,
            None => Ok(()),
        }
    }

    /// SQLite has no notices. Instead, this number changes with each [`announce`](Self::announce).
    pub async fn operators_mark(&self) -> Result<Option<i64>> {
        let Pool::Sqlite(pool) = &self.pool else { return Ok(None) };
        within(self.patience, query_scalar("PRAGMA user_version").fetch_optional(pool)).await
    }
}

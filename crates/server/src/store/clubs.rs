//! The logs of clubs. They change seldom, so each append is a transaction of its own.

use cubilete_service::{ClubId, Row, RowId};
use sqlx::{query, query_scalar};

use super::postgres::ascii_json;
use super::{Appended, Pool, Result, Store, on_either, within};

const FOUND: &str = "INSERT INTO clubs (id) VALUES ($1) ON CONFLICT DO NOTHING";
const APPEND: &str = "INSERT INTO club_log (club_id, seq, at, format, events)
    SELECT $1, $2, $3, $4, $5
    WHERE $2 = 1 OR EXISTS (SELECT 1 FROM club_log WHERE club_id = $1 AND seq = $2 - 1 AND at = $6)
    ON CONFLICT DO NOTHING";
const REWRITE: &str = "UPDATE club_log SET events = $3 WHERE club_id = $1 AND seq = $2";

impl Store {
    /// Adds a row after the one that it `follows`; a club's first row follows none. If it wins, the
    /// `rewritten` rows replace those of their numbers.
    pub async fn append_to_club(
        &self,
        club: ClubId,
        row: &Row,
        follows: Option<RowId>,
        rewritten: &[Row],
    ) -> Result<Appended> {
        macro_rules! append_with {
            ($pool:expr) => {
                async {
                    let mut transaction = $pool.begin().await?;
                    if follows.is_none() {
                        query(FOUND).bind(club.0).execute(&mut *transaction).await?;
                    }
                    let append = query(APPEND).bind(club.0).bind(row.seq).bind(row.at);
                    let append = append.bind(row.format).bind(ascii_json(&row.events));
                    let append = append.bind(follows.map(|row| row.at));
                    let has_won = match append.execute(&mut *transaction).await {
                        // The club is being deleted.
                        Err(sqlx::Error::Database(it)) if it.is_foreign_key_violation() => false,
                        done => done?.rows_affected() == 1,
                    };
                    if !has_won {
                        return transaction.rollback().await.map(|()| Appended::Lost);
                    }
                    for row in rewritten {
                        let rewrite = query(REWRITE).bind(club.0).bind(row.seq);
                        rewrite.bind(ascii_json(&row.events)).execute(&mut *transaction).await?;
                    }
                    transaction.commit().await.map(|()| Appended::Won)
                }
            };
        }
        match &self.pool {
            Pool::Sqlite(pool) => within(self.patience, append_with!(pool)).await,
            Pool::Postgres(pool) => within(self.patience, append_with!(pool)).await,
        }
    }

    /// A club's rows from this number on.
    pub async fn club_rows(&self, club: ClubId, first: i64) -> Result<Vec<Row>> {
        const AFTER: &str = "SELECT seq, at, format, events FROM club_log
            WHERE club_id = $1 AND seq > $2 ORDER BY seq LIMIT $3";
        self.rows_in_parts(AFTER, club.0, first - 1).await
    }

    pub async fn count_clubs(&self) -> Result<u64> {
        const COUNT: &str = "SELECT count(*) FROM clubs";
        on_either!(self, query_scalar::<_, i64>(COUNT), fetch_one).map(|count| count as u64)
    }

    /// The clubs that have lain unchanged the longest, or else those that changed last.
    pub async fn list_clubs(&self, oldest_first: bool, most: u32) -> Result<Vec<ClubId>> {
        const LIST: &str = "SELECT id FROM clubs ORDER BY $1 * (
            SELECT at FROM club_log WHERE club_id = id ORDER BY seq DESC LIMIT 1
        ) LIMIT $2";
        let (sign, most) = (if oldest_first { 1_i64 } else { -1 }, i64::from(most));
        let ids: Vec<i64> = on_either!(self, query_scalar(LIST).bind(sign).bind(most), fetch_all)?;
        Ok(ids.into_iter().map(ClubId).collect())
    }

    /// Tells whether there was such a club.
    pub async fn delete_club(&self, club: ClubId) -> Result<bool> {
        const DELETE: &str = "DELETE FROM clubs WHERE id = $1 RETURNING id";
        let deleted: Vec<i64> = on_either!(self, query_scalar(DELETE).bind(club.0), fetch_all)?;
        Ok(!deleted.is_empty())
    }
}

//! The clubs that are in memory, and the one way in which they change.
//!
//! Every request first asks the store for the rows that follow the club's last. So a copy needs no
//! notice from other servers, and shows only what is stored.

mod tables;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use cubilete_service::club::{Club, Context, Decision, Founding};
use cubilete_service::time::Millis;
use cubilete_service::{Cause, ClubId, Damage, Problem, Result};
use cubilete_table::message;
use dashmap::DashMap;
use parking_lot::RwLock;
use tokio::sync::{Mutex, OnceCell};
use tokio::time::timeout;

use crate::clock;
use crate::guard::{Client, Rate};
use crate::store::Appended;
use crate::tables::{ServerState, read_log};

/// How often a change is decided afresh after another server's row came first.
const MOST_TRIES: usize = 50;

#[derive(Default)]
pub(crate) struct Clubs(DashMap<ClubId, Arc<Slot>>);

/// A club's place in memory. However many ask at once, its log is read once.
#[derive(Default)]
struct Slot {
    cached: OnceCell<Arc<CachedClub>>,
    used: AtomicU64,
}

pub(crate) struct CachedClub {
    pub id: ClubId,
    club: RwLock<Club>,
    /// Held while a change is decided and stored, so that this server does not race with itself.
    writing: Mutex<()>,
    in_play: Mutex<tables::InPlay>,
}

impl Clubs {
    pub fn forget_idle_since(&self, time: Millis) {
        // A slot that a request holds may be in the middle of reading a long log.
        self.0.retain(|_, slot| slot.used.load(Relaxed) > time || Arc::strong_count(slot) > 1);
    }
}

impl CachedClub {
    pub fn read<T>(&self, look: impl FnOnce(&Club) -> T) -> T {
        look(&self.club.read())
    }
}

impl ServerState {
    pub fn club_context(&self) -> Context<'_> {
        Context {
            now: clock::now(),
            tokens: &self.tokens,
            origin: self.origin.as_str(),
            max_name: self.config.limits.max_name.into(),
        }
    }

    /// The club, with everything that was acknowledged before now, by any server.
    pub async fn open_club(&self, id: ClubId) -> Result<Arc<CachedClub>> {
        // The second try is for a copy that the store no longer bears out.
        for _ in 0..2 {
            let slot = self.clubs.0.entry(id).or_default().clone();
            let cached = slot.cached.get_or_try_init(|| self.load_club(id)).await?;
            slot.used.store(clock::now(), Relaxed);
            if self.catch_up_club(cached).await? {
                return Ok(cached.clone());
            }
        }
        Err(Cause::Busy.into())
    }

    async fn load_club(&self, id: ClubId) -> Result<Arc<CachedClub>> {
        let rows = self.stored(self.store.club_rows(id, 1).await)?;
        let read = read_log(move || Club::read(id, &rows)).await;
        let club = read.map_err(|damage| self.damaged_club(id, &damage))?.ok_or(Cause::NoClub)?;
        let (writing, in_play) = Default::default();
        Ok(Arc::new(CachedClub { id, club: RwLock::new(club), writing, in_play }))
    }

    /// Follows the rows that this copy lacks. If the store no longer has its last one, because the
    /// club is deleted or the store has gone back, it drops the copy and says no.
    async fn catch_up_club(&self, cached: &CachedClub) -> Result<bool> {
        let known = cached.read(Club::last_row);
        let rows = self.stored(self.store.club_rows(cached.id, known.seq).await)?;
        if rows.first().is_none_or(|row| row.id() != known) {
            self.clubs.0.remove(&cached.id);
            return Ok(false);
        }
        if rows.len() > 1 {
            let followed = cached.club.write().follow(&rows);
            followed.map_err(|damage| self.damaged_club(cached.id, &damage))?;
        }
        Ok(true)
    }

    fn damaged_club(&self, club: ClubId, damage: &Damage) -> Problem {
        tracing::error!(%club, %damage, "a club's log cannot be read");
        self.clubs.0.remove(&club);
        Cause::Unreadable.saying(message!("server-club-unreadable"))
    }

    /// Makes a club, unless an earlier try of the same request did.
    pub async fn found(&self, founding: &Founding, client: Client) -> Result<Arc<CachedClub>> {
        match self.open_club(founding.id).await {
            Err(problem) if problem.cause == Cause::NoClub => {}
            earlier => return earlier,
        }
        self.guard.spend(Rate::Tables, client)?;
        if self.stored(self.store.count_clubs().await)? >= self.config.limits.max_clubs {
            let problem = Cause::ServerFull.saying(message!("server-too-many-clubs"));
            return Err(self.guard.refuse("max-clubs", client, problem));
        }
        let row = founding.change.row();
        self.stored(self.store.append_to_club(founding.id, &row, None, &[]).await)?;
        self.open_club(founding.id).await
    }

    /// Changes a club. `decide` sees everything stored so far, and runs again if another server gets
    /// in first. Gives the club afterwards, and the number of the row that did what was asked.
    pub async fn change_club(
        &self,
        id: ClubId,
        decide: impl Fn(&Club, Context) -> Result<Decision>,
    ) -> Result<(Arc<CachedClub>, u64)> {
        let first = self.open_club(id).await?;
        let _writing =
            timeout(self.store_timeout(), first.writing.lock()).await.map_err(|_| Cause::Busy)?;
        for _ in 0..MOST_TRIES {
            let cached = self.open_club(id).await?;
            let (decision, last) =
                cached.read(|club| (decide(club, self.club_context()), club.last_row()));
            let (change, rewritten) = match decision? {
                Decision::Done(seq) => return Ok((cached, seq)),
                Decision::Store { change, rewritten } => (change, rewritten),
            };
            let row = change.row();
            let appended = self.store.append_to_club(id, &row, Some(last), &rewritten).await;
            if self.stored(appended)? == Appended::Won {
                return Ok((self.open_club(id).await?, change.seq));
            }
            self.metrics.races_lost.inc();
        }
        Err(Cause::Busy.into())
    }

    pub async fn delete_club(&self, id: ClubId) -> Result<()> {
        self.stored(self.store.delete_club(id).await)?;
        self.clubs.0.remove(&id);
        Ok(())
    }
}

//! One table in memory: what was last committed, ready to be sent.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, OnceLock};

use axum::body::Bytes;
use axum::extract::ws::Utf8Bytes;
use cubilete_service::time::Millis;
use cubilete_service::wire::{Logged, Presence, ServerMessage, TableView};
use cubilete_service::{Cause, TableId, TableState};
use cubilete_table::{Lang, Review};
use parking_lot::Mutex;
use tokio::sync::{OnceCell, watch};

use crate::guard::Client;
use crate::links::Origin;

/// A socket that is further behind than this reads from the store.
const RECENT_EVENTS: usize = 16;
const BEFORE_VIEW: &str = r#"{"type":"view","view":"#;

pub(crate) struct CachedTable {
    pub id: TableId,
    /// Held while the log is appended to or caught up with.
    pub(super) writing: tokio::sync::Mutex<()>,
    /// The turn for which a bot or a clock is already set going, or 0.
    pub(super) planned_turn: AtomicU64,
    /// Each finished game's review, by the game's number.
    pub(super) reviews: Mutex<HashMap<u32, Arc<OnceCell<Arc<Review>>>>>,
    client: Mutex<Client>,
    snapshot: watch::Sender<Arc<Snapshot>>,
    recent: Mutex<VecDeque<Arc<Published>>>,
    stale_marks: AtomicU64,
    stale_marks_cleared: AtomicU64,
    closed: OnceLock<Cause>,
}

/// A table at one moment.
pub(crate) struct Snapshot {
    pub state: Arc<TableState>,
    pub presence: Presence,
    pub deadline: Option<Millis>,
    view: Encoded,
}

/// An event that is durable.
pub(crate) struct Published {
    pub logged: Logged,
    message: Encoded,
}

/// A socket's message, written once for each language however many read it.
#[derive(Default)]
struct Encoded {
    plain: OnceLock<Utf8Bytes>,
    in_words: Mutex<Vec<(Lang, Utf8Bytes)>>,
}

impl Encoded {
    fn get(&self, lang: Option<Lang>, message: impl FnOnce() -> ServerMessage) -> Utf8Bytes {
        let write = || encode(&message());
        let Some(lang) = lang else { return self.plain.get_or_init(write).clone() };
        let mut in_words = self.in_words.lock();
        if let Some((_, text)) = in_words.iter().find(|(written_in, _)| *written_in == lang) {
            return text.clone();
        }
        let text = write();
        in_words.push((lang, text.clone()));
        text
    }
}

pub(crate) fn encode(message: &ServerMessage) -> Utf8Bytes {
    let mut text =
        Vec::with_capacity(if matches!(message, ServerMessage::View { .. }) { 2048 } else { 192 });
    serde_json::to_writer(&mut text, message).expect("messages are plain data");
    Utf8Bytes::try_from(text).expect("JSON is UTF-8")
}

impl Published {
    pub(super) fn new(logged: Logged) -> Arc<Published> {
        Arc::new(Published { logged, message: Encoded::default() })
    }

    /// `state` is the table at or after this event.
    pub fn message(&self, state: &TableState, lang: Option<Lang>) -> Utf8Bytes {
        self.message.get(lang, || ServerMessage::Event(state.with_lines(&self.logged, lang)))
    }
}

impl Snapshot {
    pub(super) fn new(
        state: Arc<TableState>,
        presence: Presence,
        deadline: Option<Millis>,
    ) -> Snapshot {
        Snapshot { state, presence, deadline, view: Encoded::default() }
    }

    pub(super) fn looks_like(&self, other: &Snapshot) -> bool {
        (self.state.seq, &self.presence, self.deadline)
            == (other.state.seq, &other.presence, other.deadline)
    }

    pub fn view(&self, origin: &Origin, lang: Option<Lang>) -> TableView {
        self.state.view(origin.as_str(), self.presence.clone(), self.deadline, lang)
    }

    pub fn view_message(&self, origin: &Origin, lang: Option<Lang>) -> Utf8Bytes {
        self.view.get(lang, || ServerMessage::View { view: Box::new(self.view(origin, lang)) })
    }

    /// The view alone, cut out of the sockets' message.
    pub fn view_json(&self, origin: &Origin, lang: Option<Lang>) -> Bytes {
        let message = Bytes::from(self.view_message(origin, lang));
        debug_assert!(message.starts_with(BEFORE_VIEW.as_bytes()));
        message.slice(BEFORE_VIEW.len()..message.len() - 1)
    }
}

impl CachedTable {
    pub(super) fn new(snapshot: Snapshot) -> CachedTable {
        CachedTable {
            id: snapshot.state.id,
            writing: tokio::sync::Mutex::default(),
            planned_turn: AtomicU64::new(0),
            reviews: Mutex::default(),
            client: Mutex::new(Client::UNKNOWN),
            snapshot: watch::Sender::new(Arc::new(snapshot)),
            recent: Mutex::default(),
            stale_marks: AtomicU64::new(0),
            stale_marks_cleared: AtomicU64::new(0),
            closed: OnceLock::new(),
        }
    }

    /// Whose share of the server this table's bots use: the last to make it or to change it.
    pub(super) fn client(&self) -> Client {
        *self.client.lock()
    }

    pub(super) fn charge_to(&self, client: Client) {
        *self.client.lock() = client;
    }

    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.snapshot.borrow().clone()
    }

    /// Only the latest snapshot is kept for a subscriber, so a slow one costs nothing and delays
    /// nobody.
    pub fn subscribe(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.snapshot.subscribe()
    }

    pub(super) fn has_subscribers(&self) -> bool {
        self.snapshot.receiver_count() > 0
    }

    /// Replaces the snapshot, if `next` gives one. No two run at once, so none shows an older
    /// presence after a newer.
    pub(super) fn show(&self, next: impl FnOnce(&Snapshot) -> Option<Snapshot>) {
        self.snapshot
            .send_if_modified(|shown| next(shown).map(|next| *shown = Arc::new(next)).is_some());
    }

    /// Keeps events at hand. It comes before the snapshot that holds them is shown.
    pub(super) fn remember(&self, events: impl Iterator<Item = Logged>) {
        let mut recent = self.recent.lock();
        for logged in events {
            if recent.len() == RECENT_EVENTS {
                recent.pop_front();
            }
            recent.push_back(Published::new(logged));
        }
    }

    /// These events, if all are at hand.
    pub(super) fn recent(&self, wanted: &RangeInclusive<u64>) -> Option<Vec<Arc<Published>>> {
        if wanted.is_empty() {
            return Some(Vec::new());
        }
        let recent = self.recent.lock();
        let skipped = wanted.start().checked_sub(recent.front()?.logged.seq)?;
        let events = recent
            .iter()
            .skip(skipped as usize)
            .take_while(|event| wanted.contains(&event.logged.seq));
        Some(events.cloned().collect())
    }

    /// Whether the log may hold rows that this copy lacks.
    pub(super) fn may_be_stale(&self) -> bool {
        self.stale_marks() > self.stale_marks_cleared.load(SeqCst)
    }

    pub(super) fn mark_stale(&self) {
        self.stale_marks.fetch_add(1, SeqCst);
    }

    pub(super) fn stale_marks(&self) -> u64 {
        self.stale_marks.load(SeqCst)
    }

    /// Clears the marks that were made before the log was read. One that came during the read
    /// stands.
    pub(super) fn clear_stale_marks(&self, stale_marks: u64) {
        self.stale_marks_cleared.store(stale_marks, SeqCst);
    }

    /// Why this copy is no longer kept up, if it is not: the table is deleted, the store has gone
    /// back, or its log cannot be followed.
    pub fn closed(&self) -> Option<Cause> {
        self.closed.get().copied()
    }

    pub(super) fn close(&self, cause: Cause) {
        let _ = self.closed.set(cause);
        self.snapshot.send_modify(|_| ());
    }
}

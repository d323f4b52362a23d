//! Group commit: the appends that arrive while one batch is being made durable are the next batch.

use std::sync::Arc;
use std::time::Instant;

use sqlx::AssertSqlSafe;
use tokio::sync::{mpsc, oneshot};

use super::{Append, Appended, Failure, Result};
use crate::metrics::Metrics;
use crate::random::random_secret;

const LARGEST_BATCH: usize = 256;

/// A write that leaves nothing behind, and shows whether appends would succeed.
#[derive(Clone, Copy)]
pub(crate) enum Probe {
    /// Cheap enough for every health check.
    Small,
    /// Larger than an append, so that the last free bytes of a full disk do not pass for room.
    Large,
}

impl Probe {
    pub(super) fn sql(self) -> AssertSqlSafe<String> {
        let parts = match self {
            Probe::Small => 0,
            Probe::Large => 1000,
        };
        // Random, because PostgreSQL compresses what it can. No real table has a negative id.
        let filler: String = (0..parts).map(|_| random_secret()).collect();
        AssertSqlSafe(format!(
            "BEGIN;
            INSERT INTO tables (id, listed, bots_alone, code, code_expires, touched)
                VALUES (-1, false, false, '', 0, 0);
            INSERT INTO log (table_id, seq, at, format, events) VALUES (-1, 1, 0, 0, '{filler}');
            DELETE FROM tables WHERE id = -1;
            COMMIT"
        ))
    }
}

/// A database's side of the writer.
pub(super) trait Sink: Send + 'static {
    /// Stores a batch in one transaction, and tells what became of each append. They come sorted by
    /// their keys, no two alike.
    fn write(&mut self, batch: &[Append]) -> impl Future<Output = Result<Vec<Appended>>> + Send;

    fn probe(&mut self, probe: Probe) -> impl Future<Output = Result<()>> + Send;

    fn close(self) -> impl Future<Output = ()> + Send;
}

type Reply = oneshot::Sender<Result<Appended>>;

enum Job {
    Append(Append, Reply),
    Probe(Probe, oneshot::Sender<Result<()>>),
    Close,
}

pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub fn spawn(sink: impl Sink, metrics: Arc<Metrics>) -> Writer {
        let (jobs, queue) = mpsc::channel(4 * LARGEST_BATCH);
        tokio::spawn(write_batches(sink, queue, metrics));
        Writer(jobs)
    }

    pub async fn append(&self, append: Append) -> Result<Appended> {
        self.ask(|reply| Job::Append(append, reply)).await
    }

    pub async fn probe(&self, probe: Probe) -> Result<()> {
        self.ask(|reply| Job::Probe(probe, reply)).await
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<Result<T>>) -> Job) -> Result<T> {
        let closed = || Failure("the server is stopping".into());
        let (reply, outcome) = oneshot::channel();
        self.0.send(job(reply)).await.map_err(|_| closed())?;
        outcome.await.map_err(|_| closed())?
    }

    pub async fn close(&self) {
        if self.0.send(Job::Close).await.is_ok() {
            self.0.closed().await;
        }
    }
}

fn key(append: &Append) -> (i64, i64) {
    (append.table.0, append.row.seq)
}

async fn write_batches(mut sink: impl Sink, mut queue: mpsc::Receiver<Job>, metrics: Arc<Metrics>) {
    let (mut jobs, mut is_open) = (Vec::new(), true);
    while is_open && queue.recv_many(&mut jobs, LARGEST_BATCH).await > 0 {
        let mut waiting = Vec::with_capacity(jobs.len());
        for job in jobs.drain(..) {
            match job {
                Job::Append(append, reply) => waiting.push((append, reply)),
                Job::Probe(_, reply) if reply.is_closed() => {}
                Job::Probe(probe, reply) => _ = reply.send(sink.probe(probe).await),
                Job::Close => is_open = false,
            }
        }
        if !waiting.is_empty() {
            write_batch(&mut sink, waiting, &metrics).await;
        }
    }
    sink.close().await;
}

async fn write_batch(sink: &mut impl Sink, mut waiting: Vec<(Append, Reply)>, metrics: &Metrics) {
    // In one order everywhere, so that two servers' batches cannot deadlock.
    waiting.sort_unstable_by_key(|(append, _)| key(append));
    let (mut batch, mut replies, mut repeats) = (Vec::<Append>::new(), Vec::new(), Vec::new());
    for (append, reply) in waiting {
        if batch.last().is_some_and(|last| key(last) == key(&append)) {
            repeats.push(reply);
        } else {
            batch.push(append);
            replies.push(reply);
        }
    }

    let began = Instant::now();
    let written = sink.write(&batch).await;
    metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
    metrics.commit_appends.observe(batch.len() as f64);

    for (index, reply) in replies.into_iter().chain(repeats).enumerate() {
        let outcome = |outcomes: &Vec<_>| outcomes.get(index).copied().unwrap_or(Appended::Lost);
        // Whoever has stopped waiting finds the outcome in the log.
        let _ = reply.send(written.as_ref().map(outcome).map_err(Failure::clone));
    }
}

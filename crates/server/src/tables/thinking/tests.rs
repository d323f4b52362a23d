//! Each job says when it has begun, and ends when it is told to, so the order does not depend on
//! speed.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::mpsc;

use clap::Parser;
use cubilete_table::{DiceSource, GameKind, Player, Role, Rules, Seed, Setup};
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, poll};
use serde_json::json;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::*;

/// Long enough for a job that should wait to show that it has not.
const A_WHILE: Duration = Duration::from_millis(150);

const GREEDY: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

struct Bench {
    thinking: Arc<Thinking>,
    begun: (UnboundedSender<&'static str>, UnboundedReceiver<&'static str>),
}

/// Dropping it ends the job.
type Job = mpsc::Sender<()>;

impl Bench {
    fn with_threads(count: &str) -> Bench {
        let config = Config::parse_from(["server", "--bot-threads", count]);
        Bench { thinking: Arc::new(Thinking::new(&config)), begun: unbounded_channel() }
    }

    /// Queues a turn, a hint or a review, as the name begins. A quiet one is another client's.
    async fn queue(&self, name: &'static str) -> Job {
        let client = if name.ends_with("quiet") { Client::UNKNOWN } else { GREEDY.into() };
        let (thinking, begun, (job, end)) =
            (self.thinking.clone(), self.begun.0.clone(), mpsc::channel());
        let work = move || _ = (begun.send(name), end.recv());
        let mut queued: BoxFuture<'_, _> = Box::pin(async move {
            match name.split(' ').next() {
                Some("turn") => thinking.search(client, Lane::Turns, work).await,
                Some("hint") => thinking.search(client, Lane::Hints, work).await,
                _ => thinking.review(client, work).await.map(Option::unwrap),
            }
        });
        // The first poll takes its place in the queue.
        assert!(poll!(&mut queued).is_pending());
        tokio::spawn(queued);
        job
    }

    /// These jobs begin now, and no other.
    async fn sees_begin(&mut self, names: &[&str]) {
        let mut begun = Vec::new();
        for _ in names {
            begun.extend(timeout(LONGEST_WAIT, self.begun.1.recv()).await.expect("a job begins"));
        }
        begun.extend(timeout(A_WHILE, self.begun.1.recv()).await.ok().flatten());
        begun.sort_unstable();
        assert_eq!(begun, names);
    }
}

fn table_with_a_choice() -> Table {
    let rules = Rules::from_json(GameKind::Duodecim, &json!({})).unwrap();
    let players = rules.colours().into_iter().map(|colour| Player::new(colour, Role::Human));
    let setup = Setup::new(rules, players.collect(), DiceSource::Seeded { seed: Seed::random() });
    let mut table = Table::new(setup).unwrap();
    while table.moves().len() < 2 {
        let entry = table.propose(&table.bot_action(Level::Casual).unwrap()).unwrap();
        table.apply(&entry).unwrap();
    }
    table
}

// These run on one async thread, which a job that did not leave it would stop for good.

#[tokio::test]
async fn no_more_bots_think_at_once_than_there_are_threads() {
    let mut bench = Bench::with_threads("2");
    let (first, _second) = (bench.queue("turn 1").await, bench.queue("turn 2").await);
    let third = bench.queue("turn 3").await;
    bench.sees_begin(&["turn 1", "turn 2"]).await;
    drop(first);
    bench.sees_begin(&["turn 3"]).await;

    let table = table_with_a_choice();
    let mut bot = bench.thinking.bot_action(GREEDY.into(), &table, Level::Casual).boxed();
    assert!(timeout(A_WHILE, &mut bot).await.is_err(), "a real bot waits too");
    drop(third);
    assert!(matches!(bot.await, Ok(Some(Action::Move(_)))));
}

#[tokio::test]
async fn a_review_waits_behind_live_turns_and_holds_none_up() {
    let mut bench = Bench::with_threads("1");
    let (first, second) = (bench.queue("turn 1").await, bench.queue("turn 2").await);
    let (review, _next) = (bench.queue("review 1").await, bench.queue("review 2").await);
    bench.sees_begin(&["turn 1"]).await;
    drop(first);
    bench.sees_begin(&["turn 2"]).await;
    drop(second);
    bench.sees_begin(&["review 1"]).await;

    drop(bench.queue("turn 3").await);
    bench.sees_begin(&["turn 3"]).await;
    drop(review);
    bench.sees_begin(&["review 2"]).await;
}

#[tokio::test]
async fn a_live_turn_waits_for_one_queued_hint_at_most() {
    let mut bench = Bench::with_threads("1");
    let first = bench.queue("turn 1").await;
    let (hint, _next) = (bench.queue("hint 1").await, bench.queue("hint 2").await);
    let _second = bench.queue("turn 2").await;
    bench.sees_begin(&["turn 1"]).await;
    drop(first);
    bench.sees_begin(&["hint 1"]).await;
    drop(hint);
    bench.sees_begin(&["turn 2"]).await;
}

#[tokio::test]
async fn a_quiet_client_waits_for_one_of_a_greedy_clients_turns_at_most() {
    let mut bench = Bench::with_threads("1");
    let (first, second) = (bench.queue("turn 1").await, bench.queue("turn 2").await);
    let _more = (bench.queue("turn 3").await, bench.queue("turn 4").await);
    let _quiet = bench.queue("turn quiet").await;
    bench.sees_begin(&["turn 1"]).await;
    drop(first);
    bench.sees_begin(&["turn 2"]).await;
    drop(second);
    bench.sees_begin(&["turn quiet"]).await;
}

#[tokio::test]
async fn a_review_does_not_wait_for_another_clients() {
    let mut bench = Bench::with_threads("1");
    let mut greedy = Vec::new();
    for _ in 0..10 {
        greedy.push(bench.queue("review long").await);
    }
    let _quiet = bench.queue("review quiet").await;
    bench.sees_begin(&["review long", "review quiet"]).await;
}

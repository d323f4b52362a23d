//! How long a quiet table waits for its bot and its review: alone, and beside a greedy client.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::client::Connection;
use crate::process::Server;

const QUIET: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const GREEDY: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);
const QUIET_GAMES: usize = 5;
/// Tables for the greedy client's reviews, its hints, and its tries at games of bots.
const LONG_GAMES: usize = 7;
const HINT_TABLES: usize = 4;
const BOT_TABLES: usize = 64;

/// One client at one table, where it has the yellow seat if a person has.
struct Player {
    connection: Connection,
    path: String,
    token: String,
    view: Value,
}

impl Player {
    async fn at_new_table(client: Ipv4Addr, server: SocketAddr, table: &Value) -> Result<Player> {
        let mut connection = Connection::open_from(client, server).await?;
        let created: Value =
            serde_json::from_slice(connection.post("tables", "", &table.to_string()).await?)?;
        let path = format!("tables/{}", created["id"].as_str().context("no id")?);
        let mut player = Player { connection, path, token: String::new(), view: Value::Null };
        if table["seats"]["yellow"] == "human" {
            let joined = player.post("join", json!({ "name": "Ana" })).await?;
            player.token = joined["token"].as_str().context("no token")?.to_owned();
        }
        Ok(player)
    }

    async fn get(&mut self, route: &str) -> Result<Value> {
        let path = format!("{}{route}", self.path);
        Ok(serde_json::from_slice(self.connection.get(&path, &self.token).await?)?)
    }

    async fn post(&mut self, route: &str, body: Value) -> Result<Value> {
        let (path, body) = (format!("{}/{route}", self.path), body.to_string());
        Ok(serde_json::from_slice(self.connection.post(&path, &self.token, &body).await?)?)
    }

    /// Waits until it is yellow's turn, and tells whether the game goes on.
    async fn wait_for_turn(&mut self) -> Result<bool> {
        loop {
            self.view = self.get("").await?;
            if self.view["status"] == "over"
                || self.view["state"]["player"] == "yellow" && !self.token.is_empty()
            {
                return Ok(self.view["status"] != "over");
            }
            sleep(Duration::from_millis(if self.token.is_empty() { 200 } else { 10 })).await;
        }
    }

    async fn act(&mut self) -> Result<()> {
        let action = self.view["state"]["moves"][0].as_str().unwrap_or("roll");
        self.post("actions", json!({ "seq": self.view["seq"], "action": action })).await.map(drop)
    }

    /// The longest that a bot took to act, by the times in the log.
    async fn slowest_bot(&mut self) -> Result<Duration> {
        let (mut events, mut has_more) = (Vec::<Value>::new(), true);
        while has_more {
            let page = self.get(&format!("/log?after={}", events.len())).await?;
            events.extend(page["events"].as_array().context("no events")?.iter().cloned());
            has_more = page["more"] == true;
        }
        let by_bots = events.windows(2).filter(|pair| pair[1]["event"]["bot"] == true);
        let waits =
            by_bots.filter_map(|pair| Some(pair[1]["at"].as_u64()? - pair[0]["at"].as_u64()?));
        Ok(Duration::from_millis(waits.max().context("no bot acted")?))
    }
}

fn against_master(rules: Value) -> Value {
    let seats = json!({ "yellow": "human", "red": "master" });
    json!({ "game": "parchis", "rules": rules, "seats": seats, "pace_ms": 0, "hints": true })
}

fn bots_on_eight_arms(level: &str) -> Value {
    let seats: serde_json::Map<_, _> =
        cubilete_table::Colour::ALL.iter().map(|it| (it.to_string(), level.into())).collect();
    json!({ "game": "parchis", "rules": { "board": 8 }, "seats": seats, "pace_ms": 0 })
}

/// The worst waits for a bot and for a review, over a few quick games.
async fn quiet_waits(server: SocketAddr) -> Result<[Duration; 2]> {
    let mut worst = [Duration::ZERO; 2];
    for _ in 0..QUIET_GAMES {
        let table = against_master(json!({ "preset": "quick" }));
        let mut player = Player::at_new_table(QUIET, server, &table).await?;
        while player.wait_for_turn().await? {
            player.act().await?;
        }
        let asked = Instant::now();
        player.get("/review").await?;
        worst[1] = worst[1].max(asked.elapsed());
        worst[0] = worst[0].max(player.slowest_bot().await?);
    }
    Ok(worst)
}

/// Takes every bot table that it is given, and asks for long reviews and for hints without pause.
/// Tells how many bot tables that was. It goes on until the tasks are dropped.
async fn be_greedy(server: SocketAddr) -> Result<(usize, JoinSet<Result<()>>)> {
    let (mut long_games, mut tasks) = (Vec::new(), JoinSet::new());
    for _ in 0..LONG_GAMES {
        let mut game = Player::at_new_table(GREEDY, server, &bots_on_eight_arms("casual")).await?;
        game.wait_for_turn().await?;
        long_games.push(game);
    }
    let mut bot_tables = 0;
    for _ in 0..BOT_TABLES {
        let table = Player::at_new_table(GREEDY, server, &bots_on_eight_arms("master")).await;
        bot_tables += usize::from(table.is_ok());
    }
    for _ in 0..HINT_TABLES {
        let table = against_master(json!({ "pieces_out": 2 }));
        let mut player = Player::at_new_table(GREEDY, server, &table).await?;
        while player.wait_for_turn().await? && player.view["state"]["moves"][1].is_null() {
            player.act().await?;
        }
        tasks.spawn(async move {
            loop {
                if player.get("/hints").await.is_err() {
                    sleep(Duration::from_millis(50)).await;
                }
            }
        });
    }
    for mut game in long_games {
        tasks.spawn(async move { game.get("/review").await.map(drop) });
    }
    Ok((bot_tables, tasks))
}

pub async fn quiet_beside_greedy(database: &Path) -> Result<()> {
    let server = Server::start_with(database, &[])?;
    let alone = quiet_waits(server.address).await?;
    let (bot_tables, _greedy) = be_greedy(server.address).await?;
    let beside = quiet_waits(server.address).await?;
    println!(
        "A quiet table with the default limits, alone and beside a client that has {bot_tables} \
         games of masters, {LONG_GAMES} long reviews and {HINT_TABLES} streams of hints"
    );
    for (index, what) in ["a bot", "a review"].into_iter().enumerate() {
        let [alone, beside] = [alone, beside].map(|waits| waits[index].as_secs_f64() * 1e3);
        let ratio = beside / alone;
        println!(
            "  worst wait for {what:<8}  {alone:>5.0} ms and {beside:>5.0} ms: {ratio:.1} times"
        );
    }
    Ok(())
}

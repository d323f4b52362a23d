//! The client: one small HTTP/1.1 connection for `/healthz` and actions alike, tables to play, and
//! sockets.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, ensure};
use cubilete_service::wire::{Created, Joined, ROLL};
use cubilete_table::Colour;
use futures_util::StreamExt;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinSet;
use tokio_tungstenite::client_async_with_config;
use tungstenite::Message;
use tungstenite::protocol::WebSocketConfig;

pub struct Connection {
    stream: TcpStream,
    read: Vec<u8>,
}

impl Connection {
    pub async fn open(address: SocketAddr) -> Result<Connection> {
        Connection::open_from(Ipv4Addr::LOCALHOST, address).await
    }

    /// Connects from this loopback address, which to the server is a client of its own.
    pub async fn open_from(client: Ipv4Addr, address: SocketAddr) -> Result<Connection> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((client, 0).into())?;
        let stream = socket.connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Connection { stream, read: Vec::with_capacity(16_384) })
    }

    pub async fn health(&mut self) -> Result<()> {
        self.exchange("GET /healthz HTTP/1.1\r\nhost: localhost\r\n\r\n").await.map(drop)
    }

    pub async fn get(&mut self, path: &str, token: &str) -> Result<&[u8]> {
        let request = format!(
            "GET /api/v1/{path} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {token}\r\n\r\n"
        );
        self.exchange(&request).await
    }

    pub async fn post(&mut self, path: &str, token: &str, body: &str) -> Result<&[u8]> {
        let request = format!(
            "POST /api/v1/{path} HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {token}\r\n\
             content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            body.len()
        );
        self.exchange(&request).await
    }

    /// The reply's body. Anything but success ends the benchmark.
    async fn exchange(&mut self, request: &str) -> Result<&[u8]> {
        self.stream.write_all(request.as_bytes()).await?;
        self.read.clear();
        loop {
            ensure!(self.stream.read_buf(&mut self.read).await? > 0, "the server hung up");
            let mut headers = [httparse::EMPTY_HEADER; 12];
            let mut reply = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(head) = reply.parse(&self.read)? else { continue };
            let length = reply
                .headers
                .iter()
                .find(|header| header.name == "content-length")
                .context("no length")?;
            if self.read.len() >= head + str::from_utf8(length.value)?.parse::<usize>()? {
                let body = &self.read[head..];
                ensure!(matches!(reply.code, Some(200 | 201)), "{}", String::from_utf8_lossy(body));
                return Ok(body);
            }
        }
    }
}

/// A table at which the client plays every seat.
#[derive(Clone)]
pub struct Game {
    id: String,
    tokens: Vec<(Colour, String)>,
    /// The last that the server acknowledged.
    pub seq: u64,
    /// Who acts next, and how. None when the game is over.
    next: Option<(Colour, String)>,
    /// Rolls and moves in this game.
    pub actions: usize,
}

#[derive(Deserialize)]
struct View<'a> {
    seq: u64,
    #[serde(borrow)]
    state: State<'a>,
}

#[derive(Deserialize)]
struct State<'a> {
    player: Option<Colour>,
    #[serde(borrow, default)]
    moves: Vec<&'a str>,
}

impl Game {
    pub async fn begin(connection: &mut Connection, rules: &Value) -> Result<Game> {
        let request = json!({ "game": "parchis", "rules": rules }).to_string();
        let Created { id, view, .. } =
            serde_json::from_slice(connection.post("tables", "", &request).await?)?;
        let mut game = Game { id, tokens: Vec::new(), seq: 0, next: None, actions: 0 };
        for seat in view.seats {
            let request = json!({ "name": seat.colour }).to_string();
            let joined: Joined = serde_json::from_slice(
                connection.post(&format!("tables/{}/join", game.id), "", &request).await?,
            )?;
            game.tokens.push((joined.colour, joined.token));
        }
        game.look(connection).await?;
        Ok(game)
    }

    pub async fn look(&mut self, connection: &mut Connection) -> Result<()> {
        self.see(connection.get(&format!("tables/{}", self.id), "").await?)
    }

    fn see(&mut self, view: &[u8]) -> Result<()> {
        let View { seq, state } = serde_json::from_str(str::from_utf8(view)?)?;
        let chosen = state.moves.get(rand::random_range(0..state.moves.len().max(1)));
        let action = chosen.copied().unwrap_or(ROLL);
        (self.seq, self.next) = (seq, state.player.map(|player| (player, action.to_owned())));
        Ok(())
    }

    /// Makes one roll or move, after a rematch if the game is over.
    pub async fn act(&mut self, connection: &mut Connection) -> Result<()> {
        if self.next.is_none() {
            for (_, token) in &self.tokens {
                connection
                    .post(&format!("tables/{}/commands", self.id), token, r#"{"type":"rematch"}"#)
                    .await?;
            }
            self.actions = 0;
            self.look(connection).await?;
        }
        let (player, action) = self.next.as_ref().context("nobody is to act")?;
        let (_, token) =
            self.tokens.iter().find(|(colour, _)| colour == player).context("no such seat")?;
        let request = format!(r#"{{"seq":{},"action":"{action}"}}"#, self.seq);
        self.actions += 1;
        self.see(connection.post(&format!("tables/{}/actions", self.id), token, &request).await?)
    }
}

/// Sockets that count the events which they are sent.
#[derive(Default)]
pub struct Audience {
    listening: JoinSet<()>,
    /// Each socket's table, and the `seq` that it has reached.
    reached: Vec<(String, Arc<AtomicU64>)>,
}

impl Audience {
    pub async fn add(&mut self, address: SocketAddr, game: &Game) -> Result<()> {
        let url = format!("ws://{address}/api/v1/tables/{}/ws?after={}", game.id, game.seq);
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (mut socket, _) =
            client_async_with_config(url, TcpStream::connect(address).await?, Some(config)).await?;
        let reached = Arc::new(AtomicU64::new(game.seq));
        self.reached.push((game.id.clone(), reached.clone()));
        self.listening.spawn(async move {
            while let Some(Ok(message)) = socket.next().await {
                if matches!(message, Message::Text(text) if text.starts_with(r#"{"type":"event""#))
                {
                    reached.fetch_add(1, Relaxed);
                }
            }
        });
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.reached.len()
    }

    /// Whether every socket has had every event of its table.
    pub fn has_heard<'a>(&self, games: impl Iterator<Item = &'a Game>) -> bool {
        let seqs: std::collections::HashMap<_, _> =
            games.map(|game| (&game.id, game.seq)).collect();
        self.reached.iter().all(|(id, reached)| seqs.get(id) == Some(&reached.load(Relaxed)))
    }
}

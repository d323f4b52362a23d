//! The WebSocket: the log after a `seq`, and then live.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use cubilete_service::wire::{Allowed, ClientMessage, ServerMessage, Standing};
use cubilete_service::{Cause, Hash, Problem, check_at_most};
use cubilete_table::{Colour, Lang};
use futures_util::SinkExt;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::Shared;
use super::extract::{After, CurrentTable, LangQuery, Query, ReplyLang, SeenAt, TablePath};
use super::rejection::Result;
use crate::clock;
use crate::guard::{Client, Rate};
use crate::links::Origin;
use crate::tables::{Identity, OpenSocket, ServerState, Snapshot, encode};

/// Every seat's, and the host's.
const MOST_TOKENS: u64 = Colour::ALL.len() as u64 + 1;
/// Most of a socket's memory is its buffers, and a client says little.
const READ_BUFFER: usize = 512;
const WRITE_BUFFER: usize = 4096;

/// Opens a WebSocket, which carries `ServerMessage`s one way and `ClientMessage`s the other.
#[utoipa::path(get, path = "/api/v1/tables/{id}/ws", tag = "play", params(TablePath, After, SeenAt, LangQuery),
    responses(
        (status = 101, description = "Every event after `after`, the view, and then whatever happens"),
        (status = 403, description = "The page is from another site"),
    ))]
#[expect(clippy::too_many_arguments, reason = "each is a part of the request")]
pub(super) async fn connect(
    State(server): Shared,
    client: Client,
    headers: HeaderMap,
    Query(After { after }): Query<After>,
    Query(SeenAt { at }): Query<SeenAt>,
    Query(LangQuery { lang }): Query<LangQuery>,
    ReplyLang(problem_lang): ReplyLang,
    CurrentTable(cached): CurrentTable,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response> {
    check_origin(&server, &headers)?;
    let upgrade = upgrade.map_err(|error| Problem::malformed(error.body_text()))?;
    let pass = server.guard.admit(Some(client))?;
    let most = server.config.limits.max_message;
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).write_buffer_size(WRITE_BUFFER);
    Ok(upgrade.max_message_size(most).max_frame_size(most).on_upgrade(move |socket| async move {
        let open = OpenSocket::new(server, cached);
        let (tokens, standings) = (Vec::new(), None);
        let subscriber = Subscriber {
            socket,
            open,
            client,
            lang,
            problem_lang,
            sent: after,
            shown: None,
            tokens,
            standings,
            allowed: None,
        };
        subscriber.serve(at).await;
        drop(pass);
    }))
}

/// Browsers name the page that opens a socket. Other programs name none, and are let in.
fn check_origin(server: &ServerState, headers: &HeaderMap) -> Result<()> {
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let origin: Origin =
        origin.to_str().ok().and_then(|text| text.parse().ok()).ok_or(Cause::WrongOrigin)?;
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_ours = origin == server.origin || host.is_some_and(|host| origin.is_at(host));
    if is_ours || server.config.allow_origin.contains(&origin) {
        Ok(())
    } else {
        Err(Cause::WrongOrigin.into())
    }
}

/// Why a socket ends.
enum End {
    Gone,
    /// It does not read, or does not answer pings.
    Slow,
    Stopping,
    Refused(Problem),
}

impl From<Problem> for End {
    fn from(problem: Problem) -> End {
        End::Refused(problem)
    }
}

type OrEnd<T = ()> = std::result::Result<T, End>;

struct Subscriber {
    socket: WebSocket,
    open: OpenSocket,
    client: Client,
    lang: Option<Lang>,
    problem_lang: Lang,
    /// The last event that the client has.
    sent: u64,
    shown: Option<Arc<Snapshot>>,
    tokens: Vec<Hash>,
    /// What the client was last told of its tokens.
    standings: Option<Vec<Standing>>,
    allowed: Option<Vec<Vec<Allowed>>>,
}

impl Subscriber {
    async fn serve(mut self, seen_at: Option<u64>) {
        let Err(end) = self.follow(seen_at).await;
        let (code, problem) = match end {
            End::Gone => (close_code::NORMAL, None),
            End::Slow => {
                self.open.server.metrics.sockets_dropped.inc();
                return;
            }
            End::Stopping => (close_code::RESTART, None),
            End::Refused(problem) => match problem.cause {
                Cause::TooLarge => (close_code::SIZE, Some(problem)),
                Cause::StoreDown | Cause::RateLimited => (close_code::AGAIN, Some(problem)),
                _ => (close_code::POLICY, Some(problem)),
            },
        };
        let farewell = async {
            if let Some(problem) = problem {
                self.send_problem(&problem).await?;
            }
            self.send(Message::Close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))).await
        };
        let _ = timeout(Duration::from_secs(1), Box::pin(farewell)).await;
        // Sends the answer to the client's own goodbye, if that came first.
        let _ = timeout(Duration::from_secs(1), self.socket.flush()).await;
    }

    async fn follow(&mut self, seen_at: Option<u64>) -> OrEnd<std::convert::Infallible> {
        let server = self.open.server.clone();
        let mut snapshots = self.open.cached.subscribe();
        // From here on no notice is passed over, so catching up once more leaves no gap.
        let current = Box::pin(server.open_current(self.open.cached.id)).await?;
        current.snapshot().state.check_reached(self.sent)?;
        if let Some(at) = seen_at {
            Box::pin(server.check_seen(&current, self.sent, at)).await?;
        }
        snapshots.mark_changed();

        let mut stopping = pin!(server.stopping());
        let mut pings =
            interval_at(Instant::now() + server.client_timeout(), server.client_timeout());
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut is_pinged = false;
        loop {
            tokio::select! {
                _ = snapshots.changed() => {
                    let snapshot = snapshots.borrow_and_update().clone();
                    self.show(snapshot).await?;
                }
                received = self.socket.recv() => {
                    is_pinged = false;
                    Box::pin(self.receive(received.ok_or(End::Gone)?)).await?;
                }
                _ = pings.tick() => {
                    if std::mem::replace(&mut is_pinged, true) {
                        return Err(End::Slow);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
                () = &mut stopping => return Err(End::Stopping),
            }
        }
    }

    /// Brings the client up to a snapshot, in as few writes as can be.
    async fn show(&mut self, snapshot: Arc<Snapshot>) -> OrEnd {
        let (server, cached) = (self.open.server.clone(), self.open.cached.clone());
        if let Some(cause) = cached.closed() {
            return Err(Problem::from(cause).into());
        }
        while self.sent < snapshot.state.seq {
            for event in server.events_after(&cached, &snapshot, self.sent).await? {
                self.feed(event.message(&snapshot.state, self.lang)).await?;
                self.sent = event.logged.seq;
            }
        }
        if self.standings.is_some() {
            self.tell_allowed(&snapshot).await?;
        }
        let before = self.shown.replace(snapshot.clone());
        if before.as_ref().is_none_or(|before| {
            (before.state.seq, before.deadline) != (snapshot.state.seq, snapshot.deadline)
        }) {
            self.feed(snapshot.view_message(&server.origin, self.lang)).await?;
        }
        if before.is_some_and(|before| before.presence != snapshot.presence) {
            self.feed(encode(&ServerMessage::Presence { presence: snapshot.presence.clone() }))
                .await?;
        }
        if self.standings.is_some() {
            self.tell_standings(&snapshot).await?;
        }
        self.flush().await
    }

    async fn tell_allowed(&mut self, snapshot: &Snapshot) -> OrEnd {
        let allowed = |&token| self.open.server.allowed(snapshot, token);
        let commands: Vec<_> = self.tokens.iter().map(allowed).collect();
        if self.allowed.as_ref() == Some(&commands) {
            return Ok(());
        }
        self.allowed = Some(commands.clone());
        self.feed(encode(&ServerMessage::Allowed { commands })).await
    }

    async fn tell_standings(&mut self, snapshot: &Snapshot) -> OrEnd {
        let standings: Vec<Standing> =
            self.tokens.iter().map(|&token| snapshot.state.standing(token)).collect();
        if self.standings.as_ref() == Some(&standings) {
            return Ok(());
        }
        let good = self.tokens.iter().zip(&standings).filter(|(_, it)| **it != Standing::default());
        self.open.identify(Identity {
            tokens: good.map(|(token, _)| token.short()).collect(),
            has_seat: standings.iter().any(|standing| standing.colour.is_some()),
        });
        self.standings = Some(standings.clone());
        self.feed(encode(&ServerMessage::You { standings })).await
    }

    async fn receive(&mut self, received: std::result::Result<Message, axum::Error>) -> OrEnd {
        let server = self.open.server.clone();
        let message = received.map_err(|error| match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => {
                Problem::too_large(server.config.limits.max_message).into()
            }
            _ => End::Gone,
        })?;
        server.guard.spend(Rate::Requests, self.client)?;
        let read = match message {
            Message::Text(text) => serde_json::from_str(&text),
            Message::Binary(bytes) => serde_json::from_slice(&bytes),
            Message::Close(_) => return Err(End::Gone),
            Message::Ping(_) | Message::Pong(_) => return Ok(()),
        };
        match read {
            Ok(ClientMessage::Auth { tokens }) => {
                if let Err(too_many) = check_at_most("tokens", tokens.len() as u64, MOST_TOKENS) {
                    return self.send_problem(&too_many).await;
                }
                self.tokens = tokens.iter().map(Hash::of).collect();
                (self.standings, self.allowed) = (None, None);
                // The token may be a moment old, from another server.
                let snapshot = server.open_current(self.open.cached.id).await?.snapshot();
                self.show(snapshot.clone()).await?;
                self.tell_allowed(&snapshot).await?;
                self.tell_standings(&snapshot).await?;
                self.flush().await
            }
            Ok(_) => {
                self.send(Message::Text(encode(&ServerMessage::Pong { now: clock::now() }))).await
            }
            Err(error) => self.send_problem(&Problem::malformed(error)).await,
        }
    }

    async fn send_problem(&mut self, problem: &Problem) -> OrEnd {
        let problem = problem.to_wire(self.problem_lang);
        self.send(Message::Text(encode(&ServerMessage::Problem { problem }))).await
    }

    async fn feed(&mut self, text: Utf8Bytes) -> OrEnd {
        in_time(self.open.server.client_timeout(), self.socket.feed(Message::Text(text))).await
    }

    async fn flush(&mut self) -> OrEnd {
        in_time(self.open.server.client_timeout(), self.socket.flush()).await
    }

    async fn send(&mut self, message: Message) -> OrEnd {
        in_time(self.open.server.client_timeout(), self.socket.send(message)).await
    }
}

async fn in_time(
    limit: Duration,
    write: impl Future<Output = std::result::Result<(), axum::Error>>,
) -> OrEnd {
    timeout(limit, write).await.map_err(|_| End::Slow)?.map_err(|_| End::Gone)
}

//! The two threads that talk to a server, so that nobody else waits for it: one listens, one sends.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use cubilete_service::wire::{ClientMessage, ServerMessage};
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Connector, Error, HandshakeError, Message, WebSocket};

use super::api::{Api, Call, RequestError, TIMEOUT, backoff, socket_tls};

/// How soon the listener notices that the session has gone.
const TICK: Duration = Duration::from_millis(250);
/// A silent server is pinged after this long, and given up on after twice as long.
const SILENCE: Duration = Duration::from_secs(10);
const MOST_UNREAD: usize = 1024;

/// What the threads have to tell.
pub enum Incoming {
    Heard(Box<ServerMessage>),
    /// The socket closed or would not open. It is being opened again.
    Dropped(RequestError),
    /// A request was answered for good.
    Answered(Purpose, Result<Value, RequestError>),
}

/// What a request was for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Action,
    Entropy,
    Leave,
    /// A new private link for the seat at this keyboard.
    OwnLink,
    Other,
}

/// Both threads end once this is dropped.
pub struct Connection {
    pub incoming: Receiver<Incoming>,
    outgoing: Sender<(Purpose, Call)>,
    _alive: Arc<()>,
}

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

impl Connection {
    /// `after` is the `seq` and the time of the last event that the session has.
    pub fn open(api: &Api, id: &str, token: Option<&str>, after: (u64, u64)) -> Connection {
        let (tell, incoming) = mpsc::sync_channel(MOST_UNREAD);
        let (outgoing, to_send) = mpsc::channel::<(Purpose, Call)>();
        let alive = Arc::new(());
        let listener = Listener {
            api: api.clone(),
            id: id.to_owned(),
            token: token.map(str::to_owned),
            after,
            failures: 0,
            tell: tell.clone(),
            session: Arc::downgrade(&alive),
        };
        thread::spawn(|| listener.run());
        let (api, session) = (api.clone(), Arc::downgrade(&alive));
        thread::spawn(move || {
            for (purpose, call) in to_send {
                let answer = api.send_with_retries(&call, |_| session.strong_count() > 0);
                _ = tell.send(Incoming::Answered(purpose, answer));
            }
        });
        Connection { incoming, outgoing, _alive: alive }
    }

    /// Sends a request, after those before it, again and again until it is answered.
    pub fn send(&self, purpose: Purpose, call: Call) {
        // The thread lives as long as this sender.
        _ = self.outgoing.send((purpose, call));
    }
}

struct Listener {
    api: Api,
    id: String,
    token: Option<String>,
    /// The `seq` and the time of the last event that was passed on.
    after: (u64, u64),
    failures: u32,
    tell: SyncSender<Incoming>,
    session: Weak<()>,
}

impl Listener {
    fn run(mut self) {
        while let Err(error) = self.connect().and_then(|socket| self.listen(socket)) {
            if self.tell.send(Incoming::Dropped(error)).is_err() {
                return;
            }
            self.failures += 1;
            thread::sleep(backoff(self.failures));
        }
    }

    fn connect(&self) -> Result<Socket, RequestError> {
        let url = self.api.socket_url(&self.id, self.after);
        let mut request = url.into_client_request().map_err(lost)?;
        request.headers_mut().extend(
            self.api
                .lang()
                .code()
                .parse()
                .map(|code| (tungstenite::http::header::ACCEPT_LANGUAGE, code)),
        );
        let uri = request.uri();
        let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
        let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
        let mut stream = Err(ErrorKind::AddrNotAvailable.into());
        for address in (host, port).to_socket_addrs().map_err(lost)? {
            stream = stream.or_else(|_| TcpStream::connect_timeout(&address, TIMEOUT));
        }
        let stream = stream.map_err(lost)?;
        let handle = stream.try_clone().map_err(lost)?;
        handle.set_read_timeout(Some(TIMEOUT)).map_err(lost)?;
        handle.set_write_timeout(Some(TIMEOUT)).map_err(lost)?;
        let tls = Connector::Rustls(socket_tls().map_err(lost)?);
        let opened = tungstenite::client_tls_with_config(request, stream, None, Some(tls));
        let (socket, _) = opened.map_err(|error| match error {
            HandshakeError::Failure(Error::Http(response)) => RequestError::of(
                response.status().as_u16(),
                response.body().as_deref().unwrap_or_default(),
            ),
            other => lost(other),
        })?;
        handle.set_read_timeout(Some(TICK)).map_err(lost)?;
        Ok(socket)
    }

    /// Passes on what the server says, until the session goes or the socket fails.
    fn listen(&mut self, mut socket: Socket) -> Result<(), RequestError> {
        if let Some(token) = &self.token {
            say(&mut socket, &ClientMessage::Auth { tokens: vec![token.clone()] })?;
        }
        say(&mut socket, &ClientMessage::Ping)?;
        let (mut heard, mut pinged) = (Instant::now(), false);
        while self.session.strong_count() > 0 {
            match socket.read() {
                Ok(frame) => {
                    if let Message::Text(text) = frame {
                        self.pass_on(
                            serde_json::from_str(&text).map_err(|_| RequestError::Unreadable)?,
                        )?;
                    }
                    (heard, pinged) = (Instant::now(), false);
                }
                Err(Error::Io(error)) if is_timeout(&error) && heard.elapsed() < 2 * SILENCE => {
                    if heard.elapsed() > SILENCE && !std::mem::replace(&mut pinged, true) {
                        say(&mut socket, &ClientMessage::Ping)?;
                    }
                }
                Err(error) => return Err(lost(error)),
            }
        }
        _ = socket.close(None);
        Ok(())
    }

    fn pass_on(&mut self, message: ServerMessage) -> Result<(), RequestError> {
        let next = self.after.0 + 1;
        match &message {
            ServerMessage::Event(logged) if logged.seq < next => return Ok(()),
            ServerMessage::Event(logged) if logged.seq > next => {
                return Err(lost(format_args!("event {next} is missing")));
            }
            ServerMessage::Event(logged) => self.after = (logged.seq, logged.at),
            ServerMessage::View { .. } => self.failures = 0,
            ServerMessage::Problem { problem } => {
                return Err(RequestError::Refused(problem.clone()));
            }
            _ => {}
        }
        // If the session has gone, the loop sees that next.
        _ = self.tell.send(Incoming::Heard(Box::new(message)));
        Ok(())
    }
}

fn say(socket: &mut Socket, message: &ClientMessage) -> Result<(), RequestError> {
    socket.send(Message::text(json!(message).to_string())).map_err(lost)
}

fn is_timeout(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

fn lost(cause: impl std::fmt::Display) -> RequestError {
    RequestError::Unreachable(cause.to_string())
}

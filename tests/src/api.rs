//! A plain client of the server's API. It speaks JSON and not the wire types, so that it sees what
//! any client would.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{HandshakeError, Message, WebSocket};
use ureq::http::{HeaderMap, HeaderName, Request};

/// Long enough for a machine that is very busy.
const PATIENCE: Duration = Duration::from_secs(180);

/// Tries until there is a result.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

/// A client of one server, or of the first that answers among several.
#[derive(Clone)]
pub struct Api {
    addresses: Vec<String>,
    headers: Vec<(String, String)>,
    agent: ureq::Agent,
}

/// What a server answered.
#[derive(Debug)]
pub struct Reply {
    /// The status.
    pub status: u16,
    /// The headers.
    pub headers: HeaderMap,
    /// The body.
    pub text: String,
}

impl Reply {
    /// The JSON of a reply that must have succeeded.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!((200..300).contains(&self.status), "{} {}", self.status, self.text);
        serde_json::from_str(&self.text).expect("the body is JSON")
    }

    /// The sentence of a reply that must be this problem.
    #[track_caller]
    pub fn is(&self, status: u16, code: &str) -> String {
        let problem: Value = serde_json::from_str(&self.text).unwrap_or_default();
        assert_eq!((self.status, &problem["code"]), (status, &json!(code)), "{}", self.text);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        text(&problem["detail"])
    }
}

/// A value that must be a string.
#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string")).to_owned()
}

/// A value that must be a whole number.
#[track_caller]
pub fn number(value: &Value) -> u64 {
    value.as_u64().unwrap_or_else(|| panic!("{value} is no number"))
}

impl Api {
    /// A client of the servers at these addresses, each `HOST:PORT`.
    pub fn at(addresses: &[&str]) -> Api {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .timeout_global(Some(PATIENCE));
        let addresses = addresses.iter().map(|&address| address.to_owned()).collect();
        Api { addresses, headers: Vec::new(), agent: config.build().new_agent() }
    }

    /// The first server's `HOST:PORT`.
    pub fn address(&self) -> &str {
        &self.addresses[0]
    }

    /// The same client, with a header on every request.
    #[must_use]
    pub fn with(&self, name: &str, value: &str) -> Api {
        let mut api = self.clone();
        api.headers.retain(|(other, _)| other != name);
        api.headers.push((name.to_owned(), value.to_owned()));
        api
    }

    /// The same client, with a token.
    #[must_use]
    pub fn bearing(&self, token: &str) -> Api {
        self.with("authorization", &format!("Bearer {token}"))
    }

    /// Sends a request, and gives the reply unless no server gave one. A path that does not begin
    /// with `/` is under `/api/v1/`.
    pub fn send(&self, method: &str, path: &str, body: &str) -> Option<Reply> {
        let root = if path.starts_with('/') { "" } else { "/api/v1/" };
        self.addresses.iter().find_map(|address| {
            let mut request =
                Request::builder().method(method).uri(format!("http://{address}{root}{path}"));
            for (name, value) in &self.headers {
                request = request.header(name, value);
            }
            let mut reply = if method == "GET" {
                self.agent.run(request.body(()).expect("the request is sound")).ok()?
            } else {
                let mut request = request.body(body).expect("the request is sound");
                request
                    .headers_mut()
                    .entry("content-type")
                    .or_insert("application/json".try_into().ok()?);
                self.agent.run(request).ok()?
            };
            let text = reply.body_mut().read_to_string().ok()?;
            Some(Reply { status: reply.status().as_u16(), headers: reply.headers().clone(), text })
        })
    }

    /// A GET that must be answered.
    #[track_caller]
    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "").expect("the server answers")
    }

    /// A POST that must be answered.
    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, &body.to_string()).expect("the server answers")
    }

    /// A metric's value.
    pub fn metric(&self, name: &str) -> u64 {
        let (metrics, name) = (self.get("/metrics").text, format!("cubilete_{name} "));
        let value = metrics.lines().find_map(|line| line.strip_prefix(&name));
        value
            .and_then(|value| value.parse().ok())
            .unwrap_or_else(|| panic!("no {name} in {metrics}"))
    }

    /// Opens a socket at a path under `/api/v1/`, or gives the status that refused it: 0 if no
    /// server answered.
    pub fn socket(&self, path: &str) -> Result<Socket, u16> {
        let connect = |address| Some((address, TcpStream::connect(address).ok()?));
        let (address, stream) = self.addresses.iter().find_map(connect).ok_or(0u16)?;
        stream.set_read_timeout(Some(PATIENCE)).expect("a timeout can be set");
        let mut request = format!("ws://{address}/api/v1/{path}")
            .into_client_request()
            .expect("the URL is sound");
        for (name, value) in &self.headers {
            request.headers_mut().insert(
                HeaderName::try_from(name).expect("a name"),
                value.parse().expect("a value"),
            );
        }
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Socket { socket, close_code: None }),
            Err(HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().as_u16())
            }
            Err(_) => Err(0),
        }
    }
}

/// An open WebSocket.
pub struct Socket {
    socket: WebSocket<TcpStream>,
    /// The code with which the server closed it.
    pub close_code: Option<u16>,
}

impl Socket {
    /// Sends some text.
    pub fn send(&mut self, message: impl ToString) {
        self.socket.send(Message::text(message.to_string())).expect("the socket is open");
    }

    /// The next message, or none at the end.
    pub fn read(&mut self) -> Option<Value> {
        let began = Instant::now();
        loop {
            match self.socket.read().ok()? {
                Message::Text(text) => {
                    return Some(serde_json::from_str(&text).expect("a message is JSON"));
                }
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => assert!(began.elapsed() < PATIENCE, "nothing comes but pings"),
            }
        }
    }

    /// The messages up to and with the first that is wanted.
    #[track_caller]
    pub fn through(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
        let mut messages = Vec::new();
        while !messages.last().is_some_and(&is_wanted) {
            messages
                .push(self.read().unwrap_or_else(|| panic!("the socket ended after {messages:?}")));
        }
        messages
    }

    /// The next message of this type.
    #[track_caller]
    pub fn next_of(&mut self, kind: &str) -> Value {
        self.through(|message| message["type"] == kind).pop().expect("there is one")
    }
}

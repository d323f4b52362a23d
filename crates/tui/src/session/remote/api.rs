//! One server, over HTTP.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use cubilete_service::wire::{IDEMPOTENCY_KEY, Problem};
use cubilete_table::{Lang, Message, Seed, message};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::failure::verbatim;

/// How long a server has to accept a connection, and then to answer.
pub const TIMEOUT: Duration = Duration::from_secs(10);
/// How often a request is tried while someone waits for it at a menu.
pub const TRIES_WHILE_WAITING: u32 = 3;

/// A client of one server. Clones share their connections.
#[derive(Clone)]
pub struct Api {
    pub server: String,
    lang: Lang,
    agent: ureq::Agent,
}

/// A request that is safe to send again.
#[derive(Clone)]
pub struct Call {
    path: String,
    body: Option<Value>,
    token: Option<String>,
    key: String,
}

/// Why a request came to nothing.
#[derive(Clone, Debug)]
pub enum RequestError {
    /// No answer came, for this reason.
    Unreachable(String),
    /// TLS failed. The word selects the sentence that says why.
    Tls(&'static str),
    /// The answer, of this status, was not one of a Cubilete server.
    NotCubilete(u16),
    /// The server said something that only a later release can read.
    Unreadable,
    Refused(Problem),
}

impl Call {
    pub fn get(path: String) -> Call {
        Call { path, body: None, token: None, key: String::new() }
    }

    pub fn post(path: String, body: &impl Serialize) -> Call {
        Call { body: Some(json!(body)), key: secret(), ..Call::get(path) }
    }

    pub fn with_token(self, token: Option<&str>) -> Call {
        Call { token: token.map(str::to_owned), ..self }
    }

    /// The same request as an earlier one that had this key.
    pub fn with_key(self, key: &str) -> Call {
        Call { key: key.to_owned(), ..self }
    }
}

/// Text that nobody can foresee.
pub fn secret() -> String {
    Seed::random().to_string()
}

impl Api {
    pub fn new(server: &str, lang: Lang) -> Api {
        let own = own_roots().map(|certificates| {
            let certificates = certificates.iter().map(|der| Certificate::from_der(der).to_owned());
            RootCerts::Specific(Arc::new(certificates.collect()))
        });
        let tls = TlsConfig::builder()
            .unversioned_rustls_crypto_provider(cryptography())
            .root_certs(own.unwrap_or(RootCerts::WebPki));
        // Without a proxy or a redirection, which the socket would not follow.
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .timeout_global(Some(TIMEOUT))
            .user_agent(concat!("cubilete/", env!("CARGO_PKG_VERSION")))
            .tls_config(tls.build());
        Api { server: server.to_owned(), lang, agent: config.build().new_agent() }
    }

    /// Sends a request, a few times if need be.
    pub fn ask<T: DeserializeOwned>(&self, call: &Call) -> Result<T, RequestError> {
        self.send_with_retries(call, |tries| tries < TRIES_WHILE_WAITING)
    }

    /// Sends a request until it is answered for good, or `should_retry` says no to the number of
    /// tries so far.
    pub fn send_with_retries<T: DeserializeOwned>(
        &self,
        call: &Call,
        should_retry: impl Fn(u32) -> bool,
    ) -> Result<T, RequestError> {
        let mut tries = 0;
        loop {
            tries += 1;
            match self.send(call) {
                Err(error) if error.is_temporary() && should_retry(tries) => {
                    thread::sleep(backoff(tries))
                }
                outcome => return outcome,
            }
        }
    }

    fn send<T: DeserializeOwned>(&self, call: &Call) -> Result<T, RequestError> {
        let unreachable = |error: ureq::Error| match &error {
            ureq::Error::Rustls(error) => RequestError::of_tls(error),
            ureq::Error::Io(cause) if let Some(error) = tls_error(cause) => {
                RequestError::of_tls(error)
            }
            _ => RequestError::Unreachable(error.to_string()),
        };
        let mut request = ureq::http::Request::builder()
            .uri(format!("{}/api/v1/{}", self.server, call.path))
            .header("accept-language", self.lang.code());
        if let Some(token) = &call.token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        let sent = match &call.body {
            None => request.body(()).map(|request| self.agent.run(request)),
            Some(body) => request
                .method("POST")
                .header("content-type", "application/json")
                .header(IDEMPOTENCY_KEY, &call.key)
                .body(body.to_string())
                .map(|request| self.agent.run(request)),
        };
        let mut response = sent.map_err(ureq::Error::from).flatten().map_err(unreachable)?;
        let body = response.body_mut().read_to_vec().map_err(unreachable)?;
        let status = response.status();
        let answer = status.is_success().then(|| serde_json::from_slice(&body).ok()).flatten();
        answer.ok_or_else(|| RequestError::of(status.as_u16(), &body))
    }

    pub fn explain(&self, error: &RequestError) -> Message {
        let server = &self.server;
        match error {
            RequestError::Unreachable(cause) => {
                message!(
                    "online-unreachable",
                    server = server,
                    cause = cause.trim_start_matches("io: ")
                )
            }
            RequestError::Tls(fault) => {
                message!("online-certificate", server = server, fault = *fault)
            }
            RequestError::NotCubilete(status) => {
                message!("online-foreign", server = server, status = *status)
            }
            RequestError::Unreadable => message!("online-newer", server = server),
            RequestError::Refused(problem) => verbatim(&problem.detail),
        }
    }

    /// The address of a table's socket, for a client that has seen the event of this `seq` and time.
    pub fn socket_url(&self, id: &str, (after, at): (u64, u64)) -> String {
        let server = self.server.replacen("http", "ws", 1);
        format!("{server}/api/v1/tables/{id}/ws?after={after}&at={at}")
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }
}

impl RequestError {
    pub fn of(status: u16, body: &[u8]) -> RequestError {
        serde_json::from_slice(body)
            .map_or(RequestError::NotCubilete(status), RequestError::Refused)
    }

    fn of_tls(error: &rustls::Error) -> RequestError {
        use rustls::CertificateError as Fault;
        RequestError::Tls(match error {
            rustls::Error::InvalidCertificate(fault) => match fault {
                Fault::UnknownIssuer => "unknown",
                Fault::ExpiredContext { .. } | Fault::NotValidYetContext { .. } => "date",
                Fault::NotValidForNameContext { .. } => "name",
                // rustls has no variant for it.
                Fault::Other(other) if other.to_string().contains("CaUsedAs") => "authority",
                _ => "other",
            },
            rustls::Error::InvalidMessage(_) => "plain",
            _ => return RequestError::Unreachable(error.to_string()),
        })
    }

    /// Whether the server itself said no for good. A proxy's error, or a fault of the server's,
    /// says nothing of a seat.
    pub fn is_final(&self) -> bool {
        matches!(self, RequestError::Refused(problem) if problem.status < 500)
            && !self.is_temporary()
    }

    /// Whether trying again may help. A proxy answers for a server that is down.
    pub fn is_temporary(&self) -> bool {
        match self {
            RequestError::Unreachable(_) => true,
            RequestError::Tls(_) | RequestError::Unreadable => false,
            RequestError::NotCubilete(status) | RequestError::Refused(Problem { status, .. }) => {
                matches!(status, 408 | 429 | 502..=504)
            }
        }
    }

    pub fn is(&self, code: &str) -> bool {
        matches!(self, RequestError::Refused(problem) if problem.code == code)
    }
}

fn tls_error(error: &std::io::Error) -> Option<&rustls::Error> {
    error.get_ref()?.downcast_ref()
}

/// How long to wait after so many failures in a row.
pub fn backoff(failures: u32) -> Duration {
    Duration::from_millis(100 << failures.min(5))
}

/// The authorities in `SSL_CERT_FILE`, which then stand in for the built-in ones.
fn own_roots() -> Option<Vec<CertificateDer<'static>>> {
    let certificates = CertificateDer::pem_file_iter(std::env::var_os("SSL_CERT_FILE")?).ok()?;
    Some(certificates.flatten().collect())
}

#[allow(
    deprecated,
    reason = "rustls prefers aws-lc, which is slow to build and hard to cross-build"
)]
fn cryptography() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// TLS for the socket.
pub fn socket_tls() -> Result<Arc<rustls::ClientConfig>, rustls::Error> {
    let mut roots = rustls::RootCertStore::empty();
    match own_roots() {
        Some(certificates) => _ = roots.add_parsable_certificates(certificates),
        None => roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned()),
    }
    let config = rustls::ClientConfig::builder_with_provider(cryptography())
        .with_safe_default_protocol_versions()?;
    Ok(Arc::new(config.with_root_certificates(roots).with_no_client_auth()))
}

#[test]
fn a_server_with_an_https_address_is_greeted_in_tls() {
    use std::io::Read;
    const TLS_HANDSHAKE: u8 = 22;

    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let api = Api::new(&format!("https://{}", listener.local_addr().unwrap()), Lang::En);
    let client = thread::spawn(move || api.send::<Value>(&Call::get("tables".into())).is_err());
    let mut first = [0];
    listener.accept().unwrap().0.read_exact(&mut first).unwrap();
    assert_eq!(first, [TLS_HANDSHAKE]);
    assert!(client.join().unwrap() && socket_tls().is_ok());
}

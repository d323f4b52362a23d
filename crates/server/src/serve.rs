//! Listening, and stopping.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

use crate::guard::Peer;
use crate::metrics::Metrics;
use crate::store::{Location, Opener, Store};
use crate::tables::ServerState;
use crate::{Config, routes};

/// After a restart every client comes back at once.
const BACKLOG: u32 = 4096;
/// The most bytes in a request's line and headers.
const LARGEST_HEAD: usize = 32 * 1024;
/// How long requests that are under way get to finish.
const LAST_ORDERS: Duration = Duration::from_secs(8);

/// A server that has its store open and its address bound.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    location: Location,
    server: Arc<ServerState>,
}

impl Server {
    /// Binds the address and opens the store, which it creates or brings up to date.
    pub async fn bind(config: Config) -> anyhow::Result<Server> {
        anyhow::ensure!(
            crate::web::has_app() || !cfg!(feature = "app"),
            "this server was built with the `app` feature, but before scripts/build-app had run"
        );
        let listener =
            listen(config.listen).with_context(|| format!("cannot listen on {}", config.listen))?;
        let address = listener.local_addr()?;
        let origin = config.origin(address);
        let location = Location::or_default(config.database.as_ref())?;
        let metrics = Arc::new(Metrics::new());
        let patience = config.limits.store_timeout();
        let store = Store::open(&location, Opener::Server, patience, metrics.clone()).await?;
        let server = ServerState::new(config, origin, store, metrics).await?;
        Ok(Server { listener, address, location, server })
    }

    /// What to tell whoever started the server. The first line is `Listening on http://ADDRESS`.
    pub fn greeting(&self) -> String {
        let Server { address, server, .. } = self;
        let reach = match (&server.config.public_url, address.ip().is_loopback()) {
            (None, true) => format!(
                "That is loopback: only this computer can connect. To let others in, add --listen 0.0.0.0:{}",
                address.port()
            ),
            (Some(origin), true) => {
                format!("That is loopback: others must come through a proxy. Players open {origin}")
            }
            (_, false) => format!("Players open {}", server.origin),
        };
        let store = self.location.name();
        format!("Listening on http://{address}\n{reach}\nTables are kept in {store}")
    }

    /// Serves until `stop` ends. Then it finishes the requests that are under way, and closes the sockets and the store.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Server { listener, server, .. } = self;
        let router = routes::router(server.clone());
        let tasks = server.start_background_tasks();
        tokio::select! {
            () = accept(&listener, &server, &router) => {}
            () = stop => {}
        }

        tracing::info!("stopping");
        drop((listener, tasks));
        server.stop();
        let all_gone = async {
            while server.guard.open_connections() > 0 {
                sleep(Duration::from_millis(10)).await;
            }
        };
        if timeout(LAST_ORDERS, all_gone).await.is_err() {
            tracing::warn!(connections = server.guard.open_connections(), "not waiting any longer");
        }
        if timeout(LAST_ORDERS, server.close()).await.is_err() {
            tracing::warn!("the store does not close");
        }
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept(listener: &TcpListener, server: &Arc<ServerState>, router: &Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                drop(tokio::spawn(converse(stream, peer, server.clone(), router.clone())))
            }
            Err(error) => {
                // Mostly there are too many open files, and some will close.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, peer: SocketAddr, server: Arc<ServerState>, router: Router) {
    let ip = peer.ip();
    let pass = server.guard.admit((!server.guard.is_proxy(ip)).then(|| ip.into()));
    let peer = Peer { ip, refusal: pass.as_ref().err().cloned().map(Box::new) };
    // A connection that is one too many gets a moment to ask, so that it can be told why.
    let patience = if pass.is_ok() { server.client_timeout() } else { Duration::from_secs(1) };
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        axum::http::Request::extensions_mut(&mut request).insert(peer.clone());
        router.call(request)
    });
    let _ = stream.set_nodelay(true);
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(patience)
            .max_buf_size(LARGEST_HEAD)
            .keep_alive(pass.is_ok())
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        biased;
        _ = connection.as_mut() => {}
        () = server.stopping() => {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    }
}

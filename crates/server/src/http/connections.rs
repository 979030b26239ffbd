//! Accepting connections, with a bound on how many there are and how long they may dawdle.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    pin::pin,
    time::Duration,
};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use crate::app::App;

/// One listener, and the kind of caller that it lets in.
#[derive(Clone)]
pub struct Door {
    pub guests: bool,
    pub closing: CancellationToken,
}

/// The other end of a connection.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    pub door: Door,
    /// The server is full, so this connection gets one refusal and is closed.
    pub surplus: bool,
}

impl Door {
    pub fn main(app: &App) -> Self {
        Self { guests: false, closing: app.stopping.clone() }
    }

    pub fn for_guests(app: &App) -> Self {
        Self { guests: true, closing: app.stopping.child_token() }
    }
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restart take its port back at once; on Windows it would share a busy one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart, every player comes back at the same moment.
    socket.listen(4096)
}

/// Serves in the background until the door closes.
pub fn serve(app: &App, listener: TcpListener, door: Door) {
    let (app, router) = (app.clone(), super::router(app));
    app.tasks.clone().spawn(async move {
        while let Some(accepted) = door.closing.run_until_cancelled(listener.accept()).await {
            let Ok((stream, address)) = accepted.inspect_err(|error| {
                tracing::warn!(%error, "cannot accept a connection");
            }) else {
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let slot = app.limits.connection();
            let peer = Peer { address: address.ip(), door: door.clone(), surplus: slot.is_none() };
            let conversation = converse(stream, router.clone(), peer);
            app.tasks.spawn(async move {
                conversation.await;
                drop(slot);
            });
        }
    });
}

async fn converse(stream: TcpStream, router: Router, peer: Peer) {
    let _ = stream.set_nodelay(true);
    let closing = peer.door.closing.clone();
    let patience = Duration::from_secs(if peer.surplus { 1 } else { 75 });
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        router.clone().oneshot(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(patience)
        .max_buf_size(64 * 1024)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

//! Accepting connections, with a bound on how many there are and how long they may dawdle.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_util::sync::CancellationToken;
use tower::ServiceExt;

use crate::{limits::Limits, tasks::Tasks};

/// The kind of caller that one listener lets in, and for how long.
#[derive(Clone)]
pub struct Audience {
    pub guests: bool,
    pub closing: CancellationToken,
}

/// The other end of a connection.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    pub audience: Audience,
    /// The server is full, so this connection gets one refusal and is closed.
    pub surplus: bool,
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Unix this lets a restart take its port back at once; on Windows it would share a busy one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart, every player comes back at the same moment.
    socket.listen(4096)
}

/// Serves in the background until the listener closes.
pub fn serve(
    listener: TcpListener,
    audience: Audience,
    router: Router,
    limits: Arc<Limits>,
    tasks: Tasks,
) {
    tasks.tracker.clone().spawn(async move {
        while let Some(accepted) = audience.closing.run_until_cancelled(listener.accept()).await {
            let Ok((stream, address)) = accepted.inspect_err(|error| {
                tracing::warn!(%error, "cannot accept a connection");
            }) else {
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let slot = limits.connection();
            let peer =
                Peer { address: address.ip(), audience: audience.clone(), surplus: slot.is_none() };
            let conversation = converse(stream, router.clone(), peer);
            tasks.tracker.spawn(async move {
                conversation.await;
                drop(slot);
            });
        }
    });
}

async fn converse(stream: TcpStream, router: Router, peer: Peer) {
    let _ = stream.set_nodelay(true);
    let closing = peer.audience.closing.clone();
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

//! The second listener, which lets friends on the local network in. It stays open, on the same
//! port, across a restart.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Mutex,
};

use tokio::{net::TcpListener, sync::mpsc};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::{
    http::{self, Audience},
    store::Store,
};

/// How long a guest's page may take to find the server again, in milliseconds.
const RECONNECTING: i64 = 6000;

pub struct LocalNetwork {
    main_port: u16,
    stopping: CancellationToken,
    /// To whoever holds the router.
    to_serve: mpsc::UnboundedSender<(TcpListener, Audience)>,
    /// The port, and what closes it.
    open: Mutex<Option<(u16, DropGuard)>>,
}

impl LocalNetwork {
    pub fn new(
        main_port: u16,
        stopping: CancellationToken,
        to_serve: mpsc::UnboundedSender<(TcpListener, Audience)>,
    ) -> Self {
        Self { main_port, stopping, to_serve, open: Mutex::default() }
    }

    /// The port for guests, while they are let in.
    pub fn port(&self) -> Option<u16> {
        self.open.lock().unwrap().as_ref().map(|&(port, _)| port)
    }

    /// Lets the guests back in if they were let in before, and stops the clocks while they return.
    pub async fn reopen(&self, store: &Store) -> sqlx::Result<()> {
        let Some(port) = store.guest_port().await? else { return Ok(()) };
        match self.listen(port) {
            Ok(listening) => *self.open.lock().unwrap() = Some(listening),
            Err(error) => tracing::warn!(%error, "the local network cannot be let in"),
        }
        store.clock.hold(RECONNECTING).await?;
        store.keep_guest_port(self.port()).await
    }

    pub fn switch(&self, on: bool) -> io::Result<()> {
        let mut open = self.open.lock().unwrap();
        if on != open.is_some() {
            *open = on.then(|| self.listen(self.main_port.wrapping_add(1))).transpose()?;
        }
        Ok(())
    }

    /// Listens on the `wanted` port, or on any if that is taken.
    fn listen(&self, wanted: u16) -> io::Result<(u16, DropGuard)> {
        let bind = |port| http::bind(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), port));
        let listener = bind(wanted).or_else(|_| bind(0))?;
        let (port, closing) = (listener.local_addr()?.port(), self.stopping.child_token());
        let audience = Audience { guests: true, closing: closing.clone() };
        self.to_serve.send((listener, audience)).map_err(|_| io::ErrorKind::NotConnected)?;
        Ok((port, closing.drop_guard()))
    }
}

/// Whether an address is one of this computer's.
pub fn is_own(address: IpAddr) -> bool {
    if_addrs::get_if_addrs().unwrap_or_default().iter().any(|interface| interface.ip() == address)
}

/// Where other devices find this computer's port, the likeliest first.
pub fn origins(port: u16) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut addresses: Vec<_> = interfaces
        .iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
            _ => None,
        })
        .collect();
    // Home routers hand out 192.168; 172 is usually a virtual machine's or a container's bridge.
    addresses.sort_by_key(|ip| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] == 172));
    addresses.iter().map(|ip| format!("http://{ip}:{port}")).collect()
}

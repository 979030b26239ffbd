//! The second listener, which lets friends on the local network in. It is closed at every start.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::Mutex,
};

use tokio::{net::TcpListener, sync::mpsc};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::http::{self, Audience};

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

    pub fn switch(&self, on: bool) -> io::Result<()> {
        let mut open = self.open.lock().unwrap();
        if on != open.is_some() {
            *open = on.then(|| self.listen()).transpose()?;
        }
        Ok(())
    }

    fn listen(&self) -> io::Result<(u16, DropGuard)> {
        // The same port each time keeps a friend's link working after a restart.
        let bind = |port| http::bind(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), port));
        let listener = bind(self.main_port.wrapping_add(1)).or_else(|_| bind(0))?;
        let (port, closing) = (listener.local_addr()?.port(), self.stopping.child_token());
        let audience = Audience { guests: true, closing: closing.clone() };
        self.to_serve.send((listener, audience)).map_err(|_| io::ErrorKind::NotConnected)?;
        Ok((port, closing.drop_guard()))
    }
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

//! One player's HTTP connection, kept open as a browser keeps it.

use std::{net::SocketAddr, sync::Mutex};

use axum::{body::Body, http::Request};
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::net::TcpStream;

use crate::Result;

static IDLE: Mutex<Vec<(SocketAddr, SendRequest<Body>)>> = Mutex::new(Vec::new());

pub struct Client {
    pub address: SocketAddr,
    pub token: String,
    /// What a shared server knows this device by.
    pub cookie: String,
    connection: Option<SendRequest<Body>>,
    is_proxied: bool,
}

impl Client {
    pub const fn new(address: SocketAddr) -> Self {
        Self {
            address,
            token: String::new(),
            cookie: String::new(),
            connection: None,
            is_proxied: false,
        }
    }

    /// One that shares its connections, as browsers behind a proxy do. It needs fewer open files.
    pub const fn proxied(address: SocketAddr) -> Self {
        Self {
            address,
            token: String::new(),
            cookie: String::new(),
            connection: None,
            is_proxied: true,
        }
    }

    /// A POST if there is a body. Any answer but success is an error.
    pub async fn call<T: DeserializeOwned>(
        &mut self,
        path: &str,
        body: Option<&Value>,
    ) -> Result<T> {
        let answer = read(self.send(path, body.map(Value::to_string)).await?).await;
        let idle = self.connection.take_if(|_| self.is_proxied);
        IDLE.lock().unwrap().extend(idle.map(|connection| (self.address, connection)));
        answer
    }

    /// The same as a PUT.
    pub async fn put<T: DeserializeOwned>(&mut self, path: &str, body: &Value) -> Result<T> {
        read(self.request("PUT", path, Some(body.to_string())).await?).await
    }

    /// The same with any text, and an answer that has only begun.
    pub async fn send(&mut self, path: &str, body: Option<String>) -> Result<Body> {
        self.request(if body.is_some() { "POST" } else { "GET" }, path, body).await
    }

    async fn request(&mut self, method: &str, path: &str, body: Option<String>) -> Result<Body> {
        let mut connection = match self.connection.take().filter(|open| !open.is_closed()) {
            Some(connection) => connection,
            None => self.connect().await?,
        };
        let mut request = Request::builder().method(method).uri(path);
        if !self.token.is_empty() {
            request = request.header("authorization", format!("Bearer {}", self.token));
        }
        let request = request
            .header("host", self.address.to_string())
            .header("cookie", &self.cookie)
            .body(body.map_or_else(Body::empty, Body::from))?;
        connection.ready().await?;
        let (head, answer) = connection.send_request(request).await?.into_parts();
        if let Some(cookie) = head.headers.get("set-cookie") {
            self.cookie = cookie.to_str()?.split(';').take(1).collect();
        }
        self.connection = Some(connection);
        if !head.status.is_success() {
            return Err(read::<Value>(Body::new(answer)).await?.to_string().into());
        }
        Ok(Body::new(answer))
    }

    fn idle(&self) -> Option<SendRequest<Body>> {
        let mut idle = IDLE.lock().unwrap();
        idle.retain(|(_, connection)| !connection.is_closed());
        let index = idle.iter().rposition(|(address, _)| *address == self.address)?;
        Some(idle.remove(index).1)
    }

    async fn connect(&self) -> Result<SendRequest<Body>> {
        if let Some(connection) = self.idle() {
            return Ok(connection);
        }
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        let (connection, driver) = handshake(TokioIo::new(stream)).await?;
        tokio::spawn(driver);
        Ok(connection)
    }
}

/// A whole answer in JSON.
pub async fn read<T: DeserializeOwned>(answer: Body) -> Result<T> {
    Ok(serde_json::from_slice(&axum::body::to_bytes(answer, 1 << 20).await?)?)
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

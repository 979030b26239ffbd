//! One player's HTTP connection, kept open as a browser keeps it.

use std::net::SocketAddr;

use axum::{body::Body, http::Request};
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::net::TcpStream;

use crate::Result;

pub struct Client {
    pub address: SocketAddr,
    pub token: String,
    /// What a shared server knows this device by.
    pub cookie: String,
    connection: Option<SendRequest<Body>>,
}

impl Client {
    pub const fn new(address: SocketAddr) -> Self {
        Self { address, token: String::new(), cookie: String::new(), connection: None }
    }

    /// Closes the connection until the next request.
    pub fn hang_up(&mut self) {
        self.connection = None;
    }

    /// A POST if there is a body. Any answer but success is an error.
    pub async fn call<T: DeserializeOwned>(
        &mut self,
        path: &str,
        body: Option<&Value>,
    ) -> Result<T> {
        read(self.send(path, body.map(Value::to_string)).await?).await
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

    async fn connect(&self) -> Result<SendRequest<Body>> {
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

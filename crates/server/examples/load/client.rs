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
    connection: Option<SendRequest<Body>>,
}

impl Client {
    pub const fn new(address: SocketAddr) -> Self {
        Self { address, token: String::new(), connection: None }
    }

    /// A POST if there is a body. Any answer but success is an error.
    pub async fn call<T: DeserializeOwned>(
        &mut self,
        path: &str,
        body: Option<&Value>,
    ) -> Result<T> {
        let mut connection = match self.connection.take().filter(|open| !open.is_closed()) {
            Some(connection) => connection,
            None => self.connect().await?,
        };
        let request = Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(path)
            .header("host", self.address.to_string())
            .header("authorization", format!("Bearer {}", self.token))
            .body(body.map_or_else(Body::empty, |body| body.to_string().into()))?;
        connection.ready().await?;
        let (head, answer) = connection.send_request(request).await?.into_parts();
        let answer = axum::body::to_bytes(Body::new(answer), 1 << 20).await?;
        self.connection = Some(connection);
        if !head.status.is_success() {
            return Err(String::from_utf8_lossy(&answer).into());
        }
        Ok(serde_json::from_slice(&answer)?)
    }

    async fn connect(&self) -> Result<SendRequest<Body>> {
        let stream = TcpStream::connect(self.address).await?;
        stream.set_nodelay(true)?;
        let (connection, driver) = handshake(TokioIo::new(stream)).await?;
        tokio::spawn(driver);
        Ok(connection)
    }
}

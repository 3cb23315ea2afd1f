//! A WebSocket that carries the gateway's packets, and never waits for ever to connect or send.

use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serde_json::{Value as Json, json};
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

const PATIENCE: Duration = Duration::from_secs(15);

#[derive(Debug, thiserror::Error)]
pub enum SocketError {
    #[error("Discord closed the connection with code {0}")]
    Closed(u16),
    #[error("the connection ended")]
    Ended,
    #[error("the connection timed out")]
    TimedOut,
    #[error("the gateway's address is not a URL")]
    BadUrl,
    #[error("the connection failed: {0}")]
    Failed(#[from] tungstenite::Error),
}

#[derive(Deserialize)]
pub struct Packet {
    #[serde(rename = "op")]
    pub opcode: u8,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event: Option<String>,
    #[serde(rename = "d", default)]
    data: Option<Box<RawValue>>,
}

impl Packet {
    /// The default for what isn't a `T`.
    pub fn data<T: DeserializeOwned + Default>(&self) -> T {
        let read = self
            .data
            .as_ref()
            .map(|data| serde_json::from_str(data.get()));
        read.and_then(Result::ok).unwrap_or_default()
    }
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn connect(url: &str) -> Result<Self, SocketError> {
        let mut url = Url::parse(url).map_err(|_| SocketError::BadUrl)?;
        url.set_query(Some("v=10&encoding=json"));
        let connecting = timeout(PATIENCE, tokio_tungstenite::connect_async(url.as_str()));
        let (stream, _) = connecting.await.map_err(|_| SocketError::TimedOut)??;
        Ok(Self(stream))
    }

    pub async fn send(&mut self, opcode: u8, data: Json) -> Result<(), SocketError> {
        let packet = json!({ "op": opcode, "d": data });
        let sending = timeout(PATIENCE, self.0.send(Message::text(packet.to_string())));
        Ok(sending.await.map_err(|_| SocketError::TimedOut)??)
    }

    /// Loses nothing if it is cancelled.
    pub async fn receive(&mut self) -> Result<Packet, SocketError> {
        loop {
            match self.0.next().await.transpose()? {
                Some(Message::Text(text)) => match serde_json::from_str(&text) {
                    Ok(packet) => return Ok(packet),
                    Err(_) => tracing::warn!("a gateway packet could not be read"),
                },
                Some(Message::Close(Some(frame))) => {
                    return Err(SocketError::Closed(frame.code.into()));
                }
                Some(Message::Close(None)) | None => return Err(SocketError::Ended),
                Some(_) => {}
            }
        }
    }

    /// Ends the session, so that the bot shows as offline. A socket that is only dropped can be resumed.
    pub async fn say_goodbye(&mut self) {
        let frame = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        let _ = self.0.close(Some(frame)).await;
    }
}

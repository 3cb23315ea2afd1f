//! The WebSocket side.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use serde_json::{Value as Json, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{APPLICATION, Discord, TOKEN, payloads};

pub enum Frame {
    Event(&'static str, Json),
    /// Any other packet, whole.
    Packet(Json),
    Close(u16),
    /// Ends the connection without a word.
    Drop,
}

struct Conversation {
    discord: Discord,
    path: String,
    outbox: UnboundedSender<Frame>,
    sequence: u64,
}

pub async fn accept(
    State(discord): State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    assert_eq!(uri.query(), Some("v=10&encoding=json"));
    upgrade.on_upgrade(async move |socket| drop(converse(discord, uri, socket).await))
}

async fn converse(discord: Discord, uri: Uri, mut socket: WebSocket) -> Result<(), axum::Error> {
    discord.state().connections += 1;
    while discord.state().silent {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    let hello = json!({ "heartbeat_interval": discord.state().heartbeat_milliseconds });
    let (outbox, mut frames) = unbounded_channel();
    let mut conversation = Conversation {
        discord,
        path: uri.path().to_owned(),
        outbox,
        sequence: 0,
    };
    conversation.send(Frame::Packet(
        json!({ "op": 10, "s": null, "t": null, "d": hello }),
    ));
    loop {
        tokio::select! {
            Some(frame) = frames.recv() => match conversation.encode(frame) {
                Some(message) => socket.send(message).await?,
                None => return Ok(()),
            },
            message = socket.recv() => match message {
                Some(message) => conversation.hear(message?),
                None => return Ok(()),
            },
        }
    }
}

impl Conversation {
    fn send(&self, frame: Frame) {
        drop(self.outbox.send(frame));
    }

    fn encode(&mut self, frame: Frame) -> Option<Message> {
        match frame {
            Frame::Event(name, data) => {
                self.sequence += 1;
                let packet = json!({ "op": 0, "s": self.sequence, "t": name, "d": data });
                Some(Message::text(packet.to_string()))
            }
            Frame::Packet(packet) => Some(Message::text(packet.to_string())),
            Frame::Close(code) => Some(Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            }))),
            Frame::Drop => None,
        }
    }

    fn hear(&mut self, message: Message) {
        if let Message::Close(Some(frame)) = &message {
            self.discord.state().goodbyes.push(frame.code);
        }
        let packet: Json = serde_json::from_slice(&message.into_data()).unwrap_or_default();
        match packet["op"].as_u64() {
            Some(1) => self.heartbeat(&packet["d"]),
            Some(2) => self.identify(&packet["d"]),
            Some(6) => self.resume(&packet["d"]),
            _ => {}
        }
    }

    fn heartbeat(&self, sequence: &Json) {
        let mut state = self.discord.state();
        state.heartbeats.push(sequence.clone());
        if !state.ignoring_heartbeats {
            self.send(Frame::Packet(json!({ "op": 11 })));
        }
    }

    fn identify(&self, identity: &Json) {
        assert_eq!(identity["token"], TOKEN);
        assert_eq!(self.path, "/", "an identify at the address for resuming");
        let mut state = self.discord.state();
        state.identifies.push(identity.clone());
        state.identifies_left -= 1;
        if state.refusing_content
            && identity["intents"].as_u64().unwrap() & super::chat::MESSAGE_CONTENT != 0
        {
            return self.send(Frame::Close(4014));
        }
        let shard = identity["shard"][0].as_u64().unwrap();
        let own_url = format!("ws://{}/resume/{shard}", self.discord.address);
        let ready = json!({
            "v": 10, "user": payloads::bot(), "guilds": [], "session_id": shard.to_string(),
            "shard": identity["shard"], "resume_gateway_url": state.resume_url.clone().unwrap_or(own_url),
            "application": { "id": APPLICATION, "flags": 0 },
        });
        self.send(Frame::Event("READY", ready));
        state.sockets.insert(shard, self.outbox.clone());
    }

    fn resume(&mut self, request: &Json) {
        assert_eq!(request["token"], TOKEN);
        let mut state = self.discord.state();
        state.resumes.push(self.path.clone());
        if let Some(code) = state.refusing_resumes {
            self.send(Frame::Close(code));
            return;
        }
        self.sequence = request["seq"].as_u64().unwrap();
        let shard = request["session_id"].as_str().unwrap().parse().unwrap();
        self.send(Frame::Event("RESUMED", Json::Null));
        state.sockets.insert(shard, self.outbox.clone());
    }
}

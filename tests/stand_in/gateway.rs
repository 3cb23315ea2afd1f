//! The WebSocket side.

use super::{APPLICATION, Discord};
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value as Json, json};

pub enum Frame {
    Event(&'static str, Json),
    Close(u16),
    /// Ends the connection without a word.
    Drop,
}

pub async fn accept(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| drop(converse(discord, socket).await))
}

async fn converse(discord: Discord, mut socket: WebSocket) -> Result<(), axum::Error> {
    discord.state().connections += 1;
    while discord.state().silent {
        tokio::time::sleep(std::time::Duration::from_millis(10)).await;
    }
    let (sender, mut frames) = tokio::sync::mpsc::unbounded_channel();
    let text = |packet: Json| Message::text(packet.to_string());
    socket
        .send(text(
            json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }),
        ))
        .await?;
    let mut sequence = 0;
    loop {
        tokio::select! {
                   Some(frame) = frames.recv() => match frame {
                       Frame::Event(name, data) => {
                           sequence += 1;
                           socket.send(text(json!({ "op": 0, "s": sequence, "t": name, "d": data }))).await?;
                       }
                       Frame::Close(code) => socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await?,
                       Frame::Drop => return Ok(()),
                   },
                   message = socket.recv() => {
                       let Some(message) = message else { return Ok(()) };
                       let packet: Json = serde_json::from_slice(&message?.into_data()).unwrap_or_default();
                       let (shard, greeting) = match packet["op"].as_u64() {
                           Some(1) => {
                               socket.send(text(json!({ "op": 11 }))).await?;
                               continue;
                           }
                           Some(2) => identify(&discord, &packet["d"]),
                           Some(6) => {
                               discord.state().resumes += 1;
                               if let Some(code) = discord.state().refusing_resumes {
        drop(sender.send(Frame::Close(code)));
        continue;
        }
                               sequence = packet["d"]["seq"].as_u64().unwrap();
                               (packet["d"]["session_id"].as_str().unwrap().parse().unwrap(), Frame::Event("RESUMED", json!({})))
                           }
                           _ => continue,
                       };
                       drop(sender.send(greeting));
                       discord.state().sockets.insert(shard, sender.clone());
                   }
               }
    }
}

fn identify(discord: &Discord, identity: &Json) -> (u64, Frame) {
    discord.state().identifies.push(identity.clone());
    let shard = identity["shard"][0].as_u64().unwrap();
    let ready = json!({
        "v": 10, "user": { "id": APPLICATION, "username": "saiyomi" }, "guilds": [], "session_id": shard.to_string(),
        "shard": identity["shard"], "resume_gateway_url": format!("ws://{}", discord.address),
        "application": { "id": APPLICATION, "flags": 0 },
    });
    (shard, Frame::Event("READY", ready))
}

//! One shard: identifying, heartbeats, and resuming after every drop.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use reqwest::Url;
use serde_json::{Value as Json, json};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::identifies::Identifies;
use super::incoming::Listener;
use super::message::ChatMessage;
use super::socket::{Packet, Socket, SocketError};
use super::{Health, Incoming};
use crate::answer::Text;
use crate::discord::api::{Api, ApiError};

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

/// The intents: messages in servers, direct messages, and the text of those that aren't addressed to the bot.
const MESSAGES: u64 = 1 << 9 | 1 << 12;
const MESSAGE_CONTENT: u64 = 1 << 15;

/// For Discord's hello, and again for its answer to an identify or a resume.
const GREETING_TIME: Duration = Duration::from_secs(30);
const MOST_RESUME_TRIES: u32 = 3;
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// A connection that lasted this long is taken up again without a pause.
const STEADY: Duration = Duration::from_secs(60);

/// What all of a process's shards have in common.
pub struct Shared {
    pub api: Api,
    pub total: u32,
    pub identifies: Identifies,
    pub health: Arc<Health>,
    /// Whether to ask for Message Content. Discord's refusal turns it off.
    pub reads_content: Arc<AtomicBool>,
    pub listener: Listener,
    pub stop: CancellationToken,
}

pub struct Shard {
    id: u32,
    shared: Arc<Shared>,
    /// Where it last identified.
    gateway_url: String,
    session: Option<Session>,
    /// Of the last event received.
    sequence: Option<u64>,
    connected_since: Option<Instant>,
    /// Whether it last identified with Message Content.
    asked_for_content: bool,
    /// The bot's own, by which a message mentions it.
    user_id: String,
}

struct Session {
    id: String,
    resume_url: String,
    resume_tries: u32,
}

struct Connection {
    socket: Socket,
    heartbeat_interval: Duration,
}

/// Why a connection ended, by what comes next.
enum Interruption {
    Resumable(String),
    SessionLost(String),
    IntentRefused,
    Final(Text),
}

impl From<SocketError> for Interruption {
    fn from(error: SocketError) -> Self {
        match error {
            SocketError::Closed(4004) => Self::Final(text!("host-closed-token")),
            SocketError::Closed(4010) => Self::Final(text!("host-closed-shard")),
            SocketError::Closed(4011) => Self::Final(text!("host-closed-sharding")),
            SocketError::Closed(4012) => Self::Final(text!("host-closed-version")),
            SocketError::Closed(4013) => Self::Final(text!("host-closed-intents")),
            SocketError::Closed(4014) => Self::IntentRefused,
            SocketError::Closed(4003 | 4007 | 4009) => Self::SessionLost(error.to_string()),
            _ => Self::Resumable(error.to_string()),
        }
    }
}

impl From<ApiError> for Interruption {
    fn from(error: ApiError) -> Self {
        if error.is_bad_token() {
            Self::Final(error.explain())
        } else {
            Self::Resumable(error.to_string())
        }
    }
}

impl Shard {
    pub fn new(id: u32, shared: Arc<Shared>) -> Self {
        Self {
            id,
            shared,
            gateway_url: String::new(),
            session: None,
            sequence: None,
            connected_since: None,
            asked_for_content: false,
            user_id: String::new(),
        }
    }

    /// Ends when it is told to stop, or on what reconnecting can't mend.
    pub async fn run(mut self) -> Result<(), Text> {
        let mut pause = Duration::ZERO;
        loop {
            let ending = self.connect_and_listen().await;
            if let Some(since) = self.connected_since.take() {
                self.shared.health.shard_dropped();
                if since.elapsed() > STEADY {
                    pause = Duration::ZERO;
                }
            }
            let cause = match ending {
                Ok(()) => return Ok(()),
                Err(Interruption::Final(fault)) => return Err(fault),
                Err(Interruption::Resumable(cause)) => cause,
                Err(Interruption::IntentRefused) if self.asked_for_content => {
                    self.shared.reads_content.store(false, Relaxed);
                    self.session = None;
                    pause = SHORTEST_PAUSE;
                    "Discord refused the Message Content intent, so chat needs a mention".to_owned()
                }
                Err(Interruption::IntentRefused) => return Err(text!("host-closed-intents")),
                Err(Interruption::SessionLost(cause)) => {
                    self.session = None;
                    pause = pause.max(SHORTEST_PAUSE);
                    cause
                }
            };
            // Discord asks every shard to reconnect now and then, so only a repeat is worth a warning.
            if pause.is_zero() {
                tracing::info!(shard = self.id, "{cause}; trying again");
            } else {
                tracing::warn!(
                    shard = self.id,
                    "{cause}; trying again in {} s",
                    pause.as_secs()
                );
            }
            if self
                .shared
                .stop
                .run_until_cancelled(sleep(pause))
                .await
                .is_none()
            {
                return Ok(());
            }
            pause = (2 * pause).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        }
    }

    async fn connect_and_listen(&mut self) -> Result<(), Interruption> {
        let stop = self.shared.stop.clone();
        let Some(connection) = stop.run_until_cancelled(self.connect()).await else {
            return Ok(());
        };
        let mut connection = connection?;
        match stop.run_until_cancelled(self.listen(&mut connection)).await {
            Some(ending) => ending,
            None => {
                connection.socket.say_goodbye().await;
                Ok(())
            }
        }
    }

    async fn connect(&mut self) -> Result<Connection, Interruption> {
        let token = self.shared.api.token();
        if let Some(session) = &mut self.session
            && session.resume_tries < MOST_RESUME_TRIES
        {
            session.resume_tries += 1;
            let mut connection = Connection::open(&session.resume_url).await?;
            let resume = json!({ "token": token, "session_id": session.id, "seq": self.sequence });
            connection.socket.send(RESUME, resume).await?;
            return Ok(connection);
        }

        self.session = None;
        self.sequence = None;
        let turn = self.shared.identifies.turn().await?;
        self.gateway_url = turn.gateway_url.clone();
        let mut connection = Connection::open(&self.gateway_url).await?;
        self.asked_for_content = self.shared.reads_content.load(Relaxed);
        let identity = json!({
            "token": token,
            "intents": if self.asked_for_content { MESSAGES | MESSAGE_CONTENT } else { MESSAGES },
            "shard": [self.id, self.shared.total],
            "properties": { "os": std::env::consts::OS, "browser": "saiyomi", "device": "saiyomi" },
        });
        connection.socket.send(IDENTIFY, identity).await?;
        Ok(connection)
    }

    async fn listen(&mut self, connection: &mut Connection) -> Result<(), Interruption> {
        let socket = &mut connection.socket;
        let greeting_due = Instant::now() + GREETING_TIME;
        // Discord asks for a random first beat, so that bots don't all beat together.
        let mut next_beat = Instant::now() + connection.heartbeat_interval.mul_f64(rand::random());
        let mut beat_unanswered = false;
        loop {
            let packet = tokio::select! {
                packet = socket.receive() => packet?,
                () = sleep_until(next_beat) => {
                    if beat_unanswered {
                        return Err(Interruption::Resumable("a heartbeat went unanswered".into()));
                    }
                    socket.send(HEARTBEAT, json!(self.sequence)).await?;
                    beat_unanswered = true;
                    next_beat = Instant::now() + connection.heartbeat_interval;
                    continue;
                }
                () = sleep_until(greeting_due), if self.connected_since.is_none() => {
                    return Err(SocketError::TimedOut.into());
                }
            };
            match packet.opcode {
                DISPATCH => self.dispatch(packet),
                HEARTBEAT => socket.send(HEARTBEAT, json!(self.sequence)).await?,
                HEARTBEAT_ACK => beat_unanswered = false,
                INVALID_SESSION if !packet.data::<bool>() => {
                    return Err(Interruption::SessionLost(
                        "Discord ended the session".into(),
                    ));
                }
                INVALID_SESSION | RECONNECT => {
                    return Err(Interruption::Resumable(
                        "Discord asked for a new connection".into(),
                    ));
                }
                _ => {}
            }
        }
    }

    fn dispatch(&mut self, packet: Packet) {
        self.sequence = packet.sequence.or(self.sequence);
        match packet.event.as_deref() {
            Some("INTERACTION_CREATE") => (self.shared.listener)(Incoming::read(packet.data())),
            Some("MESSAGE_CREATE") => {
                if let Some(message) = ChatMessage::read(&packet.data(), &self.user_id) {
                    (self.shared.listener)(Incoming::Message(message));
                }
            }
            Some("READY") => {
                let ready: Json = packet.data();
                self.user_id = ready["user"]["id"].as_str().unwrap_or_default().to_owned();
                self.session = self.session_of(&ready);
                self.note_connected();
            }
            Some("RESUMED") => self.note_connected(),
            _ => {}
        }
    }

    fn session_of(&self, ready: &Json) -> Option<Session> {
        let resume_url = match ready["resume_gateway_url"].as_str() {
            Some(url) if !self.shared.api.has_proxy() || same_operator(url, &self.gateway_url) => {
                url
            }
            _ => &self.gateway_url,
        };
        Some(Session {
            id: ready["session_id"].as_str()?.to_owned(),
            resume_url: resume_url.to_owned(),
            resume_tries: 0,
        })
    }

    fn note_connected(&mut self) {
        if let Some(session) = &mut self.session {
            session.resume_tries = 0;
        }
        if self.connected_since.is_none() {
            self.connected_since = Some(Instant::now());
            self.shared.health.shard_connected();
            tracing::info!(shard = self.id, "connected");
        }
    }
}

impl Connection {
    async fn open(url: &str) -> Result<Self, SocketError> {
        let mut socket = Socket::connect(url).await?;
        let hello = async {
            loop {
                let packet = socket.receive().await?;
                if packet.opcode == HELLO
                    && let Some(milliseconds) = packet.data::<Json>()["heartbeat_interval"].as_f64()
                {
                    return Ok::<_, SocketError>(Duration::from_millis(milliseconds as u64));
                }
            }
        };
        let heartbeat_interval = timeout(GREETING_TIME, hello)
            .await
            .map_err(|_| SocketError::TimedOut)??;
        Ok(Self {
            socket,
            heartbeat_interval,
        })
    }
}

/// A proxy that names a gateway of its own may pass on Discord's address for resuming, which would bypass it.
fn same_operator(first: &str, second: &str) -> bool {
    let host = |url: &str| Some(Url::parse(url).ok()?.host_str()?.to_owned());
    let (Some(first), Some(second)) = (host(first), host(second)) else {
        return false;
    };
    first == second || (first.ends_with(".discord.gg") && second.ends_with(".discord.gg"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discords_own_gateway_leads_to_discords_resume_address() {
        let resume = "wss://gateway-us-east1-b.discord.gg";
        assert!(same_operator(resume, "wss://gateway.discord.gg"));
        assert!(!same_operator(resume, "ws://127.0.0.1:3000"));
        assert!(same_operator("ws://127.0.0.1:1/resume", "ws://127.0.0.1:2"));
    }
}

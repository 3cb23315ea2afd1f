//! A network between the bot and PostgreSQL, on loopback, that can be slow, hang, or lose its connections.

use reqwest::Url;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, mpsc, watch};
use tokio::time::{Instant, sleep_until};

pub struct Relay {
    /// The database's URL by way of the relay.
    pub url: String,
    one_way: Duration,
    flowing: watch::Sender<bool>,
    cut: Notify,
    connections: AtomicUsize,
}

impl Relay {
    pub async fn start(database_url: &str, round_trip: Duration) -> Arc<Self> {
        let mut url: Url = database_url.parse().unwrap();
        let server = url.socket_addrs(|| Some(5432)).unwrap()[0];
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port()))
            .unwrap();
        let relay = Arc::new(Self {
            url: url.into(),
            one_way: round_trip / 2,
            flowing: watch::Sender::new(true),
            cut: Notify::new(),
            connections: AtomicUsize::new(0),
        });
        let accepting = Arc::clone(&relay);
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                tokio::spawn(Arc::clone(&accepting).carry(near, server));
            }
        });
        relay
    }

    pub fn set_flowing(&self, flowing: bool) {
        self.flowing.send_replace(flowing);
    }

    pub fn cut_every_connection(&self) {
        self.cut.notify_waiters();
    }

    /// How many have ever been made.
    pub fn connections(&self) -> usize {
        self.connections.load(SeqCst)
    }

    async fn carry(self: Arc<Self>, near: TcpStream, server: SocketAddr) {
        let far = TcpStream::connect(server).await.unwrap();
        near.set_nodelay(true).unwrap();
        far.set_nodelay(true).unwrap();
        self.connections.fetch_add(1, SeqCst);
        let (from_bot, to_bot) = near.into_split();
        let (from_server, to_server) = far.into_split();
        tokio::select! {
            () = self.forward(from_bot, to_server) => {}
            () = self.forward(from_server, to_bot) => {}
            () = self.cut.notified() => {}
        }
    }

    async fn forward(&self, mut from: OwnedReadHalf, mut to: OwnedWriteHalf) {
        let (sender, mut on_the_way) = mpsc::unbounded_channel();
        let take = async move {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = from.read(&mut buffer).await {
                let arrival = Instant::now() + self.one_way;
                drop(sender.send((arrival, buffer[..length].to_vec())));
            }
        };
        let give = async move {
            let mut flowing = self.flowing.subscribe();
            while let Some((arrival, bytes)) = on_the_way.recv().await {
                sleep_until(arrival).await;
                drop(flowing.wait_for(|flowing| *flowing).await);
                if to.write_all(&bytes).await.is_err() {
                    break;
                }
            }
        };
        tokio::join!(take, give);
    }
}

//! The optional HTTP listener: `/health` and `/metrics`.

use crate::answer::Text;
use crate::discord::Health;
use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

const REPLY_SECONDS: [f64; 8] = [0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

pub async fn listen(address: SocketAddr, health: &Arc<Health>) -> io::Result<()> {
    let listener = tokio::net::TcpListener::bind(address).await?;
    let recorder = PrometheusBuilder::new()
        .set_buckets(&REPLY_SECONDS)
        .and_then(PrometheusBuilder::install_recorder)
        .map_err(io::Error::other)?;
    tokio::spawn(keep_folding(recorder.clone()));
    let routes = Router::new()
        .route("/health", get(report_health))
        .route(
            "/metrics",
            get(async move |State(health): State<Arc<Health>>| report_metrics(&health, &recorder)),
        )
        .with_state(Arc::clone(health));
    tracing::info!("health and metrics at http://{}", listener.local_addr()?);
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

/// Samples pile up until they are folded into their buckets, whether or not anything scrapes them.
async fn keep_folding(recorder: PrometheusHandle) {
    loop {
        tokio::time::sleep(Duration::from_secs(5)).await;
        recorder.run_upkeep();
    }
}

async fn report_health(State(health): State<Arc<Health>>) -> (StatusCode, String) {
    let connected = health.connected();
    let expected = health.expected();
    let status = if connected == expected && expected > 0 {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    (
        status,
        format!("{connected} of {expected} shards connected\n"),
    )
}

fn report_metrics(health: &Health, recorder: &PrometheusHandle) -> String {
    metrics::gauge!("saiyomi_shards_connected").set(health.connected() as f64);
    metrics::gauge!("saiyomi_shards").set(health.expected() as f64);
    recorder.render()
}

/// What a running bot says of itself, so that a container needs no other HTTP client.
pub async fn ask_health(mut address: SocketAddr) -> Result<Text, Text> {
    if address.ip() == Ipv4Addr::UNSPECIFIED {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    } else if address.ip() == Ipv6Addr::UNSPECIFIED {
        address.set_ip(Ipv6Addr::LOCALHOST.into());
    }
    let no_bot = || text!("host-no-bot", address = address.to_string());
    let response = get_health(address).await.map_err(|_| no_bot())?;
    let healthy = response.status() == StatusCode::OK;
    let body = response.text().await.map_err(|_| no_bot())?;
    let report = read_report(&body).ok_or_else(no_bot)?;
    if healthy { Ok(report) } else { Err(report) }
}

async fn get_health(address: SocketAddr) -> reqwest::Result<reqwest::Response> {
    let client = reqwest::Client::builder()
        .no_proxy()
        .timeout(Duration::from_secs(3))
        .build()?;
    client.get(format!("http://{address}/health")).send().await
}

/// The route's words are for programs, and stay in English.
fn read_report(body: &str) -> Option<Text> {
    let (connected, expected) = body
        .strip_suffix(" shards connected\n")?
        .split_once(" of ")?;
    Some(text!(
        "host-shards-connected",
        connected = connected,
        expected = expected
    ))
}

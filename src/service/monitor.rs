//! The optional HTTP listener: `/health` and `/metrics`.

use crate::discord::Shards;
use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

const REPLY_SECONDS: [f64; 8] = [0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

pub async fn listen(address: SocketAddr, shards: Arc<Shards>) -> io::Result<()> {
    let listener = tokio::net::TcpListener::bind(address).await?;
    let recorder = PrometheusBuilder::new()
        .set_buckets(&REPLY_SECONDS)
        .and_then(PrometheusBuilder::install_recorder);
    let recorder = recorder.map_err(io::Error::other)?;
    let (kept, counted) = (recorder.clone(), Arc::clone(&shards));
    // Samples pile up until they are folded into their buckets, whether or not anything scrapes them.
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(Duration::from_secs(5)).await;
            kept.run_upkeep();
        }
    });
    let health = move || {
        let (connected, wanted) = shards.count();
        let status = if connected == wanted && wanted > 0 {
            StatusCode::OK
        } else {
            StatusCode::SERVICE_UNAVAILABLE
        };
        std::future::ready((
            status,
            format!("{connected} of {wanted} shards connected\n"),
        ))
    };
    let metrics = move || {
        let (connected, wanted) = counted.count();
        metrics::gauge!("saiyomi_shards_connected").set(connected as f64);
        metrics::gauge!("saiyomi_shards").set(wanted as f64);
        std::future::ready(recorder.render())
    };
    tracing::info!("health and metrics at http://{}", listener.local_addr()?);
    let routes = Router::new()
        .route("/health", get(health))
        .route("/metrics", get(metrics));
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

/// What a running bot says of itself, so that a container needs no other HTTP client.
pub async fn ask_health(mut address: SocketAddr) -> Result<String, String> {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            IpAddr::from(Ipv4Addr::LOCALHOST)
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let ask = async {
        let client = reqwest::Client::builder()
            .no_proxy()
            .timeout(Duration::from_secs(3))
            .build()?;
        let response = client
            .get(format!("http://{address}/health"))
            .send()
            .await?;
        Ok::<_, reqwest::Error>((response.status(), response.text().await?))
    };
    match ask.await {
        Ok((StatusCode::OK, report)) => Ok(report),
        Ok((_, report)) => Err(report.trim_end().to_owned()),
        Err(_) => Err(format!("no bot answers at {address}")),
    }
}

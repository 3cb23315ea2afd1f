//! Sending one request, and sending it again after a fault that may pass.

use std::time::{Duration, Instant};

use reqwest::{RequestBuilder, Response};

use super::error::{ALREADY_ANSWERED, ApiError};

const MOST_TRIES: u32 = 3;
const PAUSE_AFTER_FAULT: Duration = Duration::from_millis(200);

/// Every request is safe to repeat: Discord takes only the first answer to an interaction, and the first post with a nonce.
pub(super) async fn with_retries(
    build: impl Fn() -> Result<RequestBuilder, ApiError>,
    inspect: impl Fn(&Response),
    most_bytes: usize,
    give_up: Instant,
) -> Result<Vec<u8>, ApiError> {
    let mut tries = 0;
    let mut is_in_doubt = false;
    loop {
        tries += 1;
        let mut error = match exchange(build()?, &inspect, most_bytes).await {
            Ok(body) => return Ok(body),
            // An earlier try arrived, though its receipt didn't.
            Err(ApiError::Refused {
                code: ALREADY_ANSWERED,
                ..
            }) if tries > 1 => return Ok(Vec::new()),
            Err(error) => error,
        };
        if let ApiError::Refused { follows_doubt, .. } = &mut error {
            *follows_doubt = is_in_doubt;
        }
        is_in_doubt = !error.is_certain();
        let wait = error.retry_after().unwrap_or(PAUSE_AFTER_FAULT);
        let time_left = give_up.saturating_duration_since(Instant::now());
        if !error.is_passing() || tries == MOST_TRIES || wait >= time_left {
            return Err(error);
        }
        tokio::time::sleep(wait).await;
    }
}

async fn exchange(
    request: RequestBuilder,
    inspect: &impl Fn(&Response),
    most_bytes: usize,
) -> Result<Vec<u8>, ApiError> {
    let mut response = request.send().await?;
    inspect(&response);
    if !response.status().is_success() {
        return Err(ApiError::of_refusal(response).await);
    }
    // Growing it would hold a large file twice over.
    let expected = response.content_length().unwrap_or(0) as usize;
    let mut body = Vec::with_capacity(expected.min(most_bytes).min(16 << 20));
    while body.len() <= most_bytes
        && let Some(chunk) = response.chunk().await?
    {
        body.extend(chunk);
    }
    Ok(body)
}

//! The REST side.

use super::{APPLICATION, Discord, Reply, TOKEN};
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json as Body, Router};
use serde_json::{Value as Json, json};
use std::sync::Arc;
use tokio::sync::Notify;

pub enum Fault {
    /// A status, with Discord's error code.
    Status(u16, i64),
    /// A 429, and the seconds to wait.
    Wait(f64),
    /// No answer until notified.
    Hold(Arc<Notify>),
}

pub fn routes() -> Router<Discord> {
    let upload = async |State(discord): State<Discord>, Path(index): Path<usize>| {
        discord.state().uploads[index].clone()
    };
    Router::new()
        .route("/api/v10/{*path}", any(serve))
        .route("/uploads/{index}", get(upload))
}

fn refusal(status: u16, body: Json) -> Response {
    (StatusCode::from_u16(status).unwrap(), Body(body)).into_response()
}

async fn serve(
    State(discord): State<Discord>,
    Path(path): Path<String>,
    request: Request,
) -> Response {
    if request.headers()[header::AUTHORIZATION] != format!("Bot {TOKEN}") {
        return refusal(401, json!({ "code": 0, "message": "401: Unauthorized" }));
    }
    if let Some((_, status)) = discord.state().broken.filter(|broken| broken.0 == path) {
        return refusal(status, json!({ "code": 0, "message": "broken" }));
    }
    let (method, localised) = (
        request.method().clone(),
        request
            .uri()
            .query()
            .is_some_and(|query| query.contains("with_localizations=true")),
    );
    let (body, file) = read(request).await;
    match (method, &path.split('/').collect::<Vec<_>>()[..]) {
        (Method::GET, ["oauth2", "applications", "@me"]) => {
            Body(json!({ "id": APPLICATION })).into_response()
        }
        (Method::GET, ["gateway", "bot"]) => {
            let limit =
                json!({ "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1 });
            let (url, shards) = (format!("ws://{}", discord.address), discord.state().shards);
            Body(json!({ "url": url, "shards": shards, "session_start_limit": limit }))
                .into_response()
        }
        (Method::GET, ["applications", APPLICATION, "commands"]) if localised => {
            Body(discord.state().commands.clone()).into_response()
        }
        (Method::PUT, ["applications", APPLICATION, "commands"]) => {
            let mut state = discord.state();
            state.registrations += 1;
            state.commands = body
                .as_array()
                .unwrap()
                .iter()
                .rev()
                .map(as_stored)
                .collect();
            state
                .commands
                .iter_mut()
                .for_each(|command| (command["id"], command["nsfw"]) = (json!("7"), json!(false)));
            Body(state.commands.clone()).into_response()
        }
        (Method::POST, ["interactions", _, token, "callback"]) => {
            deliver(
                &discord,
                token,
                Reply {
                    kind: body["type"].as_u64().unwrap(),
                    data: body["data"].clone(),
                    file,
                },
            )
            .await
        }
        (Method::PATCH, ["webhooks", APPLICATION, token, "messages", "@original"]) => {
            deliver(
                &discord,
                token,
                Reply {
                    kind: 0,
                    data: body,
                    file,
                },
            )
            .await
        }
        (method, _) => panic!("the stand-in has no route for {method} {path}"),
    }
}

/// Discord doesn't give back what it was sent: empty and false fields go, and whole numbers lose their point.
fn as_stored(sent: &Json) -> Json {
    let kept = |value: &Json| ![json!(null), json!(false), json!([]), json!({})].contains(value);
    match sent {
        Json::Object(fields) => fields
            .iter()
            .filter(|field| kept(field.1))
            .map(|(key, value)| (key.clone(), as_stored(value)))
            .collect(),
        Json::Array(items) => items.iter().map(as_stored).collect(),
        Json::Number(number) => json!(number.as_f64().unwrap() as i64),
        _ => sent.clone(),
    }
}

async fn deliver(discord: &Discord, token: &str, reply: Reply) -> Response {
    let fault = {
        let mut state = discord.state();
        state.attempts += 1;
        state.faults.pop_front()
    };
    match fault {
        Some(Fault::Status(status, code)) => {
            return refusal(status, json!({ "code": code, "message": "refused" }));
        }
        Some(Fault::Wait(seconds)) => {
            return refusal(429, json!({ "retry_after": seconds, "global": false }));
        }
        Some(Fault::Hold(release)) => release.notified().await,
        None => {}
    }
    let mut state = discord.state();
    let Some(waiting) = state.waiting.remove(token) else {
        return refusal(400, json!({ "code": 40060 }));
    };
    if reply.kind == Reply::DEFERRED {
        state.waiting.insert(token.to_owned(), waiting.clone());
    }
    drop(waiting.send(reply));
    StatusCode::NO_CONTENT.into_response()
}

async fn read(request: Request) -> (Json, Option<(String, Vec<u8>)>) {
    if !request
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        return (
            serde_json::from_slice(&Bytes::from_request(request, &()).await.unwrap())
                .unwrap_or_default(),
            None,
        );
    }
    let (mut parts, mut body, mut file) = (
        Multipart::from_request(request, &()).await.unwrap(),
        Json::Null,
        None,
    );
    while let Some(part) = parts.next_field().await.unwrap() {
        match part.name().unwrap() {
            "payload_json" => body = serde_json::from_slice(&part.bytes().await.unwrap()).unwrap(),
            "files[0]" => {
                file = Some((
                    part.file_name().unwrap().to_owned(),
                    part.bytes().await.unwrap().to_vec(),
                ))
            }
            other => panic!("unexpected part {other}"),
        }
    }
    (body, file)
}

//! The REST side.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Path, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json as Body, Router};
use serde_json::{Value as Json, json};
use tokio::sync::Notify;

use super::interactions::{Answering, Refused};
use super::{APPLICATION, BOTS_ROLE, Discord, Reply, TOKEN, commands};

pub enum Fault {
    /// A status, with Discord's error code.
    Status(u16, i64),
    /// A 429, and the seconds to wait.
    Wait(f64),
    /// A 429 with no JSON, and the seconds in its Retry-After header.
    WaitByHeader(u32),
    /// The connection is cut before Discord acts on the request.
    Reset,
    /// Discord acts on a reply, and the connection is cut before it says so.
    ResetAfterDelivery,
    /// No answer until notified.
    Hold(Arc<Notify>),
}

pub fn routes() -> Router<Discord> {
    let upload = async |State(discord): State<Discord>, Path(index): Path<usize>| {
        discord.state().uploads[index].clone()
    };
    Router::new()
        .route("/api/v10/{*path}", any(serve_over_the_network))
        .route("/uploads/{index}", get(upload))
        .layer(DefaultBodyLimit::max(10 << 20))
}

fn refusal(status: u16, body: Json) -> Response {
    (StatusCode::from_u16(status).unwrap(), Body(body)).into_response()
}

async fn serve_over_the_network(
    State(discord): State<Discord>,
    path: Path<String>,
    request: Request,
) -> Response {
    let one_way = discord.state().latency / 2;
    if one_way.is_zero() {
        return serve(State(discord), path, request).await;
    }
    tokio::time::sleep(one_way).await;
    let response = serve(State(discord), path, request).await;
    tokio::time::sleep(one_way).await;
    response
}

async fn serve(
    State(discord): State<Discord>,
    Path(path): Path<String>,
    request: Request,
) -> Response {
    if request.headers()[header::AUTHORIZATION] != format!("Bot {TOKEN}") {
        return refusal(401, json!({ "code": 0, "message": "401: Unauthorized" }));
    }
    if let Some((broken_path, status)) = discord.state().broken
        && broken_path == path
    {
        return refusal(status, json!({ "code": 0, "message": "broken" }));
    }
    let method = request.method().clone();
    let localised = request
        .uri()
        .query()
        .is_some_and(|query| query.contains("with_localizations=true"));
    let asks_for_receipt = request
        .uri()
        .query()
        .is_some_and(|query| query.contains("with_response=true"));
    let sent = read(request).await;
    let segments: Vec<_> = path.split('/').collect();
    match (method, &segments[..]) {
        (Method::GET, ["oauth2", "applications", "@me"]) => {
            Body(discord.state().application.clone()).into_response()
        }
        (Method::GET, ["gateway", "bot"]) => Body(gateway_advice(&discord)).into_response(),
        (Method::GET, ["applications", APPLICATION, "commands"]) if localised => list(&discord),
        (Method::PUT, ["applications", APPLICATION, "commands"]) => {
            register(&discord, &sent.data).await
        }
        (Method::POST, ["interactions", _, token, "callback"]) => {
            let reply = Reply {
                kind: sent.data["type"].as_u64().unwrap(),
                data: sent.data["data"].clone(),
                ..sent
            };
            if !asks_for_receipt || !discord.state().forcing_private {
                return deliver(&discord, token, Answering::Callback, reply).await;
            }
            // The player is given what it is edited to, as for a deferred reply.
            let hidden = Reply {
                kind: Reply::DEFERRED,
                data: json!({ "flags": 64 }),
                ..reply
            };
            deliver(&discord, token, Answering::Callback, hidden).await;
            Body(json!({ "interaction": { "response_message_ephemeral": true } })).into_response()
        }
        (Method::PATCH, ["webhooks", APPLICATION, token, "messages", "@original"]) => {
            deliver(&discord, token, Answering::EditOfOriginal, sent).await
        }
        (
            Method::PATCH,
            ["channels", _, "messages", id] | ["webhooks", APPLICATION, _, "messages", id],
        ) => {
            discord.state().edit_message(id.parse().unwrap(), sent);
            Body(json!({ "id": id })).into_response()
        }
        (Method::POST, ["webhooks", APPLICATION, token]) => {
            deliver(&discord, token, Answering::FollowUp, sent).await
        }
        (Method::GET, ["channels", channel]) => {
            let mut state = discord.state();
            state.channel_reads += 1;
            Body(state.channels[*channel].clone()).into_response()
        }
        (Method::GET, ["guilds", _, "roles"]) => {
            let own = json!({ "id": BOTS_ROLE.to_string(), "tags": { "bot_id": APPLICATION } });
            Body(json!([{ "id": "500" }, own])).into_response()
        }
        (Method::POST, ["channels", _, "messages"]) => {
            post(
                &discord,
                Reply {
                    kind: Reply::MESSAGE,
                    ..sent
                },
            )
            .await
        }
        (method, _) => panic!("the stand-in has no route for {method} {path}"),
    }
}

fn gateway_advice(discord: &Discord) -> Json {
    let state = discord.state();
    let limit = json!({ "total": 1000, "remaining": state.identifies_left, "reset_after": 1000, "max_concurrency": 1 });
    json!({ "url": format!("ws://{}", discord.address), "shards": state.shards, "session_start_limit": limit })
}

fn list(discord: &Discord) -> Response {
    let listed: Vec<_> = discord
        .state()
        .commands
        .iter()
        .map(commands::as_listed)
        .collect();
    Body(listed).into_response()
}

async fn register(discord: &Discord, body: &Json) -> Response {
    let fault = discord.state().registration_faults.pop_front();
    if let Some(response) = suffer(fault).await {
        return response;
    }
    let result = commands::overwrite(&mut discord.state(), body.as_array().unwrap());
    match result {
        Ok(()) => list(discord),
        Err(body) => refusal(400, body),
    }
}

/// The response in place of the usual one, if the fault has any.
async fn suffer(fault: Option<Fault>) -> Option<Response> {
    match fault? {
        Fault::Status(status, code) => Some(refusal(
            status,
            json!({ "code": code, "message": "refused" }),
        )),
        Fault::Wait(seconds) => Some(refusal(
            429,
            json!({ "retry_after": seconds, "global": false }),
        )),
        Fault::WaitByHeader(seconds) => {
            let headers = [(header::RETRY_AFTER, seconds.to_string())];
            Some((StatusCode::TOO_MANY_REQUESTS, headers, "<html>").into_response())
        }
        Fault::Reset => cut_connection(),
        Fault::ResetAfterDelivery => None,
        Fault::Hold(release) => {
            release.notified().await;
            None
        }
    }
}

/// Ends the connection's task, without a panic's message.
fn cut_connection() -> ! {
    std::panic::resume_unwind(Box::new(()))
}

async fn deliver(discord: &Discord, token: &str, answering: Answering, reply: Reply) -> Response {
    discord.state().attempts += 1;
    let fault = discord.state().faults.pop_front();
    let loses_receipt = matches!(fault, Some(Fault::ResetAfterDelivery));
    if let Some(response) = suffer(fault).await {
        return response;
    }
    let message = match discord.state().take_answer(token, answering, reply) {
        Ok(message) => message.to_string(),
        Err(Refused { status, code }) => return refusal(status, json!({ "code": code })),
    };
    if loses_receipt {
        cut_connection();
    }
    Body(json!({ "id": message, "interaction": { "response_message_id": message } }))
        .into_response()
}

/// As on Discord, only an enforced nonce keeps a repeat from showing twice.
async fn post(discord: &Discord, reply: Reply) -> Response {
    assert!(reply.data["flags"].is_null(), "a post can't be private");
    discord.state().attempts += 1;
    let fault = discord.state().faults.pop_front();
    let loses_receipt = matches!(fault, Some(Fault::ResetAfterDelivery));
    if let Some(response) = suffer(fault).await {
        return response;
    }
    let mut state = discord.state();
    let is_repeat = reply.data["enforce_nonce"] == true
        && state
            .posts
            .iter()
            .any(|post| post.data["nonce"] == reply.data["nonce"]);
    let message = state.new_id();
    if !is_repeat {
        state.posts.push(Reply { message, ..reply });
    }
    let exhausted = state.next_post_exhausts.take();
    drop(state);
    if loses_receipt {
        cut_connection();
    }
    let remaining = if exhausted.is_some() { "0" } else { "4" };
    let headers = [
        ("x-ratelimit-remaining", remaining.to_owned()),
        (
            "x-ratelimit-reset-after",
            exhausted.unwrap_or(5.0).to_string(),
        ),
    ];
    (headers, Body(json!({ "id": message.to_string() }))).into_response()
}

async fn read(request: Request) -> Reply {
    let mut content = Reply::default();
    let kind = request.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = Bytes::from_request(request, &()).await.unwrap();
        content.data = serde_json::from_slice(&bytes).unwrap_or_default();
        return content;
    }
    let mut parts = Multipart::from_request(request, &()).await.unwrap();
    while let Some(part) = parts.next_field().await.unwrap() {
        match part.name().unwrap() {
            "payload_json" => {
                content.data = serde_json::from_slice(&part.bytes().await.unwrap()).unwrap()
            }
            "files[0]" => {
                let name = part.file_name().unwrap().to_owned();
                content.file = Some((name, part.bytes().await.unwrap().to_vec()));
            }
            "files[1]" => content.second_file = Some(part.bytes().await.unwrap().to_vec()),
            other => panic!("unexpected part {other}"),
        }
    }
    content
}

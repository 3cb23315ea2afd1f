//! A stand-in for BCDice-API on loopback, with its habits and a few invented systems. It throws no dice.

use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Json, Router};
use reqwest::Url;
use serde_json::json;

/// A system that the bot doesn't have. Its id holds both marks that real ones do.
pub const MOTH: &str = "Moth2.1:Korean";

/// Each with its name, and the starts of its own commands.
const SYSTEMS: [(&str, &str, &str); 4] = [
    ("DiceBot", "DiceBot", "BCDiceVersion"),
    ("DoubleCross", "ダブルクロス", r"\d+DX|ET"),
    ("SwordWorld2.5", "ソード・ワールド2.5", "H?K"),
    (MOTH, "蛾の灯り", r"\d*MO|R|K|LT|HUSH"),
];

#[derive(Clone, Default, PartialEq)]
pub enum Mood {
    #[default]
    Sound,
    Hangs,
    Fails,
    /// To this address.
    Redirects(String),
    Floods,
    ServesAPage,
}

#[derive(Default)]
pub struct Seen {
    pub mood: Mood,
    /// Each path, with any command after a space.
    pub requests: Vec<String>,
}

#[derive(Clone)]
pub struct Bcdice {
    pub address: String,
    seen: Arc<Mutex<Seen>>,
}

impl Bcdice {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let api = Self {
            address: format!("http://{}/api/", listener.local_addr().unwrap()),
            seen: Arc::default(),
        };
        let routes = Router::new().fallback(answer).with_state(api.clone());
        tokio::spawn(axum::serve(listener, routes).into_future());
        api
    }

    pub fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap()
    }

    /// Those that it has been sent since this was last asked.
    pub fn take_commands(&self) -> Vec<String> {
        let requests = std::mem::take(&mut self.seen().requests);
        let commands = requests
            .iter()
            .filter_map(|request| request.split_once(' '));
        commands.map(|(_, command)| command.to_owned()).collect()
    }
}

fn refused(reason: &str) -> Response {
    (
        StatusCode::BAD_REQUEST,
        Json(json!({ "ok": false, "reason": reason })),
    )
        .into_response()
}

/// `serial` tells one roll from the next.
fn roll(command: &str, serial: usize) -> Response {
    // All after a space is a comment, so a `+` that wasn't escaped loses its modifier.
    let command = command.split(' ').next().unwrap().to_uppercase();
    let bare = command.strip_prefix('S').unwrap_or(&command);
    let mut rands = vec![json!({ "kind": "normal", "sides": 6, "value": 4 })];
    let text = match bare {
        "ET" | "LT" | "HUSH" => format!(
            "灯りの表({serial}) ＞ **誰か** @everyone が\nこちらを見ている気がして、振り返る"
        ),
        "201MO" => {
            rands.clear();
            "(201MO) ＞ 0".to_owned()
        }
        _ if let Some((_, throw)) = bare.split_once("@13$") => {
            format!("KeyNo ＞ 2D:[1,1]={throw} ＞ {throw}")
        }
        _ if !bare.is_ascii()
            || bare.contains(['!', 'X'])
            || !bare.contains(|c: char| c.is_ascii_digit()) =>
        {
            return refused("unsupported command");
        }
        _ if ["MO", "D6", "K"]
            .iter()
            .any(|letters| bare.contains(letters)) =>
        {
            format!("({bare}) ＞ {serial}番 ＞ 成功")
        }
        _ => return refused("unsupported command"),
    };
    let success = text.ends_with("成功");
    // Nothing in its pattern tells that `HUSH` is secret.
    let secret = bare != command || bare == "HUSH";
    Json(json!({ "ok": true, "text": text, "secret": secret, "success": success, "failure": false, "critical": false, "fumble": false, "rands": rands }))
        .into_response()
}

async fn answer(State(api): State<Bcdice>, request: Request) -> Response {
    assert!(!request.headers().contains_key(header::AUTHORIZATION));
    let path = request.uri().path().to_owned();
    let kind = request.headers().get(header::CONTENT_TYPE);
    let is_form = kind.is_some_and(|kind| kind == "application/x-www-form-urlencoded");
    let body = axum::body::to_bytes(request.into_body(), 1 << 16)
        .await
        .unwrap();
    let form = Url::parse(&format!("http://form/?{}", String::from_utf8_lossy(&body))).unwrap();
    let fields: Vec<_> = form.query_pairs().filter(|_| is_form).collect();
    assert!(
        fields.iter().all(|(name, _)| name == "command"),
        "{fields:?}"
    );
    let command = fields.first().map(|(_, command)| command.to_string());
    let (mood, serial) = {
        let mut seen = api.seen();
        seen.requests.push(
            command
                .as_ref()
                .map_or(path.clone(), |command| format!("{path} {command}")),
        );
        (seen.mood.clone(), seen.requests.len())
    };
    match mood {
        Mood::Sound => {}
        Mood::Hangs => std::future::pending().await,
        Mood::Fails => return StatusCode::BAD_GATEWAY.into_response(),
        Mood::Redirects(address) => return Redirect::temporary(&address).into_response(),
        Mood::Floods => {
            let reply = json!({ "ok": true, "text": "あ".repeat(1 << 20), "secret": false, "success": false, "failure": false, "fumble": false, "rands": [] });
            return Json(reply).into_response();
        }
        Mood::ServesAPage => return "<html>Welcome</html>".into_response(),
    }
    let Some(route) = path.strip_prefix("/api/v2/game_system") else {
        return StatusCode::NOT_FOUND.into_response();
    };
    if route.is_empty() {
        let listed = SYSTEMS.map(|(id, name, _)| json!({ "id": id, "name": name, "sort_key": if id == MOTH { "かのあかり" } else { name } }));
        return Json(json!({ "game_system": listed })).into_response();
    }
    let wanted = route.trim_start_matches('/').trim_end_matches("/roll");
    let Some((id, name, own)) = SYSTEMS.into_iter().find(|system| system.0 == wanted) else {
        return refused("unsupported game system");
    };
    match command {
        Some(command) => roll(&command, serial),
        None if route.ends_with("/roll") => refused("unsupported command"),
        None => {
            let pattern = format!(r"^S?([+\-(]*(\d+|D\d+)|choice|(repeat|rep|x)\d+|{own})");
            Json(json!({ "ok": true, "id": id, "name": name, "command_pattern": pattern, "help_message": "nMO\n# **灯り**の判定" })).into_response()
        }
    }
}

//! Importing from an address, against sites on loopback.

use crate::characters::{YTSHEET, counter};
use crate::stand_in::Discord;
use axum::Router;
use axum::extract::Request;
use axum::response::{IntoResponse, Redirect, Response};
use std::sync::{Arc, Mutex};

#[derive(Default)]
struct Pages {
    sheet: String,
    moved_to: String,
    requests: Vec<String>,
}

struct Site {
    origin: String,
    pages: Arc<Mutex<Pages>>,
}

impl Site {
    async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let pages = Arc::new(Mutex::new(Pages {
            sheet: YTSHEET.to_owned(),
            ..Pages::default()
        }));
        let served = Arc::clone(&pages);
        let serve = async move |request: Request| served.lock().unwrap().answer(&request);
        tokio::spawn(axum::serve(listener, Router::new().fallback(serve)).into_future());
        Self { origin, pages }
    }

    fn requests(&self) -> Vec<String> {
        self.pages.lock().unwrap().requests.clone()
    }
}

impl Pages {
    fn answer(&mut self, request: &Request) -> Response {
        assert!(!request.headers().contains_key("authorization"));
        self.requests.push(request.uri().to_string());
        match request.uri().path() {
            "/dx/" => self.sheet.clone().into_response(),
            "/moved" => Redirect::temporary(&self.moved_to).into_response(),
            "/huge" => " ".repeat(2 << 20).into_response(),
            _ => r#"{"result":"見つかりません"}"#.into_response(),
        }
    }
}

#[tokio::test]
async fn a_sheet_is_fetched_and_fetched_again_with_its_counters_kept() {
    let site = Site::start().await;
    let discord = Discord::start(1).await;
    let _bot = discord.serve(&[("SHEET_ORIGINS", &site.origin)]).await;
    let player = discord.player(1);
    let address = format!("{}/dx/?id=Ab&mode=edit", site.origin);
    let imported = player
        .say(&format!("/character import url:{address} name:甲"))
        .await;
    imported.says("Imported 甲");
    assert_eq!(site.requests(), ["/dx/?id=Ab&mode=json"]);

    player.say("/roll check::侵蝕=50").await;
    player
        .click(&imported, "Fetch the sheet again")
        .await
        .says("up to date");
    site.pages.lock().unwrap().sheet = YTSHEET.replace("6+2", "6+5");
    player
        .click(&imported, "Fetch the sheet again")
        .await
        .says("Updated 甲")
        .says("11DX8+4");
    assert_eq!(counter(&player, "侵蝕").await, 50);

    let dialog = player.say("/character import").await;
    player.submit(&dialog, &address).await.says("Imported 試験");
}

#[tokio::test]
async fn a_site_that_is_not_listed_is_never_contacted() {
    let (listed, other) = (Site::start().await, Site::start().await);
    let discord = Discord::start(1).await;
    let _bot = discord.serve(&[("SHEET_ORIGINS", &listed.origin)]).await;
    let player = discord.player(1);
    let import = async |site: &Site, path| {
        player
            .say(&format!("/character import url:{}{path}", site.origin))
            .await
    };

    import(&other, "/dx/").await.privately("fetched only from");
    listed.pages.lock().unwrap().moved_to = format!("{}/dx/", other.origin);
    import(&listed, "/moved").await.privately("may not follow");
    listed.pages.lock().unwrap().moved_to = "/moved".to_owned();
    import(&listed, "/moved").await.privately("may not follow");
    import(&listed, "/huge").await.privately("1 MB");
    import(&listed, "/none")
        .await
        .privately("no Double Cross sheet");
    player
        .say("/character list")
        .await
        .privately("no characters yet");

    listed.pages.lock().unwrap().moved_to = "/dx/".to_owned();
    import(&listed, "/moved").await.says("Imported");
    assert_eq!(other.requests(), [""; 0]);
}

#[tokio::test]
async fn an_empty_list_turns_fetching_off() {
    let site = Site::start().await;
    let discord = Discord::start(1).await;
    let _bot = discord.serve(&[("SHEET_ORIGINS", "")]).await;
    let reply = discord
        .player(1)
        .say(&format!("/character import url:{}/dx/", site.origin))
        .await;
    reply.privately("doesn't fetch");
    assert_eq!(site.requests(), [""; 0]);
}

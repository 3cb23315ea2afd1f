//! A host who starts the program with no command, from the first time on.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::json;

use crate::characters::{YTSHEET, counter, import};
use crate::pseudo_terminal::{Computer, Window};
use crate::stand_in::{Discord, Frame, TOKEN, eventually};

const LINK: &str = "https://discord.com/oauth2/authorize?client_id=1001&scope=bot+applications.commands&permissions=274878024704";
const ASKS: &str = "and press Enter:";
const ONLINE: &str = "stops the bot.";
const CTRL_C: &str = "\x03";

async fn paste(window: &mut Window, token: &str) {
    window.shows(ASKS).await;
    window.press_hidden(&format!("{token}\r")).await;
}

async fn first_run(computer: &Computer, folder: &Path) -> Window {
    let mut window = computer.open(folder, &[]);
    paste(&mut window, TOKEN).await;
    window.shows(ONLINE).await;
    window
}

/// After it, player 1 has a character with 20 HP, and the bot is stopped.
async fn set_up(discord: &Discord) -> Computer {
    let computer = Computer::new(discord);
    let window = first_run(&computer, &computer.folder("downloads")).await;
    import(&discord.player(1), YTSHEET).await;
    discord.player(1).say("/roll check::HP=20").await;
    assert!(window.close().await.success());
    computer
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

fn is_empty(folder: &Path) -> bool {
    folder.read_dir().unwrap().next().is_none()
}

#[tokio::test]
async fn it_asks_until_a_token_works_and_then_answers() {
    let discord = Discord::start(1).await;
    let computer = Computer::new(&discord);
    let downloads = computer.folder("downloads");
    let settings = computer.data_folder().join("config.toml");
    let mut window = computer.open(&downloads, &[]);
    window.shows("New Application").await;
    window.shows("Reset Token").await;
    for (typed, cause) in [
        ("", "Nothing was pasted"),
        ("トークン-secret", "not a token"),
        ("wrong-secret", "Discord refused that token"),
    ] {
        paste(&mut window, typed).await;
        window.shows(cause).await;
    }
    discord.state().broken = Some(("oauth2/applications/@me", 502));
    paste(&mut window, TOKEN).await;
    window.shows("could not be tried").await;
    assert!(!settings.exists());

    discord.state().broken = None;
    paste(&mut window, &format!("\"Bot {TOKEN}\"　")).await;
    window.shows(settings.to_str().unwrap()).await;
    window.shows("Saiyomi is online").await;
    window.shows(LINK).await;
    window.shows("Message Content Intent is off").await;
    let database = computer.data_folder().join("saiyomi.db");
    window.shows(database.to_str().unwrap()).await;
    window.shows(ONLINE).await;
    let odds = discord
        .player(1)
        .say("/dx odds dice:10 crit:8 target:30")
        .await;
    odds.says("23.94%");

    assert_eq!(window.screen().matches("oauth2/authorize").count(), 1);
    assert_eq!(
        (mode(&computer.data_folder()), mode(&settings)),
        (0o700, 0o600)
    );
    assert!(database.exists() && is_empty(&downloads));
    window.press(CTRL_C).await;
    assert!(window.exit().await.success());
}

#[tokio::test]
async fn it_speaks_the_systems_language_and_names_what_the_portal_needs() {
    let discord = Discord::start(1).await;
    discord.state().application["flags"] = json!(1 << 19);
    let mut computer = Computer::new(&discord);
    computer.set("LANG", "ja_JP.UTF-8");
    let downloads = computer.folder("downloads");
    let mut window = computer.open(&downloads, &[]);
    window.shows("Enterを押してください：").await;
    window.press_hidden(&format!("{TOKEN}\r")).await;
    window.shows("これで完了です").await;
    window.close().await;

    discord.state().application["bot_require_code_grant"] = json!(true);
    discord.state().application["integration_types_config"] = json!({ "1": {} });
    let mut window = computer.open(&downloads, &[]);
    window.shows("自分のアカウントに追加").await;
    window.shows("integration_type=1").await;
    window.shows("Guild Installが無効").await;
    window.shows("Code Grantがオン").await;
    assert!(!window.screen().contains("ようこそ"));
}

#[tokio::test]
async fn what_it_saved_is_found_however_it_is_started() {
    let discord = Discord::start(1).await;
    let computer = set_up(&discord).await;
    let elsewhere = computer.folder("elsewhere");
    let settings = computer.data_folder().join("config.toml");
    let with_example = computer.folder("with example");
    let example = include_str!("../../config.example.toml");
    std::fs::write(with_example.join("config.toml"), example).unwrap();

    for (folder, arguments) in [
        (&elsewhere, &[][..]),
        (&elsewhere, &["serve"]),
        (&elsewhere, &["--config", settings.to_str().unwrap()]),
        (&computer.data_folder(), &[]),
        (&with_example, &[]),
    ] {
        let mut window = computer.open(folder, arguments);
        window.shows("connected").await;
        assert_eq!(counter(&discord.player(1), "HP").await, 20);
        window.close().await;
    }
    assert!(computer.run(&elsewhere, &["check"]).await.status.success());
    assert!(is_empty(&elsewhere));
    computer.run(&elsewhere, &["backup", "copy.db"]).await;
    assert!(elsewhere.join("copy.db").exists());
}

#[tokio::test]
async fn a_token_from_anywhere_else_keeps_the_database_in_the_working_folder() {
    let discord = Discord::start(1).await;
    let mut computer = set_up(&discord).await;
    // Were the saved settings read at all, this would stop the bot.
    std::fs::write(computer.data_folder().join("config.toml"), "broken").unwrap();
    let settings = format!("discord_token = '{TOKEN}'");
    let named = computer.folder("settings").join("config.toml");
    std::fs::write(&named, settings).unwrap();

    let starts_in = async |computer: &Computer, folder: &str, arguments: &[&str]| {
        let folder = computer.folder(folder);
        // Nobody loses sight of their characters by a slip.
        let mut window = computer.open(&folder, arguments);
        window.shows("Stop here").await;
        window.press("\r").await;
        assert_eq!(window.exit().await.code(), Some(1));
        assert!(!folder.join("saiyomi.db").exists());

        let mut window = computer.open(&folder, arguments);
        window.shows("Stop here").await;
        window.press("n\r").await;
        window.shows(ONLINE).await;
        window.close().await;
        let mut window = computer.open(&folder, arguments);
        window.shows(ONLINE).await;
        assert!(folder.join("saiyomi.db").exists());
        window.close().await;
    };
    starts_in(&computer, "settings", &[]).await;
    starts_in(&computer, "flag", &["--config", named.to_str().unwrap()]).await;
    let refused = computer.run(&computer.folder("none"), &[]).await;
    let said = String::from_utf8(refused.stderr).unwrap();
    assert!(
        said.contains(computer.data_folder().to_str().unwrap()),
        "{said}"
    );
    computer.set("DISCORD_TOKEN", TOKEN);
    starts_in(&computer, "variable", &[]).await;
}

#[tokio::test]
async fn a_hosts_own_file_in_the_data_folder_keeps_its_database_where_it_was() {
    let computer = Computer::new(&Discord::start(1).await);
    std::fs::create_dir_all(computer.data_folder()).unwrap();
    let own = computer.data_folder().join("config.toml");
    std::fs::write(&own, format!("discord_token = '{TOKEN}'")).unwrap();
    let service = computer.folder("service");
    let mut window = computer.open(&service, &["serve", "--config", own.to_str().unwrap()]);
    window.shows("connected").await;
    assert!(service.join("saiyomi.db").exists());
}

#[tokio::test]
async fn a_stray_file_that_names_a_proxy_gets_no_token() {
    let discord = Discord::start(1).await;
    for computer in [Computer::new(&discord), set_up(&discord).await] {
        let connections = discord.state().connections;
        let downloads = computer.folder("downloads");
        let stray = "discord_api_proxy = 'http://127.0.0.2:9'";
        std::fs::write(downloads.join("config.toml"), stray).unwrap();
        let mut window = computer.open(&downloads, &[]);
        window.shows("would send yours to another host").await;
        assert_eq!(window.exit().await.code(), Some(1));
        let served = computer.run(&downloads, &["serve"]).await;
        assert!(served.stderr.starts_with(b"No Discord token"));
        assert_eq!(discord.state().connections, connections);
    }
}

#[tokio::test]
async fn a_saved_token_that_was_reset_is_asked_for_again_and_nothing_else_changes() {
    let discord = Discord::start(1).await;
    let mut computer = set_up(&discord).await;
    let downloads = computer.folder("downloads");
    let settings = computer.data_folder().join("config.toml");
    let edited = "\u{FEFF}# メモ\r\ndiscord_token = 'old-secret'\r\ndatabase_url = 'sqlite:saiyomi.db'\r\ngames = ['dx']\r\n";
    std::fs::write(&settings, edited).unwrap();
    assert_eq!(computer.run(&downloads, &[]).await.status.code(), Some(1));

    let mut window = computer.open(&downloads, &[]);
    window.shows("Your data is kept").await;
    paste(&mut window, TOKEN).await;
    window.shows(ONLINE).await;
    assert_eq!(counter(&discord.player(1), "HP").await, 20);
    let saved = std::fs::read_to_string(&settings).unwrap();
    assert!(saved.contains("# メモ") && saved.contains("games = ['dx']"));
    assert!(!saved.contains("old-secret"));
    window.close().await;

    std::fs::remove_file(&settings).unwrap();
    assert!(
        computer
            .run(&downloads, &["backup", "saiyomi.db"])
            .await
            .status
            .success()
    );
    let mut window = computer.open(&downloads, &[]);
    window.shows("Your data is kept").await;
    paste(&mut window, TOKEN).await;
    window.shows(ONLINE).await;
    assert_eq!(counter(&discord.player(1), "HP").await, 20);
    window.close().await;

    let own = downloads.join("config.toml");
    std::fs::write(&own, "discord_token = 'wrong-secret'").unwrap();
    let mut window = computer.open(&downloads, &[]);
    window
        .shows(&format!("refused the token in {}", own.display()))
        .await;
    computer.set("DISCORD_TOKEN", "wrong-secret");
    let mut window = computer.open(&downloads, &[]);
    window.shows("refused the token in DISCORD_TOKEN").await;
    assert_eq!(window.exit().await.code(), Some(1));
}

#[tokio::test]
async fn it_offers_the_data_that_the_working_folder_has() {
    let discord = Discord::start(1).await;
    let earlier = set_up(&discord).await;
    for (answer, is_taken) in [("\r", true), ("maybe\rＮ\r", false)] {
        let computer = Computer::new(&discord);
        let mut window = computer.open(&earlier.data_folder(), &["--config", "/dev/null"]);
        paste(&mut window, TOKEN).await;
        window.shows("Start from a copy of it? [Y/n]").await;
        // A host who leaves without answering is asked again.
        window.close().await;
        computer
            .run(&earlier.data_folder(), &["check", "--config", "/dev/null"])
            .await;
        let mut window = computer.open(&earlier.data_folder(), &["--config", "/dev/null"]);
        window.shows("Start from a copy of it? [Y/n]").await;
        window.press(answer).await;
        window.shows(ONLINE).await;
        let reply = discord.player(1).say("/roll check::HP-1").await;
        assert_eq!(reply.text().contains("19"), is_taken, "{}", reply.text());
        window.close().await;
    }
}

#[tokio::test]
async fn a_check_before_the_first_run_leaves_nothing_to_offer() {
    let computer = Computer::new(&Discord::start(1).await);
    let downloads = computer.folder("downloads");
    computer.run(&downloads, &["check"]).await;
    first_run(&computer, &downloads).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_desktop_it_offers_to_open_the_link() {
    let discord = Discord::start(1).await;
    let mut computer = Computer::new(&discord);
    computer.set("DISPLAY", ":none");
    let browser = computer.folder("bin").join("xdg-open");
    std::fs::write(&browser, "#!/bin/sh\necho \"$1\" > opened").unwrap();
    std::fs::set_permissions(&browser, PermissionsExt::from_mode(0o700)).unwrap();

    let downloads = computer.folder("downloads");
    let mut window = computer.open(&downloads, &[]);
    paste(&mut window, TOKEN).await;
    window.shows("once the bot is online? [Y/n]").await;
    window.press("\r").await;
    let opened = || std::fs::read_to_string(downloads.join("opened")).unwrap_or_default();
    eventually(async || opened().trim() == LINK).await;
}

#[tokio::test]
async fn with_no_terminal_or_with_a_command_it_never_asks() {
    let discord = Discord::start(1).await;
    let computer = Computer::new(&discord);
    let downloads = computer.folder("downloads");
    let output = computer.run(&downloads, &[]).await;
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"No Discord token"));

    let mut window = computer.open(&downloads, &["serve"]);
    window.shows("No Discord token").await;
    assert_eq!(window.exit().await.code(), Some(1));
    assert!(!computer.data_folder().exists());
}

#[tokio::test]
async fn a_host_who_gives_up_has_saved_nothing() {
    let discord = Discord::start(1).await;
    let computer = Computer::new(&discord);
    for keys in [CTRL_C, "\x15\x04"] {
        let mut window = computer.open(&computer.folder("downloads"), &[]);
        window.shows(ASKS).await;
        window.press_hidden(keys).await;
        assert!(!window.exit().await.success());
    }
    assert!(is_empty(&computer.data_folder()));
}

#[tokio::test]
async fn a_second_window_stops_and_closing_the_first_shuts_down_cleanly() {
    let discord = Discord::start(1).await;
    let computer = Computer::new(&discord);
    let first = first_run(&computer, &computer.folder("downloads")).await;
    let mut second = computer.open(&computer.folder("desktop"), &[]);
    second.shows("already running").await;
    assert_eq!(second.exit().await.code(), Some(1));

    let log = computer.data_folder().join("saiyomi.db-wal");
    assert!(log.exists());
    assert!(first.close().await.success());
    discord.until(|state| state.goodbyes == [1000]).await;
    assert!(!log.exists());
}

/// Ctrl+S does to this terminal what selecting text does to a Windows console.
#[tokio::test]
async fn a_paused_terminal_holds_up_no_reply() {
    let discord = Discord::start(1).await;
    let computer = Computer::new(&discord);
    let mut window = first_run(&computer, &computer.folder("downloads")).await;
    window.press("\x13").await;
    for resumes in 1..=2 {
        // Each of these is logged.
        discord.push(0, Frame::Close(4000));
        discord.until(|state| state.resumes.len() == resumes).await;
        discord.player(1).say("/roll check:2D6").await.says("2D6");
    }
    window.press("\x11").await;
    window.shows("4000").await;
}

//! Rolling through BCDice-API, against a stand-in for it.

use crate::random_tables::{WEATHER, add};
use crate::seats::{AOI, REN};
use crate::stand_in::bcdice::{Bcdice, MOTH, Mood};
use crate::stand_in::{Discord, Player, Process, eventually};

/// A manager in a channel of this game, with chat on.
async fn playing_at(address: &str, game: &str) -> (Process, Player) {
    let discord = Discord::with_message_content().await;
    let bot = discord.serve(&[("BCDICE_API", address)]).await;
    let player = discord.player(1).manager();
    player
        .say(&format!("/settings channel game:{game} chat:true"))
        .await
        .says("Game");
    (bot, player)
}

async fn playing(game: &str) -> (Bcdice, Process, Player) {
    let api = Bcdice::start().await;
    let (bot, player) = playing_at(&api.address, game).await;
    (api, bot, player)
}

#[tokio::test]
async fn any_of_its_systems_can_be_a_channels_game() {
    let (api, mut bot, player) = playing("moth2.1:korean").await;
    for typed in ["蛾", "かのあ", "MOTH"] {
        let suggested = player
            .suggest(&format!("/settings channel game:{typed}"))
            .await;
        assert_eq!(suggested.choices(), [("蛾の灯り", MOTH)]);
    }
    assert_eq!(
        player
            .suggest("/help game:ダブルクロス")
            .await
            .choices()
            .len(),
        1
    );
    player
        .say("/settings show")
        .await
        .says("蛾の灯り")
        .says("no odds");
    assert_eq!(api.seen().requests.len(), 1, "the list is fetched once");
    player.say("/help").await.says("nMO\n\\# \\*\\*灯り");

    bot.restart().await;
    let first = player.say("/roll check:3mo+2 見張り").await;
    first
        .says("## 成功")
        .says("(3MO+2)")
        .says("見張り")
        .says("no odds");
    player
        .click(&first, "Roll again")
        .await
        .says("(3MO+2)")
        .lacks("no odds");
    player.say("/odds check:3MO").await.privately("no odds");
    player
        .say("/odds check:2D6>=7")
        .await
        .says("58.33%")
        .says("aren't by the rules");

    let elsewhere = Player {
        channel: 77,
        ..player
    };
    elsewhere
        .say("/roll check:LT game:蛾の灯り")
        .await
        .says("灯りの表");
    elsewhere
        .say("/roll check:ET game:dx")
        .await
        .says("灯りの表");
    elsewhere
        .say("/roll check:ET")
        .await
        .privately("game option");
}

#[tokio::test]
async fn only_the_command_is_sent_and_what_can_be_scored_here_stays_here() {
    let (api, _bot, player) = playing(MOTH).await;
    add(&player, WEATHER).await;
    player
        .say("/character new stats:葵 HP9 勘3 回避2D6+4")
        .await;
    for (typed, sent) in [
        ("３ＭＯ＋{勘}≧５　秘密の合言葉", &["3MO+3>=5"][..]),
        ("x2 3MO # 二回", &["3MO", "3MO"]),
        ("2D6 + 1 >= 7 葵", &["2D6+1>=7"]),
        ("回避>=9", &["2D6+4>=9"]),
        ("K20", &["K20"]),
        ("3MO#2#butler", &["3MO#2"]),
        ("天気表", &[]),
        ("choice[alice,bob]", &[]),
        ("2D6 vs 2D6", &[]),
        (":HP-1", &[]),
    ] {
        assert!(
            !player
                .say(&format!("/roll check:{typed}"))
                .await
                .is_private(),
            "{typed}"
        );
        assert_eq!(api.take_commands(), sent, "{typed}");
    }
    // What it can't read is rolled here.
    player.say("/roll check:3D6!>=10").await.says("%");
    api.take_commands();
    for (typed, cause) in [
        ("201D6", "200"),
        ("2d6+{ない}", "has no value"),
        ("3MO<={ない}", "has no value"),
        ("3MO + 2", "#"),
        ("目星", "isn't a check"),
        ("Zed1", "isn't a check"),
    ] {
        player
            .say(&format!("/roll check:{typed}"))
            .await
            .privately(cause);
    }
    assert_eq!(api.take_commands(), [""; 0]);
    player.say("/roll check:201MO").await.privately("200");

    player.say("/settings channel game:dx").await;
    api.take_commands();
    for typed in ["10DX7>=20", "2D6>=7", "ET 葵へ"] {
        assert!(
            !player
                .say(&format!("/roll check:{typed}"))
                .await
                .is_private()
        );
    }
    assert_eq!(api.take_commands(), ["ET"]);
    add(&player, "ET\n1D2\n*:卓の表").await;
    player.say("/roll check:ET").await.says("卓の表");
}

#[tokio::test]
async fn its_reply_is_only_text_and_a_secret_one_is_hidden() {
    let (_api, _bot, player) = playing(MOTH).await;
    player.say("/session start").await;
    player
        .say("/roll check:LT")
        .await
        .says("\\*\\*誰か\\*\\* @\u{200B}everyone");
    for typed in ["S3MO", "x2 S3MO", "S x2 3MO", "HUSH"] {
        player
            .say(&format!("/roll check:{typed}"))
            .await
            .privately("＞");
        player.chat(typed).await.lacks("＞");
    }
    let call = player.say("/gm call check:HUSH").await;
    player
        .click(&call, "Roll")
        .await
        .privately("secret")
        .lacks("＞");
    let recap = player.say("/session end").await;
    let rolls =
        String::from_utf8(recap.second_file.or(recap.file.map(|file| file.1)).unwrap()).unwrap();
    assert!(
        rolls.contains("LT") && !rolls.contains("MO") && !rolls.contains("HUSH"),
        "{rolls}"
    );
}

#[tokio::test]
async fn chat_sends_only_a_word_that_looks_like_a_command_and_a_refusal_is_silence() {
    let (api, _bot, player) = playing(MOTH).await;
    player.chat("LT").await.says("灯りの表");
    player.chat("LT # 2回目").await.says("灯りの表");
    player.chat("3mo 見張り").await.says("(3MO)");
    api.take_commands();
    let posts = player.discord.state().posts.len();
    for line in [
        "3時に集合",
        "Really",
        "3",
        "12:30",
        "2nd try",
        "LT is nice",
        "3MO を振って",
        "2D graphics",
        "1st, we go north",
        "3days",
        "slt",
        "R2D2",
    ] {
        player.write(line);
    }
    player.chat("2d6").await.says("(2D6)");
    assert_eq!(player.discord.state().posts.len(), posts + 1);
    assert_eq!(api.take_commands(), ["R2D2", "2d6"]);
}

#[tokio::test]
async fn a_call_gets_a_roll_for_each_member() {
    let (api, mut bot, gm) = playing("dx").await;
    for (user, block) in [(2, AOI), (3, REN)] {
        let player = gm.discord.player(user);
        let made = player.say(&format!("/character new stats:{block}")).await;
        player.click(&made, "Join the party").await;
    }
    let call = gm.say("/gm call check:ET").await;
    bot.restart().await;
    api.take_commands();
    gm.click(&call, "Roll for the rest").await;
    gm.discord
        .edited_until(call.message, |text| {
            text.contains("灯りの表(2)") && text.contains("灯りの表(3)")
        })
        .await;
    gm.say("/gm call check:SET")
        .await
        .privately("灯りの表(4)")
        .says("灯りの表(5)");
}

#[tokio::test]
async fn a_typed_check_answers_a_call_with_its_target() {
    let (api, _bot, gm) = playing(MOTH).await;
    let aoi = gm.discord.player(2);
    let made = aoi.say("/character new stats:葵 HP9 命中2D6+4").await;
    aoi.click(&made, "Join the party").await;
    let call = gm.say("/gm call check:命中>=12").await;
    aoi.say("/roll check:命中+1").await;
    gm.discord
        .edited_until(call.message, |text| text.contains("✅"))
        .await;
    assert_eq!(api.take_commands(), ["2D6+4+1>=12"]);
}

#[tokio::test]
async fn the_power_table_is_read_once_and_the_groups_own_rows_come_first() {
    let (api, bot, player) = playing("SwordWorld2.5").await;
    player.say("/odds check:K20@13>=12").await.says("2.78%");
    bot.will_roll(&[4, 5]);
    player.say("/roll check:K20+1").await.says("## 10");
    assert_eq!(api.take_commands().len(), 10);
    player.say("/settings show").await.lacks("20");

    let form = player.say("/settings rows").await;
    player.submit(&form, "20: 0 0 0 0 0 0 1 1 1 1").await;
    bot.will_roll(&[4, 5]);
    player.say("/roll check:K20+1").await.says("## 2");
    api.seen().mood = Mood::Fails;
    let asked = player.say("/roll check:K30").await;
    asked
        .privately("couldn't be read from BCDice")
        .button("Give the row");
}

#[tokio::test]
async fn when_it_is_away_or_talks_nonsense_only_its_own_rolls_say_so() {
    let (api, _bot, player) = playing("dx").await;
    let elsewhere = Bcdice::start().await;
    player.say("/roll check:ET").await.says("灯りの表");
    for (mood, words) in [
        (Mood::Fails, "didn't answer"),
        (
            Mood::Redirects(format!(
                "{}v2/game_system/DoubleCross/roll",
                elsewhere.address
            )),
            "couldn't be read",
        ),
        (Mood::Floods, "couldn't be read"),
        (Mood::ServesAPage, "couldn't be read"),
    ] {
        api.seen().mood = mood;
        player.say("/roll check:ET").await.privately(words);
    }
    assert!(elsewhere.seen().requests.is_empty());

    // While one roll waits for it, the same player and their table go on.
    api.take_commands();
    api.seen().mood = Mood::Hangs;
    let waiting = tokio::spawn(player.start_saying("/roll check:ET"));
    eventually(async || !api.seen().requests.is_empty()).await;
    player.say("/party add check:4DX Ren").await.says("Ren");
    waiting.await.unwrap().privately("didn't answer");
    player.say("/roll check:10DX").await.says("10DX");

    api.seen().mood = Mood::Sound;
    player.say("/roll check:ET").await.says("灯りの表");
}

#[tokio::test]
async fn one_that_has_never_answered_leaves_our_own_games_as_they_are() {
    let api = Bcdice::start().await;
    api.seen().mood = Mood::Fails;
    let (_bot, player) = playing_at(&api.address, "dx").await;
    player
        .say("/roll check:Perceptoin")
        .await
        .privately("isn't a check")
        .lacks("BCDice didn't");
    player
        .say("/roll check:ET")
        .await
        .privately("didn't answer");
    player
        .say("/settings channel game:蛾")
        .await
        .privately("weren't searched");
    assert!(
        !player
            .suggest("/settings channel game:sword")
            .await
            .choices()
            .is_empty()
    );
    player.write("lol");
    player.chat("2d6").await;
    assert_eq!(player.discord.state().posts.len(), 1);
}

#[tokio::test]
async fn check_tries_it() {
    let (api, discord) = (Bcdice::start().await, Discord::start(1).await);
    for (mood, words) in [
        (
            Mood::Sound,
            "ok      BCDice-API: it rolls, and has 4 systems",
        ),
        (Mood::Hangs, "FAILED  BCDice-API: no answer"),
        (Mood::ServesAPage, "FAILED  BCDice-API: what answers"),
    ] {
        api.seen().mood = mood.clone();
        let mut check = discord.launch(&["check"], &[("BCDICE_API", &api.address)]);
        assert_eq!(check.exit().await.success(), mood == Mood::Sound);
        assert!(check.log().contains(words), "{words}");
    }
}

#[tokio::test]
#[ignore = "needs TEST_BCDICE_API, which tests/bcdice/run gives it"]
async fn the_real_engine_rolls_through_it() {
    let address = std::env::var("TEST_BCDICE_API").unwrap();
    assert!(address.starts_with("http://127.0.0.1:"));
    let (_bot, player) = playing_at(&address, "plain").await;
    for (game, typed, words) in [
        ("dx", "ET", "感情表("),
        ("detatoko", "WST", "烙印表("),
        ("coc7", "BMR", "狂気の発作"),
        ("shinobigami", "ST シーン", "シーン表("),
        ("Insane", "x2 FT", "感情表("),
        ("SwordWorld2.5", "K20+5@10", "K20+5"),
        ("SwordWorld", "k10+3", "KeyNo.10c[10]+3"),
        ("Cthulhu7th:Korean", "ＣＣ＜＝５０", "1D100<=50"),
        ("Paranoia", "2D6+30>=7", "(2D6+30>=7)"),
    ] {
        player.say(&format!("/settings channel game:{game}")).await;
        let rolled = player.say(&format!("/roll check:{typed}")).await;
        assert!(!rolled.says(words).is_private(), "{game}");
        player.chat(typed).await.says(words);
    }
    player
        .say("/roll check:SET game:dx")
        .await
        .privately("感情表(");

    // Every system's pattern compiles, and its help fits a message.
    let list = reqwest::Client::builder()
        .no_proxy()
        .build()
        .unwrap()
        .get(format!("{address}/v2/game_system"));
    let list: serde_json::Value = list.send().await.unwrap().json().await.unwrap();
    let systems = list["game_system"].as_array().unwrap();
    assert!(systems.len() > 250);
    for system in systems {
        let help = player
            .say(&format!("/help game:{}", system["id"].as_str().unwrap()))
            .await;
        help.lacks("BCDice's answer")
            .lacks("didn't answer")
            .lacks("no game called");
    }
}

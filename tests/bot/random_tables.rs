//! `/table`, and rolling a group's own tables by every route.

use crate::seats::{AOI, REN, seated};
use crate::stand_in::{Discord, Player, Reply};
use crate::table;

pub const WEATHER: &str =
    "天気表\n2D6\n2-4:雨\n5～9：くもり\n10-12:**晴れ** @everyone\\n# 1D6日続く";

pub async fn add(player: &Player, text: &str) -> Reply {
    player.submit(&player.say("/table add").await, text).await
}

#[tokio::test]
async fn a_table_is_rolled_by_name_and_its_rows_stay_text() {
    let (mut bot, player) = table().await;
    add(&player, WEATHER).await.privately("3 rows");
    bot.restart().await;
    let other = Player {
        channel: 77,
        ..player.discord.player(2)
    };
    bot.will_roll(&[5, 5]);
    let rolled = other.say("/roll check:天気表 明日").await;
    rolled
        .says("## 10")
        .says("明日")
        .says("\\*\\*晴れ\\*\\* @\u{200B}everyone\n\\# 1D6日続く");
    bot.will_roll(&[1, 1]);
    assert!(
        !other
            .click(&rolled, "Roll again")
            .await
            .says("雨")
            .is_private()
    );

    bot.will_roll(&[2, 2, 6, 6]);
    other
        .say("/roll check:x2 S天気表+1")
        .await
        .privately("**5** くもり\n**13** \\*\\*晴れ");
    other
        .say("/odds check:天気表")
        .await
        .says("5-9  66.67%  くもり");
    other.say("/odds check:天気表-1").await.says("27.78%  雨");
    for command in [
        "/roll check:天",
        "/gm call check:天",
        "/table remove name:天",
    ] {
        assert!(
            other
                .suggest(command)
                .await
                .choices()
                .iter()
                .any(|choice| choice.1 == "天気表")
        );
    }
    let stranger = Player {
        guild: Some(78),
        channel: 79,
        ..other
    };
    assert!(stranger.say("/roll check:天気表").await.is_private());
}

#[tokio::test]
async fn a_books_keyword_says_how_to_get_its_table_and_then_rolls_it() {
    let discord = Discord::with_message_content().await;
    let bot = discord.serve(&[]).await;
    let player = discord.player(1).manager();
    player
        .say("/settings channel game:detatoko chat:true")
        .await;
    let refusal = player.chat("SST").await;
    assert!(!refusal.says("/table add").text().contains('\n'));

    let file = "烙印,\r\n1D2,結果\r\n1,かすり傷\r\n2,\"深手, 重い\"\r\n";
    player
        .say_with_file("/table add file:1 name:SST", file.as_bytes())
        .await
        .says("SST");
    add(&player, WEATHER).await;
    for line in ["SST", "sst", "SST 烙印表", "天気表 # 明日"] {
        bot.every_die_shows(2);
        player.chat(line).await.says(if line.starts_with('天') {
            "雨"
        } else {
            "深手, 重い"
        });
    }
    player.chat("SSST").await.lacks("深手");
    let posts = discord.state().posts.len();
    for line in [
        "天気表を振って",
        "天気表 どこだっけ",
        "SST を振ります",
        "ssst",
        "SST is hard",
    ] {
        player.write(line);
    }
    player.chat("1D6").await;
    assert_eq!(discord.state().posts.len(), posts + 1);
}

#[tokio::test]
async fn a_call_rolls_it_for_each_member_and_a_characters_name_comes_first() {
    let (bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    add(&gm, &format!("{WEATHER}\n\n攻撃\n1D2\n*:表の攻撃"))
        .await
        .says("2 tables");
    let call = gm.say("/gm call check:天気表").await;
    bot.will_roll(&[1, 2, 3, 4]);
    aoi.click(&call, "Roll").await.says("雨");
    ren.say("/roll check:天気表+1").await.says("くもり");
    gm.discord
        .edited_until(call.message, |text| text.contains("くもり"))
        .await;
    bot.every_die_shows(2);
    aoi.say("/roll check:攻撃").await.says("DX");
    gm.say("/roll check:攻撃").await.says("表の攻撃");
}

#[tokio::test]
async fn a_mistake_adds_nothing() {
    let (_bot, player) = table().await;
    for (second, cause) in [
        ("風\n1D6\n1-2:北\n4-6:南", "Line 9: No row has 3"),
        ("2D6+1\n1D6\n*:x", "no name"),
        ("10DX\n1D6\n*:x", "can't be called 10DX"),
        ("ガード\n1D6\n*:x", "can't be called"),
        ("リザレクト\n1D6\n*:x", "can't be called"),
        ("S\n1D6\n*:x", "can't be called"),
    ] {
        add(&player, &format!("{WEATHER}\n{second}"))
            .await
            .privately(cause);
    }
    let shift_jis = b"\x93\x56\x8b\x43\n1D6\n*:x";
    player
        .say_with_file("/table add file:1", shift_jis)
        .await
        .privately("CSV UTF-8");
    let many: String = (0..501)
        .map(|number| format!("表{number}\n1D2\n*:x\n"))
        .collect();
    player
        .say_with_file("/table add file:1", many.as_bytes())
        .await
        .privately("500 tables");
    player.say("/table list").await.privately("no tables here");
}

#[tokio::test]
async fn its_author_or_a_manager_changes_it_and_gets_the_old_text_back() {
    let (_bot, author) = table().await;
    let other = author.discord.player(2);
    add(&author, WEATHER).await;
    let listed = other.say("/table list").await.file.unwrap().1;
    add(&other, "風\n1D2\n*:x\n天気表\n1D2\n*:雪")
        .await
        .privately("Someone else");
    other
        .say("/table remove name:天気表")
        .await
        .privately("Someone else");
    other.say("/table list").await.says("1 table");

    let replaced = add(&author, "天気表\n1D2\n*:雪").await;
    assert_eq!(replaced.file.unwrap().1, listed);
    let rolled = other.say("/roll check:天気表").await;
    rolled.says("雪");
    other
        .manager()
        .say("/table remove name:天気表")
        .await
        .says("removed");
    other
        .click(&rolled, "Roll again")
        .await
        .privately("no table called");

    author
        .say_with_file("/table add file:1", &listed)
        .await
        .says("3 rows");
    author.click(&author.say("/forget").await, "Erase").await;
    other.say("/table list").await.says("no tables here");
}

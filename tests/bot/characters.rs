//! Keeping characters, and playing them.

use crate::stand_in::{Discord, Player, Reply};
use crate::table;

pub const YTSHEET: &str = include_str!("../fixtures/sheets/ytsheet.json");
const CCFOLIA: &str = include_str!("../fixtures/sheets/ccfolia.json");

pub async fn import(player: &Player, file: &str) -> Reply {
    player
        .say_with_file("/character import file:1", file.as_bytes())
        .await
}

/// As the dashboard shows it.
pub async fn counter(player: &Player, name: &str) -> i32 {
    let text = player.say("/character show").await.text();
    let (_, rest) = text.split_once(&format!("{name} **")).expect(&text);
    rest.split(['*', '%', '/']).next().unwrap().parse().unwrap()
}

fn first_label(reply: &Reply) -> &str {
    reply.buttons()[0]["label"].as_str().unwrap()
}

/// Presses the first button, which must be the coloured one.
async fn follow(player: &Player, reply: &Reply) -> Reply {
    assert_eq!(reply.buttons()[0]["style"], 1, "{}", reply.data);
    player.click(reply, first_label(reply)).await
}

/// A fumble has nothing to follow, so it is taken back and rolled again.
async fn roll_unfumbled(player: &Player, check: &str) -> Reply {
    loop {
        let roll = player.say(&format!("/roll check:{check}")).await;
        if !roll.title().contains("ファンブル") {
            return roll;
        }
        player.click(&roll, "取り消す").await;
    }
}

#[tokio::test]
async fn a_whole_session_is_played_with_a_restart_in_the_middle() {
    let (mut bot, player) = table().await;
    let player = player.japanese();
    import(&player, YTSHEET)
        .await
        .privately("試験 & 甲を取り込みました")
        .says("8DX8+4");

    let dashboard = player.say("/character show").await;
    let scene = player.click(&dashboard, "シーン登場").await;
    scene.says("侵蝕 34 → ");
    player.click(&scene, "次のシーンに登場").await;
    player
        .click(&dashboard, "衝動判定")
        .await
        .says("3DX10+2 ≥ 9");
    assert!((38..=74).contains(&counter(&player, "侵蝕").await));

    player.say("/roll check::侵蝕=97").await;
    let offered = player.suggest("/roll check:流").await;
    assert!(
        offered.choices()[0].0.contains("10DX8+4"),
        "{:?}",
        offered.choices()
    );
    let combo = roll_unfumbled(&player, "流星").await;
    combo
        .says("10DX8+4")
        .says("侵蝕 97 → 102%")
        .says("+3個")
        .says("流星は**100%～**のデータ");

    bot.restart().await;

    let total: i32 = combo.title().split(' ').nth(2).unwrap().parse().unwrap();
    let damage = format!("ダメージ {}D10+9", total / 10 + 1);
    follow(&player, &combo).await.says(&damage);
    player
        .click(&combo, "タイタスで+1D10")
        .await
        .says("ロイス 5 → 4");

    let titus = player.say("/dx titus check:流星>=60").await;
    follow(&player, &titus)
        .await
        .says("侵蝕 102 → 107%")
        .says("ロイス 4 → 3");

    let backtrack = player.say("/dx backtrack").await;
    backtrack
        .says("侵蝕率107%")
        .says("ロイス3個")
        .says("生還者");
    follow(&player, &backtrack).await.says("侵蝕 107 → ");
    assert!(counter(&player, "侵蝕").await <= 101);

    player
        .click(&dashboard, "新しいセッション")
        .await
        .says("ロイス 3 → 5");
    assert_eq!(counter(&player, "侵蝕").await, 34);
}

#[tokio::test]
async fn a_change_happens_once_is_undone_once_and_is_its_owners() {
    let (_bot, player) = table().await;
    import(&player, YTSHEET).await;
    let repeated = player.with_quirk(|event| event["id"] = "777".into());
    let hurt = repeated.say("/roll check::HP-12").await;
    hurt.says("HP 27 → 15");
    repeated
        .say("/roll check::HP-12")
        .await
        .privately("done already");
    player.say("/roll check::HP-1").await;

    let other = player.discord.player(2);
    import(&other, YTSHEET).await;
    other
        .click(&hurt, "Undo")
        .await
        .privately("the person who asked");
    player.click(&hurt, "Undo").await.says("HP 14 → 26");
    player
        .click(&hurt, "Undo")
        .await
        .privately("undone already");

    let dashboard = player.say("/character show").await;
    other
        .click(&dashboard, "Enter a scene")
        .await
        .privately("only their player");
    let (first, second) = tokio::join!(
        player.click(&dashboard, "Enter a scene"),
        player.click(&dashboard, "Enter a scene")
    );
    let (done, refused) = if first.is_private() {
        (second, first)
    } else {
        (first, second)
    };
    let once = counter(&player, "侵蝕").await;
    done.says(&format!("34 → {once}%"));
    assert!(
        !player
            .click(&refused, "Do it again")
            .await
            .says(&format!("{once} → "))
            .is_private()
    );

    // Another player's click rolls the same dice, and costs neither character anything.
    let odds = player.say("/odds check:流星>=20").await;
    let before = counter(&player, "侵蝕").await;
    other.click(&odds, "Roll").await;
    assert_eq!(
        (
            counter(&player, "侵蝕").await,
            counter(&other, "侵蝕").await
        ),
        (before, 34)
    );
    player
        .click(&odds, "Roll")
        .await
        .says(&format!("侵蝕 {before} → "));
}

#[tokio::test]
async fn characters_stay_apart_from_each_other_and_from_presets() {
    let (_bot, player) = table().await;
    player.say("/preset set variable:肉体 value:9").await;
    player.say("/preset save name:old check:{肉体}DX").await;
    import(&player, "//肉体=6\n({肉体}+2)dx8 技")
        .await
        .says("Character 1");
    let first = player.say("/character show").await;
    let dialog = player.say("/character import name:乙").await;
    player
        .submit(&dialog, "//肉体=2\n({肉体}+1)dx8 技")
        .await
        .says("Imported 乙");
    player.say("/odds check:技").await.says("3DX8");
    player.say("/odds check:old").await.says("9DX10");

    // A button is for the character that it was made for.
    player
        .click(&first, "Enter a scene")
        .await
        .says("as Character 1");
    assert_eq!(counter(&player, "侵蝕").await, 0);

    let elsewhere = Player {
        channel: 700,
        ..player.clone()
    };
    elsewhere
        .say("/roll check::HP-1")
        .await
        .privately("no character in use");
    elsewhere
        .say("/character use name:character")
        .await
        .privately("Character 1");
    elsewhere.say("/odds check:技").await.says("8DX8");
    player
        .say("/character list")
        .await
        .privately("**乙** (in use here)");
    player.say("/character use").await.privately("no longer");
    player.say("/odds check:技").await.privately("preset");
}

#[tokio::test]
async fn an_update_keeps_the_counters_and_every_step_can_be_undone() {
    let (_bot, player) = table().await;
    let first = import(&player, YTSHEET).await;
    player
        .say("/character set variable:侵食率 value:８５％")
        .await
        .says("侵蝕 34 → 85%");
    player
        .click(&first, "Undo")
        .await
        .privately("no longer be undone");
    let grown = import(&player, &YTSHEET.replace("6+2", "6+5")).await;
    grown.says("Updated").says("13DX8+4");
    player.click(&grown, "Undo").await;
    player.say("/odds check:流星").await.says("10DX8+4");

    let (_, exported) = player.say("/character export").await.file.unwrap();
    let deleted = player.say("/character delete name:試験 & 甲").await;
    player
        .say("/character show")
        .await
        .privately("no character in use");
    player.click(&deleted, "Undo").await.privately("is back");
    assert_eq!(counter(&player, "侵蝕").await, 85);

    let question = player.say("/forget").await;
    player.click(&question, "Erase").await;
    player
        .say("/character list")
        .await
        .privately("no characters yet");
    import(&player, str::from_utf8(&exported).unwrap()).await;
    assert_eq!(
        player.say("/character export").await.file.unwrap().1,
        exported
    );
}

#[tokio::test]
async fn what_cannot_be_imported_is_said_and_changes_nothing() {
    let (_bot, player) = table().await;
    for (file, words) in [
        ("PK\x03\x04", "Unzip"),
        (r#"{"name":"x"}"#, "Send ゆとシート"),
        (&YTSHEET[..100], "cut short"),
        ("hello", "No check"),
        ("//a={a}\n2D6", "itself"),
    ] {
        player
            .say_with_file("/character import file:1", file.as_bytes())
            .await
            .privately(words);
    }
    import(&player, &"2D6 x\n".repeat(501))
        .await
        .privately("500");
    player
        .say("/character list")
        .await
        .privately("no characters yet");

    let many = import(
        &player,
        &format!("2D6 good\n{}", "{gone}D6 bad\n".repeat(30)),
    )
    .await;
    many.says("could not be read: 30");
    assert_eq!(
        String::from_utf8(many.file.unwrap().1)
            .unwrap()
            .lines()
            .count(),
        30
    );
    for _ in 1..50 {
        import(&player, "2D6").await.says("Imported");
    }
    import(&player, "2D6").await.privately("50 characters");
    player.say("/character list").await.says("Character 50");
}

#[tokio::test]
async fn a_name_stays_text() {
    let (_bot, player) = table().await;
    let sheet = CCFOLIA
        .replace("試験 乙", "@everyone **x** '); DROP TABLE characters;--")
        .replace("被弾", "<@1> `y`");
    import(&player, &sheet).await.says(r"\*\*x\*\*");
    let listed = player.say("/character list").await;
    assert!(
        !listed.text().contains("@everyone **x**"),
        "{}",
        listed.text()
    );
    assert_eq!(counter(&player, "HP").await, 20);
}

#[tokio::test]
async fn the_gm_asks_about_the_characters_as_they_now_stand() {
    let (_bot, player) = table().await;
    let (other, gm) = (player.discord.player(2), player.discord.player(3));
    import(&player, YTSHEET).await;
    import(&other, CCFOLIA).await;
    gm.say("/gm difficulty").await.privately("skill option");
    gm.say("/gm difficulty skill:射撃")
        .await
        .says("試験 & 甲")
        .says("試験 乙");
    gm.say("/gm difficulty skill:情報:噂話")
        .await
        .privately("**試験 乙** has no");
    assert!(
        gm.suggest("/gm difficulty skill:情")
            .await
            .choices()
            .iter()
            .any(|choice| choice.1 == "情報:噂話")
    );

    player.say("/party add").await.says("試験 & 甲");
    // One die and +3, then four dice.
    gm.say("/gm difficulty skill:情報:噂話 target:9")
        .await
        .says("50.00%");
    player.say("/roll check::侵蝕=100").await;
    gm.say("/gm difficulty skill:情報:噂話 target:9")
        .await
        .says("93.75%");
    // Without the skill, the ability alone.
    gm.say("/gm difficulty skill:情報:軍事 target:9")
        .await
        .says("59.04%");
}

async fn changes_through_two_processes_all_count(database: &str) {
    let mut bots = Vec::new();
    let mut players = Vec::new();
    for _ in 0..2 {
        let discord = Discord::start(1).await;
        bots.push(discord.serve(&[("DATABASE_URL", database)]).await);
        players.push(discord.player(41));
    }
    import(&players[0], YTSHEET).await;
    // Each stand-in counts its interactions from 1, and Discord's ids are never the same.
    let second = players[1]
        .with_quirk(|event| event["id"] = format!("9000{}", event["id"].as_str().unwrap()).into());
    players[0].say("/roll check::HP=27").await;
    for _ in 0..5 {
        let (one, two) = tokio::join!(
            players[0].say("/roll check::HP-1"),
            second.say("/roll check::HP-2")
        );
        one.says("(−1)");
        two.says("(−2)");
    }
    for bot in &mut bots {
        bot.restart().await;
    }
    assert_eq!(
        (
            counter(&players[0], "HP").await,
            counter(&second, "HP").await
        ),
        (12, 12)
    );
}

#[tokio::test]
async fn changes_through_two_processes_all_count_in_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    changes_through_two_processes_all_count(&format!(
        "sqlite:{}",
        folder.path().join("shared.db").display()
    ))
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn changes_through_two_processes_all_count_in_postgres() {
    changes_through_two_processes_all_count(
        &crate::databases::postgres()
            .await
            .expect("TEST_POSTGRES_URL"),
    )
    .await;
}

#[tokio::test]
async fn a_second_sheet_as_presets_names_what_it_changes_and_lists_every_unread_line() {
    let (_bot, player) = table().await;
    player
        .import("//肉体=6\n({肉体}+2)dx8+3 甲の技".as_bytes())
        .await;
    let second = format!("//肉体=2\n{{肉体}}dx 乙の技\n{}", "{gone}D6\n".repeat(30));
    let reply = player.import(second.as_bytes()).await;
    reply.says("change presets that you had: 甲の技");
    assert_eq!(
        String::from_utf8(reply.file.unwrap().1)
            .unwrap()
            .lines()
            .count(),
        30
    );
    player.import(YTSHEET.as_bytes()).await;
    player.say("/odds check:流星 100%～").await.says("9DX7+4");
}

#[tokio::test]
async fn undoing_one_thing_loses_no_other() {
    let (_bot, player) = table().await;
    let update = async |palette: &str| {
        player
            .say_with_file("/character import file:1 name:甲", palette.as_bytes())
            .await
    };
    update("//侵蝕=30\n//HP=27\n4dx 技\n:MP-1")
        .await
        .says("A cost uses MP");
    player
        .say("/roll check::侵蝕=95 HP-2")
        .await
        .privately("colon");
    player.say("/roll check::侵蝕=95").await;
    let hurt = player.say("/roll check::HP-5").await;
    let respelled = update("//侵蝕率=30\n//HP=27\n5dx 技").await;
    assert_eq!(counter(&player, "侵蝕率").await, 95);
    player.click(&hurt, "Undo").await;
    player.click(&respelled, "Undo").await;
    assert_eq!(
        (counter(&player, "侵蝕").await, counter(&player, "HP").await),
        (95, 27)
    );
    update("//侵蝕=30\n//HP=35\n4dx 技").await;
    assert_eq!(counter(&player, "HP").await, 35);

    let deleted = player.say("/character delete name:甲").await;
    let mistaken = import(&player, CCFOLIA).await;
    player.click(&mistaken, "Undo").await;
    player.click(&deleted, "Undo").await.says("is back");
}

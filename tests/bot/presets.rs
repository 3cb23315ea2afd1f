//! Presets, variables and palettes.

use crate::stand_in::{Player, Reply};
use crate::table;

const PALETTE: &str = include_str!("../fixtures/palette.txt");

#[tokio::test]
async fn a_preset_survives_a_kill_follows_its_owner_and_is_nobody_elses() {
    let (mut bot, player) = table().await;
    player
        .say("/preset save name:必殺技 check:10DX7")
        .await
        .privately("Saved **必殺技**");
    player
        .say("/preset save name:必殺技 check:10DX8>=20")
        .await
        .privately("That replaces: `10DX7`");
    player
        .say("/preset save name:2d6 check:10DX8")
        .await
        .privately("reads as a check");
    player
        .say("/preset save name:'); DROP TABLE presets; -- check:必殺技+2")
        .await
        .privately("10DX8+2 ≥ 20");
    bot.restart().await;
    let elsewhere = Player {
        guild: None,
        channel: 7,
        ..player.clone()
    };
    elsewhere
        .say("/odds check:必殺技>=30")
        .await
        .says("必殺技\n10DX8 ≥ 30 · 23.94%");
    player
        .say("/odds check:必殺技@7>=30")
        .await
        .says("10DX7 ≥ 30");
    player
        .say("/compare checks:必殺技、8DX7>=20")
        .await
        .says("必殺技");
    player
        .say("/dx attack check:必殺技")
        .await
        .says("against target 20");
    let label = "必殺技 ⟦ 10DX8 ≥ 20 · 61.06% ⟧";
    assert_eq!(
        player.suggest("/roll check:必").await.choices(),
        [(label, "必殺技")]
    );
    // Typing on after picking a choice makes Discord send its label.
    player
        .say(&format!("/odds check:{label}>=30"))
        .await
        .says("10DX8 ≥ 30 · 23.94%");
    assert_eq!(
        player
            .suggest(&format!("/odds check:{label}>=30"))
            .await
            .choices()[0]
            .1,
        "必殺技>=30"
    );

    let other = player.discord.player(2);
    other
        .say("/roll check:必殺技")
        .await
        .privately("isn't a check");
    other
        .say("/preset delete name:必殺技")
        .await
        .privately("no preset");
    assert_eq!(other.suggest("/roll check:").await.choices(), []);
    player
        .say(&format!("/preset delete name:{label}"))
        .await
        .privately("Deleted");
    player
        .say("/roll check:必殺技")
        .await
        .privately("isn't a check");
}

#[tokio::test]
async fn a_palette_is_imported_changed_by_one_variable_and_exported_unchanged() {
    let (mut bot, player) = table().await;
    let dialog = player.japanese().say("/preset import").await;
    assert_eq!(dialog.kind, Reply::DIALOG);
    bot.restart().await;
    player
        .submit(&dialog, PALETTE)
        .await
        .privately("Presets: 6 · variables: 6")
        .says("Line 9")
        .says("`{射撃}` has no value");
    player.say("/odds check:〈白兵〉判定").await.says("4DX10+4");
    player
        .say("/preset set variable:ｄｂ value:3")
        .await
        .says("Presets changed: 4");
    player
        .say("/preset set variable:肉体 value:{肉体}+1")
        .await
        .says("in terms of itself");
    bot.restart().await;
    player.say("/odds check:〈白兵〉判定").await.says("6DX10+4");
    player.say("/odds check:({肉体}+1)DX").await.says("4DX10");

    let (exported, other) = (
        player.say("/preset export").await.file.unwrap().1,
        player.discord.player(2),
    );
    other.import(&exported).await.privately("Imported");
    assert_eq!(other.say("/preset export").await.file.unwrap().1, exported);
    other.say("/preset unset variable:DB").await.says("Deleted");
    other
        .say("/odds check:〈白兵〉判定")
        .await
        .says("has no value");
}

#[tokio::test]
async fn an_import_is_all_or_nothing_and_the_list_is_paged() {
    let (_bot, player) = table().await;
    let checks = |range: std::ops::Range<i32>| {
        range
            .map(|n| format!("2D6+{n} {}{n:03}\n", "_*".repeat(48)))
            .collect::<String>()
    };
    player
        .import(b"2D6 first\n//a={b}\n//b={a}")
        .await
        .privately("in terms of itself");
    player
        .import(b"2D6 \x8D\x55\x8C\x82")
        .await
        .privately("UTF-8");
    player
        .import(&vec![b'\n'; 256 * 1024 + 1])
        .await
        .privately("256 kB");
    player
        .import(b"hello")
        .await
        .privately("Nothing was imported");
    player.say("/preset list").await.privately("no presets");
    player
        .import(checks(0..499).as_bytes())
        .await
        .says("Presets: 499");
    player
        .import(checks(499..501).as_bytes())
        .await
        .says("500 presets at most");
    let first = player.say("/preset list").await;
    first.privately("Presets: 499 · variables: 0 · page 1/50");
    assert_eq!(
        player
            .click(&first, "Next")
            .await
            .says("page 2/50")
            .says("`2D6+10`")
            .kind,
        Reply::UPDATE
    );
    player
        .discord
        .player(2)
        .click(&first, "Next")
        .await
        .privately("person who asked");
    assert_eq!(player.suggest("/roll check:").await.choices().len(), 25);
}

#[tokio::test]
async fn every_confirmed_save_of_many_at_once_is_kept() {
    let (mut bot, player) = table().await;
    let saves =
        (0..20).map(|n| player.start_saying(&format!("/preset save name:roll{n} check:2D6")));
    let replies = futures_util::future::join_all(saves).await;
    let confirmed = replies
        .iter()
        .filter(|reply| reply.text().contains("Saved"))
        .count();
    bot.restart().await;
    assert!(
        confirmed > 1
            && player
                .suggest("/preset delete name:roll")
                .await
                .choices()
                .len()
                >= confirmed
    );
}

#[tokio::test]
async fn forgetting_asks_first_and_then_erases_that_user_alone() {
    let (mut bot, player) = table().await;
    let other = player.discord.player(2);
    for each in [&player, &other] {
        each.say("/preset save name:mine check:2D6").await;
        each.say("/party add check:4DX").await;
    }
    let question = player.say("/forget").await;
    player
        .click(&question, "Cancel")
        .await
        .says("Nothing was erased");
    player.say("/preset list").await.says("mine");
    player.click(&question, "Erase").await.privately("Erased");
    let on_disk = ["saiyomi.db", "saiyomi.db-wal"]
        .map(|name| std::fs::read(bot.file(name)).unwrap())
        .concat();
    assert!(!on_disk.windows(7).any(|bytes| bytes == b"player1"));
    bot.restart().await;
    player.say("/preset list").await.says("no presets");
    other.say("/preset list").await.says("mine");
    other.say("/party list").await.says("(1)").says("player2");
}

#[tokio::test]
async fn a_preset_means_what_its_reply_said_in_every_channel() {
    let (_bot, plain) = table().await;
    let crossed = Player {
        channel: 700,
        ..plain.clone()
    };
    crossed.manager().say("/settings channel game:dx").await;
    crossed.say("/preset set variable:n value:3").await;
    crossed
        .say("/preset save name:typed check:{n}D+3")
        .await
        .says("3D10+3");
    crossed.import(b"3D+5 imported").await;
    plain
        .say("/preset save name:sixes check:2D")
        .await
        .says("2D6");
    let exported = plain.say("/preset export").await.file.unwrap().1;
    let heir = plain.discord.player(2);
    heir.import(&exported).await;
    for player in [plain, crossed, heir] {
        for (name, check) in [
            ("typed", "3D10+3"),
            ("imported", "3D10+5"),
            ("sixes", "2D6"),
        ] {
            player.say(&format!("/odds check:{name}")).await.says(check);
        }
    }
}

#[tokio::test]
async fn a_name_that_looks_like_a_label_can_be_rolled_and_deleted() {
    let (_bot, player) = table().await;
    player.import("2D6 a\n3D6 a ⟦ b ⟧".as_bytes()).await;
    let offered = player.suggest("/roll check:b").await;
    for picked in [offered.choices()[0].0, offered.choices()[0].1] {
        player
            .say(&format!("/odds check:{picked}"))
            .await
            .says("3D6");
    }
    player.say("/preset delete name:a ⟦ b ⟧").await.says("3D6");
    player.say("/odds check:a").await.says("2D6");
}

#[tokio::test]
async fn a_variable_that_is_named_like_a_fighters_value_exports_alone() {
    let (_bot, player) = table().await;
    player.import(b"//armor=3\n2D6-{armor} hit").await;
    let (_, exported) = player.say("/preset export").await.file.unwrap();
    let exported = String::from_utf8(exported).unwrap();
    assert!(
        exported.contains("//armor=3") && !exported.contains("装甲値"),
        "{exported}"
    );
}

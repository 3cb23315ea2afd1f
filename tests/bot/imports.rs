//! Importing a character's file, and importing it again.

use crate::characters::{CCFOLIA, YTSHEET, counter, import};
use crate::table;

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
        ("PK\x03\x04", "cut short"),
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

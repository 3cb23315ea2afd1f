//! Keeping characters, changing them and undoing that.

use crate::stand_in::{Player, Reply};
use crate::table;

pub const YTSHEET: &str = include_str!("../fixtures/sheets/ytsheet.json");
pub const CCFOLIA: &str = include_str!("../fixtures/sheets/ccfolia.json");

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

#[tokio::test]
async fn a_change_happens_once_is_undone_once_and_is_its_owners() {
    let (_bot, player) = table().await;
    import(&player, YTSHEET).await;
    let repeated = player.with_quirk(|event| event["id"] = (1_u64 << 62).to_string().into());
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
        .privately("nothing to undo");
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
            .click(&refused, "Enter the next scene")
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
        .privately("o character");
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
    let refused = player.say("/odds check:技").await;
    player.click(&refused, "Use 乙 here").await;
    player.say("/odds check:技").await.says("3DX8");
}

#[tokio::test]
async fn the_gm_asks_about_the_characters_as_they_now_stand() {
    let (_bot, player) = table().await;
    let (other, gm) = (player.discord.player(2), player.discord.player(3));
    import(&player, YTSHEET).await;
    import(&other, CCFOLIA).await;
    player.say("/party add").await;
    other.say("/party add").await;
    gm.say("/gm difficulty")
        .await
        .privately("Their best: 試験 & 甲 〈射撃〉判定, 試験 乙 〈射撃〉");
    gm.say("/gm difficulty skill:射撃")
        .await
        .says("試験 & 甲")
        .says("試験 乙");
    gm.say("/gm difficulty skill:情報:噂話")
        .await
        .privately("lack it:** 試験 乙");
    other.say("/party remove").await;
    assert!(
        gm.suggest("/gm difficulty skill:情")
            .await
            .choices()
            .iter()
            .any(|choice| choice.1 == "情報:噂話")
    );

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

#[tokio::test]
async fn a_form_makes_a_character_whose_near_names_and_actions_are_offered() {
    let (_bot, player) = table().await;
    let form = player.japanese().say("/character new game:dx").await;
    let blank = form.data["components"][1]["component"]["value"]
        .as_str()
        .unwrap();
    let filled = format!(
        "葵\n{}",
        blank.replace("肉体:", "肉体:4").replace("HP:", "HP: 30") + "\nサブマシンガン5DX+1"
    );
    player.submit(&form, &filled).await.privately("Made 葵");
    let refused = player.say("/roll check:マシンガン+2").await;
    assert!(
        !player
            .click(&refused, "サブマシンガン")
            .await
            .says("5DX10+3")
            .is_private()
    );
    assert_eq!(
        player.suggest("/roll check:登場").await.choices(),
        [("登場", "登場")]
    );
    player.say("/roll check:肉体").await;
    assert_eq!(player.suggest("/roll check:").await.choices()[0].1, "肉体");
}

#[tokio::test]
async fn a_value_is_set_by_the_word_that_its_stat_block_gave_it() {
    let (_bot, player) = table().await;
    player
        .say("/character new stats:Aoi encroachment 30 mind 2")
        .await;
    player.say("/character set variable:Mind value:5").await;
    player.say("/odds check:mind").await.says("5DX10");
}

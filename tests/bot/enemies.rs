//! Enemies as GMs paste them, and what the GM is then shown.

use crate::stand_in::{Player, Reply};
use crate::table;

pub const BOSS: &str = include_str!("../fixtures/sheets/boss.json");
const BOOK: &str = include_str!("../fixtures/sheets/book-blocks.txt");

pub async fn add(gm: &Player, pasted: &str) -> Reply {
    gm.submit(&gm.say("/fight add").await, pasted).await
}

/// What the GM reads of these enemies, in a fight of their own.
async fn alone(gm: &Player, file: &[u8]) -> String {
    let added = gm.say_with_file("/fight add file:1", file).await;
    assert!(added.is_private());
    gm.say("/fight end").await;
    added.parts()[2].to_owned()
}

#[tokio::test]
async fn every_format_has_the_same_words_for_the_same_things() {
    let (_bot, gm) = table().await;
    let mut seen = String::new();
    for text in [
        BOSS,
        include_str!("../fixtures/sheets/tank.json"),
        include_str!("../fixtures/sheets/beast.json"),
        include_str!("../fixtures/sheets/ytsheet-enemy.json"),
        include_str!("../fixtures/sheets/book-blocks.ja.txt"),
        BOOK,
        "鎧武者 HP64 攻撃7DX8+2 攻撃力19",
        "雪女 【HP】52 【行動値】17 【装甲値】3",
        "野犬 耐久値7; Grave Rat Hit Points 4",
        "Ferry Ghost DEX55 HP11",
        "案山子、畑を歩くもの DEX 30 耐久力 6",
        "Sentry 1 hp:8; Sentry 2 hp:9; Lynx3 hp:20",
        "沼の口 HP18 DB+1D6 攻撃CC<=40[1D4+DB]",
        "カラス 攻撃9UK 防御3UK; フクロウ 攻撃5UK 希望7",
        "Statue init:3",
        "Big Bad - the Elder hp:30",
        "密売人\nDEX 11 POW 9 耐久力 10 DB +1D4\n鉈 55% 1D6+1+db\n毒針 25% ダメージ 1D2+麻痺毒",
        "鬼武者 体力12 フラグ5 斬撃3",
        r####"{"kind":"character","data":{"name":"雷獣","status":[{"label":"HP","value":70,"max":70}],"commands":"### ■コンボ: 落雷\n9DX8 判定／落雷 範囲(選択)\nd10+15 ダメージ 装甲無視 硬直\n### ■コンボ: 爪\n7DX 判定／100%未満／爪\nd10+6 ダメージ／100%未満"}}"####,
        "迷い子\n正体：町長の影\n人の形をした霧\nHP36 行動9\n攻撃 6DX8 攻撃力4",
        "灰猟犬\n【肉体】7 HP44\n〈白兵〉5、〈回避〉3\n攻撃 7DX9",
        "泥人形\nDEX 30 耐久力 9\n殴打 40%、ダメージ 1D4\n装甲：1ポイントの泥\n\n猟師、61歳\nSTR 55 POW 60 耐久力 11\n.30口径ライフル 50%（25/10）、ダメージ 2D6\n12ゲージ散弾銃45%、ダメージ 4D6/2D6/1D6",
        "Rat King\nDEX 70 HP 6\nBite 35%, damage 1D3\n\nOld Keeper, age 71, nearly blind\nSTR 35 DEX 30 HP 8\nCane 25%, damage 1D4",
        "首領\nHP70 行動6\n▼コンボ「鉄槌」\n攻撃 9DX8 攻撃力12\n\n見張り×2\nHP12 行動4",
    ] {
        seen += &format!("{}\n\n", alone(&gm, text.as_bytes()).await);
    }
    insta::assert_snapshot!(seen);
}

#[tokio::test]
async fn a_list_that_is_saved_another_way_reads_the_same_or_names_its_cause() {
    let (_bot, gm) = table().await;
    let clean = alone(&gm, BOOK.as_bytes()).await;
    for saved in [
        BOOK.replace('\n', "\r\n"),
        BOOK.replace('\n', "\r"),
        format!("\u{feff}{BOOK}\n\n"),
        format!("# Chapter two\n{BOOK}"),
        BOOK.replace("HP", "hp").replace("Dodge", "DODGE"),
    ] {
        assert_eq!(alone(&gm, saved.as_bytes()).await, clean, "{saved}");
    }
    let wide: Vec<u8> = format!("\u{feff}{BOOK}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let read = alone(&gm, &wide).await;
    assert!(read == clean || read.contains("UTF-8"), "{read}");
}

#[tokio::test]
async fn the_same_enemies_again_are_numbered_on() {
    let (_bot, gm) = table().await;
    gm.say("/fight add enemies:Mook×2 hp:5").await;
    gm.say("/fight add enemies:Mook×2 hp:5")
        .await
        .says("**Mook3**")
        .says("**Mook4**");
    add(&gm, BOSS).await;
    add(&gm, BOSS).await.says("**硝子の女王2**");
}

#[tokio::test]
async fn a_word_that_is_nearly_ours_is_refused_by_name() {
    let (_bot, gm) = table().await;
    gm.say("/fight add enemies:Knight hp:30 armr:4")
        .await
        .privately("`armr` is nearly `armor`");
    gm.say("/fight add enemies:獣 HP9 攻撃CC<=40[1D4+DB]")
        .await
        .privately("adds a damage bonus");
}

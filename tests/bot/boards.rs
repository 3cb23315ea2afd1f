//! Boards and panels, word for word, in both languages.

use crate::seats::{AOI, REN, RIN, seated};
use crate::stand_in::{Player, Process, Reply};

/// Every message of a scene, as its readers see it.
#[derive(Default)]
struct Transcript(String);

impl Transcript {
    fn add(&mut self, step: &str, reply: Reply) -> Reply {
        let mut controls = Vec::new();
        for control in reply.buttons() {
            let options = control["options"].as_array().into_iter().flatten();
            controls.extend(options.map(|option| format!("<{}>", label_of(option))));
            match control["style"].as_u64() {
                Some(1) => controls.push(format!("[[{}]]", label_of(control))),
                Some(_) => controls.push(format!("[{}]", label_of(control))),
                None => {}
            }
        }
        let privacy = if reply.is_private() { " (private)" } else { "" };
        self.0 += &format!(
            "── {step}{privacy}\n{}\n{}\n\n",
            reply.text(),
            controls.join(" ")
        );
        reply
    }
}

fn label_of(control: &serde_json::Value) -> &str {
    control["label"].as_str().unwrap()
}

/// Presses the button whose label holds either language's words, as in `Dodge/ドッジ`.
async fn press(player: &Player, on: &Reply, words: &str) -> Reply {
    let (english, japanese) = words.split_once('/').unwrap_or((words, words));
    let words = if player.locale == "ja" {
        japanese
    } else {
        english
    };
    player.click(on, on.label_with(words)).await
}

async fn seated_in<const N: usize>(
    locale: &'static str,
    blocks: [&str; N],
) -> (Process, Player, [Player; N]) {
    let (bot, gm, players) = seated(blocks).await;
    let speaking = |player: Player| Player { locale, ..player };
    (bot, speaking(gm), players.map(speaking))
}

async fn double_cross(locale: &'static str) -> String {
    let (bot, gm, [aoi, ren, rin]) = seated_in(locale, [AOI, REN, RIN]).await;
    let mut seen = Transcript::default();
    bot.every_die_shows(6);

    let call = seen.add("a call", gm.say("/gm call check:情報:UGN>=8").await);
    let call = seen.add("a failure", press(&aoi, &call, "Roll/振る").await);
    let call = seen.add("wealth", press(&aoi, &call, "2").await);
    let call = seen.add("undone", press(&aoi, &call, "Undo/取り消").await);
    let call = seen.add("the rest", press(&gm.manager(), &call, "rest/残り").await);
    seen.add("closed", press(&gm, &call, "Close/締め").await);
    let secret = gm.say("/gm call check:知覚>=6 secret:true").await;
    seen.add("a secret call", secret);
    let impulse = gm.say("/gm call check:衝動判定>=9").await;
    seen.add("an impulse", press(&rin, &impulse, "Roll/振る").await);

    let enemies = "Boss hp:60 init:10 armor:5 revive:1 dodge:3DX attack:12DX7+4[power 25][area][uses 2]; Agent×2 hp:9 init:8 dodge:9 attack:6DX[power 8]";
    let prepared = gm.say(&format!("/fight add enemies:{enemies}")).await;
    seen.add("prepared enemies", prepared);
    seen.add("the board", gm.say("/fight start").await);
    let buff = "/buff effect:+2D +6[power 5] :侵蝕+4 to:Aoi until:attack name:Blessing";
    seen.add("a buff", rin.say(buff).await);
    let poison = gm
        .say("/fight set name:Ren change:邪毒2 放心 init=20")
        .await;
    seen.add("a correction", poison);
    let board = seen.add("the board again", gm.say("/fight show").await);
    let board = seen.add("waiting", press(&ren, &board, "Wait/待機").await);
    seen.add("a supporter", press(&rin, &board, "Act/行動").await);

    let menu = seen.add("an attacker", press(&aoi, &board, "Act/行動").await);
    let hit = seen.add("an attack", press(&aoi, &menu, "Boss").await);
    let hit = seen.add("an ally helps", press(&rin, &hit, "Fairy/妖精").await);
    let form = press(&ren, &hit, "Adjust/調整").await;
    let hit = seen.add("adjusted", ren.fill_in(&form, &["4D"]).await);
    seen.add("its damage", press(&aoi, &hit, "Damage/ダメージ").await);
    seen.add("no target yet", ren.say("/roll check:攻撃").await);

    let blast = gm.say("/roll check:攻撃 as:Boss target:all").await;
    let blast = seen.add("an area attack", blast);
    let blast = press(&ren, &blast, "Dodge/ドッジ").await;
    let blast = press(&aoi, &blast, "Guard/ガード").await;
    let blast = seen.add("whom to cover", press(&aoi, &blast, "Cover/カバー").await);
    let menu = blast.buttons().pop().unwrap();
    let last = menu["options"].as_array().unwrap().last().unwrap();
    let blast = seen.add("covered", aoi.pick(&blast, label_of(last)).await);
    let blast = seen.add("the fallen", press(&gm, &blast, "Damage/ダメージ").await);
    let blast = seen.add(
        "up again",
        press(&ren, &blast, "Resurrect/リザレクト").await,
    );
    let blast = seen.add("undone", press(&gm, &blast, "Undo/取り消").await);
    seen.add("cancelled", press(&gm, &blast, "Undo/取り消").await);

    let mut board = gm.say("/fight show").await;
    for _ in 0..6 {
        board = press(&gm, &board, "Next/次").await;
    }
    seen.add("the next round", board.clone());
    seen.add("the GM's view", press(&gm, &board, "GM").await);
    let end = seen.add("the end", gm.say("/fight end").await);
    let backtrack = press(&gm, &end, "Backtrack/バックトラック").await;
    seen.add("the backtrack", press(&aoi, &backtrack, "Roll/振る").await);
    seen.0
}

async fn other_games(locale: &'static str) -> String {
    let mut seen = Transcript::default();

    let kaze = "game:utakaze stats:Kaze 勇気3 戦い1 龍 月 希望6";
    let (bot, gm, [kaze]) = seated_in(locale, [kaze]).await;
    seen.add("Utakaze", gm.say("/gm call check:勇気+戦い>=4").await);
    bot.will_roll(&[1, 6, 2, 2, 2, 1, 2, 3, 4]);
    let board = gm.start_fight("Rat 希望3 勇気2 戦い1").await;
    seen.add("sides roll", board);
    let duel = gm.say("/roll check:勇気+戦い as:Rat target:Kaze").await;
    let duel = seen.add("an opposed roll", duel);
    seen.add("lost", press(&kaze, &duel, "Call/コール").await);

    let pair = [
        "game:detatoko stats:Ken 体力10 気力8 剣技2",
        "game:detatoko stats:Mai 体力4 気力9 祈り1 魔法3",
    ];
    let (bot, _, [ken, mai]) = seated_in(locale, pair).await;
    bot.will_roll(&[6, 5, 1, 4, 3, 1, 1]);
    let roll = ken.say("/roll check:剣技").await;
    let duel = seen.add("Detatoko Saga", press(&mai, &roll, "Oppose/対抗").await);
    let duel = seen.add("a winner", press(&mai, &duel, "魔法").await);
    let form = press(&ken, &duel, "体力").await;
    seen.add("typed damage", ken.fill_in(&form, &["4"]).await);

    let sato = "game:coc7 stats:Sato HP12 SAN55 DEX50 CON60 回避40 近接戦闘50";
    let (bot, gm, [sato]) = seated_in(locale, [sato]).await;
    gm.manager().say("/settings channel game:coc7").await;
    bot.will_roll(&[9, 9, 6, 10, 5, 9, 9]);
    let call = gm.say("/gm call check:1/1D6").await;
    seen.add("Cthulhu", press(&sato, &call, "Roll/振る").await);
    gm.start_fight("Ghoul HP13 DEX65 攻撃CC<=50[1D6+1D4]").await;
    let claw = gm.say("/roll check:攻撃 as:Ghoul").await;
    let claw = seen.add("an Extreme", claw);
    let claw = press(&sato, &claw, "Dodge/回避").await;
    seen.add("a wound", press(&gm, &claw, "Damage/ダメージ").await);
    seen.0
}

async fn four_at_once(locale: &'static str) -> String {
    let mut seen = Transcript::default();
    let kai =
        "game:dx stats:Kai HP28 侵蝕105 ロイス4 肉体3 ガード6 装甲8 ドッジ5DX+1 攻撃8DX8[攻9]";
    let (bot, gm, players) = seated_in(locale, [AOI, REN, RIN, kai]).await;
    bot.every_die_shows(6);
    gm.start_fight("Boss hp:60 init:20 attack:12DX7+4[power 18][area]")
        .await;
    let mut blast = seen.add(
        "an attack",
        gm.say("/roll check:攻撃 as:Boss target:all").await,
    );
    for player in &players {
        blast = press(player, &blast, "Guard/ガード").await;
    }
    seen.add("its damage", press(&gm, &blast, "Damage/ダメージ").await);

    let blocks = ["Sato", "Kato", "Ito", "Goto"]
        .map(|name| format!("game:coc7 stats:{name} HP12 SAN55 INT60"));
    let (bot, gm, _players) = seated_in(locale, blocks.each_ref().map(String::as_str)).await;
    gm.manager().say("/settings channel game:coc7").await;
    let call = seen.add("a SAN call", gm.say("/gm call check:1/1D6").await);
    bot.will_roll(&[9, 9, 6, 2, 4, 1, 8, 3, 1, 7, 5]);
    seen.add("all rolled", press(&gm.manager(), &call, "rest/残り").await);

    let blocks = [("Kaze", 6), ("Ame", 2), ("Kumo", 1), ("Tsuki", 6)]
        .map(|(name, hope)| format!("game:utakaze stats:{name} 勇気3 戦い1 希望{hope}"));
    let (bot, gm, _players) = seated_in(locale, blocks.each_ref().map(String::as_str)).await;
    let call = gm.say("/gm call check:戦い>=2").await;
    bot.will_roll(&[[1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4], [1, 1, 3, 4]].concat());
    seen.add("Hope", press(&gm.manager(), &call, "rest/残り").await);
    seen.0
}

#[tokio::test]
async fn four_people_take_a_line_each() {
    insta::assert_snapshot!("four_en", four_at_once("en-US").await);
    insta::assert_snapshot!("four_ja", four_at_once("ja").await);
}

#[tokio::test]
async fn a_double_cross_table_reads_as_it_did() {
    insta::assert_snapshot!("dx_en", double_cross("en-US").await);
    insta::assert_snapshot!("dx_ja", double_cross("ja").await);
}

#[tokio::test]
async fn the_other_games_tables_read_as_they_did() {
    insta::assert_snapshot!("others_en", other_games("en-US").await);
    insta::assert_snapshot!("others_ja", other_games("ja").await);
}

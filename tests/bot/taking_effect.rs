//! What the bot accepts has its effect, or the reply says that it is only a note.

use crate::characters::{counter, import};
use crate::enemies::{BOSS, add};
use crate::seats::{AOI, REN, seated};
use crate::stand_in::Player;
use crate::table;

const TANK: &str = include_str!("../fixtures/sheets/tank.json");

async fn join_with(player: &Player, sheet: &str) {
    player
        .click(&import(player, sheet).await, "Join the party")
        .await;
}

#[tokio::test]
async fn a_pieces_armour_and_guard_come_off_the_damage_that_its_boss_deals() {
    let (bot, gm, []) = seated([]).await;
    let tank = gm.discord.player(2);
    join_with(&tank, TANK).await;
    add(&gm, BOSS).await;
    gm.say("/fight start").await;
    bot.every_die_shows(5);
    let attack = gm
        .say("/roll check:硝子の槍 as:硝子の女王 target:岩永")
        .await;
    let guarded = tank.click(&attack, "Guard").await;
    gm.click(&guarded, guarded.label_with("Damage")).await;
    // 11 gives 2D10, and 22 is added. Armour 8 and guard 6 come off.
    assert_eq!(counter(&tank, "HP").await, 41 - (10 + 22 - 8 - 6));
}

#[tokio::test]
async fn a_bosses_e_lois_come_first_in_the_backtrack() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    aoi.say("/roll check::侵蝕=128").await;
    add(&gm, BOSS).await;
    gm.say("/fight start").await;
    let ended = gm.say("/fight end").await;
    let call = aoi.click(&ended, "Backtrack").await;
    bot.will_roll(&[9, 8]);
    let advice = aoi.click(&call, "Roll").await;
    aoi.click(&advice, "Roll the E-Lois dice")
        .await
        .says("128 → 111");
}

#[tokio::test]
async fn a_called_backtrack_declines_e_lois_that_would_only_cost_experience() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    aoi.say("/roll check::侵蝕=99").await;
    let call = gm.say("/gm call check:バックトラック Eロイス2").await;
    let advice = aoi.click(&call, "Roll").await;
    advice.says("Decline the E-Lois dice");
    advice.label_with("E-Lois dice");
    bot.will_roll(&[1; 6]);
    let rolled = aoi.click(&advice, advice.label_with("Roll single")).await;
    rolled.says("99 → 93");
}

#[tokio::test]
async fn a_fixed_encroachment_picks_the_combos_row() {
    let (_bot, player) = table().await;
    import(
        &player,
        include_str!("../fixtures/sheets/ytsheet-fixed.json"),
    )
    .await
    .says("110%");
    player.say("/odds check:遠雷").await.says("DX7+4[攻17]");
}

#[tokio::test]
async fn an_ability_covers_its_skills_and_a_skill_its_combos() {
    let (_bot, player) = table().await;
    join_with(&player, TANK).await;
    player.say("/buff effect:+4D only:肉体 to:岩永").await;
    player.say("/odds check:白兵").await.says("10DX10+4");
    player.say("/odds check:情報:裏社会").await.says("3DX10+5");
    player.say("/buff effect:+1D only:白兵 to:岩永").await;
    player.say("/odds check:岩砕き").await.says("13DX8+4[攻9]");
}

#[tokio::test]
async fn of_the_checks_that_a_call_names_each_rolls_their_better() {
    let (_bot, gm, [_kai]) = seated(["game:coc7 stats:Kai HP11 SAN60 目星70 聞き耳25"]).await;
    gm.say("/gm call check:聞き耳 or 目星").await.says("70%");
    let (_bot, gm) = table().await;
    join_with(&gm.discord.player(2), TANK).await;
    let call = gm.say("/gm call check:情報:UGN、情報:裏社会>=9").await;
    gm.discord
        .player(2)
        .click(&call, "Roll")
        .await
        .says("· 情報:裏社会");
}

#[tokio::test]
async fn a_bare_change_goes_to_its_target_and_only_a_gm_aims_one_at_an_enemy() {
    let (_bot, gm, [aoi, ren]) = seated([AOI, REN]).await;
    ren.say("/roll check::HP-9").await;
    aoi.say("/roll check::HP-9").await;
    aoi.say("/roll check::HP+5 target:Ren")
        .await
        .says("Applied by player2");
    assert_eq!(
        [counter(&aoi, "HP").await, counter(&ren, "HP").await],
        [21, 20]
    );
    gm.discord
        .player(9)
        .say("/roll check::HP-5 target:Ren")
        .await
        .privately("Only someone in the party");

    gm.start_fight("Boss hp:50").await;
    assert!(aoi.say("/roll check::HP-50 target:Boss").await.is_private());
    gm.say("/roll check::HP-8 target:Boss")
        .await
        .privately("42");
}

#[tokio::test]
async fn words_after_a_check_are_applied_or_refused_with_the_form_that_works() {
    let (_bot, _, [mimi]) = seated(["game:utakaze stats:ミミ 勇気4 戦い2 龍 月 希望10"]).await;
    mimi.say("/roll check:勇気+戦い CC").await.says("6UK@5");
    let player = mimi.discord.player(9);
    player.say("/roll check:1d20+5 adv").await.says("2D20KH1+5");
    player
        .say("/roll check:2D6/2+1D4")
        .await
        .says("| 2D6/2+1D4\n");
    for (typed, words) in [
        ("3d6 e6", "3D6!6"),
        ("10d10 t7", "10B10>=7"),
        ("1/1D6", "SAN loss, or a division"),
        ("2UR@1 0", "▶0"),
    ] {
        player
            .say(&format!("/roll check:{typed}"))
            .await
            .privately(words);
    }
}

#[tokio::test]
async fn a_readied_gun_goes_first_for_this_fight_alone() {
    let (_bot, gm, [kai]) = seated(["game:coc7 stats:Kai HP11 SAN60 DEX45"]).await;
    gm.start_fight("Ghoul HP13 DEX65").await;
    gm.say("/fight set name:Kai change:DEX+50").await;
    let board = gm.say("/fight show").await.text();
    assert!(board.find("**Kai**") < board.find("**Ghoul**"), "{board}");
    gm.say("/fight end").await;
    kai.say("/odds check:DEX").await.says("45");
}

#[tokio::test]
async fn a_stat_blocks_word_is_a_name_to_roll_by() {
    let (_bot, _, [aoi]) = seated([AOI]).await;
    aoi.say("/roll check:attack").await.says("10DX7+4");
}

#[tokio::test]
async fn a_buff_takes_the_vocabularys_words() {
    let (bot, gm, [aoi]) = seated([AOI]).await;
    gm.start_fight("Boss hp:50 init:20 attack:2DX[power 20]")
        .await;
    aoi.say("/buff effect:装甲+5 to:Aoi").await;
    bot.every_die_shows(5);
    let attack = gm.say("/roll check:攻撃 as:Boss target:Aoi").await;
    let guarded = aoi.click(&attack, "Guard").await;
    gm.click(&guarded, guarded.label_with("Damage")).await;
    assert_eq!(counter(&aoi, "HP").await, 30 - (5 + 20 - 3 - 5 - 4));
    gm.say("/fight set name:Aoi change:転倒")
        .await
        .says("Only a label");
}

#[tokio::test]
async fn every_form_opens_in_both_languages() {
    let (_bot, player) = table().await;
    for player in [player.japanese(), player] {
        let suggested = player.suggest("/character new game:").await;
        let games: Vec<_> = suggested.choices().iter().map(|game| game.1).collect();
        assert!(games.len() > 3);
        let new = games
            .iter()
            .map(|game| format!("/character new game:{game}"));
        for line in
            new.chain(["/character import", "/preset import", "/fight add"].map(String::from))
        {
            assert_eq!(
                player.say(&line).await.kind,
                crate::stand_in::Reply::DIALOG,
                "{line}"
            );
        }
    }
}

#[tokio::test]
async fn what_adjust_changes_is_signed_and_counted_in_each_rows_figures() {
    let (bot, gm, [_aoi, ren]) = seated([AOI, REN]).await;
    gm.start_fight("Boss hp:50 attack:2DX[power 20]").await;
    bot.every_die_shows(5);
    let attack = gm.say("/roll check:攻撃 as:Boss target:Aoi").await;
    // 1D10 + 20, less armour 3 and guard 4.
    attack.says("Guard takes 19");
    let more = ren
        .fill_in(&ren.click(&attack, "Adjust").await, &["30"])
        .await;
    more.says("Guard takes 49").says("Applied by player3");
    ren.fill_in(&ren.click(&more, "Adjust").await, &["", "40", "Aoi"])
        .await
        .says("takes 9");
}

#[tokio::test]
async fn a_palettes_damage_line_arms_its_combo_and_is_no_rival_for_a_short_name() {
    let (_bot, player) = table().await;
    let combo = "//侵蝕=40\n### ■コンボ: 雷\n6DX8 判定／100%未満／雷\n8DX7 判定／100%以上／雷\n:侵蝕+4\nd10+13 ダメージ";
    import(&player, combo).await.says("6DX8[攻13]");
    import(&player, "CC<=50 【射撃（拳銃）】\n1D10 【拳銃・ダメージ】").await;
    player.say("/roll check:拳銃").await.says("≤ 50");
}

#[tokio::test]
async fn a_likely_slip_is_refused_or_pointed_out() {
    let (_bot, gm, [aoi, _ren]) = seated([AOI, REN]).await;
    aoi.say("/roll check::HP-3 Ren")
        .await
        .privately("Is that for Ren?");
    aoi.say("/roll check::HP-3 # Ren").await.says("30 → 27");
    gm.start_fight("Boss hp:50").await;
    aoi.say("/buff effect:+5D name:Aid until:attack to:Aoi")
        .await;
    aoi.say("/roll check:RC target:Boss")
        .await
        .says("Not counted")
        .says("Aid");
    aoi.say("/character new stats:Aoi 白兵3")
        .await
        .says("no longer has HP");
}

#[tokio::test]
async fn what_has_no_bearing_is_named_in_the_readers_language() {
    let (_bot, gm, [aoi]) = seated([AOI]).await;
    let question = "/utakaze versus dice:5 against:4 sets:2";
    aoi.say(question)
        .await
        .says("not used in this answer: sets");
    aoi.japanese()
        .say(question)
        .await
        .says("使っていない指定：相手のセット数");
    aoi.say("/utakaze versus dice:5 against:4")
        .await
        .lacks("not used");
    add(&gm, "Hound HP9\nBite 40%, damage 1D6")
        .await
        .says("notes: damage 1D6");
}

#[tokio::test]
async fn beside_its_ability_a_dodge_is_a_skill_and_a_call_needs_no_named_dragon() {
    let (_bot, _gm, [mei, kaze]) = seated([
        "game:dx stats:Mei HP24 肉体3 回避2",
        "game:utakaze stats:Kaze 勇気3 戦い1",
    ])
    .await;
    mei.say("/odds check:回避").await.says("3DX10+2");
    kaze.say("/roll check:戦い コール").await.says("4UK@6");
}

#[tokio::test]
async fn a_titus_that_risks_the_character_says_so_on_its_button() {
    let (bot, gm, [mei]) = seated(["game:dx stats:Mei HP24 侵蝕125 ロイス3 精神2"]).await;
    bot.every_die_shows(5);
    let call = gm.say("/gm call check:意志>=9").await;
    let failed = mei.click(&call, "Roll").await;
    assert!(
        failed
            .lacks("Fairy")
            .label_with("Titus")
            .contains("risk of loss")
    );
}

//! What is typed after a name is applied or refused.

use proptest::prelude::*;
use serde_json::json;

use crate::answer::Language;
use crate::games::testing::Player;
use crate::notation::Takes;
use crate::odds::Meter;
use crate::odds::testing::seeded;
use crate::request::{Corrections, ReadContext, TypedInto};

pub const YTSHEET: &str = include_str!("../../tests/fixtures/sheets/ytsheet.json");

pub fn sixth() -> Player {
    Player::of_ccfolia(json!({
        "status": [{"label": "HP", "value": 13, "max": 13}, {"label": "SAN", "value": 50, "max": 50}],
        "params": [{"label": "DEX", "value": "9"}, {"label": "STR", "value": "15"}],
        "commands": "1d100<={SAN} 【正気度ロール】\nCCB<=50 【追跡】\nCCB<=45 【幸運】\nCCB<=80 【サブマシンガン】\nCCB<=65 【CON × 5】\n1d3+1D6 【ダメージ判定】\n1d4+1D6 【ダメージ判定】\n1D6+1D6 キックダメージ",
    }))
}

pub fn seventh() -> Player {
    Player::of_ccfolia(json!({
        "status": [{"label": "HP", "value": 12, "max": 12}, {"label": "SAN", "value": 70, "max": 70}],
        "params": [{"label": "DB", "value": "0"}, {"label": "CON", "value": "60"}],
        "commands": "CC<=70 SANチェック\nCC<=55 幸運\nCC<=75 追跡\nCC<=40 回避\nCC<=60 アイデア\n1D6{DB} 棍棒",
    }))
}

fn resonator() -> Player {
    Player::of_ccfolia(
        json!({"status": [{"label": "共鳴", "value": 2, "max": 2}], "commands": "{共鳴}DM<={強度} 〈∞共鳴〉\n2DM<=7 〈検索〉"}),
    )
}

/// The check that a text comes to, or the refusal.
pub fn read(player: &Player, text: &str) -> String {
    match player.who().reader(&Meter::for_question()).read(text) {
        Ok(line) => line.check.to_string(),
        Err(mistake) => Language::En.plain().refusal(&mistake.into()),
    }
}

#[track_caller]
pub fn assert_reads(player: &Player, cases: &[(&str, &str)]) {
    for &(typed, meant) in cases {
        let read = read(player, typed);
        let is_refusal = meant.contains(' ') && !meant.contains('/');
        assert!(
            if is_refusal {
                read.contains(meant)
            } else {
                read == meant
            },
            "{typed}: {read}"
        );
    }
}

const NO_RULE: &str = "looks like a rule";

#[test]
fn an_investigators_words_are_applied() {
    assert_reads(
        &sixth(),
        &[
            ("追跡 1/2", "CCB<=25"),
            ("追跡 半分", "CCB<=25"),
            ("追跡/2", "CCB<=25"),
            ("追跡 1/5 足跡", "CCB<=10"),
            ("追跡 半分 +10", "CCB<=35"),
            ("追跡 足跡 補正-20", "CCB<=30"),
            ("CCB<=50 追跡 1/2", "CCB<=25"),
            ("追跡 0/1D3", "Only a roll of SAN"),
            ("追跡 ハード", NO_RULE),
            ("追跡 暗闇-20", NO_RULE),
            ("追跡 # 暗闇-20", "CCB<=50"),
            ("DEX 3倍", "CCB<=27"),
            ("dex*3", "CCB<=27"),
            ("DEX×5", "CCB<=45"),
            ("DEX", "CCB<=45"),
            ("CON 3倍", "CCB<=39"),
            ("1d3+db", "1D3+1D6"),
            ("CBRB(幸運,追跡)", "CBRB(45,50)"),
            ("RESB(STR-12)", "RESB(3)"),
            ("SANチェック", "CC<=50"),
            ("SC 1/1D6", "CCB<=50 1/1D6"),
            ("S1/1D6", "CCB<=50 1/1D6"),
            ("正気度ロール 1/2", "CCB<=50 1/2"),
            ("ダメージ判定 (2)", "1D4+1D6"),
            ("マシンガン", "isn't a check"),
            ("キック", "isn't a check"),
        ],
    );
    assert_reads(
        &seventh(),
        &[
            ("追跡 ハード", "CC<=75h"),
            ("追跡 ボーナス1", "CC(1)<=75"),
            ("追跡 ペナルティ 2 イクストリーム", "CC(-2)<=75e"),
            ("CC<=60 hard", "CC<=60h"),
            ("追跡 ハードな一日", "CC<=75"),
            ("棍棒", "1D6+0"),
            ("CON", "CC<=60"),
        ],
    );
}

#[test]
fn an_overeds_words_are_applied() {
    let mut player = Player::of_file(YTSHEET);
    assert_reads(
        &player,
        &[
            ("流星 ダイス+6 C値-1 達成値+6 攻撃力+5", "14DX7+10[攻14]"),
            ("流星 対ボス C値-3(下限7) 難易度20", "8DX7+4[攻9]>=20"),
            ("流星>25", "8DX8+4[攻9]>=26"),
            ("流星 命中+2", NO_RULE),
            ("衝動判定>=12", "3DX10+2>=12"),
            ("衝動判定+2D", "5DX10+2>=9"),
            ("ドッジ", "2DX10+1"),
            ("知識:レネゲイド", "3DX10"),
            ("情報：軍事>=8", "1DX10>=8"),
            ("噂話", "1DX10+3"),
        ],
    );
    player.roll("装填+流星>=9", &[1, 1, 1, 1, 1, 1, 1, 7, 6]);
    assert_eq!(player.counter("侵蝕"), 34 + 5 + 6);
    let missed = player.roll("情報:軍事>=8", &[5]);
    assert!(
        missed.english.contains("no such skill"),
        "{}",
        missed.english
    );
    assert_eq!(missed.labels()[0], "Spend 3 wealth");
}

#[test]
fn the_other_games_words_are_applied() {
    let utakaze = Player::of_file("//龍=月\n//勇気=4\n//戦い=2\n({勇気}+{戦い})UK 勇気+戦い");
    assert_reads(
        &utakaze,
        &[
            ("勇気+戦い クリティカルコール", "6UK@5"),
            ("戦い コール 難易度3", "6UK@5>=3"),
            ("勇気+戦い@雨>=4", "6UK@2>=4"),
            ("勇気+冒険>=3", "4UK>=3"),
            ("戦い ダイス+1 対抗", "7UR"),
        ],
    );
    assert_reads(
        &Player::of_file("3JD 斬撃\n//フラグ=7"),
        &[
            ("斬撃 ランク+1", "4JD7"),
            ("斬撃+1D", "4JD7"),
            ("斬撃/2", "3JD7/2"),
        ],
    );
    assert_reads(
        &Player::of_file("SG>=5 刀術"),
        &[("刀術 プロット4", "SG#4>=5"), ("刀術#4", "SG#4>=5")],
    );
    assert_reads(
        &resonator(),
        &[
            ("∞共鳴 強度5", "2DM<=5"),
            ("∞共鳴 完全一致 強度5", "4DM<=5"),
            ("共鳴判定 強度 5 ルーツ属性一致", "3DM<=5"),
            ("∞共鳴", "needs its 強度"),
            ("検索 +1", "2DM<=8"),
        ],
    );
}

#[test]
fn a_refused_text_comes_with_what_it_may_have_meant() {
    let labels = |player: Player, text| {
        let around = ReadContext {
            character: Some(player.who()),
            ..ReadContext::default()
        };
        let offers = Corrections::of(text, TypedInto::Roll, &around, &Meter::for_question()).offers;
        offers
            .iter()
            .map(|offer| Language::En.plain().say(&offer.label))
            .collect::<Vec<_>>()
    };
    assert_eq!(labels(sixth(), "マシンガン+10"), ["【サブマシンガン】"]);
    assert_eq!(labels(resonator(), "∞共鳴")[4], "強度5");
}

#[test]
fn counters_stop_at_their_bounds_and_say_what_that_means() {
    let mut player = sixth();
    assert!(player.roll(":HP-7", &[]).english.contains("shock roll"));
    assert!(player.roll(":HP-4", &[]).english.contains("unconscious"));
    assert!(player.roll(":HP+30", &[]).english.contains("2 → 13"));
    assert!(player.roll(":SAN-1D100", &[90]).english.contains("50 → 0"));

    let mut player = seventh();
    let wound = player.roll(":HP-6", &[]);
    assert!(
        player
            .follow(&wound, "CON roll", &[5, 5])
            .english
            .starts_with("CC ≤ 60")
    );

    let mut player = Player::of_file(YTSHEET);
    player.roll(":ロイス+9 :HP-97", &[]);
    assert_eq!([player.counter("ロイス"), player.counter("HP")], [7, 0]);
    assert!(player.try_roll(":財産-7", &[]).is_err());
}

#[test]
fn indefinite_insanity_counts_from_the_days_start() {
    let mut player = seventh();
    let goes_mad =
        |player: &mut Player, loss| player.roll(loss, &[1, 5]).english.contains("indefinite");
    player.roll(":SAN=40", &[]);
    assert_eq!(
        [goes_mad(&mut player, "4/4"), goes_mad(&mut player, "4/4")],
        [false, true]
    );
    player.roll(":SAN=57", &[]);
    assert!(!goes_mad(&mut player, "1/1"));
    assert_eq!(
        player.figures("coc sanity losses:1/1D6")["indefinite_from"],
        11
    );
}

fn appended_words() -> impl Strategy<Value = String> {
    let rules: Vec<_> = super::written_games()
        .flat_map(|game| game.grammar.rule_words)
        .collect();
    (
        prop::sample::select(rules),
        any::<prop::sample::Index>(),
        2..=3,
    )
        .prop_map(|(rule, word, number)| {
            let word = word.get(rule.words);
            match rule.takes {
                Takes::Nothing => (*word).to_owned(),
                Takes::Change => format!("{word}+{number}"),
                Takes::Number | Takes::NumberOrOne => format!("{word}{number}"),
                Takes::Name => format!("{word}:{number}"),
                Takes::NumberBefore => format!("{number}{word}"),
            }
        })
}

#[test]
fn a_rule_word_after_a_name_is_applied_or_refused_and_never_a_comment() {
    let characters = [
        (sixth(), "追跡"),
        (seventh(), "追跡[c]"),
        (Player::of_file(YTSHEET), "流星"),
        (resonator(), "検索"),
        (Player::of_file("//龍=1\n4UK 冒険"), "冒険"),
        (Player::of_file("3JD 斬撃"), "斬撃"),
        (Player::of_file("SG>=5 刀術"), "刀術"),
        (Player::of_file("AE45 射撃"), "射撃"),
    ]
    .map(|(player, name)| (player.who(), name));
    proptest!(seeded(1000), |(which in 0..characters.len(), word in appended_words(), before in "|対ボス |x ", after in "| メモ")| {
        let (who, name) = &characters[which];
        let meter = Meter::for_question();
        let plain = who.reader(&meter).read(name).unwrap();
        if let Ok(line) = who.reader(&meter).read(&format!("{name} {before}{word}{after}")) {
            prop_assert!(!line.comment.contains(&word), "{}", line.comment);
            // A shinobi's fumble is 2 already.
            prop_assert!(line.check != plain.check || (who.game() == "shinobigami" && word.ends_with('2')), "{word} changed nothing");
        }
    });
}

use std::sync::Arc;

use super::*;
use crate::character::Character;
use crate::notation::Preset;

const CONVERSATION: &str = include_str!("../../../tests/fixtures/conversation.txt");

fn writer(game: &str, block: &str) -> ReadContext {
    let mut around = ReadContext::default();
    around.settings.game = Some(game.to_owned());
    let sheet = around
        .stat_blocks(|blocks| blocks.read_list(block))
        .unwrap()
        .remove(0);
    around.character = Some(Arc::new(CATALOG.load(Character::new(1, sheet))));
    around.presets = Some(Arc::new(crate::internals::saved(
        vec![Preset::new("big swing", "2D6+3", crate::tests::dialect())],
        Vec::new(),
    )));
    around
}

fn investigator() -> ReadContext {
    writer(
        "coc7",
        "Kai HP11 SAN60 幸運50 INT65 目星70 聞き耳25 図書館60 回避40",
    )
}

fn overed() -> ReadContext {
    writer(
        "dx",
        "Aoi HP30 侵蝕40 肉体4 感覚2 精神2 社会2 ドッジ4DX 攻撃10DX7+4[攻12]",
    )
}

fn utakaze() -> ReadContext {
    writer("utakaze", "ミミ 勇気4 知恵3 愛情3 戦い2 龍 月 希望10")
}

fn said(wish: Wish, text: &str) -> Said {
    Said {
        wish,
        text: text.to_owned(),
        is_hidden: false,
    }
}

fn heard(message: &str, around: &ReadContext) -> Vec<Said> {
    hear(message, false, around, &Meter::for_question()).unwrap()
}

#[test]
fn conversation_asks_for_nothing_whoever_writes_it() {
    assert!(CONVERSATION.lines().count() > 100);
    for around in [ReadContext::default(), investigator(), overed(), utakaze()] {
        assert_eq!(heard(CONVERSATION, &around), []);
    }
}

#[test]
fn checks_changes_and_whole_names_are_heard_even_with_a_mistake_in_them() {
    let cases = [
        (
            ReadContext::default(),
            "2d6|２Ｄ６＋３|2D|2D+3>=8 登攀|2d6 + 3 climb|d20 attack|D66|CCB<=75 目星|CCB<=75【目星】|ccb<=75目星|CC <= 50|cc<=50 こぶし|10DX 攻撃|(5+2)dx7+4|6UK|SG>=5|S2d6|s 1d100|x3 2d6|choice[a,b]|choice 寿司 焼肉|C(1+2)|`2d6`|:HP-3|：侵蝕＋１ｄ１０|2d6+|300DX|4d6k3|2d6 3|CCB<={SAN}|5+2DX7",
        ),
        (
            investigator(),
            "目星|【目星】|目星+10|目星 ハード|目星 1/2|目星　ボーナス1|S目星|x3 目星|目星 # 本棚|目星+10 # 本棚|目星 補正+10|INT|アイデア|1/1D6|0/1|CCB<=50 はったり|目星 困難|成長 心理学|x3 1/1D6|S0/1D3|1/1d6 グール|SANc(1/1D6)|SANチェック 0/1|1d3+db|CC|成長 目星|@HP-2|:HP-|big swing|big swing+2",
        ),
        (
            overed(),
            "攻撃|攻撃>=30|攻撃+10D|攻撃 ダイス+6 C値-1|知覚|情報:UGN|衝動判定|登場|リザレクト|バックトラック|:侵蝕+5 エフェクト",
        ),
        (
            utakaze(),
            "勇気|勇気+戦い|勇気＋戦い コール|勇気+戦い>=3|勇気+戦い>=3 # 崖",
        ),
        (writer("detatoko", "A 体力10"), "3DS 判定"),
    ];
    let mut missed = Vec::new();
    for (around, lines) in cases {
        missed.extend(
            lines
                .split('|')
                .filter(|&line| !matches!(&heard(line, &around)[..], [only] if only.text == line && only.wish != Wish::Odds)),
        );
    }
    assert_eq!(missed, [""; 0]);
}

#[test]
fn lines_are_heard_in_order_and_a_code_block_is_only_quoted() {
    let message = "いきます\r\n目星\n\n？ 聞き耳\n```\n2d6\n```\n:HP-1\n?:HP-1";
    assert_eq!(
        heard(message, &investigator()),
        [
            said(Wish::Roll, "目星"),
            said(Wish::Odds, "聞き耳"),
            said(Wish::Roll, ":HP-1")
        ]
    );
}

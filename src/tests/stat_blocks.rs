use super::never_guess::assert_reads;
use crate::answer::Language;
use crate::character::{Character, Sheet, StatBlocks};
use crate::games::CATALOG;
use crate::games::testing::Player;

fn read(game: Option<&str>, text: &str) -> Result<Vec<Sheet>, String> {
    let blocks = StatBlocks {
        games: &CATALOG.character_rules(),
        dialect: CATALOG.dialect(game),
    };
    blocks
        .read_list(text)
        .map_err(|error| Language::En.plain().refusal(&error.into()))
}

fn player(game: Option<&str>, text: &str) -> Player {
    Player::new(&Character {
        id: 1,
        sheet: read(game, text).unwrap().remove(0).into(),
        state: Default::default(),
    })
}

#[test]
fn a_block_reads_the_same_in_either_language_and_any_spelling() {
    let clean = read(
        None,
        "葵 HP30 行動7 侵蝕95 ロイス6 肉体4 コスト6 ドッジ4DX+1 攻撃10DX7+4[攻12]",
    )
    .unwrap();
    for typed in [
        "葵 hp:30 init:7 encroachment:95 lois:6 body:4 cost:6 dodge:4DX+1 attack:10DX7+4[攻12]",
        "PC:\r\n\r\n葵：　ＨＰ＝３０　行動値 7 侵蝕率95% ロイス 6 肉体4 コスト6 回避 4DX+1 攻撃 10DX7+4[攻12]、",
    ] {
        assert_eq!(read(None, typed).unwrap(), clean, "{typed}");
    }
}

#[test]
fn a_characters_attack_has_their_bonus_dice_and_its_cost() {
    let mut player = player(
        None,
        "Aoi hp:30 encroachment:95 body:4 白兵3 cost:6 attack:2DX7+4[power 12]",
    );
    assert_reads(
        &player,
        &[
            ("攻撃", "4DX7+4[攻12]"),
            ("白兵", "6DX10+3"),
            ("ドッジ", "6DX10"),
        ],
    );
    player.roll("攻撃", &[1, 2, 3, 4]);
    assert_eq!(player.counter("侵蝕"), 101);
}

#[test]
fn enemies_have_copies_tags_and_several_attacks() {
    let sheets = read(
        None,
        "黒幕 HP180 攻撃12DX7+4[攻15][範囲][3回] 攻撃14DX7[攻20][pierce], Agent ×2 HP25 ドッジ12",
    )
    .unwrap();
    let names: Vec<_> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
    assert_eq!(names, ["黒幕", "Agent1", "Agent2"]);
    let attacks: Vec<_> = sheets[0]
        .entries
        .iter()
        .map(|entry| entry.attack.clone().unwrap())
        .map(|attack| (attack.is_area, attack.uses, attack.pierces))
        .collect();
    assert_eq!(attacks, [(true, Some(3), false), (false, None, true)]);
    let ghoul = read(Some("coc7"), "グール HP13 DEX65 攻撃CC<=50[1D6+1D4]")
        .unwrap()
        .remove(0);
    assert_eq!(
        ghoul.entries[0].attack.clone().unwrap().damage.unwrap(),
        "1D6+1D4"
    );
}

#[test]
fn a_paper_sheet_of_any_game_can_be_rolled() {
    assert_reads(
        &player(None, "ポポ 勇気4 戦い2 龍 月"),
        &[("戦い コール", "6UK@5"), ("勇気+騎乗", "4UK")],
    );
    assert_reads(
        &player(Some("coc7"), "蓮 目星70 SAN55 BLD1 DB+1D4"),
        &[
            ("目星", "CC<=70"),
            ("0/1", "CC<=55 0/1"),
            ("1d3+db", "1D3+1D4"),
        ],
    );
    assert_reads(
        &player(
            Some("detatoko"),
            "カイ 体力14 フラグ3 斬撃2 パワー1 祈り2DS+2",
        ),
        &[("斬撃", "2JD3"), ("パワー", "1JD3"), ("祈り", "2DS3+2>=8")],
    );
}

#[test]
fn what_is_neither_a_value_nor_a_check_is_refused_by_name() {
    for (text, words) in [
        ("敵 HP30 はやい", "はやい"),
        ("敵 HP30 hp:31", "twice"),
        ("HP30 行動5", "a name"),
        ("敵 HP30 攻撃8DX[謎]", "攻撃8DX[謎]"),
        ("敵 HP2D6", "HP"),
        ("敵×21 HP1", "20"),
    ] {
        let refusal = read(None, text).unwrap_err();
        assert!(refusal.contains(words), "{text}: {refusal}");
    }
}

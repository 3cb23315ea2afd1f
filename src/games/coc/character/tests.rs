use serde_json::json;

use crate::games::testing::Player;

fn sixth() -> Player {
    Player::of_ccfolia(json!({
        "name": "探索者",
        "status": [{"label": "HP", "value": 11, "max": 11}, {"label": "SAN", "value": 60, "max": 60}],
        "params": [{"label": "STR", "value": "12"}, {"label": "INT", "value": "13"}, {"label": "DB", "value": "+1D4"}],
        "commands": "1d100<={SAN} 【正気度ロール】\nCCB<=70 【アイデア】\nCCB<=55 【目星】\n\
            CCB<={STR}*5 【STR × 5】\n1d3+{DB} 【こぶし】\nRESB({STR}-10) 【STR対抗】\n1R目は様子見",
    }))
}

fn seventh() -> Player {
    Player::of_ccfolia(json!({
        "name": "Investigator",
        "status": [{"label": "正気度", "value": "45"}, {"label": "幸運", "value": 50}],
        "params": [{"label": "INT", "value": "65"}],
        "commands": "CC<={正気度} 【SANチェック】\nCC<={幸運} 【幸運】\nCC<=60 【目星】",
    }))
}

#[test]
fn an_investigator_imports_as_their_edition_with_every_check() {
    assert_eq!([sixth().game(), seventh().game()], ["coc6", "coc7"]);
    assert_eq!(
        sixth().checks(),
        [
            "CC<=60", "CCB<=70", "CCB<=55", "CCB<=60", "1D3+1D4", "RESB(2)"
        ]
    );
}

#[test]
fn a_san_check_takes_its_loss_and_the_next_is_against_what_is_left() {
    for typed in [
        "1/1D6",
        "ＳＡＮｃ（１／１ｄ６）",
        "SANチェック 1/1D6 グール",
        "正気度ロール 1/1D6",
        "CCB<={SAN} 1/1D6",
        "1d100<=60 1/1d6",
    ] {
        let mut player = sixth();
        player.roll(typed, &[61, 4]);
        assert_eq!(player.counter("SAN"), 56, "{typed}");
        player.roll("1/1D6", &[57, 2]);
        player.roll("1/1D6", &[54]);
        assert_eq!(player.counter("SAN"), 53, "{typed}");
    }
    let mut player = seventh();
    player.roll("0/1D10", &[9, 7]);
    assert_eq!(player.counter("正気度"), 35);
}

#[test]
fn a_loss_is_rolled_against_the_counter_whatever_the_sheet_has_of_that_name() {
    for commands in ["CCB<=50 目星\n:SAN-1", "CCB<=70 【SANチェック】"] {
        let status = json!([{"label": "SAN", "value": 40}]);
        let mut player = Player::of_ccfolia(json!({"status": status, "commands": commands}));
        player.roll("SAN 1/1D6", &[50, 4]);
        assert_eq!(player.counter("SAN"), 36, "{commands}");
    }
}

#[test]
fn a_skill_takes_a_bonus_die_after_its_name() {
    let words = seventh().roll("目星[+1]+20", &[9, 1, 5]).words;
    assert!(words.starts_with("CC(1) ≤ 80 → 15"), "{words}");
}

#[test]
fn halved_damage_is_no_san_check() {
    let mut player = sixth();
    assert!(player.roll("1D6/2", &[5]).words.starts_with("1D6/2 → 2"));
    assert_eq!(player.counter("SAN"), 60);
}

#[test]
fn a_check_against_another_san_only_offers_its_loss() {
    let mut player = sixth();
    let reply = player.roll("CCB<=40 1/1D6", &[90, 3]);
    assert_eq!(player.counter("SAN"), 60);
    player.press(&reply, 0, &[]);
    assert_eq!(player.counter("SAN"), 57);
}

#[test]
fn a_shock_offers_the_idea_roll_and_each_insanity_is_named_as_it_comes() {
    let mut player = sixth();
    let shock = player.roll("1/1D20", &[90, 11]);
    assert!(shock.offers[0].advised && !shock.words.contains("不定の狂気"));
    let idea = player.press(&shock, 0, &[70]);
    assert!(idea.words.starts_with("CCB ≤ 70 → 70 成功"));
    assert!(player.roll("1/1D3", &[5]).words.contains("不定の狂気"));
    assert!(
        player
            .roll("1/1D100", &[90, 80])
            .words
            .contains("永久的狂気")
    );
    assert_eq!(player.counter("SAN"), 0);
}

#[test]
fn a_failure_is_saved_with_the_characters_own_luck() {
    let mut player = seventh();
    let failed = player.roll("目星", &[6, 8]);
    let advice = player.press(&failed, 0, &[]);
    assert!(advice.words.contains("50から42") && advice.offers[0].advised);
    player.press(&advice, 0, &[]);
    assert_eq!(player.counter("幸運"), 42);

    for beyond_saving in ["SANチェック", "幸運"] {
        let offers = player.roll(beyond_saving, &[6, 8]).offers;
        assert!(offers.is_empty());
    }
}

#[test]
fn questions_take_what_is_left_out_from_the_character() {
    use crate::games::testing::figures;
    for (player, asked, in_full) in [
        (
            sixth(),
            "coc sanity losses:1/1D6",
            "san:60 idea:70 edition:6",
        ),
        (seventh(), "coc sanity losses:1/1D6", "san:45 idea:65"),
        (seventh(), "coc sanity losses:1/1D6 san:80", "idea:65"),
        (seventh(), "coc odds skill:30 roll:85", "luck:50"),
        (sixth(), "coc odds skill:30", "edition:6"),
    ] {
        assert_eq!(
            player.figures(asked),
            figures(&format!("{asked} {in_full}"))
        );
    }
}

#[test]
fn the_roll_under_a_sanity_answer_is_the_characters_in_either_edition() {
    for (mut player, faces, left) in [(sixth(), &[90, 3][..], 57), (seventh(), &[9, 1, 3], 42)] {
        player.press(&player.ask("coc sanity losses:1/1D6"), 0, faces);
        assert_eq!(player.counter("SAN"), left);
    }
}

#[test]
fn a_loss_without_its_colon_is_not_rolled_as_a_check() {
    assert!(
        seventh()
            .try_roll("SAN-3", &[])
            .err()
            .unwrap()
            .contains(":SAN-3")
    );
    assert!(
        seventh()
            .roll("目星-10", &[5, 5])
            .english
            .contains("CC ≤ 50")
    );
}

//! `vs`, in every game.

use serde_json::json;

use super::answers::assert_every_form_works;
use super::{answer, dialect, line, reader};
use crate::games::CATALOG;
use crate::games::testing::{Player, cause, figures, roll_words, rolled};
use crate::notation::{Line, Opposed, Preset};
use crate::odds::testing::{assert_close, enumerate};
use crate::request::Request;

#[test]
fn its_odds_equal_every_pair_of_throws_scored() {
    for (game, text, most_dice) in [
        ("plain", "2D4+1 vs 1D10", 3),
        ("plain", "2B4>=3 vs 3B4>=4", 5),
        ("dx", "2DX11-3 vs 1DX11", 3),
        ("utakaze", "3UK vs 2UK@4", 5),
        ("detatoko", "1JD+1 vs 1JD", 4),
        ("assault", "AE45 vs AES30", 2),
        ("coc7", "CC<=60 vs CC<=45", 4),
        ("coc6", "CCB<=60 vs CCB<=45", 2),
        ("emoklore", "2DM<=5 vs 1DM<=8", 3),
        ("shinobigami", "SG+3 vs SG@10#4", 4),
        ("SwordWorld2.5", "2D6+9 vs 2D6+1", 4),
        ("GranCrest", "2D6 vs 2D6+5", 4),
        ("DungeonsAndDragons5", "AR+3A vs AR+1", 3),
    ] {
        let check = Line::parse(text, CATALOG.dialect(Some(game)))
            .expect(text)
            .check;
        let (mut prevails, mut tied, mut all) = (0.0, 0.0, 0.0);
        for (outcome, weight) in enumerate(&*check, most_dice) {
            prevails += weight * f64::from(outcome.success == Some(true));
            tied += weight * f64::from(outcome.remark(Opposed::TIED).is_some());
            all += weight;
        }
        assert_close(all, 1.0);
        let asked = format!("{game}:{text}");
        let odds = figures(&format!("odds {asked}"));
        let figure = |key: &str| odds[key].as_f64().unwrap();
        assert_close(figure("chance"), prevails);
        assert_close(figure("draw"), tied);
        assert_close(figure("win") + figure("draw") + figure("loss"), 1.0);
        assert!(assert_every_form_works(answer(&Request::odds(
            &asked, None
        ))));
        let line = Line::from(check);
        assert_eq!(Line::from_stored(&line.to_stored(), dialect()), Ok(line));
    }
}

#[test]
fn a_tie_goes_as_its_game_says() {
    assert_eq!(rolled("1D6 vs 1D6", &[3, 3])["success"], json!(null));
    assert_eq!(
        rolled("SwordWorld2.5:2D6 vs 2D6", &[3, 4, 5, 2])["success"],
        false
    );
    assert!(
        roll_words("2D6+3 vs 2D6+1", &[1, 2, 3, 4]).starts_with("2D6+3 vs 2D6+1 → 6 対 8：負け")
    );
}

#[test]
fn the_hint_is_for_the_first_and_a_reroll_is_against_the_same_opponent() {
    let odds = figures("odds Arianrhod:1D6 vs 1D6");
    // Against a 1 it is enough not to fumble. Against any other face it has to be higher.
    let once = [5.0, 4.0, 3.0, 2.0, 1.0, 0.0].map(|wins: f64| wins / 6.0);
    let twice: f64 = once.iter().map(|chance| 1.0 - (1.0 - chance).powi(2)).sum();
    assert_eq!(odds["options"][1]["name"], "reroll");
    assert_close(odds["options"][1]["chance"].as_f64().unwrap(), twice / 6.0);
    assert_eq!(
        odds["options"][0]["chance"],
        figures("odds Arianrhod:2D6 vs 1D6")["chance"]
    );
}

#[test]
fn before_anything_but_dice_it_is_a_comment() {
    for comment in ["vs ゴブリン", "vs D", "vs Dragon", "vsync"] {
        assert_eq!(line(&format!("2D6 {comment}")).comment, comment);
    }
    assert_eq!(
        line("２ｄ６ ＶＳ. 1d10 腕相撲").check.to_string(),
        "2D6 vs 1D10"
    );
    assert_eq!(cause("2D6 vs 4DX"), "opposed-mixed");
    assert_eq!(cause("2D6>=7 vs 2D6"), "opposed-unfit");
    assert_eq!(cause("2D6 vs 2D6 vs 2D6"), "stray");
}

#[test]
fn either_side_may_be_a_name() {
    let here = CATALOG.dialect(Some("SwordWorld2.5"));
    let presets = crate::internals::saved(vec![Preset::new("回避", "2D6+4", here)], Vec::new());
    let read = reader(Some(&presets)).read("回避+1 vs 2D6+3").unwrap();
    assert_eq!(read.to_stored(), "SwordWorld2.5:2D6+5 vs 2D6+3 # 回避");
}

#[test]
fn a_side_pays_for_its_own_dice_and_not_for_its_opponents() {
    let mut player = Player::of_file("//気力=12\n//フラグ=5\n1JD 斬撃");
    let will = |player: &Player| player.who().number("気力");
    player.roll("斬撃 vs 1JD5", &[6, 6, 1, 1, 4]);
    assert_eq!(will(&player), Some(12));
    player.roll("斬撃 vs 1JD5", &[1, 1, 3, 6, 6]);
    assert_eq!(will(&player), Some(9));
}

use proptest::prelude::*;

use super::{read_amount, read_defenders, read_effects, scanner_for};
use crate::games::dx::rules::{self, Adjustment};
use crate::notation::{Cause, Line, Mistake, NotationVersion, Preset};
use crate::odds::testing::seeded;
use crate::tests::{dialect, line, reader};

fn cause(mistake: Mistake) -> String {
    match mistake.cause {
        Cause::Named(name) => name.to_owned(),
        Cause::OutOfRange(range) => range.0.name.to_owned(),
        Cause::Suggesting(mended) => mended,
        other => format!("{other:?}"),
    }
}

/// The check as it prints, or the cause of its refusal. `技` is a preset.
fn read(text: &str) -> String {
    let presets = crate::internals::saved(
        vec![Preset::new("技", "8DX9+4[攻5]", dialect())],
        Vec::new(),
    );
    reader(Some(&presets))
        .read(text)
        .map_or_else(cause, |line| line.check.to_string())
}

#[test]
fn tags_read_in_either_language_and_any_width() {
    for (typed, clean) in [
        ("12DX7+4[攻15][妖精]>=40", "12DX7+4[攻15][妖精]>=40"),
        ("12dx7+4[Fairy][power 15+2D10]", "12DX7+4[攻15+2D][妖精]"),
        ("５ＤＸ［支配 ３］［風鳴り２］", "5DX10[支配3][風鳴り2]"),
        (
            "5DX[dominion 3][claw 2][fairy 2]",
            "5DX10[妖精2][支配3][風鳴り2]",
        ),
        ("5DX[攻3][攻-1+1D]+2@8", "5DX8+2[攻2+1D]"),
        ("5DX[攻0]", "5DX10[攻0]"),
        ("5DX [攻撃]", "5DX10"),
        ("5DX[毒]", "tag-unknown"),
        ("5DX[攻3", "tag-open"),
        ("5DX[攻2D6]", "only-d10"),
        ("5DX>=9[攻3]", "tag-misplaced"),
        ("5DX>=9 [攻3]", "stray"),
        ("5DX [攻3]", "stray"),
        ("5DX # [攻3]", "5DX10"),
        ("5DX[妖精10]", "fairy"),
    ] {
        assert_eq!(read(typed), clean, "{typed}");
    }
}

#[test]
fn adjustments_follow_a_name() {
    for (typed, clean) in [
        ("技+10D", "18DX9+4[攻5]"),
        ("技 C-1", "8DX8+4[攻5]"),
        ("技 c-3(7)", "8DX7+4[攻5]"),
        ("技 C-3(7) C-1(5)", "8DX5+4[攻5]"),
        ("技 C-3(7) C-1", "8DX5+4[攻5]"),
        ("技@6 C-1(7)", "8DX6+4[攻5]"),
        ("技＋２＋３Ｄ－１[攻2][妖精]>=30", "11DX9+5[攻7][妖精]>=30"),
        ("技-20D", "0DX9+4[攻5]"),
        ("技+1D10", "dice-not-allowed"),
        ("技+200D", "dice"),
    ] {
        assert_eq!(read(typed), clean, "{typed}");
    }
}

#[test]
fn what_was_misread_is_rolled_or_refused() {
    for (typed, result) in [
        ("8DX12", "8DX11"),
        ("8DX クリティカル値7", "8DX7"),
        ("8DX+4 目標9", "stray"),
        ("5r+4", "5DX10+4"),
        ("5r+4@8", "5DX8+4"),
    ] {
        assert_eq!(read(typed), result, "{typed}");
    }
    assert!(reader(None).read("5r+4").is_err());
}

#[test]
fn stored_comments_stay_comments() {
    let first = dialect().of_version(NotationVersion::FIRST);
    for comment in ["クリティカル値7", "目標9", "[攻5]"] {
        let line = Line::parse(&format!("8DX {comment}"), first).unwrap();
        assert_eq!(
            (line.check.to_string().as_str(), line.comment.as_str()),
            ("8DX10", comment)
        );
        assert_eq!(Line::parse(&line.to_typed(dialect()), dialect()), Ok(line));
    }
}

fn effects(text: &str) -> String {
    read_effects(text).map_or_else(cause, |effects| {
        let printed = effects
            .iter()
            .map(|it| format!("{} {} {}", it.adjustment, it.cost, it.name));
        printed.collect::<Vec<_>>().join(", ")
    })
}

#[test]
fn effects_are_read_as_players_write_them() {
    for (typed, clean) in [
        (
            "C-3(7) 2% コンセントレイト, +3D+2 3% 一閃",
            "C-3(7) 2% コンセントレイト, +3D+2 3% 一閃",
        ),
        (
            "Ｃ－３（７）　２％　甲、［攻６］２％乙\n",
            "C-3(7) 2% 甲, [攻6] 2% 乙",
        ),
        (
            "Cross Fire +2 +3d 4%; Claw c-1 3 %",
            "+3D+2 4% Cross Fire, C-1 3% Claw",
        ),
        ("+1D 10点 肉体, +1 2pt", "+1D 10pt 肉体, +1 2pt "),
        ("+3D 一閃", "cost-missing"),
        ("+3D 3 一閃", "cost-missing"),
        ("3D 2% 一閃", "effect-empty"),
        ("一閃 2%", "effect-empty"),
        ("+3D 2% 甲 +2 1% 乙", "effect-stray"),
        ("+3D 2% 甲 [攻5]", "effect-stray"),
        ("+3D 1000%", "cost"),
    ] {
        assert_eq!(effects(typed), clean, "{typed}");
    }
}

#[test]
fn defences_and_reductions_are_read_or_refused() {
    let defenders = |text| {
        read_defenders(text).map_or_else(cause, |all| {
            let printed = all.iter().map(|it| {
                it.map_or("-".to_owned(), |it| {
                    format!(
                        "HP{} {} G{} A{}",
                        it.hp,
                        match it.dodge {
                            rules::attack::Dodge::None => "-".to_owned(),
                            rules::attack::Dodge::Fixed(score) => score.to_string(),
                            rules::attack::Dodge::Rolled(check) =>
                                crate::notation::Check::from(check).to_string(),
                        },
                        it.guard,
                        it.armor
                    )
                })
            });
            printed.collect::<Vec<_>>().join(",")
        })
    };
    for (typed, clean) in [
        (
            "HP30 4DX+1 ガード3 装甲5、ｈｐ２６",
            "HP30 4DX10+1 G3 A5,HP26 - G0 A0",
        ),
        ("armour 2 hp: 9 dodge 12, -", "HP9 12 G0 A2,-"),
        ("HP30 4DX10+1 G3 A5", "HP30 4DX10+1 G3 A5"),
        ("4DX+1", "defence-form"),
        ("HP30 5", "defence-form"),
        ("HP30 HP31", "defence-form"),
        ("HP0", "hp"),
    ] {
        assert_eq!(defenders(typed), clean, "{typed}");
    }
    let amounts =
        ["3+2D", "２ｄ１０ ＋ ３", "3+2D6", "3 x"].map(|text| Some(read_amount(text)?.to_string()));
    assert_eq!(
        amounts,
        [Some("3+2D".into()), Some("3+2D".into()), None, None]
    );
}

const CHECK: &str = "[0-9]DX([2-9]|11)([-+][0-9])?(\\[攻-?[0-9](\\+[12]D)?\\])?(\\[妖精[12]?\\])?(\\[支配[12]\\])?(\\[風鳴り[12]\\])?";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn tags_print_and_read_back_unchanged(text in CHECK, target in "(>=[0-9])?") {
        let typed = line(&format!("{text}{target}"));
        prop_assert_eq!(&line(&typed.check.to_string()), &typed);
        prop_assert_eq!(Line::from_stored(&typed.to_stored(), dialect()), Ok(typed));
    }

    #[test]
    fn adjustments_print_and_read_back_unchanged(
        text in "(@[2-9])?( ?(C[-+][0-2](\\([2-9]\\))?|[-+][0-9]D?|\\[攻[0-9]D?\\]|\\[妖精\\])){0,4}",
    ) {
        let read = |text: &str| {
            let mut scanner = scanner_for(text);
            Adjustment::read(&mut scanner).ok().filter(|_| scanner.peek().is_none())
        };
        // `+4@8-1` is refused, as it is in a check.
        if let Some(adjustment) = read(&text) {
            prop_assert_eq!(read(&adjustment.to_string()), Some(adjustment));
        }
    }


}

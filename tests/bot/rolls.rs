//! How much a roll says.

use crate::table;

/// Each with its dice.
const ROLLS: [(&str, &[i32]); 13] = [
    ("2D6+3>=8 Climb", &[3, 4]),
    ("2D6+3>=8", &[1, 2]),
    ("2D6", &[6, 6]),
    ("1D100<=70", &[42]),
    ("3DX8+4>=15", &[9, 3, 2, 5]),
    ("6UK@5>=4", &[1, 3, 5, 5, 2, 6]),
    ("6UK>=3", &[1, 1, 3, 3, 5, 6]),
    ("7UR[vs3]", &[1, 1, 2, 3, 4, 5, 6]),
    ("2DS4+1", &[4, 4, 2]),
    ("CCB<=70 目星", &[42]),
    ("CC(1)<=40", &[2, 3, 7]),
    ("2DM<=7", &[3, 4]),
    ("SG+1>=6", &[3, 4]),
];

#[tokio::test]
async fn a_roll_is_three_lines() {
    let (bot, player) = table().await;
    for (language, player) in [("en", player.clone()), ("ja", player.japanese())] {
        let mut transcript = String::new();
        for (check, dice) in ROLLS {
            bot.will_roll(dice);
            let reply = player.say(&format!("/roll check:{check}")).await;
            let text = reply.text();
            assert!(text.lines().count() <= 3, "{text}");
            assert_eq!(bot.unused_dice(), "");
            let labels = reply
                .buttons()
                .into_iter()
                .map(|button| button["label"].to_string());
            transcript += &format!("{text}\n{}\n\n", labels.collect::<Vec<_>>().join(" "));
        }
        insta::assert_snapshot!(language, transcript);
    }
}

#[tokio::test]
async fn luck_is_told_only_in_the_outer_tenths_and_a_failure_is_not_rolled_again_for_free() {
    let (bot, player) = table().await;
    // Of 36 throws, 3 make 11 or more, and 6 make 10 or more.
    for (dice, luck) in [
        ([5, 6], "top 9%"),
        ([4, 6], ""),
        ([2, 2], ""),
        ([1, 2], "bottom 9%"),
    ] {
        bot.will_roll(&dice);
        let reply = player.say("/roll check:2D6>=7").await;
        let said = reply.text();
        assert_eq!(said.split_once(" · ").map_or("", |(_, rest)| rest), luck);
        reply.says("(58% chance)");
        assert_eq!(reply.has_button("Roll again"), dice[0] + dice[1] >= 7);
    }
    player.say("/roll check:CCB<=70").await.lacks("chance");
}

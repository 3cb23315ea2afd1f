//! One check on the same dice does the same by every route, in every game.

use rand::prelude::*;

use super::channel::*;
use crate::character::{Actor, Changed, CharacterRef};
use crate::odds::Meter;
use crate::odds::testing::seeded_dice;
use crate::request::{Caller, Id, hear};
use crate::store::Freshness;
use crate::table::{Change, Command, Rolled, decide};

const PLAYER: Id = 2;
const SEEDS: u64 = 40;

struct Example {
    game: &'static str,
    /// `#` is a number from 1 to 9, here and in a check.
    block: &'static str,
    /// Those that can be aimed at someone.
    attacks: &'static [&'static str],
    others: &'static [&'static str],
}

const EXAMPLES: [Example; 11] = [
    Example {
        game: "dx",
        block: "hp:2# encroachment:#5 lois:5 body:# mind:# social:# cost:# attack:#DX8+#[power #]",
        attacks: &["攻撃", "攻撃 +#D", "肉体", "#DX7+#"],
        others: &["登場", "衝動判定>=#", "情報:UGN>=1#", ":HP-#", ":侵蝕+1D10"],
    },
    Example {
        game: "utakaze",
        block: "勇気# 戦い# 龍 月 希望#",
        attacks: &["勇気+戦い", "#UK", "#UK@5"],
        others: &["勇気+戦い>=3"],
    },
    Example {
        game: "detatoko",
        block: "体力1# 気力1# フラグ# 剣技2",
        attacks: &["剣技", "2JD", "1JD#"],
        others: &["2DS>=8", "剣技>=#", "0DS+1>=6"],
    },
    Example {
        game: "assault",
        block: "hp:2#",
        attacks: &["AE#5"],
        others: &["AES#0"],
    },
    Example {
        game: "coc7",
        block: "HP1# SAN#5 DEX50 目星#0 近接戦闘#5",
        attacks: &["近接戦闘", "CC(1)<=#0"],
        others: &["目星", "1/1D6", "1D3/1D10"],
    },
    Example {
        game: "coc6",
        block: "HP1# SAN#5 目星#0 こぶし#5",
        attacks: &["こぶし", "CCB<=#0"],
        others: &["目星", "1/1D6"],
    },
    Example {
        game: "emoklore",
        block: "hp:1#",
        attacks: &["2DM<=#"],
        others: &["3DM<=#"],
    },
    Example {
        game: "shinobigami",
        block: "hp:#",
        attacks: &["SG>=#"],
        others: &["SG+1>=#"],
    },
    Example {
        game: "plain",
        block: "hp:2# attack:1D20+#",
        attacks: &["攻撃", "2D6+#"],
        others: &["3D6>=1#", ":HP-1D6"],
    },
    Example {
        game: "SwordWorld2.5",
        block: "hp:2# attack:2D6+#",
        attacks: &["攻撃", "2D6+#>=1#"],
        others: &["K[0,1,2,3,4,5,6,7,8,9]+#@9", "2D6@10+#>=2#"],
    },
    Example {
        game: "Ryutama",
        block: "hp:1# attack:R8,6+#",
        attacks: &["攻撃", "R8,6>=#"],
        others: &["R4,10+#>=1#"],
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    Typed,
    Chat,
    Called,
    Aimed,
    /// By the GM, with `as`.
    ForThem,
}

/// What a roll came to for its roller.
#[derive(Debug, PartialEq)]
struct Result {
    rolled: Vec<String>,
    changed: Vec<Changed>,
}

fn filled(pattern: &str, random: &mut StdRng) -> String {
    let digit = |c| {
        if c == '#' {
            random.random_range('1'..='9')
        } else {
            c
        }
    };
    pattern.chars().map(digit).collect()
}

/// Decides the route's last step, and commits nothing, so that every route starts from the same character.
async fn result_by(
    route: Route,
    text: &str,
    channel: &mut Channel,
    who: CharacterRef,
    game: &str,
    seed: u64,
) -> Result {
    let caller = |user| {
        let mut caller: Caller = caller(user);
        caller.settings.game = Some(game.to_owned());
        caller
    };
    let (user, command) = match route {
        Route::Typed => (PLAYER, Command::roll(text)),
        Route::Chat => {
            let character = Some(stored(&channel.play, who).await);
            let context = crate::request::ReadContext {
                character,
                settings: caller(PLAYER).settings,
                ..Default::default()
            };
            let heard = hear(text, true, &context, &Meter::for_question()).unwrap();
            let [heard] = &heard[..] else {
                panic!("{text} is no roll in chat");
            };
            (PLAYER, Command::roll(&heard.text))
        }
        Route::Called => {
            channel
                .try_as(&caller(GM), call(text))
                .await
                .map_err(in_english)
                .expect(text);
            let roll = controls(channel.latest())
                .find(|control| control.label == "Roll")
                .expect(text);
            (PLAYER, roll.tap.clone().into_command(GM, false).unwrap())
        }
        Route::Aimed => (PLAYER, roll(text, Some("Foe"), None)),
        Route::ForThem => (GM, roll(text, None, Some("Aoi"))),
    };
    let caller = caller(user);
    let world = channel
        .play
        .load(&caller, &command, Freshness::Cached)
        .await
        .unwrap();
    let event = decide(
        &world,
        &caller,
        &command,
        &mut seeded_dice(seed),
        &Meter::for_question(),
    );
    let event = event
        .unwrap_or_else(|refusal| panic!("{text} by {route:?}: {}", in_english(refusal.into())));

    let actor = Actor::Character(who);
    let mut result = Result {
        rolled: Vec::new(),
        changed: Vec::new(),
    };
    for roll in event
        .rolls
        .into_iter()
        .filter(|roll| roll.by.actor == Some(actor))
    {
        result.rolled.push(match roll.rolled {
            Rolled::Check { check, outcome, .. } => format!("{check} {outcome:?}"),
            Rolled::Dice { faces, .. } => format!("{faces:?}"),
            Rolled::Reaction { .. } | Rolled::Damage { .. } => {
                panic!("{text} by {route:?} rolled more")
            }
        });
    }
    for change in event.changes {
        match change {
            Change::Actor {
                actor: same,
                changed,
                ..
            } if same == actor => result.changed.extend(changed),
            _ => {}
        }
    }
    result
}

#[test]
fn every_game_has_an_example() {
    // The declared games share one path, for which two of them stand.
    for game in crate::tests::written_games() {
        assert!(EXAMPLES.iter().any(|example| example.game == game.name()));
    }
}

#[tokio::test]
async fn a_check_on_the_same_dice_does_the_same_by_every_route() {
    let mut with_changes = std::collections::BTreeSet::new();
    for Example {
        game,
        block,
        attacks,
        others,
    } in EXAMPLES
    {
        for seed in 0..SEEDS {
            let mut random = StdRng::seed_from_u64(seed);
            let mut channel = Channel::new(seed).await;
            let sheet =
                sheets_of(Some(game), &format!("Aoi {}", filled(block, &mut random))).remove(0);
            let who = seat(&channel.play, PLAYER, sheet).await;
            let pattern = *[attacks, others].concat().choose(&mut random).unwrap();
            let text = filled(pattern, &mut random);

            let expected = result_by(Route::Typed, &text, &mut channel, who, game, seed).await;
            assert!(
                !expected.rolled.is_empty() || !expected.changed.is_empty(),
                "{text} did nothing"
            );
            if !expected.changed.is_empty() {
                with_changes.insert(game);
            }
            for route in [Route::Chat, Route::Called] {
                let result = result_by(route, &text, &mut channel, who, game, seed).await;
                assert_eq!(result, expected, "{game} {text} by {route:?}, seed {seed}");
            }
            channel.begin(sheets_of(Some(game), "Foe hp:50")).await;
            for route in [
                Route::Typed,
                Route::Chat,
                Route::Called,
                Route::ForThem,
                Route::Aimed,
            ] {
                if route != Route::Aimed || attacks.contains(&pattern) {
                    let result = result_by(route, &text, &mut channel, who, game, seed).await;
                    assert_eq!(
                        result, expected,
                        "{game} {text} by {route:?} in a fight, seed {seed}"
                    );
                }
            }
        }
    }
    // These are the games in which a check has a cost or a consequence.
    for game in ["dx", "detatoko", "coc7", "coc6"] {
        assert!(with_changes.contains(game), "{game} changed nothing");
    }
}

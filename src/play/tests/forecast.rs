//! The forecast's plan, played through a real fight's own commands and buttons.

use super::channel::*;
use crate::odds::Meter;
use crate::request::ReadContext;
use crate::table::{Command, FightCommand, PartyCommand};
use crate::view::Control;

const FIGHTS: usize = 200;
/// Of 50 fights each, in a database of their own, since one GM may store only so much.
const BATCHES: u64 = 2;
/// She can Resurrect about once, and then revive once.
const AOI: &str =
    "Aoi hp:12 init:9 encroachment:90 lois:4 body:1 cost:4 armor:2 dodge:2DX attack:3DX8[power 4]";
const BOSS: &str =
    "Boss hp:42 init:5 armor:3 revive:1 attack:5DX8[power 12][uses 1] attack:5DX[power 4]";

/// The GM plays both sides. False if the latest reply has no such button.
async fn press(channel: &mut Channel, label: &str) -> bool {
    let Some(command) = channel.button(label) else {
        return false;
    };
    channel.send(GM, command).await;
    true
}

async fn attack(channel: &mut Channel, actor: &str, text: &str) {
    channel.send(GM, roll(text, None, Some(actor))).await;
    press(channel, "Dodge").await;
    press(channel, "Damage").await;
}

/// The round in which the boss falls, if it does.
async fn fight(channel: &mut Channel) -> Option<usize> {
    channel.begin(sheets(BOSS)).await;
    let mut has_revived = false;
    for round in 1..=10 {
        attack(channel, "Aoi", "攻撃").await;
        channel
            .send(GM, Command::Fight(FightCommand::Show { is_private: true }))
            .await;
        if channel.latest().page.body.contains("**Boss** HP **0/42**") {
            return Some(round);
        }
        attack(
            channel,
            "Boss",
            if round == 1 { "攻撃" } else { "攻撃 (2)" },
        )
        .await;
        if !press(channel, "Resurrect").await && channel.button("Revive").is_some() {
            if has_revived {
                return None;
            }
            has_revived = press(channel, "Revive").await;
        }
    }
    None
}

#[tokio::test]
async fn a_small_fight_goes_as_its_forecast_says() {
    let mut channel = Channel::new(22).await;
    channel
        .send(GM, Command::Party(PartyCommand::Add(AOI.to_owned())))
        .await;
    let mut rounds = Vec::new();
    for _ in 0..FIGHTS {
        rounds.push(fight(&mut channel).await);
        channel.send(GM, Command::Fight(FightCommand::End)).await;
    }

    assert_forecast(
        &format!(
            "party:{} enemies:{}",
            AOI.replace(':', "="),
            BOSS.replace(':', "=")
        ),
        &rounds,
        &[3, 4, 5, 10],
    );
}

/// In their order. The last guards and the others dodge, whatever the attack. All can always revive.
const PARTY: [Member; 4] = [
    Member {
        name: "Beast",
        block: "init:12 dodge:6DX attack:5DX8[power 4] boost:+3D[power 6][cost 9]",
        boosts: true,
        extra: 0,
    },
    Member {
        name: "Flame",
        block: "init:9 dodge:3DX attack:4DX8[power 8][area]",
        boosts: false,
        extra: 0,
    },
    Member {
        name: "Swift",
        block: "init:8 dodge:5DX attack:4DX[power 9] boost:+4[cost 6] extra:1",
        boosts: true,
        extra: 1,
    },
    Member {
        name: "Shield",
        block: "init:2 guard:9 armor:3 attack:3DX[power 12]",
        boosts: false,
        extra: 0,
    },
];
/// Against these attacks it is a near thing whether to dodge or to guard. The minion dodges on its body.
const ENEMIES: &str = "Boss hp:110 init:10 armor:2 guard:6 dodge:5DX+4 attack:6DX8+5[power 2][area]; Minion hp:20 init:5 guard:3 body:4 attack:4DX+5[power 1][area]";

struct Member {
    name: &'static str,
    block: &'static str,
    boosts: bool,
    /// In how many of the first rounds they attack twice.
    extra: usize,
}

fn party() -> String {
    let blocks = PARTY.map(|Member { name, block, .. }| {
        format!("{name} hp:20 encroachment:72 lois:7 body:1 cost:5 {block}")
    });
    blocks.join("; ")
}

async fn is_down(channel: &mut Channel, enemy: &str) -> bool {
    channel
        .send(GM, Command::Fight(FightCommand::Show { is_private: true }))
        .await;
    channel
        .latest()
        .page
        .body
        .contains(&format!("**{enemy}** HP **0/"))
}

/// Gives whether the boss has fallen.
async fn member_acts(channel: &mut Channel, member: &Member, round: usize) -> bool {
    if member.boosts && round == 1 {
        channel
            .send(GM, roll("boost", None, Some(member.name)))
            .await;
    }
    for _ in 0..1 + usize::from(round <= member.extra) {
        let targets = if member.block.contains("[area]") {
            "all"
        } else {
            "Boss"
        };
        channel
            .send(GM, roll("攻撃", Some(targets), Some(member.name)))
            .await;
        press(channel, "Damage").await;
    }
    is_down(channel, "Boss").await
}

async fn enemy_acts(channel: &mut Channel, enemy: &str) {
    if is_down(channel, enemy).await {
        return;
    }
    channel
        .send(GM, roll("攻撃", Some("all"), Some(enemy)))
        .await;
    // A fumble asks for nothing.
    let Some(as_first_shown) = channel.button("Guard") else {
        return;
    };
    for member in &PARTY[..3] {
        channel
            .send(GM, roll("回避", None, Some(member.name)))
            .await;
    }
    // That brings the message up to date.
    channel.send(GM, as_first_shown).await;
    channel.send(GM, channel.pressing("Guard")).await;
    press(channel, "Damage").await;
    // With several down, a press first asks for whom.
    let gets_up = |control: &&Control| {
        ["Resurrect", "Revive"]
            .iter()
            .any(|word| control.label.contains(word))
    };
    for _ in 0..2 * PARTY.len() {
        let Some(control) = controls(channel.latest()).filter(gets_up).last() else {
            return;
        };
        let label = control.label.clone();
        press(channel, &label).await;
    }
    assert!(
        !controls(channel.latest()).any(|control| gets_up(&control)),
        "{}",
        channel.latest().page
    );
}

/// The round in which the boss falls, if it does by the third.
async fn climax(channel: &mut Channel) -> Option<usize> {
    channel.begin(sheets(ENEMIES)).await;
    for round in 1..=3 {
        for member in &PARTY {
            match member.name {
                "Flame" => enemy_acts(channel, "Boss").await,
                "Shield" => enemy_acts(channel, "Minion").await,
                _ => {}
            }
            if member_acts(channel, member, round).await {
                return Some(round);
            }
        }
    }
    None
}

#[tokio::test]
async fn four_with_effects_fight_enemies_that_dodge_and_guard_as_their_forecast_says() {
    let mut rounds = Vec::new();
    for seed in 0..BATCHES {
        let mut channel = Channel::new(seed).await;
        channel
            .send(GM, Command::Party(PartyCommand::Add(party())))
            .await;
        for _ in 0..50 {
            rounds.push(climax(&mut channel).await);
            channel.send(GM, Command::Fight(FightCommand::End)).await;
        }
    }
    let options = format!(
        "party:{} enemies:{} keep_lois:0",
        party().replace(':', "="),
        ENEMIES.replace(':', "=")
    );
    assert_forecast(&options, &rounds, &[2, 3]);
}

/// `rounds` has the round that each fight was won in. The share that was won by each of `compared` is held to the forecast.
fn assert_forecast(options: &str, rounds: &[Option<usize>], compared: &[usize]) {
    let request = crate::internals::request(&format!("gm boss {options}"), None).unwrap();
    let answered = request.answer(&ReadContext::default(), &Meter::for_question());
    let figures = answered.unwrap().answer.into_json().unwrap();
    let fights = rounds.len() as f64;
    for &last in compared {
        let forecast = figures["by_round"].get(last - 1).unwrap_or(&figures["win"]);
        let forecast = forecast.as_f64().unwrap();
        let won = rounds.iter().flatten().filter(|&&round| round <= last);
        let played = won.count() as f64 / fights;
        let deviation = (forecast * (1.0 - forecast) / fights).sqrt();

        assert!(
            (0.05..0.95).contains(&forecast),
            "round {last} tells nothing"
        );
        assert!(
            (played - forecast).abs() < 2.5 * deviation,
            "round {last}: {played} played, {forecast} forecast"
        );
    }
}

//! The forecast's plan, played through a real fight's own commands and buttons.

use super::channel::*;
use crate::odds::Meter;
use crate::request::ReadContext;
use crate::table::{Command, FightCommand, PartyCommand};

const FIGHTS: usize = 200;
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

    let request = crate::internals::request(
        &format!(
            "gm boss party:{} enemies:{}",
            AOI.replace(':', "="),
            BOSS.replace(':', "=")
        ),
        None,
    )
    .unwrap();
    let figures = request
        .answer(&ReadContext::default(), &Meter::for_question())
        .unwrap()
        .answer
        .into_json()
        .unwrap();
    let by_round = |round: usize| &figures["by_round"][round - 1];
    for (last, forecast) in [
        (3, by_round(3)),
        (4, by_round(4)),
        (5, by_round(5)),
        (10, &figures["win"]),
    ] {
        let forecast = forecast.as_f64().unwrap();
        let played = rounds
            .iter()
            .flatten()
            .filter(|&&round| round <= last)
            .count() as f64
            / FIGHTS as f64;
        let deviation = (forecast * (1.0 - forecast) / FIGHTS as f64).sqrt();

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

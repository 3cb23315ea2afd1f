//! The forecast's plan, played through a real fight's own commands and buttons.

use std::sync::{Arc, Mutex};

use super::sheets;
use crate::odds::Meter;
use crate::odds::testing::seeded_dice;
use crate::play::table::{Shown, TableCommand, View};
use crate::play::{Caller, Play, Surroundings};
use crate::render::Language;
use crate::store::testing::open;
use crate::store::{IN_MEMORY, Id, Member, Place, Which};

const FIGHTS: usize = 200;
/// She can Resurrect about once, and then revive once.
const AOI: &str =
    "Aoi hp:12 init:9 encroachment:90 lois:4 body:1 cost:4 armor:2 dodge:2DX attack:3DX8[power 4]";
const BOSS: &str =
    "Boss hp:42 init:5 armor:3 revive:1 attack:5DX8[power 12][uses 1] attack:5DX[power 4]";

/// The GM plays both sides.
struct Gm {
    play: Play,
    caller: Caller,
    commands: Id,
}

impl Gm {
    async fn send(&mut self, command: TableCommand) -> View {
        self.commands += 1;
        match self
            .play
            .at_table(&self.caller, self.commands, command)
            .await
            .unwrap()
        {
            Shown::View { view, .. } => view,
            _ => panic!("no view"),
        }
    }

    /// Gives the view unchanged if it has no such button.
    async fn press(&mut self, view: View, label: &str) -> View {
        match view
            .buttons
            .iter()
            .find(|button| button.label.starts_with(label))
        {
            Some(button) => {
                self.send(TableCommand::Press {
                    press: button.press.clone(),
                    answers: None,
                })
                .await
            }
            None => view,
        }
    }

    async fn attack(&mut self, actor: &str, text: &str) -> View {
        let rolled = self
            .send(TableCommand::Roll {
                text: text.to_owned(),
                targets: None,
                actor: Some(actor.to_owned()),
                is_private: false,
            })
            .await;
        let reacted = self.press(rolled, "Dodge").await;
        self.press(reacted, "Damage").await
    }

    /// The round in which the boss falls, if it does.
    async fn fight(&mut self) -> Option<usize> {
        self.send(TableCommand::Start(sheets(BOSS))).await;
        let mut has_revived = false;
        for round in 1..=10 {
            self.attack("Aoi", "攻撃").await;
            let lineup = self.play.lineup(&self.caller).await.unwrap().unwrap();
            if lineup.enemies[0].number("HP") <= Some(0) {
                return Some(round);
            }
            let hit = self
                .attack("Boss", if round == 1 { "攻撃" } else { "攻撃 (2)" })
                .await;
            let has = |label| {
                hit.buttons
                    .iter()
                    .any(|button| button.label.starts_with(label))
            };
            if has("Resurrect") {
                self.press(hit, "Resurrect").await;
            } else if has("Revive") && has_revived {
                return None;
            } else if has("Revive") {
                self.press(hit, "Revive").await;
                has_revived = true;
            }
        }
        None
    }
}

#[tokio::test]
async fn a_small_fight_goes_as_its_forecast_says() {
    let mut play = Play::new(open(IN_MEMORY).await);
    play.scripted_dice = Some(Arc::new(Mutex::new(seeded_dice(22))));
    let place = Place {
        guild: Some(5),
        channel: 6,
        post: None,
    };
    let member = Member {
        user: 1,
        name: "Aoi".to_owned(),
        check: serde_json::to_string(&sheets(AOI)[0]).unwrap(),
        character: None,
    };
    let join = |party: &mut Vec<Member>| {
        party.push(member);
        Ok(())
    };
    play.store
        .edit_party(place, Which::Own, join)
        .await
        .unwrap();
    let mut gm = Gm {
        play,
        caller: Caller::new(1, place, Language::En),
        commands: 0,
    };
    let mut rounds = Vec::new();
    for _ in 0..FIGHTS {
        rounds.push(gm.fight().await);
        gm.send(TableCommand::End).await;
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
        .answer(&Surroundings::default(), &Meter::for_question())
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

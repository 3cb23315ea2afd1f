//! A repeat, a lost reply and Undo, for every command. The cases are held against the variants of `Command`, so a
//! new command fails here until it has one.

use std::collections::BTreeSet;

use serde_json::Value as Json;
use strum::VariantNames;

use super::channel::*;
use crate::action::Define;
use crate::character::effects::{Effect, Until};
use crate::odds::Meter;
use crate::play::Lost;
use crate::request::{Caller, EventId, Id, Next, Request};
use crate::table::{
    CharacterCommand, Command, FightCommand, FightPress, Gift, GivenEffect, Holders, PanelPress,
    PartyCommand, Press, SessionCommand, UndoCause,
};

const AOI: Id = 2;
const REN: Id = 3;
/// Whatever the dice show, Aoi hits and Ren fails.
const PARTY: [(Id, &str); 2] = [
    (
        AOI,
        "Aoi hp:300 init:12 encroachment:40 lois:6 body:4 cost:6 dodge:4DX attack:10DX+100[power 12]",
    ),
    (
        REN,
        "Ren hp:300 init:7 encroachment:62 lois:5 body:2 mind:2 fairy:4 dodge:2DX attack:8DX+4[power 9]",
    ),
];
const ENEMIES: &str = "Boss hp:900 init:10 dodge:9 attack:10DX+100[power 5][uses 2]; Agent hp:900 init:1 dodge:9 attack:6DX";

#[derive(Clone)]
enum Step {
    Say(Id, Command),
    /// The control of the latest reply whose label starts so.
    Tap(Id, &'static str),
    FillIn(Id, &'static str),
    /// The first action that `/odds` offers for this check.
    FollowAdvice(Id, &'static str),
    /// For what needs the id of the user's character.
    About(Id, fn(i64) -> CharacterCommand),
}
use Step::*;

/// What the command of a case's last step is held to.
#[derive(Clone, Copy, PartialEq)]
enum Promise {
    /// Undo takes it back, and so does a reply that surely reached nobody.
    TakenBack,
    /// Undo takes it back. A lost reply doesn't, since recording may not begin again unannounced.
    StopsRecording,
    /// It is an Undo itself. A lost reply is mentioned.
    Final,
    OnlyLooks,
}
use Promise::*;

fn cases() -> Vec<(Promise, Vec<Step>)> {
    let fight = |command| Say(GM, Command::Fight(command));
    let party = |user, command| Say(user, Command::Party(command));
    let session = |command| Say(GM, Command::Session(command));
    let show = || fight(FightCommand::Show { is_private: false });
    let start = || Say(GM, start_fight(ENEMIES));
    let called = || Say(GM, call("衝動判定>=500"));
    let aoi_attacks = || Say(AOI, roll("攻撃", Some("Boss"), None));
    let boss_attacks = || Say(GM, roll("攻撃", Some("Aoi"), Some("Boss")));
    let buff = |to: &str| {
        let effect = Effect::typed("+2D", Some("Blessing"), Until::Scene, "").unwrap();
        let gift = Gift {
            origin: None,
            giver: None,
            effect: GivenEffect::Typed(effect),
            to: Holders::Named(to.to_owned()),
        };
        Say(
            AOI,
            Command::Give {
                gift,
                is_private: false,
            },
        )
    };
    let define = Define {
        name: "memo".to_owned(),
        value: "7".to_owned(),
    };
    let new_character = |block| Say(AOI, import(sheets(block).remove(0)));
    let plain = |text| Say(AOI, Command::roll(text));
    vec![
        (TakenBack, vec![plain("攻撃")]),
        (TakenBack, vec![plain(":HP-1D10")]),
        (TakenBack, vec![start(), aoi_attacks()]),
        (TakenBack, vec![start(), boss_attacks()]),
        (
            TakenBack,
            vec![start(), Say(GM, roll("登場", None, Some("Ren")))],
        ),
        (TakenBack, vec![plain(":HP=0"), Tap(AOI, "Resurrect")]),
        (TakenBack, vec![FollowAdvice(AOI, "攻撃>=120")]),
        (TakenBack, vec![buff("Aoi")]),
        (TakenBack, vec![start(), buff("Boss")]),
        (TakenBack, vec![called()]),
        (
            TakenBack,
            vec![Say(
                GM,
                Command::Call {
                    text: "登場".to_owned(),
                    is_secret: true,
                },
            )],
        ),
        // The fight.
        (TakenBack, vec![fight(FightCommand::Add(sheets(ENEMIES)))]),
        (
            TakenBack,
            vec![
                start(),
                fight(FightCommand::Add(sheets("Sniper hp:9 init:30"))),
            ],
        ),
        (TakenBack, vec![start()]),
        (
            TakenBack,
            vec![
                fight(FightCommand::Add(sheets(ENEMIES))),
                fight(FightCommand::Start(Vec::new())),
            ],
        ),
        (OnlyLooks, vec![start(), show()]),
        (
            TakenBack,
            vec![start(), Say(GM, correct("Boss", "HP-7 邪毒1 init=20"))],
        ),
        (
            TakenBack,
            vec![start(), Say(GM, correct("Ren", "HP-7 放心 init=20"))],
        ),
        (
            TakenBack,
            vec![
                start(),
                fight(FightCommand::Remove {
                    name: "Boss".to_owned(),
                }),
            ],
        ),
        (
            TakenBack,
            vec![
                start(),
                fight(FightCommand::Remove {
                    name: "Ren".to_owned(),
                }),
            ],
        ),
        (
            TakenBack,
            vec![
                start(),
                buff("Aoi"),
                Say(GM, correct("Boss", "HP-7 邪毒1")),
                fight(FightCommand::End),
            ],
        ),
        // Its board.
        (OnlyLooks, vec![start(), Tap(AOI, "Act")]),
        (
            TakenBack,
            vec![start(), Tap(AOI, "Act"), Tap(AOI, "攻撃 → Boss")],
        ),
        (TakenBack, vec![start(), Tap(AOI, "Wait")]),
        (TakenBack, vec![start(), Tap(AOI, "Next")]),
        (
            TakenBack,
            vec![
                start(),
                Say(GM, correct("Ren", "邪毒1 放心")),
                show(),
                Tap(GM, "Next"),
                Tap(GM, "Next"),
                Tap(GM, "Next"),
                Tap(GM, "Next"),
            ],
        ),
        (Final, vec![start(), Tap(AOI, "Next"), Tap(GM, "Undo")]),
        (OnlyLooks, vec![start(), Tap(GM, "GM")]),
        (
            TakenBack,
            vec![
                start(),
                Say(MANAGER, start_fight("Extra hp:5")),
                Tap(MANAGER, "Take"),
            ],
        ),
        (
            TakenBack,
            vec![start(), fight(FightCommand::End), Tap(GM, "Backtrack")],
        ),
        // Panels.
        (TakenBack, vec![called(), Tap(REN, "Roll")]),
        (TakenBack, vec![called(), Tap(GM, "Roll for the rest")]),
        (TakenBack, vec![called(), Tap(GM, "Close")]),
        (Final, vec![called(), Tap(REN, "Roll"), Tap(REN, "Undo")]),
        (TakenBack, vec![start(), plain("攻撃"), Tap(AOI, "Boss")]),
        (TakenBack, vec![start(), boss_attacks(), Tap(AOI, "Dodge")]),
        (TakenBack, vec![start(), boss_attacks(), Tap(REN, "Cover")]),
        (
            TakenBack,
            vec![start(), aoi_attacks(), Tap(REN, "Use Fairy Hand")],
        ),
        (TakenBack, vec![start(), aoi_attacks(), Tap(AOI, "Titus")]),
        (
            TakenBack,
            vec![
                start(),
                aoi_attacks(),
                Tap(REN, "Adjust"),
                FillIn(REN, "2D"),
            ],
        ),
        (TakenBack, vec![start(), aoi_attacks(), Tap(AOI, "Damage")]),
        (
            Final,
            vec![start(), aoi_attacks(), Tap(AOI, "Damage"), Tap(AOI, "Undo")],
        ),
        (
            OnlyLooks,
            vec![
                start(),
                boss_attacks(),
                Tap(AOI, "Dodge"),
                Tap(GM, "Damage"),
                Tap(GM, "Board"),
            ],
        ),
        (TakenBack, vec![plain("2JD"), Tap(GM, "Oppose")]),
        (
            TakenBack,
            vec![
                plain("2JD"),
                Tap(GM, "Oppose"),
                Tap(GM, "Oppose"),
                FillIn(GM, "1JD"),
            ],
        ),
        // The party, the session and the characters.
        (
            TakenBack,
            vec![
                new_character("Mao hp:9"),
                party(AOI, PartyCommand::Join(None)),
            ],
        ),
        (
            TakenBack,
            vec![party(GM, PartyCommand::Add("4DX Kai, 5DX Sho".to_owned()))],
        ),
        (TakenBack, vec![party(AOI, PartyCommand::Remove(None))]),
        (TakenBack, vec![party(MANAGER, PartyCommand::Clear)]),
        (TakenBack, vec![session(SessionCommand::Start)]),
        (
            TakenBack,
            vec![
                session(SessionCommand::Start),
                session(SessionCommand::Pause),
                session(SessionCommand::Start),
            ],
        ),
        (
            TakenBack,
            vec![
                session(SessionCommand::Start),
                plain("2D6"),
                session(SessionCommand::End),
                session(SessionCommand::Start),
            ],
        ),
        (
            StopsRecording,
            vec![
                session(SessionCommand::Start),
                session(SessionCommand::Pause),
            ],
        ),
        (
            StopsRecording,
            vec![
                session(SessionCommand::Start),
                plain("2D6"),
                session(SessionCommand::End),
            ],
        ),
        (TakenBack, vec![new_character("Mao hp:9")]),
        (
            TakenBack,
            vec![
                plain(":HP-3"),
                new_character("Aoi hp:40 encroachment:33 attack:3DX"),
            ],
        ),
        (
            TakenBack,
            vec![plain(":HP-3"), About(AOI, CharacterCommand::Delete)],
        ),
        (
            TakenBack,
            vec![start(), buff("Aoi"), About(AOI, CharacterCommand::Delete)],
        ),
        (TakenBack, vec![About(AOI, |_| CharacterCommand::Use(None))]),
        (
            TakenBack,
            vec![Say(AOI, Command::Character(CharacterCommand::Set(define)))],
        ),
        (Final, vec![plain(":HP-3"), Tap(AOI, "Undo")]),
    ]
}

/// Its variant, and those inside it: `Press/Fight/Next`.
fn name_of(command: &Command) -> String {
    let inner: Vec<&str> = match command {
        Command::Fight(command) => vec![command.into()],
        Command::Party(command) => vec![command.into()],
        Command::Session(command) => vec![command.into()],
        Command::Character(command) => vec![command.into()],
        Command::Press { press: outer, .. } => match outer {
            Press::Panel { press, .. } => vec![outer.into(), press.into()],
            Press::Fight { press, .. } => vec![outer.into(), press.into()],
            Press::AfterFight { .. } | Press::Challenge(_) => vec![outer.into()],
        },
        Command::Roll(_)
        | Command::Do { .. }
        | Command::Choose { .. }
        | Command::Give { .. }
        | Command::Call { .. }
        | Command::Undo { .. } => Vec::new(),
    };
    [vec![command.into()], inner].concat().join("/")
}

fn every_name() -> BTreeSet<String> {
    let mut names: BTreeSet<_> = Command::VARIANTS
        .iter()
        .map(|name| name.to_string())
        .collect();
    for (outer, inner) in [
        ("Fight", FightCommand::VARIANTS),
        ("Party", PartyCommand::VARIANTS),
        ("Session", SessionCommand::VARIANTS),
        ("Character", CharacterCommand::VARIANTS),
        ("Press", Press::VARIANTS),
        ("Press/Panel", PanelPress::VARIANTS),
        ("Press/Fight", FightPress::VARIANTS),
    ] {
        assert!(names.remove(outer));
        names.extend(inner.iter().map(|name| format!("{outer}/{name}")));
    }
    names
}

async fn command_of(step: Step, channel: &Channel) -> (Caller, Command) {
    match step {
        Say(user, command) => (caller(user), command),
        Tap(user, label) => (caller(user), channel.pressing(label)),
        FillIn(user, text) => (caller(user), channel.filling_in(text)),
        About(user, command) => {
            let who = channel.play.character_in_use(&caller(user)).await.unwrap();
            (
                caller(user),
                Command::Character(command(who.unwrap().character.id)),
            )
        }
        FollowAdvice(user, check) => {
            let character = channel.play.character_in_use(&caller(user)).await.unwrap();
            let request = Request::odds(check, character.as_deref());
            let context = crate::request::ReadContext {
                character,
                ..Default::default()
            };
            let answered = request.answer(&context, &Meter::for_question()).unwrap();
            let order = answered
                .offers
                .iter()
                .find_map(|offer| match &offer.action {
                    Next::Do(order) => Some(order),
                    Next::Ask(_) => None,
                });
            let order = order.expect("it offers no action");
            let (stamp, once) = (order.header.stamp.unwrap(), order.kind.once);
            (
                caller(user),
                Command::Choose {
                    request: answered.request,
                    stamp,
                    once,
                    is_private: false,
                },
            )
        }
    }
}

/// A case that has been played to its end.
struct Done {
    channel: Channel,
    promise: Promise,
    /// For a failure's message.
    name: String,
    caller: Caller,
    command: Command,
    event: Option<EventId>,
    before: Json,
    after: Json,
}

impl Done {
    async fn assert_is(&self, expected: &Json, when: &str) {
        let state = self.channel.state().await;
        for (part, expected) in expected.as_object().unwrap() {
            assert_eq!(
                state[part].to_string(),
                expected.to_string(),
                "{}: the {part} {when}",
                self.name
            );
        }
    }

    async fn undo(&mut self, event: EventId) -> Result<(), String> {
        let undo = Command::Undo {
            event,
            cause: UndoCause::Asked { is_private: false },
        };
        self.channel
            .try_as(&self.caller.again(), undo)
            .await
            .map(drop)
            .map_err(in_english)
    }

    /// The event that the caller's next reply would mention, and whether with an Undo.
    async fn mentioned(&self) -> Option<(EventId, bool)> {
        let (event, reply) = self.channel.play.unseen(&self.caller, true).await?;
        assert!(
            !reply.in_brief().is_empty(),
            "{}: nothing is said of it",
            self.name
        );
        Some((event, reply.undo.is_some()))
    }
}

async fn for_every_case(check: impl AsyncFn(Done)) {
    for (number, (promise, mut steps)) in cases().into_iter().enumerate() {
        let mut channel = Channel::new(3).await;
        for (user, block) in PARTY {
            seat(&channel.play, user, sheets(block).remove(0)).await;
        }
        let last = steps.pop().unwrap();
        for step in steps {
            let (caller, command) = command_of(step, &channel).await;
            channel.send(caller.user, command).await;
        }
        let (caller, command) = command_of(last, &channel).await;
        let name = format!("case {number}, {}", name_of(&command));
        let before = channel.state().await;
        let played = channel.try_as(&caller, command.clone()).await;
        let event = played.map_err(in_english).expect(&name).event;
        let after = channel.state().await;
        assert_eq!(
            (after == before, event.is_none()),
            (promise == OnlyLooks, promise == OnlyLooks),
            "{name}"
        );
        check(Done {
            channel,
            promise,
            name,
            caller,
            command,
            event,
            before,
            after,
        })
        .await;
    }
}

#[tokio::test]
async fn every_command_has_a_case() {
    let missing = std::cell::RefCell::new(every_name());
    for_every_case(async |done| {
        missing.borrow_mut().remove(&name_of(&done.command));
    })
    .await;
    assert_eq!(missing.into_inner(), BTreeSet::new());
}

#[tokio::test]
async fn a_command_that_arrives_twice_acts_once() {
    for_every_case(async |mut done| {
        let redelivered = Caller {
            event: EventId::random(),
            ..done.caller.clone()
        };
        let repeat = done
            .channel
            .try_as(&redelivered, done.command.clone())
            .await;
        assert_eq!(
            repeat.map_err(in_english).expect(&done.name).event,
            None,
            "{}",
            done.name
        );
        done.assert_is(&done.after, "after a repeat").await;

        // A second tap is a new interaction. A form is filled in anew, and may well add more.
        let is_button = matches!(
            done.command,
            Command::Do { .. }
                | Command::Choose { .. }
                | Command::Undo { .. }
                | Command::Press { answers: None, .. }
        );
        if is_button {
            drop(
                done.channel
                    .try_as(&done.caller.again(), done.command.clone())
                    .await,
            );
            done.assert_is(&done.after, "after a second tap").await;
        }
    })
    .await;
}

#[tokio::test]
async fn what_nobody_was_shown_is_taken_back_and_can_be_done_again() {
    for_every_case(async |mut done| {
        let Some(event) = done.event else { return };
        done.channel
            .play
            .lose_reply(&done.caller, event, Lost::Surely)
            .await
            .unwrap();
        if done.promise != TakenBack {
            done.assert_is(&done.after, "after a lost reply").await;
            assert_eq!(
                done.mentioned().await,
                Some((event, done.promise != Final)),
                "{}",
                done.name
            );
            return;
        }
        done.assert_is(&done.before, "after a lost reply").await;
        assert_eq!(done.mentioned().await, None, "{}", done.name);

        let again = done
            .channel
            .try_as(&done.caller.again(), done.command.clone())
            .await;
        assert!(
            again.map_err(in_english).expect(&done.name).event.is_some(),
            "{}: it did nothing",
            done.name
        );
    })
    .await;
}

#[tokio::test]
async fn what_may_not_have_been_shown_stands_and_is_mentioned_once() {
    for_every_case(async |done| {
        let Some(event) = done.event else { return };
        done.channel
            .play
            .lose_reply(&done.caller, event, Lost::Perhaps)
            .await
            .unwrap();
        done.assert_is(&done.after, "after a doubtful reply").await;
        assert_eq!(
            done.mentioned().await,
            Some((event, done.promise != Final)),
            "{}",
            done.name
        );
        done.channel
            .play
            .mark_seen(&done.caller, event)
            .await
            .unwrap();
        assert_eq!(done.mentioned().await, None, "{}", done.name);
    })
    .await;
}

#[tokio::test]
async fn undo_puts_everything_back_once() {
    for_every_case(async |mut done| {
        let Some(event) = done.event else { return };
        if done.promise == Final {
            assert!(done.undo(event).await.is_err(), "{}", done.name);
            return done
                .assert_is(&done.after, "after an Undo of an Undo")
                .await;
        }
        assert_eq!(done.undo(event).await, Ok(()), "{}", done.name);
        done.assert_is(&done.before, "after Undo").await;
        assert_eq!(
            done.undo(event).await,
            Err("That has been undone already.".to_owned()),
            "{}",
            done.name
        );
        done.assert_is(&done.before, "after a second Undo").await;
    })
    .await;
}

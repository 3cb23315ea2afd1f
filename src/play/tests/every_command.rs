//! A repeat, a lost reply and Undo, for every command. The cases are held against the variants of `Command`, so a
//! new command fails here until `cases.rs` has one.

use std::collections::BTreeSet;

use serde_json::Value as Json;
use strum::VariantNames;

use super::cases::Promise::{self, *};
use super::cases::Step::{self, *};
use super::cases::{PARTY, cases};
use super::channel::*;
use crate::odds::Meter;
use crate::play::Lost;
use crate::request::{Caller, DAY, EventId, Next, Request};
use crate::table::{
    CharacterCommand, Command, FightCommand, FightPress, PanelPress, PartyCommand, Press,
    SessionCommand, SessionPress, UndoCause,
};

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
            Press::Session { press, .. } => vec![outer.into(), press.into()],
            Press::Call { .. }
            | Press::Challenge(_)
            | Press::Give(_)
            | Press::EffectsAt(_)
            | Press::EffectsOf { .. }
            | Press::Fill { .. } => vec![outer.into()],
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
        ("Press/Session", SessionPress::VARIANTS),
        ("Press/Fight", FightPress::VARIANTS),
    ] {
        assert!(names.remove(outer));
        names.extend(inner.iter().map(|name| format!("{outer}/{name}")));
    }
    names
}

async fn command_of(step: Step, channel: &mut Channel) -> (Caller, Command) {
    match step {
        Say(user, command) => (channel.caller(user), command),
        Begin(enemies) => {
            channel.send(GM, start_fight(enemies)).await;
            (channel.caller(GM), channel.pressing("Start"))
        }
        NextDay(user, command) => {
            channel.later_by += DAY + 1;
            (channel.caller(user), command)
        }
        Tap(user, label) => (channel.caller(user), channel.pressing(label)),
        FillIn(user, text) => (channel.caller(user), channel.filling_in(text)),
        About(user, command) => {
            let who = channel.play.character_in_use(&caller(user)).await.unwrap();
            (
                caller(user),
                Command::Character(command(who.unwrap().character.id)),
            )
        }
        Pressing(user, press) => {
            let who = channel.play.character_in_use(&caller(user)).await.unwrap();
            (
                caller(user),
                Command::press(press(who.unwrap().character.id)),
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
                    _ => None,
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
            event: self.caller.own_event(event),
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
            let (caller, command) = command_of(step, &mut channel).await;
            channel.send(caller.user, command).await;
        }
        let (caller, command) = command_of(last, &mut channel).await;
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

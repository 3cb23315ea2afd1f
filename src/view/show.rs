//! From an event to what its caller is shown, and to what is kept of that.

use std::sync::Arc;

use super::effects;
use super::reply::{Control, Menu, Reply, Tap};
use super::{attack, attacks_list, board, call, enemies, result, session};
use crate::answer::character::changes::Report;
use crate::answer::{Language, Text, Value};
use crate::character::{Actor, LoadedCharacter};
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::request::{Caller, Request};
use crate::table::{Delivery, Event, FightPress, Form, Picker, Press, Response, Session, Visible};

pub enum Shown {
    Message(Reply, Delivery),
    /// A question for the caller that holds no secret, so that in chat it may be asked in the open.
    Question(Reply),
    Form(Form),
    /// To be answered again, since it no longer offers what was pressed.
    Outdated(Request),
    /// To be answered, since its buttons do what was typed.
    Ask {
        request: Request,
        is_private: bool,
    },
    /// This and the next are described by the front end, which has the file or reads the log.
    Imported {
        character: Arc<LoadedCharacter>,
        title: Text,
    },
    Recap(Session),
}

pub fn show(event: &Event, caller: &Caller, meter: &Meter) -> Shown {
    let language = caller.language;
    let to_caller = Visible::to_caller(&event.situation, caller, meter);
    let to_channel = to_caller.to_channel();
    let with_undo = |mut reply: Reply| {
        if !event.changes.is_empty() {
            reply.controls.push(Control::undo(caller.event, language));
        }
        reply
    };
    let delivery = Delivery::new(!event.is_public);
    let (mut reply, delivery) = match &event.response {
        Response::Result(done) => {
            let changes = changes_in_words(event, caller, meter);
            let mut reply = result::result(done, changes, event, &to_caller, caller);
            reply.panel_too = event
                .changes_panel_too
                .then(|| Box::new(panel(&to_channel, None)));
            (reply, delivery)
        }
        Response::Requoted {
            requote,
            is_private,
        } => (result::requote(requote, *is_private, caller), delivery),
        Response::Notice { lines, delivery } => {
            (with_undo(Reply::notice(lines, language)), *delivery)
        }
        Response::Panel { delivery, picker } => (panel(&to_channel, picker.as_ref()), *delivery),
        Response::Board(delivery) => (board::board(&to_channel), *delivery),
        Response::Enemies(news) => (
            with_undo(enemies::enemies(&to_caller, news, caller)),
            delivery,
        ),
        Response::Attacks {
            fighter,
            has_changed,
            delivery,
        } => (
            attacks_list::attacks(&to_caller, *fighter, *has_changed, caller),
            *delivery,
        ),
        Response::SessionStarted(started) => {
            (with_undo(session::started(*started, caller)), delivery)
        }
        Response::TakeOver(id) => (take_over(*id, language), delivery),
        Response::FightEnded {
            round,
            gm,
            party,
            next,
        } => (
            with_undo(board::ended(*round, *gm, party, next.clone(), caller)),
            delivery,
        ),
        Response::ForWhom(question) => {
            let reply = effects::for_whom(question, language);
            // It names the effect, which an enemy has yet to show.
            let giver = question
                .gift
                .giver
                .and_then(|id| to_caller.acting_as(id).ok());
            if !giver.is_some_and(Actor::is_enemy) {
                return Shown::Question(reply);
            }
            (reply, Delivery::Private)
        }
        Response::Effects { of, only_to_teach } => (
            effects::list(&to_caller, of, *only_to_teach, caller),
            delivery,
        ),
        Response::Places(fighter) => (board::places(&to_caller, *fighter, language), delivery),
        Response::PastLimit {
            line,
            command,
            is_secret,
        } => {
            let go_ahead = Tap::GoAhead {
                id: caller.command,
                command: command.clone(),
            };
            let reply = Reply {
                controls: vec![Control::new(&text!("button-go-ahead"), go_ahead, language)],
                ..Reply::notice(std::slice::from_ref(line), language)
            };
            if !is_secret {
                return Shown::Question(reply);
            }
            (reply, Delivery::Private)
        }
        Response::Ask {
            request,
            is_private,
        } => {
            return Shown::Ask {
                request: request.clone(),
                is_private: *is_private,
            };
        }
        Response::Form(form) => return Shown::Form(form.clone()),
        Response::Outdated(request) => return Shown::Outdated(request.clone()),
        Response::Imported { character, title } => {
            return Shown::Imported {
                character: Arc::clone(character),
                title: title.clone(),
            };
        }
        Response::Recap(session) => return Shown::Recap(*session),
    };
    if event.has_found_session_idle && !matches!(event.response, Response::Panel { .. }) {
        session::offer_resume(&to_channel, caller.event, language, &mut reply);
    }
    Shown::Message(reply, delivery)
}

fn panel(seen: &Visible, picker: Option<&Picker>) -> Reply {
    let Some(panel) = seen.panel() else {
        return Reply::default();
    };
    let mut reply = match &panel.attack {
        Some(attack) => attack::attack(seen, panel, attack),
        None => call::call(seen, panel),
    };
    reply.panel = Some(panel.id).filter(|_| !panel.is_secret && !panel.is_for_one);
    if !panel.applied_by.is_empty() {
        let names = Value::list(panel.applied_by.iter().map(|by| by.name.as_str()));
        reply.page.footnotes.push(
            panel
                .language
                .plain()
                .say(&text!("applied-by", names = names)),
        );
    }
    if let Some(roll) = panel.idle_roll {
        session::offer_resume(seen, roll, panel.language, &mut reply);
    }
    if let Some(Picker { prompt, options }) = picker {
        let option =
            |(label, press): &(Text, Press)| Control::new(label, press.clone(), panel.language);
        reply.menus.push(Menu::new(
            prompt,
            options.iter().map(option).collect(),
            panel.language,
        ));
    }
    reply
}

fn take_over(id: u32, language: Language) -> Reply {
    let press = Press::Fight {
        id,
        press: FightPress::TakeOver,
    };
    Reply {
        controls: vec![Control::new(&text!("button-take-over"), press, language)],
        ..Reply::notice(&[text!("fight-take-over")], language)
    }
}

/// A line for each value that has moved, as far as those who see the event may know of it.
fn changes_in_words(event: &Event, caller: &Caller, meter: &Meter) -> Vec<String> {
    let to_caller = Visible::to_caller(&event.situation, caller, meter);
    let seen = if event.is_public {
        to_caller.to_channel()
    } else {
        to_caller
    };
    let mut lines = Vec::new();
    for (actor, draft) in &event.actors {
        let report = Report {
            before: &draft.before,
            after: &draft.now,
            happened: &seen.changes_to(*actor, draft),
        };
        let is_own = actor.is_character_of(caller.user);
        for mut line in report.lines(&*CATALOG) {
            if !is_own {
                line = text!(
                    "choice-for",
                    name = Value::clipped(draft.now.name(), 20),
                    label = line
                );
            }
            lines.push(caller.language.markdown().say(&line));
        }
    }
    lines
}

/// What the event keeps. A result is kept whole, and of anything else only enough to tell the caller what they did.
pub fn receipt(event: &Event, shown: &Shown, caller: &Caller, meter: &Meter) -> Reply {
    let language = caller.language;
    let mut receipt = match (shown, &event.response) {
        (Shown::Message(reply, _), Response::Result(_)) => return reply.clone(),
        (Shown::Message(reply, _), Response::Notice { .. } | Response::SessionStarted(_)) => {
            Reply {
                page: reply.page.clone(),
                ..Reply::default()
            }
        }
        (_, Response::Enemies(news)) => Reply::notice(news, language),
        (Shown::Message(reply, _), _) => {
            let mut brief = Reply::default();
            brief.page.title.clone_from(&reply.page.title);
            brief
        }
        (Shown::Imported { character, title }, _) => {
            let game = Text::name_of(CATALOG.game_named(character.game()).grammar.label());
            Reply::titled(
                &title
                    .clone()
                    .with("name", character.name())
                    .with("game", game),
                &[],
                language,
            )
        }
        (Shown::Recap(_), _) => Reply::notice(&[text!("session-ended")], language),
        (Shown::Question(_) | Shown::Form(_) | Shown::Outdated(_) | Shown::Ask { .. }, _) => {
            Reply::default()
        }
    };
    receipt.changes = changes_in_words(event, caller, meter);
    receipt.undo = (!event.changes.is_empty()).then_some(caller.event);
    receipt.is_private = !event.is_public;
    receipt
}

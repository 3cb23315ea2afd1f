//! What came of one player's own action.

use super::reply::{Control, Reply, Tap};
use crate::action::Once;
use crate::answer::{Block, Refusal, Value, clip};
use crate::games::CATALOG;
use crate::render::{Page, emoji};
use crate::request::Caller;
use crate::table::{ActionResult, Command, Event, Performed, Press, Requote, Rolled, Visible};

fn author(performed: &Performed, is_private: bool, is_undo: bool, caller: &Caller) -> String {
    let Performed {
        answer,
        heading,
        character,
        ..
    } = performed;
    let who = match character {
        Some(name) => text!(
            "player-as",
            user = caller.name.as_str(),
            character = clip(name, 40)
        )
        .into(),
        None => Value::from(caller.name.as_str()),
    };
    // What only changes a value is no secret roll.
    let is_dice = |block: &Block| matches!(block, Block::Dice(_) | Block::Repeats(_));
    let has_dice = !answer.rolled.is_empty() || answer.body.iter().any(is_dice);
    let mut author = if is_private && has_dice {
        text!("rolled-in-secret", user = who)
    } else {
        text!("rolled-by", user = who)
    };
    let mut what = Vec::from_iter(answer.headline().map(|headline| headline.subject.clone()));
    if is_undo {
        what.push(text!("undid-change").into());
    } else if !heading.is_empty() && !emoji::is_in(heading) {
        what.push(heading.as_str().into());
    }
    if !what.is_empty() {
        author = text!("named-title", title = author, name = Value::Spaced(what));
    }
    caller.language.plain().say(&author)
}

/// `changes` are the lines about what it changed.
pub fn result(
    done: &ActionResult,
    changes: Vec<String>,
    event: &Event,
    seen: &Visible,
    caller: &Caller,
) -> Reply {
    let ActionResult {
        performed,
        is_private,
        is_for_gm,
        challenge,
        presses,
    } = done;
    let language = caller.language;
    let has_another_gm = caller.place.guild.is_some()
        && seen
            .named_gm()
            .map_or(!caller.is_manager, |gm| gm != caller.user);
    let offers = performed.offers.iter();
    let mut controls: Vec<_> = offers
        .map(|offer| Control::of_offer(offer, false, caller))
        .collect();
    if let Some(challenge) = challenge {
        let roll = &challenge.roll;
        let label = if CATALOG
            .combat_for(&roll.check)
            .describe(roll)
            .may_be_opposed
        {
            text!("button-oppose")
        } else {
            text!("button-aim")
        };
        controls.push(Control::new(
            &label,
            Press::Challenge(challenge.clone()),
            language,
        ));
    }
    controls.extend(
        presses
            .iter()
            .map(|(label, press)| Control::new(label, press.clone(), language)),
    );
    // To undo a roll that a panel has taken would give its row a second try.
    let has_filled_a_row = event.changes_panel_too
        && event
            .rolls
            .iter()
            .any(|roll| matches!(roll.rolled, Rolled::Check { .. }));
    let undo = ((!changes.is_empty() || event.changes_panel_too) && !event.changes.is_empty())
        .then_some(caller.event);
    controls.extend(
        undo.filter(|_| !has_filled_a_row)
            .map(|event| Control::undo(event, language)),
    );
    let mut reply = Reply {
        // A roll can't be asked for again, so none of it is folded away.
        page: Page::new(&performed.answer, language.markdown().in_play()),
        tone: Some(performed.answer.tone),
        controls,
        changes,
        gist: language.markdown().say(&performed.answer.title),
        undo,
        is_private: *is_private,
        ..Reply::default()
    };
    // An author's line would show it as its code.
    if emoji::is_in(&performed.heading) {
        let heading = language
            .markdown()
            .say(&text!("button-name", name = performed.heading.as_str()));
        reply.page.body = format!("{heading}\n{}", reply.page.body);
    }
    if !is_for_gm {
        reply.author = author(performed, *is_private, !event.undone.is_empty(), caller);
        if *is_private {
            reply
                .controls
                .push(Control::new(&text!("button-reveal"), Tap::Reveal, language));
            if !event.rolls.is_empty() && has_another_gm {
                reply.controls.push(Control::new(
                    &text!("button-show-gm"),
                    Tap::ShowGm,
                    language,
                ));
            }
        }
    }
    reply
}

/// `is_private` is whether the action itself would be.
pub fn requote(requote: &Requote, is_private: bool, caller: &Caller) -> Reply {
    let go_ahead = Tap::Do {
        in_public: !is_private,
        order: requote.order.clone(),
    };
    Reply {
        controls: vec![Control::new(
            &text!("button-go-ahead"),
            go_ahead,
            caller.language,
        )],
        ..Reply::notice(&requote.lines, caller.language)
    }
}

/// For a command that has been done already: a private copy of what was shown the first time.
/// A second press is a slip of the finger, unless the player says that it isn't.
pub fn shown_again(
    mut first: Reply,
    is_own: bool,
    command: &Command,
    caller: &Caller,
) -> Result<Reply, Refusal> {
    let language = caller.language;
    if first.is_private && !is_own {
        return Err(text!("done-already").into());
    }
    if first.author.is_empty() && !first.page.title.is_empty() {
        first.page.body = first.changes.join("\n");
    }
    first.page.body = format!(
        "{}\n{}",
        language.markdown().say(&text!("done-already")),
        first.page.body
    );
    first
        .controls
        .retain(|control| is_own || !matches!(control.tap, Tap::Undo(_)));

    if let Command::Do { order, .. } = command
        && order.kind.once == Once::PerButton
        && !first.controls.iter().any(|control| matches!(&control.tap, Tap::Do { order: other, .. } if other.is_same_action(order)))
    {
        let mut order = order.clone();
        order.header.origin = caller.event;
        first.controls.push(Control::new(&text!("button-do-again"), Tap::Do { in_public: false, order }, language));
    }
    for control in &mut first.controls {
        if let Tap::Do { in_public, .. } = &mut control.tap {
            *in_public = !first.is_private;
        }
    }
    Ok(first)
}

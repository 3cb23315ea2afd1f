//! The fight as everyone sees it, and as it ends.

use std::sync::Arc;

use super::reply::{Control, Reply};
use crate::answer::character::{counters_in_words, effects};
use crate::answer::{Language, Text, Value};
use crate::character::LoadedCharacter;
use crate::combat::{AfterFight, Side};
use crate::games::CATALOG;
use crate::request::{Caller, Id};
use crate::table::{Fight, FightPress, Fighter, Press, RoundNews, ShownTurn, Visible};

const MOST_COUNTERS: usize = 4;
/// With more effects than this on the board, it only names them. Act describes a fighter's own.
const MOST_DESCRIBED: usize = 4;
const MOST_RECOVERIES: usize = 12;

fn row(seen: &Visible, fight: &Fight, fighter: &Fighter, is_current: bool) -> Text {
    let has_turn_left = seen.has_turn_left(fighter);
    let mut parts = Vec::new();
    if !seen.is_standing(fighter) {
        parts.push(text!("board-down").into());
    }
    if has_turn_left && fight.progress.waiting.contains(&fighter.number) {
        parts.push(text!("board-waiting").into());
    }
    match seen.sheet(fighter.actor) {
        Some(who) => parts.extend(
            counters_in_words(who, &*CATALOG)
                .into_iter()
                .take(MOST_COUNTERS),
        ),
        None => parts.push(text!("enemy-damage-taken", damage = seen.damage_taken(fighter)).into()),
    }
    let held = seen.fighters().iter().flat_map(|each| seen.effects(each));
    let is_crowded = held.filter(|effect| !effect.adjustment.is_empty()).count() > MOST_DESCRIBED;
    for effect in seen.effects(fighter) {
        if !is_crowded {
            parts.push(effects::in_words(&effect));
        } else if seen.is_standing(fighter) || fighter.side() == Side::Party {
            parts.push(Value::clipped(&effect.name, 20));
        }
    }
    let mark = match (is_current, has_turn_left, fighter.side()) {
        (true, ..) => "▶️",
        (_, false, _) => "▫️",
        (_, _, Side::Party) => "🔹",
        (_, _, Side::Enemies) => "🔸",
    };
    let mut lead = vec![Value::from(mark)];
    if seen
        .fighters()
        .iter()
        .any(|each| seen.initiative(each).is_some())
    {
        let initiative = seen.initiative(fighter);
        lead.push(Value::Code(
            initiative.map_or(" -".to_owned(), |initiative| format!("{initiative:2}")),
        ));
    }
    text!(
        "board-row",
        lead = Value::Spaced(lead),
        name = Value::clipped(&fighter.name, 20),
        parts = Value::List(parts)
    )
}

fn news(news: &RoundNews, language: Language) -> String {
    let wording = language.markdown().in_a_row();
    match news {
        RoundNews::SidesRolled { party, enemies } => wording.say(&text!(
            "fight-sides-rolled",
            party = *party,
            enemies = *enemies
        )),
        RoundNews::AppliedBy(by) => wording.say(&text!("applied-by", names = by.name.as_str())),
        RoundNews::Drained { name, remarks } => {
            let remarks: Vec<_> = remarks.iter().map(|remark| wording.say(remark)).collect();
            let name = wording.say(&text!("row-name", name = Value::clipped(name, 20)));
            format!("{name} {}", remarks.join(" · "))
        }
    }
}

fn title(fight: &Fight, current: Option<&Fighter>) -> Text {
    let round = fight.progress.round;
    if fight.progress.is_in_setup {
        return text!("board-title-setup", round = round);
    }
    let Some(current) = current else {
        return text!("board-title", round = round);
    };
    let name = Value::clipped(&current.name, 20);
    match fight.turns_taken(current) {
        0 => text!("board-title-turn", round = round, name = name),
        taken => text!(
            "board-title-later-turn",
            round = round,
            name = name,
            turn = taken + 1
        ),
    }
}

pub fn board(seen: &Visible) -> Reply {
    let Some(fight) = seen.fight() else {
        return Reply::default();
    };
    let (language, current) = (fight.language, seen.current());
    let wording = language.markdown().in_play();
    let order = seen.order();
    let places = seen.one_in_each_place(&order);
    let mut rows = Vec::new();
    for place in [None]
        .into_iter()
        .chain(places.iter().map(|&(place, _)| Some(place)))
    {
        rows.extend(
            place
                .map(|place| wording.say(&text!("board-place", place = Value::clipped(place, 20)))),
        );
        for fighter in order.iter().filter(|fighter| seen.place(fighter) == place) {
            let is_current = current.is_some_and(|current| current.number == fighter.number);
            rows.push(wording.say(&row(seen, fight, fighter, is_current)));
        }
    }
    if fight.progress.is_in_setup {
        rows.push(wording.say(&text!("board-setup")));
    }
    rows.extend(fight.news.iter().map(|each| news(each, language)));
    if fight.on_side(Side::Party).next().is_none() {
        rows.push(wording.say(&text!("board-no-party")));
    } else if fight.on_side(Side::Enemies).next().is_some()
        && seen.opponents(Side::Party).is_empty()
    {
        rows.push(wording.say(&text!("board-enemies-down")));
    }

    let button = |label: Text, press| Control::new(&label, Press::on_board(fight, press), language);
    let turn = ShownTurn {
        serial: fight.turn_serial,
        fighter: current.map(|current| current.number),
    };
    let mut controls = vec![
        button(text!("button-act"), FightPress::Act(None)).advised_if(true),
        button(text!("button-wait"), FightPress::Wait(turn)),
        button(text!("button-next-turn"), FightPress::Next(turn)),
        button(text!("button-gm-view"), FightPress::GmView),
    ];
    if !places.is_empty() {
        controls.insert(1, button(text!("button-move"), FightPress::Places));
    }
    for (fighter, recovery) in seen.fallen().into_iter().take(MOST_RECOVERIES) {
        let name = Value::clipped(&fighter.name, 20);
        let label = text!("choice-for", name = name, label = recovery.label);
        rows.push(wording.say(&text!(
            "choice-line-outlook",
            label = label.clone(),
            outlook = recovery.outlook
        )));
        controls.push(button(
            label,
            FightPress::Recover {
                fighter: fighter.number,
                stamp: recovery.stamp,
            },
        ));
    }
    if let Some(last) = fight.history.last() {
        controls.push(button(text!("button-undo"), FightPress::Undo(last.id)));
    }
    Reply {
        controls,
        ..Reply::titled(&title(fight, current), &rows, language)
    }
}

/// A button for each place that another fighter has, and one for any other.
pub fn places(seen: &Visible, number: u32, language: Language) -> Reply {
    let Some((fight, fighter)) = seen
        .fight()
        .and_then(|fight| Some((fight, fight.fighter(number)?)))
    else {
        return Reply::default();
    };
    let moving = |label: Text, beside| {
        Control::new(
            &label,
            Press::on_board(
                fight,
                FightPress::Move {
                    fighter: number,
                    beside,
                },
            ),
            language,
        )
    };
    let mut places = seen.one_in_each_place(&seen.order());
    places.retain(|&(place, _)| Some(place) != seen.place(fighter));
    let to_place = |(place, there): (&str, &Fighter)| {
        moving(
            text!("button-name", name = Value::clipped(place, 20)),
            Some(there.number),
        )
    };
    let mut reply = Reply::titled(
        &text!("place-where", name = fighter.name.as_str()),
        &[],
        language,
    );
    reply.offer(
        places.into_iter().map(to_place).collect(),
        &text!("button-move"),
        2,
        language,
    );
    reply
        .controls
        .push(moving(text!("button-other-place"), None));
    reply
}

/// `round` is 0 for a fight that never started.
pub fn ended(
    round: i32,
    gm: Id,
    party: &[Arc<LoadedCharacter>],
    next: Option<AfterFight>,
    caller: &Caller,
) -> Reply {
    let language = caller.language;
    let mut rows = Vec::new();
    for who in party {
        let mut kept = counters_in_words(who, &*CATALOG);
        let lasting = who
            .effects()
            .into_iter()
            .filter(|effect| !effect.ends_with_fight());
        kept.extend(lasting.map(|effect| Value::clipped(&effect.name, 20)));
        let counters = Value::at_most(6, kept);
        rows.push(language.markdown().say(&text!(
            "party-entry",
            name = Value::clipped(who.name(), 20),
            check = counters
        )));
    }
    let button = |AfterFight { label, check }| {
        Control::new(
            &label,
            Press::Call {
                check,
                id: caller.command,
                gm: Some(gm),
            },
            language,
        )
    };
    let title = match round {
        0 => text!("fight-dropped"),
        round => text!("fight-ended", round = round),
    };
    Reply {
        controls: next.into_iter().map(button).collect(),
        ..Reply::titled(&title, &rows, language)
    }
}

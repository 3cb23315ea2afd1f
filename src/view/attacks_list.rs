//! What Act shows: a fighter's attacks with their odds, each at each target, so that one tap makes it.

use super::reply::{Control, Menu, Reply, Tap};
use crate::answer::character::effects;
use crate::answer::glance::one_line;
use crate::answer::{Text, Value};
use crate::character::{Entry, LoadedCharacter};
use crate::combat::Side;
use crate::games::CATALOG;
use crate::notation::NamedChecks;
use crate::odds::Meter;
use crate::request::{Caller, Header, Next};
use crate::table::{
    FightPress, Fighter, Gift, GivenEffect, Holders, ListedAttack, PickedAttack, Press, Visible,
};

const MOST_ATTACKS: usize = 12;
/// More choices than this go in menus.
const MOST_BUTTONS: usize = 10;
const MENU_LENGTH: usize = 25;
const MOST_MENUS: usize = 3;
/// One row, beside the menus.
const MOST_OTHER_ACTIONS: usize = 5;

pub fn traits_in_words(entry: &Entry, who: &LoadedCharacter, meter: &Meter) -> Vec<Value> {
    let mut parts = Vec::new();
    let traits = who.attack_traits(&entry.name, Some(entry));
    if let Some(damage) = &traits.damage {
        parts.extend(
            who.variables()
                .expand_except(damage, &|_| false, meter)
                .map(Value::from),
        );
    }
    if traits.is_area {
        parts.push(text!("trait-area").into());
    }
    if traits.pierces {
        parts.push(text!("trait-pierces").into());
    }
    parts.extend(
        who.uses_left(entry)
            .map(|uses| text!("trait-uses", uses = uses).into()),
    );
    parts
}

fn attack_line(
    ListedAttack { entry, check }: &ListedAttack,
    who: &LoadedCharacter,
    meter: &Meter,
) -> Text {
    const MOST_WORK: u64 = Meter::AUTOCOMPLETE / 2;
    let prospect = meter.sparing(MOST_WORK, |part| {
        CATALOG
            .combat_for(check)
            .prospect(&who.rules.armed(check.clone(), who, part), part)
    });
    let mut parts = match prospect {
        Some(prospect) => vec![check.into(), prospect],
        None => vec![one_line(check, meter, MOST_WORK)],
    };
    parts.extend(traits_in_words(entry, who, meter));
    for cost in &entry.costs {
        let cost = who.variables().expand_except(cost, &|_| false, meter);
        parts.extend(
            cost.map(|cost| Value::clipped(cost.trim_start_matches([':', '：', '@', '＠']), 30)),
        );
    }
    text!(
        "character-entry",
        name = Value::clipped(&entry.name, 30),
        parts = Value::List(parts)
    )
}

/// One for each target, or for an area attack one for them all.
fn picks(
    attack: &ListedAttack,
    by: &Fighter,
    who: &LoadedCharacter,
    opponents: &[&Fighter],
    caller: &Caller,
) -> Vec<(Text, FightPress)> {
    let pick = |target: Option<u32>, name: Value| {
        let picked = PickedAttack {
            menu: caller.event,
            by: by.number,
            entry: attack.entry.id,
            target,
            stamp: attack.stamp(),
        };
        let label = text!(
            "act-at",
            attack = Value::clipped(&attack.entry.name, 30),
            target = name
        );
        (label, FightPress::Attack(picked))
    };
    if opponents.len() > 1
        && who
            .attack_traits(&attack.entry.name, Some(attack.entry))
            .is_area
    {
        return vec![pick(None, text!("button-everyone").into())];
    }
    opponents
        .iter()
        .map(|target| pick(Some(target.number), Value::clipped(&target.name, 20)))
        .collect()
}

/// For the caller's own character: getting up again, and the effects that they can give.
fn other_actions(
    seen: &Visible,
    fighter: &Fighter,
    who: &LoadedCharacter,
    caller: &Caller,
    lines: &mut Vec<Text>,
) -> Vec<Control> {
    let (language, giver) = (caller.language, Some(who.character.id));
    let mut offers = Vec::new();
    if !seen.is_standing(fighter) {
        for recovery in CATALOG.combat_of(who).recoveries(who, seen.meter) {
            lines.insert(0, recovery.outlook);
            offers.push(recovery.offer);
        }
    }
    let offers = Next::bind(
        offers,
        &Header::following(caller.event, giver, ""),
        Some(who),
        None,
    );
    let mut controls: Vec<_> = offers
        .iter()
        .map(|offer| Control::of_offer(offer, true, caller))
        .collect();
    let mut allies = seen.opponents(Side::Enemies);
    allies.retain(|ally| ally.actor != fighter.actor);
    for effect in who.known_effects() {
        for ally in &allies {
            let label = text!(
                "act-at",
                attack = Value::clipped(&effect.name, 30),
                target = Value::clipped(&ally.name, 20)
            );
            let gift = Gift {
                origin: Some(caller.event),
                giver,
                effect: GivenEffect::Known(effect.name.clone()),
                to: Holders::One(ally.actor),
            };
            controls.push(Control::new(&label, Tap::Give(gift), language));
        }
    }
    controls.truncate(MOST_OTHER_ACTIONS);
    controls
}

pub fn attacks(seen: &Visible, number: u32, has_changed: bool, caller: &Caller) -> Reply {
    let language = caller.language;
    let Some(fight) = seen.fight() else {
        return Reply::default();
    };
    let found = fight
        .fighter(number)
        .and_then(|fighter| Some((fighter, seen.sheet(fighter.actor)?)));
    let Some((fighter, who)) = found else {
        return Reply::notice(&[text!("fight-not-in")], language);
    };
    let control = |(label, press): (Text, FightPress)| {
        Control::new(&label, Press::on_board(fight, press), language)
    };

    let mut attacks = seen.attacks_of(who);
    attacks.retain(|attack| who.can_use(attack.entry));
    let opponents = seen.opponents(fighter.side());
    let mut lines = Vec::from_iter(has_changed.then(|| text!("offer-changed")));
    let mut buttons = Vec::new();
    for attack in attacks.iter().take(MOST_ATTACKS) {
        lines.push(attack_line(attack, who, seen.meter));
        buttons.extend(
            picks(attack, fighter, who, &opponents, caller)
                .into_iter()
                .map(control),
        );
    }
    lines.extend(effects::counted(&who.effects()));
    if attacks.is_empty()
        || attacks.len() > MOST_ATTACKS
        || buttons.len() > MOST_MENUS * MENU_LENGTH
    {
        lines.push(text!("act-type-others"));
    }

    let mut controls = Vec::new();
    if fighter
        .actor
        .character()
        .is_some_and(|who| who.user == caller.user)
    {
        controls = other_actions(seen, fighter, who, caller, &mut lines);
    }
    let mut menus = Vec::new();
    if buttons.len() > MOST_BUTTONS {
        for options in buttons.chunks(MENU_LENGTH).take(MOST_MENUS) {
            menus.push(Menu::new(&text!("menu-attack"), options.to_vec(), language));
        }
    } else {
        controls.extend(buttons);
    }
    let mut others = seen.order();
    others
        .retain(|other| other.number != number && seen.controls(other) && seen.is_standing(other));
    if !others.is_empty() {
        let act_as = |other: &&Fighter| {
            control((
                text!("button-name", name = other.name.as_str()),
                FightPress::Act(Some(other.number)),
            ))
        };
        menus.push(Menu::new(
            &text!("menu-act-as"),
            others.iter().take(MENU_LENGTH).map(act_as).collect(),
            language,
        ));
    }

    let rows: Vec<_> = lines
        .iter()
        .map(|line| language.markdown().in_play().say(line))
        .collect();
    Reply {
        controls,
        menus,
        ..Reply::titled(
            &text!("act-title", name = fighter.name.as_str()),
            &rows,
            language,
        )
    }
}

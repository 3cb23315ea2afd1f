//! What Act shows: a fighter's attacks with their odds, each at each target, so that one tap makes it.

use super::attack_controls::groups;
use super::effects::{Usable, needs_numbers_note};
use super::reply::MENU_LENGTH;
use super::reply::{Control, Menu, Reply};
use crate::answer::character::effects;
use crate::answer::glance::one_line;
use crate::answer::{Text, Value};
use crate::character::effects::{Effect, Scope, Timing};
use crate::character::{Entry, LoadedCharacter};
use crate::games::CATALOG;
use crate::notation::NamedChecks;
use crate::odds::Meter;
use crate::request::{Caller, Header, Next};
use crate::table::{
    Aimed, FightPress, Fighter, ListedAttack, PickedAttack, Press, Visible, attacks_of,
};

const MOST_ATTACKS: usize = 12;
/// More choices than this go in menus.
const MOST_BUTTONS: usize = 10;
/// With a row of buttons, a menu of effects and one of fighters, they fill a message.
const MOST_MENUS: usize = 2;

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
    if traits.allows_no_reaction {
        parts.push(text!("trait-no-reaction").into());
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
    parts.extend(
        entry
            .costs
            .iter()
            .map(|cost| effects::cost_in_words(cost, who, meter)),
    );
    text!(
        "character-entry",
        name = Value::clipped(&entry.name, 30),
        parts = Value::List(parts)
    )
}

/// Each target, or for an area attack each group of them.
fn targets(is_area: bool, opponents: &[&Fighter], seen: &Visible) -> Vec<(Aimed, Value)> {
    if !is_area || opponents.len() < 2 {
        let one = |target: &&Fighter| (Aimed::At(target.number), Value::clipped(&target.name, 20));
        return opponents.iter().map(one).collect();
    }
    let mut targets = groups(opponents, seen);
    targets.push((Aimed::AtEveryone, text!("button-everyone").into()));
    targets.push((Aimed::AtPicked, text!("button-pick-targets").into()));
    targets
}

fn picks(
    attack: &ListedAttack,
    by: &Fighter,
    who: &LoadedCharacter,
    seen: &Visible,
    caller: &Caller,
) -> Vec<(Text, FightPress)> {
    let name = Value::clipped(&attack.entry.name, 30);
    let mut ways = vec![(false, name.clone())];
    let other_way = seen.other_way_to_roll(
        &attack.entry.name,
        &attack.check,
        &seen.read_context(Some(by.actor)),
    );
    ways.extend(other_way.map(|way| (true, Value::Spaced(vec![name, way.label.into()]))));
    let is_area = who
        .attack_traits(&attack.entry.name, Some(attack.entry))
        .is_area;
    let mut picks = Vec::new();
    for (target, whom) in targets(is_area, &seen.opponents(by.side()), seen) {
        for (is_other_way, name) in ways.iter().cloned() {
            let picked = PickedAttack {
                menu: caller.event,
                by: by.number,
                entry: attack.entry.id,
                target,
                is_other_way,
                stamp: attack.stamp(),
            };
            picks.push((
                text!("act-at", attack = name, target = whom.clone()),
                FightPress::Attack(picked),
            ));
        }
    }
    picks
}

/// For the caller's own character, who has fallen.
fn recoveries(
    who: &LoadedCharacter,
    seen: &Visible,
    caller: &Caller,
    lines: &mut Vec<Text>,
) -> Vec<Control> {
    let mut offers = Vec::new();
    for recovery in CATALOG.combat_of(who).recoveries(who, seen.meter) {
        lines.insert(0, recovery.outlook);
        offers.push(recovery.offer);
    }
    let header = Header::following(caller.event, Some(who.character.id), "");
    let offers = Next::bind(offers, &header, Some(who), None);
    offers
        .iter()
        .map(|offer| Control::of_offer(offer, true, caller))
        .collect()
}

/// Those that aren't used in an attack or at another step of the round, and that they don't hold already.
fn effects_now<'a>(who: &'a LoadedCharacter, is_in_setup: bool, seen: &Visible) -> Vec<Usable<'a>> {
    let is_for_now = |effect: &Effect| match effect.terms.timing {
        Some(Timing::Setup) => is_in_setup,
        Some(Timing::Reaction) => false,
        Some(Timing::Auto) | None => {
            let is_for_one_hit = effect.until.is_one_use() && effect.only_defends();
            !effect.parts().fails && !is_for_one_hit
        }
        Some(_) => !is_in_setup,
    };
    let is_held = |effect: &Effect| {
        effect.terms.scope == Some(Scope::Own)
            && effect.parts().extra == 0
            && who.effect(&effect.name).is_some()
    };
    let effects = who
        .usable_effects()
        .into_iter()
        .filter(|effect| is_for_now(effect) && !is_held(effect));
    effects
        .map(|effect| Usable::anywhere(effect, who, seen))
        .collect()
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
    let usable = effects_now(who, fight.progress.is_in_setup, seen);
    let mut attacks = attacks_of(who, seen.meter);
    attacks.retain(|attack| who.can_use(attack.entry) && !fight.progress.is_in_setup);
    let mut lines = Vec::from_iter(has_changed.then(|| text!("offer-changed")));
    let mut buttons = Vec::new();
    for attack in attacks.iter().take(MOST_ATTACKS) {
        lines.push(attack_line(attack, who, seen.meter));
        buttons.extend(
            picks(attack, fighter, who, seen, caller)
                .into_iter()
                .map(control),
        );
    }
    lines.extend(
        usable
            .iter()
            .map(|one| effects::listed(&one.effect, who, seen.meter)),
    );
    lines.extend(effects::counted(&who.effects()));
    if fight.progress.is_in_setup {
        lines.push(text!("act-in-setup"));
    } else if attacks.is_empty()
        || attacks.len() > MOST_ATTACKS
        || buttons.len() > MOST_MENUS * MENU_LENGTH
    {
        lines.push(text!("act-type-others"));
    }
    let mut controls = Vec::new();
    if !seen.is_standing(fighter) && fighter.actor.is_character_of(caller.user) {
        controls = recoveries(who, seen, caller, &mut lines);
    }
    let rows: Vec<_> = lines
        .iter()
        .map(|line| language.markdown().in_play().say(line))
        .collect();
    let mut reply = Reply {
        controls,
        ..Reply::titled(
            &text!("act-title", name = fighter.name.as_str()),
            &rows,
            language,
        )
    };
    reply
        .page
        .footnotes
        .extend(needs_numbers_note(&usable).map(|note| language.plain().say(&note)));
    reply.offer(
        super::effects::controls(&usable, None, caller),
        &text!("menu-use-effect"),
        1,
        language,
    );
    if usable.len() > MENU_LENGTH {
        let all = Press::EffectsOf {
            who: who.character.id,
            only_to_teach: false,
        };
        reply
            .controls
            .push(Control::new(&text!("button-effects"), all, language));
    }
    // A supporter's bare weapon skills shouldn't crowd out what they are there for.
    let is_supporter = !usable.is_empty()
        && attacks
            .iter()
            .all(|attack| !attack.entry.is_combo() && attack.entry.attack.is_none());
    if buttons.len() > MOST_BUTTONS || is_supporter {
        reply.offer_in_menus(&buttons, &text!("menu-attack"), MOST_MENUS, language);
    } else {
        reply.controls.extend(buttons);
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
        reply.menus.push(Menu::new(
            &text!("menu-act-as"),
            others.iter().take(MENU_LENGTH).map(act_as).collect(),
            language,
        ));
    }
    reply
}

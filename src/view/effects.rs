//! Effects that can be used now, each one tap away, and the question of whom one is for.

use super::reply::{Control, MENU_LENGTH, Menu, Pickable, Reply, Tap};
use crate::action::RestoreUses;
use crate::answer::character::effects::listed;
use crate::answer::{Language, Text, Value};
use crate::character::effects::{Effect, Numbers, Scope, Until};
use crate::character::{Actor, Entry, LoadedCharacter};
use crate::request::{Caller, Coded, Header, Id, Order};
use crate::table::Present;
use crate::table::{
    ATTACKER, Aimed, FightPress, Fighter, ForWhom, Gift, Holders, ListedAttack, Panel,
    PickedAttack, Press, Visible,
};

/// More than this many holders are only in the menu.
const MOST_HOLDER_BUTTONS: usize = 5;

/// One of someone's effects, with those whom a tap of its own gives it to. Without any, a tap uses it or asks.
pub struct Usable<'a> {
    pub giver: &'a LoadedCharacter,
    pub effect: Effect,
    pub holders: Vec<Present>,
}

impl<'a> Usable<'a> {
    /// Outside an attack, it may be for anyone on its giver's side.
    pub fn anywhere(effect: Effect, giver: &'a LoadedCharacter, seen: &Visible) -> Self {
        let is_for_one = !matches!(effect.terms.scope, Some(Scope::Own | Scope::Several))
            && !effect.adjustment.is_empty();
        let mut holders = seen.everyone_present();
        holders.retain(|each| {
            is_for_one
                && !each.actor.is_enemy()
                && !giver.character.sheet.is_enemy
                && !effect.parts().hinders()
        });
        Self {
            giver,
            effect,
            holders,
        }
    }

    fn label(&self) -> Value {
        let name = Value::clipped(&self.effect.name, 24);
        match self.effect.terms.numbers {
            Numbers::Unknown => Value::Spaced(vec!["✏️".into(), name]),
            Numbers::Given | Numbers::Elsewhere => name,
        }
    }

    fn control(&self, label: &Text, to: Holders, at: Option<Id>, caller: &Caller) -> Control {
        let gift = Gift {
            origin: Some(caller.event),
            at,
            ..Gift::of_known(self.giver.character.id, &self.effect, to)
        };
        Control::new(label, Press::Give(gift), caller.language)
    }

    fn for_each_holder(&self, at: Option<Id>, caller: &Caller) -> Vec<Control> {
        let is_only_own =
            matches!(&self.holders[..], [only] if only.actor.id() == self.giver.character.id);
        if self.holders.is_empty()
            || is_only_own
            || (self.effect.terms.scope == Some(Scope::Several) && self.holders.len() > 1)
        {
            return vec![self.for_whoever(at, caller)];
        }
        let for_one = |holder: &Present| {
            let label = text!(
                "act-at",
                attack = self.label(),
                target = Value::clipped(&holder.name, 20)
            );
            self.control(&label, Holders::One(holder.actor), at, caller)
        };
        self.holders.iter().map(for_one).collect()
    }

    fn for_whoever(&self, at: Option<Id>, caller: &Caller) -> Control {
        self.control(
            &text!("button-name", name = self.label()),
            Holders::Unsaid,
            at,
            caller,
        )
    }
}

/// One for each effect at each holder or, where those wouldn't fit a menu, one for each effect.
pub fn controls(usable: &[Usable], at: Option<Id>, caller: &Caller) -> Vec<Control> {
    let each: Vec<_> = usable
        .iter()
        .flat_map(|one| one.for_each_holder(at, caller))
        .collect();
    if each.len() <= MENU_LENGTH {
        return each;
    }
    usable
        .iter()
        .map(|one| one.for_whoever(at, caller))
        .collect()
}

pub fn needs_numbers_note(usable: &[Usable]) -> Option<Text> {
    let has_unknown = usable
        .iter()
        .any(|one| one.effect.terms.numbers == Numbers::Unknown);
    has_unknown.then(|| text!("effects-unknown-note"))
}

fn for_teaching(who: &LoadedCharacter, caller: &Caller) -> Vec<Control> {
    let mut effects = who.known_effects();
    effects.sort_by_key(|effect| {
        (
            effect.terms.numbers != Numbers::Unknown,
            effect.terms.numbers == Numbers::Elsewhere,
        )
    });
    let control = |effect: &Effect| {
        let gift = Gift::of_known(who.character.id, effect, Holders::Nobody);
        Control::new(
            &text!("button-name", name = Value::clipped(&effect.name, 30)),
            Press::Give(gift),
            caller.language,
        )
    };
    effects.iter().map(control).collect()
}

/// The attacks that a target may make at once on whoever attacked them.
fn counters(seen: &Visible, panel: &Panel, fighter: &Fighter, caller: &Caller) -> Vec<Control> {
    let (Some(fight), Some(who)) = (seen.fight(), seen.sheet(fighter.actor)) else {
        return Vec::new();
    };
    let Some(attacker) = panel.rows[ATTACKER]
        .actor
        .and_then(|actor| fight.fighter_of(actor))
    else {
        return Vec::new();
    };
    let control = |entry: &Entry| {
        let attack = ListedAttack {
            entry,
            check: who.line(entry, seen.meter).ok()?.check,
        };
        let target = Aimed::At(attacker.number);
        let picked = PickedAttack {
            menu: caller.event,
            by: fighter.number,
            entry: entry.id,
            target,
            is_other_way: false,
            stamp: attack.stamp(),
        };
        let label = text!(
            "act-at",
            attack = Value::clipped(&entry.name, 30),
            target = Value::clipped(&attacker.name, 20)
        );
        Some(Control::new(
            &label,
            Press::on_board(fight, FightPress::Attack(picked)),
            caller.language,
        ))
    };
    seen.counters_at(panel, fighter)
        .into_iter()
        .filter_map(control)
        .collect()
}

/// With a panel in view, only those that fit it.
pub fn list(seen: &Visible, of: &[Actor], only_to_teach: bool, caller: &Caller) -> Reply {
    let (language, panel) = (caller.language, seen.panel());
    let wording = language.markdown();
    let sheets: Vec<_> = of
        .iter()
        .filter_map(|&actor| Some((actor, &**seen.sheet(actor)?)))
        .collect();
    let (mut rows, mut usable, mut attacks) = (Vec::new(), Vec::new(), Vec::new());
    for &(actor, giver) in &sheets {
        let first = usable.len();
        if let Some((panel, fighter)) =
            panel.zip(seen.fight().and_then(|fight| fight.fighter_of(actor)))
        {
            let fitting = seen.effects_at(panel, fighter).into_iter();
            usable.extend(fitting.map(|each| Usable {
                giver,
                effect: each.effect,
                holders: each.holders,
            }));
            attacks.extend(counters(seen, panel, fighter, caller));
        } else {
            usable.extend(
                giver
                    .usable_effects()
                    .into_iter()
                    .map(|effect| Usable::anywhere(effect, giver, seen)),
            );
        }
        if sheets.len() > 1 {
            rows.push(wording.say(&text!("row-name", name = giver.name())));
        }
        rows.extend(
            usable[first..]
                .iter()
                .map(|one| wording.say(&listed(&one.effect, giver, seen.meter))),
        );
    }
    let title = match &sheets[..] {
        [(_, only)] => text!("effects-title", name = only.name()),
        _ => text!("button-effects"),
    };
    let mut reply = Reply::titled(&title, &rows, language);
    reply
        .page
        .footnotes
        .extend(needs_numbers_note(&usable).map(|note| language.plain().say(&note)));
    if !only_to_teach {
        attacks.extend(controls(&usable, panel.map(|panel| panel.id), caller));
        reply.offer(attacks, &text!("menu-use-effect"), 2, language);
    }
    let ([(actor, who)], None) = (&sheets[..], panel) else {
        return reply;
    };
    reply.offer_in_menus(
        &for_teaching(who, caller),
        &text!("menu-teach"),
        2,
        language,
    );
    let is_own = actor.is_character_of(caller.user);
    let header = Header::following(caller.event, Some(who.character.id), "");
    if is_own
        && !who.restoring_uses(Until::Session).is_empty()
        && let Ok(order) = Order::new(RestoreUses {}, header)
    {
        reply.controls.push(Control::new(
            &text!("button-restore-uses"),
            Tap::Do {
                in_public: true,
                order,
            },
            language,
        ));
    }
    reply
}

pub fn for_whom(
    ForWhom {
        title,
        gift,
        holders,
        may_be_several,
    }: &ForWhom,
    language: Language,
) -> Reply {
    let giving = |to| Press::Give(Gift { to, ..gift.clone() });
    let name = |holder: &Present| text!("button-name", name = Value::clipped(&holder.name, 30));
    let one = |holder: &Present| {
        Control::new(&name(holder), giving(Holders::One(holder.actor)), language)
    };
    let mut reply = Reply::titled(title, &[], language);
    let are_few = holders.len() <= MOST_HOLDER_BUTTONS;
    if are_few || !may_be_several {
        reply.offer(
            holders.iter().map(one).collect(),
            &text!("menu-for-whom"),
            2,
            language,
        );
    }
    if !may_be_several {
        return reply;
    }
    if gift.at.is_none()
        && holders
            .iter()
            .filter(|holder| !holder.actor.is_enemy())
            .count()
            > 1
    {
        reply.controls.push(Control::new(
            &text!("button-everyone"),
            giving(Holders::Party),
            language,
        ));
    }
    let pickable = |holder: &Present| Pickable {
        label: language.plain().say(&name(holder)),
        value: holder.actor.encoded(),
    };
    let options = holders.iter().take(MENU_LENGTH).map(pickable).collect();
    reply.menus.push(Menu::of_several(
        &text!("menu-several"),
        giving(Holders::Picked),
        options,
        language,
    ));
    if holders.len() > MENU_LENGTH {
        reply.offer(
            holders[MENU_LENGTH..].iter().map(one).collect(),
            &text!("menu-for-whom"),
            1,
            language,
        );
    }
    reply
}

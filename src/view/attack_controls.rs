//! An attack's own buttons, beside those for its rows' choices.

use super::panel::control;
use super::reply::Pickable;
use super::reply::{Control, Menu, Reply};
use crate::answer::Value;
use crate::combat::FightStyle;
use crate::games::CATALOG;
use crate::table::{ATTACKER, Aimed, Attack, Fighter, Panel, PanelPress, Press, Visible};

/// More targets than this are only in the menu.
const MOST_TARGET_BUTTONS: usize = 8;
const MOST_GROUP_BUTTONS: usize = 5;
const MOST_DAMAGE_BUTTONS: usize = 4;

fn damage_buttons(panel: &Panel, style: &FightStyle) -> Vec<Control> {
    let mut buttons = Vec::new();
    for by in (0..panel.rows.len()).filter(|&by| panel.blow_by(by).is_none()) {
        // Without a character there is nothing to take it from.
        if panel
            .victims(by)
            .iter()
            .all(|hits| panel.rows[hits.row].actor.is_none())
        {
            continue;
        }
        for life in 0..style.life.len().max(1) {
            let mut label = text!("button-damage-roll");
            if style.life.len() > 1 {
                label = text!("button-damage-to", counter = style.life[life]);
            }
            if by != ATTACKER && panel.targets().count() > 1 {
                label = text!(
                    "button-damage-from",
                    name = panel.rows[by].shown_name(),
                    label = label
                );
            }
            buttons.push(
                control(panel, &label, PanelPress::Damage { by, life })
                    .advised_if(style.life.len() <= 1),
            );
        }
    }
    buttons
}

/// Each place that has some of them, but not all.
pub fn groups(opponents: &[&Fighter], seen: &Visible) -> Vec<(Aimed, Value)> {
    let mut groups = Vec::new();
    for (place, first) in seen.one_in_each_place(opponents) {
        let count = opponents
            .iter()
            .filter(|each| seen.place(each) == Some(place))
            .count();
        if count < opponents.len() {
            let label = text!(
                "place-group",
                place = Value::clipped(place, 20),
                count = count
            );
            groups.push((Aimed::AtPlaceOf(first.number), label.into()));
        }
    }
    groups
}

fn add_targets(seen: &Visible, panel: &Panel, reply: &mut Reply) {
    let opponents = seen.opponents(panel.rows[ATTACKER].side());
    let name = |fighter: &Fighter| Value::clipped(&fighter.name, 30);
    let mut targets = Vec::new();
    if opponents.len() <= MOST_TARGET_BUTTONS {
        targets.extend(
            opponents
                .iter()
                .map(|each| (Aimed::At(each.number), name(each))),
        );
    }
    if opponents.len() > 1 {
        targets.extend(
            groups(&opponents, seen)
                .into_iter()
                .take(MOST_GROUP_BUTTONS),
        );
        targets.push((Aimed::AtEveryone, text!("button-everyone").into()));
        let pickable = |each: &&Fighter| Pickable {
            label: panel.language.plain().value(&name(each)),
            value: each.number.to_string(),
        };
        let press = Press::on(panel, PanelPress::Aim(Aimed::AtPicked));
        reply.menus.push(Menu::of_several(
            &text!("menu-targets"),
            press,
            opponents.iter().map(pickable).collect(),
            panel.language,
        ));
    }
    let button = |(aimed, name): (Aimed, Value)| {
        control(
            panel,
            &text!("button-name", name = name),
            PanelPress::Aim(aimed),
        )
    };
    reply.controls.splice(..0, targets.into_iter().map(button));
}

/// What may still change an attack that is rolled, and has dealt no damage.
fn before_damage(
    seen: &Visible,
    panel: &Panel,
    style: &FightStyle,
    is_in_fight: bool,
) -> Vec<Control> {
    let mut controls = Vec::new();
    if style.is_opposed && (!is_in_fight || panel.has_pending()) {
        controls.push(control(panel, &text!("button-oppose"), PanelPress::Oppose));
    }
    if !is_in_fight {
        return controls;
    }
    if style.has_cover && !seen.coverable(panel, None).is_empty() {
        controls.push(control(
            panel,
            &text!("button-cover"),
            PanelPress::Cover {
                row: None,
                by: None,
            },
        ));
    }
    if let Some(assist) = seen.assists(panel).first() {
        controls.push(control(
            panel,
            &assist.label,
            PanelPress::Assist(assist.key),
        ));
    }
    controls.push(control(panel, &text!("button-adjust"), PanelPress::Adjust));
    controls
}

pub fn add_controls(seen: &Visible, panel: &Panel, attack: &Attack, reply: &mut Reply) {
    let is_in_fight = attack.fight.is_some();
    if is_in_fight && !panel.has_targets() {
        add_targets(seen, panel, reply);
    }
    let mut is_finished = panel.has_targets() && !panel.has_pending();
    if let Some(roll) = panel.attack_roll() {
        let style = CATALOG.combat_for(&roll.check).style();
        let damage = damage_buttons(panel, style);
        is_finished &= damage.is_empty();
        reply
            .controls
            .splice(..0, damage.into_iter().take(MOST_DAMAGE_BUTTONS));
        if !panel.has_dealt_damage() {
            reply
                .controls
                .extend(before_damage(seen, panel, style, is_in_fight));
        }
    }
    if is_in_fight && seen.has_anyone_effects_at(panel) {
        let effects = Control::new(
            &text!("button-effects"),
            Press::EffectsAt(panel.id),
            panel.language,
        );
        reply.controls.push(effects);
    }
    if is_in_fight && is_finished {
        let label = if seen
            .turn_of_attack(panel)
            .is_some_and(|turn| seen.is_present_turn(turn))
        {
            text!("button-next-turn")
        } else {
            text!("button-board")
        };
        reply
            .controls
            .push(control(panel, &label, PanelPress::Board));
    }
    if is_in_fight || panel.has_dealt_damage() || !panel.steps.is_empty() {
        reply
            .controls
            .push(control(panel, &text!("button-undo"), PanelPress::Undo));
    }
}

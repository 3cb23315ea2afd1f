//! An attack as one message: its total, a row for each target, and what may be pressed now.

use super::choices;
use super::damage::{sum, victims};
use super::panel::{ATTACKER, Amount, Panel, rules_of};
use super::press::PanelPress;
use super::state::Table;
use super::view::{Control, Menu, View, fitted};
use crate::answer::{Text, Tone, Value};
use crate::combat::{Fighter, Reaction, Roll, Side, Verdict};
use crate::notation::read_number;
use crate::play::Stamp;
use crate::render::Page;

/// More targets than this to pick from go in a menu.
const MOST_TARGET_BUTTONS: usize = 9;

fn amounts(amounts: &[Amount]) -> Value {
    let one = |Amount { formula, total }: &Amount| match read_number(formula) {
        Some(_) => Value::from(*total),
        None => text!(
            "amount-rolled",
            dice = Value::clipped(formula, 30),
            total = *total
        )
        .into(),
    };
    Value::list(amounts.iter().map(one))
}

/// What a roll came to, in its game's own word where it has one.
fn result(roll: &Roll) -> Value {
    match rules_of(&roll.check).result_name(roll) {
        Some(name) => Value::Spaced(vec![roll.total.into(), name.into()]),
        None => roll.total.into(),
    }
}

fn verdict_in_words(panel: &Panel, attack: &Roll, row: usize) -> Option<Text> {
    let rules = rules_of(&attack.check);
    let verdict = panel.verdict(row)?;
    let defence = panel.rows[row].roll.as_ref().map(|roll| roll.rank);
    let won = |winner: usize, margin: Option<i32>| match margin {
        Some(margin) => text!(
            "verdict-wins-by",
            name = panel.rows[winner].shown_name(),
            margin = margin
        ),
        None => text!("verdict-wins", name = panel.rows[winner].shown_name()),
    };
    Some(match verdict {
        Verdict::Hit if rules.is_opposed() => won(
            ATTACKER,
            defence.and_then(|rank| rules.margin(attack.rank, rank)),
        ),
        Verdict::Countered => won(
            row,
            defence.and_then(|rank| rules.margin(rank, attack.rank)),
        ),
        Verdict::Hit => text!("verdict-hit"),
        Verdict::Miss => text!("verdict-missed"),
        Verdict::Tie => text!("verdict-tie"),
    })
}

/// The first line of a row that isn't the attacker's.
fn defence_line(panel: &Panel, attack: &Roll, position: usize) -> String {
    let row = &panel.rows[position];
    let mut parts = Vec::new();
    match (
        row.defence.reaction,
        row.read_roll(),
        row.defence.fixed_score,
    ) {
        (None | Some(Reaction::Nothing), ..) => {}
        (Some(reaction), Some(roll), _) => {
            let way = if reaction == Reaction::Oppose {
                Value::clipped(
                    roll.check
                        .printed()
                        .dice
                        .split('[')
                        .next()
                        .unwrap_or_default(),
                    30,
                )
            } else {
                rules_of(&attack.check).reaction_label(reaction).into()
            };
            parts.push(text!(
                "reaction-rolled",
                reaction = way,
                result = result(&roll)
            ));
        }
        (Some(reaction), None, Some(score)) => parts.push(text!(
            "reaction-rolled",
            reaction = rules_of(&attack.check).reaction_label(reaction),
            result = score
        )),
        (Some(reaction), None, None) => parts.push(reaction.label()),
    }
    match row.defence.covered_by {
        Some(coverer) => parts.push(text!(
            "row-covered",
            name = panel.rows[coverer].shown_name()
        )),
        None => parts.extend(verdict_in_words(panel, attack, position)),
    }
    if panel.is_covering(position) {
        parts.push(text!("row-covering"));
    }
    if !row.defence.reductions.is_empty() && row.defence.wounds.is_empty() {
        parts.push(text!(
            "row-reduction",
            amounts = amounts(&row.defence.reductions)
        ));
    }
    let parts: Vec<_> = parts.iter().map(|part| panel.say(part)).collect();
    format!(
        "{} {}",
        panel.say(&text!("row-name", name = row.shown_name())),
        parts.join(" · ")
    )
}

impl Table {
    pub fn attack_view(&self, panel: &Panel) -> View {
        let attacker = &panel.rows[ATTACKER];
        let roll = attacker.read_roll();
        let name = roll.as_ref().map_or(panel.text.as_str(), |roll| &roll.name);
        let title = text!(
            "strike-title",
            name = attacker.shown_name(),
            attack = Value::clipped(name, 40)
        );
        let title = if name.is_empty() {
            text!("button-name", name = attacker.shown_name())
        } else {
            title
        };
        let tone = if attacker.side() == Side::Enemies {
            Tone::Bad
        } else {
            Tone::Neutral
        };
        let mut view = View {
            page: Page {
                title: panel.say(&title),
                ..Page::default()
            },
            tone,
            ..View::default()
        };
        let mut paragraphs = Vec::new();
        match (&roll, &panel.attack) {
            (Some(roll), Some(attack)) => {
                view.page.footnotes.clone_from(&attack.footnotes);
                paragraphs.push(format!(
                    "# {}",
                    panel.say(&text!("button-name", name = result(roll)))
                ));
                paragraphs.push(panel.say(&text!("button-name", name = &roll.check)));
                self.add_rows(panel, roll, &mut paragraphs, &mut view);
            }
            _ if !panel.is_closed => paragraphs.push(panel.say(&text!("strike-whom"))),
            _ => {}
        }
        if panel.is_closed {
            paragraphs.push(panel.say(&text!("strike-cancelled")));
        } else {
            self.add_controls(panel, roll.as_ref(), &mut view);
        }
        view.page.body = fitted(&paragraphs);
        view
    }

    fn add_rows(
        &self,
        panel: &Panel,
        attack: &Roll,
        paragraphs: &mut Vec<String>,
        view: &mut View,
    ) {
        let more_damage = panel
            .attack
            .as_ref()
            .map_or(&[][..], |attack| &attack.more_damage);
        let mut all_choices = Vec::new();
        for (position, row) in panel.rows.iter().enumerate() {
            let choices = self.choices(panel, position);
            let mut lines = Vec::new();
            if position != ATTACKER {
                if !row.defence.is_target && !panel.is_covering(position) {
                    continue;
                }
                lines.push(defence_line(panel, attack, position));
            }
            lines.extend(row.lines.iter().map(|line| format!("↳ {line}")));
            if position == ATTACKER && !more_damage.is_empty() {
                lines.push(panel.say(&text!("strike-more-damage", amounts = amounts(more_damage))));
            }
            if let Some(blow) = panel.blow_by(position) {
                let more = if position == ATTACKER {
                    sum(more_damage)
                } else {
                    0
                };
                lines.push(format!(
                    "## {}",
                    panel.say(&text!(
                        "strike-damage",
                        total = blow.damage.total.saturating_add(more).max(0)
                    ))
                ));
                if blow.was_rolled || read_number(&blow.damage.formula).is_none() {
                    view.page
                        .footnotes
                        .push(format!("{} {}", blow.damage.formula, blow.faces));
                }
            }
            if position != ATTACKER {
                lines.extend(row.defence.wounds.iter().map(|line| format!("↳ {line}")));
            }
            if panel.is_pending(position) && choices.is_empty() && !panel.is_closed {
                lines.push(panel.say(&text!("oppose-needs-check")));
            }
            lines.extend(
                choices
                    .iter()
                    .filter(|choice| choice.outlook != Value::EMPTY)
                    .map(|choice| panel.say(&choice.line())),
            );
            lines.extend(row.advice_line(!choices.is_empty()));
            if !lines.is_empty() {
                paragraphs.push(lines.join("\n"));
            }
            all_choices.push(choices);
        }
        // What a counterattack did comes after the row that made it.
        let attacker = &panel.rows[ATTACKER];
        for line in &attacker.defence.wounds {
            paragraphs.push(format!(
                "{} {line}",
                panel.say(&text!("row-name", name = attacker.shown_name()))
            ));
        }
        if (0..panel.rows.len()).any(|row| panel.is_covering(row)) {
            view.page
                .footnotes
                .push(panel.language().plain().say(&text!("cover-note")));
        }
        view.buttons = choices::buttons(panel, &all_choices);
    }

    fn add_controls(&self, panel: &Panel, roll: Option<&Roll>, view: &mut View) {
        let Some(attack) = &panel.attack else { return };
        let is_in_fight = attack.fight.is_some();
        if is_in_fight && panel.targets().next().is_none() {
            self.add_targets(panel, view);
        }
        let mut is_finished =
            panel.targets().next().is_some() && panel.targets().all(|row| !panel.is_pending(row));
        if let Some(roll) = roll {
            let damage = self.damage_buttons(panel, roll);
            is_finished &= damage.is_empty();
            view.buttons.splice(..0, damage.into_iter().take(4));
            let rules = rules_of(&roll.check);
            if !panel.has_dealt_damage() {
                if rules.is_opposed()
                    && (!is_in_fight || panel.targets().any(|row| panel.is_pending(row)))
                {
                    view.buttons
                        .push(panel.control(&text!("button-oppose"), PanelPress::Oppose));
                }
                if is_in_fight && rules.has_cover() && !self.coverable(panel, None).is_empty() {
                    view.buttons
                        .push(panel.control(&text!("button-cover"), PanelPress::Cover));
                }
                if let Some((_, label, _)) = self
                    .assists(panel, roll)
                    .into_iter()
                    .next()
                    .filter(|_| is_in_fight)
                {
                    view.buttons.push(Control {
                        press: panel.press(PanelPress::Assist(Stamp::of(&label).0)),
                        label,
                        advised: false,
                    });
                }
                if is_in_fight {
                    view.buttons
                        .push(panel.control(&text!("button-adjust"), PanelPress::Adjust));
                }
            }
        }
        if is_in_fight && is_finished {
            let is_their_turn = attack.turn_serial.is_some()
                && attack.turn_serial == self.fight.as_ref().map(|fight| fight.turn_serial);
            let label = if is_their_turn {
                text!("button-next-turn")
            } else {
                text!("button-board")
            };
            view.buttons.push(panel.control(&label, PanelPress::Board));
        }
        if is_in_fight || panel.has_dealt_damage() || !panel.steps.is_empty() {
            view.buttons
                .push(panel.control(&text!("button-undo"), PanelPress::Undo));
        }
    }

    fn damage_buttons(&self, panel: &Panel, attack: &Roll) -> Vec<Control> {
        let life = rules_of(&attack.check).life();
        let mut buttons = Vec::new();
        for by in (0..panel.rows.len()).filter(|&by| panel.blow_by(by).is_none()) {
            // Without a character there is nothing to take it from.
            if victims(panel, by)
                .iter()
                .all(|&(row, _)| panel.rows[row].who.is_none())
            {
                continue;
            }
            for position in 0..life.len().max(1) {
                let mut label = text!("button-damage-roll");
                if life.len() > 1 {
                    label = text!("button-damage-to", counter = life[position]);
                }
                if by != ATTACKER && panel.targets().count() > 1 {
                    label = text!(
                        "choice-for",
                        name = panel.rows[by].shown_name(),
                        label = label
                    );
                }
                buttons.push(
                    panel
                        .control(&label, PanelPress::Damage { by, life: position })
                        .advised_if(life.len() <= 1),
                );
            }
        }
        buttons
    }

    fn add_targets(&self, panel: &Panel, view: &mut View) {
        let opponents = self.opponents(panel.rows[ATTACKER].side());
        let aim = |fighter: &Fighter| {
            panel.control(
                &text!("button-name", name = Value::clipped(&fighter.name, 30)),
                PanelPress::Aim(Some(fighter.number)),
            )
        };
        let mut options: Vec<_> = opponents.iter().map(aim).collect();
        if options.len() > 1 {
            options.push(panel.control(&text!("button-everyone"), PanelPress::Aim(None)));
        }
        if options.len() > MOST_TARGET_BUTTONS {
            view.menus.push(Menu {
                placeholder: panel.language().plain().say(&text!("strike-whom")),
                options,
            });
        } else {
            view.buttons.splice(..0, options);
        }
    }
}

//! An attack as one message: its total, a row for each target, and what may be pressed now.

use super::attack_controls::add_controls;
use super::panel::{advice, choice_buttons, choice_line, faces, name_of, note, say};
use super::reply::Reply;
use crate::answer::{Text, Tone, Value};
use crate::combat::{Reaction, ScoredRoll, Side, Verdict};
use crate::games::CATALOG;
use crate::notation::read_number;
use crate::table::{ATTACKER, Amount, Attack, Blow, Choice, Panel, Visible};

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
fn result(roll: &ScoredRoll) -> Value {
    match CATALOG.combat_for(&roll.check).describe(roll).name {
        Some(name) => Value::Spaced(vec![roll.total.into(), name.into()]),
        None => roll.total.into(),
    }
}

fn verdict_in_words(panel: &Panel, attack: &ScoredRoll, row: usize) -> Option<Text> {
    let style = CATALOG.combat_for(&attack.check).style();
    let defence = panel.rows[row]
        .roll
        .as_ref()
        .filter(|_| style.counts_margin);
    let won = |winner: usize| {
        let name = panel.rows[winner].shown_name();
        match defence {
            Some(defence) => text!(
                "verdict-wins-by",
                name = name,
                margin = (attack.rank - defence.rank).abs()
            ),
            None => text!("verdict-wins", name = name),
        }
    };
    Some(match panel.verdict(row)? {
        Verdict::Hit if style.is_opposed => won(ATTACKER),
        Verdict::Countered => won(row),
        Verdict::Hit => text!("verdict-hit"),
        Verdict::Miss if panel.attack_roll()?.rank <= 0 && !style.is_opposed => {
            text!("verdict-attack-failed")
        }
        Verdict::Miss => text!("verdict-missed"),
        Verdict::Tie => text!("verdict-tie"),
    })
}

fn reaction_in_words(panel: &Panel, attack: &ScoredRoll, position: usize) -> Option<Text> {
    let row = &panel.rows[position];
    let reaction = row
        .defence
        .reaction
        .filter(|&reaction| reaction != Reaction::Nothing)?;
    let label = CATALOG.combat_for(&attack.check).style().label_of(reaction);
    Some(match (&row.roll, row.defence.fixed_score) {
        (Some(roll), _) if reaction == Reaction::Oppose => {
            let printed = roll.check.printed().dice;
            let dice = Value::clipped(printed.split('[').next().unwrap_or_default(), 30);
            text!("reaction-rolled", reaction = dice, result = result(roll))
        }
        (Some(roll), _) => text!("reaction-rolled", reaction = label, result = result(roll)),
        (None, Some(score)) => text!("reaction-rolled", reaction = label, result = score),
        (None, None) => label,
    })
}

/// The first line of a row that isn't the attacker's.
fn defence_line(panel: &Panel, attack: &ScoredRoll, position: usize) -> String {
    let row = &panel.rows[position];
    let mut parts = Vec::from_iter(reaction_in_words(panel, attack, position));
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
    if !row.defence.reductions.is_empty() && row.defence.after_damage.is_empty() {
        parts.push(text!(
            "row-reduction",
            amounts = amounts(&row.defence.reductions)
        ));
    }
    let parts: Vec<_> = parts.iter().map(|part| say(panel, part)).collect();
    format!("{} {}", name_of(panel, row), parts.join(" · "))
}

fn row_lines(
    panel: &Panel,
    attack: &Attack,
    roll: &ScoredRoll,
    position: usize,
    choices: &[Choice],
) -> Vec<String> {
    let row = &panel.rows[position];
    let mut lines = Vec::new();
    if position != ATTACKER {
        lines.push(defence_line(panel, roll, position));
    }
    lines.extend(
        row.notes
            .iter()
            .map(|each| format!("↳ {}", note(panel, each))),
    );
    if position == ATTACKER && !attack.more_damage.is_empty() {
        lines.push(say(
            panel,
            &text!("strike-more-damage", amounts = amounts(&attack.more_damage)),
        ));
    }
    if let Some(blow) = panel.blow_by(position) {
        lines.push(format!(
            "## {}",
            say(
                panel,
                &text!("strike-damage", total = panel.damage_of(blow))
            )
        ));
    }
    if position != ATTACKER {
        lines.extend(
            row.defence
                .after_damage
                .iter()
                .map(|each| format!("↳ {}", note(panel, each))),
        );
    }
    if panel.is_pending(position) && choices.is_empty() && !panel.is_closed {
        lines.push(say(panel, &text!("oppose-needs-check")));
    }
    let with_outlook = choices
        .iter()
        .filter(|choice| choice.outlook != Value::EMPTY);
    lines.extend(with_outlook.map(|choice| say(panel, &choice_line(choice))));
    lines.extend(advice(panel, row, choices));
    lines
}

/// `None` for a number that was typed.
fn damage_dice(panel: &Panel, blow: &Blow) -> Option<String> {
    let formula = &blow.damage.formula;
    if blow.is_most {
        return Some(
            panel
                .language
                .plain()
                .say(&text!("damage-most", dice = formula.as_str())),
        );
    }
    (blow.was_rolled || read_number(formula).is_none())
        .then(|| format!("{formula} {}", faces(&blow.faces)))
}

fn footnotes(panel: &Panel, attack: &Attack) -> Vec<String> {
    let wording = panel.language.plain();
    let mut notes = Vec::from_iter(attack.faces.as_ref().map(faces));
    notes.extend(attack.footnotes.iter().map(|each| wording.say(each)));
    let rows = 0..panel.rows.len();
    notes.extend(
        rows.clone()
            .filter_map(|row| damage_dice(panel, panel.blow_by(row)?)),
    );
    if rows.clone().any(|row| panel.is_covering(row)) {
        notes.push(wording.say(&text!("cover-note")));
    }
    notes.retain(|note| !note.is_empty());
    notes
}

pub fn attack(seen: &Visible, panel: &Panel, attack: &Attack) -> Reply {
    let attacker = &panel.rows[ATTACKER];
    let mut paragraphs = Vec::new();
    let mut all_choices = Vec::new();
    if let Some(roll) = &attacker.roll {
        paragraphs.push(format!(
            "# {}",
            say(panel, &text!("button-name", name = result(roll)))
        ));
        paragraphs.push(say(panel, &text!("button-name", name = &roll.check)));
        for (position, row) in panel.rows.iter().enumerate() {
            if position == ATTACKER || row.defence.is_target || panel.is_covering(position) {
                let choices = seen.choices(panel, position);
                let lines = row_lines(panel, attack, roll, position, &choices);
                paragraphs.extend((!lines.is_empty()).then(|| lines.join("\n")));
                all_choices.extend(choices);
            }
        }
        // What a counterattack did comes after the row that made it.
        for each in &attacker.defence.after_damage {
            paragraphs.push(format!(
                "{} {}",
                name_of(panel, attacker),
                note(panel, each)
            ));
        }
    }
    if panel.is_closed && attacker.roll.is_none() {
        paragraphs.push(say(panel, &text!("undid-command")));
    } else if panel.is_closed {
        paragraphs.push(say(panel, &text!("strike-cancelled")));
    } else if attacker.roll.is_none() {
        paragraphs.push(say(panel, &text!("strike-whom")));
    }

    let name = attacker
        .roll
        .as_ref()
        .map_or(&panel.text, |roll| &roll.name);
    let title = if name.is_empty() {
        text!("button-name", name = attacker.shown_name())
    } else {
        text!(
            "strike-title",
            name = attacker.shown_name(),
            attack = Value::clipped(name, 40)
        )
    };
    let mut reply = Reply::titled(&title, &paragraphs, panel.language);
    reply.page.footnotes = footnotes(panel, attack);
    if attacker.side() == Side::Enemies {
        reply.tone = Some(Tone::Bad);
    }
    reply.controls = choice_buttons(panel, all_choices);
    if !panel.is_closed {
        add_controls(seen, panel, attack, &mut reply);
    }
    reply
}

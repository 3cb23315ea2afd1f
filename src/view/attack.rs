//! An attack as one message: its total, a row for each target, and what may be pressed now.

use super::attack_controls::add_controls;
use super::panel::{
    advice, choice_buttons, danger, faces, in_a_line, listed, name_of, note, outlooks, say,
    worked_out,
};
use super::reply::Reply;
use crate::answer::{Text, Tone, Value, clip};
use crate::combat::{Reaction, ScoredRoll, Side, Verdict};
use crate::games::CATALOG;
use crate::notation::read_number;
use crate::table::{ATTACKER, Amount, Attack, Blow, Choice, Note, Panel, Visible};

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
            text!("reaction-opposed", reaction = dice, result = result(roll))
        }
        (Some(roll), _) => text!("reaction-rolled", reaction = label, result = result(roll)),
        (None, Some(score)) => text!("reaction-rolled", reaction = label, result = score),
        (None, None) => label,
    })
}

/// What has happened to a row that isn't the attacker's.
fn defence(panel: &Panel, attack: &ScoredRoll, position: usize) -> Vec<Text> {
    let row = &panel.rows[position];
    let mut parts = Vec::from_iter(reaction_in_words(panel, attack, position));
    let is_opposed = CATALOG.combat_for(&attack.check).style().is_opposed;
    match row.defence.covered_by {
        Some(coverer) => parts.push(text!(
            "row-covered",
            name = panel.rows[coverer].shown_name()
        )),
        // The damage says that it hit.
        None if !row.defence.after_damage.is_empty() && !is_opposed => {}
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
    parts.extend(
        row.notes
            .iter()
            .chain(&row.defence.after_damage)
            .flat_map(note),
    );
    parts
}

fn defender_line(
    panel: &Panel,
    attack: &ScoredRoll,
    position: usize,
    choices: &[Choice],
) -> String {
    let row = &panel.rows[position];
    let mut words = vec![
        name_of(panel, row),
        in_a_line(panel, defence(panel, attack, position)),
    ];
    // Without its chances, the row would look finished.
    if panel.is_pending(position) && panel.is_covering(position) {
        words.push("⏳".to_owned());
    }
    if panel.is_pending(position) && choices.is_empty() && !panel.is_closed {
        words.push(say(panel, &text!("oppose-needs-check")));
    }
    let reactions = choices.iter().filter(|choice| {
        !choice.is_follow_up() && (choice.advised || choice.outlook != Value::EMPTY)
    });
    words.push(outlooks(panel, reactions));
    words.extend(advice(panel, row, choices));
    words.retain(|part| !part.is_empty());
    words.join(" ")
}

fn attacker_lines(panel: &Panel, attack: &Attack, choices: &[Choice]) -> Vec<String> {
    let row = &panel.rows[ATTACKER];
    let mut lines: Vec<_> = row
        .notes
        .iter()
        .map(|each| in_a_line(panel, note(each)))
        .collect();
    if !attack.more_damage.is_empty() {
        lines.push(say(
            panel,
            &text!("strike-more-damage", amounts = amounts(&attack.more_damage)),
        ));
    }
    lines.extend(advice(panel, row, choices));
    lines.retain(|line| !line.is_empty());
    lines
}

fn damage_heading(panel: &Panel, by: usize) -> Option<String> {
    let total = panel.damage_of(panel.blow_by(by)?);
    Some(format!(
        "## {}",
        say(panel, &text!("strike-damage", total = total))
    ))
}

/// The dice of the reactions, and the sums that came to each loss. Not in Markdown.
fn workings(panel: &Panel, is_crowded: bool) -> String {
    let wording = panel.language.plain();
    let mut workings = Vec::new();
    for row in &panel.rows {
        let working = |each: &Note| match each {
            Note::Report(report) => report
                .faces
                .as_ref()
                .map(faces)
                .filter(|dice| !dice.is_empty() && !is_crowded),
            Note::Wound(wound) => worked_out(wound).map(|sum| wording.say(&sum)),
            Note::Undone => None,
        };
        let own: Vec<_> = row
            .notes
            .iter()
            .chain(&row.defence.after_damage)
            .filter_map(working)
            .collect();
        if !own.is_empty() {
            workings.push(wording.say(&text!(
                "choice-for",
                name = row.shown_name(),
                label = own.join(", ")
            )));
        }
    }
    workings.join(" · ")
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
    (blow.was_rolled || read_number(formula).is_none()).then(|| {
        let thrown = blow.faces.0.iter().map(|(faces, _)| listed(faces));
        let thrown = clip(&thrown.collect::<Vec<_>>().join(" "), 240);
        let rolled = format!("{formula} {thrown}");
        format!("{} → {}", rolled.trim_end(), blow.damage.total)
    })
}

fn footnotes(panel: &Panel, attack: &Attack) -> Vec<String> {
    let wording = panel.language.plain();
    // A party's wounds need the room, and by then the dice before the damage have been seen.
    let is_crowded = panel.has_dealt_damage() && panel.targets().count() > 3;
    let mut notes = Vec::from_iter(attack.faces.as_ref().filter(|_| !is_crowded).map(faces));
    notes.extend(attack.footnotes.iter().map(|each| wording.say(each)));
    let rows = 0..panel.rows.len();
    notes.extend(
        rows.clone()
            .filter_map(|row| damage_dice(panel, panel.blow_by(row)?)),
    );
    notes.push(workings(panel, is_crowded));
    notes.retain(|note| !note.is_empty());
    notes
}

pub fn attack(seen: &Visible, panel: &Panel, attack: &Attack) -> Reply {
    let attacker = &panel.rows[ATTACKER];
    let mut paragraphs = Vec::new();
    let mut all_choices = Vec::new();
    let mut has_danger = false;
    if let Some(roll) = &attacker.roll {
        paragraphs.push(format!(
            "# {}",
            say(panel, &text!("button-name", name = result(roll)))
        ));
        for (position, row) in panel.rows.iter().enumerate() {
            if position == ATTACKER || row.defence.is_target || panel.is_covering(position) {
                let choices = seen.choices(panel, position);
                if position == ATTACKER {
                    paragraphs.extend(attacker_lines(panel, attack, &choices));
                } else {
                    paragraphs.push(defender_line(panel, roll, position, &choices));
                }
                paragraphs.extend(damage_heading(panel, position));
                has_danger |= choices.iter().any(|choice| danger(choice).is_some());
                all_choices.extend(choices.into_iter().map(|choice| (position, choice)));
            }
        }
        // What a counterattack did comes after the row that made it.
        for each in &attacker.defence.after_damage {
            paragraphs.push(format!(
                "{} {}",
                name_of(panel, attacker),
                in_a_line(panel, note(each))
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
    } else if attacker.name.is_empty() {
        text!("oppose-title", attack = Value::clipped(name, 40))
    } else {
        text!(
            "strike-title",
            name = attacker.shown_name(),
            attack = Value::clipped(name, 40)
        )
    };
    let title = match &attacker.roll {
        Some(roll) => text!("named-title", title = title, name = &roll.check),
        None => title,
    };
    let mut reply = Reply::titled(&title, &paragraphs, panel.language);
    reply.page.footnotes = footnotes(panel, attack);
    if has_danger {
        let legend = panel.language.plain().say(&text!("row-falls-note"));
        reply.page.footnotes.insert(0, legend);
    }
    if attacker.side() == Side::Enemies {
        reply.tone = Some(Tone::Bad);
    }
    reply.controls = choice_buttons(panel, all_choices);
    if !panel.is_closed {
        add_controls(seen, panel, attack, &mut reply);
    }
    reply
}

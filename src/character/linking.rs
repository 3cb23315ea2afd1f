//! One value: a check that only repeats one of the sheet's numbers is made to follow it.

use super::{CharacterRules, Entry, Sheet};
use crate::notation::palette::VARIABLES;
use crate::notation::{Variable, core_of, may_use_variables, read_number};

/// Leaves room under the limit for the values that play adds.
const MOST_VARIABLES: usize = VARIABLES.max as usize - 100;

/// The formula with the variable in place of its number, if that stands in it exactly once.
fn with_variable(formula: &str, number: i32, name: &str) -> Option<String> {
    let digits = number.to_string();
    let is_whole = |&(at, _): &(usize, &str)| {
        let (before, after) = (&formula[..at], &formula[at + digits.len()..]);
        // The sides of a die are no value of the character's.
        !before.ends_with(|c: char| c.is_ascii_alphanumeric())
            && !after.starts_with(|c: char| c.is_ascii_digit())
    };
    let [(at, _)] = formula
        .match_indices(&digits)
        .filter(is_whole)
        .collect::<Vec<_>>()[..]
    else {
        return None;
    };
    Some(format!(
        "{}{{{name}}}{}",
        &formula[..at],
        &formula[at + digits.len()..]
    ))
}

/// The entry's new formula, and the variable that it needs if the sheet lacks that.
fn link(
    entry: &Entry,
    sheet: &Sheet,
    rules: &dyn CharacterRules,
) -> Option<(String, Option<Variable>)> {
    let [tier] = &entry.tiers[..] else {
        return None;
    };
    if may_use_variables(&tier.formula) || entry.origin.is_some() {
        return None;
    }
    let against = rules.rolled_against(&entry.name, &tier.formula);
    let known = against.counter;
    let name = known.map_or(core_of(&entry.name), |known| sheet.name_for(known));
    let variable = sheet.variables.get(name);
    let number = match (against.skill, variable) {
        (Some(skill), None) => skill,
        // The counter is the truth, where the two differ.
        (Some(skill), Some(_)) if known.is_some() => skill,
        (_, variable) => read_number(&variable?.value).filter(|&number| number > 0)?,
    };
    let added = Variable::new(name, &number.to_string())
        .ok()
        .filter(|added| added.name == name)?;
    Some((
        with_variable(&tier.formula, number, name)?,
        variable.is_none().then_some(added),
    ))
}

/// `None` where there is nothing to change.
pub(super) fn linked(sheet: &Sheet, rules: &dyn CharacterRules) -> Option<Sheet> {
    let mut linked: Option<Sheet> = None;
    for (position, entry) in sheet.entries.iter().enumerate() {
        let so_far = linked.as_ref().unwrap_or(sheet);
        if so_far.variables.iter().len() < MOST_VARIABLES
            && let Some((formula, added)) = link(entry, so_far, rules)
        {
            let linked = linked.get_or_insert_with(|| sheet.clone());
            linked.entries[position].tiers[0].formula = formula;
            if let Some(variable) = added {
                linked.variables.set(variable);
            }
        }
    }
    linked
}

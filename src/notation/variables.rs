//! A palette's `{variables}`. They are replaced as text, as the tools that write palettes do.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::characters::{borrowed_key, fold, key_work, name_key, tidy, trim};
use super::line::CHECK_LENGTH;
use super::{Cause, NAME_LENGTH};
use crate::odds::Meter;
use crate::odds::limits::OutOfRange;

/// Deeper or busier than this, an expansion is refused as too long.
const MOST_DEPTH: usize = 32;
const MOST_REPLACEMENTS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub value: String,
}

impl Variable {
    /// The name may come in its braces.
    pub fn new(name: &str, value: &str) -> Result<Self, Cause> {
        let name = tidy(
            trim(name)
                .trim_start_matches(['{', '｛'])
                .trim_end_matches(['}', '｝']),
        );
        NAME_LENGTH.check_count(name.chars().count())?;
        if name.chars().any(|c| "{}=".contains(fold(c))) {
            return Err(Cause::Named("variable-name"));
        }
        let value = tidy(value);
        CHECK_LENGTH.check_count(value.chars().count().max(1))?;
        Ok(Self { name, value })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VariableError {
    Circular(String),
    TooLong,
    TooMuchWork,
}

impl From<VariableError> for Cause {
    fn from(error: VariableError) -> Self {
        match error {
            VariableError::Circular(name) => Self::CircularVariable(name),
            VariableError::TooMuchWork => Self::TooMuchWork,
            VariableError::TooLong => OutOfRange(CHECK_LENGTH).into(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Variable>", into = "Vec<Variable>")]
// Shared, since every change to a character copies all of theirs.
pub struct Variables(Arc<BTreeMap<Arc<str>, Arc<Variable>>>);

impl From<Vec<Variable>> for Variables {
    fn from(list: Vec<Variable>) -> Self {
        let mut variables = Self::default();
        for variable in list {
            variables.set(variable);
        }
        variables
    }
}

impl From<Variables> for Vec<Variable> {
    fn from(variables: Variables) -> Self {
        variables.iter().cloned().collect()
    }
}

/// Whether the text opens a `{name}` anywhere.
pub fn may_use_variables(text: &str) -> bool {
    text.contains(['{', '｛'])
}

/// A `{name}` in a text, with what stands round it.
struct Reference<'a> {
    before: &'a str,
    with_braces: &'a str,
    name: &'a str,
    after: &'a str,
}

fn first_reference(text: &str) -> Option<Reference<'_>> {
    let mut opening = None;
    for (at, c) in text.char_indices() {
        let next = at + c.len_utf8();
        if matches!(c, '{' | '｛') {
            opening = Some(at..next);
        } else if matches!(c, '}' | '｝')
            && let Some(opening) = &opening
        {
            return Some(Reference {
                before: &text[..opening.start],
                with_braces: &text[opening.start..next],
                name: &text[opening.end..at],
                after: &text[next..],
            });
        }
    }
    None
}

/// The names in each `{name}`.
pub fn references(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let reference = first_reference(text)?;
        text = reference.after;
        Some(reference.name)
    })
}

/// The place just after a replacement, in bytes.
#[derive(Clone, Copy, Default)]
struct Mark {
    expanded: usize,
    original: usize,
}

/// Text with its variables replaced.
#[derive(Default)]
pub(super) struct Expanded<'k> {
    pub text: String,
    /// One for each outermost replacement.
    marks: Vec<Mark>,
    replacements: usize,
    is_kept: Option<&'k dyn Fn(&str) -> bool>,
}

impl Expanded<'_> {
    /// Where an offset into the expanded text lies in the original, if it is outside every replacement.
    pub fn origin(&self, offset: usize) -> usize {
        let passed = self
            .marks
            .iter()
            .rfind(|mark| mark.expanded <= offset)
            .copied()
            .unwrap_or_default();
        passed.original + offset - passed.expanded
    }
}

impl Variables {
    pub fn none() -> &'static Self {
        static NONE: LazyLock<Variables> = LazyLock::new(Variables::default);
        &NONE
    }

    /// These, with `added` in place of any of the same name.
    pub fn with(&self, added: &[Variable]) -> Self {
        let mut all = self.clone();
        for variable in added {
            all.set(variable.clone());
        }
        all
    }

    pub fn set(&mut self, variable: Variable) -> Option<Variable> {
        Arc::make_mut(&mut self.0)
            .insert(name_key(&variable.name).into(), variable.into())
            .map(Arc::unwrap_or_clone)
    }

    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.0.get(&*borrowed_key(name)).map(Arc::as_ref)
    }

    pub fn remove(&mut self, name: &str) -> Option<Variable> {
        Arc::make_mut(&mut self.0)
            .remove(&*name_key(name))
            .map(Arc::unwrap_or_clone)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Variable> {
        self.0.values().map(Arc::as_ref)
    }

    /// Of their names and values.
    pub fn bytes(&self) -> usize {
        self.iter()
            .map(|variable| variable.name.len() + variable.value.len())
            .sum()
    }

    /// A variable that is defined in terms of itself, if any is.
    pub fn circular(&self) -> Option<&str> {
        let uses = |variable: &Variable| {
            references(&variable.value)
                .map(name_key)
                .collect::<Vec<_>>()
        };
        let mut seen = HashSet::new();
        for (root, variable) in &*self.0 {
            if !seen.insert(root) {
                continue;
            }
            let mut path = vec![(root, uses(variable))];
            while let Some((_, unvisited)) = path.last_mut() {
                let Some(next) = unvisited.pop() else {
                    path.pop();
                    continue;
                };
                let Some((key, used)) = self.0.get_key_value(&*next) else {
                    continue;
                };
                if seen.insert(key) {
                    path.push((key, uses(used)));
                } else if path.iter().any(|(on_path, _)| *on_path == key) {
                    return Some(&used.name);
                }
            }
        }
        None
    }

    /// The text with its variables replaced, but for those that `is_kept` picks by their keys.
    pub fn expand_except(
        &self,
        text: &str,
        is_kept: &dyn Fn(&str) -> bool,
        meter: &Meter,
    ) -> Option<String> {
        let mut expanded = Expanded {
            is_kept: Some(is_kept),
            ..Expanded::default()
        };
        self.expand_into(text, &mut Vec::new(), &mut expanded, meter)
            .ok()?;
        Some(expanded.text)
    }

    /// Unknown names stay as they are: in a comment they are just text.
    pub(super) fn expand(
        &self,
        text: &str,
        meter: &Meter,
    ) -> Result<Expanded<'static>, VariableError> {
        let mut expanded = Expanded::default();
        self.expand_into(text, &mut Vec::new(), &mut expanded, meter)?;
        Ok(expanded)
    }

    fn expand_into<'a>(
        &'a self,
        whole: &str,
        path: &mut Vec<&'a str>,
        out: &mut Expanded,
        meter: &Meter,
    ) -> Result<(), VariableError> {
        let mut text = whole;
        while let Some(reference) = first_reference(text) {
            out.text.push_str(reference.before);
            text = reference.after;
            out.replacements += 1;
            let longest = 4 * CHECK_LENGTH.max as usize;
            if path.len() > MOST_DEPTH
                || out.replacements > MOST_REPLACEMENTS
                || out.text.len() > longest
            {
                return Err(VariableError::TooLong);
            }
            let key = name_key(reference.name);
            meter
                .spend(key_work(&key))
                .map_err(|_| VariableError::TooMuchWork)?;
            let is_kept = out.is_kept.is_some_and(|is_kept| is_kept(&key));
            let replacement = if is_kept { None } else { self.0.get(&*key) };
            match replacement {
                None => out.text.push_str(reference.with_braces),
                Some(variable) if path.contains(&variable.name.as_str()) => {
                    return Err(VariableError::Circular(variable.name.clone()));
                }
                Some(variable) => {
                    // `1D6{DB}` with a bonus of 0 is no 1D60.
                    let is_digit = |c| fold(c).is_ascii_digit();
                    if out.text.ends_with(is_digit) && variable.value.starts_with(is_digit) {
                        out.text.push('+');
                    }
                    path.push(&variable.name);
                    self.expand_into(&variable.value, path, out, meter)?;
                    path.pop();
                }
            }
            if path.is_empty() {
                out.marks.push(Mark {
                    expanded: out.text.len(),
                    original: whole.len() - text.len(),
                });
            }
        }
        out.text.push_str(text);
        Ok(())
    }
}

//! A palette's `{variables}`. They are replaced as text, as the tools that write palettes do.

use super::Cause;
use super::library::name_key;
use super::line::CHECK_LENGTH;
use crate::odds::limits::OutOfRange;
use std::collections::{BTreeMap, HashSet};

/// Deeper or busier than this, an expansion is refused as too long.
const MOST_DEPTH: usize = 32;
const MOST_REPLACEMENTS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VariableError {
    Circular(String),
    TooLong,
}

impl From<VariableError> for Cause {
    fn from(error: VariableError) -> Self {
        match error {
            VariableError::Circular(name) => Self::CircularVariable(name),
            VariableError::TooLong => OutOfRange(CHECK_LENGTH).into(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Variables(BTreeMap<String, Variable>);

/// Whether the text opens a `{name}` anywhere.
pub fn may_use_variables(text: &str) -> bool {
    text.contains(['{', '｛'])
}

/// Splits off the first `{name}`: the text before it, the reference with its braces, and the name.
fn next_reference(text: &str) -> Option<(&str, &str, &str)> {
    let mut open = None;
    for (at, c) in text.char_indices() {
        match (c, open) {
            ('{' | '｛', _) => open = Some((at, at + c.len_utf8())),
            ('}' | '｝', Some((start, name))) => {
                return Some((
                    &text[..start],
                    &text[start..at + c.len_utf8()],
                    &text[name..at],
                ));
            }
            _ => {}
        }
    }
    None
}

fn references(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (before, reference, name) = next_reference(text)?;
        text = &text[before.len() + reference.len()..];
        Some(name)
    })
}

/// Text with its variables replaced.
#[derive(Default)]
pub(super) struct Expanded {
    pub text: String,
    /// After each outermost replacement: the offset in `text`, and the offset in the original.
    marks: Vec<(usize, usize)>,
    replacements: usize,
}

impl Expanded {
    /// Where an offset into the expanded text lies in the original, if it is outside every replacement.
    pub fn origin(&self, offset: usize) -> usize {
        let passed = self
            .marks
            .iter()
            .rfind(|mark| mark.0 <= offset)
            .copied()
            .unwrap_or_default();
        passed.1 + offset - passed.0
    }
}

impl Variables {
    pub fn set(&mut self, variable: Variable) -> Option<Variable> {
        self.0.insert(name_key(&variable.name), variable)
    }

    pub fn remove(&mut self, name: &str) -> Option<Variable> {
        self.0.remove(&name_key(name))
    }

    pub fn get(&self, name: &str) -> Option<&Variable> {
        self.0.get(&name_key(name))
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Variable> {
        self.0.values()
    }

    /// A variable that is defined in terms of itself, if any is.
    pub fn circular(&self) -> Option<&str> {
        let uses = |variable: &Variable| {
            references(&variable.value)
                .map(name_key)
                .collect::<Vec<_>>()
        };
        let mut seen = HashSet::new();
        for (root, variable) in &self.0 {
            let mut path = if seen.insert(root) {
                vec![(root, uses(variable))]
            } else {
                continue;
            };
            while let Some((_, unvisited)) = path.last_mut() {
                let Some(next) = unvisited.pop() else {
                    path.pop();
                    continue;
                };
                let Some((key, used)) = self.0.get_key_value(&next) else {
                    continue;
                };
                if seen.insert(key) {
                    path.push((key, uses(used)));
                } else if path.iter().any(|step| step.0 == key) {
                    return Some(&used.name);
                }
            }
        }
        None
    }

    /// Unknown names stay as they are: in a comment they are just text.
    pub(super) fn expand(&self, text: &str) -> Result<Expanded, VariableError> {
        let mut expanded = Expanded::default();
        self.expand_into(text, &mut Vec::new(), &mut expanded)?;
        Ok(expanded)
    }

    fn expand_into<'a>(
        &'a self,
        whole: &str,
        path: &mut Vec<&'a str>,
        out: &mut Expanded,
    ) -> Result<(), VariableError> {
        let mut text = whole;
        while let Some((before, reference, name)) = next_reference(text) {
            out.text.push_str(before);
            text = &text[before.len() + reference.len()..];
            out.replacements += 1;
            let longest = 4 * CHECK_LENGTH.max as usize;
            if path.len() > MOST_DEPTH
                || out.replacements > MOST_REPLACEMENTS
                || out.text.len() > longest
            {
                return Err(VariableError::TooLong);
            }
            match self.get(name) {
                None => out.text.push_str(reference),
                Some(variable) if path.contains(&variable.name.as_str()) => {
                    return Err(VariableError::Circular(variable.name.clone()));
                }
                Some(variable) => {
                    path.push(&variable.name);
                    self.expand_into(&variable.value, path, out)?;
                    path.pop();
                }
            }
            if path.is_empty() {
                out.marks.push((out.text.len(), whole.len() - text.len()));
            }
        }
        out.text.push_str(text);
        Ok(())
    }
}

//! Saying which of a question's options had no bearing on its answer.

use super::context::ReadContext;
use crate::answer::{Question, Text, Value};
use crate::character::LoadedCharacter;

/// Names the options that were given and had no bearing. What a button only carries on, such as a default or a
/// setting, was not given.
pub fn unused_note(
    asked: &Question,
    unused: &[&str],
    own: Option<&LoadedCharacter>,
    around: &ReadContext,
) -> Option<Text> {
    let mut names = Vec::new();
    for option in asked
        .signature
        .options
        .iter()
        .filter(|option| unused.contains(&option.name))
    {
        let is_remembered = around.settings.options.contains_key(option.name)
            || own.is_some_and(|who| who.text(option.name).is_some());
        if asked
            .get(option.name)
            .is_some_and(|given| *given != option.default())
            && !is_remembered
        {
            names.push(Value::OptionName {
                command: asked.signature.route.path.unwrap_or_default().to_owned(),
                option: option.name.to_owned(),
            });
        }
    }
    (!names.is_empty()).then(|| text!("options-unused", names = Value::List(names)))
}

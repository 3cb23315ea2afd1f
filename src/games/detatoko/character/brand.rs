//! 烙印: a named mark that outlasts the fight. Which one it is comes from the group's own table.

use crate::action::{Action, ActionContext, Asked};
use crate::answer::clip;
use crate::answer::{Answer, Offer, Refusal};
use crate::character::effects::{Effect, Until};
use crate::notation::{name_key, tidy};

const WORDS: [&str; 2] = ["烙印", "brand"];

/// The word for it that a text begins with, and the name after that: `烙印:恐怖`, `烙印 恐怖`.
fn split(text: &str) -> Option<(&'static str, &str)> {
    WORDS.iter().find_map(|&word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        let name = rest.trim_matches([
            ':', '：', '・', ' ', '\u{3000}', '(', ')', '（', '）', '「', '」',
        ]);
        (name_key(start) == word && (name.len() < rest.len() || rest.is_empty()))
            .then_some((word, name))
    })
}

/// `None` for any other status.
pub fn as_status(text: &str) -> Option<Effect> {
    split(text)?;
    Some(Effect {
        until: Until::Session,
        ..Effect::status(text)
    })
}

action! {
    tag = "ds-brand", once = PerButton;
    pub struct Brand {
        name: Option<String>,
    }
}

impl Brand {
    /// `烙印:恐怖`. The bare word, or one with a space after it, is more often talk.
    pub fn typed(text: &str) -> Option<Self> {
        let (word, name) = split(text)
            .filter(|(_, name)| !name.is_empty() && !name.contains(char::is_whitespace))?;
        (!text[word.len()..].starts_with(char::is_whitespace)).then(|| Self {
            name: Some(name.to_owned()),
        })
    }

    pub fn offer() -> Offer {
        Offer::new(text!("detatoko-button-brand"), Self { name: None })
    }
}

impl Action for Brand {
    fn asks(&self) -> Option<Asked> {
        self.name.is_none().then(|| Asked {
            title: text!("detatoko-button-brand"),
            label: text!("detatoko-form-brand"),
        })
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let name = tidy(self.name.as_deref().unwrap_or_default());
        let name = split(&name).map_or(name.as_str(), |(_, name)| name);
        let word = if name.is_ascii() { WORDS[1] } else { WORDS[0] };
        let brand = Effect {
            until: Until::Session,
            ..Effect::status(&format!("{word}:{}", clip(name, 16)))
        };
        for change in context.own_character()?.gaining(&brand)? {
            context.change_actor(&change)?;
        }
        Ok(Answer::about_changes())
    }
}

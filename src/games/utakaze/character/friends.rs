//! 友情: a counter for each friend, such as `友情・ミミ`. A check takes as many dice for it as its player says.

use crate::action::{Action, ActionContext, Asked};
use crate::answer::{Answer, Offer, Refusal, Value};
use crate::character::{Change, LoadedCharacter};
use crate::notation::{Variable, Variables, name_key};

const WORDS: [&str; 2] = ["友情", "friendship"];
const MOST_BUTTONS: usize = 4;

/// The friend whom a value is named after, however a sheet joins the two: `友情:ミミ`, `友情（ミミ）`.
pub fn friend_in(name: &str) -> Option<String> {
    let key = name_key(name);
    let rest = WORDS.iter().find_map(|word| key.strip_prefix(word))?;
    let friend = rest.trim_matches([':', '・', '(', ')', '_', ' ']);
    (!friend.is_empty()).then(|| friend.to_owned())
}

/// The spelling that the rule word reads.
fn variable_for(friend: &str) -> String {
    format!("{}・{friend}", WORDS[0])
}

pub fn spell_alike(variables: &mut Variables) {
    let mut alike = Vec::new();
    for own in variables.iter() {
        if let Some(name) = friend_in(&own.name).map(|friend| variable_for(&friend))
            && name_key(&name) != name_key(&own.name)
        {
            alike.push(Variable {
                name,
                value: own.value.clone(),
            });
        }
    }
    for variable in alike {
        variables.set(variable);
    }
}

action! {
    tag = "uk-friend", once = PerButton;
    /// Raises the 友情 for a friend by 1, from nothing if need be.
    pub struct Befriend {
        friend: Option<String>,
    }
}

pub fn offer(who: &LoadedCharacter, answer: &mut Answer) {
    let friends: Vec<_> = who
        .counters()
        .iter()
        .filter_map(|counter| friend_in(&counter.name))
        .collect();
    if let Some(first) = friends.first() {
        answer.say(text!(
            "utakaze-how-to-use-friendship",
            friend = Value::clipped(first, 20)
        ));
    }
    for friend in friends.into_iter().take(MOST_BUTTONS) {
        let label = text!(
            "utakaze-button-closer",
            friend = Value::clipped(&friend, 12)
        );
        answer.offers.push(Offer::new(
            label,
            Befriend {
                friend: Some(friend),
            },
        ));
    }
    answer.offers.push(Offer::new(
        text!("utakaze-button-befriend"),
        Befriend { friend: None },
    ));
}

impl Action for Befriend {
    fn asks(&self) -> Option<Asked> {
        self.friend.is_none().then(|| Asked {
            title: text!("utakaze-button-befriend"),
            label: text!("utakaze-form-friend"),
        })
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let friend = self
            .friend
            .as_deref()
            .unwrap_or_default()
            .replace(char::is_whitespace, "");
        let counters = context.own_character()?.counters();
        let known = counters
            .iter()
            .find(|counter| friend_in(&counter.name) == Some(name_key(&friend)));
        context.change_actor(&match known {
            Some(counter) => Change::add(&counter.name, 1),
            None => Change::Define(Variable::new(&variable_for(&friend), "1")?),
        })?;
        Ok(Answer::about_changes())
    }
}

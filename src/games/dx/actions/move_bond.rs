//! Taking a Lois, turning one to a Titus, and spending that.

use crate::action::{Action, ActionContext, Asked};
use crate::answer::{Answer, Offer, Refusal, Value};
use crate::character::{Change, KnownCounter, LoadedCharacter};
use crate::games::dx::character::bonds::{self, Bond};
use crate::games::dx::character::counters::{LOIS, TITUS};
use crate::games::dx::rules::backtrack;
use crate::notation::Variable;

action! {
    tag = "bond", once = PerButton;
    pub struct MoveBond {
        to: Bond,
        /// It is one of those that have no name, and so nobody is asked which.
        is_unnamed: bool,
        name: Option<String>,
    }
}

fn count(who: &LoadedCharacter, counter: &KnownCounter) -> i32 {
    who.number(counter.name()).unwrap_or(0)
}

/// How many more names are marked so than their counter has.
fn unmarked(bond: Bond, who: &LoadedCharacter) -> i32 {
    let counter = match bond {
        Bond::Lois => &LOIS,
        Bond::Titus => &TITUS,
        Bond::Spent => return 0,
    };
    (bond.names(who).len() as i32 - count(who, counter)).max(0)
}

/// A sheet may not have the counter yet.
fn one_more(who: &LoadedCharacter, counter: &KnownCounter) -> Change {
    match who.number(counter.name()) {
        Some(_) => Change::add(counter.name(), 1),
        None => Change::Define(Variable {
            name: counter.name().to_owned(),
            value: "1".to_owned(),
        }),
    }
}

fn has_a_free_slot(who: &LoadedCharacter) -> bool {
    count(who, &LOIS) + count(who, &TITUS) + (Bond::Spent.names(who).len() as i32)
        < backtrack::LOIS.max
}

impl MoveBond {
    /// For the dashboard: their names, and the buttons that they can use now.
    pub fn add_to(answer: &mut Answer, who: &LoadedCharacter) {
        let mut groups = Vec::new();
        for (bond, label) in [
            (Bond::Lois, text!("bonds-lois")),
            (Bond::Titus, text!("bonds-titus")),
            (Bond::Spent, text!("bonds-spent")),
        ] {
            let names = bond.names(who);
            if !names.is_empty() {
                groups.push(label.with(
                    "names",
                    Value::at_most(
                        7,
                        names.iter().map(|name| Value::clipped(name, 12)).collect(),
                    ),
                ));
            }
        }
        for group in groups {
            answer.say(group);
        }
        let waiting = unmarked(Bond::Lois, who) + unmarked(Bond::Titus, who);
        if waiting > 0 {
            answer.say(text!("bonds-unmarked", count = waiting));
        }
        if who.number(LOIS.name()).is_none() {
            return;
        }
        let offer = |label, to| {
            Offer::new(
                label,
                Self {
                    to,
                    is_unnamed: false,
                    name: None,
                },
            )
        };
        if has_a_free_slot(who) {
            answer
                .offers
                .push(offer(text!("button-add-lois"), Bond::Lois));
        }
        if count(who, &LOIS) > 0 {
            answer
                .offers
                .push(offer(text!("button-to-titus"), Bond::Titus));
        }
        if count(who, &TITUS) > 0 || waiting > 0 {
            answer
                .offers
                .push(offer(text!("button-spend-titus"), Bond::Spent));
        }
    }

    /// The names that it could be about.
    fn candidates(&self, who: &LoadedCharacter) -> Vec<String> {
        let mut names = Vec::new();
        if self.to == Bond::Spent {
            names = Bond::Titus.names(who);
        }
        if self.to == Bond::Titus || unmarked(Bond::Lois, who) > 0 {
            names.extend(Bond::Lois.names(who));
        }
        names
    }

    fn ask_which(&self, names: &[String], has_unnamed: bool) -> Answer {
        let title = if self.to == Bond::Titus {
            text!("bonds-which-to-titus")
        } else {
            text!("bonds-which-to-spend")
        };
        let mut answer = Answer::about_changes_under(title);
        for name in names {
            let pick = Self {
                name: Some(name.clone()),
                ..self.clone()
            };
            answer.offers.push(Offer::new(
                text!("button-name", name = Value::clipped(name, 20)),
                pick,
            ));
        }
        if has_unnamed {
            answer.offers.push(Offer::new(
                text!("button-unnamed-bond"),
                Self {
                    is_unnamed: true,
                    ..self.clone()
                },
            ));
        }
        answer
    }

    fn counted(
        &self,
        name: Option<&String>,
        who: &LoadedCharacter,
    ) -> Result<Vec<Change>, Refusal> {
        let now = name.and_then(|name| Bond::worded(who.text(&bonds::variable_for(name))?));
        Ok(match (self.to, now) {
            (Bond::Lois, Some(_)) => return Err(text!("bond-name-taken").into()),
            (Bond::Lois, None) if !has_a_free_slot(who) => return Err(text!("bond-no-slot").into()),
            (Bond::Lois, None) => vec![one_more(who, &LOIS)],
            (to, Some(now)) if now == to || now == Bond::Spent => {
                return Err(text!("done-already").into());
            }
            // The counter has moved already, and only the name is left to follow.
            (Bond::Spent, Some(now)) if unmarked(now, who) > 0 => Vec::new(),
            (Bond::Titus, Some(_))
                if unmarked(Bond::Lois, who) > 0
                    && count(who, &TITUS) > Bond::Titus.names(who).len() as i32 =>
            {
                Vec::new()
            }
            (Bond::Titus, _) => vec![Change::spend(LOIS.name(), 1), one_more(who, &TITUS)],
            (Bond::Spent, Some(Bond::Lois)) => vec![Change::spend(LOIS.name(), 1)],
            (Bond::Spent, _) => vec![Change::spend(TITUS.name(), 1)],
        })
    }
}

impl Action for MoveBond {
    fn asks(&self) -> Option<Asked> {
        (self.to == Bond::Lois && self.name.is_none()).then(|| Asked {
            title: text!("button-add-lois"),
            label: text!("form-lois-name"),
        })
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let who = context.own_character()?;
        let mut name = self.name.clone();
        if name.is_none() && !self.is_unnamed {
            let names = self.candidates(&who);
            let held = count(
                &who,
                if self.to == Bond::Titus {
                    &LOIS
                } else {
                    &TITUS
                },
            );
            let has_unnamed = held > names.len() as i32;
            if names.len() + usize::from(has_unnamed) > 1 {
                return Ok(self.ask_which(&names, has_unnamed));
            }
            name = names.into_iter().next();
        }
        let marking = name.as_deref().map(|name| self.to.marking(name));
        for change in marking
            .into_iter()
            .chain(self.counted(name.as_ref(), &who)?)
        {
            context.change_actor(&change)?;
        }
        let Some(name) = name else {
            return Ok(Answer::about_changes());
        };
        let title = match self.to {
            Bond::Lois => text!("bond-taken"),
            Bond::Titus => text!("bond-turned"),
            Bond::Spent => text!("bond-spent"),
        };
        Ok(Answer::about_changes_under(
            title.with("name", Value::clipped(&name, 20)),
        ))
    }
}

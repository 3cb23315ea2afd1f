//! `バックトラック`, typed or called for. It throws nothing until the player has chosen whether to double.

use super::ComeBack;
use crate::action::{Action, ActionContext};
use crate::answer::{Answer, Refusal};
use crate::games::dx::character::counters;
use crate::games::dx::rules::backtrack::{Backtrack, E_LOIS, Odds, Strategy};
use crate::notation::{name_key, read_number};

action! {
    tag = "backtrack", once = PerButton;
    pub struct StartBacktrack {
        e_lois: i32 = E_LOIS,
    }
}

impl StartBacktrack {
    /// `バックトラック`, or `バックトラック Eロイス3`.
    pub fn typed(text: &str) -> Option<Self> {
        let key = name_key(text).replace([' ', ':', '-', '_'], "");
        let rest = key
            .strip_prefix("バックトラック")
            .or(key.strip_prefix("backtrack"))?;
        if rest.is_empty() {
            return Some(Self { e_lois: 0 });
        }
        let count = ["eロイス", "elois", "e"]
            .iter()
            .find_map(|word| rest.strip_prefix(word))?;
        Some(Self {
            e_lois: E_LOIS
                .check(read_number(count.trim_end_matches('個'))?)
                .ok()?,
        })
    }

    pub fn as_typed(e_lois: i32) -> String {
        match e_lois.min(E_LOIS.max) {
            0 => "バックトラック".to_owned(),
            count => format!("バックトラック Eロイス{count}"),
        }
    }
}

impl Action for StartBacktrack {
    /// The E-Lois are the GM's to count.
    fn is_meant_by(&self, typed: &str) -> bool {
        Self::typed(typed).is_some_and(|typed| typed.e_lois == 0)
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let who = context.own_character()?;
        let backtrack = counters::backtrack(&who).ok_or_else(|| text!("overed-risk-needs-lois"))?;
        let backtrack = Backtrack {
            e_lois: self.e_lois,
            ..backtrack
        };
        let as_asked = Odds::new(backtrack, context.meter)?;
        let declining = as_asked.declining_e_lois(context.meter)?;
        let odds = declining.unwrap_or_else(|| as_asked.clone());
        let mut answer = Answer::about_changes();
        answer.is_about_changes = false;
        answer.title = text!(
            "dx-backtrack-begins",
            rate = backtrack.encroachment,
            lois = backtrack.lois,
            single = odds.returns(Strategy::SINGLE),
            double = odds.returns(Strategy::DOUBLE)
        );
        ComeBack::offer_plan(&odds, &as_asked, Some(&who), &mut answer);
        if answer.offers.len() > 1
            && !odds.advised().doubled
            && !odds.returns(Strategy::SINGLE).is_certain()
        {
            answer.say(text!(
                "dx-backtrack-why-single",
                chance = odds.returns(Strategy::SINGLE_EXTRA)
            ));
        }
        if answer.offers.is_empty() {
            answer.say(text!("return-lost"));
        }
        Ok(answer)
    }
}

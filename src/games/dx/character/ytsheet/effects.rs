//! A sheet's effects, with the terms that it has fields for. What each does is prose, and is never read.

use super::fields::{Export, MOST_ROWS, is_nothing, without_ruby};
use crate::character::effects::{
    Effect, Numbers, Scope, Terms, Timing, Until, Uses, cost_line, is_bare_cost,
};
use crate::character::files::Document;
use crate::games::dx::character::counters::{
    self, ENCROACHMENT, FAIRY_HAND, USUAL_FAIRY_HAND_COST,
};
use crate::notation::{fold, name_key, read_number};

fn bare(name: &str) -> String {
    without_ruby(name)
        .trim_matches(['《', '》', ' '])
        .to_owned()
}

fn unknown(name: &str, terms: Terms) -> Effect {
    Effect {
        until: terms.timing.map_or(Until::Scene, Timing::usual_end),
        terms,
        ..Effect::status(name)
    }
}

impl Export<'_> {
    pub fn combo_name(&self, number: i32) -> String {
        let name = without_ruby(&self.text(&format!("combo{number}Name")));
        if name.is_empty() {
            format!("コンボ{number}")
        } else {
            name
        }
    }

    fn terms(&self, row: &str) -> Terms {
        let field = |name: &str| self.text(&format!("{row}{name}"));
        let level = read_number(&field("Lv")).filter(|level| (0..=99).contains(level));
        Terms {
            timing: Timing::worded(&field("Timing")),
            scope: Scope::worded(&field("Target")),
            uses: None,
            threshold: Terms::threshold_in(&field("Restrict")),
            level,
            numbers: Numbers::Unknown,
        }
    }

    /// A combo that neither attacks nor reacts is used as one effect: a transformation, or a support.
    fn combo_as_effect(&self, number: i32) -> Option<Effect> {
        let row = format!("combo{number}");
        let field = |name: &str| self.sum(&format!("{row}{name}"));
        let terms = self.terms(&row);
        let attacks = (1..=5)
            .any(|tier| field(&format!("Atk{tier}")).contains(|c| fold(c).is_ascii_alphanumeric()));
        let is_rolled = !field("Dice1").is_empty() && field("Dfclty") != "自動成功";
        let is_blank = ["Name", "Combo", "Encroach"]
            .iter()
            .all(|name| field(name).is_empty());
        let is_a_check = is_rolled
            && (attacks
                || terms.timing == Some(Timing::Reaction)
                || terms.scope == Some(Scope::Own)
                || terms.scope.is_none());
        (!is_a_check && !is_blank).then(|| unknown(&self.combo_name(number), terms))
    }

    pub fn effects(&self, document: &mut Document) {
        let mut effects: Vec<_> = self
            .rows("comboNum")
            .filter_map(|number| self.combo_as_effect(number))
            .collect();
        let in_combos: Vec<_> = self
            .rows("comboNum")
            .map(|number| name_key(&self.sum(&format!("combo{number}Combo"))))
            .collect();
        let rows = read_number(&self.text("effectNum"))
            .unwrap_or(0)
            .clamp(20, MOST_ROWS);
        for row in (1..=rows).map(|number| format!("effect{number}")) {
            let name = bare(&self.text(&format!("{row}Name")));
            if name.is_empty() || effects.iter().any(|effect| effect.is_called(&name)) {
                continue;
            }
            let mut effect = unknown(&name, self.terms(&row));
            let cost = self.sum(&format!("{row}Encroach"));
            effect.cost = (is_bare_cost(&cost) && !is_nothing(&cost))
                .then(|| cost_line(&cost, ENCROACHMENT.name()));
            let level = effect.terms.level;
            let key = name_key(&name).replace(' ', "");
            let mut is_elsewhere = effect.terms.timing == Some(Timing::Always)
                || in_combos.iter().any(|combo| combo.contains(&key));
            match name.as_str() {
                "リザレクト" => {
                    if let Some(level) = level {
                        document.define(counters::RESURRECT_LEVEL, &level.to_string());
                    }
                    is_elsewhere = true;
                }
                FAIRY_HAND => {
                    let cost = read_number(&cost).unwrap_or(USUAL_FAIRY_HAND_COST);
                    document.define(counters::FAIRY_HAND_COST, &cost.to_string());
                    effect.terms.uses = level.filter(|&count| count > 0).map(|count| Uses {
                        count,
                        per: Until::Session,
                    });
                    is_elsewhere = true;
                }
                // Everyone has it, and it changes no number.
                "ワーディング" => is_elsewhere = true,
                _ => {}
            }
            if is_elsewhere {
                effect.terms.numbers = Numbers::Elsewhere;
            }
            effects.push(effect);
        }
        document.effects = effects;
    }
}

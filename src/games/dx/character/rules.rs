//! How the rules bear on a character's checks: bonus dice, tiers and abilities.

use serde_json::{Map, Value as Json};

use super::bonus::{self, Bonus};
use super::counters::{
    self, BODY, COST, D_LOIS, ENCROACHMENT, HP, LOIS, RESURRECT_LEVEL, TABLE, TITUS, WEALTH,
};
use super::palettes::GENERAL_POWER;
use super::skills::{ABILITIES, ability_of, is_impulse};
use super::{Overed, combos, doubts, tiers, ytsheet};
use crate::answer::question::Named;
use crate::character::files::Document;
use crate::character::stats::{self, DODGE};
use crate::character::{CharacterRules, Entry, LoadedCharacter, Sheet, SheetFacts, Tier};
use crate::games::dx::rules::backtrack::DLois;
use crate::games::dx::rules::{self, Adjustment, BonusTable};
use crate::notation::{
    Cause, Check, Implied, Mistake, NamedChecks, Parsed, Variable, Variables, core_of, name_key,
    read_number, references,
};
use crate::odds::Meter;

/// The skill's level. A number under the skill's own name is a fixed dodge.
const DODGE_LEVEL: &str = "回避レベル";
pub const IMPULSE: &str = "衝動判定";

/// A skill that the sheet doesn't list is its ability, with any level that a variable gives.
fn skill(name: &str, adjustment: &'static str, who: &LoadedCharacter) -> Option<Implied> {
    if let Some(position) = who.names().called(name) {
        return Some(Implied::Entry(position, adjustment));
    }
    let ability = ability_of(name).or(ABILITIES
        .iter()
        .map(|&(ability, _)| ability)
        .find(|&ability| ability == name))?;
    let level = if name == DODGE { DODGE_LEVEL } else { name };
    let has_level = name != ability && who.number(level).is_some();
    match (who.names().called(ability), who.number(ability)) {
        (_, Some(_)) if has_level => Some(Implied::Formula(format!(
            "({{{ability}}})DX+{{{level}}}{adjustment}"
        ))),
        _ if name == DODGE && who.fixed_dodge().is_some() => None,
        (Some(position), _) => Some(Implied::Entry(position, adjustment)),
        (None, Some(_)) => Some(Implied::Formula(format!("({{{ability}}})DX{adjustment}"))),
        (None, None) => None,
    }
}

static FACTS: SheetFacts = SheetFacts {
    counters: &[ENCROACHMENT, HP, LOIS, TITUS, WEALTH],
    effects_paid_in: Some(&ENCROACHMENT),
    is_signature: |value| ENCROACHMENT.is_called(&value.name),
    is_read: |name| {
        [
            GENERAL_POWER,
            counters::MEMORIES,
            counters::BASE_ENCROACHMENT,
        ]
        .contains(&name)
            || doubts::is_choices(name)
            || super::bonds::is_bond(name)
    },
    is_shown_by_game: super::bonds::is_bond,
    has_fixed_dodge: true,
    one_pass_serves_all: |text| text.trim_start_matches(['〈', '【']).starts_with("情報"),
    stat_words: &[
        ("〈回避〉", DODGE_LEVEL),
        ("body", BODY),
        ("sense", "感覚"),
        ("mind", "精神"),
        ("social", "社会"),
        ("cost", COST),
        ("リザレクト", RESURRECT_LEVEL),
        ("resurrect", RESURRECT_LEVEL),
        ("妖精の手", counters::FAIRY_HAND_COST),
        ("fairy", counters::FAIRY_HAND_COST),
        ("eロイス", counters::E_LOIS),
        ("e_lois", counters::E_LOIS),
        ("e-lois", counters::E_LOIS),
    ],
    usual_names: &["登場", IMPULSE, "リザレクト", "バックトラック"],
    ..SheetFacts::NONE
};

impl CharacterRules for Overed {
    fn facts(&self) -> &'static SheetFacts {
        &FACTS
    }

    fn read_sheet(&self, object: &Map<String, Json>) -> Option<Document> {
        ytsheet::read(object)
    }

    fn finish_stat_block(&self, sheet: &mut Sheet) {
        if sheet.variables.get(COST).is_some() {
            let cost = format!(":{}+{{{COST}}}", ENCROACHMENT.name());
            for support in sheet
                .known_effects
                .iter_mut()
                .filter(|effect| effect.is_called(stats::SUPPORT))
            {
                support.cost.get_or_insert(cost.clone());
            }
            for attack in sheet
                .entries
                .iter_mut()
                .filter(|entry| entry.attack.is_some())
            {
                attack.costs.push(cost.clone());
            }
        }
    }

    /// Beside the ability, `回避2` is a skill as `白兵2` is. Alone, it is a fixed dodge.
    fn relabelled(&self, label: &str, others: &[&str]) -> Option<&'static str> {
        let has_body = others
            .iter()
            .any(|other| [BODY, "body"].contains(&name_key(core_of(other)).as_str()));
        (label == DODGE && has_body).then_some("〈回避〉")
    }

    fn value_named(&self, key: &str, word: &str) -> Option<String> {
        const TABLES: [(&str, BonusTable); 6] = [
            ("基本", BonusTable::Core),
            ("core", BonusTable::Core),
            ("エフェクトアーカイブ", BonusTable::Ea),
            ("effect archive", BonusTable::Ea),
            ("起源種", BonusTable::Origin),
            ("original", BonusTable::Origin),
        ];
        let word = name_key(word);
        let name = match key {
            D_LOIS | "dロイス" => DLois::named(&word).or_else(|| DLois::titled(&word))?.name(),
            TABLE => BonusTable::named(&word)
                .or_else(|| Some(TABLES.iter().find(|(title, _)| word.contains(title))?.1))?
                .name(),
            _ => return None,
        };
        Some(name.to_owned())
    }

    fn is_derived(&self, key: &str, variables: &Variables) -> bool {
        bonus::is_bonus(key, variables)
    }

    fn derive(&self, variables: &mut Variables) {
        let text = |name| variables.get(name).map(|variable| variable.value.as_str());
        let table = text(TABLE).and_then(BonusTable::named).unwrap_or_default();
        let dice = table.dice(text(ENCROACHMENT.name()).and_then(read_number).unwrap_or(0));
        let d_lois = text("Dロイス")
            .filter(|_| text(D_LOIS).is_none())
            .and_then(DLois::named);
        let own = variables
            .iter()
            .map(|variable| variable.name.clone())
            .filter(|name| bonus::is_bonus(&name_key(name), variables));
        for name in own
            .chain(bonus::NAMES.map(String::from))
            .collect::<Vec<_>>()
        {
            variables.set(Variable {
                name,
                value: dice.to_string(),
            });
        }
        if let Some(d_lois) = d_lois {
            variables.set(Variable {
                name: D_LOIS.to_owned(),
                value: d_lois.name().to_owned(),
            });
        }
    }

    fn understands(&self, condition: &str) -> bool {
        tiers::range_of(condition).is_some()
    }

    fn tier(&self, tiers: &[Tier], who: &LoadedCharacter) -> usize {
        if tiers.len() < 2 {
            return 0;
        }
        tiers::position(tiers, counters::encroachment(who))
    }

    fn complete(
        &self,
        check: Check,
        formula: Option<&str>,
        who: &LoadedCharacter,
        meter: &Meter,
    ) -> Parsed<Check> {
        // A check that a player typed has the dice that they meant.
        let Some(formula) = formula else {
            return Ok(check);
        };
        let dice = counters::bonus_dice(who);
        let Some(&own) = check.downcast::<rules::Check>().filter(|_| dice > 0) else {
            return Ok(check);
        };
        let refuse = |cause: Cause| Mistake::at_start(formula, cause, who.dialect());
        if let Bonus::InVariable | Bonus::WorkedOut =
            bonus::in_formula(formula, who, meter).ok_or_else(|| refuse(Cause::TooMuchWork))?
        {
            return Ok(check);
        }
        Ok(Adjustment {
            dice,
            ..Adjustment::default()
        }
        .apply(own)
        .map_err(|error| refuse(error.into()))?
        .into())
    }

    fn rolled_on(&self, name: &str, entry: Option<&Entry>) -> Vec<String> {
        let name = if is_impulse(name) {
            "意志"
        } else {
            stats::meaning(name).unwrap_or(name)
        };
        let mut skills: Vec<_> = name
            .split(|c: char| c.is_whitespace() || "〈〉【】".contains(c))
            .collect();
        if let Some(entry) = entry {
            skills.extend(entry.skill.as_deref());
            skills.extend(
                entry
                    .tiers
                    .iter()
                    .flat_map(|tier| references(&tier.formula)),
            );
        }
        let mut names = Vec::new();
        for skill in skills {
            if let Some(ability) = ability_of(skill) {
                // `情報` covers `情報:UGN`.
                let kind = skill.split([':', '：']).next().unwrap_or(skill);
                names.extend([skill, kind, ability].map(String::from));
            } else if ABILITIES.iter().any(|&(ability, _)| ability == skill) {
                names.push(skill.to_owned());
            }
        }
        names
    }

    fn is_locked(&self, entry: &Entry, who: &LoadedCharacter) -> bool {
        let holds = |tier: &Tier| tiers::holds(tier, counters::encroachment(who));
        !who.character.sheet.is_enemy && !entry.tiers.is_empty() && !entry.tiers.iter().any(holds)
    }

    fn is_attack(&self, name: &str, check: &Check) -> bool {
        check
            .downcast::<rules::Check>()
            .is_some_and(|own| own.tags.power.is_some() || combos::is_attack_skill(name))
    }

    fn armed(&self, check: Check, who: &LoadedCharacter, meter: &Meter) -> Check {
        match check.downcast::<rules::Check>() {
            Some(own) if own.tags.power.is_none() => {
                own.with_power(combos::general_power(who, meter)).into()
            }
            _ => check,
        }
    }

    fn disarmed(&self, check: Check) -> Check {
        check
            .downcast::<rules::Check>()
            .map(|own| own.with_power(None).into())
            .unwrap_or(check)
    }

    fn implied(&self, name: &str, who: &LoadedCharacter) -> Option<Implied> {
        match name_key(name).as_str() {
            "ドッジ" | "dodge" => skill(DODGE, "", who),
            word @ ("body" | "sense" | "mind" | "social") => skill(FACTS.kept_name(word)?, "", who),
            _ if is_impulse(name) => skill("意志", ">=9", who),
            _ => skill(core_of(name), "", who),
        }
    }

    fn bonus_levels(&self, who: &LoadedCharacter) -> i32 {
        counters::bonus_table(who).levels(counters::encroachment(who))
    }

    fn needs(&self, name: &str) -> Option<&'static str> {
        ability_of(if is_impulse(name) { "意志" } else { name })
    }

    fn vet(
        &self,
        _: &str,
        entry: Option<&Entry>,
        _: &Check,
        who: &LoadedCharacter,
    ) -> Result<(), Cause> {
        match entry
            .filter(|_| counters::bonus_dice(who) > 0)
            .and_then(|entry| bonus::unclear_in(entry, who))
        {
            Some(name) if bonus::matters(&name, who) => Err(Cause::Named("unsettled")),
            _ => Ok(()),
        }
    }
}

//! ゆとシート's JSON for this game, written out as the palette that it stands for.

mod effects;
mod fields;

use serde_json::{Map, Value as Json};

use super::bonds::{self, Bond};
use super::counters::{self, TABLE};
use super::palettes::whole_crit;
use super::skills::ability_of;
use crate::answer::clip;
use crate::answer::question::Named;
use crate::character::AttackTraits;
use crate::character::effects::Timing;
use crate::character::files::{ComboFacts, Document};
use crate::character::stats::INITIATIVE;
use crate::games::dx::rules::BonusTable;
use crate::games::dx::rules::backtrack::DLois;
use crate::notation::{core_of, fold, name_key, read_number};
use fields::{Export, MOST_ROWS, is_nothing, unescaped, without_ruby};

struct Ability {
    name: &'static str,
    key: &'static str,
    /// Each skill's name and key.
    skills: [(&'static str, &'static str); 2],
    /// The key of the skills that a player names, such as 情報:UGN.
    named_skills: &'static str,
}

const ABILITIES: [Ability; 4] = [
    Ability {
        name: "肉体",
        key: "Body",
        skills: [("白兵", "Melee"), ("回避", "Dodge")],
        named_skills: "Ride",
    },
    Ability {
        name: "感覚",
        key: "Sense",
        skills: [("射撃", "Ranged"), ("知覚", "Percept")],
        named_skills: "Art",
    },
    Ability {
        name: "精神",
        key: "Mind",
        skills: [("RC", "RC"), ("意志", "Will")],
        named_skills: "Know",
    },
    Ability {
        name: "社会",
        key: "Social",
        skills: [("交渉", "Negotiate"), ("調達", "Procure")],
        named_skills: "Info",
    },
];

/// The site's own palettes have these, and so a hand-written line may use them.
const VARIABLES: [(&str, &str); 9] = [
    ("侵蝕率ダイスボーナス", "0"),
    ("ダイス修正", "0"),
    ("C値修正", "0"),
    ("達成値修正", "0"),
    ("攻撃力修正", "0"),
    ("DB", "{侵蝕率ダイスボーナス}+{ダイス修正}"),
    ("CB", "{C値修正}"),
    ("AB", "{達成値修正}"),
    ("AtkB", "{攻撃力修正}"),
];

pub fn read(object: &Map<String, Json>) -> Option<Document> {
    let export = Export(object);
    let has_ability = ABILITIES
        .iter()
        .any(|ability| object.contains_key(&format!("sttTotal{}", ability.key)));
    if name_key(&export.text("result")) != "ok" || !has_ability {
        return None;
    }
    let mut document = Document {
        name: without_ruby(
            &["characterName", "enemyName", "aka"]
                .map(|key| export.text(key))
                .into_iter()
                .find(|name| !name.is_empty())
                .unwrap_or_default(),
        ),
        ..Document::default()
    };
    // The player's own lines come first, where no combo's heading could claim them.
    document.palette = unescaped(&export.raw("chatPalette")) + "\n### ■判定\n";
    export.counters(&mut document);
    export.checks(&mut document);
    for number in export.rows("comboNum") {
        export.combo(number, &mut document);
    }
    export.lois(&mut document);
    export.effects(&mut document);
    export.memories(&mut document);
    export.gear(&mut document);
    let written_by_hand = name_key(&export.raw("chatPalette"));
    for (name, value) in VARIABLES {
        if !written_by_hand.contains(&format!("//{}=", name_key(name))) {
            document.define(name, value);
        }
    }
    Some(document)
}

fn check(dice: &str, crit: &str, modifier: &str) -> String {
    format!("({dice}+{{DB}})dx({crit}+{{CB}})+{modifier}+{{AB}}")
}

impl Export<'_> {
    /// An enemy's sheet has its own, and a character's may fix it, as for an NPC.
    fn key_of_encroachment(&self) -> &'static str {
        let is_fixed = !matches!(self.text("encroachFixed").as_str(), "" | "0");
        let keys = ["encroachFixedValue", "encroachTotal", "encroach"]
            .into_iter()
            .skip(usize::from(!is_fixed));
        let mut given = keys.filter(|key| read_number(&self.text(key)).is_some());
        given.next().unwrap_or("baseEncroach")
    }

    fn counters(&self, document: &mut Document) {
        let most_hp = read_number(&self.text("maxHpTotal"));
        for (counter, key, max) in [
            (&counters::ENCROACHMENT, self.key_of_encroachment(), None),
            (&counters::HP, "maxHpTotal", most_hp),
            (&counters::LOIS, "loisHave", None),
            (&counters::TITUS, "titusHave", None),
            (&counters::WEALTH, "savingTotal", None),
        ] {
            if read_number(&self.text(key)).is_some() {
                document.count(counter.name(), &self.text(key), max);
            }
        }
        for row in 1..=read_number(&self.text("unitStatusNum"))
            .unwrap_or(0)
            .clamp(10, MOST_ROWS)
        {
            let label = self.text(&format!("unitStatus{row}Label"));
            if !label.is_empty() {
                document.count(&label, &self.text(&format!("unitStatus{row}Value")), None);
            }
        }
        if read_number(&self.text("initiativeTotal")).is_some() {
            document.define(INITIATIVE, &self.text("initiativeTotal"));
        }
    }

    fn memories(&self, document: &mut Document) {
        let memories = (1..=3)
            .filter(|row| !self.text(&format!("memory{row}Name")).is_empty())
            .count();
        if memories > 0 {
            document.define(counters::MEMORIES, &memories.to_string());
        }
    }

    fn checks(&self, document: &mut Document) {
        let mut skills = String::new();
        for ability in &ABILITIES {
            let total = self.sum(&format!("sttTotal{}", ability.key));
            if total.is_empty() {
                continue;
            }
            document.define(ability.name, &total);
            let dice = format!("{{{}}}", ability.name);
            document.palette += &format!("{} 【{}】判定\n", check(&dice, "10", ""), ability.name);

            let mut levels = Vec::new();
            for (name, key) in ability.skills {
                levels.push((
                    name.to_owned(),
                    self.sum_or_zero(&format!("skillTotal{key}")),
                ));
            }
            let kind = ability.named_skills;
            for row in self.rows(&format!("skill{kind}Num")) {
                let name = self.text(&format!("skill{kind}{row}Name"));
                if !name.is_empty() {
                    levels.push((name, self.sum_or_zero(&format!("skillTotal{kind}{row}"))));
                }
            }
            for (name, level) in levels {
                document.define(&name, &level);
                skills += &format!(
                    "{} 〈{name}〉判定\n",
                    check(&dice, "10", &format!("{{{name}}}"))
                );
            }
        }
        document.palette += &skills;
    }

    fn combo(&self, number: i32, document: &mut Document) {
        let key = |field: &str| format!("combo{number}{field}");
        let mut lines = String::new();
        let cost = self.sum(&key("Encroach"));
        if !is_nothing(&cost) {
            lines += &format!(
                ":{}+{}\n",
                counters::ENCROACHMENT.name(),
                cost.trim_matches(['+', '＋', '%', '％'])
            );
        }
        let conditions = [1, 2, 3, 4, 5].map(|tier| self.text(&key(&format!("Condition{tier}"))));
        let is_unconditional = conditions.iter().all(String::is_empty);
        for (tier, condition) in (1..).zip(conditions) {
            let field = |name: &str| self.sum(&key(&format!("{name}{tier}")));
            // The site fills in the dice of all five, used or not.
            let is_used = !condition.is_empty() || (is_unconditional && tier == 1);
            if !is_used || field("Dice").is_empty() || self.text(&key("Dfclty")) == "自動成功" {
                continue;
            }
            lines += &format!(
                "▼{condition}\n{}\n",
                check(&field("Dice"), &whole_crit(&field("Crit")), &field("Fixed"))
            );
            let power = field("Atk");
            let template = format!("d10+{power}+{{AtkB}}");
            if !power.chars().all(|c| "-―—".contains(fold(c))) {
                lines += &format!("{template} ダメージ\n");
            }
        }
        let name = self.combo_name(number);
        if !lines.is_empty() {
            document.palette += &format!("### ■コンボ: {name}\n{lines}");
            let is_area = ["範囲", "シーン"]
                .iter()
                .any(|word| self.text(&key("Target")).starts_with(word));
            let attack = (is_area && lines.contains("ダメージ")).then(|| AttackTraits {
                is_area,
                ..AttackTraits::default()
            });
            let skill = Some(core_of(&self.text(&key("Skill"))).to_owned())
                .filter(|skill| ability_of(skill).is_some());
            document.combos.push(ComboFacts {
                name,
                skill,
                timing: Timing::worded(&self.text(&key("Timing"))),
                attack,
            });
        }
    }

    fn lois(&self, document: &mut Document) {
        let mut table = if self.text("encroachEaOn") == "1" {
            BonusTable::Ea
        } else {
            BonusTable::Core
        };
        let (mut backtracks, mut e_lois) = (None, 0);
        for number in 1..=7 {
            let name = self.text(&format!("lois{number}Name"));
            if name.contains("起源種") || name.contains("オリジナルレネゲイド") {
                table = BonusTable::Origin;
            }
            let bond = Bond::worded(&self.text(&format!("lois{number}State")));
            match name_key(&self.text(&format!("lois{number}Relation"))).as_str() {
                "d" | "dロイス" => backtracks = backtracks.or(DLois::titled(&name)),
                "e" | "eロイス" => e_lois += 1,
                _ if !name.is_empty() => document.define(
                    &bonds::variable_for(&without_ruby(&name)),
                    bond.unwrap_or(Bond::Lois).word(),
                ),
                _ => {}
            }
        }
        if e_lois > 0 {
            document.define(counters::E_LOIS, &e_lois.to_string());
        }
        document.define(TABLE, table.name());
        if let Some(d_lois) = backtracks {
            document.define(counters::D_LOIS, d_lois.name());
        }
    }

    /// Not all of it is worn at once, so only a value that has no rival is taken.
    fn gear(&self, document: &mut Document) {
        for (name, kind, field) in [
            (counters::ARMOR, "armor", "Armor"),
            (counters::GUARD, "weapon", "Guard"),
        ] {
            // Only an enemy's sheet has a total, and no gear.
            let total = self.sum(&format!("{}Total", field.to_lowercase()));
            if self.text("type") == "e" && read_number(&total).is_some() {
                document.define(name, &total);
                continue;
            }
            let mut values = Vec::new();
            for row in self.rows(&format!("{kind}Num")) {
                let value = self.sum(&format!("{kind}{row}{field}"));
                if !is_nothing(&value) {
                    let title = clip(
                        &without_ruby(&self.text(&format!("{kind}{row}Name")))
                            .replace([';', '=', '{', '}'], ""),
                        20,
                    );
                    values.push((title, value));
                }
            }
            match &values[..] {
                [] => {}
                [(_, only)] if read_number(only).is_some() => document.define(name, only),
                _ => {
                    let choices: Vec<_> = values
                        .iter()
                        .take(10)
                        .map(|(title, value)| format!("{title}={}", clip(value, 10)))
                        .collect();
                    document.define(
                        &crate::games::dx::character::doubts::choices_of(name),
                        &choices.join(";"),
                    );
                }
            }
        }
    }
}

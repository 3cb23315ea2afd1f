//! A skill that the sheet lacks. Base values are the rulebook's, so the player is asked once.

use crate::action::{Action, ActionContext, Asked, RollText};
use crate::answer::{Answer, Offered, Refusal, Value};
use crate::character::{Change, LoadedCharacter};
use crate::games::coc::rules::SKILL;
use crate::notation::{Variable, core_of, fold, name_key, read_number};

/// What the names of the usual skills begin with. Any other word is more often a slip than a skill.
const SKILLS: &str = "回避 キック 組み付き こぶし 頭突き 投擲 マーシャルアーツ 拳銃 サブマシンガン ショットガン マシンガン ライフル \
    近接戦闘 射撃 応急手当 鍵開け 隠す 隠れる 隠密 聞き耳 忍び歩き 写真術 精神分析 追跡 登攀 図書館 目星 運転 機械修理 重機械操作 \
    乗馬 水泳 製作 操縦 跳躍 電気修理 ナビゲート 変装 言いくるめ 信用 説得 値切り 母国語 威圧 魅惑 鑑定 手さばき サバイバル 医学 \
    オカルト 化学 科学 クトゥルフ神話 芸術 経理 考古学 コンピューター 心理学 人類学 生物学 地質学 電子工学 天文学 博物学 物理学 法律 \
    薬学 歴史 自然 ほかの言語 accounting anthropology appraise archaeology charm climb credit_rating cthulhu_mythos disguise \
    dodge drive_auto electrical_repair fast_talk fighting firearms first_aid history intimidate jump law library_use listen \
    locksmith mechanical_repair medicine natural_world navigate occult persuade pilot psychoanalysis psychology ride \
    science sleight_of_hand spot_hidden stealth survival swim throw track";

action! {
    tag = "coc-skill", once = PerButton;
    pub struct NewSkill {
        /// What is to be rolled, which begins with the skill's name.
        text: String,
        value: Option<String>,
    }
}

/// The usual skill that a text begins with, and any subject of it: `運転（自動車）` of `運転（自動車） ハード`.
fn skill_in(text: &str) -> Option<&str> {
    let ends_name = |&(_, c): &(usize, char)| c != 'ー' && " +-*/<>=#[".contains(fold(c));
    let ends = text
        .char_indices()
        .chain([(text.len(), ' ')])
        .filter(ends_name);
    ends.map(|(end, _)| core_of(&text[..end])).find(|name| {
        let key = name_key(name).replace(' ', "_");
        let stem = key.split(['(', ':']).next().unwrap_or_default();
        SKILLS.split_whitespace().any(|skill| skill == stem)
    })
}

pub fn is_usual_skill(name: &str) -> bool {
    skill_in(name).is_some()
}

impl NewSkill {
    pub fn typed(text: &str, who: &LoadedCharacter) -> Option<Self> {
        skill_in(text)
            .filter(|skill| who.text(skill).is_none() && !who.character.sheet.is_enemy)?;
        Some(Self {
            text: text.to_owned(),
            value: None,
        })
    }

    fn skill(&self) -> &str {
        skill_in(&self.text).unwrap_or(&self.text)
    }
}

impl Action for NewSkill {
    fn asks(&self) -> Option<Asked> {
        self.value.is_none().then(|| Asked {
            title: text!(
                "coc-skill-lacking",
                skill = Value::clipped(self.skill(), 20)
            ),
            label: text!("coc-form-skill"),
        })
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let typed = self.value.as_deref().unwrap_or_default();
        let value = read_number(typed.trim_end_matches(['%', '％']))
            .ok_or_else(|| text!("coc-skill-needs-number"))?;
        let variable = Variable::new(self.skill(), &SKILL.check(value)?.to_string())?;
        context.change_actor(&Change::Define(variable))?;
        let roll = RollText {
            text: self.text.clone(),
            entry: None,
        };
        let mut answer = roll.resolve(context)?;
        // A call's row wouldn't know it for the same roll, and would give a second try.
        answer.offers.retain(
            |offer| !matches!(&offer.action, Offered::Do(again) if again.tag == RollText::KIND.tag),
        );
        Ok(answer)
    }
}

//! The terms that an effect is used on: when, on whom, how often, and from what threshold.

use serde::{Deserialize, Serialize};

use crate::notation::{fold, name_key, read_number};
use crate::odds::limits::Limit;

pub const USES: Limit = Limit::new("uses", 1, 99);

/// When an effect ends. One that outlasts its moment, as a buff for an attack that is never made does, ends with the scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// The holder's next that they roll by name, whether it is an attack or not.
    Check,
    /// The holder's next. For an effect that only defends, also the next that hits them.
    Attack,
    Round,
    Scene,
    /// A status, which stays until somebody clears it or the fight ends.
    Cleared,
    Session,
}

impl Until {
    pub const NAMES: [(Self, &str); 6] = [
        (Self::Check, "check"),
        (Self::Attack, "attack"),
        (Self::Round, "round"),
        (Self::Scene, "scene"),
        (Self::Cleared, "cleared"),
        (Self::Session, "session"),
    ];

    /// Whether the roll or the hit that it changes uses it up.
    pub fn is_one_use(self) -> bool {
        self <= Self::Attack
    }

    /// From words such as `このシーン`, `next attack` or `R`.
    pub fn worded(text: &str) -> Option<Self> {
        const WORDS: [(Until, &[&str]); 5] = [
            (Until::Attack, &["攻撃", "メインプロセス", "attack"]),
            (Until::Round, &["ラウンド", "round"]),
            (Until::Scene, &["シーン", "戦闘", "scene", "fight"]),
            (
                Until::Session,
                &["シナリオ", "セッション", "session", "scenario"],
            ),
            (Until::Check, &["判定", "メジャー", "check", "roll"]),
        ];
        let key = name_key(text);
        let is_said = |words: &[&str]| words.iter().any(|word| key.contains(word));
        let found = WORDS.iter().find(|(_, words)| is_said(words));
        found
            .map(|&(until, _)| until)
            .or((key == "r").then_some(Self::Round))
    }
}

/// The step of a fight at which something is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    Setup,
    Initiative,
    Minor,
    Major,
    Reaction,
    /// At any moment.
    Auto,
    Cleanup,
    Always,
}

impl Timing {
    /// Each with its words. The first is the English one.
    const WORDS: [(Self, [&str; 2]); 8] = [
        (Self::Setup, ["setup", "セットアップ"]),
        (Self::Initiative, ["initiative", "イニシアチブ"]),
        (Self::Minor, ["minor", "マイナー"]),
        (Self::Major, ["major", "メジャー"]),
        (Self::Reaction, ["reaction", "リアクション"]),
        (Self::Auto, ["auto", "オート"]),
        (Self::Cleanup, ["cleanup", "クリンナップ"]),
        (Self::Always, ["always", "常時"]),
    ];

    /// Of a sheet's `メジャー／リア`, the first.
    pub fn worded(text: &str) -> Option<Self> {
        let key = name_key(text);
        let first = key.split(['/', '、', ',']).next()?.trim();
        let stem = first.trim_end_matches("プロセス");
        let is_meant = |word: &&str| [stem, stem.trim_end_matches("アクション")].contains(word);
        let found = Self::WORDS
            .iter()
            .find(|(_, words)| words.iter().any(is_meant));
        found
            .map(|&(timing, _)| timing)
            .or((first == "リア").then_some(Self::Reaction))
    }

    /// What the form for an effect's numbers first says, for its player to change.
    pub fn usual_end(self) -> Until {
        match self {
            Self::Setup => Until::Round,
            Self::Minor | Self::Always => Until::Scene,
            Self::Auto => Until::Check,
            Self::Initiative | Self::Major | Self::Reaction | Self::Cleanup => Until::Attack,
        }
    }

    pub fn name(self) -> &'static str {
        Self::WORDS[self as usize].1[0]
    }
}

/// Whom an effect is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Own,
    One,
    Several,
}

impl Scope {
    /// From a sheet's 対象.
    pub fn worded(text: &str) -> Option<Self> {
        match name_key(text).as_str() {
            "自身" | "自分" | "self" => Some(Self::Own),
            "単体" | "1体" => Some(Self::One),
            key if ["範囲", "シーン"].iter().any(|word| key.starts_with(word))
                || key.ends_with('体') =>
            {
                Some(Self::Several)
            }
            _ => None,
        }
    }
}

/// How often something may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Uses {
    pub count: i32,
    /// The round, the scene or the session.
    pub per: Until,
}

impl Uses {
    /// `3`, `1/scene`, `1 per round`, `1シナリオ3回` or `(LV+1)回`. A bare count is for the session.
    pub fn worded(text: &str, level: Option<i32>) -> Option<Self> {
        let mut key = name_key(text)
            .replace(" per ", "/")
            .replace([' ', '{', '}'], "");
        if let Some(level) = level {
            key = key.replace("lv", &level.to_string());
        }
        let key = key.trim_end_matches("まで");
        let (count, span) = match key.split_once('/') {
            Some((count, span)) => (count, Some(span)),
            None => {
                let counted = key.trim_end_matches('回');
                let span =
                    counted.trim_end_matches(|c: char| c.is_ascii_digit() || "+-*×()".contains(c));
                (
                    &counted[span.len()..],
                    Some(span).filter(|span| !span.is_empty()),
                )
            }
        };
        let per = match span {
            Some(span) => Until::worded(span).filter(|per| !per.is_one_use())?,
            None => Until::Session,
        };
        let terms = count
            .trim_end_matches('回')
            .trim_matches(['(', ')'])
            .split('+');
        let sum = terms
            .map(read_number)
            .try_fold(0_i32, |sum, term| sum.checked_add(term?));
        let count = USES.check(sum?).ok()?;
        Some(Self { count, per })
    }
}

/// Where an effect's numbers are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Numbers {
    #[default]
    Given,
    /// The sheet has them only in prose, so its first use asks for them.
    Unknown,
    /// In a combo, in the sheet's own values or in a button of the game's, so it isn't used by itself.
    Elsewhere,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub timing: Option<Timing>,
    pub scope: Option<Scope>,
    pub uses: Option<Uses>,
    /// What the counter that effects are paid in has to have reached.
    pub threshold: Option<i32>,
    /// What `LV` means in its adjustment.
    pub level: Option<i32>,
    pub numbers: Numbers,
}

impl Terms {
    pub fn are_none(&self) -> bool {
        *self == Self::default()
    }

    /// The 100 of `100%` or `100%以上`.
    pub fn threshold_in(text: &str) -> Option<i32> {
        let (number, rest) = text.split_once(|c| fold(c) == '%')?;
        let is_at_least = ["", "以上", "+", "↑", "~", "〜"].contains(&name_key(rest).as_str());
        read_number(number.trim()).filter(|_| is_at_least)
    }

    /// Takes what stands in a tag such as `[setup]`, `[self]`, `[100%]` or `[uses 2]`. False for any other.
    pub(super) fn take_tag(&mut self, tag: &str) -> bool {
        let key = name_key(tag);
        let count = key
            .strip_prefix("uses")
            .or(key.contains(['回', '/']).then_some(&key));
        let uses = count.and_then(|count| Uses::worded(count.trim_start_matches(':'), self.level));
        if let Some(timing) = Timing::worded(tag) {
            self.timing = Some(timing);
        } else if let Some(threshold) = Self::threshold_in(tag) {
            self.threshold = Some(threshold);
        } else if uses.is_some() {
            self.uses = uses;
        } else if Scope::worded(tag) == Some(Scope::Own) {
            self.scope = Some(Scope::Own);
        } else {
            return false;
        }
        true
    }

    /// With the sheet's wherever these say nothing.
    pub(super) fn or(self, sheets: Self) -> Self {
        Self {
            timing: self.timing.or(sheets.timing),
            scope: self.scope.or(sheets.scope),
            uses: self.uses.or(sheets.uses),
            threshold: self.threshold.or(sheets.threshold),
            level: sheets.level,
            numbers: self.numbers,
        }
    }
}

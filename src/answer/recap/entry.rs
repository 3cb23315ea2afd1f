//! What a session keeps. It is stored as JSON, so a new field needs a default.

use serde::{Deserialize, Serialize};

use crate::answer::EvenOdds;
use crate::character::Actor;

/// A public roll, a change to the counter that is charted, or both.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LogEntry {
    /// In Unix seconds.
    pub made_at: i64,
    /// The player whose it is, or an enemy's GM.
    pub user: i64,
    #[serde(rename = "character")]
    pub actor: Option<Actor>,
    /// The character's name, or else the player's.
    pub name: String,
    pub is_enemy: bool,
    pub roll: Option<LoggedRoll>,
    pub counter: Option<CounterMove>,
}

/// Its words are in the language that it was shown in, and never in Markdown.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LoggedRoll {
    /// What it was rolled by, or else its comment.
    pub name: String,
    /// What was typed after a name.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    pub check: String,
    pub total: Option<i32>,
    pub verdict: String,
    pub dice: String,
    pub success: Option<bool>,
    pub chance: Option<f64>,
    pub critical: bool,
    pub fumble: bool,
    /// The skill, where it is one that may grow.
    pub skill: Option<i32>,
    /// It was rolled with a bonus, for which many tables allow no growth.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_bonus: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub even_odds: Option<EvenOdds>,
    /// Its total, where a high one is something to talk about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<i32>,
    /// For a damage roll, with all that was added to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hit: Option<i32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct CounterMove {
    pub name: String,
    pub before: i32,
    pub after: i32,
    /// Play drives it up, so that its peak is of interest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rises: bool,
}

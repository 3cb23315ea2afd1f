//! A message that many people press. It is stored as JSON, so a new field needs a default.

use serde::{Deserialize, Serialize};

use super::press::{PanelPress, Press};
use super::view::Control;
use crate::answer::recap::LoggedRoll;
use crate::answer::{Text, Value};
use crate::character::{AttackTraits, CharacterRef};
use crate::combat::{CombatRules, Fighter, Reaction, Roll, Side, StoredStep, Verdict};
use crate::games::CATALOG;
use crate::notation::{Check, Line};
use crate::odds::Outcome;
use crate::play::ReplyButton;
use crate::render::Language;
use crate::store::Id;

/// An attack's first row.
pub const ATTACKER: usize = 0;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Panel {
    pub id: Id,
    /// Counts up at every change.
    pub revision: u32,
    /// The code of the language that it is in, whoever presses.
    pub language: String,
    pub owner: Id,
    /// What is rolled, as it was typed.
    pub text: String,
    pub rows: Vec<Row>,
    /// What Undo can take back, the latest last.
    pub steps: Vec<Step>,
    pub is_closed: bool,
    pub is_secret: bool,
    /// A roll that was made for one fighter, which nobody else joins.
    pub is_for_one: bool,
    /// `None` for a called check.
    pub attack: Option<Attack>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Step {
    pub stored: StoredStep,
    pub rows: Vec<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attack {
    /// `None` for an opposed roll outside any fight.
    pub fight: Option<u32>,
    /// The turn that it was made in, if that was the attacker's own.
    pub turn_serial: Option<u32>,
    pub traits: AttackTraits,
    pub more_damage: Vec<Amount>,
    pub blows: Vec<Blow>,
    /// The numbers of the fighters who have helped the roll, which each may do once.
    pub helpers: Vec<u32>,
    /// The dice, and where they came from. Never in Markdown.
    pub footnotes: Vec<String>,
}

/// A number that was typed, or dice that were typed and then rolled.
#[derive(Clone, Serialize, Deserialize)]
pub struct Amount {
    pub formula: String,
    pub total: i32,
}

/// The damage that one row deals.
#[derive(Clone, Serialize, Deserialize)]
pub struct Blow {
    pub by: usize,
    pub damage: Amount,
    /// Never in Markdown.
    pub faces: String,
    /// False for a number that was typed.
    pub was_rolled: bool,
    /// How many steps came before it. `None` once it is undone: its dice then stay as they fell.
    pub applied_after: Option<usize>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    /// `None` for an enemy.
    pub player: Option<Id>,
    /// `None` for a player without a character.
    pub who: Option<CharacterRef>,
    pub name: String,
    pub roll: Option<StoredRoll>,
    pub is_done: bool,
    pub success: Option<bool>,
    /// What has come of it, in Markdown.
    pub lines: Vec<String>,
    pub follow_ups: Vec<ReplyButton>,
    /// The verdict on those, in Markdown.
    pub advice: Option<String>,
    /// The panel's revision at its last change. A button from before that has been pressed already.
    pub changed_at: u32,
    pub defence: Defence,
    /// Those of the command that is running, for the session.
    #[serde(skip)]
    pub new_rolls: Vec<LoggedRoll>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Defence {
    /// False for one who only covers.
    pub is_target: bool,
    /// The check that they typed to oppose with.
    pub typed: Option<String>,
    pub reaction: Option<Reaction>,
    pub fixed_score: Option<i32>,
    pub covered_by: Option<usize>,
    pub reductions: Vec<Amount>,
    /// What the damage did and what followed, in Markdown.
    pub wounds: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredRoll {
    pub name: String,
    pub check: String,
    pub total: i32,
    pub rank: i32,
}

pub fn rules_of(check: &Check) -> &'static dyn CombatRules {
    CATALOG.game_named(check.grammar().name).combat
}

impl StoredRoll {
    pub fn new(name: &str, check: &Check, outcome: &Outcome) -> Self {
        Self {
            name: name.to_owned(),
            check: Line::from(check.clone()).to_stored(),
            total: outcome.total,
            rank: rules_of(check).rank(check, outcome),
        }
    }

    pub fn read(&self) -> Option<Roll> {
        let check = Line::from_stored(&self.check, CATALOG.dialect(None))
            .ok()?
            .check;
        Some(Roll {
            name: self.name.clone(),
            check,
            total: self.total,
            rank: self.rank,
        })
    }
}

impl Row {
    pub fn of_fighter(fighter: &Fighter) -> Self {
        Self {
            player: fighter.player,
            who: Some(fighter.who),
            name: fighter.name.clone(),
            ..Self::default()
        }
    }

    pub fn side(&self) -> Side {
        if self.player.is_some() {
            Side::Party
        } else {
            Side::Enemies
        }
    }

    pub fn shown_name(&self) -> Value {
        Value::clipped(&self.name, 20)
    }

    /// Only while there is still something to choose.
    pub fn advice_line(&self, has_choices: bool) -> Option<String> {
        Some(format!(
            "▸ {}",
            self.advice
                .as_ref()
                .filter(|_| has_choices && !self.follow_ups.is_empty())?
        ))
    }

    pub fn read_roll(&self) -> Option<Roll> {
        self.roll.as_ref()?.read()
    }
}

impl Panel {
    pub fn language(&self) -> Language {
        Language::of_locale(&self.language)
    }

    pub fn say(&self, text: &Text) -> String {
        self.language().markdown().say(text)
    }

    pub fn press(&self, press: PanelPress) -> Press {
        Press::Panel {
            id: self.id,
            revision: self.revision,
            press,
        }
    }

    pub fn control(&self, label: &Text, press: PanelPress) -> Control {
        Control::new(label, self.press(press), self.language())
    }

    /// Everyone whom it holds anything of.
    pub fn users(&self) -> Vec<Id> {
        let players = self.rows.iter().filter_map(|row| row.player);
        players
            .chain(self.steps.iter().map(|step| step.stored.user))
            .chain([self.owner])
            .collect()
    }

    /// A row, to be changed in the revision that is being made.
    pub fn touch(&mut self, row: usize) -> &mut Row {
        self.rows[row].changed_at = self.revision + 1;
        &mut self.rows[row]
    }

    /// The damage that stands, of the row that dealt it.
    pub fn blow_by(&self, row: usize) -> Option<&Blow> {
        self.attack
            .as_ref()?
            .blows
            .iter()
            .find(|blow| blow.by == row && blow.applied_after.is_some())
    }

    pub fn has_dealt_damage(&self) -> bool {
        (0..self.rows.len()).any(|row| self.blow_by(row).is_some())
    }

    pub fn targets(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|&row| self.rows[row].defence.is_target)
    }

    /// Whether a target has yet to react.
    pub fn is_pending(&self, row: usize) -> bool {
        let defence = &self.rows[row].defence;
        defence.is_target && defence.reaction.is_none() && defence.covered_by.is_none()
    }

    /// `None` until both have rolled.
    pub fn verdict(&self, row: usize) -> Option<Verdict> {
        let attack = self.rows[ATTACKER]
            .read_roll()
            .filter(|_| self.rows[row].defence.is_target && !self.is_pending(row))?;
        let Row { roll, defence, .. } = &self.rows[row];
        let rank = roll.as_ref().map(|roll| roll.rank).or(defence.fixed_score);
        Some(rules_of(&attack.check).verdict(
            &attack,
            defence.reaction.unwrap_or(Reaction::Nothing),
            rank,
        ))
    }

    /// How many hits a row takes: its own unless it is covered, and that of anyone whom it covers.
    pub fn hits_on(&self, row: usize) -> i32 {
        let lands_here = |&target: &usize| {
            self.verdict(target) == Some(Verdict::Hit)
                && self.rows[target].defence.covered_by.unwrap_or(target) == row
        };
        self.targets().filter(lands_here).count() as i32
    }

    pub fn is_covering(&self, row: usize) -> bool {
        self.rows
            .iter()
            .any(|other| other.defence.covered_by == Some(row))
    }
}

//! A channel's table as it is stored, while one command works on it.

use std::sync::Arc;

use super::panel::{Panel, Step};
use super::view::{Form, Menu, Placement, View};
use crate::action::Participant;
use crate::answer::{Refusal, Text, Value};
use crate::character::stats::HP;
use crate::character::{CharacterRef, LoadedCharacter, fingerprint};
use crate::combat::{CombatRules, Fight, Fighter, Side, StoredStep};
use crate::games::CATALOG;
use crate::notation::{Names, is_separator, name_key};
use crate::odds::Meter;
use crate::play::dice::SharedDice;
use crate::play::{Caller, Reply, Surroundings};
use crate::store::{EventId, Id, Member, Place, enemies_user};

pub struct Table {
    pub caller: Caller,
    /// The command's. A panel that it makes has the same.
    pub id: Id,
    /// Of the event that it will be stored as.
    pub event: EventId,
    pub meter: Meter,
    pub dice: Option<SharedDice>,
    /// The caller's own.
    pub in_use: Option<CharacterRef>,
    pub presets: Option<Arc<LoadedCharacter>>,
    pub party: Vec<Member>,
    pub fight: Option<Fight>,
    /// Everyone in the party, the fight and the panel.
    pub characters: Vec<Participant>,
    /// Events to take back, in this order.
    pub to_undo: Vec<StoredStep>,
}

/// What a command leaves to be shown. It is drawn once the table is saved.
pub enum Showing {
    Panel {
        panel: Box<Panel>,
        placement: Placement,
        is_changed: bool,
        menu: Option<Menu>,
    },
    Board(Placement),
    GmView(Vec<Text>),
    View(View, Placement),
    Form(Form),
    Result(Reply),
}

impl Showing {
    pub fn changed(mut panel: Panel, placement: Placement) -> Self {
        panel.revision += 1;
        Self::Panel {
            panel: Box::new(panel),
            placement,
            is_changed: true,
            menu: None,
        }
    }

    /// For a press that has nothing left to do, which brings its message up to date.
    pub fn unchanged(panel: Panel) -> Self {
        Self::asking(panel, None)
    }

    pub fn asking(panel: Panel, menu: Option<Menu>) -> Self {
        Self::Panel {
            panel: Box::new(panel),
            placement: Placement::Update,
            is_changed: false,
            menu,
        }
    }
}

/// `None` for a member who is only a check. One who was typed as a stat block is stored with the enemies, while in a fight.
pub fn character_of(member: &Member, place: Place) -> Option<CharacterRef> {
    match member.character {
        Some(id) => Some(CharacterRef {
            user: member.user,
            id,
        }),
        None => member.sheet().map(|_| CharacterRef {
            user: enemies_user(place),
            id: fingerprint(&member.check).into(),
        }),
    }
}

pub fn rules_for(who: &LoadedCharacter) -> &'static dyn CombatRules {
    CATALOG.game_named(who.game()).combat
}

/// The counters of theirs that damage may come off.
pub fn life_of(who: &LoadedCharacter) -> Vec<&'static str> {
    let has_hp = who.number(HP).is_some();
    // A counter that the game assumes is not the life of one whose sheet gives HP instead.
    let is_theirs =
        |name: &&str| who.number(name).is_some() && (!has_hp || who.at_start(name).is_some());
    rules_for(who)
        .life()
        .iter()
        .copied()
        .chain([HP])
        .filter(is_theirs)
        .collect()
}

pub fn is_down(who: &LoadedCharacter) -> bool {
    life_of(who).iter().any(|name| who.number(name) <= Some(0))
}

/// By their name, or by a part that fits only it.
pub fn fighter_named<'a>(fighters: &'a [Fighter], name: &str) -> Result<&'a Fighter, Refusal> {
    let names = Names::new(fighters.iter().map(|fighter| fighter.name.as_str()));
    let is_shared = fighters
        .iter()
        .filter(|fighter| name_key(&fighter.name) == name_key(name))
        .count()
        > 1;
    match names.find(name.trim()) {
        _ if is_shared => Err(text!("fighter-name-shared", name = Value::clipped(name, 40)).into()),
        Some(position) => Ok(&fighters[position]),
        None => Err(text!(
            "fighter-unknown",
            name = Value::clipped(name, 40),
            names = Value::list(
                fighters
                    .iter()
                    .map(|fighter| Value::clipped(&fighter.name, 16))
            )
        )
        .into()),
    }
}

pub fn means_everyone(text: &str) -> bool {
    ["全員", "全体", "all", "everyone"].contains(&name_key(text).as_str())
}

/// Several names, with commas or spaces between them.
pub fn fighters_named<'a>(
    fighters: &'a [Fighter],
    text: &str,
) -> Result<Vec<&'a Fighter>, Refusal> {
    let mut found: Vec<&Fighter> = Vec::new();
    for item in text
        .split(is_separator)
        .filter(|item| !item.trim().is_empty())
    {
        let named = match fighter_named(fighters, item) {
            Ok(fighter) => vec![fighter],
            Err(_) => item
                .split_whitespace()
                .map(|word| fighter_named(fighters, word))
                .collect::<Result<_, _>>()?,
        };
        for fighter in named {
            if !found.contains(&fighter) {
                found.push(fighter);
            }
        }
    }
    if found.is_empty() {
        fighter_named(fighters, "?")?;
    }
    Ok(found)
}

impl Table {
    /// As the command has left them so far.
    pub fn character(&self, who: CharacterRef) -> Option<&Arc<LoadedCharacter>> {
        Some(&self.characters.iter().find(|each| each.who == who)?.now)
    }

    pub fn needed(&self, who: CharacterRef) -> Result<Arc<LoadedCharacter>, Refusal> {
        Ok(Arc::clone(
            self.character(who).ok_or_else(|| text!("character-gone"))?,
        ))
    }

    /// What a text is read with when it is rolled for them. Nobody else's presets are the caller's to use.
    pub fn surroundings(&self, who: Option<CharacterRef>) -> Surroundings {
        let is_own = who.is_none_or(|who| who.user == self.caller.user);
        Surroundings {
            settings: self.caller.settings.clone(),
            character: who.and_then(|who| self.character(who).cloned()),
            presets: self.presets.clone().filter(|_| is_own),
            ..Surroundings::default()
        }
    }

    pub fn is_gm(&self) -> bool {
        self.fight
            .as_ref()
            .is_some_and(|fight| fight.gm == self.caller.user)
    }

    /// One that is still being prepared is the GM's secret.
    pub fn visible_fight(&self) -> Result<&Fight, Refusal> {
        Ok(self
            .fight
            .as_ref()
            .filter(|fight| fight.has_started() || self.is_gm())
            .ok_or_else(|| text!("fight-none"))?)
    }

    pub fn started_fight(&self) -> Result<&Fight, Refusal> {
        Ok(Some(self.visible_fight()?)
            .filter(|fight| fight.has_started())
            .ok_or_else(|| text!("fight-not-started"))?)
    }

    pub fn fight_mut(&mut self) -> Result<&mut Fight, Refusal> {
        Ok(self.fight.as_mut().ok_or_else(|| text!("fight-none"))?)
    }

    pub fn require_gm(&self) -> Result<(), Refusal> {
        self.visible_fight()?;
        if self.is_gm() {
            Ok(())
        } else {
            Err(text!("fight-gm-only").into())
        }
    }

    /// Only its player and the GM act for a fighter.
    pub fn require_control(&self, fighter: &Fighter) -> Result<(), Refusal> {
        if self.is_gm() || fighter.player == Some(self.caller.user) {
            Ok(())
        } else {
            Err(text!("fighter-not-yours", name = fighter.name.as_str()).into())
        }
    }

    /// Whether the caller may act for every row of a panel.
    pub fn runs(&self, panel: &Panel) -> bool {
        match &panel.attack {
            Some(attack) => {
                self.is_gm() && attack.fight == self.fight.as_ref().map(|fight| fight.id)
            }
            None => self.is_gm() || (panel.owner == self.caller.user && self.may_roll_for_others()),
        }
    }

    /// Without a fight nobody is named the GM, but one who plays in the party isn't.
    pub fn may_roll_for_others(&self) -> bool {
        let plays = self
            .party
            .iter()
            .any(|member| member.user == self.caller.user && member.character.is_some());
        self.is_gm() || self.caller.is_manager || (self.fight.is_none() && !plays)
    }

    pub fn is_standing(&self, fighter: &Fighter) -> bool {
        self.character(fighter.who).is_some_and(|who| !is_down(who))
    }

    pub fn opponents(&self, side: Side) -> Vec<Fighter> {
        let fighters = self.fight.iter().flat_map(|fight| &fight.fighters);
        fighters
            .filter(|fighter| fighter.side != side && self.is_standing(fighter))
            .cloned()
            .collect()
    }

    /// The fighters who are the caller's own.
    pub fn own_fighters(&self) -> Vec<Fighter> {
        let fighters = self.fight.iter().flat_map(|fight| &fight.fighters);
        fighters
            .filter(|fighter| fighter.player == Some(self.caller.user))
            .cloned()
            .collect()
    }

    /// This command's event, if it has changed any character that is stored.
    pub fn step(&self) -> Option<StoredStep> {
        let has_changes = self
            .characters
            .iter()
            .any(|each| !each.changes.is_empty() && self.is_kept(each.who));
        has_changes.then_some(StoredStep {
            user: self.caller.user,
            event: self.event.0,
        })
    }

    /// False for a member who was typed as a stat block, outside a fight.
    pub fn is_kept(&self, who: CharacterRef) -> bool {
        who.user != enemies_user(self.caller.place)
            || self
                .fight
                .as_ref()
                .is_some_and(|fight| fight.fighter_of(who).is_some())
    }

    /// Lets Undo on the panel take this command back.
    pub fn finish(&self, mut panel: Panel, placement: Placement) -> Showing {
        if let Some(stored) = self.step() {
            let rows = (0..panel.rows.len())
                .filter(|&row| panel.rows[row].changed_at > panel.revision)
                .collect();
            panel.steps.push(Step { stored, rows });
        }
        Showing::changed(panel, placement)
    }

    pub fn new_panel(&self, text: &str) -> Panel {
        Panel {
            id: self.id,
            language: self.caller.language.code().to_owned(),
            owner: self.caller.user,
            text: text.to_owned(),
            ..Panel::default()
        }
    }
}

//! Preparing, starting and ending a fight, and who is in it.

use std::sync::Arc;

use super::press::{FightPress, Press};
use super::state::{Showing, Table, character_of, fighter_named, rules_for};
use super::view::{Control, Placement, View, fitted};
use crate::action::Participant;
use crate::answer::character::counters_in_words;
use crate::answer::{Refusal, Value};
use crate::character::buffs::{Until, without_fight};
use crate::character::{Change, CharacterRef, Sheet};
use crate::combat::{ENEMIES, Fight, Side};
use crate::games::CATALOG;
use crate::notation::name_key;
use crate::play::enemies::as_enemy;
use crate::render::Page;
use crate::store::enemies_user;

impl Table {
    /// Whoever joins the party is in the fight, and whoever leaves it is not.
    pub fn follow_party(&mut self) {
        let place = self.caller.place;
        let Some(fight) = self.fight.as_mut().filter(|fight| fight.has_started()) else {
            return;
        };
        let is_loaded = |who: &CharacterRef| self.characters.iter().any(|each| each.who == *who);
        let members: Vec<_> = self
            .party
            .iter()
            .filter_map(|member| Some((character_of(member, place).filter(is_loaded)?, member)))
            .collect();
        fight.fighters.retain(|fighter| {
            fighter.side == Side::Enemies || members.iter().any(|(who, _)| *who == fighter.who)
        });
        for (who, member) in members {
            let is_taken = who.user == enemies_user(place)
                && fight.fighters.iter().any(|other| {
                    other.who.user == who.user && name_key(&other.name) == name_key(&member.name)
                });
            if fight.fighter_of(who).is_none() && !fight.removed.contains(&who) && !is_taken {
                fight.add(who, &member.name, Some(member.user));
            }
        }
    }

    /// Makes the fight if there is none. A manager who isn't its GM is asked whether to take it over.
    fn own_fight(&mut self) -> Result<Option<Showing>, Refusal> {
        let language = self.caller.language;
        let Some(fight) = &self.fight else {
            self.fight = Some(Fight {
                id: rand::random(),
                gm: self.caller.user,
                language: language.code().to_owned(),
                ..Fight::default()
            });
            return Ok(None);
        };
        if self.is_gm() {
            return Ok(None);
        }
        if !self.caller.is_manager {
            return Err(text!("fight-is-anothers").into());
        }
        let take_over = Control::new(
            &text!("button-take-over"),
            Press::Fight {
                id: fight.id,
                press: FightPress::TakeOver,
            },
            language,
        );
        let page = Page {
            body: language.markdown().say(&text!("fight-take-over")),
            ..Page::default()
        };
        Ok(Some(Showing::View(
            View {
                page,
                buttons: vec![take_over],
                ..View::default()
            },
            Placement::Private,
        )))
    }

    /// The channel is told, since the new GM sees the enemies.
    pub fn take_over(&mut self) -> Result<Showing, Refusal> {
        if !self.caller.is_manager {
            return Err(text!("fight-is-anothers").into());
        }
        self.fight_mut()?.gm = self.caller.user;
        let title = self
            .caller
            .language
            .markdown()
            .say(&text!("fight-taken-over", name = self.caller.name.as_str()));
        Ok(Showing::View(
            View {
                page: Page {
                    title,
                    ..Page::default()
                },
                ..View::default()
            },
            Placement::Public,
        ))
    }

    fn add_enemies(&mut self, sheets: Vec<Sheet>) -> Result<(), Refusal> {
        let current = self.current().map(|current| current.number);
        let fight = self.fight_mut()?;
        fight.progress.under_way = current.filter(|_| fight.has_started());
        for sheet in sheets {
            let enemy = CATALOG.load(as_enemy(sheet, &self.meter)?);
            let who = CharacterRef {
                user: enemies_user(self.caller.place),
                id: enemy.character.id,
            };
            let members: Vec<_> = self
                .party
                .iter()
                .map(|member| member.name.clone())
                .collect();
            let fight = self.fight_mut()?;
            if fight
                .fighters
                .iter()
                .map(|fighter| &fighter.name)
                .chain(&members)
                .any(|name| name_key(name) == name_key(enemy.name()))
            {
                return Err(text!("fighter-name-taken", name = enemy.name()).into());
            }
            fight.add(who, enemy.name(), None);
            ENEMIES.check_count(
                fight
                    .fighters
                    .iter()
                    .filter(|fighter| fighter.side == Side::Enemies)
                    .count(),
            )?;
            self.characters
                .push(Participant::new(who, self.caller.here(Arc::new(enemy))));
        }
        Ok(())
    }

    pub fn prepare(&mut self, sheets: Vec<Sheet>) -> Result<Showing, Refusal> {
        if let Some(question) = self.own_fight()? {
            return Ok(question);
        }
        let added = text!("fight-added", count = sheets.len());
        self.add_enemies(sheets)?;
        Ok(Showing::GmView(vec![added]))
    }

    pub fn start(&mut self, sheets: Vec<Sheet>) -> Result<Showing, Refusal> {
        if let Some(question) = self.own_fight()? {
            return Ok(question);
        }
        self.add_enemies(sheets)?;
        let fight = self.fight_mut()?;
        let is_new = !fight.has_started();
        fight.progress.round = fight.progress.round.max(1);
        fight.removed.clear();
        self.follow_party();
        if is_new {
            self.roll_for_sides()?;
        }
        Ok(Showing::Board(Placement::Public))
    }

    pub fn show(&self, is_private: bool) -> Result<Showing, Refusal> {
        let has_started = self.visible_fight()?.has_started();
        Ok(match (is_private, self.is_gm()) {
            (_, true) if is_private || !has_started => Showing::GmView(Vec::new()),
            (true, _) => Showing::Board(Placement::Private),
            (false, _) => Showing::Board(Placement::Public),
        })
    }

    pub fn remove(&mut self, name: &str) -> Result<Showing, Refusal> {
        self.require_gm()?;
        let fight = self.fight_mut()?;
        let removed = fighter_named(&fight.fighters, name)?.clone();
        fight.fighters.retain(|fighter| *fighter != removed);
        if removed.side == Side::Party {
            fight.removed.push(removed.who);
        }
        if fight.has_started() {
            return Ok(Showing::Board(Placement::Public));
        }
        Ok(Showing::GmView(vec![text!(
            "fight-removed",
            name = removed.name
        )]))
    }

    pub fn end(&mut self) -> Result<Showing, Refusal> {
        if !self.caller.is_manager {
            self.require_gm()?;
        }
        let fight = self.fight.take().ok_or_else(|| text!("fight-none"))?;
        let language = self.caller.language;
        let mut rows = Vec::new();
        let mut buttons = Vec::new();
        let party = fight
            .fighters
            .iter()
            .filter(|fighter| fighter.side == Side::Party)
            .map(|fighter| fighter.who);
        for who in party.chain(fight.removed.iter().copied()) {
            let Some(before) = self.character(who) else {
                continue;
            };
            let mut changes = before.ending(|buff| buff.until < Until::Session);
            let of_fight = before
                .character
                .values
                .iter()
                .filter(|value| without_fight(&value.name).is_some());
            changes.extend(of_fight.map(|value| Change::Remove(value.name.clone())));
            let after = self.change(who, &changes)?.now;
            let counters = Value::at_most(6, counters_in_words(&after, &*CATALOG));
            rows.push(language.markdown().say(&text!(
                "party-entry",
                name = Value::clipped(after.name(), 20),
                check = counters
            )));
            if let Some((label, _)) = rules_for(&after).after_fight() {
                buttons = vec![Control::new(
                    &label,
                    Press::AfterFight {
                        game: after.game().to_owned(),
                        id: self.id,
                        gm: fight.gm,
                    },
                    language,
                )];
            }
        }
        let (title, placement) = match fight.progress.round {
            0 => (text!("fight-dropped"), Placement::Private),
            round => (text!("fight-ended", round = round), Placement::Public),
        };
        let page = Page {
            title: language.markdown().say(&title),
            body: fitted(&rows),
            footnotes: Vec::new(),
        };
        Ok(Showing::View(
            View {
                page,
                buttons,
                ..View::default()
            },
            placement,
        ))
    }
}

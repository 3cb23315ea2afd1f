//! The Act button: a fighter's attacks with their odds, each at each target, so that one tap makes it.

use super::panel::rules_of;
use super::press::{FightPress, Pick, Press};
use super::state::{Showing, Table, is_down, rules_for};
use super::view::{Control, Menu, Placement, View, fitted};
use crate::action::GiveBuff;
use crate::answer::character::buffs;
use crate::answer::glance::one_line;
use crate::answer::{Offer, Refusal, Value};
use crate::character::stats::DODGE;
use crate::character::{Entry, LoadedCharacter};
use crate::combat::{Fighter, Side};
use crate::notation::{Check, NamedChecks};
use crate::odds::Meter;
use crate::play::{Header, Next, ReplyButton, Stamp};
use crate::render::Page;
use crate::store::EventId;

const MOST_ATTACKS: usize = 12;
/// More choices than this go in menus.
const MOST_BUTTONS: usize = 10;
const MENU_LENGTH: usize = 25;
const MOST_MENUS: usize = 3;
/// One row, beside the menus.
const MOST_OFFERS: usize = 5;

pub fn traits_in_words(entry: &Entry, uses_left: Option<i32>) -> Vec<Value> {
    let mut parts = Vec::new();
    let Some(traits) = &entry.attack else {
        return parts;
    };
    parts.extend(traits.damage.as_deref().map(Value::from));
    if traits.is_area {
        parts.push(text!("trait-area").into());
    }
    if traits.pierces {
        parts.push(text!("trait-pierces").into());
    }
    parts.extend(uses_left.map(|uses| text!("trait-uses", uses = uses).into()));
    parts
}

fn stamp_of(entry: &Entry, check: &Check) -> i64 {
    Stamp::of(&format!("{check} {:?}", entry.costs)).0
}

impl Table {
    /// Combos come first. Where nothing says which checks are attacks, any of the game's may be.
    pub fn attacks_of<'a>(&self, who: &'a LoadedCharacter) -> Vec<(&'a Entry, Check)> {
        let read = |entry: &'a Entry| Some((entry, who.line(entry, &self.meter).ok()?.check));
        let mut checks: Vec<_> = who
            .entries()
            .iter()
            .filter(|entry| entry.name != DODGE)
            .filter_map(read)
            .collect();
        let is_attack =
            |(entry, check): &(&Entry, Check)| who.is_attack(&entry.name, Some(entry), check);
        if checks.iter().any(is_attack) {
            checks.retain(is_attack);
        } else {
            checks.retain(|(_, check)| check.grammar().name == who.game());
        }
        checks.sort_by_key(|(entry, _)| !entry.is_combo());
        checks
    }

    /// The GM gets whoever's turn it is of theirs, or else the first enemy that stands.
    fn actor(&self, number: Option<u32>) -> Result<Fighter, Refusal> {
        let fight = self.started_fight()?;
        let is_theirs = |fighter: &&Fighter| {
            fighter.player == Some(self.caller.user)
                || (self.is_gm() && fighter.side == Side::Enemies)
        };
        let order = self.order();
        let found = match number {
            Some(number) => fight.fighter(number),
            None => self.current().filter(is_theirs).or(order
                .iter()
                .copied()
                .filter(is_theirs)
                .min_by_key(|fighter| !self.is_standing(fighter))),
        };
        let fighter = found
            .or(self.current().filter(|_| self.is_gm()))
            .ok_or_else(|| text!("fight-not-in"))?;
        self.require_control(fighter)?;
        Ok(fighter.clone())
    }

    pub fn act(&self, number: Option<u32>, has_changed: bool) -> Result<Showing, Refusal> {
        let (fight, fighter, language) = (
            self.started_fight()?,
            self.actor(number)?,
            self.caller.language,
        );
        let who = self.needed(fighter.who)?;
        let mut lines: Vec<_> = has_changed
            .then(|| text!("offer-changed"))
            .into_iter()
            .collect();
        let mut view = View::default();
        let opponents = self.opponents(fighter.side);
        let menu = EventId::random();
        let mut attacks = self.attacks_of(&who);
        attacks.retain(|(entry, _)| who.uses_left(entry) != Some(0));
        let is_cut = attacks.len() > MOST_ATTACKS;
        attacks.truncate(MOST_ATTACKS);
        for (entry, check) in &attacks {
            let prospect = self.meter.sparing(Meter::AUTOCOMPLETE / 2, |part| {
                rules_of(check).prospect(&who.rules.armed(check.clone(), &who, part), part)
            });
            let mut parts = match prospect {
                Some(prospect) => vec![check.into(), prospect],
                None => vec![one_line(check, &self.meter, Meter::AUTOCOMPLETE / 2)],
            };
            parts.extend(traits_in_words(entry, who.uses_left(entry)));
            let costs = entry
                .costs
                .iter()
                .filter_map(|cost| who.variables().expand_except(cost, &|_| false, &self.meter));
            parts.extend(
                costs.map(|cost| {
                    Value::clipped(cost.trim_start_matches([':', '：', '@', '＠']), 30)
                }),
            );
            lines.push(text!(
                "character-entry",
                name = Value::clipped(&entry.name, 30),
                parts = Value::List(parts)
            ));

            let mut targets: Vec<_> = opponents
                .iter()
                .map(|target| (Some(target.number), Value::clipped(&target.name, 20)))
                .collect();
            if targets.len() > 1 && entry.attack.as_ref().is_some_and(|traits| traits.is_area) {
                targets = vec![(None, text!("button-everyone").into())];
            }
            for (target, name) in targets {
                let pick = Pick {
                    menu,
                    by: fighter.number,
                    entry: entry.id,
                    target,
                    stamp: stamp_of(entry, check),
                };
                let label = text!(
                    "act-at",
                    attack = Value::clipped(&entry.name, 30),
                    target = name
                );
                view.buttons.push(Control::new(
                    &label,
                    Press::Fight {
                        id: fight.id,
                        press: FightPress::Attack(pick),
                    },
                    language,
                ));
            }
        }
        lines.extend(buffs::counted(&who.buffs()));
        if attacks.is_empty() || is_cut || view.buttons.len() > MOST_MENUS * MENU_LENGTH {
            lines.push(text!("act-type-others"));
        }
        if view.buttons.len() > MOST_BUTTONS {
            let menu = |options: &[Control]| Menu {
                placeholder: language.plain().say(&text!("menu-attack")),
                options: options.to_vec(),
            };
            view.menus = std::mem::take(&mut view.buttons)
                .chunks(MENU_LENGTH)
                .take(MOST_MENUS)
                .map(menu)
                .collect();
        }
        if fighter.who.user == self.caller.user {
            let mut offers = Vec::new();
            for recovery in if is_down(&who) {
                rules_for(&who).recoveries(&who, &self.meter)
            } else {
                Vec::new()
            } {
                lines.insert(0, recovery.outlook);
                offers.push(recovery.offer);
            }
            for buff in who.given_buffs() {
                for ally in self
                    .opponents(Side::Enemies)
                    .iter()
                    .filter(|ally| ally.who != fighter.who)
                {
                    let label = text!(
                        "act-at",
                        attack = Value::clipped(&buff.name, 30),
                        target = Value::clipped(&ally.name, 20)
                    );
                    offers.push(Offer::new(label, GiveBuff::again(&buff.name, &[ally.who])));
                }
            }
            offers.truncate(MOST_OFFERS);
            let bound = Next::bind(
                offers,
                &Header::new(Some(fighter.who.id), ""),
                Some(&who),
                None,
            );
            view.offers = bound
                .iter()
                .map(|offer| ReplyButton::new(offer, language))
                .collect();
        }
        let others = self.order().into_iter().filter(|other| {
            **other != fighter && self.require_control(other).is_ok() && self.is_standing(other)
        });
        let act_as = |other: &Fighter| {
            Control::new(
                &text!("button-name", name = other.name.as_str()),
                Press::Fight {
                    id: fight.id,
                    press: FightPress::Act(Some(other.number)),
                },
                language,
            )
        };
        let options: Vec<_> = others.take(MENU_LENGTH).map(act_as).collect();
        if !options.is_empty() {
            view.menus.push(Menu {
                placeholder: language.plain().say(&text!("menu-act-as")),
                options,
            });
        }

        let rows: Vec<_> = lines
            .iter()
            .map(|line| language.markdown().say(line))
            .collect();
        view.page = Page {
            title: language
                .markdown()
                .say(&text!("act-title", name = fighter.name.as_str())),
            body: fitted(&rows),
            footnotes: Vec::new(),
        };
        Ok(Showing::View(
            view,
            if number.is_some() {
                Placement::Update
            } else {
                Placement::Private
            },
        ))
    }

    /// If its dice or its cost have changed since the menu was drawn, the menu is shown anew.
    pub fn attack_as_picked(&mut self, pick: Pick) -> Result<Showing, Refusal> {
        let fighter = self.actor(Some(pick.by))?;
        let who = self.needed(fighter.who)?;
        let entry = who.entry(pick.entry).ok_or_else(|| text!("entry-gone"))?;
        let mut targets = self.opponents(fighter.side);
        targets.retain(|target| pick.target.is_none_or(|number| target.number == number));
        if stamp_of(entry, &who.line(entry, &self.meter)?.check) != pick.stamp
            || targets.is_empty()
            || who.uses_left(entry) == Some(0)
        {
            return self.act(Some(pick.by), true);
        }
        self.attack(&fighter, &entry.name, &targets)
    }
}

//! The options, the party and the enemies, read and judged together.

use std::sync::Arc;

use super::options::Boss;
use crate::answer::Refusal;
use crate::answer::character::{Lineup, PartyMember};
use crate::character::stats::HP;
use crate::character::{CharacterId, LoadedCharacter};
use crate::games::dx::character::boosts::Counted;
use crate::games::dx::character::counters::{BODY, ENCROACHMENT, LOIS};
use crate::games::dx::character::fighters;
use crate::games::dx::notation::{own, read_defenders};
use crate::games::dx::questions::common::mistaken;
use crate::games::dx::questions::defence;
use crate::games::dx::rules::attack::{self, Dodge};
use crate::games::dx::rules::backtrack::Backtrack;
use crate::games::dx::rules::defence::{Blows, Defence};
use crate::games::dx::rules::forecast::{Attack, Cast, Enemy, MOST_SUPPORTERS, Member, Stage};
use crate::games::dx::rules::peril::Defender;
use crate::games::dx::rules::{self, Adjustment, Amount, BonusTable, Tags, recovery};
use crate::notation::Line;
use crate::odds::Meter;

/// What "at the climax" gives everyone.
pub const CLIMAX_ENCROACHMENT: i32 = 95;
pub const CLIMAX_LOIS: i32 = 6;

/// What is said of a member, beside what they fight with.
pub struct Named {
    pub name: String,
    /// False where their HP isn't known, so that nothing can be said of hitting them.
    pub has_hp: bool,
    /// The values that the forecast needs, and that are counted as 0.
    pub lacking: Vec<&'static str>,
    pub effects: Counted,
    /// `None` for one who isn't kept anywhere, and so can't be given an effect's numbers.
    pub character: Option<CharacterId>,
}

pub struct Setup {
    pub cast: Cast,
    /// For each of the cast's members.
    pub named: Vec<Named>,
    /// `None` where the answer is to find it.
    pub hp: Option<i32>,
    pub is_secret: bool,
    pub has_targets: bool,
}

fn single(check: rules::Check) -> Attack {
    Attack {
        number: 0,
        check: check.with_target(None),
        is_area: false,
        pierces: false,
        allows_no_reaction: false,
        uses: None,
        cost: 0,
    }
}

fn defence_of(defender: Defender) -> Defence {
    Defence {
        dodge: defender.dodge,
        guard: Some(defender.guard),
        armor: defender.armor,
        sees_total: false,
    }
}

impl Setup {
    pub fn defender(&self, member: usize) -> Option<Defender> {
        let Member { hp, stages, .. } = &self.cast.members[member];
        let Defence {
            dodge,
            guard,
            armor,
            ..
        } = stages[0].defence;
        (self.named[member].has_hp && *hp > 0).then_some(Defender {
            hp: *hp,
            dodge,
            guard: guard.unwrap_or(0),
            armor,
        })
    }

    /// Whether the party may be stronger than the figures say, since some effects have no numbers yet.
    pub fn is_a_minimum(&self) -> bool {
        self.named
            .iter()
            .any(|member| !member.effects.unknown.is_empty())
    }

    pub fn boss(&self) -> &Enemy {
        &self.cast.enemies[0]
    }
}

impl Boss {
    pub(super) fn read_defences(&self, members: usize) -> Result<Vec<Option<Defender>>, Refusal> {
        let Some(text) = &self.defences else {
            return Ok(vec![None; members]);
        };
        if self.attack.is_none() && self.enemies.is_none() && self.encounter.is_none() {
            return Err(text!("boss-defences-need-attack").into());
        }
        let defences = read_defenders(text)
            .map_err(|mistake| mistaken(mistake, text!("boss-defences-example")))?;
        match defences[..] {
            [for_all] => Ok(vec![for_all; members]),
            _ if defences.len() == members => Ok(defences),
            _ => Err(text!(
                "boss-defences-count",
                given = defences.len(),
                members = members
            )
            .into()),
        }
    }

    fn everyones_encroachment(&self) -> Option<i32> {
        if self.climax > 0 {
            Some(CLIMAX_ENCROACHMENT)
        } else {
            self.encroachment
        }
    }

    fn everyones_lois(&self) -> Option<i32> {
        if self.climax > 0 {
            Some(CLIMAX_LOIS)
        } else {
            self.lois
        }
    }

    /// One who is only a check gets bonus dice from a given encroachment, and pays nothing.
    fn of_check(
        &self,
        line: &Line,
        defender: Option<Defender>,
    ) -> Result<(Member, Named), Refusal> {
        let check = own(&line.check)?;
        let encroachment = self.everyones_encroachment();
        let start = encroachment.unwrap_or(0);
        let later = BonusTable::Core
            .steps()
            .iter()
            .copied()
            .filter(|&from| encroachment.is_some() && from > start && from < 130);
        let stage = |from| {
            let dice = BonusTable::Core.dice(from);
            let mut defence = defender.map_or(Defence::NONE, defence_of);
            if let Dodge::Rolled(dodge) = defence.dodge {
                defence.dodge = Dodge::Rolled(dodge.with_more_dice(dice));
            }
            Stage {
                from,
                attacks: vec![single(check.with_more_dice(dice))],
                when_spent: Vec::new(),
                defence,
            }
        };
        let hp = defender.map_or(1, |defender| defender.hp);
        let member = Member {
            initiative: None,
            has_acted: false,
            hp,
            max_hp: hp,
            backtrack: Backtrack {
                encroachment: start,
                lois: self.everyones_lois().unwrap_or(0),
                ..Backtrack::default()
            },
            tituses: 0,
            resurrect_level: 1,
            revived_hp: recovery::revived_hp(0).min(hp),
            drain: 0,
            stages: [start].into_iter().chain(later).map(stage).collect(),
            opening: None,
            support: None,
            boosts: Vec::new(),
            extras: Vec::new(),
        };
        let name = if line.comment.is_empty() {
            line.check.printed().dice
        } else {
            line.comment.clone()
        };
        Ok((
            member,
            Named {
                name,
                has_hp: defender.is_some(),
                lacking: vec![BODY],
                effects: Counted::default(),
                character: None,
            },
        ))
    }

    fn of_character(
        &self,
        who: &LoadedCharacter,
        has_acted: bool,
        defender: Option<Defender>,
        blows: &mut Blows,
        meter: &Meter,
    ) -> Result<(Member, Named), Refusal> {
        let mut who = who.clone();
        if let Some(encroachment) = self.everyones_encroachment() {
            who = who.supposing(ENCROACHMENT.name(), encroachment);
        }
        if let Some(lois) = self.everyones_lois() {
            who = who.supposing(LOIS.name(), lois);
        }
        let (mut member, effects) = fighters::member(&who, has_acted, blows, meter)?;
        if let Some(defender) = defender {
            member.hp = defender.hp;
            member.max_hp = defender.hp;
            for stage in &mut member.stages {
                stage.defence = defence_of(defender);
            }
        }
        let lacking = [LOIS.name(), BODY]
            .into_iter()
            .filter(|name| who.number(name).is_none())
            .collect();
        Ok((
            member,
            Named {
                name: who.name().to_owned(),
                has_hp: who.number(HP).is_some() || defender.is_some(),
                lacking,
                effects,
                character: Some(who.character.id).filter(|&id| id != 0),
            },
        ))
    }

    /// The options change the first of any enemies, or else are the whole boss.
    fn enemies(
        &self,
        given: &[Arc<LoadedCharacter>],
        turns_gone: &[i32],
        meter: &Meter,
    ) -> Result<Vec<Enemy>, Refusal> {
        let mut enemies = Vec::new();
        for (position, who) in given
            .iter()
            .enumerate()
            .filter(|(_, who)| who.number(HP).is_none_or(|hp| hp > 0))
        {
            if who.number(HP).is_none() && !enemies.is_empty() {
                return Err(text!("forecast-enemy-needs-hp", name = who.name()).into());
            }
            enemies.push(fighters::enemy(
                who,
                turns_gone.get(position).copied().unwrap_or(0),
                meter,
            )?);
        }
        if enemies.is_empty() && !given.is_empty() {
            return Err(text!("forecast-enemies-down").into());
        }
        if enemies.is_empty() {
            enemies.push(Enemy {
                initiative: None,
                turns: 1,
                turns_taken: 0,
                extra_rounds: 0,
                hp: 0,
                revivals: 0,
                drain: 0,
                defence: Defence::NONE,
                attacks: Vec::new(),
            });
        }
        let boss = &mut enemies[0];
        boss.defence.sees_total = true;
        boss.hp = self.hp.unwrap_or(boss.hp);
        boss.defence.guard = self.guard.or(boss.defence.guard);
        if self.armor != 0 {
            boss.defence.armor = self.armor;
        }
        if self.dodge.is_some() {
            boss.defence.dodge = defence::dodge(self.dodge.as_ref())?;
        }
        if let Some(check) = self.own_attack()? {
            boss.attacks = vec![single(check)];
        }
        let stronger = Adjustment {
            tags: Tags {
                power: Some(Amount::flat(self.more_power)),
                ..Tags::default()
            },
            ..Adjustment::default()
        };
        for attack in &mut boss.attacks {
            attack.check = stronger.apply(attack.check)?;
        }
        Ok(enemies)
    }

    pub(super) fn own_attack(&self) -> Result<Option<rules::Check>, Refusal> {
        let attack = self.attack.as_ref().map(own).transpose()?;
        if attack.is_some_and(|attack| attack.target.is_some()) {
            return Err(text!("boss-attack-form").into());
        }
        Ok(attack)
    }

    pub(super) fn setup(
        &self,
        lineup: &Lineup,
        blows: &mut Blows,
        meter: &Meter,
    ) -> Result<Setup, Refusal> {
        let party = match &self.party {
            Some(lines) => lines.iter().cloned().map(PartyMember::Check).collect(),
            None => lineup.party.clone(),
        };
        let is_ignored = self.has_own_boss;
        let given = if is_ignored { &[] } else { &lineup.enemies[..] };
        let has_acted =
            |position: usize| !is_ignored && lineup.party_turns_gone.get(position) > Some(&0);
        let (mut members, mut named) = (Vec::new(), Vec::new());
        for (position, (each, defender)) in party
            .iter()
            .zip(self.read_defences(party.len())?)
            .enumerate()
        {
            let (member, name) = match each {
                PartyMember::Check(line) => self.of_check(line, defender)?,
                PartyMember::Character(who) => {
                    self.of_character(who, has_acted(position), defender, blows, meter)?
                }
            };
            members.push(member);
            named.push(name);
        }
        if members
            .iter()
            .all(|member| member.stages[0].attacks.is_empty())
        {
            return Err(text!(
                "boss-member-has-no-attack",
                name = named.first().map_or("", |first| &first.name)
            )
            .into());
        }
        if members
            .iter()
            .filter(|member| member.support.is_some())
            .count()
            > MOST_SUPPORTERS
        {
            return Err(text!("forecast-too-many-supporters", most = MOST_SUPPORTERS).into());
        }
        let enemies = self.enemies(given, &lineup.enemy_turns_gone, meter)?;
        let hp = attack::HP.check_optional(Some(enemies[0].hp).filter(|&hp| hp > 0))?;
        let has_targets = party.iter().any(
            |member| matches!(member, PartyMember::Check(line) if line.check.target().is_some()),
        );
        Ok(Setup {
            cast: Cast {
                members,
                enemies,
                keep_lois: self.keep_lois,
            },
            named,
            hp,
            is_secret: (lineup.is_secret && !is_ignored) || self.encounter.is_some(),
            has_targets,
        })
    }
}

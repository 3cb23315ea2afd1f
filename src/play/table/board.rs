//! The fight as everyone sees it, and as its GM does.

use super::act::traits_in_words;
use super::press::{FightPress, Press};
use super::state::{Table, is_down, life_of, rules_for};
use super::view::{Control, View, fitted};
use crate::answer::character::{buffs, counters_in_words};
use crate::answer::{Offer, Text, Value};
use crate::character::LoadedCharacter;
use crate::character::stats::{ARMOR, DODGE, GUARD, REVIVALS, TURNS};
use crate::combat::{Fighter, Side};
use crate::games::CATALOG;
use crate::play::enemies::damage_taken;
use crate::play::{Next, ReplyButton, Request};
use crate::render::Page;

const MOST_COUNTERS: usize = 4;
const MOST_ATTACKS: usize = 6;

impl Table {
    /// Of an enemy it reads only the damage taken, the statuses, and whether they stand.
    fn board_row(&self, fighter: &Fighter, is_current: bool, is_waiting: bool) -> Option<Text> {
        let who = self.character(fighter.who)?;
        let mut parts = Vec::new();
        if is_down(who) {
            parts.push(text!("board-down").into());
        }
        if is_waiting {
            parts.push(text!("board-waiting").into());
        }
        match fighter.side {
            Side::Party => parts.extend(
                counters_in_words(who, &*CATALOG)
                    .into_iter()
                    .take(MOST_COUNTERS),
            ),
            Side::Enemies => parts.push(
                text!(
                    "enemy-damage-taken",
                    damage = who.number(&damage_taken()).unwrap_or(0)
                )
                .into(),
            ),
        }
        parts.extend(who.buffs().iter().map(buffs::in_words));
        let mark = match (is_current, self.has_turn_left(fighter), fighter.side) {
            (true, ..) => "▶️",
            (_, false, _) => "▫️",
            (_, _, Side::Party) => "🔹",
            (_, _, Side::Enemies) => "🔸",
        };
        let initiative = Value::Code(
            who.initiative()
                .map_or(" -".to_owned(), |initiative| format!("{initiative:2}")),
        );
        Some(text!(
            "board-row",
            mark = mark,
            initiative = initiative,
            name = Value::clipped(&fighter.name, 20),
            parts = Value::List(parts)
        ))
    }

    pub fn board(&self) -> View {
        let Some(fight) = &self.fight else {
            return View::default();
        };
        let language = self.fight_language();
        let current = self.current();
        let mut rows = Vec::new();
        for fighter in self.order() {
            let is_waiting =
                fight.progress.waiting.contains(&fighter.number) && self.has_turn_left(fighter);
            rows.extend(
                self.board_row(fighter, current == Some(fighter), is_waiting)
                    .map(|row| language.markdown().say(&row)),
            );
        }
        rows.extend(fight.news.iter().cloned());
        if fight
            .fighters
            .iter()
            .all(|fighter| fighter.side == Side::Enemies)
        {
            rows.push(language.markdown().say(&text!("board-no-party")));
        } else if fight
            .fighters
            .iter()
            .any(|fighter| fighter.side == Side::Enemies)
            && self.opponents(Side::Party).is_empty()
        {
            rows.push(language.markdown().say(&text!("board-enemies-down")));
        }
        let title = match current {
            Some(current) if fight.turns_taken(current) > 0 => text!(
                "board-title-later-turn",
                round = fight.progress.round,
                name = Value::clipped(&current.name, 20),
                turn = fight.turns_taken(current) + 1
            ),
            Some(current) => text!(
                "board-title-turn",
                round = fight.progress.round,
                name = Value::clipped(&current.name, 20)
            ),
            None => text!("board-title", round = fight.progress.round),
        };
        let button = |label: Text, press| {
            Control::new(
                &label,
                Press::Fight {
                    id: fight.id,
                    press,
                },
                language,
            )
        };
        let mut buttons = vec![
            button(text!("button-act"), FightPress::Act(None)).advised_if(true),
            button(text!("button-wait"), FightPress::Wait(fight.turn_serial)),
            button(
                text!("button-next-turn"),
                FightPress::Next(fight.turn_serial),
            ),
            button(text!("button-gm-view"), FightPress::GmView),
        ];
        if !fight.passed.is_empty() {
            buttons.push(button(
                text!("button-undo"),
                FightPress::Undo(fight.turn_serial),
            ));
        }
        View {
            page: Page {
                title: language.markdown().say(&title),
                body: fitted(&rows),
                footnotes: Vec::new(),
            },
            buttons,
            ..View::default()
        }
    }

    fn enemy_in_full(&self, who: &LoadedCharacter) -> Vec<Text> {
        let mut parts: Vec<Value> = Vec::new();
        for life in life_of(who) {
            let value = [
                who.number(life),
                who.bounds(life)
                    .max
                    .filter(|_| who.at_start(life).is_some()),
            ]
            .iter()
            .flatten()
            .map(i32::to_string)
            .collect::<Vec<_>>()
            .join("/");
            parts.push(text!("character-counter", name = life, value = value).into());
        }
        let stats = [
            (text!("stat-initiative"), who.initiative()),
            (text!("stat-armor"), who.number(ARMOR)),
            (text!("button-guard"), who.number(GUARD)),
            (text!("stat-turns"), who.number(TURNS)),
            (text!("stat-revivals"), who.number(REVIVALS)),
        ];
        for (name, value) in stats {
            parts.extend(
                value.map(|value| text!("character-counter", name = name, value = value).into()),
            );
        }
        let dodge = who
            .check_named(DODGE, &self.meter)
            .map(|check| Value::from(&check))
            .or(who.number(DODGE).map(Value::from));
        parts.extend(dodge.map(|dodge| {
            text!(
                "character-counter",
                name = text!("button-dodge"),
                value = dodge
            )
            .into()
        }));
        parts.extend(who.buffs().iter().map(buffs::in_words));
        let mut lines = vec![text!(
            "gm-view-enemy",
            name = Value::clipped(who.name(), 20),
            parts = Value::List(parts)
        )];
        for (entry, check) in self.attacks_of(who).into_iter().take(MOST_ATTACKS) {
            let mut parts = vec![Value::from(&check)];
            parts.extend(traits_in_words(entry, who.uses_left(entry)));
            lines.push(text!(
                "gm-view-attack",
                name = Value::clipped(&entry.name, 20),
                parts = Value::List(parts)
            ));
        }
        lines
    }

    /// It has no button that would post it.
    pub fn gm_view(&self, news: &[Text]) -> View {
        let Some(fight) = &self.fight else {
            return View::default();
        };
        let language = self.caller.language;
        let mut rows: Vec<_> = news
            .iter()
            .map(|line| language.markdown().say(line))
            .collect();
        for enemy in fight
            .fighters
            .iter()
            .filter(|fighter| fighter.side == Side::Enemies)
        {
            rows.extend(
                self.character(enemy.who)
                    .map(|who| language.markdown().lines(&self.enemy_in_full(who))),
            );
        }
        let note = if fight.has_started() {
            text!("gm-view-note")
        } else {
            text!("gm-view-note-unstarted")
        };
        let page = Page {
            title: language.markdown().say(&text!("gm-view-title")),
            body: fitted(&rows),
            footnotes: vec![language.plain().say(&note)],
        };
        let boss = fight
            .fighters
            .iter()
            .find(|fighter| fighter.side == Side::Enemies)
            .and_then(|boss| self.character(boss.who));
        let forecast = |question| {
            ReplyButton::new(
                &Offer::new(
                    text!("button-forecast"),
                    Next::Ask(Request::typed(question, None)),
                )
                .advised(),
                language,
            )
        };
        let offers = boss
            .and_then(|boss| rules_for(boss).forecast())
            .map(forecast)
            .into_iter()
            .collect();
        View {
            page,
            offers,
            ..View::default()
        }
    }
}

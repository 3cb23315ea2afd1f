//! A channel with people in it, who give commands and press what they are shown.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use serde_json::{Value as Json, json};

use crate::answer::Language;
use crate::character::effects::Effect;
use crate::character::{Changed, Movement};
use crate::character::{CharacterRef, LoadedCharacter, Sheet};
use crate::notation::NamedChecks;
use crate::odds::testing::seeded_dice;
use crate::play::{Play, Played};
use crate::request::{Caller, Id, Place, ReadContext};
use crate::store::testing::{connect, open};
use crate::store::{Freshness, IN_MEMORY, RequestError};
use crate::table::{
    Change, CharacterCommand, Command, FightCommand, Gift, GivenEffect, Holders, ImportFor,
    PartyCommand, TypedRoll,
};
use crate::view::{Control, Reply, Shown};

pub const GM: Id = 1;
/// They have Manage Channels, as the two before them do.
pub const MANAGER: Id = 9;
pub const PLACE: Place = Place {
    guild: Some(5),
    channel: 6,
    thread: None,
};

pub fn caller(user: Id) -> Caller {
    Caller {
        is_manager: (MANAGER - 2..=MANAGER).contains(&user),
        name: format!("user {user}"),
        ..Caller::new(user, PLACE, Language::En)
    }
}

pub fn sheets(blocks: &str) -> Vec<Sheet> {
    sheets_of(None, blocks)
}

pub fn sheets_of(game: Option<&str>, blocks: &str) -> Vec<Sheet> {
    let mut context = ReadContext::default();
    context.settings.game = game.map(String::from);
    context
        .stat_blocks(|reader| reader.read_list(blocks))
        .unwrap()
}

pub fn import(sheet: Sheet) -> Command {
    Command::Character(CharacterCommand::Import {
        sheet: Box::new(sheet),
        state: None,
        target: ImportFor::ItsName,
    })
}

pub fn start_fight(enemies: &str) -> Command {
    Command::Fight(FightCommand::Start(sheets(enemies)))
}

pub fn start_fight_as_prepared() -> Command {
    Command::Fight(FightCommand::Start(Vec::new()))
}

pub fn call(text: &str) -> Command {
    Command::Call {
        text: text.to_owned(),
        is_secret: false,
    }
}

pub fn secret_call(text: &str) -> Command {
    Command::Call {
        text: text.to_owned(),
        is_secret: true,
    }
}

pub fn correct(name: &str, change: &str) -> Command {
    Command::Fight(FightCommand::Set {
        name: name.to_owned(),
        change: change.to_owned(),
    })
}

pub fn roll(text: &str, targets: Option<&str>, actor: Option<&str>) -> Command {
    Command::Roll(TypedRoll {
        text: text.to_owned(),
        targets: targets.map(String::from),
        actor: actor.map(String::from),
        ..TypedRoll::default()
    })
}

/// Its buttons, and then its menus' options.
pub fn controls(reply: &Reply) -> impl Iterator<Item = &Control> {
    reply
        .controls
        .iter()
        .chain(reply.menus.iter().flat_map(|menu| menu.controls()))
}

pub fn in_english(error: RequestError) -> String {
    Language::En.plain().refusal(&error.into_refusal())
}

pub async fn process(url: &str, seed: u64) -> Play {
    let mut play = Play::new(open(url).await);
    play.scripted_dice = Some(Arc::new(Mutex::new(seeded_dice(seed))));
    play
}

/// Gives the user this character, in use and in the party.
pub async fn seat(play: &Play, user: Id, sheet: Sheet) -> CharacterRef {
    for command in [import(sheet), Command::Party(PartyCommand::Join(None))] {
        play.play(&caller(user), command).await.unwrap();
    }
    let in_use = play.character_in_use(&caller(user)).await.unwrap();
    CharacterRef {
        user,
        id: in_use.unwrap().character.id,
    }
}

/// As they are stored, whatever is cached.
pub async fn stored(play: &Play, who: CharacterRef) -> Arc<LoadedCharacter> {
    let saved = play.store.saved_character(who, Freshness::Latest).await;
    saved.unwrap().unwrap().loaded
}

/// Checks that each counter is what its start and the events that stand give, with no help from the code that undoes them.
pub async fn assert_counters_follow_events(
    url: &str,
    play: &Play,
    who: CharacterRef,
    start: &[(&str, i32)],
) {
    let query = "SELECT change FROM character_changes JOIN events ON events.user_id = character_changes.user_id AND id = event_id
        WHERE owner_id = $1 AND status = 'standing' ORDER BY revision";
    let query = sqlx::query_scalar(query).bind(who.user);
    let changes: Vec<String> = query.fetch_all(&mut connect(url).await).await.unwrap();
    let mut counters: HashMap<_, _> = start.iter().copied().collect();
    for change in changes {
        let Change::Actor { changed, .. } = serde_json::from_str(&change).unwrap() else {
            continue;
        };
        for changed in changed {
            if let Changed::Value(value) = changed
                && let Some(counter) = counters.get_mut(value.name.as_str())
            {
                let [old, new] = [value.old, value.new].map(|held| held.unwrap().number().unwrap());
                *counter = if value.movement == Movement::Set {
                    new
                } else {
                    *counter + new - old
                };
            }
        }
    }
    let now = stored(play, who).await;
    for (name, replayed) in counters {
        assert_eq!(now.number(name), Some(replayed), "{name}");
    }
}

pub struct Channel {
    pub play: Play,
    /// Each with whom it was made for, the latest last.
    replies: Vec<(Id, Reply)>,
    form: Option<crate::table::Form>,
    /// The ids of all commands so far, which are those of any panels.
    commands: BTreeSet<Id>,
    /// How far its clock is ahead, in seconds.
    pub later_by: i64,
}

impl Channel {
    pub async fn new(seed: u64) -> Self {
        Self {
            play: process(IN_MEMORY, seed).await,
            replies: Vec::new(),
            form: None,
            later_by: 0,
            commands: BTreeSet::new(),
        }
    }

    pub fn caller(&self, user: Id) -> Caller {
        let now = caller(user);
        Caller {
            time: now.time + self.later_by,
            ..now
        }
    }

    /// The GM gives these enemies, and presses Start.
    pub async fn begin(&mut self, enemies: Vec<Sheet>) {
        self.send(GM, Command::Fight(FightCommand::Start(enemies)))
            .await;
        self.send(GM, self.pressing("Start")).await;
    }

    pub async fn try_as(
        &mut self,
        caller: &Caller,
        command: Command,
    ) -> Result<Played, RequestError> {
        self.commands.insert(caller.command);
        let played = self.play.play(caller, command).await?;
        match &played.shown {
            Shown::Message(reply, _) | Shown::Question(reply) => {
                self.replies.push((caller.user, reply.clone()))
            }
            Shown::Form(form) => self.form = Some(form.clone()),
            Shown::Outdated(_) | Shown::Ask { .. } | Shown::Imported { .. } | Shown::Recap(_) => {}
        }
        Ok(played)
    }

    pub async fn send(&mut self, user: Id, command: Command) -> Played {
        self.try_as(&self.caller(user), command)
            .await
            .map_err(in_english)
            .unwrap()
    }

    pub fn latest(&self) -> &Reply {
        &self.replies.last().unwrap().1
    }

    /// What the latest reply's control does whose label starts so, if it has one.
    pub fn button(&self, label: &str) -> Option<Command> {
        let (owner, reply) = self.replies.last()?;
        let control = controls(reply).find(|control| control.label.starts_with(label))?;
        control.tap.clone().into_command(*owner, reply.is_private)
    }

    #[track_caller]
    pub fn pressing(&self, label: &str) -> Command {
        let labels = || {
            controls(self.latest())
                .map(|control| &control.label)
                .collect::<Vec<_>>()
        };
        self.button(label)
            .unwrap_or_else(|| panic!("no {label} in {:?}:\n{}", labels(), self.latest().page))
    }

    /// The latest form, with its first box filled in.
    pub fn filling_in(&self, text: &str) -> Command {
        let form = self.form.clone().unwrap();
        let mut answers = vec![String::new(); form.boxes.len()];
        answers[0] = text.to_owned();
        Command::Press {
            press: form.press,
            answers: Some(answers),
        }
    }

    /// All that play goes on from, read afresh. It leaves out what only tells one press from the next.
    pub async fn state(&self) -> Json {
        let store = &self.play.store;
        let table = store.table(PLACE, Freshness::Latest).await.unwrap();
        let mut fight = json!(table.fight);
        if let Some(fight) = fight.as_object_mut() {
            fight.retain(|key, _| {
                !["turn_serial", "history", "news", "last_number"].contains(&key.as_str())
            });
            // Whose turn it is shows on the board, however it is kept.
            fight["progress"]["under_way"].take();
            let shown = self
                .play
                .play(
                    &caller(MANAGER),
                    Command::Fight(FightCommand::Show { is_private: false }),
                )
                .await;
            if let Ok(Played {
                shown: Shown::Message(board, _),
                ..
            }) = shown
            {
                fight.insert("board".to_owned(), board.page.title.into());
            }
        }
        let mut users = Vec::new();
        for user in GM..=MANAGER {
            let roster = store.roster_as(user, Freshness::Latest).await.unwrap();
            let mut characters = Vec::new();
            for listed in &roster.characters {
                let who = stored(
                    &self.play,
                    CharacterRef {
                        user,
                        id: listed.id,
                    },
                )
                .await;
                let values = who.variables().iter().map(|each| (&each.name, &each.value));
                let values: BTreeSet<_> = values.collect();
                characters.push(json!([
                    who.character.sheet,
                    values,
                    who.effects(),
                    who.known_effects()
                ]));
            }
            users.push(json!([
                characters,
                roster.in_use(PLACE).map(|listed| listed.id)
            ]));
        }
        let mut panels = Vec::new();
        for &id in &self.commands {
            let panel = store.panel(PLACE, id, Freshness::Latest).await.unwrap();
            if let Some(panel) = panel.filter(|panel| !panel.is_closed) {
                let mut rows = panel.rows.clone();
                rows.iter_mut().for_each(|row| row.changed_at = 0);
                panels.push(json!([rows, panel.attack, panel.steps]));
            }
        }
        let session = table
            .session
            .map(|session| (session.id, session.status, session.is_confirmed));
        json!({ "party": table.party.own, "fight": fight, "session": session, "users": users, "panels": panels })
    }
}

pub fn gift(effect: Effect, to: &str) -> Gift {
    Gift {
        origin: None,
        giver: None,
        effect: GivenEffect::Typed(effect),
        to: Holders::Named(to.to_owned()),
        at: None,
    }
}

pub fn give(effect: Effect, to: &str) -> Command {
    Command::Give {
        gift: gift(effect, to),
        is_private: false,
    }
}

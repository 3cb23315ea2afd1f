//! Lock the channel, load its table, run one command, and write the state and one event in one transaction.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::command::TableCommand;
use super::panel::Panel;
use super::press::{PanelPress, Press};
use super::state::{Showing, Table, character_of};
use super::view::{Placement, Shown};
use crate::action::Participant;
use crate::answer::Refusal;
use crate::character::{Character, CharacterRef};
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::play::execute::IdempotencyKey;
use crate::play::undo::undo_values;
use crate::play::{Caller, Play, Reply, Stamp};
use crate::store::{
    Effect, EventId, EventStatus, Id, Lock, Mutation, RequestError, StoredCharacter, Writer, aside,
};

impl Play {
    /// `id` is the same if the command arrives twice.
    pub async fn at_table(
        &self,
        caller: &Caller,
        id: Id,
        command: TableCommand,
    ) -> Result<Shown, RequestError> {
        let in_use = self
            .store
            .roster(caller.user)
            .await?
            .in_use(caller.place)
            .map(|listed| caller.own(listed.id));
        let presets = self.presets(caller.user).await?;
        let is_in_session = self.is_in_session(caller).await;
        let key = match command.menu() {
            Some(origin) => IdempotencyKey::Press {
                user: caller.user,
                origin,
                button: Stamp(0),
            },
            None => IdempotencyKey::Command(id),
        }
        .to_string();

        let write = async move |mut writer: Writer<'_>| {
            let (place, event) = (caller.place, EventId::random());
            if !writer
                .events(Some(&key), caller.user, event)
                .await?
                .is_empty()
            {
                return Err(text!("done-already").into());
            }
            let (party, fight) = (writer.party(place).await?, writer.fight(place).await?);
            let panel: Option<Panel> = match command.press().and_then(Press::panel) {
                Some(id) => writer.panel(place, id).await?,
                None => None,
            };
            let mut table = Table {
                caller: caller.clone(),
                id,
                event,
                meter: caller.meter(),
                dice: self.scripted_dice.clone(),
                in_use,
                presets,
                party: party.clone(),
                fight: fight.clone(),
                characters: Vec::new(),
                to_undo: Vec::new(),
            };
            let wanted = table.everyone(panel.as_ref(), &command);
            writer.lock_users(wanted.iter().map(|who| who.user)).await?;
            let stored = writer.characters(&wanted).await?;
            table.characters = stored
                .iter()
                .map(|each| Participant::new(each.who, caller.here(Arc::clone(&each.loaded))))
                .collect();

            let (mut table, showing) =
                aside(move || table.run(command, panel).map(|showing| (table, showing))).await??;

            let mut is_changed = table.fight != fight || table.party != party;
            undo_steps(&mut writer, &mut table).await?;
            let effects = save_characters(&mut writer, &mut table, stored).await?;
            if table.party != party {
                writer.save_party(place, &table.party).await?;
            }
            if table.fight != fight {
                writer.save_fight(place, table.fight.as_ref()).await?;
            }
            if let Showing::Panel {
                panel,
                is_changed: true,
                ..
            } = &showing
            {
                writer
                    .save_panel(place, panel.id, panel.users(), panel)
                    .await?;
                is_changed = true;
            }
            if is_changed || !effects.is_empty() {
                let reply = match &showing {
                    Showing::Result(reply) => reply.clone(),
                    _ => Reply::default(),
                };
                writer
                    .add_event(reply.event(caller, event, Some(key))?, place, &effects)
                    .await?;
                if is_in_session {
                    writer.log(place, EventId(id), table.log(&showing)).await?;
                }
                writer.commit().await?;
            }
            Ok((table, showing))
        };
        let (table, showing) = self
            .store
            .write(&[Lock::Channel(caller.place.channel)], write)
            .await?;
        Ok(aside(move || table.draw(showing)).await?)
    }

    /// Takes back the command `id`, whose new message was never shown.
    pub async fn withdraw_at_table(
        &self,
        caller: &Caller,
        id: Id,
        press: Option<Press>,
    ) -> Result<(), RequestError> {
        if let Some(press) = press {
            // The command's own id has been used.
            self.at_table(
                caller,
                -id,
                TableCommand::Press {
                    press,
                    answers: None,
                },
            )
            .await?;
        }
        let write = async |mut writer: Writer<'_>| {
            writer.unlog(caller.place, EventId(id)).await?;
            writer.unlog(caller.place, EventId(-id)).await?;
            Ok(writer.commit().await?)
        };
        self.store
            .write(&[Lock::Channel(caller.place.channel)], write)
            .await
    }
}

/// All of them are taken back, or none is.
async fn undo_steps(writer: &mut Writer<'_>, table: &mut Table) -> Result<(), RequestError> {
    for step in std::mem::take(&mut table.to_undo) {
        let id = EventId(step.event);
        let event = writer
            .events(None, step.user, id)
            .await?
            .pop()
            .ok_or_else(|| text!("undo-too-old"))?;
        for effect in writer.effects(step.user, id).await? {
            let Mutation::Values(changes) = &effect.mutation else {
                continue;
            };
            // One who has left the table since is not locked.
            let Some(loaded) = table
                .characters
                .iter_mut()
                .find(|each| each.who == effect.who)
            else {
                continue;
            };
            loaded.now = undo_values(writer, &table.caller, &effect, changes)
                .await?
                .now;
        }
        writer.set_status(&event, EventStatus::Undone).await?;
    }
    Ok(())
}

/// Those that the fight itself holds are stored when they come into it, and erased when they leave.
async fn save_characters(
    writer: &mut Writer<'_>,
    table: &mut Table,
    mut stored: Vec<StoredCharacter>,
) -> Result<Vec<Effect>, RequestError> {
    let mut effects = Vec::new();
    for position in 0..table.characters.len() {
        let Participant {
            who, now, changes, ..
        } = &table.characters[position];
        let (who, now, changes) = (*who, Arc::clone(now), changes.clone());
        let found = stored
            .iter()
            .position(|each| each.who == who)
            .map(|at| stored.swap_remove(at));
        let mut saved = match (found, table.is_kept(who)) {
            (None, false) => continue,
            (Some(_), false) => {
                writer.erase(who).await?;
                continue;
            }
            (None, true) => {
                let mut new = StoredCharacter::new(who.user, now.character.clone());
                writer.save_sheet(&mut new, None).await?;
                new
            }
            (Some(found), true) => found,
        };
        if !changes.is_empty() {
            saved.loaded = now;
            writer.save_values(&mut saved).await?;
            effects.push(Effect {
                who,
                revision: saved.revision,
                mutation: Mutation::Values(changes),
            });
        }
    }
    Ok(effects)
}

impl Table {
    fn everyone(&self, panel: Option<&Panel>, command: &TableCommand) -> BTreeSet<CharacterRef> {
        let mut wanted: BTreeSet<_> = self.in_use.into_iter().collect();
        wanted.extend(
            self.party
                .iter()
                .filter_map(|member| character_of(member, self.caller.place)),
        );
        wanted.extend(
            self.fight
                .iter()
                .flat_map(|fight| &fight.fighters)
                .map(|fighter| fighter.who),
        );
        wanted.extend(
            panel
                .iter()
                .flat_map(|panel| &panel.rows)
                .filter_map(|row| row.who),
        );
        if let Some(Press::Challenge(challenge)) = command.press() {
            wanted.extend(challenge.character.map(|id| CharacterRef {
                user: challenge.user,
                id,
            }));
        }
        wanted
    }

    fn load_typed_members(&mut self) {
        for member in &self.party {
            if let (Some(who), Some(sheet)) =
                (character_of(member, self.caller.place), member.sheet())
                && self.character(who).is_none()
            {
                let loaded = CATALOG.load(Character {
                    id: who.id,
                    sheet: sheet.into(),
                    values: Default::default(),
                });
                self.characters
                    .push(Participant::new(who, self.caller.here(Arc::new(loaded))));
            }
        }
    }

    fn run(&mut self, command: TableCommand, panel: Option<Panel>) -> Result<Showing, Refusal> {
        self.load_typed_members();
        self.follow_party();
        match command {
            TableCommand::Call { text, is_secret } => self.call(&text, is_secret, self.caller.user),
            TableCommand::AddEnemies(sheets) => self.prepare(sheets),
            TableCommand::Start(sheets) => self.start(sheets),
            TableCommand::Show { is_private } => self.show(is_private),
            TableCommand::Set { name, change } => self.correct(&name, &change),
            TableCommand::Remove { name } => self.remove(&name),
            TableCommand::End => self.end(),
            TableCommand::Roll {
                text,
                targets,
                actor,
                is_private,
            } => self.roll_in_fight(&text, targets.as_deref(), actor.as_deref(), is_private),
            TableCommand::Press { press, answers } => self.press(press, answers, panel),
        }
    }

    fn press(
        &mut self,
        press: Press,
        answers: Option<Vec<String>>,
        panel: Option<Panel>,
    ) -> Result<Showing, Refusal> {
        match (press, panel) {
            (Press::Fight { id, press }, _) => self.press_board(id, press),
            (Press::Challenge(challenge), panel) => self.challenge(challenge, panel),
            (Press::AfterFight { game, id, gm }, None) => {
                let (_, text) = CATALOG
                    .game_named(&game)
                    .combat
                    .after_fight()
                    .ok_or_else(|| text!("unreadable-button"))?;
                self.id = id;
                self.call(text, false, gm)
            }
            (Press::AfterFight { .. }, Some(panel)) => Ok(Showing::Panel {
                panel: Box::new(panel),
                placement: Placement::Public,
                is_changed: false,
                menu: None,
            }),
            (Press::Panel { .. }, None) => Err(text!("panel-gone").into()),
            (
                Press::Panel {
                    revision, press, ..
                },
                Some(panel),
            ) => match press {
                PanelPress::Choose(choice) => self.choose(panel, revision, choice, None),
                PanelPress::ChooseFor { row, choice } => {
                    self.choose(panel, revision, choice, Some(row))
                }
                _ if panel.attack.is_some() => self.press_attack(panel, revision, press, answers),
                _ => self.press_call(panel, revision, press),
            },
        }
    }

    fn draw(mut self, showing: Showing) -> Shown {
        // What has been done is shown, however much work it took.
        self.meter = Meter::for_question();
        let (view, placement) = match showing {
            Showing::Form(form) => return Shown::Form(form),
            Showing::Result(reply) => {
                let event = reply.undo;
                return Shown::Result(reply, event);
            }
            Showing::View(view, placement) => (view, placement),
            Showing::Board(placement) => (self.board(), placement),
            Showing::GmView(news) => (self.gm_view(&news), Placement::Private),
            Showing::Panel {
                panel,
                placement,
                is_changed,
                menu,
            } => {
                let mut view = if panel.attack.is_some() {
                    self.attack_view(&panel)
                } else {
                    self.call_view(&panel)
                };
                view.menus.extend(menu);
                let is_new = is_changed && panel.revision == 1 && self.step().is_some();
                return Shown::View {
                    view,
                    placement,
                    withdrawal: is_new.then(|| panel.press(PanelPress::Undo)),
                };
            }
        };
        Shown::View {
            view,
            placement,
            withdrawal: None,
        }
    }
}

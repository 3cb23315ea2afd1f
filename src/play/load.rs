//! Reading as much of the world as one command needs.

use futures_util::future::try_join_all;

use super::handle::Play;
use crate::request::Caller;
use crate::store::{Freshness, RequestError};
use crate::table::{Change, Command, SheetChange, World};

impl Play {
    pub(super) async fn load(
        &self,
        caller: &Caller,
        command: &Command,
        freshness: Freshness,
    ) -> Result<World, RequestError> {
        let (store, place) = (&self.store, caller.place);
        let (table, roster) = tokio::try_join!(
            store.table(place, freshness),
            store.roster_as(caller.user, freshness)
        )?;
        let mut world = World {
            table,
            roster,
            ..World::default()
        };
        if let Some(id) = command.pressed_panel() {
            world.panel = store.panel(place, id, freshness).await?;
        }
        if command.may_answer_a_panel() {
            let open = world
                .table
                .open_panels
                .iter()
                .map(|&id| store.panel(place, id, freshness));
            world.open_panels = try_join_all(open).await?.into_iter().flatten().collect();
        }
        let events = command.events_needed(caller, &world).into_iter();
        let past = try_join_all(events.map(|event| store.past_event(event))).await?;
        world.past = past.into_iter().flatten().collect();
        for change in world
            .past
            .iter()
            .flat_map(|past| past.changes.iter().flatten())
        {
            match *change {
                Change::Panel { id, .. } if world.panel.is_none() => {
                    world.panel = store.panel(place, id, freshness).await?
                }
                Change::Sheet(who, SheetChange::Replaced { .. }) => {
                    world.replaced = store.replaced_sheet(who).await?
                }
                _ => {}
            }
        }
        world.characters = store
            .characters(command.characters_needed(caller, &world), freshness)
            .await?;
        // Last, so that whatever it misses has raised a revision that was read, and fails the commit.
        try_join_all(
            world
                .past
                .iter_mut()
                .map(|past| store.add_later_changes(past)),
        )
        .await?;
        world.presets = self.presets(caller.user).await?;
        Ok(world)
    }
}

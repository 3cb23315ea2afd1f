//! The part of the eighth migration that rewrites JSON.
//!
//! Format 3 kept enemies as the characters of a user whose id was minus their channel's, and effects as values with
//! a prefix. A fight is written here as plain JSON, so that this step means the same whatever becomes of its type.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value as Json, json};
use sqlx::AnyConnection;

use crate::character::files::Export;
use crate::character::format_3::{lift_sheet, lift_state};
use crate::character::{CharacterRef, FightState, PlayState, Sheet, fingerprint};
use crate::request::Id;
use crate::store::json::{decoded, encoded};

#[derive(Deserialize)]
struct OldFight {
    id: u32,
    gm: Id,
    language: String,
    fighters: Vec<OldFighter>,
    removed: Vec<CharacterRef>,
    last_number: u32,
    progress: Json,
    turn_serial: u32,
}

#[derive(Deserialize)]
struct OldFighter {
    number: u32,
    who: CharacterRef,
    player: Option<Id>,
    name: String,
}

/// A character with their effects taken out of their values.
struct Lifted {
    sheet: Sheet,
    state: PlayState,
    /// All but its effects, which are still in `state`.
    in_fight: FightState,
    previous: Option<Export>,
}

impl Lifted {
    /// What they have as a fighter. One who was in two fights had it in both, and so each gets a copy.
    fn as_fighter(&self) -> FightState {
        let mut state = self.in_fight.clone();
        state.effects = self.state.effects.clone();
        state.effects.retain(|effect| effect.ends_with_fight());
        state
    }

    fn state_outside_fights(&self) -> PlayState {
        let mut state = self.state.clone();
        state.effects.retain(|effect| !effect.ends_with_fight());
        state
    }
}

async fn lifted(connection: &mut AnyConnection, who: CharacterRef) -> sqlx::Result<Option<Lifted>> {
    let query = sqlx::query_as(
        "SELECT sheet, state, previous FROM characters WHERE user_id = $1 AND id = $2",
    );
    let row: Option<(String, String, Option<String>)> = query
        .bind(who.user)
        .bind(who.id)
        .fetch_optional(connection)
        .await?;
    let Some((sheet, state, previous)) = row else {
        return Ok(None);
    };
    let (mut sheet, mut state) = (decoded(&sheet)?, decoded(&state)?);
    lift_sheet(&mut sheet);
    let in_fight = lift_state(&mut state);
    let mut previous: Option<Export> = previous.as_deref().map(decoded).transpose()?;
    if let Some(previous) = &mut previous {
        lift_sheet(&mut previous.sheet);
        lift_state(&mut previous.state);
    }
    Ok(Some(Lifted {
        sheet,
        state,
        in_fight,
        previous,
    }))
}

fn actor(who: CharacterRef, is_enemy: bool) -> Json {
    match (who.user < 0, is_enemy) {
        (false, _) => json!(who),
        (true, true) => json!({ "enemy": who.id }),
        (true, false) => json!({ "block": who.id }),
    }
}

fn fighter(old: &OldFighter, character: &Lifted) -> Json {
    let sheet = Sheet {
        is_enemy: old.player.is_none(),
        ..character.sheet.clone()
    };
    let own_sheet = (old.who.user < 0).then(
        || json!({ "id": old.who.id, "sheet": sheet, "state": character.state_outside_fights() }),
    );
    json!({
        "number": old.number,
        "actor": actor(old.who, old.player.is_none()),
        "player": old.player,
        "name": old.name,
        "sheet": own_sheet,
        "state": character.as_fighter(),
    })
}

/// A member whom the GM had removed, of whom the fight kept only the id.
async fn removed_member(
    connection: &mut AnyConnection,
    channel: Id,
    who: CharacterRef,
) -> sqlx::Result<Option<(Id, Lifted)>> {
    if who.user > 0 {
        return Ok(lifted(connection, who)
            .await?
            .map(|character| (who.user, character)));
    }
    let query = sqlx::query_as("SELECT user_id, formula FROM party_members WHERE channel_id = $1");
    let members: Vec<(Id, String)> = query.bind(channel).fetch_all(connection).await?;
    let Some((user, block)) = members
        .into_iter()
        .find(|(_, block)| i64::from(fingerprint(block)) == who.id)
    else {
        return Ok(None);
    };
    let mut sheet = decoded(&block)?;
    lift_sheet(&mut sheet);
    Ok(Some((
        user,
        Lifted {
            sheet,
            state: PlayState::default(),
            in_fight: FightState::default(),
            previous: None,
        },
    )))
}

/// Gives the characters who are in a fight.
async fn upgrade_fights(connection: &mut AnyConnection) -> sqlx::Result<BTreeSet<CharacterRef>> {
    let rows: Vec<(Id, String)> = sqlx::query_as("SELECT channel_id, state FROM fights")
        .fetch_all(&mut *connection)
        .await?;
    let mut fighting = BTreeSet::new();
    for (channel, state) in rows {
        let mut old: OldFight = decoded(&state)?;
        let (mut fighters, mut absent) = (Vec::new(), Vec::new());
        for each in &old.fighters {
            fighters.extend(
                lifted(connection, each.who)
                    .await?
                    .map(|character| fighter(each, &character)),
            );
            fighting.insert(each.who);
        }
        // `/forget` finds a fight by its users, among whom the removed were not.
        let mut more_users = String::new();
        for &who in &old.removed {
            if let Some((user, character)) = removed_member(connection, channel, who).await? {
                old.last_number += 1;
                more_users += &format!("{user},");
                let member = OldFighter {
                    number: old.last_number,
                    who,
                    player: Some(user),
                    name: character.sheet.name.clone(),
                };
                absent
                    .push(json!({ "fighter": fighter(&member, &character), "was_removed": true }));
                fighting.insert(who);
            }
        }
        let fight = json!({
            "id": old.id, "gm": old.gm, "language": old.language, "fighters": fighters, "absent": absent,
            "last_number": old.last_number, "progress": old.progress, "turn_serial": old.turn_serial,
            "history": [], "news": [],
        });
        let query =
            sqlx::query("UPDATE fights SET state = $2, users = users || $3 WHERE channel_id = $1");
        query
            .bind(channel)
            .bind(fight.to_string())
            .bind(more_users)
            .execute(&mut *connection)
            .await?;
    }
    Ok(fighting)
}

async fn upgrade_characters(
    connection: &mut AnyConnection,
    fighting: &BTreeSet<CharacterRef>,
) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM characters WHERE user_id < 0")
        .execute(&mut *connection)
        .await?;
    // Presets are a sheet too, and a variable of theirs may have any name.
    let query = r#"SELECT user_id, id FROM characters WHERE id > 0 AND (
        sheet || state || COALESCE(previous, '') LIKE '%"buff:%' OR sheet || state || COALESCE(previous, '') LIKE '%"gives:%'
        OR state || COALESCE(previous, '') LIKE '%"fight:%')"#;
    let rows: Vec<(Id, Id)> = sqlx::query_as(query).fetch_all(&mut *connection).await?;
    for (user, id) in rows {
        let who = CharacterRef { user, id };
        let Some(character) = lifted(connection, who).await? else {
            continue;
        };
        let state = if fighting.contains(&who) {
            character.state_outside_fights()
        } else {
            character.state
        };
        sqlx::query("UPDATE characters SET sheet = $3, state = $4, previous = $5 WHERE user_id = $1 AND id = $2")
            .bind(user)
            .bind(id)
            .bind(encoded(&character.sheet)?)
            .bind(encoded(&state)?)
            .bind(character.previous.as_ref().map(encoded).transpose()?)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

/// Their sheet stood in the place of a check, and their id was its fingerprint.
async fn upgrade_stat_blocks(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let query = sqlx::query_as(
        "SELECT channel_id, slot, formula FROM party_members WHERE formula LIKE '{%'",
    );
    let rows: Vec<(Id, i64, String)> = query.fetch_all(&mut *connection).await?;
    for (channel, slot, formula) in rows {
        let Ok(mut sheet) = decoded::<Sheet>(&formula) else {
            continue;
        };
        lift_sheet(&mut sheet);
        let block =
            json!({ "id": fingerprint(&formula), "sheet": sheet, "state": PlayState::default() });
        sqlx::query("UPDATE party_members SET formula = '', stat_block = $3 WHERE channel_id = $1 AND slot = $2")
            .bind(channel)
            .bind(slot)
            .bind(block.to_string())
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

async fn upgrade_session_entries(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let query = r#"SELECT channel_id, number, entry FROM session_entries WHERE entry LIKE '%"character":{"user":-%'"#;
    let rows: Vec<(Id, i64, String)> = sqlx::query_as(query).fetch_all(&mut *connection).await?;
    for (channel, number, entry) in rows {
        let mut entry: BTreeMap<String, Json> = decoded(&entry)?;
        let is_enemy = entry.get("is_enemy") == Some(&Json::Bool(true));
        if let Some(character) = entry.get_mut("character") {
            *character = actor(decoded(&character.to_string())?, is_enemy);
        }
        sqlx::query("UPDATE session_entries SET entry = $3 WHERE channel_id = $1 AND session = 1 AND number = $2")
            .bind(channel)
            .bind(number)
            .bind(encoded(&entry)?)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

pub async fn upgrade(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let fighting = upgrade_fights(connection).await?;
    upgrade_characters(connection, &fighting).await?;
    upgrade_stat_blocks(connection).await?;
    upgrade_session_entries(connection).await
}

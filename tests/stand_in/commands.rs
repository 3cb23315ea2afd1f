//! How Discord takes and keeps an application's commands.

use super::State;
use super::reply::items;
use serde_json::{Map, Value as Json, json};

const ENTRY_POINT: u8 = 4;

/// Replaces the commands, or gives the body of Discord's refusal.
pub fn overwrite(state: &mut State, sent: &[Json]) -> Result<(), Json> {
    let has_entry_point = |commands: &[Json]| {
        commands
            .iter()
            .any(|command| command["type"] == ENTRY_POINT)
    };
    if has_entry_point(&state.commands) && !has_entry_point(sent) {
        return Err(
            json!({ "code": 50240, "message": "the Entry Point command can't be removed in bulk" }),
        );
    }
    for command in sent {
        for installation in items(&command["integration_types"]) {
            if state.application["integration_types_config"][installation.to_string()].is_null() {
                let errors = json!({ "0": { "integration_types": { "_errors": [] } } });
                return Err(
                    json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors }),
                );
            }
        }
    }
    state.registrations += 1;
    state.commands.clear();
    for command in sent.iter().rev() {
        let mut command = as_stored(command);
        command["id"] = "7".into();
        command["nsfw"] = false.into();
        state.commands.push(command);
    }
    Ok(())
}

/// Discord doesn't give back what it was sent: empty and false fields go, and whole numbers lose their point.
fn as_stored(sent: &Json) -> Json {
    match sent {
        Json::Object(fields) => {
            let mut kept = Map::new();
            for (key, value) in fields {
                if ![json!(null), json!(false), json!([]), json!({})].contains(value) {
                    kept.insert(key.clone(), as_stored(value));
                }
            }
            kept.into()
        }
        Json::Array(items) => items.iter().map(as_stored).collect(),
        Json::Number(number) => json!(number.as_f64().unwrap() as i64),
        _ => sent.clone(),
    }
}

/// A localisation that equals its default may be left out of a listing.
pub fn as_listed(stored: &Json) -> Json {
    let mut listed = stored.clone();
    for key in ["name", "description"] {
        let localised = format!("{key}_localizations");
        if stored[&localised]["ja"] == stored[key] {
            listed[&localised] = Json::Null;
        }
    }
    for key in ["options", "choices"] {
        if let Some(inner) = stored[key].as_array() {
            listed[key] = inner.iter().map(as_listed).collect();
        }
    }
    listed
}

//! For `#[serde(with)]`: stores a chance so that a remote one doesn't come back as impossible, or as certain.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::odds::Chance;

pub fn serialize<S: Serializer>(chance: &Chance, out: S) -> Result<S::Ok, S::Error> {
    let tail = |side: Chance| {
        if side.is_impossible() {
            0.0
        } else {
            side.hit().max(f64::MIN_POSITIVE)
        }
    };
    [tail(*chance), tail(!*chance)].serialize(out)
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Chance, D::Error> {
    <[f64; 2]>::deserialize(input).map(|[hit, miss]| Chance::split(hit, miss))
}

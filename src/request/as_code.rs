//! For `#[serde(with)]`: stores a value as its code.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::codec::Coded;

pub fn serialize<S: Serializer>(value: &impl Coded, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&value.encoded())
}

pub fn deserialize<'de, D: Deserializer<'de>, T: Coded>(input: D) -> Result<T, D::Error> {
    T::decoded(&String::deserialize(input)?).ok_or_else(|| Error::custom("not a code"))
}

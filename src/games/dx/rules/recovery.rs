//! Getting up from 0 HP, at the table and in the forecast.

pub fn can_resurrect(encroachment: i32) -> bool {
    encroachment < 100
}

/// The HP that a Titus brings a character back with.
pub fn revived_hp(body: i32) -> i32 {
    10 + body
}

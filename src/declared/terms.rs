//! The numbers of one check.

/// A command uses those that its shape names. `Own` holds any that only its game has.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms<Own = ()> {
    pub dice: i32,
    pub modifier: i32,
    /// The lowest throw that is a critical.
    pub critical: i32,
    /// The highest that is a fumble.
    pub fumble: i32,
    pub target: Option<i32>,
    /// It was typed with `>=?`: the GM has a target, and is keeping it to themselves.
    pub has_hidden_target: bool,
    pub own: Own,
}

/// Two dice, of which double sixes are a critical and double ones a fumble.
impl<Own: Default> Default for Terms<Own> {
    fn default() -> Self {
        Self {
            dice: 2,
            modifier: 0,
            critical: 12,
            fumble: 2,
            target: None,
            has_hidden_target: false,
            own: Own::default(),
        }
    }
}

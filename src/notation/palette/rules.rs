//! What a game knows about the palettes that its players' tools write.

pub trait PaletteRules: Sync {
    /// Rewrites a check as the tool means it. `None` for one that isn't this game's.
    fn mend(&self, formula: &str) -> Option<String>;

    /// Whether the tool wrote this check for something that has none.
    fn is_blank(&self, formula: &str) -> bool;

    /// The attack power in a damage line that leaves its dice for the player to count.
    fn power_in(&self, formula: &str) -> Option<String>;

    fn with_power(&self, formula: &str, power: &str) -> String;

    /// The variable for an attack power that belongs to no one check.
    fn general_power(&self) -> &'static str;
}

//! What a character's counters and variables mean in this game.

use crate::answer::question::Named;
use crate::character::{Change, KnownCounter, Playing};
use crate::games::dx::rules::BonusTable;
use crate::games::dx::rules::backtrack::{self, Backtrack, DLois};

pub const ENCROACHMENT: KnownCounter = KnownCounter {
    assumed: Some(0),
    ..KnownCounter::new(&["侵蝕", "侵蝕率", "侵蝕値", "侵食", "侵食率", "encroachment"])
};
pub const HP: KnownCounter = KnownCounter {
    may_be_negative: true,
    ..KnownCounter::new(&["HP"])
};
pub const LOIS: KnownCounter = KnownCounter::new(&["ロイス", "lois"]);
pub const TITUS: KnownCounter = KnownCounter::new(&["タイタス", "titus"]);
pub const WEALTH: KnownCounter = KnownCounter::new(&["財産", "財産点", "財産P", "wealth"]);

// Variables, which `/character set` can give where the sheet doesn't.
pub const TABLE: &str = "bonus_table";
pub const D_LOIS: &str = "d_lois";
pub const ARMOR: &str = "装甲値";
pub const GUARD: &str = "ガード値";

/// The character, if they are of this game.
pub fn of_this_game(playing: Option<&Playing>) -> Option<&Playing> {
    playing.filter(|who| who.character.sheet.game == crate::games::dx::GAME.name())
}

pub fn encroachment(who: &Playing) -> i32 {
    who.number(ENCROACHMENT.name()).unwrap_or(0)
}

pub fn can_resurrect(who: &Playing) -> bool {
    encroachment(who) < 100
}

pub fn bonus_table(who: &Playing) -> BonusTable {
    who.text(TABLE)
        .and_then(BonusTable::named)
        .unwrap_or_default()
}

pub fn bonus_dice(who: &Playing) -> i32 {
    bonus_table(who).dice(encroachment(who))
}

/// `None` where the sheet doesn't say how many Lois they have.
pub fn backtrack(who: &Playing) -> Option<Backtrack> {
    Some(Backtrack {
        encroachment: encroachment(who),
        lois: backtrack::LOIS.check(who.number(LOIS.name())?).ok()?,
        d_lois: who.text(D_LOIS).and_then(DLois::named),
        ..Backtrack::default()
    })
}

/// Tituses that are held go first, since they cost no backtrack die. A character who counts neither pays nothing.
pub fn spend_tituses(who: &Playing, count: i32) -> Vec<Change> {
    let held = who.number(TITUS.name());
    let lois = who.number(LOIS.name());
    let from_held = match (held, lois) {
        (None, _) => 0,
        (Some(_), None) => count,
        (Some(held), Some(_)) => held.min(count),
    };
    let mut changes = Vec::new();
    if from_held > 0 {
        changes.push(Change::add(TITUS.name(), -from_held));
    }
    if from_held < count && lois.is_some() {
        changes.push(Change::add(LOIS.name(), from_held - count));
    }
    changes
}

//! What a character's counters and variables mean in this game.

use super::bonds::Bond;
use crate::answer::question::Named;
use crate::character::{Ceiling, Change, KnownCounter, LoadedCharacter};
use crate::games::dx::notation::GRAMMAR;
use crate::games::dx::rules::backtrack::{self, Backtrack, DLois};
use crate::games::dx::rules::{BonusTable, recovery};
use crate::notation::NamedChecks;

pub const ENCROACHMENT: KnownCounter =
    KnownCounter::new(&["侵蝕", "侵蝕率", "侵蝕値", "侵食", "侵食率", "encroachment"])
        .assuming(0)
        .up_to(Ceiling::None);
pub const HP: KnownCounter = KnownCounter::new(&["HP"]).up_to(Ceiling::Sheet);
const SLOTS: Ceiling = Ceiling::Rules(backtrack::LOIS.max);
pub const LOIS: KnownCounter = KnownCounter::new(&["ロイス", "lois"])
    .up_to(SLOTS)
    .currency();
pub const TITUS: KnownCounter = KnownCounter::new(&["タイタス", "titus"])
    .up_to(SLOTS)
    .currency();
pub const WEALTH: KnownCounter =
    KnownCounter::new(&["財産", "財産点", "財産P", "財産ポイント", "wealth"]).currency();

// Variables, which `/character set` can give where the sheet doesn't.
pub const TABLE: &str = "bonus_table";
pub const D_LOIS: &str = "d_lois";
pub use crate::character::stats::{ARMOR, GUARD};
/// The encroachment that each of a stat block's attacks costs.
pub const COST: &str = "コスト";
pub const BODY: &str = "肉体";
pub const RESURRECT_LEVEL: &str = "リザレクトLV";
pub const FAIRY_HAND: &str = "妖精の手";
/// Only one who has Fairy Hand has this.
pub const FAIRY_HAND_COST: &str = "妖精の手の侵蝕値";
pub const USUAL_FAIRY_HAND_COST: i32 = 4;
/// The encroachment that a session starts at, where the sheet's is not that.
pub const BASE_ENCROACHMENT: &str = "基本侵蝕率";
/// How many Memories they have. Each takes 10 off before the backtrack.
pub const MEMORIES: &str = "メモリー";

/// How many an enemy has. Each is a die that comes before the backtrack.
pub const E_LOIS: &str = "Eロイス";

/// The status that forbids reactions, in each language.
pub const BERSERK: [&str; 2] = ["暴走", "berserk"];

/// The character, if they are of this game.
pub fn of_this_game(character: Option<&LoadedCharacter>) -> Option<&LoadedCharacter> {
    character.filter(|who| who.game() == GRAMMAR.name)
}

pub fn encroachment(who: &LoadedCharacter) -> i32 {
    who.number(ENCROACHMENT.name()).unwrap_or(0)
}

pub fn e_lois(who: &LoadedCharacter) -> i32 {
    let count = who.number(E_LOIS).or(who.number("e_lois"));
    count.unwrap_or(0).clamp(0, backtrack::E_LOIS.max)
}

pub fn can_resurrect(who: &LoadedCharacter) -> bool {
    recovery::can_resurrect(encroachment(who))
}

pub fn resurrect_level(who: &LoadedCharacter) -> i32 {
    who.number(RESURRECT_LEVEL).unwrap_or(1).clamp(1, 10)
}

/// `None` where the sheet doesn't give their 肉体.
pub fn revived_hp(who: &LoadedCharacter) -> Option<i32> {
    Some(
        who.bounds(HP.name())
            .moved(0, recovery::revived_hp(who.number(BODY)?)),
    )
}

/// `None` unless their sheet has Fairy Hand.
pub fn fairy_hand_cost(who: &LoadedCharacter) -> Option<i32> {
    let is_listed = || {
        who.names()
            .called(FAIRY_HAND)
            .map(|_| USUAL_FAIRY_HAND_COST)
    };
    who.number(FAIRY_HAND_COST).or_else(is_listed)
}

/// Only a sheet that gives its level has its uses counted.
pub fn has_spent_fairy_hand(who: &LoadedCharacter) -> bool {
    who.known_effect(FAIRY_HAND)
        .is_some_and(|effect| !who.can_use_effect(&effect))
}

pub fn bonus_table(who: &LoadedCharacter) -> BonusTable {
    who.text(TABLE)
        .and_then(BonusTable::named)
        .unwrap_or_default()
}

pub fn bonus_dice(who: &LoadedCharacter) -> i32 {
    bonus_table(who).dice(encroachment(who))
}

/// `None` where the sheet doesn't say how many Lois they have.
pub fn backtrack(who: &LoadedCharacter) -> Option<Backtrack> {
    Some(Backtrack {
        encroachment: encroachment(who),
        lois: backtrack::LOIS.check(who.number(LOIS.name())?).ok()?,
        d_lois: who.text(D_LOIS).and_then(DLois::named),
        reduce: 10 * who.number(MEMORIES).unwrap_or(0).clamp(0, 9),
        ..Backtrack::default()
    })
}

/// Tituses that are held go first, since they cost no backtrack die. A character who counts neither pays nothing.
pub fn spend_tituses(who: &LoadedCharacter, count: i32) -> Vec<Change> {
    let held = who.number(TITUS.name());
    let lois = who.number(LOIS.name());
    let from_held = match (held, lois) {
        (None, _) => 0,
        (Some(_), None) => count,
        (Some(held), Some(_)) => held.min(count),
    };
    let mut changes = Vec::new();
    if from_held > 0 {
        changes.push(Change::spend(TITUS.name(), from_held));
        // With any left, only the player knows which these were.
        if held == Some(from_held) {
            changes.extend(
                Bond::Titus
                    .names(who)
                    .iter()
                    .map(|name| Bond::Spent.marking(name)),
            );
        }
    }
    if from_held < count && lois.is_some() {
        changes.push(Change::spend(LOIS.name(), count - from_held));
    }
    changes
}

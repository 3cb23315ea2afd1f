//! What is stored about play. Most of it is stored as JSON, so a new field needs a default.

mod change;
mod fight;
mod owned_sheet;
mod panel;
mod party;
mod roster;
mod row;
mod session;
mod signature;
mod world;

pub use change::{
    Change, EventStatus, FightChange, PanelChange, PastEvent, Reversal, RowBefore, SheetChange,
};
pub use fight::{Absent, ENEMIES, Fight, Fighter, Progress, RoundNews};
pub use owned_sheet::OwnedSheet;
pub use panel::{ATTACKER, Attack, Blow, Helper, Hits, PaidStep, Panel};
pub use party::{Member, PartyOf, Plays};
pub use roster::{Listed, NOBODY, Roster};
pub use row::{Amount, Faces, FollowUp, Note, Report, Row, Wound};
pub use session::{Session, SessionStatus};
pub use signature::Signature;
pub use world::{Revision, SavedCharacter, Table, World};

//! The rules of play, as one pure function: [`decide`] takes the world, a caller, a command and dice.
//!
//! Nothing here reads a database, waits, or puts anything into words. `state` is what is stored, `visible` is
//! what each person may know of it, and `rules` is what each command does.

mod access;
mod announcing;
mod command;
mod decide;
mod draft;
mod event;
mod gift;
mod idempotency;
mod membership;
mod needs;
mod open_panels;
mod press;
mod response;
mod rules;
mod situation;
mod state;
mod visible;

pub use command::{
    CharacterCommand, Command, FightCommand, ImportFor, PartyCommand, SessionCommand, TypedRoll,
    UndoCause,
};
pub use decide::decide;
pub use event::{CharacterWrite, Event, Roll, Rolled};
pub use gift::{Gift, GivenEffect, Holders};
pub use idempotency::IdempotencyKey;
pub use press::{
    Aimed, ChoiceKey, FightPress, PanelPress, PickedAttack, Press, SessionPress, ShownTurn,
};
pub use response::{
    ActionResult, Delivery, ForWhom, Form, FormBox, Performed, Picker, Requote, Response,
};
pub use situation::Situation;
pub use state::{
    ATTACKER, Amount, Attack, Blow, Change, ENEMIES, EventStatus, Faces, Fight, FightChange,
    Fighter, Listed, Member, Note, Panel, PastEvent, Plays, Reversal, Revision, Roster, RoundNews,
    Row, SavedCharacter, Session, SessionStatus, SheetChange, Table, World, Wound,
};
pub use visible::{Choice, ListedAttack, Present, Visible, attacks_of, life_of};

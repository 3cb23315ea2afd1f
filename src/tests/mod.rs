//! Tests that take the engine and the games together.

mod answers;
mod layout;
mod messages;
mod palettes;
mod properties;
mod shorthand;
mod typed;
mod work;

pub use shorthand::{ask, dialect, form, line, reader};

use crate::answer::{Answer, Context, Refusal, Request};
use crate::games::CATALOG;
use crate::odds::Meter;
use crate::odds::testing::seeded_dice;

pub fn answer(request: &Request) -> Result<Answer, Refusal> {
    request.answer(&mut Context::new(
        &CATALOG,
        &Meter::for_question(),
        &mut seeded_dice(1),
    ))
}

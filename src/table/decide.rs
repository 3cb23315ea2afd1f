//! From a command to its event.

use super::access::access;
use super::command::{Command, FightCommand};
use super::draft::Draft;
use super::event::Event;
use super::press::{PanelPress, Press};
use super::response::{Delivery, Response};
use super::state::{Panel, World};
use crate::answer::Refusal;
use crate::odds::{Dice, Meter};
use crate::request::Caller;

/// Works out what a command does. The same world, caller, command and dice always give the same event, and a refusal
/// changes nothing.
///
/// ```
/// use saiyomi::internals::{Caller, Command, Language, Meter, ScriptedDice, World, decide};
///
/// let caller = Caller::new(1, Default::default(), Language::En);
/// let command = Command::Call { text: "2D6>=8".to_owned(), is_secret: false };
/// let (mut dice, meter) = (ScriptedDice::new(&[]), Meter::for_question());
/// let event = decide(&World::default(), &caller, &command, &mut dice, &meter).unwrap();
/// assert!(event.is_public && event.situation.panel.is_some());
/// ```
pub fn decide(
    world: &World,
    caller: &Caller,
    command: &Command,
    dice: &mut dyn Dice,
    meter: &Meter,
) -> Result<Event, Refusal> {
    let mut draft = Draft::new(world, caller, dice, meter);
    let seen = draft.seen();
    access(command, &seen, &draft.situation, &world.past)?.check(&seen, &draft.situation)?;
    if command.may_answer_a_panel() {
        draft.forget_closed_panels();
    }
    let mut response = draft.run(command)?;
    if !caller.goes_ahead
        && let Some(question) = draft.past_limit(command)
    {
        return Ok(Draft::new(world, caller, dice, meter).into_event(question));
    }
    // The button that goes ahead stands under a message of its own.
    if caller.goes_ahead
        && let Response::Panel { delivery, .. } = &mut response
        && *delivery == Delivery::Update
    {
        *delivery = Delivery::Public;
    }
    let response = if command.is_withdrawal() {
        response
    } else {
        draft.announce(response)?
    };
    Ok(draft.into_event(response))
}

impl Draft<'_> {
    fn run(&mut self, command: &Command) -> Result<Response, Refusal> {
        match command {
            Command::Roll(roll) => self.roll_typed(roll),
            Command::Do {
                order, is_private, ..
            } => self.do_order(order, *is_private),
            Command::Choose {
                request,
                stamp,
                is_private,
                ..
            } => self.do_offered(request, *stamp, *is_private),
            Command::Give { gift, is_private } => self.give(gift, *is_private, None),
            Command::Call { text, is_secret } => {
                self.call(Panel::new(self.caller, text), *is_secret)
            }
            Command::Fight(command) => match command {
                FightCommand::Add(sheets) => self.prepare_fight(sheets),
                FightCommand::Start(sheets) => self.start_fight(sheets),
                FightCommand::StartSaved(sheets) => self.start_saved(sheets),
                FightCommand::Show { is_private } => self.show_fight(*is_private),
                FightCommand::Set { name, change } => self.correct_named(name, change),
                FightCommand::Remove { name } => self.remove_fighter(name),
                FightCommand::End => self.end_fight(),
            },
            Command::Party(command) => self.change_party(command),
            Command::Session(command) => self.change_session(*command),
            Command::Character(command) => self.change_character(command),
            Command::Press { press, answers } => self.press(press, answers.as_deref()),
            Command::Undo { event, cause } => self.undo(*event, *cause),
        }
    }

    fn press(&mut self, press: &Press, answers: Option<&[String]>) -> Result<Response, Refusal> {
        let panel = self.situation.panel.as_deref().cloned();
        match press {
            Press::Fight { press, .. } => self.press_board(*press, answers),
            Press::Give(gift) => self.give(gift, false, answers),
            Press::EffectsAt(_) => self.list_effects_at(&panel.ok_or_else(|| text!("panel-gone"))?),
            &Press::EffectsOf { who, only_to_teach } => Ok(Response::Effects {
                of: vec![self.seen().acting_as(who)?],
                only_to_teach,
            }),
            Press::Fill { order, is_private } => self.do_order(
                &order.clone().answered(answers.unwrap_or_default()),
                *is_private,
            ),
            Press::Session { press, .. } => self.press_session(*press),
            Press::Challenge(challenge) => self.challenge(challenge, panel),
            Press::Call { check, id, gm } => self.call_by_button(check, *id, *gm),
            &Press::Panel {
                revision, press, ..
            } => {
                let panel = panel.ok_or_else(|| text!("panel-gone"))?;
                match press {
                    PanelPress::Choose { choice, row } => {
                        if panel.attack.is_some() {
                            self.seen().running_attack(&panel)?;
                        }
                        self.choose(panel, revision, choice, row, answers)
                    }
                    _ if panel.attack.is_some() => {
                        self.press_attack(panel, revision, press, answers)
                    }
                    _ => self.press_call(panel, revision, press),
                }
            }
        }
    }
}

//! What every character does in the course of a session.

use super::own;
use crate::answer::character::{dice_of, roll};
use crate::answer::question::{Command, Declaration, Named};
use crate::answer::{Answer, Ask, Context, Offer, Refusal, Request, Text};
use crate::character::{Change, Playing};
use crate::games::dx::character::standing::{self, ENCROACHMENT, HP};
use crate::notation::read_number;

const IMPULSE_TARGET: i32 = 9;
/// The variable for Resurrect's level, which is 1 without it.
const RESURRECT_LEVEL: &str = "リザレクトLV";
/// The variable for the encroachment that a session starts at, where the sheet's is not that.
const BASE_ENCROACHMENT: &str = "基本侵蝕率";
/// What lasts a scene or a round, in ゆとシート's palettes.
const PASSING: [&str; 4] = ["ダイス修正", "C値修正", "達成値修正", "攻撃力修正"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Scene,
    Impulse,
    Resurrect,
    NewSession,
}

impl Named for Task {
    const NAMES: &[(Self, &str)] = &[
        (Self::Scene, "scene"),
        (Self::Impulse, "impulse"),
        (Self::Resurrect, "resurrect"),
        (Self::NewSession, "session"),
    ];
}

question! {
    command = Command::deed("routine");
    pub struct Routine {
        task: Task = Declaration::one_of::<Task>(),
    }
}

impl Routine {
    pub fn offer(task: Task) -> Offer<Request> {
        Offer::new(task.label(), Self { task })
    }
}

impl Task {
    fn label(self) -> Text {
        match self {
            Self::Scene => text!("button-scene"),
            Self::Impulse => text!("button-impulse"),
            Self::Resurrect => text!("button-resurrect"),
            Self::NewSession => text!("button-new-session"),
        }
    }
}

impl Ask for Routine {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let who = context.character()?;
        match self.task {
            Task::Scene => Ok(enter_scene(context)),
            Task::Impulse => resist_impulse(who, context),
            Task::Resurrect => resurrect(who, context),
            Task::NewSession => Ok(start_session(who)),
        }
    }
}

/// Throws d10s, says what for, and adds them to the encroachment.
fn encroach(count: i32, cause: Text, context: &mut Context, answer: &mut Answer) -> i32 {
    let faces = context.dice.roll_many(count, 10);
    answer.say(dice_of(cause.into(), &faces));
    let total = faces.iter().sum();
    answer.changes.push(Change::add(ENCROACHMENT.name(), total));
    total
}

fn enter_scene(context: &mut Context) -> Answer {
    let mut answer = Answer::about_changes();
    encroach(1, Task::Scene.label(), context, &mut answer);
    answer.offers.push(Offer::new(
        text!("button-next-scene"),
        Routine { task: Task::Scene },
    ));
    answer
}

fn resist_impulse(who: &Playing, context: &mut Context) -> Result<Answer, Refusal> {
    let will = who
        .entry_for("意志")
        .ok_or_else(|| text!("impulse-needs-will"))?;
    let check = own(&who.line(will, context.meter)?.check)?.with_target(Some(IMPULSE_TARGET));
    context.entry = None;
    let mut answer = roll(&check.into(), 1, context)?;
    answer.title = text!("impulse-title", roll = answer.title);
    encroach(2, text!("impulse-encroaches"), context, &mut answer);
    Ok(answer)
}

fn resurrect(who: &Playing, context: &mut Context) -> Result<Answer, Refusal> {
    if !standing::can_resurrect(who) {
        return Err(text!("resurrect-too-late").into());
    }
    let level = who.number(RESURRECT_LEVEL).unwrap_or(1).clamp(1, 10);
    let mut answer = Answer::about_changes();
    let healed = encroach(level, Task::Resurrect.label(), context, &mut answer);
    // HP that damage took under 0 counts as 0.
    let before = who.number(HP.name()).unwrap_or(0);
    let most = who
        .character
        .sheet
        .counter(HP.name())
        .and_then(|counter| counter.max);
    let after = (before.max(0) + healed).min(most.unwrap_or(i32::MAX));
    answer
        .changes
        .insert(0, Change::add(HP.name(), after - before));
    Ok(answer)
}

/// Counters go back to the sheet's values, and HP to its maximum.
fn start_session(who: &Playing) -> Answer {
    let sheet = &who.character.sheet;
    let on_sheet = |name: &str| read_number(&sheet.variables.get(name)?.value);
    let mut answer = Answer::about_changes();
    let counters = who.counters();
    let names = counters.iter().map(|(counter, _)| counter.name.as_str());
    for name in names.chain(PASSING) {
        let start = if ENCROACHMENT.is_called(name) {
            who.number(BASE_ENCROACHMENT).or(on_sheet(name))
        } else if HP.is_called(name) {
            sheet
                .counter(name)
                .and_then(|counter| counter.max)
                .or(on_sheet(name))
        } else {
            on_sheet(name)
        };
        match start {
            Some(start) if who.number(name) != Some(start) => {
                answer.changes.push(Change::set(name, start))
            }
            None if ENCROACHMENT.is_called(name) => {
                answer.say(text!("session-needs-base", variable = BASE_ENCROACHMENT))
            }
            _ => {}
        }
    }
    answer.title = text!("session-title");
    answer.is_about_changes = false;
    answer.offers.push(Routine::offer(Task::Scene));
    answer
}

//! What every character does in the course of a session.

use crate::action::{Action, ActionContext, dice_of};
use crate::answer::question::Named;
use crate::answer::{Answer, Offer, Refusal, Text};
use crate::character::effects::Until;
use crate::character::{Change, ChangeError, LoadedCharacter};
use crate::games::dx::character::counters::{self, BASE_ENCROACHMENT, ENCROACHMENT, HP};
use crate::notation::name_key;

/// What lasts a scene or a round, in ゆとシート's palettes.
const PASSING: [&str; 4] = ["ダイス修正", "C値修正", "達成値修正", "攻撃力修正"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Scene,
    Resurrect,
    NewSession,
}

impl Named for Task {
    const NAMES: &[(Self, &str)] = &[
        (Self::Scene, "scene"),
        (Self::Resurrect, "resurrect"),
        (Self::NewSession, "session"),
    ];
}

action! {
    tag = "routine", once = PerButton;
    pub struct Routine {
        task: Task,
    }
}

impl Routine {
    pub fn offer(task: Task) -> Offer {
        Offer::new(task.label(), Self { task })
    }
}

impl Task {
    fn label(self) -> Text {
        match self {
            Self::Scene => text!("button-scene"),

            Self::Resurrect => text!("button-resurrect"),
            Self::NewSession => text!("button-new-session"),
        }
    }
}

impl Action for Routine {
    /// A palette enters a scene with `:侵蝕+1D10`, and many a player with a bare die.
    fn is_meant_by(&self, typed: &str) -> bool {
        let key = name_key(typed.split_whitespace().next().unwrap_or_default());
        let die = match key
            .strip_prefix(':')
            .and_then(|change| change.split_once('+'))
        {
            Some((counter, die)) if ENCROACHMENT.is_called(counter) => die,
            _ => &key,
        };
        self.task == Task::Scene && ["1d10", "1d", "d10"].contains(&die)
    }

    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let who = context.own_character()?;
        match self.task {
            Task::Scene => enter_scene(context),

            Task::Resurrect => resurrect(&who, context),
            Task::NewSession => start_session(&who, context),
        }
    }
}

/// Throws d10s, says what for, and gives their sum.
fn throw(count: i32, cause: Text, context: &mut ActionContext, answer: &mut Answer) -> i32 {
    let faces = context.dice.roll_many(count, 10);
    answer.say_aside(dice_of(cause.into(), &faces));
    faces.iter().sum()
}

fn enter_scene(context: &mut ActionContext) -> Result<Answer, Refusal> {
    let mut answer = Answer::about_changes();
    let rise = throw(1, Task::Scene.label(), context, &mut answer);
    context.change_actor(&Change::add(ENCROACHMENT.name(), rise))?;
    for change in context.own_character()?.passing_of(Until::Scene) {
        context.change_actor(&change)?;
    }
    answer.offers.push(Offer::new(
        text!("button-next-scene"),
        Routine { task: Task::Scene },
    ));
    Ok(answer)
}

/// The encroachment rises by the HP that is really regained.
fn resurrect(who: &LoadedCharacter, context: &mut ActionContext) -> Result<Answer, Refusal> {
    let hp = who
        .number(HP.name())
        .ok_or_else(|| ChangeError::Unknown(HP.name().to_owned()))?;
    if hp > 0 {
        return Err(text!("resurrect-still-standing", hp = hp).into());
    }
    if !counters::can_resurrect(who) {
        return Err(text!("resurrect-too-late").into());
    }
    let level = counters::resurrect_level(who);
    let mut answer = Answer::about_changes();
    let rolled = throw(level, Task::Resurrect.label(), context, &mut answer);
    let regained = who.bounds(HP.name()).moved(0, rolled);
    // Set, since it rests on their having fallen: the damage can't be undone from under it.
    context.change_actor(&Change::set(HP.name(), regained))?;
    context.change_actor(&Change::add(ENCROACHMENT.name(), regained))?;
    Ok(answer)
}

/// Counters go back to the sheet's values, and HP to its maximum.
fn start_session(who: &LoadedCharacter, context: &mut ActionContext) -> Result<Answer, Refusal> {
    let mut answer = Answer::about_changes();
    let counters = who.counters();
    let names = counters.iter().map(|counter| counter.name.as_str());
    for name in names.chain(PASSING) {
        let start = if ENCROACHMENT.is_called(name) {
            who.number(BASE_ENCROACHMENT).or(who.at_start(name))
        } else if HP.is_called(name) {
            who.bounds(name).max.or(who.at_start(name))
        } else {
            who.at_start(name)
        };
        match start {
            Some(start) if who.number(name) != Some(start) => {
                context.change_actor(&Change::set(name, start))?
            }
            None if ENCROACHMENT.is_called(name) => {
                answer.say(text!("session-needs-base", variable = BASE_ENCROACHMENT))
            }
            _ => {}
        }
    }
    for change in who.passing_of(Until::Session) {
        context.change_actor(&change)?;
    }
    answer.title = text!("session-title");
    answer.is_about_changes = false;
    answer.offers.push(Routine::offer(Task::Scene));
    Ok(answer)
}

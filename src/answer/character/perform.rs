//! What a character does by name: a roll with its costs, or a change to their counters.

use super::Rolled;
use crate::answer::question::{Accepts, Command, Declaration};
use crate::answer::{Answer, Ask, Catalog, Context, Offer, Refusal, Request, Text, Value};
use crate::character::{Change, Entry, Playing};
use crate::notation::counters::{Operation, is_counter_line};
use crate::notation::{Check, Reader, may_use_variables, tidy};

question! {
    command = Command::deed("do");
    /// It is read when it is done, so that doing it again rolls what the character has by then.
    pub struct Perform {
        text: String = Declaration::new(Accepts::Text),
    }
}

/// What `/roll` was given.
pub struct TypedRoll {
    pub request: Request,
    pub is_secret: bool,
}

impl Perform {
    pub fn request(text: &str, name: &str) -> Request {
        Request {
            name: name.to_owned(),
            ..Self { text: tidy(text) }.into()
        }
    }

    pub fn read(
        text: &str,
        reader: Reader,
        who: Option<&Playing>,
        catalog: &Catalog,
    ) -> Result<TypedRoll, Refusal> {
        let position = entry_meant(text, reader);
        let cast = |request: Request, is_secret| TypedRoll {
            request: request.cast_as(who, position, catalog),
            is_secret,
        };
        let entry = position
            .zip(who)
            .map(|(position, who)| &who.entries()[position]);
        // An entry that only the start of the text names gives way to a deed that reads it all.
        if let Some(who) = who
            && (entry.is_none() || who.entry_for(text).is_none())
            && reader.library.preset(text).is_none()
            && let Some(request) = catalog.characters_of(who).deed_called(text, who)
        {
            return Ok(TypedRoll {
                request: request.cast_as(Some(who), None, catalog),
                is_secret: false,
            });
        }
        if let Some(entry) = entry.filter(|entry| entry.tiers.is_empty()) {
            // It has no roll to show that a part of its name, or something after it, was misread.
            if called(text, reader) != position {
                return Err(text!("cost-needs-whole-name", name = entry.name.as_str()).into());
            }
            return Ok(cast(Self::request(text, &entry.name), false));
        }
        if entry.is_none() && is_counter_line(text) && !names_preset(text, reader) {
            let who = who.ok_or_else(|| text!("character-needed"))?;
            let comment = reader.read_counters(text)?.comment;
            if lacks_colon(&comment, who, reader) {
                return Err(
                    text!("counter-needs-colon", step = Value::clipped(&comment, 40)).into(),
                );
            }
            return Ok(cast(Self::request(text, &comment), false));
        }
        let line = reader.read(text).map_err(|mistake| match who {
            Some(who) if lacks_colon(text, who, reader) => {
                text!("counter-needs-colon", step = Value::clipped(text, 40)).into()
            }
            _ => Refusal::from(mistake),
        })?;
        let is_secret = line.secret;
        // A button can't reach the player's own variables.
        let request = match entry {
            Some(entry) if !may_use_variables(text) => {
                Self::request(without_comment(text, &line.comment, entry), &line.comment)
            }
            _ => Request::roll(line),
        };
        Ok(cast(request, is_secret))
    }
}

fn lacks_colon(text: &str, who: &Playing, reader: Reader) -> bool {
    let Ok(line) = reader.read_counters(&format!(":{text}")) else {
        return false;
    };
    line.steps
        .iter()
        .all(|step| who.text(&step.counter).is_some())
}

/// A button has little room, and the request's name holds the comment already.
fn without_comment<'a>(text: &'a str, named: &str, entry: &Entry) -> &'a str {
    let comment = named.strip_prefix(&entry.name).unwrap_or_default().trim();
    match text.trim_end().strip_suffix(comment) {
        Some(check) if !comment.is_empty() && check.ends_with(char::is_whitespace) => {
            check.trim_end().trim_end_matches(['#', '＃'])
        }
        _ => text,
    }
}

/// A preset's name may begin with a colon too.
fn names_preset(text: &str, reader: Reader) -> bool {
    Reader {
        character: None,
        ..reader
    }
    .read(text)
    .is_ok()
}

fn called(text: &str, reader: Reader) -> Option<usize> {
    reader.character?.names().called(text)
}

/// A change to a counter means what it says, though a palette's line may begin as it does.
fn entry_meant(text: &str, reader: Reader) -> Option<usize> {
    if is_counter_line(text) {
        called(text, reader)
    } else {
        reader.lent(text)
    }
}

impl Ask for Perform {
    fn answer(&self, context: &mut Context) -> Result<Answer, Refusal> {
        let who = context.character()?;
        let position = who.reading(context.meter, |reader| entry_meant(&self.text, reader));
        let entry = position.map(|position| &who.entries()[position]);
        let costs = match entry {
            Some(entry) if entry.tiers.is_empty() => &entry.costs[..],
            None if is_counter_line(&self.text) => std::slice::from_ref(&self.text),
            _ => return self.roll(who, entry, context),
        };
        let mut answer = Answer::about_changes();
        pay(costs, who, context, &mut answer)?;
        Ok(answer)
    }
}

impl Perform {
    fn roll(
        &self,
        who: &Playing,
        entry: Option<&Entry>,
        context: &mut Context,
    ) -> Result<Answer, Refusal> {
        let line = who.reading(context.meter, |reader| reader.read(&self.text))?;
        context.entry = entry.map(|entry| entry.id);
        let mut answer = roll(&line.check, line.repeats, context)?;
        let advice = context.catalog.characters_of(who);
        answer
            .footnotes
            .extend(entry.and_then(|entry| advice.explain(entry, who, context.meter)));
        answer
            .offers
            .push(Offer::new(text!("button-roll-again"), self.clone()));
        Ok(answer)
    }
}

/// Rolls the check, and where a character rolls it, adds what that does to them.
pub fn roll(check: &Check, repeats: i32, context: &mut Context) -> Result<Answer, Refusal> {
    let mut answer = crate::answer::roll::answer(check, repeats, context);
    let Some(who) = context.playing else {
        return Ok(answer);
    };
    if repeats > 1 {
        answer.footnotes.push(text!("repeats-change-nothing"));
        return Ok(answer);
    }
    let entry = context
        .entry
        .and_then(|id| who.entries().iter().find(|entry| entry.id == id));
    if let Some(entry) = entry {
        pay(&entry.costs, who, context, &mut answer)?;
    }
    if let Some(outcome) = answer.outcome().cloned() {
        let rolled = Rolled {
            check,
            outcome: &outcome,
            entry,
            who,
        };
        context
            .catalog
            .characters_of(who)
            .after_roll(rolled, context.meter, &mut answer);
    }
    Ok(answer)
}

/// Rolls any dice in the counter lines, and asks for their changes.
fn pay(
    lines: &[String],
    who: &Playing,
    context: &mut Context,
    answer: &mut Answer,
) -> Result<(), Refusal> {
    for line in lines {
        for step in who
            .reading(context.meter, |reader| reader.read_counters(line))?
            .steps
        {
            let mut throws = Vec::new();
            let number = step.amount.roll(context.dice, &mut throws);
            let faces: Vec<_> = throws
                .iter()
                .flat_map(|throw| &throw.faces)
                .map(|face| face.value)
                .collect();
            if !faces.is_empty() {
                answer.say(dice_of(step.counter.as_str().into(), &faces));
            }
            answer.changes.push(match step.operation {
                Operation::Add => Change::add(&step.counter, number),
                Operation::Set => Change::set(&step.counter, number),
            });
        }
    }
    Ok(())
}

/// Shows the dice that moved a counter.
pub fn dice_of(counter: Value, faces: &[i32]) -> Text {
    let faces: Vec<_> = faces.iter().map(i32::to_string).collect();
    text!(
        "counter-dice",
        counter = counter,
        faces = Value::Code(crate::answer::clip(&faces.join(" "), 120))
    )
}

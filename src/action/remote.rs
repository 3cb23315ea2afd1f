//! A roll that BCDice makes. Deciding does no I/O, so the action is refused until its replies have been fetched.

use serde::Serialize;

use super::fetched::{Fetched, RemoteRoll, RollsWanted, Wanted};
use super::{Action, ActionContext};
use crate::answer::random_table::{LONGEST_RESULT, say_lines};
use crate::answer::{Answer, Block, Headline, Refusal, Spreadsheet, Tone, Value, clip};
use crate::notation::REPEATS;

/// The characters that BCDice's words may come to in one reply. Escaped, they may take twice as many.
const ROOM: usize = 2000;

action! {
    tag = "remote", once = PerButton;
    pub struct RollRemote {
        /// BCDice's id.
        system: String,
        command: String,
        repeats: i32 = REPEATS,
    }
}

#[derive(Serialize)]
struct Figures {
    texts: Vec<String>,
}

impl RollRemote {
    fn answer(&self, rolls: &[RemoteRoll]) -> Answer {
        let command = Value::clipped(&self.command, 60);
        let texts: Vec<_> = rolls
            .iter()
            .map(|roll| clip(&roll.text, ROOM / rolls.len()))
            .collect();
        let sheet = Spreadsheet::new(
            [text!("column-result")],
            texts.iter().map(|text| vec![text.as_str().into()]),
        );
        let figures = Figures {
            texts: texts.clone(),
        };
        let ([roll], [text]) = (rolls, &texts[..]) else {
            let title = text!("roll-title-repeats", check = command, count = rolls.len());
            let mut answer = Answer::new(title, figures, sheet);
            for (number, text) in (1..).zip(texts) {
                answer.say(text!("roll-numbered", number = number, result = text));
            }
            return answer;
        };
        let last_step = roll.text.rsplit(" ＞ ").next().unwrap_or_default().trim();
        let title = text!(
            "roll-headline",
            check = command.clone(),
            result = Value::clipped(last_step, 60)
        );
        let mut answer = Answer::new(title, figures, sheet);
        if last_step.chars().count() <= LONGEST_RESULT {
            answer
                .body
                .push(Block::Headline(Headline::new(command, last_step)));
        } else {
            answer.title = text!("button-name", name = command);
        }
        say_lines(text, &mut answer);
        answer.tone = roll.tone;
        answer.may_roll_again = roll.tone != Tone::Bad;
        answer
    }
}

impl Action for RollRemote {
    fn resolve(&self, context: &mut ActionContext) -> Result<Answer, Refusal> {
        let Self {
            system,
            command,
            repeats,
        } = self.clone();
        let wanted = RollsWanted {
            system,
            command,
            repeats,
        };
        let position = context
            .fetched
            .iter()
            .position(|fetched| fetched.asked == wanted);
        let position = position.ok_or(Wanted::Rolls(wanted))?;
        let Fetched {
            rolls,
            is_first_here,
            ..
        } = &context.fetched[position];
        // The next row of a call gets the next reply.
        context.fetched = &context.fetched[position + 1..];
        context
            .remote_faces
            .extend(rolls.iter().flat_map(|roll| &roll.faces));
        let mut answer = self.answer(rolls);
        answer.is_secret = rolls.iter().any(|roll| roll.is_secret);
        answer
            .footnotes
            .extend(is_first_here.then(|| text!("remote-note")));
        answer.offer_again(self.clone());
        Ok(answer)
    }
}

//! `/roll` with a `target` for what is no check: a change such as `:HP+5`, or an entry that is only a cost.

use crate::action::{ChangeCounters, dice_of};
use crate::answer::{Refusal, Value};
use crate::character::Actor;
use crate::notation::counters::Operation;
use crate::request::{Header, Order};
use crate::table::access::Access;
use crate::table::command::TypedRoll;
use crate::table::draft::Draft;
use crate::table::event::{Roll, Rolled};
use crate::table::response::{Delivery, Response};
use crate::table::state::{Note, Panel, Report, Row};
use crate::table::visible::Present;

/// A line of changes with its dice thrown and its variables read, so that every target gets the same.
struct Settled {
    /// Each without its colon: `HP+7`.
    steps: Vec<String>,
    dice: Report,
}

impl Draft<'_> {
    /// `{肉体}` in it is the roller's, and never a target's.
    fn settle(&mut self, text: &str, roller: Option<Actor>) -> Result<Settled, Refusal> {
        let context = self.seen().read_context(roller);
        let mut settled = Settled {
            steps: Vec::new(),
            dice: Report::default(),
        };
        for step in context.reader(self.meter).read_counters(text)?.steps {
            let mut throws = Vec::new();
            let amount = step.amount.roll(self.dice, &mut throws);
            settled.steps.push(match step.operation {
                Operation::Add => format!("{}{amount:+}", step.counter),
                Operation::Set => format!("{}={amount}", step.counter),
            });
            let faces: Vec<_> = throws
                .iter()
                .flat_map(|throw| &throw.faces)
                .map(|face| face.value)
                .collect();
            if !faces.is_empty() {
                settled
                    .dice
                    .remarks
                    .push(dice_of(step.counter.as_str().into(), &faces));
                let purpose = text!("button-name", name = Value::clipped(text, 60));
                let by = self.own_roller(roller.filter(|_| roller == self.seen().in_use()))?;
                self.rolls.push(Roll {
                    by,
                    rolled: Rolled::Dice { purpose, faces },
                });
            }
        }
        Ok(settled)
    }

    /// Members get a row each, where their players can press what follows. Enemies are corrected in private.
    pub(super) fn change_targets(
        &mut self,
        roll: &TypedRoll,
        roller: Option<Actor>,
        targets: &[Present],
    ) -> Result<Response, Refusal> {
        let actors: Vec<_> = targets.iter().map(|target| target.actor).collect();
        let has_enemy = actors.iter().any(|actor| actor.is_enemy());
        if has_enemy {
            self.require(Access::FightsGm)?;
            if !actors.iter().all(|actor| actor.is_enemy()) {
                return Err(text!("change-enemies-apart").into());
            }
        } else if targets
            .iter()
            .any(|target| target.player != Some(self.caller.user))
        {
            self.require(Access::AtTheTable)?;
        }
        let Settled { steps, dice } = self.settle(&roll.text, roller)?;
        if has_enemy {
            return self.correct(&actors, &steps.join(" "));
        }
        let text = format!(":{}", steps.join(" :"));
        let mut panel = Panel {
            is_for_one: true,
            ..Panel::new(self.caller, &roll.text)
        };
        for (position, target) in targets.iter().enumerate() {
            let notes = Vec::from_iter(
                (position == 0 && dice != Report::default()).then(|| Note::Report(dice.clone())),
            );
            panel.rows.push(Row {
                player: target.player,
                actor: Some(target.actor),
                name: target.name.clone(),
                notes,
                ..Row::default()
            });
            let header = Header::following(self.caller.event, Some(target.actor.id()), "");
            self.act_in_row(
                &mut panel,
                position,
                &Order::new(ChangeCounters { text: text.clone() }, header)?,
            )?;
        }
        Ok(self.show(panel, Delivery::new(roll.is_private)))
    }

    /// The cost is the roller's own, so the reply can only note whom it was for.
    pub(super) fn note_targets(&mut self, response: &mut Response, targets: &[Present]) {
        let names = Value::list(
            targets
                .iter()
                .map(|target| Value::clipped(&target.name, 20)),
        );
        let noted = text!("targets-only-noted", names = names);
        match (response, &mut self.situation.panel) {
            (Response::Result(done), _) => done.performed.answer.say(noted),
            (_, Some(panel)) => {
                let report = Report {
                    remarks: vec![noted],
                    ..Report::default()
                };
                std::sync::Arc::make_mut(panel).rows[0]
                    .notes
                    .push(Note::Report(report));
            }
            (_, None) => {}
        }
    }
}

//! `3R6>=5`, `3R6[6]>=4`, `3R6>=4@6`; `3U6[6]+2`, `3U6+2>=8@6`.

use super::{Exploding, Scoring};
use crate::games::plain::notation::print_groups;
use crate::notation::{Cause, Check, Head, Parsed, Printed, Scanner, sign_of};
use crate::odds::expression::{Group, NUMBER, SIDES, THROWS};
use crate::odds::limits::{DICE, Limit, MODIFIER};
use crate::odds::{Comparison, Goal};

const EXPLODING_DICE: Limit = Limit::new("dice", 1, DICE.max);

/// What stands in the square brackets, or after the `@`.
struct Threshold {
    comparison: Option<Comparison>,
    face: i32,
}

impl Threshold {
    fn read(scanner: &mut Scanner) -> Parsed<Self> {
        let comparison = scanner.comparison();
        let face = scanner.within(NUMBER, |scanner| {
            Ok(scanner.number()?.saturating_add(scanner.modifier()?))
        })?;
        Ok(Self { comparison, face })
    }

    fn in_brackets(scanner: &mut Scanner) -> Parsed<Option<Self>> {
        if !scanner.eat("[") {
            return Ok(None);
        }
        let threshold = Self::read(scanner)?;
        if !scanner.eat("]") {
            return Err(scanner.mistake(Cause::Named("bracket-open")));
        }
        Ok(Some(threshold))
    }

    /// The one in the brackets, or else one after an `@` here.
    fn or_after_at_sign(bracketed: Option<Self>, scanner: &mut Scanner) -> Parsed<Option<Self>> {
        if bracketed.is_none() && scanner.eat_at_sign() {
            return Self::read(scanner).map(Some);
        }
        Ok(bracketed)
    }

    fn goal(&self, usual: Comparison) -> Goal {
        Goal {
            comparison: self.comparison.unwrap_or(usual),
            target: self.face,
        }
    }
}

fn read_groups(scanner: &mut Scanner, head: Head) -> Parsed<Vec<Group>> {
    // `R2` and `U` are names.
    let Some(mut count) = head.count else {
        return Err(scanner.mistake_at(head.start, Cause::NotACheck));
    };
    let mut groups = Vec::new();
    let mut dice = 0;
    loop {
        dice += scanner.blame(head.start, EXPLODING_DICE.check(count))?;
        scanner.blame(head.start, EXPLODING_DICE.check(dice))?;
        let sides = scanner.within(SIDES, Scanner::number)?;
        groups.push(Group { count, sides });
        match scanner.attempt(|scanner| next_count(scanner, head.letters)) {
            Some(next) => count = next,
            None => return Ok(groups),
        }
    }
}

/// The `+2U` of another group. A `+2` alone is a modifier.
fn next_count(scanner: &mut Scanner, letter: &str) -> Option<i32> {
    if !scanner.eat_spaced("+") {
        return None;
    }
    let count = scanner.number().ok()?;
    scanner.eat(letter).then_some(count)
}

/// `R`. Unless others are named, the faces that succeed are the ones that add a die.
pub fn read_added(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let groups = read_groups(scanner, head)?;
    let bracketed = Threshold::in_brackets(scanner)?;
    let Some(goal) = scanner.goal()? else {
        return Err(scanner.mistake(Cause::Named("added-goal-missing")));
    };
    let threshold = Threshold::or_after_at_sign(bracketed, scanner)?;
    let check = Exploding {
        groups,
        again: threshold.map_or(goal, |threshold| threshold.goal(goal.comparison)),
        scoring: Scoring::EachThrow(goal),
    };
    scanner.blame(head.start, if_it_ends(check))
}

/// `U`
pub fn read_summed(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let groups = read_groups(scanner, head)?;
    let bracketed = Threshold::in_brackets(scanner)?;
    let modifier = scanner.modifier()?;
    let goal = scanner.goal()?;
    let Some(threshold) = Threshold::or_after_at_sign(bracketed, scanner)? else {
        return Err(scanner.mistake(Cause::Named("summed-face-missing")));
    };
    let check = Exploding {
        groups,
        again: threshold.goal(Comparison::AtLeast),
        scoring: Scoring::EachDie { modifier, goal },
    };
    scanner.blame(head.start, if_it_ends(check))
}

fn if_it_ends(check: Exploding) -> Result<Check, Cause> {
    let mut throws = 0;
    for &Group { count, sides } in &check.groups {
        let ending = sides - check.again.faces_meeting(sides);
        if ending == 0 {
            return Err(Cause::Named("exploding-for-ever"));
        }
        throws += count * sides / ending;
    }
    THROWS.check(throws)?;
    Ok(check.into())
}

impl Exploding {
    fn print_threshold(&self, usual: Comparison) -> String {
        let Goal { comparison, target } = self.again;
        let sign = if comparison == usual {
            ""
        } else {
            sign_of(comparison)
        };
        if target < 0 {
            format!("[{sign}({target})]")
        } else {
            format!("[{sign}{target}]")
        }
    }
}

impl Exploding {
    pub fn in_notation(&self) -> Printed {
        match self.scoring {
            Scoring::EachThrow(goal) => {
                let mut dice = print_groups(&self.groups, 'R');
                if self.again != goal {
                    dice += &self.print_threshold(goal.comparison);
                }
                let goal = Some(goal);
                Printed { dice, goal }
            }
            Scoring::EachDie { modifier, goal } => {
                let dice =
                    print_groups(&self.groups, 'U') + &self.print_threshold(Comparison::AtLeast);
                Printed {
                    goal,
                    ..Printed::with_modifier(dice, modifier, None)
                }
            }
        }
    }

    /// Another goal changes what succeeds, and not what is thrown again.
    pub fn read_adjustment(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let start = scanner.position;
        let scoring = match self.scoring {
            Scoring::EachThrow(goal) => Scoring::EachThrow(scanner.goal()?.unwrap_or(goal)),
            Scoring::EachDie { modifier, goal } => {
                let modifier = modifier + scanner.modifier()?;
                Scoring::EachDie {
                    modifier: scanner.blame(start, MODIFIER.check(modifier))?,
                    goal: scanner.goal()?.or(goal),
                }
            }
        };
        Ok(Self {
            scoring,
            ..self.clone()
        }
        .into())
    }
}

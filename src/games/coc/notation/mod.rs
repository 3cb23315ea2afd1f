//! `CC1<=50h` and `CBR(50,20)` in the 7th; `CCB(98)<=80`, `RES(12-10)` and `CBRB(50,20)` in the 6th.

pub mod losses;

use super::rules::sanity::Loss;
use super::rules::{self, Against, Difficulty, Edition, Reading};
use crate::notation::{
    Cause, Check, Dialect, GameCheck, Grammar, Head, Keyword, NotationVersion, Parsed, Printed,
    RuleWord, Scanner, Takes,
};
use crate::odds::{Comparison, Goal};

const FRACTIONS: [RuleWord; 4] = [
    RuleWord::new(&["半分", "1/2", "HALF"], Takes::Nothing, "/2"),
    RuleWord::new(&["1/"], Takes::Number, "/$"),
    RuleWord::new(&["倍"], Takes::NumberBefore, "*$"),
    RuleWord::new(&["補正", "修正", "技能値", "技能"], Takes::Number, "$+"),
];

pub static SEVENTH: Grammar = Grammar {
    bcdice_id: Some("Cthulhu7th"),
    rule_words: &[
        RuleWord::new(&["レギュラー", "REGULAR"], Takes::Nothing, "[R]"),
        RuleWord::new(&["ハード", "困難", "HARD"], Takes::Nothing, "[H]"),
        RuleWord::new(
            &["イクストリーム", "エクストリーム", "EXTREME"],
            Takes::Nothing,
            "[E]",
        ),
        RuleWord::new(
            &["ボーナスダイス", "ボーナス・ダイス", "ボーナス", "BONUS"],
            Takes::NumberOrOne,
            "[$+]",
        ),
        RuleWord::new(
            &[
                "ペナルティーダイス",
                "ペナルティダイス",
                "ペナルティー",
                "ペナルティ",
                "PENALTY",
            ],
            Takes::NumberOrOne,
            "[$-]",
        ),
        FRACTIONS[0],
        FRACTIONS[1],
        FRACTIONS[2],
        FRACTIONS[3],
    ],
    read_unmarked: Some(read_unmarked),
    doubt: Some(losses::doubt),
    unsupported: &[
        (&["FAR"], Cause::Named("coc-automatic-fire")),
        (&["BMR", "BMS", "FCL", "FCM", "PH", "MA"], Cause::BookTable),
    ],
    ..Grammar::new(
        "coc7",
        &[
            Keyword::new("CC", NotationVersion::SECOND, read_seventh),
            Keyword::new("CBR", NotationVersion::SECOND, |scanner, head| {
                read_both(scanner, head, Reading::seventh(0))
            }),
        ],
    )
};

pub static SIXTH: Grammar = Grammar {
    bcdice_id: Some("Cthulhu"),
    read_unmarked: Some(read_unmarked),
    implied_options: &[("edition", 6)],
    rule_words: &FRACTIONS,
    ..Grammar::new(
        "coc6",
        &[
            Keyword::new("CC", NotationVersion::SECOND, read_sixth),
            Keyword::new("CCB", NotationVersion::SECOND, read_sixth),
            Keyword::new("RES", NotationVersion::SECOND, read_resistance),
            Keyword::new("RESB", NotationVersion::SECOND, read_resistance),
            Keyword::new("CBR", NotationVersion::SECOND, read_both_in_sixth),
            Keyword::new("CBRB", NotationVersion::SECOND, read_both_in_sixth),
        ],
    )
};

const DIFFICULTIES: [(&str, Difficulty); 4] = [
    ("R", Difficulty::Regular),
    ("H", Difficulty::Hard),
    ("E", Difficulty::Extreme),
    ("C", Difficulty::Critical),
];

/// A question's list of losses, which holds no check of any other game.
pub fn read_losses(text: &str) -> Parsed<Vec<Loss>> {
    let dialect = Dialect {
        grammars: &[],
        played: &SEVENTH,
        default: &SEVENTH,
        version: NotationVersion::LATEST,
    };
    losses::read_list(text, dialect)
}

pub fn edition_of(played: &Grammar) -> Edition {
    if played.name == SIXTH.name {
        Edition::Sixth
    } else {
        Edition::Seventh
    }
}

fn is_five_percent(head: Head) -> bool {
    head.letters.ends_with('B')
}

/// Penalties can take a skill to 0, and no further.
fn skill_from(scanner: &Scanner, start: usize, value: i32) -> Parsed<i32> {
    scanner.blame(start, rules::SKILL.check(value.max(0)))
}

fn read_seventh(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    head.refuse_count(scanner)?;
    let mut bonus = 0;
    if scanner.at_operand() || matches!(scanner.peek(), Some('+' | '-')) {
        bonus = scanner.within(rules::BONUS, Scanner::signed_number)?;
    }
    read_against(scanner, Reading::seventh(bonus), None)
}

fn read_sixth(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    head.refuse_count(scanner)?;
    let start = scanner.position;
    let malfunction = scanner.optional_within(rules::MALFUNCTION)?;
    let reading = Reading::Sixth {
        five_percent: is_five_percent(head),
        malfunction: malfunction.filter(|&number| number > 0),
    };
    let check = read_against(scanner, reading, None)?;
    // `CCB60` is a slip for `CCB<=60`, and would be rolled without a verdict.
    if malfunction.is_some() && check.target().is_none() {
        return Err(scanner.mistake_at(start, Cause::Named("coc-skill-missing")));
    }
    Ok(check)
}

/// The skill, which is `saved` unless one is typed, and all that may follow it.
fn read_against(scanner: &mut Scanner, mut reading: Reading, saved: Option<i32>) -> Parsed<Check> {
    let start = scanner.position;
    let Some(value) = scanner.target_to_roll_under()?.or(saved) else {
        let against = Against::Nothing;
        return Ok(rules::Check { reading, against }.into());
    };
    let skill = skill_from(scanner, start, value)?;
    let mut against = Against::Skill(skill);
    if let Reading::Seventh { difficulty, .. } = &mut reading {
        *difficulty = scanner.eat_one_of(&DIFFICULTIES).unwrap_or(*difficulty);
        if scanner.eat("P") {
            against = Against::Pushed(skill);
        }
    }
    if let Some(loss) = losses::after_skill(scanner)? {
        let is_bare = against == Against::Skill(skill)
            && reading.difficulty() == Difficulty::Regular
            && reading.bonus() == 0
            && !reading.malfunctions(100);
        if !is_bare {
            return Err(scanner.mistake_at(start, Cause::Named("coc-sanity-modified")));
        }
        let san = scanner.blame(start, rules::SAN.check(skill))?;
        against = Against::Sanity { san, loss };
    }
    Ok(rules::Check { reading, against }.into())
}

/// `1D100<=60` stays an ordinary roll, as in BCDice, unless a loss makes it a SAN check.
fn read_unmarked(scanner: &mut Scanner) -> Parsed<Check> {
    if scanner.dialect.version < NotationVersion::SECOND {
        return scanner.ordinary_check();
    }
    let start = scanner.position;
    if scanner.eat("1D100") || scanner.eat("D100") {
        let reading = Reading::strict(edition_of(scanner.dialect.played));
        if let Ok(check) = read_against(scanner, reading, None)
            && let Some(own) = check.downcast::<rules::Check>()
            && matches!(own.against, Against::Sanity { .. })
        {
            return Ok(check);
        }
    } else if losses::read(scanner).is_ok_and(|loss| loss.is_no_division()) {
        return Err(scanner.mistake_at(start, Cause::Named("coc-loss-alone")));
    }
    scanner.start_again_at(start);
    scanner.ordinary_check()
}

fn read_resistance(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    head.refuse_count(scanner)?;
    let lead = scanner.within(rules::RESISTANCE, Scanner::signed_number)?;
    Ok(rules::Check {
        reading: Reading::sixth(is_five_percent(head)),
        against: Against::Resistance(lead),
    }
    .into())
}

fn read_both_in_sixth(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    read_both(scanner, head, Reading::sixth(is_five_percent(head)))
}

fn read_both(scanner: &mut Scanner, head: Head, reading: Reading) -> Parsed<Check> {
    head.refuse_count(scanner)?;
    let first = skill_after(scanner, &["("])?;
    let second = skill_after(scanner, &[",", "、", "､"])?;
    scanner.skip_spaces();
    if !scanner.eat(")") {
        return Err(scanner.mistake(Cause::Named("bracket-open")));
    }
    let against = Against::Both(first, second);
    Ok(rules::Check { reading, against }.into())
}

fn skill_after(scanner: &mut Scanner, marks: &[&str]) -> Parsed<i32> {
    if !marks.iter().any(|mark| scanner.eat_spaced(mark)) {
        return Err(scanner.mistake(Cause::Named("coc-two-skills")));
    }
    let start = scanner.position;
    let sum = scanner.sum()?;
    skill_from(scanner, start, scanner.constant(start, &sum)?)
}

impl rules::Check {
    /// The letters, with their dice or their malfunction number.
    fn head(&self) -> String {
        let letters = match self.against {
            Against::Resistance(_) => "RES",
            Against::Both(..) => "CBR",
            _ => "CC",
        };
        match self.reading {
            Reading::Seventh { bonus: 0, .. } => letters.to_owned(),
            Reading::Seventh { bonus, .. } => format!("{letters}({bonus})"),
            Reading::Sixth {
                five_percent,
                malfunction,
            } => {
                let rule = if five_percent { "B" } else { "" };
                match malfunction {
                    Some(number) => format!("{letters}{rule}({number})"),
                    None => format!("{letters}{rule}"),
                }
            }
        }
    }
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        match self.reading.edition() {
            Edition::Sixth => &SIXTH,
            Edition::Seventh => &SEVENTH,
        }
    }

    fn printed(&self) -> Printed {
        let head = self.head();
        let difficulty = match self.reading.difficulty() {
            Difficulty::Regular => "",
            Difficulty::Hard => "h",
            Difficulty::Extreme => "e",
            Difficulty::Critical => "c",
        };
        let dice = match &self.against {
            Against::Skill(skill) if difficulty.is_empty() => {
                let goal = Some(Goal {
                    comparison: Comparison::AtMost,
                    target: *skill,
                });
                return Printed { dice: head, goal };
            }
            Against::Nothing => head,
            Against::Skill(skill) => format!("{head}<={skill}{difficulty}"),
            Against::Pushed(skill) => format!("{head}<={skill}{difficulty}p"),
            Against::Sanity { san, loss } => format!("{head}<={san} {}", loss.text),
            Against::Resistance(lead) => format!("{head}({lead})"),
            Against::Both(first, second) => format!("{head}({first},{second})"),
        };
        Printed { dice, goal: None }
    }

    /// `目星+10` changes the skill, `目星[+1]` the bonus dice, `目星[h]` the difficulty, and
    /// `SANチェック 1/1D6` adds a loss.
    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let start = scanner.position;
        let mut reading = self.reading;
        let against = match &self.against {
            Against::Nothing => return read_against(scanner, reading, None),
            Against::Skill(skill) => {
                read_tags(scanner, &mut reading)?;
                let skill = read_factor(scanner, *skill)?.saturating_add(scanner.modifier()?);
                read_tags(scanner, &mut reading)?;
                return read_against(scanner, reading, Some(skill));
            }
            Against::Sanity { san, loss } => Against::Sanity {
                san: *san,
                loss: losses::after_skill(scanner)?.unwrap_or_else(|| loss.clone()),
            },
            Against::Resistance(lead) => {
                let lead = lead + scanner.modifier()?;
                Against::Resistance(scanner.blame(start, rules::RESISTANCE.check(lead))?)
            }
            Against::Pushed(_) | Against::Both(..) => self.against.clone(),
        };
        Ok(Self { reading, against }.into())
    }
}

/// `/2` or `*3`. A fraction of a skill is rounded down.
fn read_factor(scanner: &mut Scanner, skill: i32) -> Parsed<i32> {
    if scanner.eat_spaced("*") {
        Ok(skill.saturating_mul(scanner.number()?))
    } else if scanner.eat_spaced("/") {
        let start = scanner.position;
        let divided = skill.checked_div(scanner.number()?);
        divided.ok_or_else(|| scanner.mistake_at(start, Cause::Named("division-by-zero")))
    } else {
        Ok(skill)
    }
}

/// A name runs on into a bracket or a letter, so after one the 7th's dice and difficulty go in `[]`.
fn read_tags(scanner: &mut Scanner, reading: &mut Reading) -> Parsed<()> {
    let Reading::Seventh { bonus, difficulty } = reading else {
        return Ok(());
    };
    while scanner.eat("[") {
        let start = scanner.position;
        match scanner.eat_one_of(&DIFFICULTIES) {
            Some(typed) => *difficulty = typed,
            None => {
                let dice = bonus.saturating_add(scanner.signed_number()?);
                *bonus = scanner.blame(start, rules::BONUS.check(dice))?;
            }
        }
        if !scanner.eat("]") {
            return Err(scanner.mistake(Cause::Named("bracket-open")));
        }
    }
    Ok(())
}

//! `UK`, `6UK>=3`, `6UK@5`, `6UK5`, and the opposed `6UR`, `6UO@1`, `6UR[vs3/2]`.

use super::rules::{self, DRAGON_FACE, Pool};
use super::standing::Standing;
use crate::notation::{
    Cause, Check, GameCheck, Grammar, Head, Keyword, NotationVersion, Parsed, Printed, RuleWord,
    Scanner, Takes,
};

pub static GRAMMAR: Grammar = Grammar {
    bcdice_id: Some("Utakaze"),
    rule_words: &[
        RuleWord::new(
            &[
                "クリティカルコール",
                "クリティカル・コール",
                "コール",
                "CALL",
                "CC",
            ],
            Takes::Nothing,
            "@{龍のダイス}",
        ),
        RuleWord::new(
            &["クリティカルコール", "コール", "CALL", "CC"],
            Takes::Number,
            "@$",
        ),
        RuleWord::new(
            &["ダイス", "DICE", "友情", "FRIENDSHIP"],
            Takes::Number,
            "$+D",
        ),
        RuleWord::new(&["友情", "FRIENDSHIP"], Takes::Name, "+{友情・$}D"),
        RuleWord::new(&["難易度", "TARGET"], Takes::Number, ">=$"),
        RuleWord::new(&["対抗判定", "対抗", "OPPOSED"], Takes::Nothing, "[VS]"),
    ],
    bare_pool: Some("UK"),
    ..Grammar::new(
        "utakaze",
        &[
            Keyword::new("UK", NotationVersion::FIRST, read),
            Keyword::new("UR", NotationVersion::FIRST, read),
            Keyword::new("UO", NotationVersion::FIRST, read),
        ],
    )
};

/// The dragons' names, from face 1 up.
const DRAGONS: [[&str; 2]; 6] = [
    ["風", "WIND"],
    ["雨", "RAIN"],
    ["雲", "CLOUD"],
    ["影", "SHADOW"],
    ["月", "MOON"],
    ["歌", "SONG"],
];

/// The face that a text such as `月`, `月の龍` or `5 Moon` names.
pub fn face_named(text: &str) -> Option<i32> {
    let text = text.to_uppercase();
    (1..)
        .zip(DRAGONS)
        .find(|(_, names)| names.iter().any(|name| text.contains(name)))
        .map(|(face, _)| face)
}

fn read(scanner: &mut Scanner, head: Head) -> Parsed<Check> {
    let opposed = head.letters != "UK";
    let dice = head.count(
        scanner,
        if opposed {
            rules::OPPOSED_DICE
        } else {
            rules::DICE
        },
        Some(2),
    )?;
    let pool = scanner.blame(head.start, Pool::new(dice))?;
    rules::Check {
        pool,
        dragon: None,
        target: None,
        opposed,
        to_beat: None,
    }
    .adjusted(scanner)
}

fn eat_at_sign_before_name(scanner: &mut Scanner) -> bool {
    let is_named = DRAGONS
        .iter()
        .flatten()
        .any(|name| scanner.has_at(scanner.position + 1, name));
    is_named && scanner.eat("@")
}

/// As in BCDice, face 0 is no call: palettes keep the face in a variable.
fn read_dragon(scanner: &mut Scanner) -> Parsed<Option<i32>> {
    if let Some((face, _)) = (1..)
        .zip(DRAGONS)
        .find(|(_, names)| names.iter().any(|name| scanner.eat(name)))
    {
        return Ok(Some(face));
    }
    let start = scanner.position;
    match scanner.number()? {
        0 => Ok(None),
        face => scanner.blame(start, DRAGON_FACE.check(face)).map(Some),
    }
}

/// `[vs3/2]`: the other side has rolled level 3, with 2 sets. One set may be left out.
fn read_to_beat(scanner: &mut Scanner) -> Parsed<Option<Standing>> {
    let start = scanner.position;
    if !scanner.eat("[VS") {
        return Ok(None);
    }
    scanner.skip_spaces();
    let level = scanner.digits();
    let sets = if scanner.eat("/") {
        scanner.digits()
    } else {
        Some(1)
    };
    match (level, sets) {
        (Some(level), Some(sets)) if scanner.eat("]") => {
            scanner.blame(start, Standing::new(level, sets)).map(Some)
        }
        _ => Err(scanner.mistake_at(start, Cause::Named("to-beat"))),
    }
}

/// `+2` means dice, as `+2D` does: a check has nothing else to add to.
fn eat_more_dice(scanner: &mut Scanner) -> Option<i32> {
    scanner.added_dice().or_else(|| {
        scanner.attempt(|scanner| {
            scanner.skip_spaces();
            let sign = scanner.eat_one_of(&[("+", 1), ("-", -1)])?;
            let count = scanner.digits()?;
            scanner
                .peek()
                .is_none_or(|next| " +-@>≥[#".contains(next))
                .then_some(sign * count)
        })
    })
}

impl rules::Check {
    fn add_dice(&mut self, scanner: &mut Scanner) -> Parsed<()> {
        let start = scanner.position;
        let mut dice = self.pool.dice();
        while let Some(more) = eat_more_dice(scanner) {
            dice = dice.saturating_add(more);
        }
        let pool = if self.opposed {
            Pool::opposed(dice)
        } else {
            Pool::new(dice)
        };
        self.pool = scanner.blame(start, pool)?;
        Ok(())
    }
}

impl GameCheck for rules::Check {
    fn grammar(&self) -> &'static Grammar {
        &GRAMMAR
    }

    fn printed(&self) -> Printed {
        let mut dice = format!(
            "{}{}",
            self.pool.dice(),
            if self.opposed { "UR" } else { "UK" }
        );
        if let Some(face) = self.dragon {
            dice += &format!("@{face}");
        }
        match self.to_beat {
            Some(Standing { level, sets: ..=1 }) => dice += &format!("[vs{level}]"),
            Some(Standing { level, sets }) => dice += &format!("[vs{level}/{sets}]"),
            None => {}
        }
        Printed::with_modifier(dice, 0, self.target)
    }

    fn adjusted(&self, scanner: &mut Scanner) -> Parsed<Check> {
        let mut check = *self;
        let start = scanner.position;
        check.add_dice(scanner)?;
        if !self.opposed && scanner.eat("[VS]") {
            (check.opposed, check.target) = (true, None);
            check.pool = scanner.blame(start, Pool::opposed(check.pool.dice()))?;
        }
        if scanner.eat_at_sign() || scanner.at_operand() || eat_at_sign_before_name(scanner) {
            check.dragon = read_dragon(scanner)?;
        }
        check.add_dice(scanner)?;
        if check.opposed {
            check.to_beat = read_to_beat(scanner)?.or(self.to_beat);
        }
        let goal_start = scanner.position;
        check.target = scanner.target()?.or(check.target);
        if check.opposed && check.target.is_some() {
            return Err(scanner.mistake_at(goal_start, Cause::Named("opposed-target")));
        }
        Ok(check.into())
    }
}

//! What an investigator can roll that their sheet doesn't list, or lists under another name.

use crate::character::{Entry, KnownCounter, LoadedCharacter, stats};
use crate::games::coc::counters::{LUCK, SAN};
use crate::games::coc::rules::Edition;
use crate::notation::{Implied, Line, NamedChecks, Parsed, core_of, fold, name_key, read_number};
use crate::odds::Meter;

/// The Idea roll that a large loss of SAN calls for, where a pass is the bad result.
pub const IDEA_AFTER_SHOCK: &str = "狂気のアイデアロール";
const CHARACTERISTICS: [&str; 8] = ["STR", "CON", "POW", "DEX", "APP", "SIZ", "INT", "EDU"];
/// Values that are no chance in a hundred.
const NOT_SKILLS: [&str; 14] = [
    "mp",
    "マジック・ポイント",
    "マジックポイント",
    "magic points",
    "bld",
    "ビルド",
    "mov",
    "move",
    "移動",
    "移動率",
    "build",
    "age",
    "サイズ",
    "年齢",
];

pub fn is_sanity(name: &str) -> bool {
    let key = name_key(core_of(name)).replace(' ', "");
    let stem = ["チェック", "ロール", "check", "roll", "c"]
        .iter()
        .find_map(|ending| key.strip_suffix(ending));
    SAN.is_called(stem.unwrap_or(&key)) || key == "sc"
}

pub fn is_luck(name: &str) -> bool {
    LUCK.is_called(core_of(name).trim_end_matches("ロール"))
}

pub fn is_idea(name: &str) -> bool {
    ["アイデア", "アイディア", "idea"].contains(&name_key(core_of(name)).trim_end_matches("ロール"))
}

/// False for a characteristic, with any multiplier, and for a value that is no chance in a hundred.
pub fn is_skill(name: &str) -> bool {
    let key = name_key(core_of(name));
    let is_characteristic = key.split_at_checked(3).is_some_and(|(stat, rest)| {
        CHARACTERISTICS.contains(&stat.to_uppercase().as_str())
            && !rest.starts_with(|c: char| c.is_alphabetic() && c != 'x')
    });
    let is_other_value =
        stats::meaning(name).is_some_and(|kept| ![stats::DODGE, stats::ATTACK].contains(&kept));
    !key.is_empty() && !is_characteristic && !is_other_value && !NOT_SKILLS.contains(&key.as_str())
}

pub fn grows_with_use(name: &str) -> bool {
    let is_fixed = ["知識", "know", "クトゥルフ神話", "cthulhu mythos"]
        .contains(&name_key(core_of(name)).as_str());
    is_skill(name)
        && !is_fixed
        && !is_sanity(name)
        && !is_luck(name)
        && !is_idea(name)
        && name != IDEA_AFTER_SHOCK
}

/// The rules give these no push.
pub fn is_combat(name: &str) -> bool {
    let key = name_key(core_of(name));
    [
        "回避",
        "近接戦闘",
        "射撃",
        "格闘",
        "こぶし",
        "拳銃",
        "ライフル",
        "ショットガン",
        "攻撃",
        "dodge",
        "fighting",
        "firearms",
    ]
    .iter()
    .any(|skill| key.starts_with(skill))
}

/// From a variable, or in the 6th from a roll such as `DEX × 5`.
fn characteristic(name: &str, who: &LoadedCharacter) -> Option<String> {
    if who.number(name).is_some() {
        return Some(format!("{{{name}}}"));
    }
    let position = ["×5", "*5", "x5"]
        .iter()
        .find_map(|times| who.names().called(&format!("{name}{times}")))?;
    let line = who
        .line(&who.entries()[position], &Meter::new(Meter::AUTOCOMPLETE))
        .ok()?;
    Some((line.check.target()? / 5).to_string())
}

pub fn implied(name: &str, edition: Edition, who: &LoadedCharacter) -> Option<Implied> {
    let against = |value: &str| {
        Some(Implied::Formula(format!(
            "{}<={value}",
            if edition == Edition::Sixth {
                "CCB"
            } else {
                "CC"
            }
        )))
    };
    let usual_times = if edition == Edition::Sixth { 5 } else { 1 };
    if is_sanity(name) {
        let own = who
            .entries()
            .iter()
            .position(|entry| is_sanity(&entry.name) && !entry.tiers.is_empty());
        return own
            .map(|position| Implied::Entry(position, ""))
            .or_else(|| {
                against(&format!(
                    "{{{}}}",
                    who.number(SAN.name()).map(|_| SAN.name())?
                ))
            });
    }
    if name == IDEA_AFTER_SHOCK || is_idea(name) {
        let own = who
            .entries()
            .iter()
            .position(|entry| is_idea(&entry.name) && !entry.tiers.is_empty());
        let by_value = || {
            implied(
                if who.number("アイデア").is_some() && name != "アイデア" {
                    "アイデア"
                } else {
                    "INT"
                },
                edition,
                who,
            )
        };
        if own.is_some() || who.number(name).is_none() {
            return own
                .or(who.names().called("INT"))
                .map(|position| Implied::Entry(position, ""))
                .or_else(by_value);
        }
    }
    let folded: String = core_of(name)
        .chars()
        .map(fold)
        .filter(|&c| c != ' ')
        .collect();
    let times_in = |rest: &str| match rest.strip_prefix(['*', 'X']).or(rest.strip_suffix('倍')) {
        Some(times) => read_number(times),
        None => rest.is_empty().then_some(usual_times),
    };
    // `Intimidate` only begins like one.
    if let Some((stat, rest)) = folded.split_at_checked(3)
        && CHARACTERISTICS.contains(&stat)
        && let Some(times) = times_in(rest)
    {
        return against(&format!("{}*{times}", characteristic(stat, who)?));
    }
    if who.number(name).is_some() && is_skill(name) && !who.rules.facts().is_mark(name) {
        return against(&format!("{{{name}}}"));
    }
    let source = match folded.as_str() {
        "知識" => "EDU",
        "幸運" if edition == Edition::Sixth => "POW",
        _ => return None,
    };
    against(&format!("{}*{usual_times}", characteristic(source, who)?))
}

/// A variable, or what the sheet adds to a fist's `1D3`.
fn damage_bonus(who: &LoadedCharacter) -> Option<String> {
    if let Some(bonus) = stats::words_for(stats::DAMAGE_BONUS)
        .iter()
        .chain(&["ダメージ・ボーナス"])
        .find_map(|word| who.text(word))
    {
        return Some(bonus.trim_start_matches('+').to_owned());
    }
    let mut damage = who
        .entries()
        .iter()
        .filter(|entry| entry.name.contains("ダメージ判定"));
    damage.find_map(|entry| {
        let bonus = name_key(&entry.tiers.first()?.formula)
            .strip_prefix("1d3")?
            .trim_start_matches('+')
            .to_owned();
        Some(if bonus.is_empty() {
            "0".to_owned()
        } else {
            bonus
        })
    })
}

/// A formula with bare names in it: `1d3+db`, `CBRB(幸運,目星)`, `RESB(STR-12)`.
pub fn read_with_names(text: &str, who: &LoadedCharacter, meter: &Meter) -> Option<Parsed<Line>> {
    let (formula, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    let is_sign = |c| c != 'ー' && "()+-*/,、=".contains(fold(c));
    let mut pieces = formula.split_inclusive(is_sign);
    let mut written = pieces
        .next()
        .filter(|first| first.starts_with(|c| fold(c).is_ascii_digit() || "CR".contains(fold(c))))?
        .to_owned();
    for piece in pieces {
        let name = piece.trim_end_matches(is_sign);
        let value = match name_key(name).as_str() {
            "db" => damage_bonus(who),
            _ if !name.starts_with(char::is_alphabetic) => None,
            _ => who
                .number(name)
                .or_else(|| who.check_named(name, meter)?.target())
                .map(|value| value.to_string()),
        };
        written += &value.map_or(piece.to_owned(), |value| {
            format!("{value}{}", &piece[name.len()..])
        });
    }
    if written == formula {
        return None;
    }
    let line = who.reader(meter).read_formula(&written).ok()?;
    Some(Ok(Line {
        comment: rest.trim().to_owned(),
        ..line
    }))
}

pub fn is_rolled_against(counter: &KnownCounter, entry: &Entry) -> bool {
    entry.uses(|name| counter.is_called(name))
}

//! Going down a palette's lines, and gathering its checks and combos.

use std::collections::HashSet;

use super::combos::{self, Combos, Label, Tier};
use super::lines::{self, Parts, heading_of, is_heading};
use super::marks::{NAME_MARK, read_origin_line};
use super::names::FreeNames;
use super::{Aside, Note, PRESETS, Palette, PaletteError, PaletteRules, Skipped, Written};
use crate::notation::characters::{fold, name_key, tidy};
use crate::notation::counters::is_counter_line;
use crate::notation::line::check_length;
use crate::notation::named::{DAMAGE_WORDS, is_of_damage};
use crate::notation::{
    Cause, Mistake, Origin, Parsed, Preset, Reader, Scanner, Variable, may_use_variables,
};

const MOST_CHATTER: usize = 30;
const CHECK_WORDS: [&str; 4] = ["判定", "命中", "命中判定", "check"];

/// What the damage lines that name no check have been taken for so far.
#[derive(Clone)]
enum BarePower {
    NoneYet,
    General { above: Option<usize>, power: String },
    Each,
}

pub struct Gatherer<'a> {
    palette: &'a mut Palette,
    reader: Reader<'a>,

    origin: Origin,
    /// The lines are this bot's own export, and mean just what they say.
    is_export: bool,
    names: FreeNames,
    heading: String,
    combos: Combos,
    /// The combo that the lines now stand in, and the condition that they stand under.
    combo: Option<usize>,
    condition: String,
    bare_power: BarePower,
    /// The positions of the presets that a damage line has given their power.
    armed: HashSet<usize>,
}

impl<'a> Gatherer<'a> {
    pub fn new(palette: &'a mut Palette, reader: Reader<'a>) -> Self {
        Self {
            palette,
            reader,
            origin: reader.dialect.into(),
            is_export: false,
            names: FreeNames::new(reader.dialect),
            heading: String::new(),
            combos: Combos::default(),
            combo: None,
            condition: String::new(),
            bare_power: BarePower::NoneYet,
            armed: HashSet::new(),
        }
    }

    pub fn gather(mut self, lines: &[Written]) -> Result<(), PaletteError> {
        let here = self.reader;
        let mut name_for_next = None;
        for line in lines {
            let Written { number, text, .. } = line;
            here.meter
                .spend(300 + 100 * text.len())
                .map_err(|_| PaletteError::TooMuchWork)?;
            let given_name = name_for_next.take();
            if lines::definition(text).is_some() {
                continue;
            }
            if let Some(marked) = read_origin_line(text) {
                self.reader = here.in_dialect(marked.dialect(here.dialect));
                self.origin = marked;
                self.names.read_in(self.reader.dialect);
                self.is_export = true;
                continue;
            }
            let taken = match (given_name, text.strip_prefix(NAME_MARK)) {
                (None, Some(name)) => {
                    name_for_next = Some(name);
                    continue;
                }
                (Some(name), _)
                    if may_use_variables(text) || self.reader.read_formula(text).is_ok() =>
                {
                    self.take_as_it_stands(name, text)
                }
                _ => self.take(line),
            };
            match taken {
                Err(mistake) if mistake.cause == Cause::TooMuchWork => {
                    return Err(PaletteError::TooMuchWork);
                }
                Err(mistake) => self.skip(*number, text, mistake.cause),
                Ok(()) => {}
            }
            PRESETS.check_count(self.palette.presets.len())?;
        }
        self.combos
            .listed
            .retain(|combo| !combo.tiers.is_empty() || !combo.costs.is_empty());
        self.palette.combos = self.combos.listed;
        Ok(())
    }

    fn mistake(&self, text: &str, cause: Cause) -> Mistake {
        Mistake::at_start(text, cause, self.reader.dialect)
    }

    /// The whole line is reported, whatever part of it was being read.
    fn skip(&mut self, number: usize, text: &str, cause: Cause) {
        let shown = self.reader.expand(text).unwrap_or_else(|_| text.to_owned());
        self.palette.skipped.push(Skipped {
            number,
            mistake: self.mistake(&shown, cause),
        });
    }

    fn keep(&mut self, name: &str, check: String) -> usize {
        let name = self.names.take(name, &self.heading);
        self.palette.presets.push(Preset {
            name,
            check,
            origin: self.origin.clone(),
        });
        self.palette.presets.len() - 1
    }

    /// Taken even if a variable's present value makes it fail.
    fn take_as_it_stands(&mut self, name: &str, check: &str) -> Parsed<()> {
        check_length(check, self.reader.dialect)?;
        self.keep(&tidy(name), check.to_owned());
        Ok(())
    }

    fn take(&mut self, line: &Written) -> Parsed<()> {
        let text = line.text.as_str();
        let dialect = self.reader.dialect;
        if self.is_export && lines::reads_as_check(text, self.reader) {
            let preset = lines::read_strictly(text, self.reader)?;
            self.keep(&preset.name, preset.check);
            return Ok(());
        }
        if is_counter_line(text) && text.contains(|c| "+-=".contains(fold(c))) {
            return self.take_counter_line(line);
        }
        let is_title = text.starts_with("//")
            || (combos::in_title(text).is_some() && lines::name_before_colon(text).is_none());
        if !is_title && let Some(parts) = lines::parts(text, dialect) {
            return self.take_check(text, Some(parts));
        }
        // It may keep its dice in a variable.
        let expanded = self.reader.expand(text);
        if lines::reads_as_check(text, self.reader)
            || (may_use_variables(text) && expanded.is_err())
        {
            return self.take_check(text, None);
        }
        if let Some(unsupported) = Scanner::new(text, dialect).unsupported_at(0) {
            return Err(unsupported);
        }
        let games = lines::declared_games_of(text, dialect);
        let listings: Vec<_> = games
            .iter()
            .filter_map(|game| Some(game.local?.listing()))
            .collect();
        if !listings.is_empty() {
            return Err(self.mistake(text, Cause::WhichGame(listings)));
        }
        self.take_heading(text);
        if lines::holds_dice(expanded.as_deref().unwrap_or(text), dialect) {
            return Err(self.mistake(text, Cause::Named("dice-in-words")));
        }
        // Dice in a notation that this bot only guesses at.
        let mut guesses = dialect.grammars.iter().filter_map(|grammar| grammar.guess);
        if let Some(meant) = guesses.find_map(|guess| guess(text))
            && text.contains(['@', '＠', '+', '＋'])
            && self.reader.read_formula(&meant).is_ok()
        {
            return Err(self.mistake(text, Cause::Suggesting(meant)));
        }
        if let Some((word, rest)) = text.split_once(char::is_whitespace)
            && word.len() > 1
            && Scanner::new(word, dialect).is_keyword_at(0)
            && rest.trim_start().starts_with(|c| fold(c).is_ascii_digit())
        {
            return Err(self.mistake(text, Cause::Named("dice-in-words")));
        }
        self.palette.passed_over += 1;
        let is_layout = is_heading(text) || is_title || text.starts_with('▼');
        if !is_layout && self.palette.chatter.len() < MOST_CHATTER {
            self.palette.chatter.push(text.to_owned());
        }
        Ok(())
    }

    fn take_heading(&mut self, text: &str) {
        let words = heading_of(text);
        if self.combo.is_some() && text.starts_with('▼') {
            self.condition = words.unwrap_or_default();
            return;
        }
        if is_heading(text) {
            let name = words.as_deref().and_then(combos::in_heading);
            self.combo = name.map(|name| self.combos.open(name));
            self.condition.clear();
            if let Some(words) = words {
                self.heading = words;
            }
        } else if let Some(name) = combos::in_title(text) {
            let was_just_opened = self.combo.is_some_and(|open| {
                let open = &self.combos.listed[open];
                open.name == name && open.tiers.is_empty()
            });
            if !was_just_opened {
                self.heading.clone_from(&name);
                self.combo = Some(self.combos.open(name));
                self.condition.clear();
            }
        }
    }

    /// It is the cost of the combo that it stands in, or else a thing to do by itself.
    fn take_counter_line(&mut self, line: &Written) -> Parsed<()> {
        let comment = self.reader.read_counters(&line.text)?.comment;
        if lines::holds_dice(&comment, self.reader.dialect) {
            return Err(self.mistake(&line.text, Cause::Named("dice-after-counter")));
        }
        let owner = self.combo.filter(|&open| {
            let open = &self.combos.listed[open];
            if comment.is_empty() || comment == open.name {
                open.tiers.is_empty() || !line.follows_gap
            } else {
                open.costs.is_empty() && !line.follows_gap
            }
        });
        let name = if comment.is_empty() {
            line.text.clone()
        } else {
            comment
        };
        let owner = owner.unwrap_or_else(|| self.combos.open(name));
        self.combos.listed[owner].costs.push(line.text.clone());
        Ok(())
    }

    fn take_check(&mut self, text: &str, parts: Option<Parts>) -> Parsed<()> {
        if let Some(rules) = self.reader.dialect.played.palette
            && let Some(parts) = &parts
        {
            if is_of_damage(&parts.name)
                && !parts.runs_on
                && let Some(power) = rules.power_in(self.as_template(parts.formula))
            {
                return self.take_power(text, &parts.name, &power, rules);
            }
            if let Some(combo) = self.combo
                && rules.is_blank(parts.formula)
            {
                let note = Note::NoCheck {
                    combo: self.combos.listed[combo].name.clone(),
                };
                if self.palette.notes.last() != Some(&note) {
                    self.palette.notes.push(note);
                }
                return Ok(());
            }
        }
        let preset = lines::read_loosely(text, parts.as_ref(), self.reader)?;
        let game = self.reader.read_formula(&preset.check)?.check.grammar();
        let is_games_own = game.name == self.reader.dialect.played.name;
        let place = if is_games_own {
            self.place_of(&preset.name)
        } else {
            None
        };
        match place {
            Some((combo, condition)) if self.combos.tier(combo, &condition).is_none() => {
                let name = if preset.name.is_empty() && !condition.is_empty() {
                    format!("{} {condition}", self.combos.listed[combo].name)
                } else {
                    preset.name
                };
                let preset = self.keep(&name, preset.check);
                self.combos.listed[combo]
                    .tiers
                    .push(Tier { condition, preset });
            }
            _ => {
                self.keep(&preset.name, preset.check);
            }
        }
        Ok(())
    }

    /// The position of the check just above, if it is the game's own.
    fn check_above(&self) -> Option<usize> {
        let line = self
            .reader
            .read_formula(&self.palette.presets.last()?.check)
            .ok()?;
        (line.check.grammar().name == self.reader.dialect.played.name)
            .then(|| self.palette.presets.len() - 1)
    }

    /// A tool that needs a line to roll has `1D10+18` under a check, where its player is to put the real count.
    fn as_template<'f>(&self, formula: &'f str) -> &'f str {
        let rest = formula.strip_prefix(|c| "01".contains(fold(c)));
        rest.filter(|_| self.check_above().is_some())
            .unwrap_or(formula)
    }

    /// The combo and the condition that a check with this comment is for.
    fn place_of(&mut self, comment: &str) -> Option<(usize, String)> {
        if let Some(Label { condition, combo }) = Label::read(comment, &CHECK_WORDS) {
            let mut known = self.combos.position(&combo);
            // `判定／灰の雨 範囲` under the heading of 灰の雨.
            if let Some(open) = self.combo.filter(|&open| {
                known.is_none() && combo.starts_with(&format!("{} ", self.combos.listed[open].name))
            }) {
                self.keep_asides(self.combos.listed[open].name.clone(), &combo);
                known = Some(open);
            }
            return Some((known.unwrap_or_else(|| self.combos.open(combo)), condition));
        }
        let open = self.combo?;
        let belongs = comment.is_empty()
            || comment == self.combos.listed[open].name
            || CHECK_WORDS.contains(&name_key(comment).as_str());
        belongs.then(|| (open, self.condition.clone()))
    }

    fn take_power(
        &mut self,
        text: &str,
        comment: &str,
        power: &str,
        rules: &dyn PaletteRules,
    ) -> Parsed<()> {
        let mut is_bare = DAMAGE_WORDS.contains(&name_key(comment).as_str());
        let mut label = Label::read(comment, &DAMAGE_WORDS);
        if let Some(open) = self.combo {
            let name = self.combos.listed[open].name.clone();
            // `ダメージ／100%未満` names one of the open combo's conditions, and no combo.
            if let Some(label) = label
                .as_mut()
                .filter(|label| self.combos.tier(open, &label.combo).is_some())
            {
                label.condition = std::mem::replace(&mut label.combo, name);
            } else if label.is_none() {
                is_bare = true;
                self.keep_asides(name, comment);
            }
        }
        // Under a combo's heading, a line that names no condition is for the checks above it that have no power yet.
        if let Some(open) = self
            .combo
            .filter(|&open| is_bare && self.combos.tier(open, &self.condition).is_none())
        {
            let mut checks: Vec<_> = self.combos.listed[open]
                .tiers
                .iter()
                .map(|tier| tier.preset)
                .collect();
            checks.retain(|preset| !self.armed.contains(preset));
            if !checks.is_empty() {
                return checks
                    .into_iter()
                    .try_for_each(|preset| self.arm(preset, power, rules));
            }
        }
        let owner = match (label, self.combo) {
            (Some(label), _) => self
                .combos
                .position(&label.combo)
                .and_then(|combo| self.combos.tier(combo, &label.condition))
                .map(|tier| tier.preset),
            (None, Some(open)) => self
                .combos
                .tier(open, &self.condition)
                .map(|tier| tier.preset),
            (None, None) if is_bare => return self.take_bare_power(text, power, rules),
            (None, None) => self
                .palette
                .presets
                .iter()
                .rposition(|preset| comment.contains(&preset.name)),
        };
        let owner =
            owner.ok_or_else(|| self.mistake(text, Cause::Named("damage-without-check")))?;
        if self.combo.is_none() && !comment.contains(['／', '/']) {
            self.keep_asides(self.palette.presets[owner].name.clone(), comment);
        }
        self.arm(owner, power, rules)
    }

    /// The comment's words, but for the name that it is about and the word for damage.
    fn keep_asides(&mut self, about: String, comment: &str) {
        for word in comment.replace(&about, " ").split_whitespace() {
            if !is_of_damage(word) && word.contains(char::is_alphanumeric) {
                self.palette.asides.push(Aside {
                    about: about.clone(),
                    word: word.to_owned(),
                });
            }
        }
    }

    fn arm(&mut self, preset: usize, power: &str, rules: &dyn PaletteRules) -> Parsed<()> {
        let check = rules.with_power(&self.palette.presets[preset].check, power);
        self.reader.read_formula(&check)?;
        self.palette.presets[preset].check = check;
        self.armed.insert(preset);
        Ok(())
    }

    /// A palette's one damage line is for all its attacks. Of several, each is for the check above it.
    fn take_bare_power(&mut self, text: &str, power: &str, rules: &dyn PaletteRules) -> Parsed<()> {
        let above = self.check_above();
        match (self.bare_power.clone(), above) {
            (BarePower::NoneYet, _) => {
                self.take_general_power(text, power, rules)?;
                self.bare_power = BarePower::General {
                    above,
                    power: power.to_owned(),
                };
                Ok(())
            }
            (
                BarePower::General {
                    above: Some(first),
                    power: its,
                },
                Some(above),
            ) if first != above => {
                self.arm(first, &its, rules)?;
                self.palette
                    .variables
                    .retain(|variable| variable.name != rules.general_power());
                self.palette
                    .notes
                    .retain(|note| !matches!(note, Note::GeneralPower(_)));
                self.bare_power = BarePower::Each;
                self.arm(above, power, rules)
            }
            (BarePower::Each, Some(above)) => self.arm(above, power, rules),
            _ => Err(self.mistake(text, Cause::Named("damage-without-check"))),
        }
    }

    fn take_general_power(
        &mut self,
        text: &str,
        power: &str,
        rules: &dyn PaletteRules,
    ) -> Parsed<()> {
        let name = rules.general_power();
        let is_taken = self
            .palette
            .variables
            .iter()
            .any(|variable| variable.name == name);
        if is_taken || power.contains(name) {
            return Err(self.mistake(text, Cause::Named("damage-without-check")));
        }
        let variable = Variable::new(name, power).map_err(|cause| self.mistake(text, cause))?;
        self.palette
            .notes
            .push(Note::GeneralPower(variable.clone()));
        self.palette.variables.push(variable);
        Ok(())
    }
}

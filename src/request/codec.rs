//! The one way that a value is written into a button's id, which has 100 characters: fields, with `|` between them.

use crate::action::Once;
use crate::character::effects::{Effect, Numbers, Scope, Terms, Timing, Until, Uses};
use crate::character::{Actor, CharacterRef};

/// Stands for a text that is a line of the message's footer. No escaped text holds it.
const IN_FOOTER: &str = "~f";
/// A text this short would save nothing by moving there.
const SHORTEST_IN_FOOTER: usize = 8;

pub trait Coded: Sized {
    fn write(&self, out: &mut Encoder);

    /// `None` for anything that `write` wouldn't give.
    fn read(input: &mut Decoder) -> Option<Self>;

    fn encoded(&self) -> String {
        let mut out = Encoder::default();
        self.write(&mut out);
        out.finish()
    }

    fn decoded(text: &str) -> Option<Self> {
        Self::read(&mut Decoder::new(text, ""))
    }
}

/// Implements [`Coded`] for a struct by its fields, or for an enum by a short tag for each variant.
macro_rules! coded {
    (struct $name:ty { $($field:ident),* $(,)? }) => {
        impl $crate::request::Coded for $name {
            fn write(&self, out: &mut $crate::request::Encoder) {
                $($crate::request::Coded::write(&self.$field, out);)*
            }

            fn read(input: &mut $crate::request::Decoder) -> Option<Self> {
                Some(Self { $($field: $crate::request::Coded::read(input)?),* })
            }
        }
    };
    (enum $name:ty {
        $($tag:literal => $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),* $(,)?
    }) => {
        impl $crate::request::Coded for $name {
            fn write(&self, out: &mut $crate::request::Encoder) {
                match self {
                    $(Self::$variant $(($($item),*))? $({ $($field),* })? => {
                        out.field($tag);
                        $($($crate::request::Coded::write($item, out);)*)?
                        $($($crate::request::Coded::write($field, out);)*)?
                    })*
                }
            }

            fn read(input: &mut $crate::request::Decoder) -> Option<Self> {
                match input.field()? {
                    $($tag => {
                        $($(let $item = $crate::request::Coded::read(input)?;)*)?
                        $($(let $field = $crate::request::Coded::read(input)?;)*)?
                        Some(Self::$variant $(($($item),*))? $({ $($field),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

#[derive(Default)]
pub struct Encoder {
    fields: Vec<String>,
    /// The footer's lines from the last upward, if texts may move there.
    footer: Option<Vec<String>>,
}

impl Encoder {
    /// One that moves a player's longer texts to the footer, which has these lines already.
    pub fn with_footer(lines: Vec<String>) -> Self {
        Self {
            fields: Vec::new(),
            footer: Some(lines),
        }
    }

    /// For the bot's own words and numbers, which hold no `|`.
    pub fn field(&mut self, field: impl Into<String>) {
        self.fields.push(field.into());
    }

    /// For what a player wrote, after a mark that says what it is.
    pub fn text(&mut self, mark: &str, text: &str) {
        // Discord trims a footer, and a line break would make two lines of one.
        let survives = text.trim() == text && !text.contains(char::is_control);
        let is_worth_moving = survives && text.chars().count() >= SHORTEST_IN_FOOTER;
        let Some(footer) = self.footer.as_mut().filter(|_| is_worth_moving) else {
            return self.field(format!("{mark}{}", escaped(text)));
        };
        let line = footer.iter().position(|line| line == text);
        let line = line.unwrap_or_else(|| {
            footer.push(text.to_owned());
            footer.len() - 1
        });
        self.field(format!("{mark}{IN_FOOTER}{line}"));
    }

    pub fn footer(&self) -> &[String] {
        self.footer.as_deref().unwrap_or_default()
    }

    pub fn finish(self) -> String {
        self.fields.join("|")
    }
}

pub struct Decoder<'a> {
    fields: std::iter::Peekable<std::str::Split<'a, char>>,
    footer: &'a str,
}

impl<'a> Decoder<'a> {
    pub fn new(text: &'a str, footer: &'a str) -> Self {
        Self {
            fields: text.split('|').peekable(),
            footer,
        }
    }

    pub fn field(&mut self) -> Option<&'a str> {
        self.fields.next()
    }

    pub fn is_finished(&mut self) -> bool {
        self.fields.peek().is_none()
    }

    /// The text that `Encoder::text` wrote, given its field without the mark.
    pub fn text(&self, written: &str) -> Option<String> {
        match written.strip_prefix(IN_FOOTER) {
            Some(line) => Some(self.footer.lines().nth_back(line.parse().ok()?)?.to_owned()),
            None => Some(written.replace("~1", "|").replace("~0", "~")),
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('~', "~0").replace('|', "~1")
}

/// In base 36, where a Discord id takes 12 characters and not 19.
impl Coded for i64 {
    fn write(&self, out: &mut Encoder) {
        let mut rest = self.unsigned_abs();
        let mut digits = Vec::new();
        while digits.is_empty() || rest > 0 {
            digits.extend(char::from_digit((rest % 36) as u32, 36));
            rest /= 36;
        }
        if *self < 0 {
            digits.push('-');
        }
        out.field(digits.iter().rev().collect::<String>());
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        Self::from_str_radix(input.field()?, 36).ok()
    }
}

macro_rules! coded_as_i64 {
    ($($number:ty),*) => {$(
        impl Coded for $number {
            fn write(&self, out: &mut Encoder) {
                (*self as i64).write(out);
            }

            fn read(input: &mut Decoder) -> Option<Self> {
                i64::read(input)?.try_into().ok()
            }
        }
    )*};
}

coded_as_i64!(i32, u32, usize);

impl Coded for bool {
    fn write(&self, out: &mut Encoder) {
        out.field(if *self { "1" } else { "" });
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        Some(!input.field()?.is_empty())
    }
}

impl Coded for String {
    fn write(&self, out: &mut Encoder) {
        out.text("", self);
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        let field = input.field()?;
        input.text(field)
    }
}

/// `None` is an empty field, so an empty text reads back as `None`.
impl<T: Coded> Coded for Option<T> {
    fn write(&self, out: &mut Encoder) {
        match self {
            Some(value) => value.write(out),
            None => out.field(""),
        }
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        if input.fields.next_if(|field| field.is_empty()).is_some() {
            return Some(None);
        }
        T::read(input).map(Some)
    }
}

impl<T: Coded> Coded for Box<T> {
    fn write(&self, out: &mut Encoder) {
        T::write(self, out);
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        T::read(input).map(Self::new)
    }
}

impl<T: Coded> Coded for Vec<T> {
    fn write(&self, out: &mut Encoder) {
        self.len().write(out);
        for item in self {
            item.write(out);
        }
    }

    fn read(input: &mut Decoder) -> Option<Self> {
        (0..usize::read(input)?).map(|_| T::read(input)).collect()
    }
}

coded!(struct CharacterRef { user, id });
coded!(struct Effect { name, adjustment, until, only, cost, given_by, terms });
coded!(struct Terms { timing, scope, uses, threshold, level, numbers });
coded!(struct Uses { count, per });
coded!(enum Scope { "o" => Own, "1" => One, "s" => Several });
coded!(enum Numbers { "g" => Given, "u" => Unknown, "e" => Elsewhere });
coded!(enum Timing {
    "s" => Setup, "i" => Initiative, "m" => Minor, "j" => Major, "r" => Reaction, "a" => Auto, "c" => Cleanup, "w" => Always,
});
coded!(enum Actor { "c" => Character(who), "e" => Enemy { enemy }, "b" => StatBlock { block } });
coded!(enum Until { "k" => Check, "a" => Attack, "r" => Round, "s" => Scene, "c" => Cleared, "n" => Session });
coded!(enum Once { "b" => PerButton, "r" => PerRoll });

//! The fields of ゆとシート's JSON, as plain text.

use serde_json::{Map, Value as Json};

use crate::character::files::written;
use crate::notation::{fold, read_number, tidy};

/// No sheet has more rows of one kind.
pub const MOST_ROWS: i32 = 500;

pub struct Export<'a>(pub &'a Map<String, Json>);

pub fn unescaped(html: &str) -> String {
    let mut text = html.replace("&lt;br&gt;", "\n").replace("<br>", "\n");
    for (escape, c) in [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#39;", "'"),
        ("&nbsp;", " "),
        ("&amp;", "&"),
    ] {
        text = text.replace(escape, c);
    }
    text
}

/// `|漢字《かな》` is 漢字.
pub fn without_ruby(name: &str) -> String {
    let mut pieces = name.split(['|', '｜']);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece
            .split_once('《')
            .and_then(|(base, ruby)| Some((base, ruby.split_once('》')?.1)))
        {
            Some((base, rest)) => plain.extend([base, rest]),
            None => plain.extend(["|", piece]),
        }
    }
    plain
}

/// Whether a field has only a dash or a zero, or is empty.
pub fn is_nothing(field: &str) -> bool {
    field.chars().all(|c| "-―—0".contains(fold(c))) || field == "なし"
}

impl Export<'_> {
    pub fn raw(&self, key: &str) -> String {
        self.0.get(key).map(written).unwrap_or_default()
    }

    /// On one line.
    pub fn text(&self, key: &str) -> String {
        tidy(&unescaped(&self.raw(key)))
    }

    /// Without spaces, which would end a check.
    pub fn sum(&self, key: &str) -> String {
        self.text(key).replace(char::is_whitespace, "")
    }

    pub fn sum_or_zero(&self, key: &str) -> String {
        let sum = self.sum(key);
        if sum.is_empty() { "0".to_owned() } else { sum }
    }

    pub fn rows(&self, key: &str) -> impl Iterator<Item = i32> + use<> {
        1..=read_number(&self.text(key)).unwrap_or(0).min(MOST_ROWS)
    }
}

//! Taking Discord's Markdown off a line of chat.

const SPOILER: &str = "||";
/// Stands for the words of a spoiler.
const MASK: &str = "■■■";

/// `3d6\*5` is `3d6*5`, and `*2d6*` or `**2d6**` is `2d6`.
pub fn plain(line: &str) -> String {
    let mut line = line;
    for mark in ["***", "**", "*", "__", "_"] {
        let inside = line
            .strip_prefix(mark)
            .and_then(|rest| rest.strip_suffix(mark));
        line = inside.filter(|inside| !inside.is_empty()).unwrap_or(line);
    }
    let mut plain = String::with_capacity(line.len());
    let mut characters = line.chars().peekable();
    while let Some(c) = characters.next() {
        let escaped = characters.next_if(|next| c == '\\' && next.is_ascii_punctuation());
        plain.push(escaped.unwrap_or(c));
    }
    plain
}

/// A line that has spoilers, with their words and without them.
pub struct Spoilered {
    pub open: String,
    pub masked: String,
}

impl Spoilered {
    pub fn of(line: &str) -> Option<Self> {
        if line.matches(SPOILER).count() < 2 {
            return None;
        }
        let pieces: Vec<_> = line.split(SPOILER).collect();
        let mut masked = String::new();
        for (position, piece) in pieces.iter().enumerate() {
            let is_hidden = position % 2 == 1 && position + 1 < pieces.len();
            masked += if is_hidden { MASK } else { piece };
        }
        Some(Self {
            open: pieces.concat(),
            masked,
        })
    }
}

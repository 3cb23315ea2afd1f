//! Keeping users' text as text in Discord's Markdown.

/// Text that formats nothing, links nowhere and mentions nobody.
pub fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let opening = text.split(' ').next().unwrap_or_default();
    let opens_block = opening.ends_with(['#', '>', '-', '.'])
        && opening.chars().all(|c| "#>-.0123456789".contains(c));
    // A title shows a backslash, so one goes only where something could be read as markup.
    let may_link = text.contains("://") || text.contains("](");
    let mut emoji_ends = 0;
    for (at, c) in text.char_indices() {
        if let Some(emoji) = super::emoji::leading(&text[at..]) {
            escaped += emoji;
            emoji_ends = at + emoji.len();
        }
        if at < emoji_ends {
            continue;
        }
        let next = text[at + c.len_utf8()..].chars().next().unwrap_or(' ');
        let formats = match c {
            '\\' | '*' | '_' | '~' | '|' | '`' => true,
            '[' | ']' => may_link,
            '<' => !matches!(next, ' ' | '=' | '0'..='9'),
            ':' => next == '/' || opens_emoji(&text[at + 1..]),
            _ => opens_block && at < opening.len() && !c.is_ascii_digit(),
        };
        if formats {
            escaped.push('\\');
        }
        escaped.push(c);
        // A backslash doesn't stop `@everyone`.
        if c == '@' && next.is_ascii_alphabetic() {
            escaped.push('\u{200B}');
        }
    }
    escaped
}

/// Whether a colon before this text makes a name such as `:smile:`.
fn opens_emoji(after: &str) -> bool {
    let rest = after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_+-".contains(c));
    rest.len() < after.len() && rest.starts_with(':')
}

/// Nothing can be escaped inside code, so a backtick gives way to its look-alike.
pub fn code(text: &str) -> String {
    text.replace('`', "ˋ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_disarmed_and_notation_is_left_alone() {
        assert_eq!(
            markdown("**a** ||b|| [c](https://d) <@1> @here"),
            "\\*\\*a\\*\\* \\|\\|b\\|\\| \\[c\\](https\\://d) \\<@1> @\u{200B}here"
        );
        assert_eq!(
            ["# a", "-# a", "> a", "1. a"].map(markdown),
            ["\\# a", "\\-\\# a", "\\> a", "1\\. a"]
        );
        assert_eq!(markdown("a:smile:"), "a\\:smile:");
        for plain in [
            "6UK@5 ≥ 3",
            "-2D6 < 7",
            "9DX8[攻5]",
            "〈白兵〉: 判定",
            "CCB<=50",
            "情報:UGN>=8",
        ] {
            assert_eq!(markdown(plain), plain);
        }
    }
}

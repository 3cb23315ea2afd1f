//! A server's own emoji, which Discord writes as `<:name:id>`. It draws one only where Markdown is read.

/// The emoji that a text begins with, as it is written.
pub fn leading(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("<:").or(text.strip_prefix("<a:"))?;
    let (name, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
    let after = rest
        .strip_prefix(':')?
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let has_id = rest.len() - after.len() > 1;
    let after = after
        .strip_prefix('>')
        .filter(|_| has_id && !name.is_empty())?;
    Some(&text[..text.len() - after.len()])
}

pub fn is_in(text: &str) -> bool {
    text.match_indices('<')
        .any(|(at, _)| leading(&text[at..]).is_some())
}

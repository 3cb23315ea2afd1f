//! What is known of BCDice-API while one command is decided.

use std::collections::HashMap;
use std::sync::Arc;

use regex::bytes::{Regex, RegexBuilder};

use crate::action::Fetched;

/// One of BCDice's game systems.
#[derive(Debug)]
pub struct RemoteSystem {
    pub name: String,
    pub help: String,
    start: Regex,
    whole: Regex,
}

impl RemoteSystem {
    /// `None` for a pattern that can't be read, or is far larger than any of BCDice's.
    pub fn new(name: String, help: String, pattern: &str) -> Option<Self> {
        let compiled = |pattern: String| {
            let mut builder = RegexBuilder::new(&pattern);
            builder.case_insensitive(true).unicode(false);
            builder
                .size_limit(1 << 20)
                .dfa_size_limit(1 << 16)
                .build()
                .ok()
        };
        Some(Self {
            name,
            help,
            start: compiled(format!("^(?:{pattern})"))?,
            whole: compiled(format!("^(?:{pattern})$"))?,
        })
    }

    pub fn may_have(&self, command: &str) -> bool {
        self.start.is_match(command.as_bytes())
    }

    pub fn has_whole(&self, word: &str) -> bool {
        self.whole.is_match(word.as_bytes())
    }

    /// BCDice takes an `S` for a secret roll wherever a command follows it.
    pub fn is_secret(&self, command: &str) -> bool {
        command
            .strip_prefix(['S', 's'])
            .is_some_and(|rest| self.may_have(rest))
    }
}

impl PartialEq for RemoteSystem {
    fn eq(&self, other: &Self) -> bool {
        self.start.as_str() == other.start.as_str()
    }
}

impl Eq for RemoteSystem {}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remote {
    /// Those whose patterns have been fetched, by id.
    pub systems: Arc<HashMap<String, Arc<RemoteSystem>>>,
    /// A pattern could not be fetched a moment ago, so chat doesn't wait for one.
    pub is_away: bool,
    /// This command has asked for a pattern, and not got it.
    pub has_failed: bool,
    /// In the order that this command asked for them.
    pub fetched: Vec<Fetched>,
    /// The commands that BCDice couldn't read.
    pub unread: Vec<String>,
}

//! The languages, and their messages in `locales/`.

use crate::answer::Language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::borrow::Cow;
use std::sync::LazyLock;

/// All of `locales/en` and all of `locales/ja`, as build.rs joined them.
pub const SOURCES: [&str; 2] = [
    include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
    include_str!(concat!(env!("OUT_DIR"), "/ja.ftl")),
];

type Bundle = FluentBundle<FluentResource>;

/// By language, then with the messages' bold marks taken out or left in.
static BUNDLES: [[LazyLock<Bundle>; 2]; 2] = [
    [
        LazyLock::new(|| Language::En.load(false)),
        LazyLock::new(|| Language::En.load(true)),
    ],
    [
        LazyLock::new(|| Language::Ja.load(false)),
        LazyLock::new(|| Language::Ja.load(true)),
    ],
];

impl Language {
    fn load(self, bold: bool) -> Bundle {
        let source = SOURCES[self as usize];
        let source = if bold {
            source.to_owned()
        } else {
            source.replace("**", "")
        };
        let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // Isolation marks would show in code blocks and terminals.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
        );
        bundle
    }

    /// `preferred` is an attribute that stands in for the message, if it has one.
    pub(super) fn format(
        self,
        key: &str,
        preferred: Option<&str>,
        args: Option<&FluentArgs>,
        bold: bool,
    ) -> String {
        let bundle = &*BUNDLES[self as usize][usize::from(bold)];
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| {
            let attribute = preferred.and_then(|name| message.get_attribute(name));
            attribute.map(|found| found.value()).or(message.value())
        });
        let words = pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors));
        debug_assert!(
            words.is_some() && errors.is_empty(),
            "message {key} in {self:?}: {errors:?}"
        );
        words.map_or_else(|| key.to_owned(), Cow::into_owned)
    }

    /// A message without arguments, or one attribute of it, if there is such a thing.
    pub fn lookup(self, key: &str, attribute: Option<&str>) -> Option<String> {
        let bundle = &*BUNDLES[self as usize][0];
        let message = bundle.get_message(key)?;
        let pattern = attribute.map_or(message.value(), |name| {
            Some(message.get_attribute(name)?.value())
        })?;
        Some(
            bundle
                .format_pattern(pattern, None, &mut Vec::new())
                .into_owned(),
        )
    }

    /// What a command's option is for, or with `name` what it is called. A command may word a shared option its own way.
    pub fn option(self, command: &str, option: &str, attribute: Option<&str>) -> Option<String> {
        let key = |key: String| key.replace([' ', '_'], "-");
        let own = self.lookup(&key(format!("option-{command}-{option}")), attribute);
        own.or_else(|| self.lookup(&key(format!("option-{option}")), attribute))
    }

    /// What a command such as `dx odds` is for.
    pub fn command(self, command: &str) -> Option<String> {
        self.lookup(&format!("command-{}", command.replace(' ', "-")), None)
    }
}

//! A message, in words and controls.

use serde::{Deserialize, Serialize};

use crate::answer::{Language, Offer, Text, Tone, clip};
use crate::character::fingerprint;
use crate::render::Page;
use crate::request::{Caller, EventId, EventRef, Id, Next, Order, Request, as_code};
use crate::table::{Command, Press, UndoCause};

/// With its heading and notes, it stays inside what one message holds.
const LONGEST_BODY: usize = 3600;

/// An event keeps one as JSON, for a repeat or a reply that was lost. So a new field needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    /// Who rolled, and what for. Never in Markdown.
    pub author: String,
    /// In Markdown.
    pub page: Page,
    /// `None` for a notice.
    pub tone: Option<Tone>,
    pub controls: Vec<Control>,
    #[serde(skip)]
    pub menus: Vec<Menu>,
    /// A result's title, which its page may have in parts. In Markdown.
    pub gist: String,
    /// Each change to a character in a few words, for a reply that has to mention this one.
    pub changes: Vec<String>,
    /// The event that Undo takes back.
    pub undo: Option<EventId>,
    pub is_private: bool,
    /// The id of the public panel that it draws, which something typed may change later.
    #[serde(skip)]
    pub panel: Option<Id>,
    /// A panel that has changed with this result, and stands in another message.
    #[serde(skip)]
    pub panel_too: Option<Box<Self>>,
}

/// A button, or an option of a menu.
#[derive(Clone, Serialize, Deserialize)]
pub struct Control {
    /// Never in Markdown.
    pub label: String,
    pub advised: bool,
    #[serde(with = "as_code")]
    pub tap: Tap,
}

#[derive(Clone)]
pub struct Menu {
    pub placeholder: String,
    pub options: MenuOptions,
}

#[derive(Clone)]
pub enum MenuOptions {
    /// Each does something of its own.
    One(Vec<Control>),
    /// Any number may be picked, and their values are the press's answers.
    Several {
        press: Box<Press>,
        options: Vec<Pickable>,
    },
}

#[derive(Clone)]
pub struct Pickable {
    pub label: String,
    pub value: String,
}

/// Discord's limit.
pub const MENU_LENGTH: usize = 25;

/// What a control does.
#[derive(Clone)]
pub enum Tap {
    Ask(Request),
    /// Unless it is `in_public`, it acts as openly as the message that it stands under.
    Do {
        in_public: bool,
        order: Order,
    },
    /// Does the command that had this id after all, though it goes past a limit.
    GoAhead {
        id: Id,
        command: Box<Command>,
    },
    Press(Press),
    Undo(EventId),
    /// Copies a private message to the channel as it is.
    Reveal,
    /// Leaves a copy of it for the table's GM.
    ShowGm,
}

coded!(enum Tap {
    "a" => Ask(request),
    "d" => Do { in_public, order },
    "g" => GoAhead { id, command },
    "p" => Press(press),
    "u" => Undo(event),
    "r" => Reveal,
    "m" => ShowGm,
});

impl Tap {
    /// `owner` and `is_private` are those of its message. `None` for one that changes nothing.
    pub fn into_command(self, owner: Id, is_private: bool) -> Option<Command> {
        Some(match self {
            Self::Ask(_) | Self::Reveal | Self::ShowGm => return None,
            Self::Do { in_public, order } => Command::Do {
                order,
                owner,
                is_private: is_private && !in_public,
            },
            Self::GoAhead { command, .. } => *command,
            Self::Press(press) => Command::press(press),
            Self::Undo(event) => Command::Undo {
                event: EventRef {
                    user: owner,
                    id: event,
                },
                cause: UndoCause::Asked { is_private },
            },
        })
    }
}

impl From<Press> for Tap {
    fn from(press: Press) -> Self {
        Self::Press(press)
    }
}

impl Control {
    pub fn new(label: &Text, tap: impl Into<Tap>, language: Language) -> Self {
        Self {
            label: language.plain().in_play().say(label),
            advised: false,
            tap: tap.into(),
        }
    }

    /// For the reply to `caller`'s command.
    pub fn of_offer(offer: &Offer<Next>, in_public: bool, caller: &Caller) -> Self {
        let language = caller.language;
        let tap = match offer.action.clone() {
            Next::Ask(request) => Tap::Ask(request),
            Next::Do(order) => Tap::Do { in_public, order },
            Next::Effects { of, only_to_teach } => Tap::Press(Press::EffectsOf {
                who: of,
                only_to_teach,
            }),
            Next::Call(check) => {
                let check = language.plain().value(&check);
                // Each of a reply's calls has a panel of its own.
                let id = caller.command ^ Id::from(fingerprint(&check));
                Tap::Press(Press::Call {
                    check,
                    id,
                    gm: None,
                })
            }
        };
        Self::new(&offer.label, tap, language).advised_if(offer.advised)
    }

    pub fn undo(event: EventId, language: Language) -> Self {
        Self::new(&text!("button-undo"), Tap::Undo(event), language)
    }

    pub fn advised_if(self, advised: bool) -> Self {
        Self { advised, ..self }
    }
}

impl Menu {
    pub fn new(placeholder: &Text, options: Vec<Control>, language: Language) -> Self {
        Self {
            placeholder: language.plain().say(placeholder),
            options: MenuOptions::One(options),
        }
    }

    pub fn of_several(
        placeholder: &Text,
        press: Press,
        options: Vec<Pickable>,
        language: Language,
    ) -> Self {
        Self {
            placeholder: language.plain().say(placeholder),
            options: MenuOptions::Several {
                press: Box::new(press),
                options,
            },
        }
    }

    /// Empty for a menu of several.
    pub fn controls(&self) -> &[Control] {
        match &self.options {
            MenuOptions::One(controls) => controls,
            MenuOptions::Several { .. } => &[],
        }
    }
}

impl Reply {
    /// `paragraphs` are in Markdown.
    pub fn titled(title: &Text, paragraphs: &[String], language: Language) -> Self {
        Self {
            page: Page {
                title: language.markdown().say(title),
                body: fitted(paragraphs),
                footnotes: Vec::new(),
            },
            tone: Some(Tone::Neutral),
            ..Self::default()
        }
    }

    pub fn notice(lines: &[Text], language: Language) -> Self {
        Self {
            page: Page {
                body: language.markdown().lines(lines),
                ..Page::default()
            },
            ..Self::default()
        }
    }

    /// As buttons where there are few, and else in as many menus as `most_menus`.
    pub fn offer(
        &mut self,
        controls: Vec<Control>,
        placeholder: &Text,
        most_menus: usize,
        language: Language,
    ) {
        const MOST_BUTTONS: usize = 5;
        if controls.len() <= MOST_BUTTONS {
            return self.controls.extend(controls);
        }
        self.offer_in_menus(&controls, placeholder, most_menus, language);
    }

    pub fn offer_in_menus(
        &mut self,
        controls: &[Control],
        placeholder: &Text,
        most_menus: usize,
        language: Language,
    ) {
        for options in controls.chunks(MENU_LENGTH).take(most_menus) {
            self.menus
                .push(Menu::new(placeholder, options.to_vec(), language));
        }
    }

    /// Its first line, and then what it changed.
    pub fn in_brief(&self) -> String {
        let Page { title, body, .. } = &self.page;
        let lines = [&self.gist, title, body].map(|part| part.lines().next());
        let first = lines.into_iter().flatten().next().unwrap_or_default();
        let mut words = vec![first];
        words.extend(
            self.changes
                .iter()
                .map(String::as_str)
                .filter(|change| *change != first),
        );
        clip(&words.join(" · "), 300)
    }
}

/// One paragraph for each row. If they are too long together, the longest are cut short.
pub fn fitted(rows: &[String]) -> String {
    let length = |most: usize| {
        rows.iter()
            .map(|row| row.chars().count().min(most) + 1)
            .sum::<usize>()
    };
    let most = (2..=LONGEST_BODY)
        .rev()
        .step_by(10)
        .find(|&most| length(most) <= LONGEST_BODY)
        .unwrap_or(2);
    rows.iter()
        .map(|row| clip(row, most))
        .collect::<Vec<_>>()
        .join("\n")
}

//! The help: one topic to a screen, and a menu of the others.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use crate::answer::{Language, Text, Value, clip};
use crate::bcdice::BcdiceApi;
use crate::catalog::Game;
use crate::declared::Declaration;
use crate::discord::button::Button;
use crate::discord::card::{Card, button};
use crate::discord::invocation::{Failure, Invocation};
use crate::games::CATALOG;
use crate::play::explain_remote;
use crate::table::Delivery;

/// What a newcomer sees, unless the channel has named its game.
pub const FIRST_TOPIC: &str = "start";

const LONGEST_REMOTE_HELP: usize = 3000;

struct Topic {
    /// Posted menus hold it.
    name: String,
    label: Text,
    paragraphs: Vec<Text>,
}

impl Topic {
    fn new(name: &str, label: Text, body: Text) -> Self {
        Self {
            name: name.to_owned(),
            label,
            paragraphs: vec![body],
        }
    }

    fn of_game(game: &Game, shown: &[&Game]) -> Self {
        let name = game.name();
        if let Some(declaration) = game.declaration {
            return Self::of_declared(game, declaration);
        }
        let mut topic = Self::new(name, game_name(game), Text::of_family("help", name));
        topic.paragraphs.push(if is_default(game) {
            let others = shown.iter().filter(|game| !is_default(game));
            let games = Value::list(others.map(|game| game_name(game)));
            text!("help-games", games = games)
        } else {
            text!("help-typed", example = Text::of_family("example", name))
        });
        topic
    }

    /// BCDice's own words, which are only text to us.
    async fn of_remote(id: &str, api: &BcdiceApi) -> Self {
        let system = match api.system(id).await {
            Ok(system) => system,
            Err(fault) => {
                let paragraphs = explain_remote(fault, id).0;
                return Self {
                    name: id.to_owned(),
                    label: text!("button-name", name = id),
                    paragraphs,
                };
            }
        };
        let name = Value::clipped(&system.name, 80);
        let lines = clip(&system.help, LONGEST_REMOTE_HELP);
        let lines = lines
            .lines()
            .map(|line| text!("remote-help-line", line = line).into());
        let body = text!(
            "remote-help",
            game = name.clone(),
            commands = Value::Run(lines.collect())
        );
        Self::new(id, text!("button-name", name = name), body)
    }

    fn of_declared(game: &Game, declaration: &Declaration) -> Self {
        let example = |&check: &&str| Value::Code(check.to_owned());
        let remedies = declaration
            .remedies()
            .into_iter()
            .map(|kind| (kind.label)());
        let body = text!(
            "help-declared",
            game = game_name(game),
            examples = Value::list(declaration.listing.examples.iter().map(example)),
            example = Text::example_of(game.grammar.label()),
            remedies = Value::list(remedies),
            id = Value::Notation(game.name().into())
        );
        let mut topic = Self::new(game.name(), game_name(game), body);
        topic
            .paragraphs
            .extend(declaration.needs_rows().then(|| text!("help-rows")));
        topic
    }
}

fn game_name(game: &Game) -> Text {
    Text::name_of(game.grammar.label())
}

fn is_default(game: &Game) -> bool {
    game.name() == CATALOG.default_game().name()
}

/// What these games have to add to a topic, as in `help-gm-<game>`.
fn added_by(games: &[&Game], topic: &str) -> Vec<Text> {
    let paragraph = |game: &&Game| Text::of_family(&format!("help-{topic}"), game.name());
    let is_written = |text: &Text| Language::En.lookup(&text.key, None).is_some();
    games.iter().map(paragraph).filter(is_written).collect()
}

/// In the menu's order. Discord allows 25. `games` are those whose commands the host shows.
fn topics(games: &[&'static Game]) -> Vec<Topic> {
    let (declared, games): (Vec<&Game>, Vec<_>) =
        games.iter().partition(|game| game.declaration.is_some());
    let games = &games[..];
    let mut start = Topic::new(FIRST_TOPIC, text!("topic-start"), text!("help-start"));
    start.paragraphs.splice(..0, added_by(games, FIRST_TOPIC));
    let mut gm = Topic::new("gm", text!("topic-gm"), text!("help-gm"));
    gm.paragraphs.extend(added_by(games, "gm"));
    let mut topics = vec![
        start,
        Topic::new("answers", text!("topic-answers"), text!("help-answers")),
        Topic::new(
            "characters",
            text!("topic-characters"),
            text!("help-characters"),
        ),
        Topic::new("chat", text!("topic-chat"), text!("help-chat")),
        Topic::new("presets", text!("topic-presets"), text!("help-presets")),
        Topic::new("tables", text!("topic-tables"), text!("help-tables")),
        gm,
        Topic::new("table", text!("topic-table"), text!("help-table")),
        Topic::new("settings", text!("topic-settings"), text!("help-settings")),
    ];
    topics.push(Topic::of_game(CATALOG.default_game(), games));
    let others = games.iter().filter(|game| !is_default(game));
    topics.extend(others.map(|game| Topic::of_game(game, games)));
    if !declared.is_empty() {
        let titles = Value::list(declared.into_iter().map(game_name));
        topics.push(Topic::new(
            "more",
            text!("topic-more"),
            text!("help-more", games = titles),
        ));
    }
    topics
}

fn menu(invocation: &Invocation, topics: &[Topic], shown: &Topic) -> CreateSelectMenu {
    let wording = invocation.caller.language.plain();
    let mut options = Vec::new();
    for topic in topics {
        let option = CreateSelectMenuOption::new(wording.say(&topic.label), &topic.name);
        options.push(option.default_selection(topic.name == shown.name));
    }
    let id = Button::PickTopic.id(invocation.caller.user);
    CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
        .placeholder(wording.say(&text!("help-menu")))
}

impl Invocation {
    pub async fn show_help(&self, name: &str, delivery: Delivery) -> Result<(), Failure> {
        let mut topics = topics(&self.bot.games);
        // The menu has room for a declared game only while its page is open.
        if let Some(game) = CATALOG
            .game_called(name)
            .filter(|game| game.declaration.is_some())
        {
            topics.push(Topic::of_game(game, &[]));
        }
        let is_ours =
            topics.iter().any(|topic| topic.name == name) || CATALOG.game_called(name).is_some();
        if let Some(api) = self.play().bcdice.as_ref().filter(|_| !is_ours) {
            topics.push(Topic::of_remote(name, api).await);
        }
        // A channel may play a game that the host doesn't show.
        let found = topics.iter().find(|topic| topic.name == name);
        let topic = found.unwrap_or(&topics[0]);
        let wording = self.caller.language.markdown();
        let paragraphs: Vec<_> = topic
            .paragraphs
            .iter()
            .map(|paragraph| wording.say(paragraph))
            .collect();
        let mut card = Card {
            title: wording.say(&text!("help-title")),
            footnotes: vec![wording.say(&text!("help-note"))],
            menu: Some(menu(self, &topics, topic)),
            ..Card::notice(paragraphs.join("\n\n"))
        };
        if delivery != Delivery::Public {
            let id = Button::PostTopic(name.to_owned()).id(self.caller.user);
            card.rows.push(vec![button(
                &text!("button-post"),
                id,
                self.caller.language,
            )]);
        }
        self.send(card, delivery).await
    }
}

use super::*;
use crate::answer::Language;
use crate::games::CATALOG;

const EXAMPLE: &str = include_str!("../../config.example.toml");

fn parse_with(text: &str, environment: Environment) -> Result<Config, Text> {
    Config::new(file::parse(text)?, TokenSource::Variable, environment)
}

fn parse(file: &str) -> Result<Config, Text> {
    parse_with(file, &|_| None)
}

#[test]
fn the_example_gives_the_defaults_and_documents_every_key() {
    assert!(parse(EXAMPLE).unwrap() == parse("").unwrap());
    let mut uncommented = String::new();
    for line in EXAMPLE.lines() {
        uncommented += match line.strip_prefix('#') {
            Some(setting) if setting.starts_with(char::is_alphabetic) => setting,
            _ => line,
        };
        uncommented.push('\n');
    }
    let documented: toml::Table = uncommented.parse().unwrap();
    let environment = |name: &str| {
        assert!(
            documented.contains_key(&name.to_lowercase()) || name.starts_with("TEST_"),
            "{name}"
        );
        None
    };
    assert!(parse_with(&uncommented, &environment).is_ok());
}

#[test]
fn the_environment_wins_and_a_bare_port_is_on_loopback() {
    let environment = |name: &str| match name {
        "LOG_FORMAT" => Some("ＪＳＯＮ".to_owned()),
        _ => None,
    };
    let config = parse_with(
        "\u{FEFF}log_format = 'text'\r\nhttp_listen = 9000\r\n",
        &environment,
    )
    .unwrap();
    assert_eq!(config.log_format, LogFormat::Json);
    assert_eq!(config.http_listen, "127.0.0.1:9000".parse().ok());
}

#[test]
fn an_empty_list_of_sheet_origins_turns_fetching_off() {
    let count = |file| parse(file).unwrap().sheet_origins.len();
    assert_eq!(
        [
            "",
            "sheet_origins = []",
            "sheet_origins = ''",
            "sheet_origins = 'None'",
            "sheet_origins = 'https://a.example/, http://127.0.0.1:9,'"
        ]
        .map(count),
        [2, 0, 0, 0, 2]
    );
    assert!(
        parse_with("", &|_| Some(String::new()))
            .unwrap()
            .sheet_origins
            .is_empty()
    );
}

#[test]
fn games_are_read_however_they_are_listed() {
    let games = |file| parse(file).unwrap().games;
    let of_variable = |value: &str| {
        let environment = |name: &str| (name == "GAMES").then(|| value.to_owned());
        parse_with("games = ['plain']", &environment).unwrap().games
    };
    let two = games("games = ['utakaze', 'dx']");
    assert_eq!(two, ["dx", "utakaze"]);
    for value in ["dx,utakaze", "ＤＸ、 Utakaze", r#"["dx", "utakaze"]"#] {
        assert_eq!(of_variable(value), two);
    }
    assert_eq!(games("games = 'coc'"), ["coc7", "coc6"]);
    assert_eq!(games("").len(), CATALOG.games().len());
}

#[test]
fn faults_name_their_key_and_never_the_value() {
    for (file, key) in [
        ("discord_tokn = 'SECRET'", "discord_tokn"),
        ("discord_token = SECRET.a.b", "discord_token"),
        ("discord_token = 'SECRET x'", "discord_token"),
        ("database_url = 'mysql://a:SECRET@b'", "database_url"),
        ("bcdice_api = 'ftp://SECRET'", "bcdice_api"),
        ("log_level = true", "log_level"),
        ("games = ['dx', 'SECRET']", "games"),
        ("shard_count = 0", "shard_count"),
        (
            "sheet_origins = 'https://a.example/SECRET'",
            "sheet_origins",
        ),
        ("shard_count = 2\nshard_range = '1-2'", "shard_range"),
        ("shard_range = 0", "shard_range"),
    ] {
        let fault = parse(file).err().unwrap();
        for language in Language::ALL {
            let words = language.plain().say(&fault);
            assert!(words.contains(key) && !words.contains("SECRET"), "{words}");
        }
    }
}

//! The same tests on both databases.

use super::testing::{connect, count, new_postgres_database, on_both, open, run};
use super::*;
use crate::answer::Language;
use crate::character::{CharacterRef, Sheet};
use crate::notation::random_tables::{RandomTable, read_tables};
use crate::notation::{BookRows, NotationVersion, Origin, Preset};
use crate::odds::Meter;
use crate::play::Play;
use crate::request::{Caller, Id, Place, ReplyLanguage, Settings};
use crate::table::{CharacterCommand, Command, ImportFor, PartyCommand};

use std::sync::Arc;

use futures_util::future::join_all;
use sqlx::{AnyConnection, Connection, Executor};

const CHANNEL: Place = Place {
    guild: Some(10),
    channel: 11,
    thread: None,
};
const DIRECT: Place = Place {
    guild: None,
    channel: 12,
    thread: None,
};

on_both!(
    settings_inherit_and_parties_keep_their_order,
    forgetting_leaves_no_row,
    tables_are_read_again_only_once_they_have_changed,
    one_users_write_leaves_anothers_character_cached,
    a_newer_database_is_refused,
    a_rehearsal_changes_nothing,
    events_expire_with_their_changes,
    rows_of_both_released_formats_are_migrated_whole
);

async fn play(play: &Play, user: Id, place: Place, command: Command) {
    play.play(&Caller::new(user, place, Language::En), command)
        .await
        .unwrap();
}

fn adding(checks: &str) -> Command {
    Command::Party(PartyCommand::Add(checks.to_owned()))
}

/// Each member's name, and who added them.
async fn party(store: &Store, place: Place) -> Vec<(String, Id)> {
    let table = store.table(place, Freshness::Latest).await.unwrap();
    table
        .party
        .own
        .iter()
        .map(|member| (member.name.clone(), member.user))
        .collect()
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn processes_may_migrate_postgres_at_the_same_moment() {
    let url = new_postgres_database().await;
    for store in join_all((0..6).map(|_| open(&url))).await {
        store.table(CHANNEL, Freshness::Latest).await.unwrap();
    }
}

async fn settings_inherit_and_parties_keep_their_order(url: &str) {
    let store = open(url).await;
    let server = Settings {
        language: Some(ReplyLanguage::Japanese),
        compact: Some(true),
        ..Settings::default()
    };
    assert_eq!(store.settings(CHANNEL).await.unwrap(), Settings::default());
    store
        .edit_settings(Scope::Server(10), 1, |settings| *settings = server.clone())
        .await
        .unwrap();
    store
        .edit_settings(Scope::Channel(CHANNEL), 1, |settings| {
            settings.compact = Some(false)
        })
        .await
        .unwrap();
    store
        .edit_settings(Scope::Channel(CHANNEL), 1, |settings| {
            settings.game = Some("chess".to_owned())
        })
        .await
        .unwrap();
    assert_eq!(
        store.settings(CHANNEL).await.unwrap(),
        Settings {
            compact: Some(false),
            game: Some("chess".to_owned()),
            ..server.clone()
        }
    );
    assert_eq!(
        store
            .settings(Place {
                channel: 13,
                ..CHANNEL
            })
            .await
            .unwrap(),
        server
    );
    assert_eq!(store.settings(DIRECT).await.unwrap(), Settings::default());

    let bot = Play::new(store);
    for place in [CHANNEL, DIRECT] {
        play(&bot, 2, place, adding("4DX 蓮")).await;
        play(&bot, 1, place, adding("8DX8+2 Aoi")).await;
        assert_eq!(
            party(&bot.store, place).await,
            [("蓮".to_owned(), 2), ("Aoi".to_owned(), 1)]
        );
    }
}

/// In use in `CHANNEL`, and with an event.
async fn add_character(bot: &Play, user: Id) -> CharacterRef {
    let sheet = Sheet {
        name: "'\u{1F3B2} $1".to_owned(),
        game: "plain".to_owned(),
        ..Sheet::default()
    };
    let import = CharacterCommand::Import {
        sheet: Box::new(sheet),
        state: None,
        target: ImportFor::ItsName,
    };
    play(bot, user, CHANNEL, Command::Character(import)).await;
    let in_use = bot
        .character_in_use(&Caller::new(user, CHANNEL, Language::En))
        .await;
    CharacterRef {
        user,
        id: in_use.unwrap().unwrap().character.id,
    }
}

async fn one_users_write_leaves_anothers_character_cached(url: &str) {
    let bot = Play::new(open(url).await);
    let (first, second) = (add_character(&bot, 1).await, add_character(&bot, 2).await);
    let cached = bot.store.character(second).await.unwrap().unwrap();
    play(
        &bot,
        1,
        CHANNEL,
        Command::Character(CharacterCommand::Delete(first.id)),
    )
    .await;
    assert!(bot.store.character(first).await.unwrap().is_none());
    assert!(Arc::ptr_eq(
        &cached,
        &bot.store.character(second).await.unwrap().unwrap()
    ));
}

async fn events_expire_with_their_changes(url: &str) {
    let bot = Play::new(open(url).await);
    for (user, days) in [(1, 29), (2, 31)] {
        add_character(&bot, user).await;
        run(
            url,
            &format!("UPDATE events SET made_at = made_at - {days} * 86400 WHERE user_id = {user}"),
        )
        .await;
    }
    bot.store.expire().await.unwrap();
    for (rows, left) in [
        ("events", 1),
        ("character_changes", 1),
        ("character_changes WHERE user_id = 1", 1),
        ("characters", 2),
    ] {
        assert_eq!(count(url, rows).await, left, "{rows}");
    }
}

/// The bot's tests open files that the releases wrote. This takes PostgreSQL through the same, with awkward text.
async fn rows_of_both_released_formats_are_migrated_whole(url: &str) {
    let mut connection = connect(url).await;
    sqlx::migrate!().run_to(3, &mut connection).await.unwrap();
    let rows = r#"
        INSERT INTO presets (user_id, name_key, name, formula, game, vintage) VALUES
            (1, 'b"\', 'B"\', '({DB}+2)DX \n', 'dx', 2), (1, 'cc', 'CC', '3D6+1', NULL, NULL);
        INSERT INTO variables (user_id, name_key, name, formula) VALUES (1, 'db', 'DB', '1'), (2, '"', '"', '\');
        INSERT INTO characters (user_id, id, name_key, name, sheet, state) VALUES (1, 7, '甲', '甲',
            '{"name":"甲","game":"dx","vintage":2,"entries":[],"variables":[{"name":"HP","value":"27"}],"counters":[{"name":"HP","max":27}],"address":null}',
            '{"values":[{"name":"HP","value":"-3"},{"name":"memo","value":"\",\"journal\":{}"}],"journal":{"next":2,"records":[{"name":"HP"}]}}')"#;
    connection.execute(rows).await.unwrap();

    let store = open(url).await;
    let load = async |user, id| {
        store
            .character(CharacterRef { user, id })
            .await
            .unwrap()
            .unwrap()
    };
    let origin = |game: Option<&str>, version| Origin {
        game: game.map(String::from),
        version,
    };
    let presets = load(1, PRESETS).await;
    assert_eq!(
        presets.character.sheet.presets(),
        [
            Preset {
                name: r#"B"\"#.to_owned(),
                check: r"({DB}+2)DX \n".to_owned(),
                origin: origin(Some("dx"), NotationVersion::SECOND)
            },
            Preset {
                name: "CC".to_owned(),
                check: "3D6+1".to_owned(),
                origin: origin(None, NotationVersion::FIRST)
            },
        ]
    );
    assert_eq!(presets.text("db"), Some("1"));
    assert_eq!(load(2, PRESETS).await.text("\""), Some("\\"));
    let who = load(1, 7).await;
    assert_eq!(
        (who.number("HP"), who.text("memo")),
        (Some(-3), Some(r#"","journal":{}"#))
    );
}

fn weather(text: &str) -> Vec<RandomTable> {
    let written = format!("天気表\n1D6\n*:{text}");
    read_tables(
        written.as_bytes(),
        None,
        crate::tests::dialect(),
        &Meter::for_question(),
    )
    .unwrap()
}

async fn tables_are_read_again_only_once_they_have_changed(url: &str) {
    let (ours, theirs) = (open(url).await, open(url).await);
    let giver = Giver {
        user: 1,
        is_manager: false,
    };
    let tables_now = async || {
        let known = ours.read_library(CHANNEL.into()).await.unwrap();
        let tables = Arc::clone(&known.value.library.tables);
        ours.libraries.replace(CHANNEL.into(), known);
        tables
    };
    theirs
        .add_tables(CHANNEL, giver, weather("雨"))
        .await
        .unwrap();
    let first = tables_now().await;
    assert!(Arc::ptr_eq(&first, &tables_now().await));
    assert_eq!(
        theirs
            .add_tables(CHANNEL, giver, weather("雪"))
            .await
            .unwrap(),
        weather("雨")
    );
    assert_eq!(tables_now().await.listed(), [&weather("雪")[0]]);
    theirs.remove_table(CHANNEL, giver, "天気表").await.unwrap();
    assert!(tables_now().await.is_empty());
}

async fn forgetting_leaves_no_row(url: &str) {
    let bot = Play::new(open(url).await);
    let store = &bot.store;
    add_character(&bot, 1).await;
    for place in [CHANNEL, DIRECT] {
        play(&bot, 1, place, adding("4DX Aoi")).await;
        store
            .edit_settings(Scope::Channel(place), 1, |settings| {
                settings.compact = Some(true)
            })
            .await
            .unwrap();
        let giver = Giver {
            user: 1,
            is_manager: false,
        };
        let rows = BookRows([(20, [1; 10])].into());
        store.give_rows(place, giver, rows).await.unwrap();
        store.add_tables(place, giver, weather("雨")).await.unwrap();
    }
    play(&bot, 2, CHANNEL, adding("5DX Ren")).await;
    let rows = async || {
        let count =
            "SELECT COUNT(*) FROM (SELECT 1 FROM events UNION ALL SELECT 1 FROM character_changes
                     UNION ALL SELECT 1 FROM characters UNION ALL SELECT 1 FROM characters_in_use
                     UNION ALL SELECT 1 FROM party_members UNION ALL SELECT 1 FROM settings
                     UNION ALL SELECT 1 FROM table_revisions UNION ALL SELECT 1 FROM book_rows
                     UNION ALL SELECT 1 FROM random_tables) AS every_row";
        sqlx::query_scalar::<_, i64>(count)
            .fetch_one(&mut AnyConnection::connect(url).await.unwrap())
            .await
            .unwrap()
    };
    store.forget_user(1).await.unwrap();
    // The server's row, the channel's settings and revision, and the other member with their event.
    assert_eq!(
        (rows().await, party(store, CHANNEL).await),
        (5, vec![("Ren".to_owned(), 2)])
    );
    store.forget_server(10).await.unwrap();
    assert_eq!(rows().await, 0);
}

async fn a_newer_database_is_refused(url: &str) {
    open(url).await.close().await;
    run(url, "INSERT INTO _sqlx_migrations SELECT 9999, 'later', installed_on, success, checksum, 0 FROM _sqlx_migrations LIMIT 1").await;
    let store = Store::new(url).unwrap();
    assert!(matches!(store.migrate().await, Err(StoreError::Newer)));
    assert!(matches!(store.rehearse().await, Err(StoreError::Newer)));
    assert!(matches!(
        store.forget_user(1).await,
        Err(RequestError::NotSaved)
    ));
}

async fn a_rehearsal_changes_nothing(url: &str) {
    Store::new(url).unwrap().rehearse().await.unwrap();
    let mut connection = AnyConnection::connect(url).await.unwrap();
    assert!(
        connection
            .execute("SELECT 1 FROM _sqlx_migrations")
            .await
            .is_err()
    );
}

//! The same tests on SQLite and, where `TEST_POSTGRES_URL` names a server, on PostgreSQL.

use super::*;
use crate::character::{Kept, Sheet};
use crate::notation::{Preset, Variable};

use crate::tests::dialect;
use futures_util::future::join_all;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

const CHANNEL: Place = Place {
    guild: Some(10),
    channel: 11,
    post: None,
};
const DIRECT: Place = Place {
    guild: None,
    channel: 12,
    post: None,
};

macro_rules! on_both {
    ($($test:ident),*) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                let folder = tempfile::TempDir::new().unwrap();
                super::$test(&format!("sqlite:{}", folder.path().join("test.db").display())).await;
            })*
        }

        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs TEST_POSTGRES_URL"]
            async fn $test() {
                super::$test(&super::new_postgres_database().await).await;
            })*
        }
    };
}

on_both!(
    a_library_is_kept_whole_or_not_at_all,
    edits_from_two_processes_are_never_lost,
    settings_inherit_and_parties_keep_their_order,
    forgetting_leaves_no_row,
    one_users_write_neither_locks_out_nor_uncaches_another,
    a_newer_database_is_refused,
    a_rehearsal_changes_nothing
);

async fn run(url: &str, sql: String) {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url)
        .await
        .unwrap()
        .execute(AssertSqlSafe(sql))
        .await
        .unwrap();
}

async fn new_postgres_database() -> String {
    let (server, name) = (
        std::env::var("TEST_POSTGRES_URL").unwrap(),
        format!("saiyomi_test_{}", rand::random::<u64>()),
    );
    run(
        &format!("{server}/postgres"),
        format!("CREATE DATABASE {name}"),
    )
    .await;
    format!("{server}/{name}")
}

async fn open(url: &str) -> Store {
    let store = Store::new(url).unwrap();
    store.migrate().await.unwrap();
    store
}

/// An edit that is never refused.
fn always<T>(edit: impl FnOnce(&mut T)) -> impl FnOnce(&mut T) -> Result<(), ()> {
    |value| {
        edit(value);
        Ok(())
    }
}

fn member(user: Id, text: &str) -> Member {
    Member {
        user,
        name: format!("of {user}"),
        check: text.to_owned(),
        character: None,
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn processes_may_migrate_postgres_at_the_same_moment() {
    let url = new_postgres_database().await;
    for store in join_all((0..6).map(|_| open(&url))).await {
        store.party(CHANNEL).await.unwrap();
    }
}

async fn a_library_is_kept_whole_or_not_at_all(url: &str) {
    let (store, mut expected) = (open(url).await, Library::default());
    for n in 0..500 {
        expected.add(Preset::new(
            &format!("技'\0$1 {n} 🎲"),
            "({DB}+2)DX",
            dialect(),
        ));
    }
    expected.variables.set(Variable::new("DB", "1").unwrap());
    assert_eq!(store.library(Id::MAX).await.unwrap().bytes(), 0);
    store
        .edit_library(
            Id::MAX,
            always({
                let stored = expected.clone();
                move |library| *library = stored
            }),
        )
        .await
        .unwrap()
        .unwrap();
    let refused = store
        .edit_library(Id::MAX, |library| {
            Err::<(), _>(library.variables.remove("DB"))
        })
        .await;
    assert!(refused.unwrap().is_err());
    assert_eq!(*store.library(Id::MAX).await.unwrap(), expected);

    let rename =
        |library: &mut Library| drop(library.variables.set(Variable::new("ｄｂ", "1").unwrap()));
    store
        .edit_library(Id::MAX, always(rename))
        .await
        .unwrap()
        .unwrap();
    rename(&mut expected);
    assert_eq!(*open(url).await.library(Id::MAX).await.unwrap(), expected);
    assert_eq!(store.library(1).await.unwrap().bytes(), 0);
}

async fn edits_from_two_processes_are_never_lost(url: &str) {
    let stores = [open(url).await, open(url).await];
    let count_up = |library: &mut Library| {
        drop(library.add(Preset::new(
            &format!("n{}", library.presets().len()),
            "2D6",
            dialect(),
        )))
    };
    let results =
        join_all((0..12).map(|turn| stores[turn % 2].edit_library(1, always(count_up)))).await;
    let confirmed = results.iter().filter(|result| result.is_ok()).count();
    assert!(
        confirmed > 1 && open(url).await.library(1).await.unwrap().presets().len() >= confirmed
    );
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

    let party = vec![member(2, "4DX # +1 蓮"), member(1, "8DX8+2 Aoi")];
    for place in [CHANNEL, DIRECT] {
        store
            .edit_party(
                place,
                Which::Own,
                always(|members| *members = party.clone()),
            )
            .await
            .unwrap()
            .unwrap();
        assert_eq!(store.party(place).await.unwrap(), party);
    }
}

/// With the id 1, and in use in `CHANNEL`.
async fn add_character(store: &Store, user: Id) {
    let sheet = Sheet {
        name: "'\u{1F3B2} $1".to_owned(),
        ..Sheet::default()
    };
    let add = always(|shelf: &mut Shelf| shelf.kept = Some(Kept::new(1, sheet, None, "first")));
    store
        .edit_character(user, Wanted::Id(1), Some(CHANNEL), add)
        .await
        .unwrap()
        .unwrap();
}

async fn one_users_write_neither_locks_out_nor_uncaches_another(url: &str) {
    let store = Arc::new(open(url).await);
    add_character(&store, 1).await;
    add_character(&store, 2).await;
    assert_eq!(store.characters_in(CHANNEL, 9).await.unwrap().len(), 2);

    let (began, has_begun) = tokio::sync::oneshot::channel();
    let (release, is_released) = std::sync::mpsc::channel::<()>();
    let stalled = always(move |shelf: &mut Shelf| {
        began.send(()).unwrap();
        is_released.recv().unwrap();
        shelf.kept.as_mut().unwrap().delete("second").unwrap();
    });
    let read_meanwhile = async {
        has_begun.await.unwrap();
        let read = store.character(2, 1).await.unwrap().unwrap();
        release.send(()).unwrap();
        read
    };
    let (written, cached) = tokio::join!(
        store.edit_character(1, Wanted::Id(1), None, stalled),
        read_meanwhile
    );
    written.unwrap().unwrap();
    assert!(store.character(1, 1).await.unwrap().is_none());
    assert!(Arc::ptr_eq(
        &cached,
        &store.character(2, 1).await.unwrap().unwrap()
    ));
}

async fn forgetting_leaves_no_row(url: &str) {
    let store = open(url).await;
    let fill = |library: &mut Library| {
        drop((
            library.add(Preset::new("a", "2D6", dialect())),
            library.variables.set(Variable::new("b", "1").unwrap()),
        ))
    };
    store.edit_library(1, always(fill)).await.unwrap().unwrap();
    add_character(&store, 1).await;
    for place in [CHANNEL, DIRECT] {
        store
            .edit_party(
                place,
                Which::Own,
                always(|party: &mut Vec<_>| party.push(member(1, "4DX"))),
            )
            .await
            .unwrap()
            .unwrap();
        store
            .edit_settings(Scope::Channel(place), 1, |settings| {
                settings.compact = Some(true)
            })
            .await
            .unwrap();
    }
    store
        .edit_party(
            CHANNEL,
            Which::Own,
            always(|party: &mut Vec<_>| party.push(member(2, "5DX"))),
        )
        .await
        .unwrap()
        .unwrap();
    let rows = async || {
        let count = "SELECT COUNT(*) FROM (SELECT 1 FROM presets UNION ALL SELECT 1 FROM variables
                     UNION ALL SELECT 1 FROM characters UNION ALL SELECT 1 FROM characters_in_use
                     UNION ALL SELECT 1 FROM party_members UNION ALL SELECT 1 FROM settings) AS every_row";
        sqlx::query_scalar::<_, i64>(count)
            .fetch_one(&mut AnyConnection::connect(url).await.unwrap())
            .await
            .unwrap()
    };
    store.forget_user(1).await.unwrap();
    assert_eq!(
        (rows().await, store.party(CHANNEL).await.unwrap()),
        (2, vec![member(2, "5DX")])
    );
    store.forget_server(10).await.unwrap();
    assert_eq!(rows().await, 0);
}

async fn a_newer_database_is_refused(url: &str) {
    open(url).await.close().await;
    run(url, "INSERT INTO _sqlx_migrations SELECT 9999, 'later', installed_on, success, checksum, 0 FROM _sqlx_migrations LIMIT 1".into()).await;
    let store = Store::new(url).unwrap();
    assert!(matches!(store.migrate().await, Err(StoreError::Newer)));
    assert!(matches!(store.rehearse().await, Err(StoreError::Newer)));
    assert!(matches!(
        store.forget_user(1).await,
        Err(StoreError::Unavailable)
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

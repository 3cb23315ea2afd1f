//! What a database's URL names, and what it means where it doesn't say.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use reqwest::Url;
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::pool;

/// The whole path of the file that a URL names. `None` for PostgreSQL, and for a database in memory.
pub fn sqlite_path(url: &str) -> Option<PathBuf> {
    if !url.starts_with("sqlite:") || url.starts_with(pool::IN_MEMORY) {
        return None;
    }
    let options: SqliteConnectOptions = url.parse().ok()?;
    std::path::absolute(options.get_filename()).ok()
}

/// The URL as it would be read with `folder` as the working folder.
pub fn resolve_url(url: &str, folder: &Path) -> String {
    let Some(name) = url.strip_prefix("sqlite:") else {
        return url.to_owned();
    };
    let name = name.strip_prefix("//").unwrap_or(name);
    if url.starts_with(pool::IN_MEMORY) || Path::new(name).has_root() {
        return url.to_owned();
    }
    // A user's folder may have any character in its name, such as `%` or `#`.
    let folder = percent_encode(folder.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    format!("sqlite:{folder}/{name}")
}

/// SQLite makes a missing file only when asked to.
pub fn creating_the_file(url: &str) -> String {
    if url.contains("mode=") || url.starts_with(pool::IN_MEMORY) {
        url.to_owned()
    } else if url.contains('?') {
        format!("{url}&mode=rwc")
    } else {
        format!("{url}?mode=rwc")
    }
}

fn is_on_this_machine(options: &PgConnectOptions) -> bool {
    let host = options.get_host().trim_matches(['[', ']']);
    let is_loopback = host
        .parse()
        .is_ok_and(|address: IpAddr| address.is_loopback());
    options.get_socket().is_some()
        || host.starts_with('/')
        || host.eq_ignore_ascii_case("localhost")
        || is_loopback
}

/// PostgreSQL's own default checks no certificate, and does without TLS if it must.
pub fn verifying_the_server(url: &str) -> String {
    let (true, Ok(mut parsed), Ok(options)) =
        (url.starts_with("postgres"), Url::parse(url), url.parse())
    else {
        return url.to_owned();
    };
    let has_mode = parsed
        .query_pairs()
        .any(|(key, _)| key == "sslmode" || key == "ssl-mode");
    if has_mode || is_on_this_machine(&options) {
        return url.to_owned();
    }
    parsed
        .query_pairs_mut()
        .append_pair("sslmode", "verify-full");
    parsed.into()
}

#[cfg(test)]
mod tests {
    use sqlx::postgres::PgSslMode;

    use super::*;

    fn is_verified(url: &str) -> bool {
        let options: PgConnectOptions = verifying_the_server(url).parse().unwrap();
        matches!(options.get_ssl_mode(), PgSslMode::VerifyFull)
    }

    #[test]
    fn a_relative_name_is_found_in_any_folder() {
        let folder = std::path::absolute("山田 100%41 #1/mode=ro?").unwrap();
        for written in ["sqlite:bot.db", "sqlite://bot.db"] {
            let url = creating_the_file(&resolve_url(written, &folder));
            assert!(url.ends_with("?mode=rwc"));
            assert_eq!(sqlite_path(&url), Some(folder.join("bot.db")));
        }
        for whole in ["sqlite:/a/b.db", "sqlite:///a/b.db", pool::IN_MEMORY] {
            assert_eq!(resolve_url(whole, &folder), whole);
        }
        assert_eq!(sqlite_path(pool::IN_MEMORY), None);
        assert_eq!(sqlite_path("postgres://localhost/x"), None);
    }

    #[test]
    fn a_server_on_another_host_is_verified_unless_the_url_says_otherwise() {
        for url in [
            "postgres://u:p@db.invalid/x",
            "postgresql://u:sslmode=disable@192.0.2.1:5432/x?application_name=a",
            "postgres://localhost.invalid/x",
            "postgres://localhost/x?host=db.invalid",
            "postgres://[2001:db8::1]/x",
        ] {
            assert!(is_verified(url), "{url}");
        }
        for url in [
            "postgres://db.invalid/x?sslmode=disable",
            "postgres://db.invalid/x?ssl-mode=require",
            "postgres://LOCALHOST/x",
            "postgres://127.0.0.2/x",
            "postgres://[::1]/x",
            "postgres:///x?host=/run/postgresql",
            "postgres://%2Frun%2Fpostgresql/x",
        ] {
            assert!(!is_verified(url), "{url}");
        }
    }
}

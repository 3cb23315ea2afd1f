//! What a database's URL means where it doesn't say.

use std::net::IpAddr;

use reqwest::Url;
use sqlx::postgres::PgConnectOptions;

use super::pool;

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

//! Fetching a character's sheet, from the sites that the operator has listed and no other.

use std::fmt;
use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{Client, StatusCode, Url};
use unicode_normalization::UnicodeNormalization;

use crate::answer::{Refusal, Value};
use crate::character::files::FILE_BYTES;
use crate::request::Id;
use crate::store::KeyedMutex;

const PATIENCE: Duration = Duration::from_secs(8);
const MOST_REDIRECTS: usize = 3;
const LONGEST_ADDRESS: usize = 500;

pub struct SheetSites {
    origins: Vec<Url>,
    client: Client,
    /// A user fetches one sheet at a time.
    turns: KeyedMutex<Id>,
}

/// An address on a listed site. Only `SheetSites::allowed` makes one.
pub struct SheetAddress(Url);

impl fmt::Display for SheetAddress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

fn is_listed(origins: &[Url], url: &Url) -> bool {
    let has_login = !url.username().is_empty() || url.password().is_some();
    !has_login && origins.iter().any(|origin| origin.origin() == url.origin())
}

/// Discord users put an address in angle brackets to keep its preview away.
fn bare(text: &str) -> &str {
    text.trim().trim_matches(['<', '>'])
}

pub fn looks_like_address(text: &str) -> bool {
    let text = bare(text);
    text.contains("://") && !text.contains(char::is_whitespace) && Url::parse(text).is_ok()
}

impl SheetSites {
    pub fn new(origins: Vec<Url>) -> reqwest::Result<Self> {
        let listed = origins.clone();
        let redirects = Policy::custom(move |attempt| {
            if attempt.previous().len() <= MOST_REDIRECTS && is_listed(&listed, attempt.url()) {
                attempt.follow()
            } else {
                attempt.stop()
            }
        });
        let client = Client::builder()
            .redirect(redirects)
            .user_agent(concat!("Saiyomi/", env!("CARGO_PKG_VERSION")))
            .build()?;
        Ok(Self {
            origins,
            client,
            turns: KeyedMutex::new(),
        })
    }

    /// Contacts nothing.
    pub fn allowed(&self, typed: &str) -> Result<SheetAddress, Refusal> {
        if self.origins.is_empty() {
            return Err(text!("sheet-fetching-off").into());
        }
        let typed: String = typed.nfkc().collect();
        let typed = bare(&typed);
        let parsed = if typed.contains("://") {
            Url::parse(typed)
        } else {
            Url::parse(&format!("https://{typed}"))
        };
        if let Ok(mut url) = parsed
            && url.as_str().len() <= LONGEST_ADDRESS
        {
            url.set_fragment(None);
            // Old links to the public sites begin with `http:`.
            let mut secure = url.clone();
            if url.scheme() == "http"
                && secure.set_scheme("https").is_ok()
                && is_listed(&self.origins, &secure)
            {
                url = secure;
            }
            if is_listed(&self.origins, &url) {
                return Ok(SheetAddress(url));
            }
        }
        let sites = self
            .origins
            .iter()
            .map(|origin| Value::Code(origin.origin().ascii_serialization()));
        Err(text!("sheet-site-not-listed", sites = Value::list(sites)).into())
    }

    pub async fn fetch(&self, address: &SheetAddress, user: Id) -> Result<Vec<u8>, Refusal> {
        let mut url = address.0.clone();
        let others = address.0.query_pairs().filter(|(name, _)| name != "mode");
        url.query_pairs_mut()
            .clear()
            .extend_pairs(others)
            .append_pair("mode", "json");
        let in_turn = async {
            let _turn = self.turns.take(user).await;
            self.download(url).await
        };
        tokio::time::timeout(PATIENCE, in_turn)
            .await
            .map_err(|_| text!("sheet-site-silent"))?
    }

    async fn download(&self, url: Url) -> Result<Vec<u8>, Refusal> {
        let unreachable = |error: reqwest::Error| {
            tracing::warn!("a sheet was not fetched: {}", error.without_url());
            text!("sheet-site-silent")
        };
        let mut response = self.client.get(url).send().await.map_err(unreachable)?;
        match response.status() {
            StatusCode::OK => {}
            status if status.is_redirection() => return Err(text!("sheet-redirected").into()),
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS => {
                return Err(text!("sheet-site-refuses").into());
            }
            status if status.is_client_error() => return Err(text!("sheet-not-there").into()),
            _ => return Err(text!("sheet-site-silent").into()),
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(unreachable)? {
            FILE_BYTES.check_count(bytes.len() + chunk.len())?;
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed(typed: &str) -> Option<String> {
        let sites = SheetSites::new(vec![Url::parse("https://sheets.example").unwrap()]).unwrap();
        sites.allowed(typed).ok().map(|address| address.to_string())
    }

    #[test]
    fn an_address_is_taken_as_people_paste_it() {
        for typed in [
            "https://sheets.example/dx/?id=Ab",
            " <HTTPS://Sheets.example:443/dx/?id=Ab#top> ",
            "http://sheets.example/dx/?id=Ab",
            "sheets.example/dx/？id＝Ab",
        ] {
            assert_eq!(
                allowed(typed).as_deref(),
                Some("https://sheets.example/dx/?id=Ab"),
                "{typed}"
            );
        }
    }

    #[test]
    fn no_other_origin_is_allowed() {
        for typed in [
            "https://sheets.example.org/",
            "https://sheets.example@other.example/",
            "https://user@sheets.example/",
            "https://sheets.example:8443/",
            "https://a.sheets.example/",
            "ftp://sheets.example/",
            "file:///sheets.example",
            "",
        ] {
            assert_eq!(allowed(typed), None, "{typed}");
        }
    }
}

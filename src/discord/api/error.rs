//! Why a request to Discord failed, and whether it may have arrived.

use std::error::Error;
use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use serde_json::Value as Json;

use crate::answer::Text;

/// Discord's error codes.
pub const ALREADY_ANSWERED: i64 = 40060;
const TOO_MANY_EDITS: i64 = 30046;
const NO_HISTORY: i64 = 160_002;
const THREAD_ARCHIVED: i64 = 50083;
const BLOCKED_BY_AUTOMOD: [i64; 2] = [200_000, 200_001];

/// Holds no URL, since an interaction's URL holds its token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status} (code {code}{fields})")]
    Refused {
        status: StatusCode,
        code: i64,
        fields: String,
        /// The wait that a rate limit asks for.
        retry_after: Option<Duration>,
        /// An earlier try at the same request ended in a way that doesn't say whether it arrived.
        follows_doubt: bool,
    },
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    #[error("a request to Discord timed out")]
    TimedOut,
    #[error("a request or its answer was malformed")]
    Malformed,
    #[error("the channel takes no posts for now")]
    Withheld,
    #[error("a reply that the channel had to see was made private")]
    ForcedPrivate,
}

impl ApiError {
    /// Whether Discord refused what was sent, so that something plainer could still get through.
    pub fn is_about_content(&self) -> bool {
        match self {
            Self::Refused { status, code, .. } => {
                matches!(status.as_u16(), 400 | 403 | 413) && *code != ALREADY_ANSWERED
            }
            _ => false,
        }
    }

    /// Whether Discord surely didn't act on the request.
    pub fn is_certain(&self) -> bool {
        match self {
            Self::Refused {
                status,
                code,
                follows_doubt,
                ..
            } => status.is_client_error() && *code != ALREADY_ANSWERED && !follows_doubt,
            Self::Malformed | Self::Withheld | Self::ForcedPrivate => true,
            Self::Unreachable(_) | Self::TimedOut => false,
        }
    }

    pub fn is_blocked_by_automod(&self) -> bool {
        matches!(self, Self::Refused { code, .. } if BLOCKED_BY_AUTOMOD.contains(code))
    }

    /// Whether a message can no longer be edited, so that a new one has to be posted.
    pub fn forbids_edit(&self) -> bool {
        matches!(
            self,
            Self::Refused {
                code: TOO_MANY_EDITS | THREAD_ARCHIVED,
                ..
            }
        )
    }

    /// Whether the bot may not use the channel, or the channel is gone.
    pub fn is_denial(&self) -> bool {
        matches!(
            self,
            Self::Refused {
                status: StatusCode::FORBIDDEN | StatusCode::NOT_FOUND,
                ..
            }
        ) && !self.is_blocked_by_automod()
    }

    /// Whether the bot may post, but not as a reply to a message.
    pub fn forbids_reply(&self) -> bool {
        matches!(
            self,
            Self::Refused {
                code: NO_HISTORY,
                ..
            }
        )
    }

    pub fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == StatusCode::UNAUTHORIZED)
    }

    /// Whether the same request may well succeed later.
    pub fn is_passing(&self) -> bool {
        match self {
            Self::Refused { status, .. } => {
                status.is_server_error() || *status == StatusCode::TOO_MANY_REQUESTS
            }
            Self::Unreachable(_) | Self::TimedOut => true,
            Self::Malformed | Self::Withheld | Self::ForcedPrivate => false,
        }
    }

    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused { retry_after, .. } => *retry_after,
            _ => None,
        }
    }

    /// For the host.
    pub fn explain(&self) -> Text {
        if self.is_bad_token() {
            return text!("host-bad-token");
        }
        match self {
            Self::Refused {
                retry_after: Some(wait),
                ..
            } => {
                text!(
                    "host-rate-limited",
                    seconds = wait.as_secs_f64().ceil() as usize
                )
            }
            Self::Refused {
                status,
                code,
                fields,
                ..
            } => {
                text!(
                    "host-refused",
                    detail = format!("{status}, code {code}{fields}")
                )
            }
            Self::Unreachable(cause) => text!("host-unreachable", detail = cause.as_str()),
            Self::TimedOut | Self::Withheld => text!("host-timed-out"),
            Self::Malformed | Self::ForcedPrivate => text!("host-malformed"),
        }
    }

    pub(super) async fn of_refusal(response: Response) -> Self {
        let status = response.status();
        // A limit set by Discord's front, and not by its API, has only the header.
        let header = response.headers().get(RETRY_AFTER);
        let header_seconds = header.and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await.unwrap_or_default();
        let details: Json = serde_json::from_slice(&body).unwrap_or_default();
        let retry_after = match details["retry_after"].as_f64().or(header_seconds) {
            Some(seconds) if status == StatusCode::TOO_MANY_REQUESTS => {
                Duration::try_from_secs_f64(seconds).ok()
            }
            _ => None,
        };
        Self::Refused {
            status,
            code: details["code"].as_i64().unwrap_or(0),
            fields: faulty_fields(&details["errors"], ", at "),
            retry_after,
            follows_doubt: false,
        }
    }
}

impl From<reqwest::Error> for ApiError {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            return Self::TimedOut;
        }
        if error.is_builder() {
            return Self::Malformed;
        }
        let error = error.without_url();
        let mut root: &dyn Error = &error;
        while let Some(source) = root.source() {
            root = source;
        }
        Self::Unreachable(root.to_string())
    }
}

/// The paths in Discord's tree of errors. Its messages are left out: they may quote a user.
fn faulty_fields(errors: &Json, path: &str) -> String {
    let mut paths = String::new();
    let Some(branches) = errors.as_object() else {
        return paths;
    };
    for (key, inner) in branches {
        if key == "_errors" {
            paths += path.trim_end_matches('.');
        } else {
            paths += &faulty_fields(inner, &format!("{path}{key}."));
        }
    }
    paths
}

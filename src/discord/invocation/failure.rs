//! Why an invocation gets no answer.

use crate::discord::api::ApiError;
use crate::play::Lost;
use crate::store::RequestError;

#[derive(Debug)]
pub enum Failure {
    Request(RequestError),
    TooFast,
    /// Discord had stopped waiting before it arrived.
    Expired,
    /// Discord didn't take the reply.
    Undelivered(ApiError),
}

impl Failure {
    pub fn internal(detail: String) -> Self {
        Self::Request(RequestError::Internal(detail))
    }

    /// What became of a reply that failed so.
    pub fn lost(&self) -> Lost {
        match self {
            Self::Undelivered(error) if !error.is_certain() => Lost::Perhaps,
            Self::Undelivered(_) | Self::Request(_) | Self::TooFast | Self::Expired => Lost::Surely,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Request(RequestError::Refused(_)) => "refused",
            Self::Request(RequestError::Busy) => "busy",
            Self::Request(RequestError::Internal(_)) => "internal_error",
            Self::Request(_) => "database_failed",
            Self::TooFast => "rate_limited",
            Self::Expired | Self::Undelivered(_) => "undelivered",
        }
    }
}

/// poise asks for this. It is never shown.
impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.name())
    }
}

impl std::error::Error for Failure {}

impl<E: Into<RequestError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Request(error.into())
    }
}

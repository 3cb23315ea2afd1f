//! Why an invocation gets no answer.

use crate::discord::api::ApiError;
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

    /// Of a reply that failed so: whether it surely reached nobody.
    pub fn was_never_shown(&self) -> bool {
        match self {
            Self::Undelivered(error) => error.is_certain(),
            Self::Request(_) | Self::TooFast | Self::Expired => true,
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

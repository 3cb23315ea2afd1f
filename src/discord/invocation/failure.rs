//! Why an invocation gets no answer.

use crate::answer::Refusal;
use crate::discord::api::ApiError;
use crate::store::StoreError;

#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    TooFast,
    Busy,
    NotRead,
    NotSaved,
    NotConfirmed,
    /// Discord didn't take the reply.
    Undelivered(ApiError),
    Internal(String),
}

impl Failure {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Refused(_) => "refused",
            Self::TooFast => "rate_limited",
            Self::Busy => "busy",
            Self::NotRead | Self::NotSaved | Self::NotConfirmed => "database_failed",
            Self::Undelivered(_) => "undelivered",
            Self::Internal(_) => "internal_error",
        }
    }

    /// The store has logged the cause.
    pub fn not_read(_: StoreError) -> Self {
        Self::NotRead
    }

    pub fn not_saved(error: StoreError) -> Self {
        if let StoreError::Unconfirmed = error {
            Self::NotConfirmed
        } else {
            Self::NotSaved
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

impl<R: Into<Refusal>> From<R> for Failure {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

//! Why a player's request was not carried out.

use crate::answer::Refusal;

#[derive(Debug)]
pub enum RequestError {
    Refused(Refusal),
    /// It could not begin while anyone was still waiting for it.
    Busy,
    NotRead,
    NotSaved,
    /// The commit may have been on its way.
    NotConfirmed,
    /// Only inside a transaction. `Database::write` logs it, and says what became of the write.
    Database(sqlx::Error),
    Internal(String),
}

impl<R: Into<Refusal>> From<R> for RequestError {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<sqlx::Error> for RequestError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

impl RequestError {
    /// What the player is told.
    pub fn into_refusal(self) -> Refusal {
        match self {
            Self::Refused(refusal) => refusal,
            Self::Busy => text!("busy").into(),
            Self::NotRead => text!("not-read").into(),
            Self::NotSaved | Self::Database(_) => text!("not-saved").into(),
            Self::NotConfirmed => text!("not-confirmed").into(),
            Self::Internal(detail) => {
                tracing::error!("{detail}");
                text!("internal-error").into()
            }
        }
    }
}

//! Computing off the async threads, a few jobs at a time.

use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use crate::request::Id;
use crate::store::{KeyedMutex, RequestError, Turn};

/// Work that hasn't begun this long before the deadline couldn't be delivered in time.
const LEAST_TIME: Duration = Duration::from_secs(1);

/// Gives up waiting once there would be no time left to work and reply.
pub async fn in_time<T>(
    deadline: Instant,
    wait: impl Future<Output = T>,
) -> Result<T, RequestError> {
    let latest_start = deadline - LEAST_TIME;
    tokio::time::timeout_at(latest_start.into(), wait)
        .await
        .map_err(|_| RequestError::Busy)
}

pub struct Workers {
    free: Semaphore,
    /// A user waits here before waiting for a worker, so that nobody holds more than one.
    turns: KeyedMutex<Id>,
}

impl Workers {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            free: Semaphore::new(cores.clamp(2, 16)),
            turns: KeyedMutex::new(),
        }
    }

    pub async fn turn(&self, user: Id, deadline: Instant) -> Result<UsersTurn<'_>, RequestError> {
        Ok(UsersTurn {
            _turn: in_time(deadline, self.turns.take(user)).await?,
            free: &self.free,
            deadline,
        })
    }
}

/// One user's leave to run jobs. Their other requests wait until it is dropped.
pub struct UsersTurn<'a> {
    _turn: Turn<'a, Id>,
    free: &'a Semaphore,
    deadline: Instant,
}

impl UsersTurn<'_> {
    /// A job that can't start in time never does.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, RequestError> {
        let _worker = in_time(self.deadline, self.free.acquire()).await?;
        let done = tokio::task::spawn_blocking(job).await;
        done.map_err(|_| RequestError::Internal("a job panicked".to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Workers {
        async fn run<T: Send + 'static>(
            &self,
            user: Id,
            start_by: Instant,
            job: impl FnOnce() -> T + Send + 'static,
        ) -> Result<T, RequestError> {
            self.turn(user, start_by + LEAST_TIME).await?.run(job).await
        }
    }

    #[tokio::test]
    async fn a_panic_costs_one_job() {
        let (workers, later) = (Workers::new(), Instant::now() + Duration::from_secs(60));
        let panicked = workers.run(1, later, || panic!("on purpose")).await;
        assert!(matches!(panicked, Err::<(), _>(RequestError::Internal(_))));
        assert!(matches!(workers.run(1, later, || 7).await, Ok(7)));
    }

    #[tokio::test]
    async fn one_user_never_holds_a_second_worker() {
        let workers = Workers::new();
        let soon = || Instant::now() + Duration::from_millis(50);
        let _first = workers.turns.take(1).await;
        assert!(matches!(
            workers.run(1, soon(), || ()).await,
            Err(RequestError::Busy)
        ));
        assert!(workers.run(2, soon(), || ()).await.is_ok());
    }

    #[tokio::test]
    async fn a_job_that_cannot_start_in_time_is_dropped() {
        let workers = Workers::new();
        let _all = workers
            .free
            .acquire_many(workers.free.available_permits() as u32)
            .await;
        assert!(matches!(
            workers.run(1, Instant::now(), || ()).await,
            Err(RequestError::Busy)
        ));
    }
}

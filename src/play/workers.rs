//! Computing off the async threads, a few jobs at a time.

use crate::store::{Id, KeyedMutex, RequestError};
use std::time::Instant;
use tokio::sync::Semaphore;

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

    /// A job that can't start by `deadline` never does.
    pub async fn run<T: Send + 'static>(
        &self,
        user: Id,
        deadline: Instant,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, RequestError> {
        let turn = async { (self.turns.take(user).await, self.free.acquire().await) };
        let _turn = tokio::time::timeout_at(deadline.into(), turn)
            .await
            .map_err(|_| RequestError::Busy)?;
        let done = tokio::task::spawn_blocking(job).await;
        done.map_err(|_| RequestError::Internal("a job panicked".to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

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

//! Starting, pausing and ending a session.

use crate::answer::Refusal;
use crate::table::command::SessionCommand;
use crate::table::draft::Draft;
use crate::table::response::{Delivery, Response};
use crate::table::state::{Change, Session, SessionStatus};

impl Draft<'_> {
    pub fn change_session(&mut self, command: SessionCommand) -> Result<Response, Refusal> {
        let latest = self.situation.table.session;
        let running = latest.filter(|session| session.status != SessionStatus::Ended);
        let told = match (command, running) {
            (SessionCommand::Start, Some(session)) if session.status == SessionStatus::Open => {
                return Err(text!("session-open-already").into());
            }
            (SessionCommand::Start, Some(session)) => {
                self.set_session(Session {
                    status: SessionStatus::Open,
                    ..session
                });
                text!("session-resumed")
            }
            (SessionCommand::Start, None) => {
                self.set_session(Session {
                    id: self.caller.event,
                    number: latest.map_or(1, |session| session.number + 1),
                    starter: Some(self.caller.user),
                    status: SessionStatus::Open,
                    has_entries: false,
                });
                text!("session-started")
            }
            (SessionCommand::Pause, Some(session)) => {
                self.set_session(Session {
                    status: SessionStatus::Paused,
                    ..session
                });
                text!("session-paused")
            }
            (SessionCommand::Pause, None) => return Err(text!("session-none").into()),
            // One that has ended has its recap posted again.
            (SessionCommand::End, _) => {
                let session = latest.ok_or_else(|| text!("session-none"))?;
                self.set_session(Session {
                    status: SessionStatus::Ended,
                    ..session
                });
                return Ok(Response::Recap(session));
            }
        };
        Ok(Response::notice(told, Delivery::Public))
    }

    fn set_session(&mut self, after: Session) {
        let before = self.situation.table.session.replace(after);
        if before != Some(after) {
            self.changes.push(Change::Session { before, after });
        }
    }
}

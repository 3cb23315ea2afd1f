//! Starting, pausing and ending a session, and confirming its GM.

use crate::answer::Refusal;
use crate::table::command::SessionCommand;
use crate::table::draft::Draft;
use crate::table::press::SessionPress;
use crate::table::response::{Delivery, Response};
use crate::table::state::{Change, Session, SessionStatus};

impl Draft<'_> {
    pub fn change_session(&mut self, command: SessionCommand) -> Result<Response, Refusal> {
        let latest = self.situation.table.session;
        let running = latest.filter(|session| session.status != SessionStatus::Ended);
        match (command, running) {
            (SessionCommand::Start, Some(session)) => self.resume(session),
            (SessionCommand::Start, None) => {
                let session = Session {
                    id: self.caller.event,
                    number: latest.map_or(1, |session| session.number + 1),
                    starter: Some(self.caller.user),
                    is_confirmed: false,
                    status: SessionStatus::Open,
                    changed_at: self.caller.time,
                    active_at: Some(self.caller.time),
                    has_entries: false,
                };
                self.set_session(session);
                Ok(Response::SessionStarted(session))
            }
            (SessionCommand::Pause, Some(session)) => {
                self.set_status(session, SessionStatus::Paused);
                Ok(Response::notice(text!("session-paused"), Delivery::Public))
            }
            (SessionCommand::Pause, None) => Err(text!("session-none").into()),
            // One that has ended has its recap posted again.
            (SessionCommand::End, _) => {
                let session = latest.ok_or_else(|| text!("session-none"))?;
                self.set_status(session, SessionStatus::Ended);
                Ok(Response::Recap(session))
            }
        }
    }

    fn resume(&mut self, session: Session) -> Result<Response, Refusal> {
        if session.status_at(self.caller.time) != SessionStatus::Open {
            self.set_status(session, SessionStatus::Open);
            return Ok(Response::notice(text!("session-resumed"), Delivery::Public));
        }
        let seen = self.seen();
        if seen.is_viewer(session.starter) && !session.is_confirmed && !seen.is_manager() {
            return Ok(Response::SessionStarted(session));
        }
        Err(text!("session-open-already").into())
    }

    pub fn press_session(&mut self, press: SessionPress) -> Result<Response, Refusal> {
        let session = self
            .situation
            .table
            .session
            .ok_or_else(|| text!("session-none"))?;
        match press {
            SessionPress::Confirm if session.is_confirmed => Err(text!("done-already").into()),
            SessionPress::Confirm => {
                self.set_session(Session {
                    is_confirmed: true,
                    ..session
                });
                let told = text!("session-gm-confirmed", name = self.caller.name.as_str());
                Ok(Response::notice(told, Delivery::Public))
            }
            SessionPress::Resume(_)
                if session.status_at(self.caller.time) == SessionStatus::Open =>
            {
                Err(text!("done-already").into())
            }
            SessionPress::Resume(roll) => {
                self.resumes_from = Some(roll);
                self.resume(session)
            }
        }
    }

    fn set_status(&mut self, session: Session, status: SessionStatus) {
        if session.status_at(self.caller.time) != status {
            self.set_session(session.with_status(status, self.caller.time));
        }
    }

    fn set_session(&mut self, after: Session) {
        let before = self.situation.table.session.replace(after);
        self.changes.push(Change::Session { before, after });
    }
}

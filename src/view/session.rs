//! What the channel is told about its session.

use super::reply::{Control, Reply};
use crate::answer::Language;
use crate::request::{Caller, EventId};
use crate::table::{Press, Session, SessionPress, SessionStatus, Visible};

/// A manager is the table's GM already.
pub fn started(session: Session, caller: &Caller) -> Reply {
    let language = caller.language;
    if caller.is_manager {
        return Reply::notice(&[text!("session-started")], language);
    }
    let lines = [
        text!("session-started"),
        text!("session-confirm-gm", name = caller.name.as_str()),
    ];
    let press = Press::Session {
        id: session.id,
        press: SessionPress::Confirm,
    };
    Reply {
        controls: vec![Control::new(&text!("button-confirm-gm"), press, language)],
        ..Reply::notice(&lines, language)
    }
}

/// For the reply of the roll that found the session idle, for as long as it is.
pub fn offer_resume(seen: &Visible, roll: EventId, language: Language, reply: &mut Reply) {
    let Some(session) = seen
        .session()
        .filter(|session| session.status == SessionStatus::Idle)
    else {
        return;
    };
    reply.page.body = format!(
        "{}\n{}",
        reply.page.body,
        language.markdown().say(&text!("session-idle"))
    );
    let press = Press::Session {
        id: session.id,
        press: SessionPress::Resume(roll),
    };
    reply
        .controls
        .push(Control::new(&text!("button-resume"), press, language));
}

//! Load, decide, commit. If something has changed meanwhile, the command is decided again on the same dice.

use futures_util::future::BoxFuture;

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use super::dice::CommandDice;
use super::handle::Play;
use super::workers::{UsersTurn, in_time};
use crate::odds::Meter;
use crate::request::{Caller, EventId};
use crate::store::{Commit, Committed, Freshness, NewEvent, RequestError};
use crate::table::{
    Command, Delivery, Event, IdempotencyKey, Performed, Response, SessionStatus, Visible, World,
    decide,
};
use crate::view::{self, Shown};

/// Only another process, or another channel with the same character, can cause a conflict.
const MOST_TRIES: usize = 8;
/// A call may need a pattern and a roll for each member of a full party.
const MOST_FETCHES: usize = 30;

pub struct Played {
    pub shown: Shown,
    /// `None` if nothing was stored, as for a roll that changed nothing.
    pub event: Option<EventId>,
    /// Of two replies about one table, that with the higher number shows the later state.
    pub sequence: u64,
    /// An action's answer, for a front end that words it for itself.
    pub result: Option<Performed>,
    /// It had been done already, and `shown` is what it showed then.
    pub is_repeat: bool,
    /// If its reply turns out to be private, it is to be taken back as a lost one is.
    pub must_be_seen: bool,
}

/// A command that has been decided and put into words, and is still to be written.
struct Decided {
    shown: Shown,
    result: Option<Performed>,
    commit: Option<Commit>,
    has_changed_play: bool,
    must_be_seen: bool,
}

/// `None` for what leaves no trace, such as a look at the board or plain dice outside a session.
fn new_event(
    event: &Event,
    shown: &Shown,
    caller: &Caller,
    command: &Command,
    meter: &Meter,
) -> Option<NewEvent> {
    if command.is_withdrawal() {
        return None;
    }
    let session = event.situation.table.session;
    let mut log = Vec::new();
    if event.has_found_session_idle
        || session.is_some_and(|session| session.status == SessionStatus::Open)
    {
        log = view::log_entries(
            event,
            &Visible::to_caller(&event.situation, caller, meter).to_channel(),
            caller.language,
        );
    }
    let key = command.key(caller);
    let uses_up_its_button =
        !matches!(key, IdempotencyKey::Command(_)) && matches!(event.response, Response::Result(_));
    let is_kept = event.has_changed_play() || !log.is_empty() || uses_up_its_button;
    is_kept.then(|| NewEvent {
        key,
        receipt: view::receipt(event, shown, caller, meter),
        log,
    })
}

/// All the computing that a command takes. No lock of the database's is held meanwhile.
fn work_out(
    world: &World,
    caller: &Caller,
    command: &Command,
    dice: &mut CommandDice,
) -> Result<Decided, RequestError> {
    dice.rewind();
    let event = decide(world, caller, command, dice, &caller.meter())?;
    // What has been done is shown, however much work it took.
    let meter = Meter::for_question();
    let shown = view::show(&event, caller, &meter);
    let commit = Commit::new(
        world,
        caller,
        &event,
        new_event(&event, &shown, caller, command, &meter),
    )?;
    Ok(Decided {
        shown,
        commit,
        has_changed_play: event.has_changed_play(),
        must_be_seen: event.must_be_seen,
        result: match event.response {
            Response::Result(done) => Some(done.performed),
            _ => None,
        },
    })
}

/// One command on its way through.
struct Attempts<'a> {
    play: &'a Play,
    turn: UsersTurn<'a>,
    caller: Arc<Caller>,
    command: Arc<Command>,
    /// Away while a worker has them.
    dice: Option<CommandDice>,
}

impl Play {
    /// Boxed, so that its callers' own futures stay small.
    pub fn play<'a>(
        &'a self,
        caller: &'a Caller,
        command: Command,
    ) -> BoxFuture<'a, Result<Played, RequestError>> {
        match self.bcdice {
            Some(_) => Box::pin(self.play_with_bcdice(caller.clone(), command)),
            None => Box::pin(self.play_in_turn(caller, command)),
        }
    }

    /// It is decided again each time that something which it lacked has been fetched.
    async fn play_with_bcdice(
        &self,
        mut caller: Caller,
        command: Command,
    ) -> Result<Played, RequestError> {
        for _ in 0..MOST_FETCHES {
            match self.play_in_turn(&caller, command.clone()).await {
                Err(RequestError::Refused(refusal)) => self.fetch_for(refusal, &mut caller).await?,
                played => return played,
            }
        }
        Err(RequestError::Busy)
    }

    async fn play_in_turn(
        &self,
        caller: &Caller,
        command: Command,
    ) -> Result<Played, RequestError> {
        // The user's turn comes first, so that one who has many commands waiting holds up no table.
        let turn = self.workers.turn(caller.user, caller.deadline).await?;
        let mut attempts = Attempts {
            play: self,
            turn,
            caller: Arc::new(caller.clone()),
            command: Arc::new(command),
            dice: Some(CommandDice::new(self.scripted_dice.clone())),
        };
        match attempts.run().await {
            Err(RequestError::NotRead) if attempts.command.works_without_a_store() => {
                attempts.run_without_store().await
            }
            played => played,
        }
    }
}

impl Attempts<'_> {
    async fn run(&mut self) -> Result<Played, RequestError> {
        let (play, caller, command) = (
            self.play,
            Arc::clone(&self.caller),
            Arc::clone(&self.command),
        );
        let table = play.store.table(caller.place, Freshness::Cached).await?;
        let mut _table_turn = None;
        if command.concerns_others(&table) {
            _table_turn =
                Some(in_time(caller.deadline, play.tables.take(caller.place.own())).await?);
        }
        // A typed command is seldom a repeat, so its key is looked up only once something has gone wrong.
        let is_typed = matches!(command.key(&caller), IdempotencyKey::Command(_));
        for tried in 0..MOST_TRIES {
            if (tried > 0 || !is_typed)
                && let Some(repeat) = self.as_repeat().await?
            {
                return Ok(repeat);
            }
            let freshness = if tried > 0 || command.needs_the_latest() {
                Freshness::Latest
            } else {
                Freshness::Cached
            };
            let mut decided = match self
                .decide(play.load(&caller, &command, freshness).await?)
                .await
            {
                Err(refused @ RequestError::Refused(_)) if is_typed => {
                    return self.as_repeat().await.ok().flatten().ok_or(refused);
                }
                decided => decided?,
            };
            let Some(commit) = decided.commit.take() else {
                return Ok(self.played(decided, None));
            };
            let room = play
                .store
                .require_room(caller.user, caller.place.guild, commit.bytes())
                .await;
            if !command.only_winds_down(caller.user) {
                room?;
            }
            let event = commit.has_event.then_some(caller.event);
            match play.store.commit(commit).await {
                Ok(Committed::Yes) => return Ok(self.played(decided, event)),
                Ok(Committed::Conflict) => {}
                // With nothing to charge, a roll goes on while the database is away.
                Err(RequestError::NotSaved) if !decided.has_changed_play => {
                    return Ok(self.played(decided, None));
                }
                Err(error) => return Err(error),
            }
        }
        Err(RequestError::Busy)
    }

    /// What can't be read as plain dice may be a name on a sheet that is out of reach.
    async fn run_without_store(&mut self) -> Result<Played, RequestError> {
        match self.decide(World::default()).await {
            Err(RequestError::Refused(_)) => Err(RequestError::NotRead),
            decided => Ok(self.played(decided?, None)),
        }
    }

    async fn decide(&mut self, world: World) -> Result<Decided, RequestError> {
        let (caller, command) = (Arc::clone(&self.caller), Arc::clone(&self.command));
        let mut dice = self.dice.take().ok_or(RequestError::Busy)?;
        let job = move || (work_out(&world, &caller, &command, &mut dice), dice);
        let (decided, dice) = self.turn.run(job).await?;
        self.dice = Some(dice);
        decided
    }

    /// `None` unless the command has been done already.
    async fn as_repeat(&self) -> Result<Option<Played>, RequestError> {
        let (caller, key) = (&self.caller, self.command.key(&self.caller));
        if matches!(key, IdempotencyKey::AfterRoll(roll) if roll.id.is_expired_at(caller.event)) {
            return Err(text!("roll-too-old").into());
        }
        let earlier = self.play.store.earlier(key).await?;
        let Some(first) = earlier.first else {
            if earlier.is_origin_retracted {
                return Err(text!("roll-taken-back").into());
            }
            return Ok(None);
        };
        let reply = view::shown_again(
            first.reply,
            first.event.user == caller.user,
            &self.command,
            caller,
        )?;
        Ok(Some(Played {
            shown: Shown::Message(reply, Delivery::Private),
            event: None,
            sequence: 0,
            result: None,
            is_repeat: true,
            must_be_seen: false,
        }))
    }

    fn played(&self, decided: Decided, event: Option<EventId>) -> Played {
        Played {
            shown: decided.shown,
            event,
            sequence: self.play.decided.fetch_add(1, SeqCst) + 1,
            result: decided.result,
            is_repeat: false,
            must_be_seen: decided.must_be_seen,
        }
    }
}

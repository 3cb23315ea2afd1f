//! Who may give each command. `decide` checks it here, before any rule runs.

use super::command::{Command, FightCommand, PartyCommand, SessionCommand, UndoCause};
use super::press::{FightPress, PanelPress, Press, SessionPress, ShownTurn};
use super::situation::Situation;
use super::state::{
    ATTACKER, Change, Fight, Fighter, Panel, PastEvent, Row, Session, SessionStatus,
};
use super::visible::Visible;
use crate::answer::Refusal;
use crate::notation::name_key;
use crate::request::{EventRef, Id};
use crate::table::visible::Present;

pub enum Access<'a> {
    /// It changes nothing but the caller's own, or only shows what they may see.
    Anyone,
    FightsGm,
    FightsGmOrManager,
    TablesGm,
    /// Anyone while the channel has no fight, and then its GM or a manager.
    WhoeverMayRunAFight,
    /// For taking a fight over.
    Manager,
    /// For taking others out of the party.
    PartyManager,
    /// For a press: its player, or a GM who stands in for them.
    Fighter(&'a Fighter),
    /// For those whom the caller has named: their player, or the table's GM. An enemy is the fight's GM's.
    Named(Vec<Present>),
    /// Anyone in the party, or the table's GM.
    AtTheTable,
    /// Its player, or whoever runs the panel.
    Row(&'a Panel, &'a Row),
    /// Anyone with a character in the fight, or its GM.
    InTheFight,
    /// Whoever runs it, or the table's GM.
    RunsPanel(&'a Panel),
    /// Whoever made the panel, or runs it.
    PanelOwner(&'a Panel),
    /// The table's GM, or anyone who doesn't play: a secret roll changes nobody.
    RollsInSecret,
    /// For an Undo: whoever took the step, or else one who may undo another's.
    Author {
        author: Id,
        may_undo_anothers: bool,
    },
    /// Or a manager.
    SessionStarter(Session),
    /// A manager, or a member other than its starter.
    ConfirmsGm(Session),
}

impl Access<'_> {
    pub fn check(&self, seen: &Visible, situation: &Situation) -> Result<(), Refusal> {
        let not_yours =
            |fighter: &Fighter| text!("fighter-not-yours", name = fighter.name.as_str());
        let (is_allowed, refusal) = match *self {
            Self::Anyone => return Ok(()),
            Self::FightsGmOrManager if seen.is_manager() => return Ok(()),
            Self::FightsGm | Self::FightsGmOrManager => {
                seen.known_fight()?;
                (seen.is_fights_gm(), text!("fight-gm-only"))
            }
            Self::TablesGm => (seen.is_tables_gm(), text!("tables-gm-only")),
            Self::WhoeverMayRunAFight => (
                situation.fight().is_none() || seen.is_fights_gm() || seen.is_manager(),
                text!("fight-is-anothers"),
            ),
            Self::Manager => (seen.is_manager(), text!("fight-is-anothers")),
            Self::PartyManager => (seen.is_manager(), text!("party-needs-manager")),
            Self::Named(ref named) => {
                return named
                    .iter()
                    .try_for_each(|each| seen.require_acting_for(each));
            }
            Self::Fighter(fighter) if fighter.player.is_none() => {
                (seen.is_fights_gm(), text!("fight-gm-only"))
            }
            Self::Fighter(fighter) => (seen.controls(fighter), not_yours(fighter)),
            Self::AtTheTable => (
                seen.is_member() || seen.is_tables_gm(),
                text!("members-only"),
            ),
            Self::Row(panel, row) => (
                seen.acts_for(panel, row),
                match row.player {
                    Some(_) => text!("fighter-not-yours", name = row.shown_name()),
                    None => text!("fight-gm-only"),
                },
            ),
            Self::InTheFight => (
                !seen.own_fighters().is_empty() || seen.is_fights_gm() || seen.is_sessions_gm(),
                text!("fight-not-in"),
            ),
            Self::RunsPanel(panel) => (
                seen.runs(panel) || seen.is_tables_gm(),
                text!("tables-gm-only"),
            ),
            Self::PanelOwner(panel) => (
                seen.runs(panel) || seen.is_viewer(Some(panel.owner)),
                text!("call-not-yours"),
            ),
            Self::RollsInSecret => (
                seen.is_tables_gm() || !seen.plays(),
                text!("tables-gm-only"),
            ),
            Self::Author {
                author,
                may_undo_anothers,
            } => (
                may_undo_anothers || seen.is_viewer(Some(author)),
                text!("undo-nothing-of-yours"),
            ),
            Self::SessionStarter(session) => (
                seen.is_manager() || seen.is_viewer(session.starter),
                text!("session-not-yours"),
            ),
            Self::ConfirmsGm(session) => (
                seen.is_manager() || (seen.is_member() && !seen.is_viewer(session.starter)),
                text!("session-confirm-needs-member"),
            ),
        };
        if is_allowed {
            Ok(())
        } else {
            Err(refusal.into())
        }
    }
}

/// Every variant is listed, so that a new command has to say who may give it.
pub fn access<'a>(
    command: &Command,
    seen: &Visible<'a>,
    situation: &'a Situation,
    past: &[PastEvent],
) -> Result<Access<'a>, Refusal> {
    Ok(match command {
        Command::Roll(roll) => match &roll.actor {
            Some(name) => Access::Named(vec![seen.with_sheet_named(name)?]),
            None => Access::Anyone,
        },
        // Each of these holds one of the caller's own characters, or none.
        Command::Do { .. } | Command::Choose { .. } | Command::Character(_) => Access::Anyone,
        Command::Undo { event, cause } => of_undo(*event, *cause, seen, past),
        // Who may give to an enemy is asked once the holders' names are read.
        Command::Give { .. } => Access::Anyone,
        Command::Call {
            is_secret: true, ..
        } => Access::RollsInSecret,
        Command::Call { .. } => Access::Anyone,
        Command::Fight(command) => match command {
            FightCommand::Add(_) | FightCommand::Start(_) | FightCommand::StartSaved(_) => {
                Access::WhoeverMayRunAFight
            }
            FightCommand::Show { .. } => Access::Anyone,
            FightCommand::Set { name, .. } => Access::Named(
                seen.fighters_named(name)?
                    .into_iter()
                    .map(Present::from)
                    .collect(),
            ),
            FightCommand::Remove { .. } => Access::FightsGm,
            FightCommand::End => Access::FightsGmOrManager,
        },
        Command::Party(command) => of_party(command, seen),
        Command::Session(command) => of_session(*command, seen),
        Command::Press { press, .. } => match press {
            Press::Fight { id, press } => {
                let fight = situation.fight().filter(|fight| fight.id == *id);
                of_board(
                    fight.ok_or_else(|| text!("fight-over"))?,
                    *press,
                    seen,
                    past,
                )?
            }
            Press::Panel {
                revision, press, ..
            } => {
                let panel = seen.panel().ok_or_else(|| text!("panel-gone"))?;
                of_panel(panel, *revision, *press, seen)?
            }
            Press::Session { id, press } => {
                let session = seen
                    .session()
                    .filter(|session| session.id == *id && session.status != SessionStatus::Ended);
                let session = session.ok_or_else(|| text!("session-over"))?;
                match press {
                    SessionPress::Confirm => Access::ConfirmsGm(session),
                    SessionPress::Resume(_) => of_session(SessionCommand::Start, seen),
                }
            }
            // A challenger joins as themselves, and the rows of a call are each their player's.
            Press::Call { .. } | Press::Challenge(_) => Access::Anyone,
            // Each of these looks up whom it is for among those that the presser may act for.
            Press::Give(_) | Press::EffectsAt(_) | Press::EffectsOf { .. } | Press::Fill { .. } => {
                Access::Anyone
            }
        },
    })
}

/// Nobody chose the pause of a session that has gone idle, so anyone in the party may lift it.
fn of_session(command: SessionCommand, seen: &Visible) -> Access<'static> {
    let Some(session) = seen.session() else {
        return Access::Anyone;
    };
    match (command, session.status) {
        // Anyone may see its recap again, or start the next.
        (_, SessionStatus::Ended) => Access::Anyone,
        (SessionCommand::Start, SessionStatus::Open | SessionStatus::Idle) if seen.is_member() => {
            Access::Anyone
        }
        // Or nobody but a manager could stop one whose starter has been forgotten.
        (SessionCommand::Pause | SessionCommand::End, _)
            if session.starter.is_none() && seen.is_member() =>
        {
            Access::Anyone
        }
        _ => Access::SessionStarter(session),
    }
}

fn changes_of(event: EventRef, past: &[PastEvent]) -> &[Change] {
    let found = past.iter().find(|past| past.event == event);
    found
        .and_then(|past| past.changes.as_deref())
        .unwrap_or_default()
}

fn has_changed_viewer(changes: &[Change], seen: &Visible) -> bool {
    let mut characters = changes.iter().filter_map(Change::character);
    characters.any(|who| seen.is_viewer(Some(who.user)))
}

fn corrects_an_enemy(change: &Change) -> bool {
    let Change::Actor { actor, changed, .. } = change else {
        return false;
    };
    actor.is_enemy() && changed.iter().any(|changed| !changed.is_seen_by_all())
}

fn of_undo(
    event: EventRef,
    cause: UndoCause,
    seen: &Visible,
    past: &[PastEvent],
) -> Access<'static> {
    let changes = changes_of(event, past);
    // Whoever corrected an enemy may have lost the fight to another since.
    if cause != UndoCause::NeverShown
        && seen.is_viewer(Some(event.user))
        && !changes.is_empty()
        && changes.iter().all(corrects_an_enemy)
    {
        return Access::FightsGm;
    }
    Access::Author {
        author: event.user,
        may_undo_anothers: has_changed_viewer(changes, seen),
    }
}

fn of_party(command: &PartyCommand, seen: &Visible) -> Access<'static> {
    let members = seen.party().iter();
    let takes_anothers = match command {
        PartyCommand::Join(_) | PartyCommand::Add(_) | PartyCommand::Remove(None) => false,
        PartyCommand::Clear => members
            .clone()
            .any(|member| !seen.is_viewer(Some(member.user))),
        // Of two with one name, a player means their own.
        PartyCommand::Remove(Some(name)) => {
            let mut named = members
                .filter(|member| name_key(&member.name) == name_key(name))
                .peekable();
            named.peek().is_some() && named.all(|member| !seen.is_viewer(Some(member.user)))
        }
    };
    if takes_anothers {
        Access::PartyManager
    } else {
        Access::Anyone
    }
}

/// Ending a turn is for whoever's it is. With nobody's left to end, anyone at the table ends the round.
fn of_turn<'a>(shown: ShownTurn, seen: &Visible<'a>) -> Access<'a> {
    match seen.still_to_end(shown) {
        Some(fighter) => Access::Fighter(fighter),
        None if seen.is_present_turn(shown) && seen.current().is_none() => Access::AtTheTable,
        None => Access::Anyone,
    }
}

/// A press on a board whose turn has passed only shows the present, which anyone may ask for.
fn of_board<'a>(
    fight: &'a Fight,
    press: FightPress,
    seen: &Visible<'a>,
    past: &[PastEvent],
) -> Result<Access<'a>, Refusal> {
    let for_fighter = |found: Option<&'a Fighter>| {
        Ok(Access::Fighter(found.ok_or_else(|| text!("fight-not-in"))?))
    };
    match press {
        FightPress::Act(None) | FightPress::Places => for_fighter(seen.who_would_act()),
        FightPress::Act(Some(number)) => for_fighter(fight.fighter(number)),
        FightPress::Attack(picked) => for_fighter(fight.fighter(picked.by)),
        FightPress::Recover { fighter, .. } | FightPress::Move { fighter, .. } => {
            for_fighter(fight.fighter(fighter))
        }
        FightPress::Wait(shown) => Ok(seen
            .who_would_wait(shown)
            .map_or(Access::Anyone, Access::Fighter)),
        FightPress::Next(shown) => Ok(of_turn(shown, seen)),
        FightPress::Undo(shown) if let Some(last) = fight.step_to_undo(shown) => {
            Ok(Access::Author {
                author: last.user,
                may_undo_anothers: seen.is_fights_gm()
                    || has_changed_viewer(changes_of(last, past), seen),
            })
        }
        FightPress::Undo(_) => Ok(Access::Anyone),
        FightPress::GmView | FightPress::Start | FightPress::Show => Ok(Access::FightsGm),
        FightPress::TakeOver => Ok(Access::Manager),
    }
}

fn of_panel<'a>(
    panel: &'a Panel,
    revision: u32,
    press: PanelPress,
    seen: &Visible<'a>,
) -> Result<Access<'a>, Refusal> {
    let for_row = |position: usize| {
        let row = panel
            .rows
            .get(position)
            .ok_or_else(|| text!("unreadable-button"))?;
        Ok(Access::Row(panel, row))
    };
    match press {
        // These find the presser's own row or fighter. Only whoever runs the panel is given another's.
        PanelPress::Choose { .. }
        | PanelPress::Cover { .. }
        | PanelPress::Assist(_)
        | PanelPress::Oppose => Ok(Access::Anyone),
        PanelPress::RollRest => Ok(Access::RunsPanel(panel)),
        PanelPress::Apply => Ok(Access::TablesGm),
        PanelPress::Close => Ok(Access::PanelOwner(panel)),
        PanelPress::Aim(_) => for_row(ATTACKER),
        PanelPress::Damage { by, .. } => for_row(by),
        PanelPress::Adjust => seen.running_attack(panel).map(|_| Access::InTheFight),
        PanelPress::Board => {
            seen.running_attack(panel)?;
            Ok(seen
                .turn_of_attack(panel)
                .map_or(Access::Anyone, |turn| of_turn(turn, seen)))
        }
        PanelPress::Undo if panel.attack.is_some() && revision == panel.revision => {
            if seen.last_step_done_to_viewer(panel).is_some() {
                return Ok(Access::Anyone);
            }
            for_row(panel.row_that_undoes())
        }
        PanelPress::Undo if panel.attack.is_some() || seen.has_undone_since(panel, revision) => {
            Ok(Access::Anyone)
        }
        PanelPress::Undo => {
            let step = seen
                .step_to_undo(panel)
                .ok_or_else(|| text!("undo-nothing-of-yours"))?;
            Ok(Access::Author {
                author: panel.steps[step].event.user,
                may_undo_anothers: seen.runs(panel)
                    || panel.steps[step]
                        .owners
                        .iter()
                        .any(|&owner| seen.is_viewer(Some(owner))),
            })
        }
    }
}

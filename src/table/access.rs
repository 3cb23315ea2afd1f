//! Who may give each command. `decide` checks it here, before any rule runs.

use super::command::{Command, FightCommand, PartyCommand, SessionCommand};
use super::press::{FightPress, PanelPress, Press};
use super::situation::Situation;
use super::state::{ATTACKER, Fight, Fighter, Panel, Row, SessionStatus};
use super::visible::{Visible, one_named};
use crate::answer::Refusal;
use crate::notation::name_key;
use crate::request::Id;

pub enum Access<'a> {
    /// It changes nothing but the caller's own, or only shows what they may see.
    Anyone,
    Gm,
    GmOrManager,
    /// Anyone while the channel has no fight, and then its GM or a manager.
    WhoeverMayRunAFight,
    /// For taking a fight over.
    Manager,
    /// For taking others out of the party.
    PartyManager,
    /// Its player, or the GM.
    Fighter(&'a Fighter),
    /// Its player, or whoever runs the panel.
    Row(&'a Panel, &'a Row),
    /// Anyone with a character in the fight, or its GM.
    InTheFight(&'a Panel),
    RunsPanel(&'a Panel),
    /// Whoever made the panel, or runs it.
    PanelOwner(&'a Panel),
    RollsForOthers,
    /// For an Undo: whoever took the step, or else one who may undo anybody's.
    Author {
        author: Id,
        may_undo_anybodys: bool,
    },
    /// Or a manager.
    SessionStarter(Id),
}

impl Access<'_> {
    pub fn check(&self, seen: &Visible, situation: &Situation) -> Result<(), Refusal> {
        let (is_allowed, refusal) = match *self {
            Self::Anyone => return Ok(()),
            Self::GmOrManager if seen.is_manager() => return Ok(()),
            Self::Gm | Self::GmOrManager => {
                seen.known_fight()?;
                (seen.is_gm(), text!("fight-gm-only"))
            }
            Self::WhoeverMayRunAFight => (
                situation.fight().is_none() || seen.is_gm() || seen.is_manager(),
                text!("fight-is-anothers"),
            ),
            Self::Manager => (seen.is_manager(), text!("fight-is-anothers")),
            Self::PartyManager => (seen.is_manager(), text!("party-needs-manager")),
            Self::Fighter(fighter) => (
                seen.controls(fighter),
                text!("fighter-not-yours", name = fighter.name.as_str()),
            ),
            Self::Row(panel, row) => (
                seen.is_viewer(row.player) || seen.runs(panel),
                match row.player {
                    Some(_) => text!("fighter-not-yours", name = row.shown_name()),
                    None => text!("fight-gm-only"),
                },
            ),
            Self::InTheFight(panel) => (
                !seen.own_fighters().is_empty() || seen.runs(panel),
                text!("fight-not-in"),
            ),
            Self::RunsPanel(panel) => (seen.runs(panel), text!("call-gm-only")),
            Self::PanelOwner(panel) => (
                seen.runs(panel) || seen.is_viewer(Some(panel.owner)),
                text!("call-gm-only"),
            ),
            Self::RollsForOthers => (seen.may_roll_for_others(), text!("call-gm-only")),
            Self::Author {
                author,
                may_undo_anybodys,
            } => (
                may_undo_anybodys || seen.is_viewer(Some(author)),
                text!("undo-nothing-of-yours"),
            ),
            Self::SessionStarter(starter) => (
                seen.is_manager() || seen.is_viewer(Some(starter)),
                text!("session-not-yours"),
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
) -> Result<Access<'a>, Refusal> {
    Ok(match command {
        Command::Roll(roll) => match &roll.actor {
            Some(name) => Access::Fighter(one_named(&seen.started_fight()?.fighters, name)?),
            None => Access::Anyone,
        },
        // Each of these holds one of the caller's own characters or events, or none.
        Command::Do { .. }
        | Command::Choose { .. }
        | Command::Character(_)
        | Command::Undo { .. } => Access::Anyone,
        Command::Give { .. } => Access::Anyone,
        Command::Call {
            is_secret: true, ..
        } => Access::RollsForOthers,
        Command::Call { .. } => Access::Anyone,
        Command::Fight(command) => match command {
            FightCommand::Add(_) | FightCommand::Start(_) => Access::WhoeverMayRunAFight,
            FightCommand::Show { .. } => Access::Anyone,
            FightCommand::Set { name, .. } => {
                Access::Fighter(one_named(&seen.known_fight()?.fighters, name)?)
            }
            FightCommand::Remove { .. } => Access::Gm,
            FightCommand::End => Access::GmOrManager,
        },
        Command::Party(command) => of_party(command, seen),
        Command::Session(SessionCommand::Start) => Access::Anyone,
        Command::Session(SessionCommand::Pause | SessionCommand::End) => {
            // Anyone may see the recap of one that has ended.
            let running = situation
                .table
                .session
                .filter(|session| session.status != SessionStatus::Ended);
            running
                .and_then(|session| session.starter)
                .map_or(Access::Anyone, Access::SessionStarter)
        }
        Command::Press { press, .. } => match press {
            Press::Fight { id, press } => {
                let fight = situation.fight().filter(|fight| fight.id == *id);
                of_board(fight.ok_or_else(|| text!("fight-over"))?, *press, seen)?
            }
            Press::Panel {
                revision, press, ..
            } => {
                let panel = seen.panel().ok_or_else(|| text!("panel-gone"))?;
                of_panel(panel, *revision, *press, seen)?
            }
            // A challenger joins as themselves, and the rows of a call are each their player's.
            Press::AfterFight { .. } | Press::Challenge(_) => Access::Anyone,
        },
    })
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

/// Ending a turn is for whoever's it is.
fn of_turn<'a>(seen: &Visible<'a>) -> Access<'a> {
    seen.current().map_or(Access::Gm, Access::Fighter)
}

/// A press on a board whose turn has passed only shows the present, which anyone may ask for.
fn of_board<'a>(
    fight: &'a Fight,
    press: FightPress,
    seen: &Visible<'a>,
) -> Result<Access<'a>, Refusal> {
    let for_fighter = |found: Option<&'a Fighter>| {
        Ok(Access::Fighter(found.ok_or_else(|| text!("fight-not-in"))?))
    };
    match press {
        FightPress::Act(None) => for_fighter(seen.who_would_act()),
        FightPress::Act(Some(number)) => for_fighter(fight.fighter(number)),
        FightPress::Attack(picked) => for_fighter(fight.fighter(picked.by)),
        FightPress::Wait(_) => for_fighter(seen.who_would_wait()),
        FightPress::Next(shown) if shown == fight.turn_serial => Ok(of_turn(seen)),
        FightPress::Undo(shown) if let Some(last) = fight.step_to_undo(shown) => {
            Ok(Access::Author {
                author: last.user,
                may_undo_anybodys: seen.is_gm(),
            })
        }
        FightPress::Next(_) | FightPress::Undo(_) => Ok(Access::Anyone),
        FightPress::GmView => Ok(Access::Gm),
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
        PanelPress::Close => Ok(Access::PanelOwner(panel)),
        PanelPress::Aim(_) => for_row(ATTACKER),
        PanelPress::Damage { by, .. } => for_row(by),
        PanelPress::Adjust => seen
            .running_attack(panel)
            .map(|_| Access::InTheFight(panel)),
        PanelPress::Board => {
            let turn = seen.running_attack(panel)?.turn_serial;
            let ends_turn = turn == Some(seen.started_fight()?.turn_serial);
            Ok(if ends_turn {
                of_turn(seen)
            } else {
                Access::Anyone
            })
        }
        PanelPress::Undo if panel.attack.is_some() && revision == panel.revision => {
            for_row(panel.first_blow().map_or(ATTACKER, |blow| blow.by))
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
                may_undo_anybodys: seen.runs(panel),
            })
        }
    }
}

//! What the table's buttons ask for. None holds a secret: only ids, positions and what was shown.

use super::gift::Gift;
use super::state::{Fight, Panel};
use crate::character::CharacterId;
use crate::combat::{Reaction, ScoredRoll};
use crate::request::{EventId, Id, Order, Stamp};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum Press {
    /// `revision` is the one that the button was drawn from.
    Panel {
        id: Id,
        revision: u32,
        press: PanelPress,
    },
    Fight {
        id: u32,
        press: FightPress,
    },
    /// Calls for a check in the panel `id`. The one that follows a fight is its `gm`'s, whoever presses.
    Call {
        check: String,
        id: Id,
        gm: Option<Id>,
    },
    Challenge(Challenge),
    Session {
        id: EventId,
        press: SessionPress,
    },
    Give(Gift),
    /// Lists the presser's effects that fit the attack with this id.
    EffectsAt(Id),
    /// Lists all of a character's effects: to use them, or only to give their numbers.
    EffectsOf {
        who: CharacterId,
        only_to_teach: bool,
    },
    /// Does an action of the presser's own, once its form is filled in.
    Fill {
        order: Order,
        is_private: bool,
    },
}

coded!(enum Press {
    "p" => Panel { id, revision, press },
    "f" => Fight { id, press },
    "a" => Call { check, id, gm },
    "c" => Challenge(challenge),
    "s" => Session { id, press },
    "g" => Give(gift),
    "e" => EffectsAt(panel),
    "l" => EffectsOf { who, only_to_teach },
    "i" => Fill { is_private, order },
});

impl Press {
    pub fn on(panel: &Panel, press: PanelPress) -> Self {
        Self::Panel {
            id: panel.id,
            revision: panel.revision,
            press,
        }
    }

    pub fn on_board(fight: &Fight, press: FightPress) -> Self {
        Self::Fight {
            id: fight.id,
            press,
        }
    }

    /// The panel that it is about, which may not exist yet.
    pub fn panel(&self) -> Option<Id> {
        match self {
            Self::Panel { id, .. } | Self::Call { id, .. } | Self::EffectsAt(id) => Some(*id),
            Self::Give(gift) => gift.at,
            Self::Challenge(challenge) => Some(challenge.panel),
            Self::Fight { .. }
            | Self::Session { .. }
            | Self::EffectsOf { .. }
            | Self::Fill { .. } => None,
        }
    }

    /// Whether it is for the one whom its message was made for, and not for the table.
    pub fn is_personal(&self) -> bool {
        matches!(
            self,
            Self::Give(_) | Self::Fill { .. } | Self::EffectsOf { .. }
        )
    }
}

/// A row is known by its position, and a fighter by their number.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum PanelPress {
    /// Without a row, for the presser's own.
    Choose {
        choice: ChoiceKey,
        row: Option<usize>,
    },
    Undo,
    RollRest,
    /// Makes the changes that a secret roll has held back.
    Apply,
    Close,
    Aim(Aimed),
    Oppose,
    /// Without these, whoever presses covers the one whom they can.
    Cover {
        row: Option<usize>,
        by: Option<u32>,
    },
    Assist(ChoiceKey),
    Adjust,
    /// `life` is a position among the counters that the game takes damage from.
    Damage {
        by: usize,
        life: usize,
    },
    Board,
}

coded!(enum PanelPress {
    "c" => Choose { choice, row },
    "u" => Undo,
    "r" => RollRest,
    "y" => Apply,
    "x" => Close,
    "t" => Aim(target),
    "o" => Oppose,
    "v" => Cover { row, by },
    "h" => Assist(choice),
    "a" => Adjust,
    "d" => Damage { by, life },
    "b" => Board,
});

/// Something that a row may do. One button serves every row that has a choice with the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceKey {
    Roll,
    /// The game's second way to roll a called check.
    OtherWay,
    React {
        reaction: Reaction,
        way: u32,
    },
    /// The stamp is of the action and of the price and odds that it was offered at.
    FollowUp(Stamp),
}

coded!(enum ChoiceKey { "r" => Roll, "o" => OtherWay, "d" => React { reaction, way }, "f" => FollowUp(stamp) });
coded!(enum Reaction { "d" => Dodge, "g" => Guard, "f" => FightBack, "o" => Oppose, "n" => Nothing });

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum FightPress {
    /// Lists the attacks of a fighter, or of whoever presses.
    Act(Option<u32>),
    Attack(PickedAttack),
    Wait(ShownTurn),
    Next(ShownTurn),
    /// Gets a fallen fighter up again, in the way that had this stamp.
    Recover {
        fighter: u32,
        stamp: Stamp,
    },
    /// Lists the places that the presser's fighter could move to.
    Places,
    /// To where another fighter stands. Without one, a form asks for the place.
    Move {
        fighter: u32,
        beside: Option<u32>,
    },
    /// Of this event, if that is still the last.
    Undo(EventId),
    GmView,
    TakeOver,
    /// This and the next post the board, from under the GM's own view.
    Start,
    Show,
}

coded!(enum FightPress {
    "a" => Act(fighter),
    "t" => Attack(picked),
    "w" => Wait(turn),
    "n" => Next(turn),
    "r" => Recover { fighter, stamp },
    "p" => Places,
    "m" => Move { fighter, beside },
    "u" => Undo(event),
    "g" => GmView,
    "o" => TakeOver,
    "s" => Start,
    "b" => Show,
});

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub enum SessionPress {
    /// Makes its starter the table's GM.
    Confirm,
    /// Of one that has gone idle. It keeps the roll that found it so.
    Resume(EventId),
}

coded!(enum SessionPress { "c" => Confirm, "r" => Resume(roll) });

/// The turn that a message named. The order may have changed since, while no turn has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShownTurn {
    pub serial: u32,
    /// `None` where nobody had a turn left.
    pub fighter: Option<u32>,
}

coded!(struct ShownTurn { serial, fighter });

/// One of the attacks that Act lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PickedAttack {
    /// Names the list, of which only one attack can be made.
    pub menu: EventId,
    pub by: u32,
    pub entry: u32,
    pub target: Aimed,
    /// It is rolled in the game's second way.
    pub is_other_way: bool,
    /// Of the dice and the costs that the list showed.
    pub stamp: Stamp,
}

coded!(struct PickedAttack { menu, by, entry, target, is_other_way, stamp });

/// Whom an attack is made on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aimed {
    At(u32),
    /// Every opponent who has this fighter's place.
    AtPlaceOf(u32),
    AtEveryone,
    /// Those who are picked in a menu, whose values are their numbers.
    AtPicked,
}

coded!(enum Aimed { "o" => At(fighter), "p" => AtPlaceOf(fighter), "e" => AtEveryone, "k" => AtPicked });

/// An ordinary roll, which becomes an attack once someone opposes it or its roller aims it.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The id of the command that rolled it, which its panel takes.
    pub panel: Id,
    pub origin: EventId,
    pub user: Id,
    pub character: Option<CharacterId>,
    pub roll: ScoredRoll,
}

coded!(struct Challenge { panel, origin, user, character, roll });

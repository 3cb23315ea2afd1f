//! Actions: what throws dice or changes a character. Only `table` runs one.

/// Declares an action's struct, which must implement [`Action`], and makes its `KIND`. A number may
/// name the limit that it is held to.
macro_rules! action {
    (
        tag = $tag:literal, once = $once:ident;
        $(#[$doc:meta])*
        pub struct $name:ident {
            $($(#[$field_doc:meta])* $field:ident: $type:ty $(= $limit:expr)?,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl $name {
            pub const KIND: $crate::action::ActionKind = $crate::action::ActionKind {
                tag: $tag,
                once: $crate::action::Once::$once,
                build: |values| {
                    let [$($field),*] = values else { return None };
                    $($(if let $crate::answer::question::Given::Number(number) = $field {
                        $limit.check(*number).ok()?;
                    })?)*
                    Some(Box::new($name {
                        $($field: $crate::answer::question::OptionValue::from_given($field)?),*
                    }))
                },
            };
        }

        impl From<$name> for $crate::answer::Intent {
            fn from($name { $($field),* }: $name) -> Self {
                let values = vec![$($crate::answer::question::OptionValue::into_given($field)),*];
                Self { tag: $tag, values }
            }
        }

        impl From<$name> for $crate::answer::Offered {
            fn from(action: $name) -> Self {
                Self::Do(action.into())
            }
        }
    };
}

mod context;
mod counters;
mod effects;
mod fetched;
mod kind;
mod random_table;
mod remote;
mod roll;
mod typed;

pub use context::{ActionContext, CharacterDraft};
pub use counters::{ChangeCounters, Define, Pay, Suffer, dice_of};
pub use effects::{Payment, RestoreUses, clearing, pay_for_effect, read_uses};
pub use fetched::{Fetched, RemoteRoll, RollsWanted, Wanted};
pub use kind::{Action, ActionKind, Asked, Once, Quote};
pub use random_table::RollTable;
pub use remote::RollRemote;
pub use roll::{Retry, RollCheck, RollText};
pub use typed::TypedAction;

//! `saiyomi utakaze …`

use super::arguments::{Number, optional, or_zero};
use crate::answer::{Request, utakaze};

#[derive(clap::Subcommand)]
pub enum Question {
    Odds {
        #[arg(long)]
        dice: Number,
        #[arg(long)]
        target: Option<Number>,
        #[arg(long)]
        rerolls: Option<Number>,
    },
    Chart {
        #[arg(long)]
        dice: Option<Number>,
    },
    Versus {
        #[arg(long)]
        dice: Number,
        #[arg(long)]
        against: Number,
        #[arg(long, num_args = 0..=1, default_missing_value = "true", value_parser = clap::builder::BoolishValueParser::new())]
        against_call: Option<bool>,
    },
}

impl Question {
    pub fn request(self) -> Request {
        match self {
            Self::Odds {
                dice,
                target,
                rerolls,
            } => utakaze::Odds::new(dice.0, optional(target), or_zero(rerolls)).into(),
            Self::Chart { dice } => utakaze::Chart {
                dice: optional(dice),
            }
            .into(),
            Self::Versus {
                dice,
                against,
                against_call,
            } => utakaze::Versus {
                dice: dice.0,
                against: against.0,
                against_call: against_call.unwrap_or(false),
                dragon: None,
            }
            .into(),
        }
    }
}

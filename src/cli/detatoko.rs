//! `saiyomi detatoko …`

use super::arguments::{Number, optional, or_zero};
use crate::answer::{Request, detatoko};
use crate::odds::detatoko::DEFAULT_TARGET;

#[derive(clap::Subcommand)]
pub enum Question {
    Odds {
        #[arg(long)]
        rank: Number,
        #[arg(long)]
        target: Option<Number>,
        #[arg(long)]
        modifier: Option<Number>,
        #[arg(long)]
        flag: Option<Number>,
        #[arg(long)]
        rerolls: Option<Number>,
    },
    Chart,
    Versus {
        #[arg(long)]
        rank: Number,
        #[arg(long)]
        against: Number,
        #[arg(long)]
        modifier: Option<Number>,
        #[arg(long)]
        against_modifier: Option<Number>,
    },
}

impl Question {
    pub fn request(self) -> Request {
        match self {
            Self::Odds {
                rank,
                target,
                modifier,
                flag,
                rerolls,
            } => {
                let target = optional(target).unwrap_or(DEFAULT_TARGET);
                detatoko::Odds::new(
                    rank.0,
                    target,
                    or_zero(modifier),
                    or_zero(flag),
                    or_zero(rerolls),
                )
                .into()
            }
            Self::Chart => detatoko::Chart {}.into(),
            Self::Versus {
                rank: Number(rank),
                against: Number(against),
                modifier,
                against_modifier,
            } => detatoko::Versus {
                rank,
                against,
                modifier: or_zero(modifier),
                against_modifier: or_zero(against_modifier),
            }
            .into(),
        }
    }
}

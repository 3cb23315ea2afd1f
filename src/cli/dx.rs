//! `saiyomi dx …`

use super::arguments::{Number, optional, or_zero};
use crate::answer::{Refusal, Request, dx};
use crate::notation::{Library, Line};
use crate::odds::Game;
use crate::odds::dx::DEFAULT_CRIT;

#[derive(clap::Args)]
pub struct Roll {
    #[arg(long)]
    crit: Option<Number>,
    #[arg(long)]
    modifier: Option<Number>,
}

impl Roll {
    fn parts(&self) -> (i32, i32) {
        (
            optional(self.crit).unwrap_or(DEFAULT_CRIT),
            or_zero(self.modifier),
        )
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum View {
    Odds,
    Median,
}

#[derive(clap::Subcommand)]
pub enum Question {
    Odds {
        #[arg(long)]
        dice: Number,
        #[command(flatten)]
        roll: Roll,
        #[arg(long)]
        target: Option<Number>,
        #[arg(long)]
        extra_dice: Option<Number>,
        #[arg(long)]
        rerolls: Option<Number>,
        #[arg(long)]
        encroachment: Option<Number>,
    },
    Chart {
        #[arg(long)]
        crit: Option<Number>,
        #[arg(long, ignore_case = true)]
        view: Option<View>,
    },
    Titus {
        #[arg(long)]
        dice: Number,
        #[arg(long)]
        target: Number,
        #[command(flatten)]
        roll: Roll,
    },
    Rescue {
        #[arg(long)]
        total: Number,
        #[arg(long)]
        target: Number,
        #[command(flatten)]
        roll: Roll,
    },
    Attack {
        #[arg(required = true)]
        check: Vec<String>,
        #[arg(long)]
        dodge: Option<String>,
        #[arg(long)]
        power: Option<Number>,
        #[arg(long)]
        armor: Option<Number>,
        #[arg(long)]
        guard: Option<Number>,
        #[arg(long)]
        hp: Option<Number>,
    },
    Backtrack {
        #[arg(long)]
        encroachment: Number,
        #[arg(long)]
        lois: Number,
        #[arg(long)]
        e_lois: Option<Number>,
    },
}

impl Question {
    pub fn request(self) -> Result<Request, Refusal> {
        Ok(match self {
            Self::Odds {
                dice: Number(dice),
                roll,
                target,
                extra_dice,
                rerolls,
                encroachment,
            } => {
                let ((crit, modifier), extra_dice) =
                    (roll.parts(), optional(extra_dice).unwrap_or(1));
                let (target, rerolls, encroachment) =
                    (optional(target), or_zero(rerolls), optional(encroachment));
                dx::Odds {
                    dice,
                    crit,
                    target,
                    modifier,
                    extra_dice,
                    rerolls,
                    encroachment,
                }
                .into()
            }
            Self::Chart { crit, view } => {
                let view = if let Some(View::Median) = view {
                    dx::View::Median
                } else {
                    dx::View::Odds
                };
                dx::Chart {
                    crit: optional(crit).unwrap_or(DEFAULT_CRIT),
                    view,
                }
                .into()
            }
            Self::Titus {
                dice: Number(dice),
                target: Number(target),
                roll,
            } => {
                let (crit, modifier) = roll.parts();
                dx::Titus {
                    dice,
                    crit,
                    target,
                    modifier,
                }
                .into()
            }
            Self::Rescue {
                total: Number(total),
                target: Number(target),
                roll,
            } => {
                let (crit, modifier) = roll.parts();
                dx::Rescue {
                    total,
                    target,
                    crit,
                    modifier,
                }
                .into()
            }
            Self::Attack {
                check,
                dodge,
                power,
                armor,
                guard,
                hp,
            } => {
                let dodge = dodge
                    .map(|dodge| dx::Dodging::read(&Library::default(), &dodge, Game::Dx))
                    .transpose()?;
                let defence = dx::Defence {
                    dodge,
                    armor: or_zero(armor),
                    guard: optional(guard),
                    hp: optional(hp),
                };
                dx::Attack::request(
                    Line::parse(&check.join(" "), Game::Dx)?,
                    or_zero(power),
                    defence,
                )?
            }
            Self::Backtrack {
                encroachment: Number(encroachment),
                lois: Number(lois),
                e_lois,
            } => dx::Backtrack {
                encroachment,
                lois,
                e_lois: or_zero(e_lois),
            }
            .into(),
        })
    }
}

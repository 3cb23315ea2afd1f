//! `saiyomi assault …`

use super::arguments::{Number, optional};
use crate::answer::{Request, assault};

#[derive(clap::Subcommand)]
pub enum Question {
    Odds {
        #[arg(long)]
        target: Number,
        #[arg(long)]
        roll: Option<Number>,
    },
}

impl Question {
    pub fn request(self) -> Request {
        let Self::Odds { target, roll } = self;
        assault::Odds::new(target.0, optional(roll)).into()
    }
}

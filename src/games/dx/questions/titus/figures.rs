//! The JSON of `dx titus`.

use serde::Serialize;

use super::flips;
use super::uses::{ByUse, Use};
use crate::games::dx::rules::titus::Split;
use crate::notation::Check;
use crate::odds::Chance;

/// All but `split` and `lost` are about one Titus.
#[derive(Serialize)]
pub struct Figures {
    pub check: Check,
    pub chance: Option<Chance>,
    pub options: ByUse<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_damage: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub option_means: Option<ByUse<f64>>,
    pub best: Option<Use>,
    pub unspent: Option<Chance>,
    pub flips: flips::Flips,
    pub split: SplitFigures,
    pub lost: Option<Chance>,
}

#[derive(Serialize)]
pub struct SplitFigures {
    #[serde(flatten)]
    pub split: Split,
    pub chance: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_damage: Option<f64>,
}

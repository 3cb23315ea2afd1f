//! Kill Death Business: `JD7+1#3` is 2D6+1 against 7, with a fumble on 3 or less.

use crate::declared::usual::{TWO_DICE, WITH_SPECIALS, two_dice};
use crate::declared::{CommandRules, Declaration, Number, Part, Remedy, Style};
use crate::notation::Cause;
use crate::odds::Grades;
use crate::odds::expression::D66Order;
use crate::odds::limits::Limit;

const DIFFICULTY: Limit = Limit::new("target", 5, 12);

static JUDGEMENT: CommandRules = CommandRules {
    remedies: &[
        Remedy::PLUS_ONE,
        Remedy::REROLL,
        Remedy::own(
            "narrower_fumble",
            || text!("remedy-narrower-fumble"),
            |terms| terms.fumble -= 1,
        )
        .what_if(),
    ],
    // The rules hold both within a range, and a special always passes.
    settle: |terms| {
        let target = terms.target.ok_or(Cause::Named("target-missing"))?;
        terms.target = Some(target.clamp(DIFFICULTY.min, DIFFICULTY.max));
        terms.fumble = terms.fumble.clamp(2, 11);
        Ok(())
    },
    style: Style {
        grades: Some(Grades {
            usual: &[5, 6, 7, 8, 9, 10, 11, 12],
            ordinary: DIFFICULTY.min,
            limit: DIFFICULTY,
            heading: |target| format!("≥{target}"),
        }),
        ..WITH_SPECIALS
    },
    ..CommandRules::new(
        &[Part::Letters("JD"), Part::MarkedTarget("")],
        &[
            Part::Modifier,
            Part::Marked("#", Number::FUMBLE),
            Part::Also(&Part::Marked(",", Number::FUMBLE)),
            Part::Also(&Part::Target),
        ],
        two_dice,
    )
};

static CHECK: CommandRules = TWO_DICE;

pub static GAME: Declaration = Declaration {
    d66: D66Order::Ascending,
    tables: "ANSPT BEAMSPT BSPT CMT CONTROLWT CWT DEATHWT DWT ERT EST EWT EXISTWT EXT FAMILYSPT
        FLOURISHWT FSPT FWT HEALTHWT HSAT HST HWT INTENSIFYWT IWT JSPT JUSTICESPT
        LONGEVITYWT LOSPT LOT LOVESPT LWT MASPT MOSPT NAME NOT OCCULTSPT OHT OOT OSPT PASPT
        PCDT PCT POSPT POSSESIONWT POT PWT RCT REVENGEWT RTT RWT SAFETYWT SAWT SERVICEST
        SKLJ SKLT SOUL ST STGT TOT TRAININGSPT TSPT UMSPT VICTORYWT VOT VWT WKT WOT WOTA
        WOTB WOTC",
    ..Declaration::new(
        "KillDeathBusiness",
        "キルデスビジネス",
        "Kill Death Business",
        &[&JUDGEMENT, &CHECK],
        &["JD7+1#3", "2D6+1>=7"],
    )
};

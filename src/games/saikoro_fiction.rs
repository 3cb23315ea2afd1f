//! The Saikoro Fiction games whose one check is `2D6+1>=7`, with a special on 12 and a fumble on 2.

use crate::declared::usual::TWO_DICE;
use crate::declared::{CommandRules, Declaration, Remedy};
use crate::odds::expression::{D66Order, Rounding};
use crate::odds::{Outcome, Remark};

const EXAMPLES: &[&str] = &["2D6+1>=7", "2D6>=5"];

static CHECK: CommandRules = TWO_DICE;

static WITHOUT_REROLLS: CommandRules = CommandRules {
    remedies: &[Remedy::PLUS_ONE],
    ..TWO_DICE
};

static WITH_MANA: CommandRules = CommandRules {
    remarks: &[|_, outcome| mana(outcome)],
    ..TWO_DICE
};

/// Doubles raise mana of the field that has their number.
fn mana(outcome: &Outcome) -> Option<Remark> {
    match outcome.throws.first()?.faces[..] {
        [first, second] if first.value == second.value => Some(Remark::new("mana", first.value)),
        _ => None,
    }
}

pub static INSANE: Declaration = Declaration {
    d66: D66Order::Ascending,
    tables: "BET BT CHT CNT DT DVST EAT ECT EMT FT HJST IHT IRN JT LHT MHT MTST OHT OPT OWT PT
        RCT RET RHT RTT ST TET TKT TMT TPT TST TVT VHT",
    ..Declaration::new("Insane", "インセイン", "Insane", &[&CHECK], EXAMPLES)
};

pub static MAGICA_LOGIA: Declaration = Declaration {
    d66: D66Order::Ascending,
    tables: "AT BGT BST CCT DAT FAT FCT FFT FLT FT GBST ICT IWST LWST MAST MAT MBST MCST MCT MFT
        MGCT MIT MLT MOT MUT OLST PAST PCT PT PWST RCT RTB RTD RTF RTN RTP RTS RTT SCT SLST
        ST STB TCST TCT TPT TPTB WCT WDST WIT WLAT WMT WT XCT XEST",
    ..Declaration::new(
        "MagicaLogia",
        "マギカロギア",
        "Magicalogia",
        &[&WITH_MANA],
        EXAMPLES,
    )
};

pub static KAN_COLLE: Declaration = Declaration {
    d66: D66Order::Ascending,
    tables: "ACT BT DVT DVTM ET ETBT ETFT ETGT ETHT ETIT ETMT ETVT EVAT EVENT EVET EVKT EVNT EVST
        ITT KHT KKT KMT KSNT KST KSYT KTM LFDT LFVT LSFT MHT RCT RNT RTT SNT SNZ SPSNT WP1T
        WP2T WP3T WP4T WPCN WPFA WPMC WPMCN",
    ..Declaration::new("KanColle", "艦これRPG", "KanColle RPG", &[&CHECK], EXAMPLES)
};

pub static BLOOD_CRUSADE: Declaration = Declaration {
    d66: D66Order::Ascending,
    rounding: Rounding::Up,
    tables: "AST BDST BRT CHT CYST DHT DMST EHT IST LHT MIT MNST RCT RT RTT SHT SIT SLST ST TD1T
        TD2T TD3T TD4T TD5T TD6T TDHT",
    ..Declaration::new(
        "BloodCrusade",
        "ブラッド・クルセイド",
        "Blood Crusade",
        &[&WITHOUT_REROLLS],
        EXAMPLES,
    )
};

pub static BLOOD_MOON: Declaration = Declaration {
    d66: D66Order::Ascending,
    rounding: Rounding::Up,
    tables: "AST BRT CHT DHT EHT ID2T IDT IST LHT MIT RAT RCT RTT SHT SIT ST",
    ..Declaration::new(
        "BloodMoon",
        "ブラッドムーン",
        "Blood Moon",
        &[&WITHOUT_REROLLS],
        EXAMPLES,
    )
};

//! What to pay for, and what that buys, in words.

use super::study::Study;
use crate::answer::{Answer, Text, Value};
use crate::games::dx::character::stakes;
use crate::games::dx::notation::Currency;
use crate::games::dx::questions::defence;
use crate::games::dx::rules::choice::{Aim, Score, Scored};

/// With its noun.
pub fn in_words(score: Score) -> Text {
    match score {
        Score::Chance(chance) => text!("choose-chance", chance = chance),
        Score::Damage(mean) => text!("choose-damage", mean = mean),
    }
}

fn gain(better: &Scored, worse: &Scored) -> Text {
    match (better.score, worse.score) {
        (Score::Chance(new), Score::Chance(old)) => {
            text!("choose-gain-chance", gain = Value::gain(new, old))
        }
        (new, old) => {
            let gain = Value::Gain(Some(new.value() - old.value()));
            text!("choose-gain-damage", gain = gain)
        }
    }
}

/// Gives a message the set's name, its cost and its score.
fn about(message: Text, row: &Scored, study: &Study) -> Text {
    message
        .with("set", study.menu.in_words(row.candidate.picks))
        .with("cost", study.menu.cost_in_words(row.candidate.cost))
        .with("score", in_words(row.score))
}

pub fn title(study: &Study) -> Text {
    let advised = &study.frontier[study.advised];
    let costs_nothing = advised.candidate.picks.count() == 0;
    if let Some(buy) = study.buy_next.filter(|_| !costs_nothing) {
        about(text!("choose-title-buy"), &buy, study)
    } else if costs_nothing {
        text!("choose-title-nothing", score = in_words(advised.score))
    } else if study.is_risky() {
        about(text!("choose-title-risky"), advised, study)
    } else {
        about(text!("choose-title"), advised, study)
    }
}

pub fn explain(study: &Study, answer: &mut Answer) {
    let advised = &study.frontier[study.advised];
    let is_buying = study.menu.currency == Currency::Experience;
    let buy_next = study.buy_next.filter(|_| study.advised > 0);
    if let Some(buy) = &buy_next {
        answer.say(text!(
            "choose-best-buy",
            gain = gain(buy, &study.frontier[0])
        ));
    }
    match study.aim {
        // The warning needs the room, and matters more.
        _ if study.is_risky() => {}
        Aim::Target(_) => say_how_near(study, is_buying, answer),
        Aim::Damage { .. } if study.frontier.len() == 1 => answer.say(text!("choose-no-gain")),
        Aim::Damage { .. } if is_buying => {
            answer.say(about(text!("choose-pays-up-to"), advised, study));
        }
        Aim::Damage { .. } => say_where_it_stops(study, answer),
    }
    if buy_next.is_none() {
        say_what_it_buys(study, answer);
    }
    if study.is_risky() {
        answer.say(warning(study));
    }
    answer.footnotes.push(match study.aim {
        Aim::Target(target) => text!("choose-note-target", target = target),
        Aim::Damage { dodge, reduction } => {
            let defences = defence::described(dodge, None, reduction.flat);
            text!("choose-note-defender", defences = Value::List(defences))
        }
    });
}

fn warning(study: &Study) -> Text {
    match study.best_safe().map(|position| &study.frontier[position]) {
        Some(safe) if safe.candidate.picks.count() > 0 => {
            about(text!("choose-safe-is"), safe, study)
        }
        Some(_) => text!("choose-safe-is-nothing"),
        None => text!("choose-none-safe"),
    }
}

fn say_how_near(study: &Study, is_buying: bool, answer: &mut Answer) {
    let advised = &study.frontier[study.advised];
    let said = if !study.reaches_want(advised) {
        let best = &study.frontier[study.frontier.len() - 1];
        text!("choose-out-of-reach", score = in_words(best.score))
    } else if advised.candidate.picks.count() == 0 {
        text!("choose-reached-already")
    } else if is_buying {
        about(text!("choose-cheapest-is"), advised, study)
    } else {
        text!("choose-cheapest")
    };
    answer.say(said.with("want", study.want));
}

fn say_where_it_stops(study: &Study, answer: &mut Answer) {
    let advised = &study.frontier[study.advised];
    let dearer = &study.frontier[study.advised + 1..];
    let best_rate = dearer
        .iter()
        .map(|row| row.rate_from(advised))
        .reduce(f64::max);
    answer.say(match best_rate {
        Some(rate) => text!(
            "choose-stops-paying",
            before = advised.rate_from(&study.frontier[0]),
            after = rate
        ),
        None => text!("choose-all-pays"),
    });
}

/// Against the cheapest choice or, if that is the one advised, against how the character stands now.
fn say_what_it_buys(study: &Study, answer: &mut Answer) {
    let cheapest = &study.frontier[0];
    let advised = &study.frontier[study.advised];
    let cost = advised.candidate.cost;
    let cost_before = if study.advised == 0 {
        0
    } else {
        cheapest.candidate.cost
    };
    let risk = match (study.lost(cost_before), study.lost(cost)) {
        (Some(before), Some(after)) if cost > 0 => Some(stakes::in_words(before, after)),
        _ => None,
    };
    if study.advised == 0 {
        if let Some(risk) = risk {
            answer.say(risk);
        }
        return;
    }
    let buys = if cheapest.candidate.picks.count() == 0 {
        text!("choose-buys")
    } else {
        let other = study.menu.in_words(cheapest.candidate.picks);
        text!("choose-buys-over", other = other)
    };
    let more = study.menu.cost_in_words(cost - cheapest.candidate.cost);
    let buys = buys
        .with("cost", more)
        .with("gain", gain(advised, cheapest));
    answer.say(match risk {
        Some(risk) => text!("choose-buys-and-risks", buys = buys, risk = risk),
        None => buys,
    });
}

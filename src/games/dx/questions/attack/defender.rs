//! The answer for whoever is attacked.

use super::options::Attacker;
use super::study::{Study, draw};
use crate::answer::alternatives::is_toss_up;
use crate::answer::{Answer, Headings, Row, Text};
use crate::games::dx::questions::boost::CLOSE_DAMAGE;
use crate::games::dx::questions::common::rolling;
use crate::games::dx::questions::defence;
use crate::games::dx::rules::attack::{Damage, Dodge};
use crate::games::dx::rules::reaction::Reaction;
use crate::odds::Curve;

pub fn answer(study: &Study) -> Answer {
    let mut plot = study.plot(text!("attack-guard-caption"), study.guarded.as_ref());
    let first_line = if study.guarded.is_some() {
        text!("attack-dodge")
    } else {
        text!("column-chance")
    };
    draw(&mut plot, String::new(), first_line, &study.damage);
    let Some(guarded) = &study.guarded else {
        let mut answer = Answer::new(title_without_choice(study), study.figures(), plot);
        answer.say(study.asked.described(study.setup));
        offer_dodge(study, true, &mut answer);
        return answer;
    };
    draw(&mut plot, String::new(), text!("attack-guard"), guarded);

    let best = Reaction::advised(&study.damage, guarded, study.asked.hp);
    let mut answer = Answer::new(title(study, guarded, best), study.figures(), plot);
    answer.say(study.asked.described(study.setup));
    answer.say(text!("attack-dodge-chance", chance = !study.damage.hit));
    tabulate(study, guarded, best, &mut answer);
    offer_dodge(study, best != Reaction::Guard, &mut answer);
    if let Attacker::Rolling(_) = study.setup.attacker {
        answer.fold();
        answer.say(text!("attack-if-dodging", summary = study.summary()));
        let ranked = study.ranked_boosts();
        ranked.recommend(text!("attack-best"), &mut answer);
    }
    answer
}

fn title_without_choice(study: &Study) -> Text {
    let damage = &study.damage;
    let mut title = text!("attack-taken", mean = damage.mean());
    if study.setup.dodge != Dodge::None {
        title = text!("attack-taken-dodging", dodges = !damage.hit, taken = title);
    }
    match study.asked.hp {
        Some(hp) => text!("attack-taken-hp", taken = title, stays = !damage.chance(hp)),
        None => title,
    }
}

fn title(study: &Study, guarded: &Damage, best: Reaction) -> Text {
    let dodged = &study.damage;
    let falls_alike = |hp| is_toss_up(dodged.chance(hp), guarded.chance(hp));
    let hair = CLOSE_DAMAGE.max(0.02 * guarded.mean());
    let is_close =
        (dodged.mean() - guarded.mean()).abs() < hair && study.asked.hp.is_none_or(falls_alike);
    if best == Reaction::Either || is_close {
        return text!("attack-defend-toss-up");
    }
    let by_damage = Reaction::by_means(dodged.mean(), guarded.mean());
    if [best, Reaction::Either].contains(&by_damage) {
        return text!("attack-defend", best = defence::name(best));
    }
    text!(
        "attack-defend-split",
        best = defence::name(best),
        other = defence::name(by_damage)
    )
}

fn tabulate(study: &Study, guarded: &Damage, best: Reaction, answer: &mut Answer) {
    let hp = study.asked.hp;
    let row = |damage: &Damage, reaction| {
        let mut cells = vec![damage.mean().into()];
        if let Some(hp) = hp {
            cells.push((!damage.chance(hp)).into());
        }
        Row::new(cells, defence::name(reaction)).marked(best == reaction)
    };
    let mut headings = vec![text!("head-taken")];
    headings.extend(hp.map(|hp| text!("head-stays-up", hp = hp)));
    let rows = [
        row(&study.damage, Reaction::Dodge),
        row(guarded, Reaction::Guard),
    ];
    answer.table(Headings::new(headings).then(text!("head-way")), rows);
}

fn offer_dodge(study: &Study, is_advised: bool, answer: &mut Answer) {
    let Dodge::Rolled(dodge) = study.setup.dodge else {
        return;
    };
    let target = match study.setup.attacker {
        Attacker::Rolled { total, .. } => Some(total),
        Attacker::Rolling(_) => None,
    };
    if let Some(mut offer) = rolling(text!("button-roll-dodge"), dodge.with_target(target)) {
        offer.advised = is_advised;
        answer.offers.push(offer);
    }
}

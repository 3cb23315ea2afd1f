//! The forecast in words, a table and a chart. It is an estimate, and every figure looks like one.

use std::sync::Arc;

use super::counted;
use super::options::{Boss, USUAL_ROUNDS};
use super::setup::{CLIMAX_ENCROACHMENT, CLIMAX_LOIS, Setup};
use super::study::{Figures, FirstRound};
use crate::answer::{Answer, Headings, Plot, Row, Spreadsheet, Text, Value};
use crate::games::dx::rules::attack::HP;
use crate::games::dx::rules::defence::Blows;
use crate::games::dx::rules::forecast::{Forecast, LAST_ROUND, Tally, Wanted};
use crate::odds::{Chance, Exhausted, Meter, Span};

/// With a smaller chance that everyone comes home, the answer warns.
const SAFE_ENOUGH: f64 = 0.85;
/// With a smaller chance of winning at all, it warns of that first.
const WINNABLE: f64 = 0.9;

fn percent(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}

/// Never 0% or 100%, which mean impossible and certain.
fn about(chance: f64) -> Text {
    match percent(chance) {
        ..=0 => text!("estimate-under"),
        100.. => text!("estimate-over"),
        percent => text!("estimate-about", percent = percent),
    }
}

fn cell(chance: f64) -> Value {
    match percent(chance) {
        ..=0 => "<1".into(),
        100.. => ">99".into(),
        percent => percent.into(),
    }
}

fn figures(forecast: &Forecast, setup: &Setup, first: &FirstRound) -> Figures {
    let Forecast {
        tally,
        hp,
        suggested_hp,
    } = forecast;
    let mut members = first.figures(setup);
    for (member, counted) in members.iter_mut().zip(&tally.members) {
        (member.lost, member.out) = (Some(counted.lost), counted.out);
    }
    let by_round: Vec<_> = (1..=USUAL_ROUNDS as usize)
        .map(|round| tally.won_by(round, *hp))
        .collect();
    let (win, all_home) = (tally.won_by(LAST_ROUND, *hp), tally.all_home(*hp));
    let of_members = tally
        .members
        .iter()
        .flat_map(|member| [member.lost, member.out]);
    let margin = tally.margin(
        by_round
            .iter()
            .copied()
            .chain([win, all_home])
            .chain(of_members),
    );
    Figures {
        members,
        mean_damage: first.mean_damage(),
        hp: *hp,
        by_round,
        suggested_hp: *suggested_hp,
        win: Some(win),
        all_home: Some(all_home),
        margin,
    }
}

fn plot(tally: Arc<Tally>, rounds: usize, hp: i32) -> Plot {
    let estimated = |share: f64| Chance::split(share, 1.0 - share);
    let mut plot = Plot::new(
        text!("column-hp"),
        text!("forecast-caption"),
        Span::new(1, tally.highest_hp()),
        Some(hp),
    );
    let in_time = Arc::clone(&tally);
    plot.line(
        String::new(),
        text!("forecast-line-in-time", rounds = rounds),
        move |hp| estimated(in_time.won_by(rounds, hp)),
    );
    plot.line(String::new(), text!("forecast-line-home"), move |hp| {
        estimated(tally.all_home(hp))
    });
    plot
}

/// What the GM should do about it.
fn advise(asked: &Boss, forecast: &Forecast, is_given: bool, answer: &mut Answer) {
    let Forecast {
        tally,
        hp,
        suggested_hp,
    } = forecast;
    let rounds = asked.rounds as usize;
    let wanted = |said: Text| said.with("rounds", asked.rounds).with("want", asked.want);
    match *suggested_hp {
        None if is_given => answer.say(wanted(text!("forecast-no-hp"))),
        None => {}
        Some(best) if is_given && (tally.won_by(rounds, *hp) - asked.level()).abs() > 0.05 => {
            answer.say(wanted(text!(
                "forecast-suggested",
                hp = best,
                home = about(tally.all_home(best))
            )));
        }
        Some(_) if is_given => answer.say(wanted(text!("forecast-as-wanted"))),
        Some(_) => {}
    }
    let advised = suggested_hp.unwrap_or(HP.min);
    if suggested_hp.is_none() {
        answer.say(if tally.won_by(LAST_ROUND, advised) < WINNABLE {
            text!("forecast-weaken")
        } else {
            text!("forecast-allow-more-rounds")
        });
    } else if tally.all_home(advised) < SAFE_ENOUGH || tally.won_by(LAST_ROUND, advised) < WINNABLE
    {
        answer.say(text!("forecast-deadly"));
    }
}

fn say_what_is_supposed(asked: &Boss, setup: &Setup, answer: &mut Answer) {
    let mut supposed = Vec::new();
    if asked.climax > 0 {
        supposed.push(text!(
            "forecast-climax",
            rate = CLIMAX_ENCROACHMENT,
            lois = CLIMAX_LOIS
        ));
    }
    if asked.more_power != 0 {
        supposed.push(text!(
            "forecast-more-power",
            change = format!("{:+}", asked.more_power)
        ));
    }
    if !supposed.is_empty() {
        answer.say(text!("forecast-supposing", changes = Value::list(supposed)));
    }
    for member in setup
        .named
        .iter()
        .filter(|member| !member.lacking.is_empty())
        .take(3)
    {
        answer.footnotes.push(text!(
            "forecast-lacking",
            name = Value::clipped(&member.name, 12),
            values = Value::list(member.lacking.iter().copied())
        ));
    }
    let mut enemies_attacks = setup.cast.enemies.iter().flat_map(|enemy| &enemy.attacks);
    if enemies_attacks.any(|attack| attack.check.tags.power.is_none()) {
        answer.footnotes.push(text!("forecast-no-power"));
    }
    let idle = setup
        .named
        .iter()
        .zip(&setup.cast.members)
        .filter(|(_, member)| member.stages[0].attacks.is_empty() && member.support.is_none());
    let idle: Vec<_> = idle
        .map(|(member, _)| Value::clipped(&member.name, 12))
        .collect();
    if !idle.is_empty() {
        answer.say(text!("forecast-idle", names = Value::List(idle)));
    }
}

pub fn answer(
    asked: &Boss,
    setup: Setup,
    blows: &mut Blows,
    meter: &Meter,
) -> Result<Answer, Exhausted> {
    let rounds = asked.rounds as usize;
    let first = FirstRound::new(&setup, blows, meter)?;
    let wanted = Wanted {
        hp: setup.hp,
        more_hp: asked.more_hp,
        rounds,
        level: asked.level(),
    };
    let forecast = Forecast::new(&setup.cast, wanted, blows, meter)?;
    let (hp, tally) = (forecast.hp, &forecast.tally);
    let is_given = setup.hp.is_some() || asked.more_hp != 0;
    let outlook = |said: Text| {
        said.with("hp", hp)
            .with("win", about(tally.won_by(LAST_ROUND, hp)))
            .with("home", about(tally.all_home(hp)))
    };
    let title = match forecast.suggested_hp {
        _ if is_given => outlook(text!("forecast-title")),
        Some(_) => text!(
            "forecast-title-suggested",
            hp = counted::hp_in_words(hp, &setup),
            win = about(tally.won_by(LAST_ROUND, hp)),
            home = about(tally.all_home(hp))
        ),
        None => text!(
            "forecast-title-none",
            rounds = asked.rounds,
            want = asked.want
        ),
    };
    let figures = figures(&forecast, &setup, &first);
    let (margin, fights) = (figures.margin, tally.fights as usize);
    let mut answer = Answer::new(title, figures, Spreadsheet::new([], []));

    if is_given || forecast.suggested_hp.is_some() {
        answer.say(text!(
            "forecast-in-time",
            rounds = asked.rounds,
            chance = about(tally.won_by(rounds, hp))
        ));
    }
    advise(asked, &forecast, is_given, &mut answer);
    say_what_is_supposed(asked, &setup, &mut answer);
    answer.say(counted::damage_by_member(&setup, &first));
    counted::say_effects(&setup, &mut answer);
    let name = |member: usize| Value::clipped(&setup.named[member].name, 12);
    let most_at_risk = (0..tally.members.len()).max_by(|&first, &second| {
        tally.members[first]
            .lost
            .total_cmp(&tally.members[second].lost)
    });
    if let Some(member) = most_at_risk.filter(|&member| percent(tally.members[member].lost) > 0) {
        answer.say(text!(
            "forecast-most-at-risk",
            name = name(member),
            chance = about(tally.members[member].lost)
        ));
    }
    answer.fold();
    let rows = tally.members.iter().enumerate().map(|(member, counted)| {
        Row::new(vec![cell(counted.out), cell(counted.lost)], name(member))
    });
    answer.table(
        Headings::new([text!("head-out"), text!("head-lost")])
            .then(text!("head-who"))
            .under(text!("forecast-members-table")),
        rows,
    );
    let round_row = |round: usize| {
        let most_hp = tally
            .most_hp(round, asked.level())
            .filter(|&most| most < tally.highest_hp());
        Row::new(
            vec![
                round.into(),
                cell(tally.won_by(round, hp)),
                most_hp.map_or("-".into(), Value::from),
            ],
            Value::EMPTY,
        )
        .marked(round == rounds)
    };
    answer.table(
        Headings::new([
            text!("head-round"),
            text!("head-won"),
            text!("head-hp-for", want = asked.want),
        ]),
        (1..=asked.last_round()).map(round_row),
    );
    answer.say(text!(
        "forecast-plan",
        keep = asked.keep_lois,
        fights = fights,
        margin = (1000.0 * margin).ceil() / 10.0
    ));
    answer.footnotes.insert(0, text!("forecast-note"));
    answer.detail = plot(Arc::new(forecast.tally), rounds, hp).into();
    Ok(answer)
}

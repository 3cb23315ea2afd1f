//! Answers all the way to words and pixels, over the whole range of every question.

use super::{Language, Page, chart, csv};
use crate::answer::*;
use crate::notation::Line;
use crate::odds::testing::{assert_close, seeded, seeded_dice};
use crate::odds::{Game, Span};
use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

fn line(text: &str) -> Line {
    Line::parse(text, Game::Plain).unwrap()
}

fn picture(request: impl Into<Request>) -> Picture {
    request
        .into()
        .answer(&mut seeded_dice(0))
        .unwrap()
        .detail
        .chart()
        .unwrap()
        .picture
}

fn lines(request: impl Into<Request>) -> Lines {
    let Picture::Lines(lines) = picture(request) else {
        panic!("not a line chart")
    };
    lines
}

fn heights(lines: &Lines, at: i32) -> Vec<(&str, f64)> {
    lines
        .series
        .iter()
        .map(|series| {
            (
                &*series.label,
                series.steps.iter().find(|step| step.0 == at).unwrap().1,
            )
        })
        .collect()
}

#[test]
fn an_odds_chart_plots_the_hints_alternatives_and_marks_the_target() {
    let lines = lines(Request::odds(line("10DX8>=30")));
    // One die reaches 30 by two crits and an 8 or better.
    let pool = |one: f64, dice| 1.0 - (1.0 - one).powi(dice);
    let expected = [
        ("10DX8", pool(0.027, 10)),
        ("10DX7", pool(0.064, 10)),
        ("11DX8", pool(0.027, 11)),
        ("↻", pool(0.027, 20)),
    ];
    assert_eq!((lines.mark, lines.series.len()), (Some(30), expected.len()));
    for ((label, height), (wanted, chance)) in heights(&lines, 30).into_iter().zip(expected) {
        assert_eq!(label, wanted);
        assert_close(height, chance);
    }
}

#[test]
fn the_sheets_plot_their_tables() {
    let by_dice = lines(dx::Chart {
        crit: 2,
        view: dx::View::Odds,
    });
    assert!(by_dice.across.high > 500 && by_dice.series.len() == 15);
    assert_close(heights(&by_dice, 21)[0].1, 0.81);
    let medians = lines(dx::Chart {
        crit: 10,
        view: dx::View::Median,
    });
    assert_eq!(
        (medians.scale, heights(&medians, 10)[6]),
        (Scale::Logarithmic, ("@8", 23.0))
    );

    let Picture::Grid(grid) = picture(utakaze::Chart { dice: None }) else {
        panic!("not a grid")
    };
    let (two_dice, six_dice) = (grid.rows[0].1[0], grid.rows[4].1[0]);
    assert_eq!(
        (grid.rows.len(), two_dice.highlighted, six_dice.highlighted),
        (14, true, false)
    );
    assert_close(two_dice.chance.hit(), 11.0 / 36.0);
    assert_close(six_dice.chance.miss(), 720.0 / 46656.0);

    let Picture::Bars(bars) = picture(detatoko::Chart {}) else {
        panic!("not bars")
    };
    assert_eq!(bars.rows.len(), 7);
    assert_close(bars.rows[1].1[5].hit(), 1.0 / 6.0);
}

#[test]
fn a_step_is_drawn_at_its_height() {
    let series = vec![Series {
        label: "A".into(),
        steps: vec![(1, 1.0), (2, 0.25), (3, 0.0)],
    }];
    let file = chart::draw(&Picture::Lines(Lines {
        across: Span::new(1, 3),
        scale: Scale::Percent,
        mark: None,
        series,
    }))
    .unwrap();
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let white = |x: usize, y: usize| pixels[y * frame.line_size + 3 * x..][..3] == [255; 3];
    let level = |x: usize| {
        (0..frame.height as usize)
            .find(|&y| (x..x + 60).all(|x| white(x, y)))
            .unwrap() as f64
    };
    let (top, step, bottom) = (level(170), level(370), level(570));
    assert!(((bottom - step) / (bottom - top) - 0.25).abs() < 0.01);
}

#[test]
fn the_fullest_sheets_are_under_60_kb() {
    let dx = [2, 7, 10, 11].map(|crit| {
        dx::Chart {
            crit,
            view: dx::View::Odds,
        }
        .into()
    });
    let utakaze = [None, Some(8), Some(30), Some(100)].map(|dice| utakaze::Chart { dice }.into());
    let others = [
        dx::Chart {
            crit: 10,
            view: dx::View::Median,
        }
        .into(),
        detatoko::Chart {}.into(),
    ];
    let sheets: [&[Request]; 3] = [&dx, &utakaze, &others];
    for request in sheets.concat() {
        let answer = request.answer(&mut seeded_dice(1)).unwrap();
        let size = chart::draw(&answer.detail.chart().unwrap().picture)
            .unwrap()
            .len();
        assert!(size < 60_000, "{request:?} takes {size} bytes");
    }
}

/// Mostly usual values, and often the very ends.
fn number(usual: std::ops::RangeInclusive<i32>, low: i32, high: i32) -> impl Strategy<Value = i32> {
    prop_oneof![4 => usual, 1 => Just(low), 1 => Just(high)]
}

fn typed() -> impl Strategy<Value = Line> {
    let forms = "([0-9]|200)DX([2-9]|1[01])([-+]([0-9]|9999))?(>=-?[0-9]{1,2})?|([1-9]|30)(UK(@3)?(>=[0-9])?|UR)|[0-6](DS|JD)[0-9]?([-+][0-9]{1,4})?\
        |([0-9]{2})?AE[0-9]{1,3}|AES[0-9]{2}|-?[0-9]D([1-9]|100)(\\*[0-9]{1,4})?((>=|<=|=|<>|<)[0-9]{1,2})?|[1-9]B6>=[1-7]";
    forms.prop_map(|text| line(&text))
}

fn requests() -> impl Strategy<Value = Request> {
    let (target, modifier) = (
        || number(-2..=60, -9999, 9999),
        || number(-5..=20, -9999, 9999),
    );
    let (dice, rerolls) = (|| number(0..=20, 0, 200), || number(0..=2, 0, 20));
    let dx_odds = |(dice, crit, target, modifier, rerolls)| {
        dx::Odds {
            dice,
            crit,
            target,
            modifier,
            extra_dice: 1,
            rerolls,
            encroachment: None,
        }
        .into()
    };
    let attack = |(dice, crit, dodge, power, guard, hp): (i32, i32, Option<String>, _, _, _)| {
        let dodge =
            dodge.map(|text| dx::Dodging::read(&Default::default(), &text, Game::Dx).unwrap());
        dx::Attack::request(
            line(&format!("{dice}DX{crit}")),
            power,
            dx::Defence {
                dodge,
                armor: 3,
                guard,
                hp,
            },
        )
        .unwrap()
    };
    use prop::option::of;
    prop_oneof![
        (dice(), 2..=11, of(target()), modifier(), rerolls()).prop_map(dx_odds),
        (dice(), 2..=11, target(), modifier()).prop_map(|(dice, crit, target, modifier)| {
            dx::Titus {
                dice,
                crit,
                target,
                modifier,
            }
            .into()
        }),
        (0..=40, 2..=11, target()).prop_map(|(total, crit, target)| dx::Rescue {
            total,
            target,
            crit,
            modifier: 0
        }
        .into()),
        (
            0..=12,
            6..=11,
            of("[0-9]{1,2}|[0-9]DX([7-9]|11)"),
            modifier(),
            of(0..=20),
            of(number(1..=60, 1, 9999))
        )
            .prop_map(attack),
        (number(60..=250, 0, 9999), 0..=7, 0..=3).prop_map(|(encroachment, lois, e_lois)| {
            dx::Backtrack {
                encroachment,
                lois,
                e_lois,
            }
            .into()
        }),
        (
            number(1..=12, 1, 100),
            of(number(1..=12, 1, 9999)),
            rerolls()
        )
            .prop_map(|(dice, target, rerolls)| utakaze::Odds::new(dice, target, rerolls).into()),
        (1..=8, 1..=8, any::<bool>()).prop_map(|(dice, against, against_call)| utakaze::Versus {
            dice,
            against,
            against_call,
            dragon: None
        }
        .into()),
        (
            number(0..=6, 0, 100),
            target(),
            modifier(),
            0..=13,
            rerolls()
        )
            .prop_map(|(r, t, m, f, n)| detatoko::Odds::new(r, t, m, f, n).into()),
        typed().prop_map(Request::odds),
        (typed(), 1..=3).prop_map(|(line, repeats)| Request::roll(Line { repeats, ..line })),
        prop::collection::vec(typed(), 2..=4).prop_map(|lines| compare::Compare(lines).into()),
        (typed(), of(target()), 1..=100).prop_map(|(line, target, want)| gm::Difficulty {
            party: vec![line; 2],
            target,
            want
        }
        .into()),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    /// A missing message or argument fails a debug assertion on the way.
    #[test]
    fn any_question_is_refused_or_answered_in_every_form(request in requests(), japanese: bool) {
        let language = Language::ALL[usize::from(japanese)];
        let answer = match request.answer(&mut seeded_dice(1)) {
            Ok(answer) => answer,
            Err(refusal) => {
                prop_assert!(!language.plain().refusal(&refusal).is_empty());
                return Ok(());
            }
        };
        let page = Page::new(&answer, language.markdown()).to_string();
        prop_assert!(!page.contains("NaN") && !page.contains("inf"), "{page}");
        prop_assert!(page.split("```").skip(1).step_by(2).flat_map(str::lines).all(|line| line.width() <= 32), "{page}");
        prop_assert!(!csv::write(&answer.detail.sheet(), language).unwrap().windows(3).any(|word| word == b"NaN"));
        if let Some(plotted) = answer.detail.chart() {
            prop_assert!(chart::draw(&plotted.picture).unwrap().len() < 60_000);
        }
    }
}

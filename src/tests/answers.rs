//! Answers all the way to words and pixels, over the whole range of every question.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use unicode_width::UnicodeWidthStr;

use super::{answer, ask};
use crate::action::RollCheck;
use crate::answer::Language;
use crate::answer::question::{Accepts, Declaration, Given};
use crate::answer::*;
use crate::games::CATALOG;
use crate::notation::Line;
use crate::odds::Span;
use crate::odds::testing::{assert_close, seeded};
use crate::play::Solo;
use crate::render::{Page, chart, csv};
use crate::request::{Header, Order};
use crate::table::Command;

fn picture(command: &str) -> Picture {
    answer(&ask(command))
        .unwrap()
        .detail
        .chart()
        .unwrap()
        .picture
}

fn lines(command: &str) -> Lines {
    let Picture::Lines(lines) = picture(command) else {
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
    let lines = lines("dx odds dice:10 crit:8 target:30");
    // One die reaches 30 by two crits and an 8 or better.
    let pool = |one: f64, dice| 1.0 - (1.0 - one).powi(dice);
    let expected = [
        ("10DX8", pool(0.027, 10)),
        ("10DX7", pool(0.064, 10)),
        ("11DX8", pool(0.027, 11)),
        ("", pool(0.027, 20)),
    ];
    assert_eq!((lines.mark, lines.series.len()), (Some(30), expected.len()));
    for ((label, height), (wanted, chance)) in heights(&lines, 30).into_iter().zip(expected) {
        assert_eq!(label, wanted);
        assert_close(height, chance);
    }
}

#[test]
fn the_sheets_plot_their_tables() {
    let by_dice = lines("dx chart crit:2 view:curves");
    assert!(by_dice.across.high > 500 && by_dice.series.len() == 6);
    assert_close(heights(&by_dice, 21)[0].1, 0.81);
    let Picture::Grid(grid) = picture("dx chart crit:8") else {
        panic!("not a grid")
    };
    let (ten_dice, cells) = &grid.rows[9];
    assert_eq!([ten_dice, &grid.columns[5]], ["10D", "30"]);
    assert_close(cells[5].chance.miss(), 0.973_f64.powi(10));
    let medians = lines("dx chart view:median");
    assert_eq!(
        (medians.scale, heights(&medians, 10)[2]),
        (Scale::Logarithmic, ("C8", 23.0))
    );

    let Picture::Grid(grid) = picture("utakaze chart") else {
        panic!("not a grid")
    };
    let (two_dice, six_dice) = (grid.rows[0].1[0], grid.rows[4].1[0]);
    assert_eq!(
        (grid.rows.len(), two_dice.highlighted, six_dice.highlighted),
        (14, true, false)
    );
    assert_close(two_dice.chance.hit(), 11.0 / 36.0);
    assert_close(six_dice.chance.miss(), 720.0 / 46656.0);

    let Picture::Bars(bars) = picture("detatoko chart") else {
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
    for command in [
        "dx chart crit:2",
        "dx chart crit:7",
        "dx chart crit:10",
        "dx chart crit:11",
        "dx chart view:median",
        "utakaze chart",
        "utakaze chart dice:8",
        "utakaze chart dice:30",
        "utakaze chart dice:100",
        "detatoko chart",
    ] {
        let size = chart::draw(&picture(command)).unwrap().len();
        assert!(size < 60_000, "{command} takes {size} bytes");
    }
}

/// A regular expression from the game's file of `name = pattern` lines. `check` draws its checks, at
/// usual sizes and at their limits, and an option that takes free text has a line of its own.
fn pattern(game: &str, name: &str) -> BoxedStrategy<String> {
    let path = format!(
        "{}/tests/fixtures/patterns/{game}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    let file = std::fs::read_to_string(&path).expect(&path);
    let start = format!("{name} = ");
    let found = file.lines().find_map(|line| line.strip_prefix(&start));
    prop::string::string_regex(found.expect(name))
        .unwrap()
        .boxed()
}

fn game_names() -> Vec<&'static str> {
    super::written_games().map(|game| game.name()).collect()
}

fn any_check() -> impl Strategy<Value = Line> {
    prop::sample::select(game_names()).prop_flat_map(|game| {
        pattern(game, "check")
            .prop_map(move |text| Line::parse(&text, CATALOG.dialect(Some(game))).unwrap())
    })
}

/// Mostly usual values, and often the very ends.
fn value(option: &Declaration, game: &str) -> BoxedStrategy<String> {
    let checks = pattern(game, "check");
    match option.accepts {
        Accepts::Number(limit) => {
            let usual = limit.min.max(-2)..=limit.max.min(limit.min.max(0) + 30);
            prop_oneof![4 => usual, 1 => Just(limit.min), 1 => Just(limit.max)]
                .prop_map(|number| number.to_string())
                .boxed()
        }
        Accepts::Switch => "true|false".boxed(),
        Accepts::OneOf(names) => prop::sample::select(names()).prop_map(String::from).boxed(),
        Accepts::Text | Accepts::Enemies => pattern(game, option.name),
        Accepts::CheckName => "[a-z]{1,9}".boxed(),
        Accepts::Check => checks,
        Accepts::NumberOrCheck => prop_oneof!["[0-9]{1,2}", checks].boxed(),
        Accepts::Checks(_) | Accepts::Party(_) => prop::collection::vec(checks, 2..=4)
            .prop_map(|checks| checks.join(","))
            .boxed(),
    }
}

fn any_command(kind: &'static Kind, path: &'static str) -> impl Strategy<Value = String> {
    let game = CATALOG.games().iter().find(|game| {
        game.questions
            .iter()
            .any(|own| own.signature == kind.signature)
    });
    let games = game.map_or_else(game_names, |game| vec![game.name()]);
    prop::sample::select(games).prop_flat_map(move |game| {
        let mut words = Vec::new();
        // Only a table has saved encounters.
        let options = kind.signature.typed_options();
        for option in options.filter(|option| option.name != crate::request::ENCOUNTER) {
            let given = value(option, game).prop_map(|value| format!("{}:{value}", option.name));
            words.push(if option.is_required() {
                given.boxed()
            } else {
                prop_oneof![given, Just(String::new())].boxed()
            });
        }
        words.prop_map(move |words| format!("{path} {}", words.join(" ")))
    })
}

/// In cells of Discord's code font.
fn drawn_width(text: &str) -> f64 {
    let count = text.chars().count();
    count as f64 + (text.width().max(count) - count) as f64 * 2.0 / 3.0
}

fn assert_headed_and_aligned(Table { headings, rows }: &Table) {
    let wording = Language::Ja.plain();
    let words: Vec<_> = headings
        .cells
        .iter()
        .map(|each| wording.value(each))
        .collect();
    assert!(
        words.iter().all(|word| !word.trim().is_empty()),
        "{words:?}"
    );
    for row in rows.iter().filter(|row| !row.cells.is_empty()) {
        assert_eq!(row.cells.len(), words.len(), "{words:?}");
        let mut cells = row.cells.iter().map(|cell| wording.value(cell));
        assert!(
            cells.all(|cell| cell.is_ascii() || cell == "±0"),
            "{words:?}"
        );
        let is_worded =
            !matches!(row.label, Value::Bar(_)) && !wording.value(&row.label).is_empty();
        assert!(!is_worded || headings.label != Value::EMPTY, "{words:?}");
    }
}

/// Whether it was answered. A missing message or argument fails a debug assertion on the way.
pub fn assert_every_form_works(answer: Result<Answer, Refusal>) -> bool {
    let answer = match answer {
        Ok(answer) => answer,
        Err(refusal) => {
            for language in Language::ALL {
                assert!(!language.plain().refusal(&refusal).is_empty());
            }
            return false;
        }
    };
    for language in Language::ALL {
        let page = Page::new(&answer, language.markdown()).to_string();
        let mut words = page.split(|c: char| !c.is_ascii_alphabetic());
        assert!(words.all(|word| word != "NaN" && word != "inf"), "{page}");
        let mut table_lines = page.split("```").skip(1).step_by(2).flat_map(str::lines);
        assert!(table_lines.all(|line| drawn_width(line) <= 32.01), "{page}");
    }
    for block in &answer.body {
        if let Block::Table(table) = block {
            assert_headed_and_aligned(table);
        }
    }
    let sheet = csv::write(&answer.detail.sheet(), Language::Ja).unwrap();
    assert!(!sheet.windows(3).any(|word| word == b"NaN"));
    if let Some(plotted) = answer.detail.chart() {
        assert!(chart::draw(&plotted.picture).unwrap().len() < 60_000);
    }
    assert!(answer.into_json().unwrap().is_object());
    true
}

#[test]
fn every_declared_question_is_refused_or_answered_in_every_form() {
    for kind in CATALOG.questions() {
        let Some(path) = kind.signature.route.path else {
            continue;
        };
        let answered = std::cell::Cell::new(0);
        let result = TestRunner::new(seeded(16)).run(&any_command(kind, path), |command| {
            answered
                .set(answered.get() + i32::from(assert_every_form_works(answer(&ask(&command)))));
            Ok(())
        });
        assert!(result.is_ok() && answered.get() > 0, "{path}: {result:?}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_check_has_odds_and_rolls_in_every_form(line in any_check(), repeats in 1..=3) {
        let mut odds = ask("odds 2D6");
        odds.question.set("check", Given::Check(line.check.clone()));
        assert_every_form_works(answer(&odds));
        let roll = Order::new(RollCheck { check: line.check, repeats, entry: None }, Header::new(None, "")).unwrap();
        let played = Solo::new(None, Default::default(), Language::En).unwrap().play(Command::Do { order: roll, owner: Solo::USER, is_private: false }, None);
        prop_assert!(assert_every_form_works(Ok(played.unwrap().result.unwrap().answer)));
    }
}

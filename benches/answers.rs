//! How long answers, charts, rolls and suggestions take.
#![allow(
    dead_code,
    unused_imports,
    reason = "the library keeps these modules private, so they are compiled in whole"
)]

#[macro_use]
#[path = "../src/answer/mod.rs"]
mod answer;
#[path = "../src/notation/mod.rs"]
mod notation;
#[path = "../src/odds/mod.rs"]
mod odds;
#[path = "../src/render/mod.rs"]
mod render;

use answer::{Request, compare, detatoko, dx, gm, suggestions, utakaze};
use criterion::{Criterion, criterion_group, criterion_main};
use notation::palette::Palette;
use notation::{Library, Line, Preset, Variable};
use odds::{Game, RandomDice};
use render::{Language, Page, chart};
use std::hint::black_box;
use std::time::Duration;

fn line(text: &str) -> Line {
    Line::parse(text, Game::Plain).unwrap()
}

fn typed(text: &str) -> (&str, Request) {
    (text, Request::odds(line(text)))
}

fn attack(check: &str, dodge: &str, guard: Option<i32>) -> Request {
    let defence = dx::Defence {
        dodge: Some(dx::Dodging::Rolled(line(dodge))),
        armor: 5,
        guard,
        hp: Some(30),
    };
    dx::Attack::request(line(check), 12, defence).unwrap()
}

/// The figures, the table and the hint, put into Japanese for Discord.
fn in_words(criterion: &mut Criterion, group: &str, requests: Vec<(&str, Request)>) {
    for (name, request) in requests {
        let answer = || {
            Page::new(
                &black_box(&request)
                    .answer(&mut RandomDice::secure())
                    .unwrap(),
                Language::Ja.markdown(),
            )
        };
        criterion.bench_function(&format!("{group}/{name}"), |bencher| bencher.iter(answer));
    }
}

fn answers(criterion: &mut Criterion) {
    let usual = [
        "10DX8>=30",
        "30DX7>=50",
        "30DX2>=400",
        "10DX7",
        "6UK>=4",
        "30UK>=8",
        "2DS4>=8",
        "2D6+3>=8",
    ];
    in_words(criterion, "usual", usual.map(typed).into());
    let largest = dx::Odds {
        dice: 200,
        crit: 2,
        target: Some(9999),
        modifier: 0,
        extra_dice: 200,
        rerolls: 20,
        encroachment: None,
    };
    in_words(
        criterion,
        "limits",
        vec![
            ("200DX2>=9999", largest.into()),
            typed("200DX2"),
            typed("100UK>=40"),
            typed("100DS9>=12"),
        ],
    );
}

fn advice(criterion: &mut Criterion) {
    let party = |check: &str| {
        gm::Difficulty {
            party: vec![line(check); 12],
            target: None,
            want: 70,
        }
        .into()
    };
    let usual = vec![
        (
            "titus",
            dx::Titus {
                dice: 10,
                crit: 7,
                target: 41,
                modifier: 0,
            }
            .into(),
        ),
        (
            "rescue",
            dx::Rescue {
                total: 17,
                target: 30,
                crit: 8,
                modifier: 0,
            }
            .into(),
        ),
        ("attack", attack("10DX7+4", "4DX+1", Some(6))),
        (
            "backtrack",
            dx::Backtrack {
                encroachment: 132,
                lois: 4,
                e_lois: 0,
            }
            .into(),
        ),
        (
            "utakaze versus",
            utakaze::Versus {
                dice: 6,
                against: 5,
                against_call: false,
                dragon: None,
            }
            .into(),
        ),
        (
            "detatoko versus",
            detatoko::Versus {
                rank: 2,
                against: 1,
                modifier: 0,
                against_modifier: 0,
            }
            .into(),
        ),
        ("assault", answer::assault::Odds::new(45, None).into()),
        (
            "compare",
            compare::Compare(vec![line("12DX8+4"), line("8DX7")]).into(),
        ),
        ("gm, 12 members", party("8DX8+2")),
    ];
    in_words(criterion, "advice", usual);
    let worst = vec![
        (
            "attack 200DX2",
            attack("200DX2+9999", "200DX2+9999", Some(6)),
        ),
        (
            "attack 100DX3",
            attack("100DX3+9999", "200DX2+9999", Some(6)),
        ),
        (
            "titus",
            dx::Titus {
                dice: 200,
                crit: 2,
                target: 9999,
                modifier: -9999,
            }
            .into(),
        ),
        (
            "backtrack",
            dx::Backtrack {
                encroachment: 700,
                lois: 7,
                e_lois: 100,
            }
            .into(),
        ),
        (
            "utakaze versus",
            utakaze::Versus {
                dice: 30,
                against: 30,
                against_call: false,
                dragon: None,
            }
            .into(),
        ),
        (
            "compare",
            compare::Compare(
                (195..=200)
                    .map(|dice| line(&format!("{dice}DX2-9999")))
                    .collect(),
            )
            .into(),
        ),
        ("gm", party("100UK")),
        typed("200D1000"),
    ];
    in_words(criterion, "worst", worst);
}

fn charts(criterion: &mut Criterion) {
    let requests = [
        typed("10DX8>=30"),
        typed("200DX2>=600"),
        (
            "dx chart",
            dx::Chart {
                crit: 2,
                view: dx::View::Odds,
            }
            .into(),
        ),
        (
            "dx chart, no crits",
            dx::Chart {
                crit: 11,
                view: dx::View::Odds,
            }
            .into(),
        ),
        (
            "dx medians",
            dx::Chart {
                crit: 10,
                view: dx::View::Median,
            }
            .into(),
        ),
        ("utakaze chart", utakaze::Chart { dice: None }.into()),
        ("detatoko chart", detatoko::Chart {}.into()),
    ];
    for (name, request) in requests {
        let answer = request.answer(&mut RandomDice::secure()).unwrap();
        let draw = || chart::draw(&answer.detail.chart().unwrap().picture).unwrap();
        criterion.bench_function(
            &format!("chart/{name} ({} kB)", draw().len().div_ceil(1000)),
            |bencher| bencher.iter(draw),
        );
    }
}

fn typing(criterion: &mut Criterion) {
    for text in ["10DX8+4>=30 攻撃", "2D6+3>=8"] {
        let roll = || {
            line(black_box(text))
                .check
                .rules()
                .roll(&mut RandomDice::secure())
        };
        criterion.bench_function(&format!("parse and roll/{text}"), |bencher| {
            bencher.iter(roll)
        });
    }
    let mut library = Library::default();
    library.variables.set(Variable::new("DB", "2").unwrap());
    (0..500).for_each(|n| {
        drop(library.add(Preset::new(
            &format!("コンボ{n}"),
            &format!("({}+{{DB}})DX7+4>=30", n % 30),
        )))
    });
    let mistakes = "2D+\n".repeat(25_000);
    criterion.bench_function("worst/palette", |bencher| {
        bencher.iter(|| Palette::parse(&mistakes, &library, Game::Dx).unwrap())
    });
    for text in ["", "ボ4"] {
        let suggest = || suggestions::for_check(&library, black_box(text), Game::Dx);
        criterion.bench_function(&format!("autocomplete, 500 presets/'{text}'"), |bencher| {
            bencher.iter(suggest)
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1)).sample_size(20);
    targets = answers, advice, charts, typing
}
criterion_main!(benches);

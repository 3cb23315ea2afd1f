//! How long answers, charts, rolls and suggestions take.
#![allow(
    dead_code,
    unused_imports,
    reason = "the library keeps these modules private, so they are compiled in whole"
)]

#[macro_use]
#[path = "../src/answer/mod.rs"]
mod answer;
#[path = "../src/games/mod.rs"]
mod games;
#[path = "../src/notation/mod.rs"]
mod notation;
#[path = "../src/odds/mod.rs"]
mod odds;
#[path = "../src/render/mod.rs"]
mod render;
#[path = "../src/tests/shorthand.rs"]
mod shorthand;

use answer::{Context, Request, suggestions};
use criterion::{Criterion, criterion_group, criterion_main};
use games::CATALOG;
use notation::palette::Palette;
use notation::{Library, Preset, Reader, Variable};
use odds::{Meter, RandomDice};
use render::{Language, Page, chart};
use shorthand::{ask, line};
use std::hint::black_box;
use std::time::Duration;

fn typed(text: &str) -> (&str, Request) {
    (text, Request::odds(line(text), &CATALOG).unwrap())
}

fn attack(check: &str, dodge: &str) -> Request {
    ask(&format!(
        "dx attack check:{check} dodge:{dodge} power:12 armor:5 guard:6 hp:30"
    ))
}

/// The figures, the table and the hint, put into Japanese for Discord.
fn in_words(criterion: &mut Criterion, group: &str, requests: Vec<(&str, Request)>) {
    for (name, request) in requests {
        let answer = || {
            Page::new(
                &black_box(&request)
                    .answer(&mut Context::new(
                        &CATALOG,
                        &Meter::for_question(),
                        &mut RandomDice::secure(),
                    ))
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
    let largest = ask("dx odds dice:200 crit:2 target:9999 extra_dice:200 rerolls:20");
    in_words(
        criterion,
        "limits",
        vec![
            ("200DX2>=9999", largest),
            typed("200DX2"),
            typed("100UK>=40"),
            typed("100DS9>=12"),
        ],
    );
}

fn advice(criterion: &mut Criterion) {
    let party = |check: &str| ask(&format!("gm difficulty party:{}", [check; 12].join(",")));
    let usual = vec![
        ("titus", ask("dx titus dice:10 crit:7 target:41")),
        ("rescue", ask("dx rescue total:17 target:30 crit:8")),
        ("attack", attack("10DX7+4", "4DX+1")),
        ("backtrack", ask("dx backtrack encroachment:132 lois:4")),
        ("utakaze versus", ask("utakaze versus dice:6 against:5")),
        ("detatoko versus", ask("detatoko versus rank:2 against:1")),
        ("assault", ask("assault odds target:45")),
        ("compare", ask("compare checks:12DX8+4,8DX7")),
        ("gm, 12 members", party("8DX8+2")),
    ];
    in_words(criterion, "advice", usual);
    let giants: Vec<_> = (195..=200).map(|dice| format!("{dice}DX2-9999")).collect();
    let worst = vec![
        ("attack 200DX2", attack("200DX2+9999", "200DX2+9999")),
        ("attack 100DX3", attack("100DX3+9999", "200DX2+9999")),
        (
            "titus",
            ask("dx titus dice:200 crit:2 target:9999 modifier:-9999"),
        ),
        (
            "backtrack",
            ask("dx backtrack encroachment:700 lois:7 e_lois:100"),
        ),
        ("utakaze versus", ask("utakaze versus dice:30 against:30")),
        (
            "compare",
            ask(&format!("compare checks:{}", giants.join(","))),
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
        ("dx chart", ask("dx chart crit:2")),
        ("dx chart, no crits", ask("dx chart crit:11")),
        ("dx medians", ask("dx chart view:median")),
        ("utakaze chart", ask("utakaze chart")),
        ("detatoko chart", ask("detatoko chart")),
    ];
    for (name, request) in requests {
        let answer = request
            .answer(&mut Context::new(
                &CATALOG,
                &Meter::for_question(),
                &mut RandomDice::secure(),
            ))
            .unwrap();
        let draw = || chart::draw(&answer.detail.chart().unwrap().picture).unwrap();
        criterion.bench_function(
            &format!("chart/{name} ({} kB)", draw().len().div_ceil(1000)),
            |bencher| bencher.iter(draw),
        );
    }
}

fn typing(criterion: &mut Criterion) {
    for text in ["10DX8+4>=30 攻撃", "2D6+3>=8"] {
        let roll = || line(black_box(text)).check.roll(&mut RandomDice::secure());
        criterion.bench_function(&format!("parse and roll/{text}"), |bencher| {
            bencher.iter(roll)
        });
    }
    let dialect = CATALOG.dialect(Some("dx"));
    let mut library = Library::default();
    library.variables.set(Variable::new("DB", "2").unwrap());
    for n in 0..500 {
        library.add(Preset::new(
            &format!("コンボ{n}"),
            &format!("({}+{{DB}})DX7+4>=30", n % 30),
            dialect,
        ));
    }

    let mistakes = "2D+\n".repeat(25_000);
    criterion.bench_function("worst/palette", |bencher| {
        bencher.iter(|| {
            Palette::parse(
                &mistakes,
                Reader::new(&library, dialect, &Meter::for_question()),
            )
        })
    });
    for text in ["", "ボ4"] {
        let suggest = || {
            suggestions::for_check(
                Reader::new(&library, dialect, &Meter::new(Meter::AUTOCOMPLETE)),
                black_box(text),
            )
        };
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

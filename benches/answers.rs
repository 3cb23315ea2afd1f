//! How long answers, charts, rolls and suggestions take.

#[path = "../src/allocator.rs"]
mod allocator;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group};
use saiyomi::internals::palette::{Palette, Setting};
use saiyomi::internals::{hear, *};

fn ask(command: &str) -> Request {
    request(command, None).expect(command)
}

fn line(text: &str) -> Line {
    Line::parse(text, CATALOG.dialect(None)).unwrap()
}

fn typed(text: &str) -> (&str, Request) {
    (text, Request::odds(text, None))
}

/// The figures, the table and the hint, put into Japanese for Discord.
fn in_words(criterion: &mut Criterion, group: &str, requests: Vec<(&str, Request)>) {
    in_words_for(criterion, group, requests, &ReadContext::default());
}

fn in_words_for(
    criterion: &mut Criterion,
    group: &str,
    requests: Vec<(&str, Request)>,
    context: &ReadContext,
) {
    for (name, request) in requests {
        let answer = || {
            Page::new(
                &black_box(&request)
                    .answer(context, &Meter::for_question())
                    .unwrap()
                    .answer,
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
        "5R6>=5",
        "3U6[6]",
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
            typed("200D1000"),
        ],
    );
}

/// A channel of this game, with an invented row for power 20.
fn playing(game: &str) -> ReadContext {
    let mut context = ReadContext::default();
    context.settings.game = Some(game.to_owned());
    context.settings.library.rows = BookRows([(20, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10])].into()).into();
    context
}

/// Every example of every declared game, and then how the time grows with the dice.
fn declared(criterion: &mut Criterion) {
    for declaration in CATALOG.games().iter().filter_map(|game| game.declaration) {
        let listing = &declaration.listing;
        let requests = listing.examples.iter().map(|text| typed(text)).collect();
        let group = format!("declared/{}", listing.id);
        in_words_for(criterion, &group, requests, &playing(listing.id));
    }
    for (game, checks) in [
        ("LogHorizon", ["20LH>=75", "200LH>=720"]),
        ("BeginningIdol", ["PD20", "PD200"]),
        ("StellarKnights", ["20SK3", "200SK3"]),
        ("ShadowRun5", ["10B6", "100B6"]),
        ("Satasupe", ["2R>=7", "20R>=7"]),
    ] {
        let requests = checks.map(typed).into();
        in_words_for(criterion, "ten times", requests, &playing(game));
    }
}

/// Each file in `questions/` is a group, with a `name = command` on each line.
fn advice(criterion: &mut Criterion) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/questions");
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let file = std::fs::read_to_string(&path).unwrap();
        let lines = file.lines().filter_map(|line| line.split_once(" = "));
        let requests = lines.map(|(name, command)| (name, ask(command))).collect();
        in_words(
            criterion,
            path.file_stem().unwrap().to_str().unwrap(),
            requests,
        );
    }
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
            .answer(&ReadContext::default(), &Meter::for_question())
            .unwrap()
            .answer;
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
    let preset = |n| {
        Preset::new(
            &format!("コンボ{n}"),
            &format!("({}+{{DB}})DX7+4>=30", n % 30),
            dialect,
        )
    };
    let presets = saved(
        (0..500).map(preset).collect(),
        vec![Variable::new("DB", "2").unwrap()],
    );
    let mistakes = "2D+\n".repeat(25_000);
    criterion.bench_function("worst/palette", |bencher| {
        bencher.iter(|| {
            Palette::parse(
                &mistakes,
                &Setting::default(),
                Reader::new(dialect, &Meter::for_question()),
            )
        })
    });
    for text in ["", "ボ4"] {
        let suggest = || {
            suggestions::for_check(
                Reader::new(dialect, &Meter::new(Meter::AUTOCOMPLETE)).with_presets(Some(&presets)),
                black_box(text),
            )
        };
        criterion.bench_function(&format!("autocomplete, 500 presets/'{text}'"), |bencher| {
            bencher.iter(suggest)
        });
    }
}

fn import(file: &str) -> Import {
    Import::read(
        file.as_bytes(),
        &CATALOG.character_rules(),
        CATALOG.dialect(None),
        &Meter::for_question(),
    )
    .unwrap()
}

/// Every skill, and this many combos of two tiers.
fn palette_with(combos: usize) -> String {
    let mut palette = "//侵蝕率ダイスボーナス=0\n//ダイス修正=0\n//DB={侵蝕率ダイスボーナス}+{ダイス修正}\n//CB=0\n//AB=0\n//肉体=5\n".to_owned();
    for skill in 0..16 {
        palette += &format!("〈技能{skill}〉判定 {{肉体}}+{{DB}}dx(10+{{CB}})+4+{{AB}}\n");
    }
    for combo in 0..combos {
        palette += &format!("### ■コンボ: 技{combo}\n@侵蝕+4\n");
        for tier in ["100%未満", "100%以上"] {
            palette +=
                &format!("▼{tier}\n{{肉体}}+3+{{DB}}dx(8+{{CB}})+4+{{AB}}\nダメージ d10+12\n");
        }
    }
    palette
}

fn characters(criterion: &mut Criterion) {
    let files = [
        (
            "ytsheet",
            include_str!("../tests/fixtures/sheets/ytsheet.json").to_owned(),
        ),
        (
            "ccfolia",
            include_str!("../tests/fixtures/sheets/ccfolia.json").to_owned(),
        ),
        (
            "udonarium",
            include_str!("../tests/fixtures/sheets/udonarium.xml").to_owned(),
        ),
        ("palette, 10 combos", palette_with(10)),
        ("palette, 100 combos", palette_with(100)),
    ];
    for (name, file) in files {
        criterion.bench_function(&format!("import/{name}"), |bencher| {
            bencher.iter(|| import(black_box(&file)))
        });
    }

    let character = Character {
        id: 1,
        sheet: import(&palette_with(10)).sheet.into(),
        state: Default::default(),
    };
    let writer = ReadContext {
        character: Some(CATALOG.load(character.clone()).into()),
        ..ReadContext::default()
    };
    let mut lines = include_str!("../tests/fixtures/conversation.txt")
        .lines()
        .cycle();
    criterion.bench_function("chat/a line of conversation", |bencher| {
        bencher.iter(|| {
            hear(
                lines.next().unwrap(),
                false,
                &writer,
                &Meter::for_question(),
            )
        })
    });

    let mut solo = Solo::new(Some(&character), Default::default(), Language::Ja).unwrap();
    for text in ["2D6+3", "技能5"] {
        let mut roll = || solo.play(Command::roll(black_box(text)), None).unwrap();
        criterion.bench_function(&format!("whole roll/{text}"), |bencher| {
            bencher.iter(&mut roll)
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_secs(1)).sample_size(20);
    targets = answers, declared, advice, charts, typing, characters
}

fn main() {
    allocator::configure();
    benches();
}

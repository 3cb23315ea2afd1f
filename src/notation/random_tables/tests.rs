use proptest::prelude::*;

use super::*;
use crate::odds::Meter;
use crate::odds::testing::seeded;
use crate::tests::{dialect, reader};

const WEATHER: &str = "天気表\n2D6\n2-4:雨\n5-9:くもり, ときどき \"晴れ\"\n10-12:晴れ\\n暑い\n";

fn read(text: &str) -> Result<Vec<RandomTable>, TableError> {
    read_tables(text.as_bytes(), None, dialect(), &Meter::for_question())
}

fn only(text: &str) -> RandomTable {
    let [table] = read(text).expect(text).try_into().expect(text);
    table
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = only(WEATHER);
    assert_eq!(clean.rows[2].text, "晴れ\n暑い");
    assert_eq!(clean.to_string(), WEATHER);
    let middle = "くもり, ときどき \"晴れ\"";
    let quoted = "\"くもり, ときどき \"\"晴れ\"\"\"";
    for saved in [
        format!("/roll-table\r\n{}", WEATHER.replace('\n', "\r\n")),
        format!(
            "\u{FEFF}\n\n```\n■天気表\n\n２ｄ６\n２～４：雨\n\n５〜９：{middle}\n１０－１２：晴れ\\n暑い\n```"
        ),
        format!("【天気表】（2D6）\n*-4:雨\n*:{middle}\n10-*:晴れ\\n暑い"),
        format!("天気表 2d6\n10以上 晴れ\\n暑い\n4以下 雨\n5 - 9. {middle}"),
        format!("天気表,\n2D6,\n出目,結果\n2-4,雨\n5-9,{quoted}\n10-12,\"晴れ\n暑い\"\n,\n"),
        format!(
            "\"天気表\";\"\"\n\"2D6\";\"結果\"\n\"2-4\";\"雨\"\n\"5-9\";{quoted}\n\"10+\";\"晴れ\n暑い\""
        ),
        format!("\t天気表\t2D6\n\t2D6\t結果\n\t2-4\t雨\t\n\t5-9\t{middle}\n\t10-12\t晴れ\\n暑い"),
    ] {
        assert_eq!(only(&saved), clean, "{saved}");
    }
}

#[test]
fn each_kind_of_dice_has_its_own_results() {
    let labels = |text: &str| -> Vec<_> { only(text).rows.iter().map(TableRow::label).collect() };
    assert_eq!(labels("a\n1D100\n01-90:x\n91-00:y"), ["1-90", "91-100"]);
    assert_eq!(labels("a\n1D6\n1,3:x\n*:y"), ["1", "2", "3", "4-6"]);
    assert_eq!(labels("a\n4DF\n-4--1:x\n0~:y"), ["-4~-1", "0-4"]);
    assert_eq!(labels("a\nD66S\n11-26:x\n33-66:y"), ["11-26", "33-66"]);
    assert_eq!(labels("a\nD66D\n11:x\n21-66:y"), ["11", "21-66"]);
    // Its last row is for a roll with a modifier.
    assert_eq!(labels("a\n1D6\n1-6:x\n7以上:y"), ["1-6", "7"]);
    assert_eq!(
        only("a\n1D2\n1,12:00 に鐘\n2,1D6 点\n").rows[0].text,
        "12:00 に鐘"
    );
}

#[test]
fn a_mistake_is_refused_with_its_line() {
    let sorted: String = (11..=66)
        .filter(|number| (number / 10..=6).contains(&(number % 10)))
        .map(|number| format!("{number}:x\n"))
        .collect();
    for (text, line, fault) in [
        ("a\n1D6\n1-2:x\n\n4-6:y", Some(5), TableFault::Gap(3)),
        ("a\n1D6\n1-2,x\n\n\n4-6,y", Some(6), TableFault::Gap(3)),
        ("a\n1D6\n1-5:x", Some(3), TableFault::Gap(6)),
        ("a\n1D6\n1-6:x\n8:y", Some(4), TableFault::NeverThrown(8)),
        ("a\n1D6\n3-6:x\n1-3:y", Some(4), TableFault::Overlap(3)),
        ("a\n1D6\n6-1:x", Some(3), TableFault::Backwards),
        (
            "a\nD66\n11-16:x\n17:y\n21-66:z",
            Some(4),
            TableFault::NeverThrown(17),
        ),
        (
            &format!("a\nD66\n{sorted}"),
            Some(9),
            TableFault::GapOfSortedD66(21),
        ),
        ("a\n1D2\n1:x\nand more\n2:y", Some(4), TableFault::NotARow),
        ("a\n1D2\n1:x\n2:y\nand more", Some(5), TableFault::NotARow),
        ("a\n1:x\n2:y", Some(2), TableFault::DiceMissing),
        ("", None, TableFault::DiceMissing),
        ("1D2\n1:x\n2:y", Some(1), TableFault::NameMissing),
        ("a\n1D6!\n*:x", Some(2), TableFault::DiceUnfit),
        ("a\n1D2\n*:x\nA\n1D2\n*:y", Some(5), TableFault::NameTwice),
        (
            "森の表\n森で振る。\n1D2\n*:x",
            Some(3),
            TableFault::NameUnclear,
        ),
        ("a\0", None, TableFault::NotText),
    ] {
        assert_eq!(read(text), Err(TableError { line, fault }), "{text}");
    }
    let empty_row = read("a\n1D2\n1:x\n2:").unwrap_err();
    assert!(matches!(
        (empty_row.line, empty_row.fault),
        (Some(4), TableFault::OutOfRange(_))
    ));
}

#[test]
fn a_name_is_read_with_its_prefixes_and_its_modifier() {
    let text = format!(
        "{WEATHER}\nシーン表\nST\n1D6\n*:a\nSST\n1D6\n*:b\nLoot (rare)\nD66\n11-16:c\n21-66:d"
    );
    let tables: RandomTables = read(&text).unwrap().into_iter().collect();
    let roll = |typed| reader(None).with_tables(&tables).read_table_roll(typed);
    for (typed, name, is_secret, repeats, modifier, comment) in [
        ("天気表", "天気表", false, 1, 0, ""),
        ("x3 S天気表＋２-1 # 明日", "天気表", true, 3, 1, "明日"),
        ("ｓｓｔ 葵", "SST", false, 1, 0, "葵"),
        ("SSST", "SST", true, 1, 0, ""),
        ("シーン表", "ST", false, 1, 0, ""),
        ("S ST", "ST", true, 1, 0, ""),
        ("loot (RARE)", "Loot (rare)", false, 1, 0, ""),
    ] {
        let read = roll(typed).expect(typed).expect(typed);
        assert_eq!(
            (
                &*read.table.name,
                read.is_secret,
                read.repeats,
                read.modifier,
                &*read.comment
            ),
            (name, is_secret, repeats, modifier, comment)
        );
    }
    assert!(roll("天気表示").is_none() && roll("STR").is_none());
    for typed in ["Loot (rare)+1", "天気表>=7", "天気表+"] {
        assert!(roll(typed).expect(typed).is_err(), "{typed}");
    }
}

const PIECES: &str =
    "\n|\n|\n|a|表|1D6|D66|2d6|1|2|3|6|00|11|66|99999999999|-|~|*|:|:|,|\t|\"| |以上|(|)|\\n|;";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_a_mistake_or_tables_that_are_whole_and_read_back(
        start in prop::sample::select(vec!["", "a\n1D2\n", "a\n1D6\n*:x\n", "a,2D6\n*,x\n", "a\nD66\n*:x\n"]),
        pieces in prop::collection::vec(prop::sample::select(PIECES.split('|').collect::<Vec<_>>()), 0..10),
    ) {
        let text = start.to_owned() + &pieces.concat();
        for table in read(&text).unwrap_or_default() {
            let odds = table.expr(dialect()).unwrap().distribution(&Meter::for_question()).unwrap();
            for &(result, _) in odds.points() {
                let rows = table.rows.iter().filter(|row| (row.low..=row.high).contains(&result));
                prop_assert_eq!(rows.collect::<Vec<_>>(), [&table.rows[table.position_of(result)]], "{}", text);
            }
            prop_assert_eq!(&only(&table.to_string()).rows, &table.rows, "{}", text);
        }
    }

    #[test]
    fn any_cut_of_the_results_reads_the_same_with_any_separator(
        ends in prop::collection::btree_set(1..100, 0..12),
        texts in prop::collection::vec("[a-zあ-ん][a-zあ-ん0-9 :,;\"*@-]{0,8}[a-z]", 13),
        separator in prop::sample::select(vec![":", "：", ",", "\t", ";"]),
        dash in prop::sample::select(vec!["-", "～", "~", "–"]),
    ) {
        let mut rows = Vec::new();
        let mut text = "表\n1D100\n".to_owned();
        for (high, words) in ends.into_iter().chain([100]).zip(texts) {
            let low = rows.last().map_or(1, |row: &TableRow| row.high + 1);
            let is_a_cell = ![":", "："].contains(&separator);
            let cell = if is_a_cell { format!("\"{}\"", words.replace('"', "\"\"")) } else { words.clone() };
            text += &format!("{low}{dash}{high}{separator}{cell}\n");
            rows.push(TableRow { low, high, text: words });
        }
        prop_assert_eq!(only(&text).rows, rows, "{}", text);
    }
}

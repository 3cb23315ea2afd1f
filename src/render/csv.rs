//! The full table behind an answer, as Excel opens it.

use crate::answer::Language;
use crate::answer::{Spreadsheet, Value};

/// Without it, Japanese Excel reads the file as Shift_JIS.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn write(sheet: &Spreadsheet, language: Language) -> csv::Result<Vec<u8>> {
    let rows = [&sheet.header].into_iter().chain(&sheet.rows);
    append(Vec::from(BYTE_ORDER_MARK), rows, language)
}

/// Adds rows to what has been written of a file.
pub fn append<'a>(
    written: Vec<u8>,
    rows: impl IntoIterator<Item = &'a Vec<Value>>,
    language: Language,
) -> csv::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(written);
    for row in rows {
        writer.write_record(row.iter().map(|value| field(value, language)))?;
    }
    writer
        .into_inner()
        .map_err(|error| error.into_error().into())
}

fn field(value: &Value, language: Language) -> String {
    match value {
        Value::Int(number) => number.to_string(),
        // The debug form has every digit, and an exponent where that is shorter.
        Value::Real(number) => format!("{number:?}"),
        Value::Chance(chance) | Value::BareChance(chance) => format!("{:?}", chance.value()),
        _ => {
            let text = language.plain().value(value);
            let is_formula = text
                .trim_start()
                .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
            if is_formula { format!("'{text}") } else { text }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::Chance;

    #[test]
    fn a_sheet_is_marked_as_utf8_and_holds_no_formula() {
        let row = vec![
            "=1+1, \"a\"".into(),
            Chance::ratio(1, 4).into(),
            (-3).into(),
        ];
        let sheet = Spreadsheet::new(
            [
                text!("column-name"),
                text!("column-chance"),
                text!("column-target"),
            ],
            [row],
        );
        let written = String::from_utf8(write(&sheet, Language::Ja).unwrap()).unwrap();
        assert_eq!(
            written,
            "\u{FEFF}名前,成功率,目標値\r\n\"'=1+1, \"\"a\"\"\",0.25,-3\r\n"
        );
    }
}

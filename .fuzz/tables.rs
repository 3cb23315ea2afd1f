//! Any file is a mistake, or tables that can be rolled and weighed, and whose text reads back as the same rows.

#![no_main]

use saiyomi::internals::*;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let dialect = CATALOG.dialect(None);
    let read = |file: &[u8], name| read_new_tables(file, name, dialect, &Meter::for_question());
    for table in read(file, None).unwrap_or_default().into_iter().take(3) {
        let written = RandomTable { name: "表".to_owned(), title: None, ..table.clone() }.to_string();
        assert_eq!(read(written.as_bytes(), None).unwrap()[0].rows, table.rows);

        let mut around = ReadContext::default();
        let name = table.name.clone();
        around.settings.library.tables = RandomTables::from_iter([table]).into();
        Request::odds(&name, None).answer(&around, &Meter::for_question()).unwrap();
        let mut solo = Solo::new(None, around.settings, Language::En).unwrap();
        solo.play(Command::roll(&name), None).unwrap();
    }
});

//! A session's rolls as a file that Discord takes: CSV, zipped once it is large, and cut short once that is.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::csv;
use crate::answer::recap::sheet::header;
use crate::answer::{Language, Spreadsheet, Value};

/// Discord takes 10 MB. These are smaller, since a file is held several times over while it is sent.
const LARGEST_CSV: usize = 1 << 20;
const LARGEST_ZIP: usize = 2 << 20;
const CSV_NAME: &str = "session.csv";

pub struct SessionFile {
    language: Language,
    /// What is not in the zip yet.
    plain: Vec<u8>,
    zip: Option<ZipWriter<Cursor<Vec<u8>>>>,
}

pub struct FinishedFile {
    pub name: &'static str,
    pub contents: Vec<u8>,
}

impl SessionFile {
    pub fn new(language: Language) -> io::Result<Self> {
        Ok(Self {
            language,
            plain: csv::write(&Spreadsheet::new(header(), []), language)?,
            zip: None,
        })
    }

    pub fn is_full(&self) -> bool {
        let written = self.zip.as_ref().and_then(ZipWriter::get_ref);
        written.is_some_and(|written| written.get_ref().len() > LARGEST_ZIP)
    }

    pub fn add(&mut self, rows: &[Vec<Value>]) -> io::Result<()> {
        self.plain = csv::append(std::mem::take(&mut self.plain), rows, self.language)?;
        if self.zip.is_none() && self.plain.len() > LARGEST_CSV {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            zip.start_file(CSV_NAME, SimpleFileOptions::default())?;
            self.zip = Some(zip);
        }
        if let Some(zip) = &mut self.zip {
            zip.write_all(&std::mem::take(&mut self.plain))?;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<FinishedFile> {
        Ok(match self.zip {
            Some(zip) => FinishedFile {
                name: "session.zip",
                contents: zip.finish()?.into_inner(),
            },
            None => FinishedFile {
                name: CSV_NAME,
                contents: self.plain,
            },
        })
    }
}

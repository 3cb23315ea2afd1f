//! The zip that ユドナリウム saves a character in, beside their pictures.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::document::{FILE_BYTES, FileError, ZIP_BYTES};
use crate::odds::limits::Limit;

/// Listing a file takes far more memory than its few bytes in the zip.
const FILES: Limit = Limit::new("zip-files", 0, 500);

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Its one XML file. Nothing else in it is unpacked.
pub fn unpack(bytes: &[u8]) -> Result<Vec<u8>, FileError> {
    ZIP_BYTES
        .check_count(bytes.len())
        .map_err(FileError::OutOfRange)?;
    let listed = bytes.windows(4).filter(|&mark| mark == b"PK\x01\x02");
    FILES
        .check_count(listed.count())
        .map_err(FileError::OutOfRange)?;
    let broken = |error: &dyn std::fmt::Display| FileError::Broken(error.to_string());
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
    let mut found = Vec::new();
    for index in 0..archive.len() {
        let name = archive
            .by_index_raw(index)
            .map_err(|error| broken(&error))?
            .name_raw()
            .to_ascii_lowercase();
        // The other XML files are a table's settings, and macOS's notes about each file.
        let is_beside = name.starts_with(b"__macosx")
            || [&b"imagetag.xml"[..], b"config.xml", b"summary.xml"]
                .iter()
                .any(|other| name.ends_with(other));
        if name.ends_with(b".xml") && !is_beside {
            found.push(index);
        }
    }
    let [index] = found[..] else {
        return Err(FileError::Zip);
    };
    let mut unpacked = Vec::new();
    let file = archive.by_index(index).map_err(|error| broken(&error))?;
    file.take(FILE_BYTES.max as u64 + 1)
        .read_to_end(&mut unpacked)
        .map_err(|error| broken(&error))?;
    FILE_BYTES
        .check_count(unpacked.len())
        .map_err(FileError::OutOfRange)?;
    Ok(unpacked)
}

//! Joins each language's message files into one, so that a new file needs no line in a list.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Migrations are embedded too, and cargo wouldn't notice a new one.
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=locales");

    let output = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for language in ["en", "ja"] {
        let messages = joined(&Path::new("locales").join(language))?;
        fs::write(output.join(format!("{language}.ftl")), messages)?;
    }
    Ok(())
}

fn joined(folder: &Path) -> io::Result<String> {
    let mut files = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            files.push(path);
        }
    }
    files.sort();

    let mut messages = String::new();
    for file in files {
        messages += &fs::read_to_string(file)?;
        messages.push('\n');
    }
    Ok(messages)
}

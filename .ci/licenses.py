#!/usr/bin/env python3
"""Prints the licences of the crates that are linked into the program, for the cargo target that is named."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# Looked for at any depth, since a crate may bring a font or C code that has a licence of its own.
LICENSE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# Texts that a crate may name without shipping them. The Rust toolchain has both.
STANDARD_LICENSES = ("Apache-2.0", "MIT")
RULE = "=" * 78


@dataclass
class Crate:
    name: str
    license: str
    authors: list[str]
    repository: str
    folder: Path


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(target: str) -> list[Crate]:
    """Build scripts, macros and tests are left out: none of their code is in the program."""
    tree = output_of("cargo", "tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {line.removesuffix(" (*)") for line in tree.splitlines()}
    metadata = json.loads(output_of("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target))
    crates = []
    for package in metadata["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name in linked:
            folder = Path(package["manifest_path"]).parent
            crates.append(Crate(name, package["license"] or "", package["authors"], package["repository"] or "", folder))
    return sorted(crates, key=lambda crate: crate.name)


def license_files(crate: Crate) -> list[Path]:
    files = sorted(path for path in crate.folder.rglob("*") if path.is_file())
    shipped = [path for path in files if LICENSE_FILE.match(path.name) and path.suffix != ".rs"]
    if shipped:
        return shipped
    for standard in STANDARD_LICENSES:
        if standard in re.split(r" OR |/", crate.license):
            toolchain = Path(output_of("rustc", "--print", "sysroot").strip())
            return [toolchain / "share/doc/rust/licenses" / f"{standard}.txt"]
    sys.exit(f"{crate.name} ships no text for its licence, {crate.license!r}")


def main(target: str) -> None:
    crates = linked_crates(target)
    print("Saiyomi includes these crates. Their licences follow the list. SQLite, in libsqlite3-sys, is in the public domain.\n")
    crates_by_text: dict[str, list[str]] = {}
    for crate in crates:
        credits = [crate.license, ", ".join(crate.authors), crate.repository]
        print(f"{crate.name}: {'; '.join(credit for credit in credits if credit)}")
        for path in license_files(crate):
            text = path.read_text(encoding="utf-8").strip()
            crates_by_text.setdefault(text, []).append(crate.name)
    for text, names in crates_by_text.items():
        print(f"\n{RULE}\n{', '.join(dict.fromkeys(names))}\n{RULE}\n\n{text}")


if __name__ == "__main__":
    main(sys.argv[1])

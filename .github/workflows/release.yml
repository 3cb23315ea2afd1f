# A tag such as v0.1.0 makes a draft release with both archives. This has not been run on GitHub.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    # The Linux program needs a C library as new as the one that it is built with, so not the runner's.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - name: Install the tools for Windows
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends gcc-mingw-w64-x86-64 python3
          rustup target add x86_64-pc-windows-gnu
      - run: .ci/package
      - uses: actions/upload-artifact@v5
        with:
          name: archives
          path: target/archives/
          if-no-files-found: error

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: archives
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes saiyomi-*

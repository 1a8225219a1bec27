# Tests every change, publishes the site from main, and on a tag such as v0.2.0 attaches the downloads to a release.
# Each step is one of our scripts, so all of it also runs on your own computer. docs/installing.md has the set-up.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  test:
    runs-on: ubuntu-24.04
    # The tests' browsers and database are Debian's packages. Ubuntu has its browsers only as snaps.
    container: rust:1.95.0-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup component add rustfmt clippy
      - run: .ci/run
      - run: scripts/cross-check

  site:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/site target/site --download "$DOWNLOAD" ${SERVER:+--server "$SERVER"}
        env:
          DOWNLOAD: ${{ github.server_url }}/${{ github.repository }}/releases
          SERVER: ${{ vars.STORYTABLE_SERVER }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - id: publish
        uses: actions/deploy-pages@v4

  downloads:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        # The oldest Linux on offer, since a binary needs a glibc as new as its builder's.
        system: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: python scripts/release.py
      - run: python scripts/wheels.py
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ matrix.system }}
          path: |
            target/release-archive
            target/release-wheels
          if-no-files-found: error

  release:
    needs: downloads
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: downloads-*
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/*/* --generate-notes --verify-tag
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

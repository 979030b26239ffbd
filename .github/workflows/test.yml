name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # scripts/install-peers asks for Debian's packages, and Ubuntu's browsers are snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v4
        with:
          # scripts/check-semver compares against the released commit.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/dvaoka
          key: peers-${{ hashFiles('scripts/install-peers') }}
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: web/test-results/**/*.png

name: Build the site

on: workflow_call

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup default 1.95 && rustup target add wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: scripts/build-site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist/site

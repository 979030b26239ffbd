name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  site:
    uses: ./.github/workflows/site.yml

  packages:
    needs: site
    strategy:
      matrix:
        # Linux builds for Windows too. The older system's C library suits more computers.
        system: [ubuntu-22.04, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist/site
      - run: rustup default 1.95
      - if: runner.os == 'Linux'
        run: |
          rustup target add x86_64-pc-windows-gnu
          sudo apt-get update
          sudo apt-get install -y gcc-mingw-w64-x86-64 librsvg2-bin icoutils zip
      - run: scripts/release dist/site
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ runner.os }}
          path: dist/dvaoka*

  publish:
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
      - run: zip -qr site.zip site
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes packages-*/* site.zip
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

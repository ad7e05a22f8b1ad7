name: build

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

jobs:
  # Only Linux runners have a Vulkan driver. Debian 12 is what the golden images are made on.
  test:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      # The image has no Node.js, which the three.js package needs.
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old C library, so that the binary runs on more systems.
          - { runner: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { runner: windows-latest, container: "" }
          - { runner: macos-latest, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      # With no Vulkan SDK, shaderc is compiled from source and linked in.
      - if: runner.os == 'Windows'
        run: choco install ninja --no-progress
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: tensen-${{ runner.os }}
          path: target/package/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sha256sum tensen-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --title "tensen $GITHUB_REF_NAME" tensen-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

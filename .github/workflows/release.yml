# Builds every package. For a tag it makes a draft of a release, and it publishes nothing to npm.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux-and-windows:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, packages: site npm tarball mcpb deb windows }
          - { runner: ubuntu-24.04-arm, packages: npm tarball mcpb deb }
    runs-on: ${{ matrix.runner }}
    # The oldest C library that the program runs with is this one's.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: tools/package ${{ matrix.packages }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: build/packages

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: tools/package npm tarball mcpb
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: build/packages

  draft:
    if: github.ref_type == 'tag'
    needs: [linux-and-windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: built
      # Every job packs the npm library. The one that the tests have covered is copied last.
      - run: |
          mkdir packages
          for folder in built/* built/ubuntu-latest; do cp "$folder"/* packages; done
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" packages/*
        env:
          GH_TOKEN: ${{ github.token }}

name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The steps of .ci/run that need no reference folder.
  check:
    name: ${{ matrix.steps }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        steps:
          - format scripts docs
          - clippy clippy-outside
          - test adapters recipes
          - regexes
          - embedded examples
          - cross
          - oldest-rust
          - packages
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --no-self-update --component clippy,rustfmt && rustup default 1.95.0
      - run: bash .ci/run ${{ matrix.steps }}

name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/tressette
            target
          key: test-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
      - run: .ci/run

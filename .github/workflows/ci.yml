name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      # Debian has Chromium as an ordinary package. The tests of a home network make namespaces.
      image: debian:bookworm
      options: --init --privileged --shm-size 1g
    steps:
      # Without git, the checkout would be a plain folder, and installing from git is tested.
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      matrix:
        files: [compose.yaml, "compose.yaml:compose/postgres.yaml"]
    env:
      COMPOSE_FILE: ${{ matrix.files }}
      GOLFSCORE_NAME: "off"
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - run: docker compose up --build --wait
      - run: curl --fail --output /dev/null http://127.0.0.1:8000/pocket/

name: Check

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian's chromium is a package. Ubuntu's is a snap.
    container:
      image: debian:12
      options: --init --shm-size=1g
    timeout-minutes: 45
    steps:
      - name: Install git and Python
        run: apt-get update -qq && apt-get install -y -qq ca-certificates git python3
      - uses: actions/checkout@v4
      - run: .ci/run

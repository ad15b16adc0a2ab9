name: CI

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The oldest system supported: what is built on it runs on newer ones too.
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install git, for the checkout
        run: apt-get update && apt-get install --yes --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - name: Test, package and lint
        run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux-packages
          path: build/packages/
          if-no-files-found: error

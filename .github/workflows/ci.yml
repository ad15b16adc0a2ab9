name: CI

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  debian:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    # The oldest system supported: what is built on it runs on newer ones too.
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # The debug build shows a missing #include, which unity builds hide.
          - { name: linux, command: .ci/run && cmake --preset debug && cmake --build --preset debug }
          - { name: sanitize, command: ./dev sanitize-core }
          - { name: windows, command: ./dev package-windows }
    steps:
      # Unless git trusts the checkout, the packages are dated now and not by the commit.
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends git ca-certificates
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - name: Keep Qt for Windows between runs
        if: matrix.name == 'windows'
        uses: actions/cache@v5
        with:
          path: ~/.cache/tictactoe/windows/qt
          key: qt-${{ hashFiles('packaging/windows/build-qt') }}
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v7
        if: matrix.name != 'sanitize'
        with:
          name: ${{ matrix.name }}
          path: build/packages/tictactoe*
          if-no-files-found: error

  # The compiler, library and Qt that macOS builds with, on a system where they can be tested.
  newest:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: newest
          create-args: qt6-main clangxx libcxx-devel libgl-devel pulseaudio-client libseccomp libarchive cmake ninja
      - run: sudo apt-get update && sudo apt-get install --yes fonts-dejavu-core fonts-noto-cjk
      - run: cmake --preset newest && cmake --build --preset newest && ctest --preset newest -j4
      - run: cmake --preset libcxx && cmake --build --preset libcxx

  macos:
    runs-on: macos-15 # the image that it builds needs this release or a later one
    continue-on-error: true # it has never been tried, and must not hold back the other packages
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: brew install libarchive ninja qtbase qtsvg qttools qttranslations
      - run: packaging/macos/package
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/tictactoe*
          if-no-files-found: error

  release:
    if: ${{ !cancelled() && needs.debian.result == 'success' && startsWith(github.ref, 'refs/tags/v') }}
    needs: [debian, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: ls "tictactoe_${GITHUB_REF_NAME#v}_amd64.deb"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tictactoe* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes tictactoe* SHA256SUMS

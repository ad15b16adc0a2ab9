# shellcheck shell=bash
# Sourced by `dev` and the scripts it calls. Sets $root and offers need, as_root and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

die() {
    echo "error: $*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# need PACKAGE...: installs the Debian packages that are missing. Other systems name their
# packages differently, so there it says what is wanted and lets the command try.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs your system's equivalents of the Debian packages: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    echo "Installing: ${missing[*]}" >&2
    # One unreachable repository should not stop the install; a missing package still does.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2
}

need_toolchain() {
    need g++ cmake ninja-build libgl-dev libpulse-dev libseccomp-dev libarchive-dev qt6-base-dev \
        qt6-qpa-plugins qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools \
        qt6-translations-l10n fonts-dejavu-core
}

# build PRESET [TARGET...]: builds the targets, or everything but the benchmarks.
build() {
    local preset=$1
    shift
    need_toolchain
    (cd "$root" && cmake --preset "$preset" --log-level=WARNING >/dev/null &&
        cmake --build --preset "$preset" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"})
}

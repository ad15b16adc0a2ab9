# shellcheck shell=bash
# Sourced by the scripts that build and check packages. Adds to packaging/toolchain.sh.
# shellcheck disable=SC2034  # the variables are for those scripts

# shellcheck source=packaging/toolchain.sh
. "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

shopt -s inherit_errexit 2>/dev/null || true # macOS's bash lacks it
umask 022 # what is packed must be readable by every user

packages=$root/build/packages
screenshots=$root/build/screenshots
version=$(sed -n 's/^project(tictactoe VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")
[ -n "$version" ] || die "CMakeLists.txt gives no version"

# Files are dated by the last commit, so that packing the same build twice gives the same bytes.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH

# The last release, from which the checks upgrade, and where its packages are built.
previous_commit=8c225ba
previous=$root/build/previous-$previous_commit

# package_previous COMMAND: builds the last release's packages with that command of its own `dev`.
package_previous() {
    if [ ! -e "$previous/dev" ]; then
        mkdir -p "$previous"
        git -C "$root" archive $previous_commit | tar --extract --directory "$previous"
    fi
    # So that both releases share one Qt for Windows.
    cp "$root/packaging/windows/build-qt" "$previous/packaging/windows/"
    "$previous/dev" "$1"
}

write_checksums() {
    (cd "$packages" && sha256sum tictactoe[-_]* >SHA256SUMS)
}

passed() {
    echo "ok: $*"
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || die "$output"$'\n'"failed: $*"
}

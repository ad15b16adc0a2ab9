# shellcheck shell=bash
# Sourced by the Windows scripts: the cross-build, and the names of the two packages.
# shellcheck disable=SC2034  # the variables are for those scripts

# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe/windows
windows_build=$root/build/windows
zip_name=tictactoe-$version-windows-x64
zip=$packages/$zip_name.zip
installer=$packages/$zip_name-setup.exe

# cross_build TARGET...
cross_build() {
    need_toolchain
    need g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev icoutils
    "$root/packaging/windows/build-qt" "$cache"
    quietly cmake -S "$root" --preset release -B "$windows_build" \
        --toolchain "$cache/qt/lib/cmake/Qt6/qt.toolchain.cmake" \
        -DQT_CHAINLOAD_TOOLCHAIN_FILE="$root/packaging/windows/mingw-w64.cmake" \
        -DCMAKE_CROSSCOMPILING_EMULATOR="$root/packaging/windows/emulator"
    cmake --build "$windows_build" --parallel "$(nproc)" --target "$@"
}

# The path of one of the compiler's run-time DLLs, or nothing.
compiler_dll() {
    local path
    path=$(x86_64-w64-mingw32-g++-posix -print-file-name="$1")
    if [ -f "$path" ]; then realpath "$path"; fi
}

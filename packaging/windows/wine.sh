# shellcheck shell=bash
# Sourced by the Windows checks: a throwaway Windows, under Wine, in the scratch folder $work.
# shellcheck disable=SC2034  # the variables are for those checks

need_wine() {
    # The preloader reserves the addresses that Windows programs expect, before Linux can use them.
    need wine wine64 wine64-preloader fonts-liberation fonts-wine fonts-noto-cjk locales
}

start_wine() {
    work=$(mktemp -d)
    # Wine names the Windows user after $USER. This name does not fit the English code page.
    export USER=玩家José WINEPREFIX=$work/wine WINEDEBUG=-all LANG=C.UTF-8
    unset LC_ALL LC_MESSAGES LANGUAGE
    # No offers to download Mono or Gecko, and no entries in the host's menus.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    export HOME=$work # Wine links the user's Desktop and Documents to the host's
    # wineserver --kill reaches only the programs of this prefix.
    trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
    wine wineboot --init >"$work/wineboot.log" 2>&1
    wine winecfg -v win10
    profile=$WINEPREFIX/drive_c/users/$USER
    [ -d "$profile" ] || die "Wine did not make the user $USER"
}

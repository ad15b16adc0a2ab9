# shellcheck shell=bash
# Sourced by check-clean-system: makes a minimal Debian in the folder $system, and runs things in it.
# No folder of the host is ever mounted there, and /proc only in a private mount namespace, so
# deleting the folder can reach nothing else.
# shellcheck disable=SC2154

bootstrap() {
    local mirror
    # shellcheck disable=SC2016  # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [ -n "$mirror" ] || die "apt knows no Debian mirror: this check needs Debian, after apt-get update"
    quietly unshare --mount debootstrap --variant=minbase "$1" "$system" "$mirror"
    # How the host reaches that mirror, such as through a proxy.
    apt-config dump | grep -E '^Acquire::(https?::|Check-)' >"$system/etc/apt/apt.conf.d/host" || true
    echo force-unsafe-io >"$system/etc/dpkg/dpkg.cfg.d/throwaway"
    administer apt-get update
    administer useradd --create-home --uid 1000 player
    install -d -m 700 -o 1000 "$system/run/user/1000"
    install -m 600 -o 1000 "$XAUTHORITY" "$system/run/user/1000/Xauthority"
}

# enter USER [VARIABLE=VALUE...] COMMAND...
enter() {
    unshare --mount --mount-proc="$system/proc" chroot --userspec="$1:$1" "$system" \
        env -i LANG=C.UTF-8 "${@:2}"
}

administer() {
    quietly enter root PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"
}

# Without recommended packages, which would hide a missing dependency.
install_packages() {
    administer apt-get install --yes --no-install-recommends "$@"
}

# The X server is the host's, reached by its abstract socket: it brings no libraries in here.
as_player() {
    enter player PATH=/usr/bin:/usr/games HOME=/home/player XDG_RUNTIME_DIR=/run/user/1000 \
        DISPLAY="$DISPLAY" XAUTHORITY=/run/user/1000/Xauthority "$@"
}

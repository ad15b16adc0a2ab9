# shellcheck shell=bash
# Sourced by the Linux scripts: the names of the two packages.
# shellcheck disable=SC2034  # the variables are for those scripts

# shellcheck source=packaging/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

command -v dpkg >/dev/null || die "the Linux packages are built on Debian or a system derived from it"
deb=$packages/tictactoe_${version}_$(dpkg --print-architecture).deb
bundle_name=tictactoe-$version-linux-$(uname -m)
bundle=$packages/$bundle_name.tar.gz

#!/bin/sh
# Install Debian packages if that needs no password; otherwise fail quietly.
set -eu
command -v apt-get >/dev/null || exit 1
as_root=""
if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || exit 1
    as_root="sudo -n"
fi
echo "Installing with apt: $*"
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null

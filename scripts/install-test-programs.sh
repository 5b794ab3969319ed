#!/bin/sh
# Install the programs that some suites need. A suite whose program is missing skips, by name.
set -u
PATH="$PATH:/usr/sbin"

has() { command -v "$1" >/dev/null; }

missing=""
has chromium || has chromium-browser || missing="$missing chromium fonts-dejavu-core"
has firefox-esr || has firefox || missing="$missing firefox-esr"
has WebKitWebDriver || missing="$missing webkit2gtk-driver"
has Xvfb || missing="$missing xvfb"
has nginx || missing="$missing nginx-light"
has caddy || missing="$missing caddy"
has docker-compose || missing="$missing docker-compose"
has npm || missing="$missing npm"
has openssl || missing="$missing openssl"
has initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="$missing postgresql"

# shellcheck disable=SC2086
[ -z "$missing" ] || sh "$(dirname "$0")/apt.sh" $missing || echo "Could not install:$missing"

# The tests are quicker with this one, but not every distribution has it.
has chromium-headless-shell || sh "$(dirname "$0")/apt.sh" chromium-headless-shell || true

# Debian has no actionlint, and conda-forge has.
if ! has actionlint && [ ! -x build/programs/bin/actionlint ] && has micromamba; then
    micromamba create --quiet --yes --prefix "$PWD/build/programs" --channel conda-forge actionlint ||
        echo "Could not install: actionlint"
fi

#!/bin/sh
# Install the programs that some suites need. A suite whose program is missing skips, by name.
set -u
PATH="$PATH:/usr/sbin"

has() { command -v "$1" >/dev/null; }

missing=""
has chromium || has chromium-browser || missing="$missing chromium fonts-dejavu-core"
has nginx || missing="$missing nginx-light"
has npm || missing="$missing npm"
has openssl || missing="$missing openssl"
has initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="$missing postgresql"

# shellcheck disable=SC2086
[ -z "$missing" ] || sh "$(dirname "$0")/apt.sh" $missing || echo "Could not install:$missing"

if has npm && [ -z "$(find node_modules/.package-lock.json -newer package-lock.json 2>/dev/null)" ]; then
    npm ci --no-audit --no-fund || echo "Could not install the client's checkers."
fi

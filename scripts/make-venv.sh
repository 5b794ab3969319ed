#!/bin/sh
# Usage: make-venv.sh PYTHON FOLDER
set -eu
python=$1
folder=$2

if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "Tavolino needs Python 3.11 or later. Name one with: make PYTHON=python3.12" >&2
    exit 1
fi
# Debian and Ubuntu ship Python without the part that puts pip in a new environment.
if ! "$python" -c 'import ensurepip' 2>/dev/null && ! sh "$(dirname "$0")/apt.sh" python3-venv; then
    echo "This Python cannot make environments. Run: sudo apt install python3-venv" >&2
    exit 1
fi
"$python" -m venv --clear "$folder"

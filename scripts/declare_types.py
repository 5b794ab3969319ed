"""Write the client's type declarations from the server's OpenAPI description.

With `--check`, write nothing, and fail if the stored ones are out of date.
"""

import json
import subprocess
import sys
from pathlib import Path

from tavolino.api.app import build_api

ROOT = Path(__file__).parents[1]
DECLARATIONS = ROOT / "src/tavolino/web/shell/api-types.d.ts"
HEADING = "// Made from the server's Python types by scripts/declare_types.py. Do not edit.\n\n"


def declarations() -> str:
    description = build_api().openapi()
    schemas = {name: _bare(each) for name, each in description["components"]["schemas"].items()}
    types_only = description | {"paths": {}, "components": {"schemas": schemas}}
    written = subprocess.run(
        [
            ROOT / "node_modules/.bin/openapi-typescript",
            *("--root-types", "--root-types-no-schema-prefix", "--default-non-nullable=true"),
        ],
        input=json.dumps(types_only),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    return HEADING + written[written.index("export") :]


def _bare(schema: dict) -> dict:
    """Without the titles, each of which would become a comment that repeats a name."""
    fields = {name: _bare(each) for name, each in schema.get("properties", {}).items()}
    bare = {key: value for key, value in schema.items() if key != "title"}
    return bare | {"properties": fields} if fields else bare


if __name__ == "__main__":
    if "--check" not in sys.argv:
        DECLARATIONS.write_text(declarations(), encoding="utf-8")
    elif DECLARATIONS.read_text(encoding="utf-8") != declarations():
        sys.exit("The client's types are out of date. Run: python scripts/declare_types.py")

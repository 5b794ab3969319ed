"""Write build/site and build/site.zip from the packed libraries and the source. It runs in Pyodide.

All but a few files lie in a folder named for their contents, so no browser can mix two versions.
"""

import argparse
import hashlib
import html
import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

from tools.site import archives
from tools.site.archives import files_in, matches

SOURCE, PARTS, SITE = Path("src/tavolino"), Path("build/site-parts"), Path("build/site")
WEB, DRAFT = SOURCE / "web", PARTS / "draft"
sys.path += ["src", str(PARTS / "packages")]

from tavolino.api.routes.discovery import describe_site  # noqa: E402
from tavolino.api.routes.pages import filled  # noqa: E402
from tavolino.runtime.limits import Limits  # noqa: E402
from tavolino.specs import game_names  # noqa: E402
from tavolino.wording import THEMES, catalogue, languages  # noqa: E402

NEEDS_A_COMPUTER = [
    "adapters/*",
    "cli/*",
    "lab/*",
    "server/*",
    "storage/*",
    "workers/*",
    "__main__.py",
    "py.typed",
    "*/tensors/*",
    "web/*",
    "games/*/web/*",
    "*.so",
]
NEEDS_A_SERVER = ["*.d.ts", "index.html", "standalone/index.html", "app.webmanifest"]
NEEDS_A_SERVER += ["workers/offline.js", "workers/notifications.js", "pictures/invitation.png"]
FIRST_MOVE = [
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "native.pack",
    "libraries.pack",
    "engine.pack",
]
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'self'; form-action 'self'"
)


def copy(files, folder):
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)


def pack_engine():
    shutil.copytree(PARTS / "python", DRAFT / "python", copy_function=shutil.copyfile)
    own = {
        f"tavolino/{k}": v for k, v in files_in(SOURCE).items() if not matches(k, NEEDS_A_COMPUTER)
    }
    large = [
        name for name, path in own.items() if name.endswith(".npz") and path.stat().st_size > 50_000
    ]
    archives.write(DRAFT / "python/tables", {name: own.pop(name) for name in large})
    archives.write(DRAFT / "python/engine", own)


def copy_client():
    files = {k: v for k, v in files_in(WEB).items() if not matches(k, NEEDS_A_SERVER)}
    for game in game_names():
        files |= files_in(SOURCE / "games" / game / "web", f"games/{game}/")
    files["comlink.js"] = Path("node_modules/comlink/dist/esm/comlink.min.js")
    copy(files | {"licences.txt": PARTS / "licences.txt"}, DRAFT / "static")


def wording(game, theme, language):
    entries = catalogue(game, theme, language, False)
    return entries | {
        k.removeprefix("instead."): v for k, v in entries.items() if k.startswith("instead.")
    }


def write_answers():
    """Those that the home page and the rules need, which then need no Python."""
    (DRAFT / "api").mkdir()
    for language in languages():
        answers = {"games": describe_site(language, Limits())}
        for game in (None, *game_names()):
            for theme in THEMES:
                answers["-".join(filter(None, ["wording", game, theme]))] = wording(
                    game, theme, language
                )
        for name, answer in answers.items():
            text = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
            (DRAFT / f"api/{name}-{language}.json").write_text(text)


def top_files(base, source):
    """The pages, by name."""
    words = {language: wording(None, "classic", language) for language in languages()}
    client = re.sub(r'.*(rel="manifest"|"og:|"twitter:).*\n', "", (WEB / "index.html").read_text())
    client = client.replace("<html ", "<html data-standalone ")
    client = client.replace(
        "<base ", f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n    <base '
    )
    values = {"base": "./", "languages": " ".join(languages())}
    pages = {
        f"{tag}.html": filled(client, words[tag] | values | {"language": tag}) for tag in words
    }

    def in_each_language(key):
        return "".join(f'<p lang="{tag}">{html.escape(words[tag][key])}</p>' for tag in words)

    start = "standalone.notice."
    facts = {
        "sizes": {name: (DRAFT / "python" / name).stat().st_size for name in FIRST_MOVE},
        "words": {
            tag: {k.removeprefix(start): v for k, v in entries.items() if k.startswith(start)}
            for tag, entries in words.items()
        },
    }
    markup = {
        "{facts}": json.dumps(facts).replace("<", "\\u003c"),
        "{old}": in_each_language("stranded.old"),
        "{no_script}": in_each_language("stranded.no_script"),
    }
    values |= {"base": base, "source": source, "description": words["en"]["preview.text"]}
    page = filled(
        (WEB / "standalone/index.html").read_text(), values | {k[1:-1]: k for k in markup}
    )
    for blank, content in markup.items():
        page = page.replace(blank, content)
    manifest = json.loads((WEB / "app.webmanifest").read_text()) | {
        "start_url": "index.html",
        "scope": "./",
    }
    manifest["icons"] = [
        icon | {"src": f"{base}static/{icon['src']}"} for icon in manifest["icons"]
    ]
    return pages | {"index.html": page, "app.webmanifest": json.dumps(manifest)}


def publish(source):
    worker = (WEB / "workers/offline.js").read_text()
    digest = hashlib.sha256(repr((worker, top_files("", source))).encode())
    for name, path in sorted(files_in(DRAFT).items()):
        digest.update(name.encode() + path.read_bytes())
    version = f"v-{digest.hexdigest()[:12]}"
    shutil.rmtree(SITE, ignore_errors=True)
    SITE.mkdir()
    for name, text in top_files(f"{version}/", source).items():
        for folder in (SITE, DRAFT) if name in ("index.html", "app.webmanifest") else [DRAFT]:
            (folder / name).write_text(text)
    manifest = json.dumps({"version": version, "files": sorted(files_in(DRAFT))})
    (SITE / "service-worker.js").write_text(worker.replace('"{manifest}"', json.dumps(manifest)))
    (SITE / ".nojekyll").touch()
    DRAFT.rename(SITE / version)
    with zipfile.ZipFile(SITE.with_suffix(".zip"), "w") as archive:
        for name, path in sorted(files_in(SITE).items()):
            method = zipfile.ZIP_STORED if name.endswith(".zip") else zipfile.ZIP_DEFLATED
            archive.writestr(name, path.read_bytes(), method, 1)
    print(f"Wrote {SITE} and {SITE}.zip, version {version}.")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--source", default="", help="the address of the project, for the home page")
asked = parser.parse_args()
shutil.rmtree(DRAFT, ignore_errors=True)
pack_engine()
copy_client()
write_answers()
publish(asked.source)

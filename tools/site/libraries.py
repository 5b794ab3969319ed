"""Pack Pyodide and the libraries for the static site, with their licences. It runs in Pyodide."""

import json
import shutil
import zipfile
from pathlib import Path

from tools.site import archives
from tools.site.archives import files_in, matches

PARTS, NPM = Path("build/site-parts"), Path("node_modules")
PYODIDE, PACKAGES, PYTHON = NPM / "pyodide", PARTS / "packages", PARTS / "python"

UNUSED_STANDARD = [
    "_pyrepl/*",
    "_pydatetime.py",
    "_pydecimal.py",
    "_pyio.py",
    "bdb.py",
    "compileall.py",
    "dbm/*",
    "doctest.py",
    "encodings/cp[0-9][0-9][0-9].py",
    "encodings/iso2022*",
    "encodings/mac_*",
    "ftplib.py",
    "http/cookiejar.py",
    "http/server.py",
    "imaplib.py",
    "mailbox.py",
    "optparse.py",
    "pdb.py",
    "pickletools.py",
    "poplib.py",
    "profile.py",
    "pstats.py",
    "pydoc.py",
    "smtplib.py",
    "sqlite3/*",
    "tomllib/*",
    "trace.py",
    "unittest/*",
    "wave.py",
    "wsgiref/*",
    "xml/dom/*",
    "xml/etree/*",
    "encodings/cp[0-9][0-9][0-9][0-9].py",
    "encodings/iso8859*",
    "xmlrpc/*",
]
# For zip files, and for records that Windows has saved.
USED_STANDARD = ["encodings/cp437.py", "encodings/cp1252.py"]
UNUSED = [
    "*.pyi",
    "*.pxd",
    "*.h",
    "*.a",
    "*.c",
    "*/py.typed",
    "*/tests/*",
    "*_tests.*.so",
    "bin/*",
    "babel/locale-data/*",
    "numpy/f2py/*",
    "numpy/fft/*",
    "numpy/polynomial/*",
    "numpy/testing/*",
    "numpy/*/lapack_lite.*",
    "*/.agents/*",
    "pydantic/v1/*",
    "pydantic/mypy.py",
    "*.dist-info/*",
]
USED = [
    "opentelemetry_api*/entry_points.txt",
    "opentelemetry_api*/METADATA",
    "pydantic/v1/__init__.py",
]
# web/workers/python.js says when each is loaded.
PACKS = {
    "native": ["babel/*", "pydantic_core/*"],
    "rest": ["chardet/*", "numpy/random/*"],
    "numpy": ["numpy/*"],
    "libraries": ["*"],
}
IN_PYODIDE = {
    "MPL-2.0": "Pyodide, whose source is at https://github.com/pyodide/pyodide",
    "Python-2.0.1": "Python, in Pyodide",
    "MIT": "Emscripten, Expat, libffi and HACL*, in Pyodide",
    "Zlib": "zlib, in Pyodide",
    "bzip2-1.0.6": "bzip2, in Pyodide",
    "BSD-3-Clause": "Zstandard, in Pyodide",
    "BSD-2-Clause": "mpdecimal, in Pyodide",
}


def pack_pyodide():
    # As .js, since some file servers know no .mjs.
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, PYTHON / name.replace(".mjs", ".js"))
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text()) | {"packages": {}}
    (PYTHON / "pyodide-lock.json").write_text(json.dumps(lock))
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as standard:
        names = [name for name in standard.namelist() if not name.endswith("/")]
        wanted = [x for x in names if x in USED_STANDARD or not matches(x, UNUSED_STANDARD)]
        files = {name: zipfile.Path(standard, name) for name in wanted}
        (PYTHON / "python_stdlib.zip").write_bytes(archives.zipped(files, zipfile.ZIP_DEFLATED))


def pack_libraries():
    tags = [path.stem for path in Path("src/tavolino/wording").glob("*.po")]
    locales = [f"babel/locale-data/{tag}.dat" for tag in ("root", "en", "en_001", "en_GB", *tags)]
    files = files_in(PACKAGES).items()
    used = {
        name: path
        for name, path in files
        if matches(name, USED + locales) or not matches(name, UNUSED)
    }
    for archive, patterns in PACKS.items():
        archives.write(
            PYTHON / archive, {x: used.pop(x) for x in list(used) if matches(x, patterns)}
        )


def gather_licences():
    texts = {"Comlink": (NPM / "comlink/LICENSE").read_text()}
    for name, what in IN_PYODIDE.items():
        licence = json.loads((NPM / f"spdx-license-list/licenses/{name}.json").read_text())
        texts[what] = licence["licenseText"]
    for package in sorted(PACKAGES.glob("*.dist-info")):
        own = [path for name, path in files_in(package).items() if "licen" in name.lower()]
        texts[package.name.removesuffix(".dist-info")] = "\n".join(
            x.read_text() for x in sorted(own)
        )
    assert all(texts.values()), "a library has no licence"
    parts = (f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text}\n" for name, text in texts.items())
    (PARTS / "licences.txt").write_text("\n".join(parts), encoding="utf-8-sig")


shutil.rmtree(PYTHON, ignore_errors=True)
PYTHON.mkdir()
pack_pyodide()
pack_libraries()
gather_licences()

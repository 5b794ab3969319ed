"""Zip files of bytecode, which starts twice as fast as source."""

import gzip
import importlib.util
import io
import marshal
import zipfile
from fnmatch import fnmatch

# It reads its own source, to import lazily.
KEPT_AS_SOURCE = ("anyio/__init__.py", "anyio/*/__init__.py")
UNCHECKED = b"\x01\0\0\0"  # PEP 552: there is no source to compare it with


def matches(name, patterns):
    return any(fnmatch(name, pattern) for pattern in patterns)


def files_in(folder, prefix=""):
    found = (
        path for path in folder.rglob("*") if "__pycache__" not in path.parts and path.is_file()
    )
    return {prefix + path.relative_to(folder).as_posix(): path for path in found}


def compiled(name, content):
    if not name.endswith(".py") or matches(name, KEPT_AS_SOURCE):
        return name, content
    code = compile(content, name, "exec", dont_inherit=True, optimize=2)
    return f"{name}c", importlib.util.MAGIC_NUMBER + UNCHECKED + bytes(8) + marshal.dumps(code)


def zipped(files, method):
    """`files` maps a name to a path."""
    whole = io.BytesIO()
    with zipfile.ZipFile(whole, "w") as archive:
        for name in sorted(files):
            name, content = compiled(name, files[name].read_bytes())
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)
    return whole.getvalue()


def write(path, files):
    """Compressed as a whole, to be smaller. Not called .gz, which some hosts unpack on the way."""
    packed = gzip.compress(zipped(files, zipfile.ZIP_STORED), 6, mtime=0)
    path.with_suffix(".pack").write_bytes(packed)

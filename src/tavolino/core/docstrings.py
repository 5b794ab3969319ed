"""mypyc drops docstrings, so `help` reads a compiled class's from the source beside it."""

import ast
import textwrap
from pathlib import Path


class FromSource:
    """Stands as a class's `__doc__`, and gives its own docstring and its public methods'."""

    def __get__(self, instance: object, owner: type) -> str:
        definitions = [_definition(each) for each in owner.__mro__[:-1]]
        parts = [ast.get_docstring(definitions[0]) or ""]
        for method in (each for definition in definitions for each in definition.body):
            if not isinstance(method, ast.FunctionDef) or method.name.startswith("_"):
                continue
            if doc := ast.get_docstring(method):
                parts.append(f"{method.name}\n{textwrap.indent(doc, '    ')}")
        return "\n\n".join(parts)


def _definition(kind: type) -> ast.ClassDef:
    # A compiled module's own `__file__` is not where it lies.
    source = Path(__file__).parents[2].joinpath(*kind.__module__.split(".")).with_suffix(".py")
    classes = (
        each for each in ast.parse(source.read_bytes()).body if isinstance(each, ast.ClassDef)
    )
    return next(each for each in classes if each.name == kind.__name__)

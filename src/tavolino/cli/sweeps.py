"""Read `--variant FILE`, `--sweep KEY=A,B` and `--fair KEY=A..B`."""

import itertools
import math
import re
from pathlib import Path

from tavolino.bots.own.names import split_list
from tavolino.cli.inputs import Options, option_name
from tavolino.core.errors import OptionError, quoted
from tavolino.lab.plan import MOST_MATCHES, NAMED, Variant
from tavolino.specs import configure

_RANGE = re.compile(r"(\d{1,9}) *\.\. *(\d{1,9})")
_DEFAULT = "default"


def read_variants(game: str, base: Options, files: list[str], sweeps: list[str]) -> list[Variant]:
    """Every mix of a named variant and swept values, each laid over `base` and checked."""
    axes = ({NAMED: _named(files)} if files else {}) | _swept(game, sweeps)
    if math.prod(map(len, axes.values())) > MOST_MATCHES:
        raise OptionError("sweep_large", {"limit": MOST_MATCHES})
    variants = []
    for labels in itertools.product(*axes.values()):
        swept, options = dict(zip(axes, labels, strict=True)), base
        for key, label in swept.items():
            options |= axes[key][label]
        variants.append(Variant(swept, options.checked(game)))
    return variants


def read_range(game: str, base: Options, typed: str) -> list[Variant]:
    """A variant for each value of a whole-number option."""
    key, _, listed = typed.partition("=")
    ends = _RANGE.fullmatch(listed.strip())
    usual = configure(game, base.checked(game)).options.get(option_name(key), 0)
    if not key.strip() or ends is None or int(ends[1]) > int(ends[2]) or type(usual) is not int:
        raise OptionError("fair_shape", {"value": quoted(typed)})
    return read_variants(game, base, [], [typed])


def _named(typed: list[str]) -> dict[str, Options]:
    named: dict[str, Options] = {}
    for each in typed:
        name, equals, file = each.partition("=")
        if not equals:
            name, file = Path(each).stem, each
        if (name := name.strip()) in named or not name:
            raise OptionError("variant_name", {"value": quoted(each)})
        named[name] = Options()
        if file.strip().lower() != _DEFAULT:
            named[name].put_file(Path(file))
    return named if len(named) > 1 else {_DEFAULT: Options()} | named


def _swept(game: str, typed: list[str]) -> dict[str, dict[str, Options]]:
    sweeps: dict[str, dict[str, Options]] = {}
    for pair in typed:
        key, _, listed = pair.partition("=")
        key, labels = option_name(key), _labels(listed)
        if not key or not all(labels):
            raise OptionError("sweep_shape", {"value": quoted(pair)})
        if key in ("bots", "effort"):
            raise OptionError("sweep_bots")
        if key in sweeps:
            raise OptionError("sweep_twice", {"value": quoted(key)})
        sweeps[key] = {}
        for label in labels:
            if label in sweeps[key]:
                raise OptionError("sweep_twice", {"value": quoted(f"{key}={label}")})
            sweeps[key][label] = Options()
            sweeps[key][label].put_typed(game, key, label)
    return sweeps


def _labels(listed: str) -> list[str]:
    labels: list[str] = []
    for piece in split_list(listed):
        if ends := _RANGE.fullmatch(piece):
            numbers = range(int(ends[1]), int(ends[2]) + 1)
            if len(labels) + len(numbers) > MOST_MATCHES:
                raise OptionError("sweep_large", {"limit": MOST_MATCHES})
            labels += [str(number) for number in numbers] or [""]
        else:
            labels.append(piece)
    return labels

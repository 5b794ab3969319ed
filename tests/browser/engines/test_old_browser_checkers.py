"""The oldest supported browsers cannot be run here, so linters stand in. Each must bite."""

import json
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]

# Each line, and the rule that must refuse it. None means that it must pass.
STYLES = {
    "a { height: 100dvh }": "plugin/no-unsupported-browser-features",
    "a { width: 5cqi }": "plugin/no-unsupported-browser-features",
    "a { color: light-dark(red, blue) }": "function-disallowed-list",
    "a { --ink: color-mix(in srgb, red, blue) }": "function-disallowed-list",
    "a { rotate: 5deg }": "property-disallowed-list",
    "a { mask: none }": "property-disallowed-list",
    "a { overflow-x: clip }": "declaration-property-value-disallowed-list",
    "a { grid-template-rows: subgrid }": "declaration-property-value-disallowed-list",
    "a:has(b) { top: 0 }": "selector-pseudo-class-disallowed-list",
    "a:nth-child(2 of b) { top: 0 }": "selector-disallowed-list",
    "a { & b { top: 0 } }": "max-nesting-depth",
    "@container (min-width: 1px) { a { top: 0 } }": "at-rule-disallowed-list",
    "@media (width < 1px) { a { top: 0 } }": "media-feature-range-notation",
    "a:is(b):focus-visible { inset: clamp(1px, 2vh, 3px); background: url(a.svg) }": None,
}
SCRIPTS = {
    "new OffscreenCanvas(1, 1);": "compat/compat",
    "AbortSignal.timeout(5);": "no-restricted-properties",
    "URL.canParse('');": "no-restricted-properties",
    "[].toSorted();": "no-restricted-properties",
    "document.body.inert = true;": "no-restricted-properties",
    "/(?<=a)b/.test('');": "no-restricted-syntax",
    "export class A { static { this.b = 1; } }": "no-restricted-syntax",
    "structuredClone([].findLast(Boolean) ?? [].at(-1));": None,
}


def run(checker, *arguments, lines=()):
    program = ROOT / "node_modules" / ".bin" / checker
    if not program.exists():
        pytest.skip(f"{checker} is not installed: run `npm ci`")
    command = [program, *arguments]
    done = subprocess.run(command, cwd=ROOT, input="\n".join(lines), capture_output=True, text=True)
    assert done.returncode != 0
    return done.stdout or done.stderr


def assert_judged(cases, complaints):
    for number, (line, rule) in enumerate(cases.items(), 1):
        rules = [name for place, name in complaints if place == number]
        assert rule in rules if rule else rules == [], line


def test_stylelint_refuses_styles_that_are_too_new():
    [report] = json.loads(run("stylelint", "--formatter=json", "--stdin", lines=STYLES))
    assert_judged(STYLES, [(found["line"], found["rule"]) for found in report["warnings"]])


def test_eslint_refuses_scripts_that_are_too_new():
    flags = ["--format=json", "--stdin", "--stdin-filename=src/tavolino/web/example.js"]
    [report] = json.loads(run("eslint", *flags, lines=SCRIPTS))
    assert_judged(SCRIPTS, [(found["line"], found["ruleId"]) for found in report["messages"]])


def test_tsc_refuses_methods_that_are_too_new(tmp_path):
    (tmp_path / "example.js").write_text("new Set().union(new Set());\n''.isWellFormed();")
    settings = {"extends": str(ROOT / "tsconfig.json"), "include": ["example.js"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    complaints = run("tsc", "--project", tmp_path)
    assert "'union' does not exist" in complaints
    assert "'isWellFormed' does not exist" in complaints

"""Rules for the whole suite: seeded property tests, markers, and no skips in CI."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tavolino.core.build import COMPILED

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def _refuse_skip(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        if "postgres" in item.fixturenames or parameters.get("db") == "postgresql":
            item.add_marker("postgres")
        if item.path.is_relative_to(Path(__file__).parent / "browser"):
            item.add_marker("browser")
        elif "playwright" in item.fixturenames:
            raise pytest.UsageError(f"{item.nodeid} uses a browser: move it to tests/browser")
    items.sort(key=lambda item: item.get_closest_marker("browser") is not None)


def pytest_addoption(parser):
    parser.addoption("--compiled", action="store_true", help="expect the compiled engine")


def pytest_configure(config):
    if config.getoption("--compiled") and not COMPILED:
        raise pytest.UsageError("--compiled was given, but the engine is interpreted")

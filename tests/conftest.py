"""Rules for the whole suite: seeded property tests, and no skips in CI."""

import os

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


def pytest_addoption(parser):
    parser.addoption("--compiled", action="store_true", help="expect the compiled engine")


@pytest.fixture(scope="session", autouse=True)
def _the_build_that_was_asked_for(request):
    if request.config.getoption("--compiled") and not COMPILED:
        pytest.skip("the engine could not be compiled here; it needs a C compiler")

import pytest

from tests.support.file_server import SITE, FileServer


@pytest.fixture
def site():
    if not SITE.is_dir():
        pytest.skip("the static site has not been built: run `make site`")
    with FileServer() as host:
        yield host

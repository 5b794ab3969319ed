from tests.server.conftest import anyio_backend, db, file, postgres, server  # noqa: F401

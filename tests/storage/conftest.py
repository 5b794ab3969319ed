from tests.support.databases import anyio_backend, db, postgres  # noqa: F401

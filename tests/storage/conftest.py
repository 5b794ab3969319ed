from tests.storage.databases import anyio_backend, db, postgres  # noqa: F401

import pytest

from tests.support.databases import anyio_backend, db, postgres  # noqa: F401
from tests.support.tables import Node


@pytest.fixture
async def new_node(db):  # noqa: F811
    """Makes nodes that share one database."""
    nodes = []

    def make(**limits):
        nodes.append(Node(db, **limits))
        return nodes[-1]

    yield make
    for node in nodes:
        await node.die()


@pytest.fixture
async def node(new_node):
    return new_node()

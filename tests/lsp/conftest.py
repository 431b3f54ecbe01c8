import pytest

from tests.lsp.client import Client


@pytest.fixture
def client():
    with Client() as client:
        yield client

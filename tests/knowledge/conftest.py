import pytest

from sayfly.knowledge import open_space


@pytest.fixture(scope="session")
def space():
    return open_space()

import pytest

from sayfly.knowledge import DEFAULT_MODEL, open_space


@pytest.fixture(scope="session")
def space():
    return open_space()


@pytest.fixture(scope="session")
def small():
    """The baselines use a model that is named, and so need no second download."""
    return open_space(DEFAULT_MODEL)

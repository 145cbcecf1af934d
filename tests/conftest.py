import fcntl
import os
from pathlib import Path

import pytest
from hypothesis import settings

from sayfly.bringup.network import confine_discovery

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")

# A domain of this worker's own, on this machine only.
_WORKER = os.environ.get("PYTEST_XDIST_WORKER", "")
_NUMBER = os.getppid() + 1 + int(_WORKER[2:]) if _WORKER else os.getpid()
os.environ.pop("SAYFLY_OPEN_NETWORK", None)
os.environ["ROS_DOMAIN_ID"] = str(30 + _NUMBER % 60)
confine_discovery()
if _WORKER:  # Thread pools that spin for a core are many times slower than one thread.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

_DELICATE = ("test_listener", "test_console", "test_console_fleet", "test_page", "test_station")
"""With sound, a browser or a poor link in real time. Two at once would starve each other."""

_UNTIMED = ("actions", "dialogue", "flight", "language", "missions", "preview", "settings", "world")
"""Folders whose tests are marked `untimed`, but for those that run ROS or race threads."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes the delicate tests, and starts on them. The rest go out a file at a time."""

    def is_delicate(item):
        return item.path.stem in _DELICATE or bool(item.get_closest_marker("gazebo"))

    items.sort(key=lambda item: (not item.get_closest_marker("alone"), not is_delicate(item)))
    for item in items:
        is_timed = item.get_closest_marker("ros") or item.path.stem == "test_order_queue"
        if item.path.parent.name in _UNTIMED and not is_timed:
            item.add_marker(pytest.mark.untimed)
        group = "client" if item.path.parent.name == "client" else item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group("delicate" if is_delicate(item) else group))


_GATE = pytest.StashKey[int]()


def pytest_collection_finish(session):
    """Each worker shares a lock until it is past its `alone` tests. A crash lets go of it too."""
    if _WORKER:
        gate = os.open(Path(session.config.option.basetemp).parent, os.O_RDONLY)
        fcntl.flock(gate, fcntl.LOCK_SH)
        session.stash[_GATE] = gate


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if _GATE in item.session.stash and not item.get_closest_marker("alone"):
        fcntl.flock(item.session.stash[_GATE], fcntl.LOCK_UN)
        fcntl.flock(item.session.stash[_GATE], fcntl.LOCK_EX)
        _leave_the_gate(item.session)


def pytest_sessionfinish(session):
    _leave_the_gate(session)


def _leave_the_gate(session):
    if _GATE in session.stash:
        os.close(session.stash[_GATE])
        del session.stash[_GATE]


@pytest.fixture(scope="session", autouse=True)
def _data_folder(tmp_path_factory):
    os.environ["SAYFLY_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    """An empty one, for a test that stores something."""
    monkeypatch.setenv("SAYFLY_DATA", str(tmp_path / "data"))
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


@pytest.fixture(scope="session")
def interpreter(_data_folder):
    from sayfly import Interpreter

    return Interpreter()


@pytest.fixture(scope="session")
def public_commands():
    folder = Path(__file__).parents[2] / "shared/data/commands"
    if not folder.is_dir():
        pytest.skip("the public command sets are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def listening(interpreter):
    from sayfly.evaluation.speech.listening import Listening
    from sayfly.settings import load_settings

    return Listening(load_settings(), interpreter)

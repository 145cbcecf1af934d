import pytest

from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4
from tests.support.autopilots.rig import BridgeRig


@pytest.fixture(params=[Px4, ArduCopter])
def kind(request):
    return request.param


@pytest.fixture
def connect():
    """Whatever else a test shows, the bridge must never have offended the stand-in."""
    rigs = []

    def make(*arguments, **overrides):
        rigs.append(BridgeRig(*arguments, **overrides))
        return rigs[-1]

    yield make
    for rig in rigs:
        rig.close()
        assert rig.autopilot.offences == []


@pytest.fixture
def grounded(connect, kind):
    return connect(kind()).ready()


@pytest.fixture
def flying(grounded):
    return grounded.airborne()

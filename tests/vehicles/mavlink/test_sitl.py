"""The way to a simulator, with a stand-in at its far end."""

from contextlib import closing

import pytest

from sayfly.plan import Step
from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4
from tests.support.autopilots.rig import BridgeRig
from tests.support.autopilots.sitl import NotSimulatedError, Sitl

pytestmark = pytest.mark.parametrize("kind", [Px4, ArduCopter])


def reach(autopilot):
    return Sitl(autopilot.wire.url, lambda _: autopilot.tick(autopilot.now + 0.02), patience_s=2)


def test_an_autopilot_that_does_not_show_itself_simulated_is_refused_untouched(kind):
    with closing(kind()) as autopilot:
        autopilot.is_simulated = False
        with pytest.raises(NotSimulatedError, match="may be a real aircraft"):
            reach(autopilot)
        assert autopilot.commands == autopilot.setpoints == []


def test_a_simulated_one_is_flown_on_its_own_clock_and_seen_where_it_truly_is(kind):
    with closing(kind()) as autopilot, closing(BridgeRig(reach(autopilot))) as rig:
        assert rig.airborne().fly(Step("north", distance_m=1)).outcome == "done"
        assert rig.autopilot.position == pytest.approx((1, 0, -1.5), abs=0.2)
        rig.autopilot.switch(kind.HOLD)
        rig.until(lambda: rig.telemetry.control == "pilot", 1)
        assert autopilot.offences == []

import math
from dataclasses import replace

import numpy as np
import pytest

from sayfly.dialogue.fleet_keeper import Beacon, FleetKeeper
from sayfly.world.atlas import Atlas
from sayfly.world.earth import EarthFrame, Fix
from tests.support.fleet import Pair
from tests.support.simulation import Rig

NORTH = np.array([0.0, 1.0, 0.0])
BRAVO = Beacon("bravo", "its own", np.zeros(3), NORTH, 0.5, Fix(47.3978, 8.5456, 2))


def test_drones_with_no_shared_frame_say_so_once():
    pair = Pair(origins=("here", "there"))
    pair.run(12)
    assert [reply[:18] for reply in pair.alpha.replies] == ["I cannot see bravo"]
    assert pair.alpha.troubles() == ["no_shared_frame"]
    assert not pair.alpha.pilot.drone.separation.traffic.others


def test_a_fix_each_brings_another_drone_into_our_frame_until_it_is_long_silent():
    earth = EarthFrame(Fix(47.3977, 8.5456, 0), (0, 0, 0), 0)
    rig = Rig(atlas=Atlas(earth=earth), flight__north_yaw=0)
    keeper = FleetKeeper(rig.conversation, "alpha", "ours")
    others = rig.pilot.drone.separation.traffic.others
    keeper.observe(BRAVO, rig.now)
    keeper.observe(replace(BRAVO, velocity=NORTH * math.nan), rig.now)
    keeper.keep(rig.now + 59)
    assert others["bravo"].position == pytest.approx((11.12, 0, 2), abs=0.01)
    assert others["bravo"].velocity == pytest.approx((1, 0, 0))
    keeper.keep(rig.now + 61)
    rig.advance()
    assert (others, rig.replies) == ({}, ["I have lost track of bravo, and no longer avoid it."])

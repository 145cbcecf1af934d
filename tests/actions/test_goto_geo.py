import pytest

from sayfly.errors import SayflyError
from sayfly.plan import Step
from sayfly.settings import load_settings
from sayfly.vehicles.sim_receiver import simulated_earth
from sayfly.world.atlas import Atlas, Box
from tests.support.simulation import Rig

EARTH = simulated_earth(load_settings(overrides={"sim.gps_origin": "47.3977, 8.5456"}))


def to(latitude_deg, longitude_deg, **more):
    return Step.of("goto_geo", latitude_deg=latitude_deg, longitude_deg=longitude_deg, **more)


def test_it_flies_round_an_object_and_keeps_its_height_unless_given_one():
    mast = Box.around("mast", (4, 0, 10), (1, 1, 20))
    rig = Rig(atlas=Atlas({"mast": mast}, earth=EARTH)).airborne()
    assert rig.fly(to(47.3977, 8.5457)).outcome == "done"
    assert rig.is_at(7.55, 0, 1.5)
    assert max(abs(pose.y) for pose in rig.track) > 0.8
    finished = rig.fly(to(47.39772, 8.5457, altitude_m=3))
    assert finished.reply == "Go to 47.39772 north, 8.5457 east, 3 m above home. Done."
    assert rig.is_at(7.55, 2.22, 3)


@pytest.mark.parametrize(
    ("earth", "step", "reason"),
    [
        (None, to(47.3977, 8.5457), "no_fix"),
        (EARTH, to(47.3979, 8.5456), "long_move"),
        (EARTH, to(8.5456, 47.3977), "fence"),
        (EARTH, to(-47.3977, 8.5456 - 180), "fence"),
        (EARTH, to(47.3977, 8.5456, altitude_m=490), "ceiling"),
    ],
)
def test_what_is_not_flown_at_once(earth, step, reason):
    rig = Rig(atlas=Atlas(earth=earth)).airborne()
    assert rig.fly(step).reason == reason
    assert rig.is_at(0, 0, 1.5)


def test_a_latitude_beyond_the_pole_is_named():
    with pytest.raises(SayflyError, match="latitude_deg must be a number from -90 to 90"):
        Step.from_dict({"action": "goto_geo", "latitude_deg": 91, "longitude_deg": 0})


@pytest.mark.parametrize("origin", ["Zurich", "47.4", "95, 8", "47, 8, nan", "1, 2, 3, 4"])
def test_a_bad_origin_of_the_simulated_world_is_named(origin):
    with pytest.raises(SayflyError, match=r"gps_origin.*a latitude, a longitude"):
        load_settings(overrides={"sim.gps_origin": origin})

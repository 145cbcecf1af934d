import pytest

from sayfly.flight.drone_state import Call
from sayfly.geometry import Pose
from sayfly.world.atlas import Atlas, Box, Place
from tests.support.simulation import Rig

SHED = Box("shed", (7, -1, 0), (9, 1, 2.5))
POST = Box("post", (-0.1, 5.9, 0), (0.1, 6.1, 4))
PLACES = Place("gate", Pose(-4, 0, 1.5)), Place("well", Pose(-4, -4, 1.5))


class Yard(Rig):
    """In a hover at the origin, facing a shed, with a camera that notes the pose of each photo."""

    def __init__(self, **settings):
        self.photos = []
        super().__init__(atlas=Atlas({"shed": SHED, "post": POST}, PLACES), **settings)
        self.airborne()

    def take_photo(self, shot):
        self.photos.append(self.pose)
        return Call(True)


@pytest.fixture
def yard():
    return Yard


@pytest.fixture
def rig():
    return Yard()

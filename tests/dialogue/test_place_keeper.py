import math
import threading
import time
from dataclasses import replace

from sayfly.dialogue.place_keeper import PlaceKeeper
from sayfly.geometry import Pose
from sayfly.plan import Step
from sayfly.world.atlas import Atlas, Place
from sayfly.world.earth import EarthFrame, Fix
from sayfly.world.saved_places import UNNAMED, SavedPlaces
from tests.support.simulation import Rig

MARK = Step("mark", place="gate")
GATE = Place("gate", Pose(4, 0, 2))


class Drone:
    """A rig whose messages pass through a keeper, as the commander's do."""

    def __init__(self, file="", origin="hall", world=()):
        self.rig, self.saved = Rig(), SavedPlaces(file, origin)
        conversation, self.wall_time = self.rig.conversation, 0.0
        self.keeper = PlaceKeeper(conversation, self.saved, Atlas(places=world), lambda job: job)
        take = conversation.take_messages
        conversation.take_messages = lambda: self.keeper.pass_on(take(), self.wall_time)
        self.keeper.observe_frame("odom")

    def fly(self, *steps):
        id, deadline = self.rig.start(*steps), time.monotonic() + 60
        while id not in self.rig.finished and time.monotonic() < deadline:
            self.rig.run(0.02)
        return self.rig.finished[id]

    def places(self):
        self.keeper.catch_up()
        self.rig.advance()
        return list(self.rig.pilot.drone.atlas.places)


def test_a_place_that_one_drone_has_marked_is_known_to_another_at_once(data_folder):
    alpha, bravo = Drone(), Drone(world=(GATE,))
    assert alpha.fly(MARK).outcome == "done"
    assert bravo.places() == [Place("gate", Pose())]
    alpha.saved.forget("gate", "odom")
    assert (alpha.places(), bravo.places()) == ([], [GATE])


def test_a_place_of_another_unnamed_origin_does_not_replace_our_own(data_folder):
    ours = Drone(origin=f"{UNNAMED}ours")
    ours.fly(MARK)
    SavedPlaces(origin=f"{UNNAMED}theirs").save(GATE, "odom")
    assert ours.places() == [Place("gate", Pose())]


def test_a_place_that_was_marked_with_a_fix_is_found_from_another_origin(data_folder):
    monday, fix = Drone(origin=f"{UNNAMED}Monday"), Fix(47.3977, 8.5456, 488)
    drone = monday.rig.pilot.drone
    drone.atlas = replace(drone.atlas, earth=EarthFrame(fix, (0, 0, 0), math.pi / 2))
    monday.fly("takeoff", Step("forward", distance_m=3), MARK)
    friday, goto = Drone(origin=f"{UNNAMED}Friday"), Step("goto", place="gate")
    assert friday.fly("takeoff", goto).reason == "other_origin"
    # Its x points north, and it starts 2 m south of Monday's origin and 1 m lower.
    drone = friday.rig.pilot.drone
    drone.atlas = replace(drone.atlas, earth=EarthFrame(fix, (2, 0, 1), 0))
    assert friday.fly("takeoff", goto).outcome == "done"
    assert friday.rig.pose.distance_to(Pose(2, -3, 2.5)) < 0.1
    assert abs(friday.rig.pose.yaw + math.pi / 2) < 0.05


def test_a_place_that_cannot_be_saved_fails_its_order_and_holds_for_the_flight(tmp_path):
    (tmp_path / "blocked").touch()
    drone = Drone(str(tmp_path / "blocked/places.yaml"))
    finished = drone.fly(MARK, "takeoff")
    assert (finished.outcome, finished.reason) == ("failed", "not_saved")
    assert "for this flight only. Cannot change" in finished.reply
    assert sum("for this flight only" in reply for reply in drone.rig.replies) == 1
    (tmp_path / "blocked").unlink()
    drone.saved.save(Place("well", Pose()), "odom")
    assert [place.name for place in drone.places()] == ["gate", "well"]


def test_a_disk_that_hangs_holds_up_neither_the_flight_nor_the_outcome(data_folder):
    drone, is_back = Drone(), threading.Event()
    drone.saved.save = lambda *_: is_back.wait(60)
    id = drone.rig.start(MARK)
    assert drone.fly("takeoff").outcome == "done"
    assert id not in drone.rig.finished
    drone.wall_time += 6
    drone.rig.advance()
    is_back.set()
    assert "The disk does not answer" in drone.rig.finished[id].reply


def test_a_file_that_is_damaged_in_flight_is_named_once_and_its_places_stay(data_folder):
    drone = Drone()
    drone.saved.save(GATE, "odom")
    assert drone.places() == [GATE]
    drone.saved.path.write_text("places: [")
    assert drone.places() == drone.places() == [GATE]
    assert sum("not valid YAML" in reply for reply in drone.rig.replies) == 1

import time

import PIL.Image
import pytest

from sayfly.geometry import Velocity, length
from sayfly.settings import load_settings
from sayfly.vehicles.gazebo.quadcopter import GazeboVehicle
from sayfly.world.description import load_world
from tests.support.commands import TEN_LINES, assert_flown, marked_environment, records, sayfly

pytestmark = pytest.mark.gazebo


@pytest.mark.ros
def test_a_ten_line_script_ends_each_line_where_the_words_say(data_folder):
    flight = [*TEN_LINES[:-1], ("take a photo", TEN_LINES[-2][1]), TEN_LINES[-1]]
    environment, survivors = marked_environment()
    script = "\n".join(line for line, _ in flight)
    result = sayfly(
        "fly",
        "--no-knowledge",
        "--vehicle",
        "gazebo",
        "--script",
        "-",
        "--json",
        stdin=script,
        env=environment,
    )
    assert_flown(records(result), [pose for _, pose in flight])
    assert result.returncode == 0
    assert survivors() == []
    (photo,) = (data_folder / "photos").iterdir()
    picture = PIL.Image.open(photo)
    (_, _, sky_blue), (_, grass_green, grass_blue) = (
        picture.getpixel((160, 5)),
        picture.getpixel((160, 235)),
    )
    assert sky_blue > grass_green > grass_blue


def test_the_camera_that_looks_down_gives_a_new_frame_when_asked():
    vehicle = GazeboVehicle(load_settings(), load_world("empty"), gui=False)
    asked_at, deadline = None, time.monotonic() + 60
    try:
        while time.monotonic() < deadline:
            time.sleep(0.005)
            vehicle.command(Velocity(up=1))
            if not (telemetry := vehicle.update(0)):
                continue
            if (frame := telemetry.frame) and frame.look == "down":
                break
            if asked_at is None and telemetry.motion.pose.z > 1:
                asked_at = telemetry.motion.time
                vehicle.expose("down")
    finally:
        vehicle.close()
    assert (frame.look, frame.time >= asked_at) == ("down", True)
    picture = PIL.Image.frombytes("RGB", (frame.width, frame.height), frame.rgb)
    pad, grass = picture.getpixel((160, 120)), picture.getpixel((5, 5))
    assert min(pad) > grass[1] > grass[2]


def test_it_zeroes_its_velocity_when_commands_cease():
    vehicle = GazeboVehicle(
        load_settings(overrides={"gazebo.camera": False}), load_world("empty"), gui=False
    )

    def run(seconds, velocity=None):
        end = None
        while True:
            if velocity:
                vehicle.command(velocity)
            if telemetry := vehicle.update(0):
                end = end or telemetry.motion.time + seconds
                if telemetry.motion.time >= end:
                    return telemetry.motion
            time.sleep(0.005)

    try:
        assert length(run(3, Velocity(forward=1, up=1)).velocity) > 1.2
        motion = run(3)
    finally:
        vehicle.close()
    assert length(motion.velocity) < 0.05
    assert motion.pose.z > 2

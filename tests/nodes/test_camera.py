import json
from datetime import datetime

import PIL.Image
import pytest
from sensor_msgs.msg import Image

from sayfly.flight.shot import Shot
from sayfly.geometry import Pose
from sayfly.nodes import camera_feed
from sayfly.nodes.camera import Camera
from tests.support.ros_client import probing, until

pytestmark = pytest.mark.ros

ROOF = Shot("Jörg's roof ☂", "down", lambda: Pose(1, 2, 3))


@pytest.fixture
def probe(tmp_path):
    with probing() as probe:
        probe.camera = Camera(probe.node, str(tmp_path))
        yield probe
        probe.camera.close()


def stream(probe, stamp_s):
    """Frames of another clock than ours, or of none."""
    publisher, frame = probe.publisher(Image, "camera/down/image"), Image(height=1, width=1)
    frame.step, frame.encoding, frame.data, frame.header.stamp.sec = 1, "mono8", [7], stamp_s
    probe.node.create_timer(0.02, lambda: publisher.publish(frame))


def test_a_photo_holds_its_pose_subject_and_time_and_none_is_saved_unwanted(probe, tmp_path):
    refused = probe.camera.take_photo(ROOF)
    assert (refused.succeeded, "no camera that looks down" in refused.message) == (False, True)
    probe.publisher(Image, "camera/down/image")
    probe.camera.take_photo(ROOF).is_wanted = False
    stream(probe, stamp_s=0)
    call = probe.camera.take_photo(ROOF)
    until(lambda: call.succeeded)
    (path,) = tmp_path.iterdir()
    with PIL.Image.open(path) as picture:
        notes, title = json.loads(picture.text["sayfly"]), picture.text["Title"]
    assert datetime.fromisoformat(notes.pop("time")).tzinfo
    assert notes == {"x": 1, "y": 2, "z": 3, "yaw_deg": 0, "subject": title, "look": "down"}
    assert title == ROOF.subject


def test_a_frozen_camera_gives_no_photo(probe, monkeypatch):
    monkeypatch.setattr(camera_feed, "PATIENCE_S", 0.3)
    stream(probe, stamp_s=5)
    call = probe.camera.take_photo(ROOF)
    until(lambda: call.succeeded is not None)
    assert (call.succeeded, "no new frame came" in call.message) == (False, True)

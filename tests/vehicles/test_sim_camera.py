import math

import numpy as np

from sayfly.geometry import Pose
from sayfly.settings import load_settings
from sayfly.vehicles.sim import SimVehicle
from sayfly.vehicles.sim_camera import draw_frame
from sayfly.world.description import WorldObject

RED = WorldObject(name="car", at=(5, 2, 0), size=(1, 1, 2), colour="#ff0000")
WALL = WorldObject(name="wall", at=(8, 0, 0), size=(1, 200, 3), colour="#0000ff")


def pixels(objects, pose, look="ahead"):
    frame = draw_frame(objects, pose, look)
    return np.frombuffer(frame.rgb, np.uint8).reshape(frame.height, frame.width, 3).astype(int)


def red_at(picture):
    return np.argwhere((picture[..., 0] > 0) & (picture[..., 1] == 0))


def test_a_box_is_drawn_on_its_side_of_the_picture_and_hides_what_is_behind_it():
    picture = pixels([RED, WALL], Pose(z=1))
    assert (picture == pixels([WALL, RED], Pose(z=1))).all()
    assert 55 < red_at(picture)[:, 1].min() < red_at(picture)[:, 1].max() < 115
    assert [picture[row, 200].argmax() for row in (2, 100, 235)] == [2, 2, 1]
    assert picture[2, 200, 1] > picture[100, 200, 1] == 0
    assert not len(red_at(pixels([RED], Pose(z=1, yaw=math.pi))))


def test_looking_down_the_nose_is_at_the_top():
    row, column = red_at(pixels([RED], Pose(5, 0, 8, math.pi / 2), "down")).mean(axis=0)
    assert (row < 80, round(column / 10)) == (True, 16)


def test_the_drone_draws_one_frame_for_each_request_and_none_unasked():
    vehicle = SimVehicle(load_settings().sim)
    assert vehicle.update(0).frame is None
    vehicle.expose("down")
    assert (vehicle.update(0.02).frame.look, vehicle.update(0.04).frame) == ("down", None)

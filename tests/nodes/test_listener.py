"""The real nodes, behind a virtual microphone that also hears the drone's own voice."""

import itertools
import json
import math
import os
import queue
import signal
import time
from collections import deque
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pexpect
import pytest
from std_msgs.msg import Bool, String

from sayfly.speech.files import read_audio
from sayfly.speech.microphone import Block
from tests.support.commands import SAYFLY, UNHURRIED, records, sayfly
from tests.support.ros_client import LATCHED, msg, node_command, probing, process, until
from tests.support.sound import MICROPHONE, in_rotors, quiet, said, sound_server
from tests.support.voice import flying_by_voice

pytestmark = pytest.mark.ros


@pytest.fixture(scope="module")
def open_microphone(tmp_path_factory):
    with flying_by_voice(tmp_path_factory.mktemp("voice"), "--set", "fence.radius_m=100") as flight:
        assert flight.probe.states[-1].phase == "landed"
        assert flight.fly(in_rotors(said("take off"))).z == pytest.approx(1.5, abs=0.1)
        yield flight


@pytest.fixture
def flight(open_microphone):
    open_microphone.probe.fly("stop")
    open_microphone.wait_for_quiet()
    for messages in (open_microphone.probe.replies, open_microphone.heard):
        messages.clear()
    return open_microphone


def test_the_drone_reads_an_order_back_aloud_and_does_not_obey_its_own_voice(flight):
    outcome = flight.fly(said("go left one meter"))
    flight.wait_for_quiet()
    assert (outcome.outcome, outcome.interpretation.steps[0].action) == ("done", "left")
    assert "Left 1 meter." in [message.text for message in flight.speaking]
    assert [heard.sender.partition("-")[0] for heard in flight.heard] == ["listener"]
    assert max(message.level_db for message in flight.listening) > -40


def test_an_orbit_that_is_spoken_with_a_pause_over_rotors_is_flown_as_one_order(flight):
    box = msg.Object(name="barrel")
    state = flight.probe.states[-1]
    box.centre.x, box.centre.y, box.centre.z = state.x + 2.5, state.y, 0.4
    box.size.x = box.size.y = box.size.z = 0.5
    flight.probe.publisher(msg.Objects, "objects").publish(msg.Objects(objects=[box]))
    assert flight.probe.fly("set speed to 2 m/s").outcome == "done"
    parts = [
        quiet(0.5),
        said("circle the barrel"),
        quiet(1.2),
        said("at a distance of two meters"),
        quiet(2.5),
    ]
    states = flight.probe.record(msg.State, "state", LATCHED)
    outcome = flight.fly(in_rotors(np.concatenate(parts)))
    assert outcome.outcome == "done", outcome.reply
    (step,) = outcome.interpretation.steps
    assert (step.action, step.place, json.loads(step.more)) == ("orbit", "barrel", {"radius_m": 2})
    assert max(seen.x for seen in states) > box.centre.x + 1.7
    assert len(flight.heard) == 1
    flight.probe.publisher(msg.Objects, "objects").publish(msg.Objects(removed=["barrel"]))
    flight.probe.fly("set speed to 1 m/s")


def test_a_question_is_confirmed_by_a_person_and_never_by_the_loudspeaker(flight):
    assert flight.probe.fly("go forward eleven meters").reason == "long_move"
    replies = flight.probe.node.create_publisher(String, "reply", 1)
    until(lambda: replies.get_subscription_count() > 1)
    replies.publish(String(data="Okay. Go ahead."))
    until(lambda: any("ahead" in message.text for message in flight.speaking))
    flight.wait_for_quiet()
    assert not flight.heard
    flight.server.play(said("yes"))
    until(lambda: flight.probe.velocity[0] > 0.5)


def test_stop_brakes_over_the_drones_own_voice_before_the_sentence_ends(flight):
    seen = len(flight.speaking)
    flight.probe.say("go back nine meters, then turn left ninety degrees, then climb two meters")
    until(lambda: flight.speaking[seen:] and flight.probe.velocity[0] < -0.3)
    talk = said("stop I think there is somebody walking behind the trees over by the far gate")
    playing = flight.server.start_playing(talk)
    until(lambda: any(o.outcome == "stopped" for o in flight.probe.outcomes[-2:]) and flight.heard)
    assert playing.poll() is None
    playing.wait()
    flight.wait_for_quiet()
    assert flight.probe.states[-1].phase == "hovering"


def test_audio_that_is_torn_by_a_stalled_listener_moves_nothing(flight):
    listener = flight.listener_id()
    playing = flight.server.start_playing(
        said("whatever you do, do not ever go forward two meters")
    )
    os.kill(listener, signal.SIGSTOP)
    time.sleep(1.5)
    os.kill(listener, signal.SIGCONT)
    playing.wait()
    until(lambda: flight.listening[-1].missed == "torn")
    assert not flight.heard


def test_what_is_said_to_a_browser_in_the_same_room_is_not_heard_twice(flight):
    talk = flight.probe.publisher(msg.Talk, "talk/audio", 100)
    playing = flight.server.start_playing(np.concatenate([quiet(0.3), said("go up one meter")]))
    sequence = itertools.count()
    while playing.poll() is None:
        talk.publish(msg.Talk(id="a", sequence=next(sequence), rate=16_000, samples=[0] * 800))
        time.sleep(0.05)
    talk.publish(msg.Talk(id="a", sequence=next(sequence), ending=msg.Talk.CANCELLED))
    flight.wait_for_quiet()
    assert (flight.heard, flight.listening[-1].missed) == ([], "torn")


def test_an_unplugged_microphone_ends_an_open_move_and_is_picked_up_again(flight):
    flight.probe.say("keep going forward")
    until(lambda: flight.probe.velocity[0] > 0.5)
    flight.server.unplug()
    until(lambda: flight.was_told("Hovering.") and flight.was_told("The microphone is lost"))
    until(lambda: flight.probe.states[-1].phase == "hovering")
    assert not flight.listening[-1].microphone
    flight.server.plug_in(rate=44_100, channels=1)
    until(lambda: flight.was_told("The microphone is back"))
    assert flight.fly(said("turn right twenty degrees")).interpretation.steps[0].angle_deg == 20


def test_a_listener_that_dies_ends_an_open_move_and_can_be_started_again(flight, tmp_path):
    faults = flight.probe.faults()
    flight.probe.say("keep going forward")
    until(lambda: flight.probe.velocity[0] > 0.5)
    os.kill(flight.listener_id(), signal.SIGKILL)
    until(lambda: flight.was_told("The microphone is lost"))
    # The odometry can pause when a node is killed, and that ends the move sooner.
    until(lambda: flight.was_told("Hovering.") or flight.was_told("The odometry has ceased"))
    until(lambda: flight.probe.states[-1].phase == "hovering")
    assert flight.probe.fly("climb 20 cm").outcome == "done"
    until(lambda: "microphone_lost" in faults)
    command = node_command("listener", flight.probe.namespace, "vehicle:=sim")
    with process(command, tmp_path / "log", env=os.environ | flight.server.environment):
        until(lambda: flight.was_told("The microphone is back"), 120)
        assert flight.fly(said("turn right twenty degrees")).outcome == "done"


@pytest.mark.alone
@pytest.mark.gazebo
def test_go_forward_ten_meters_flies_gazebo_there_and_a_spoken_stop_ends_the_next_flight(tmp_path):
    """By the human recording where it is at hand, and otherwise by a synthetic voice."""
    recording = Path(__file__).parents[3] / "shared/data/speech/go-forward-ten-meters.flac"
    order = read_audio(recording, 10) if recording.exists() else said("go forward ten meters")
    arguments = ["--vehicle", "gazebo", "--set", "gazebo.camera=false", *UNHURRIED]
    # How a reply and the stop would overlap is up to the machine's load. Other tests fix that.
    arguments += ["--set", "speech.replies=false"]
    with flying_by_voice(tmp_path, *arguments) as flight:
        assert flight.fly(said("take off")).outcome == "done"
        end = flight.fly(order)
        assert end.outcome == "done"
        assert math.dist((end.x, end.y, end.z), (10, 0, 1.5)) < 0.15
        flight.wait_for_quiet()
        flight.server.play(said("go back nine meters"))
        until(lambda: flight.probe.velocity[0] < -0.5)
        flight.server.play(said("stop"))
        last = until(lambda: flight.probe.outcomes[2:])[0]
        assert (last.outcome, last.interpretation.steps[0].action) == ("stopped", "backward")
        until(lambda: flight.probe.states[-1].phase == "hovering")


@pytest.mark.alone
def test_the_prompt_shows_the_level_and_what_was_heard_and_has_a_talk_key(data_folder):
    with sound_server() as server, probing() as probe:
        arguments = ["fly", "--mic", "head", "--addressing", "push_to_talk", "--namespace"]
        arguments += [
            probe.namespace,
            "--set",
            "speech.loudspeaker=absent",
            "--no-knowledge",
            *UNHURRIED,
        ]
        terminal = pexpect.spawn(
            SAYFLY[0],
            [*SAYFLY[1:], *arguments],
            env={**os.environ, **server.environment, "TERM": "xterm"},
            encoding="utf-8",
            timeout=300,
        )
        listening = probe.record(msg.Listening, "listening")
        try:
            terminal.expect(f"Listening to {MICROPHONE}.*Ctrl-T")
            terminal.expect("sayfly>")
            terminal.timeout = 60
            server.play(np.concatenate([said("take off to three meters"), quiet(1.2)]))
            terminal.send("\x14")
            until(lambda: listening and listening[-1].keyed)
            server.play(said("take off"))
            terminal.send("\x14")
            terminal.expect("heard> Take off\r")
            terminal.expect("Replying in text only")
            terminal.expect("Done")
            assert [outcome.z < 2 for outcome in until(lambda: probe.outcomes)] == [True]
            probe.publisher(Bool, "talk").publish(Bool(data=True))
            until(lambda: listening[-1].keyed)
            terminal.sendeof()
            terminal.expect(pexpect.EOF)
        finally:
            terminal.close(force=True)


def test_the_talk_key_waits_for_the_audio_that_came_before_it():
    from sayfly.nodes.listener import Listener

    listener, segmenter = Listener.__new__(Listener), Mock(position=0)
    backlog = [Block(quiet(0.016), at, False) for at in (1.0, 2.0, 3.0)]
    vars(listener).update(
        _segmenter=segmenter,
        _microphone=Mock(read=lambda _: backlog.pop(0), waiting_s=0),
        _ending=Mock(is_set=lambda: not backlog),
        _remote=Mock(is_active=False),
        _errands=queue.SimpleQueue(),
        _keys=deque([(1.5, True), (2.5, False)]),
        _loudest_db=0,
    )
    listener._listen()
    assert [call[0] for call in segmenter.method_calls] == ["feed", "key", "feed", "key", "feed"]


def test_devices_are_listed_and_an_unknown_one_is_refused_with_the_choices():
    with sound_server() as server:
        environment = {**os.environ, **server.environment}
        listed = records(sayfly("listen", "--devices", "--json", env=environment))
        refused = sayfly("fly", "--mic", "webcam", "--no-input", env=environment)
    assert listed[0] == {"kind": "microphone", "name": MICROPHONE, "default": True}
    assert refused.returncode == 1
    assert f"No microphone is called 'webcam'. Choose from: '{MICROPHONE}'" in refused.stderr

import random
import socket
import termios

import pytest
from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.errors import SayflyError
from sayfly.vehicles.mavlink.address import NetworkAddress, SerialAddress, parse_address
from sayfly.vehicles.mavlink.channel import open_channel
from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4
from tests.support.autopilots.wires import HOST, Serial, Tcp, Udp


@pytest.mark.parametrize(
    ("urls", "address"),
    [
        ("/dev/ttyACM0 serial:///dev/ttyACM0", SerialAddress("/dev/ttyACM0", 57600)),
        ("/dev/a:9600 /dev/a,9600 serial:///dev/a:9600", SerialAddress("/dev/a", 9600)),
        ("/dev/by-path/0:1.0-port0:115200", SerialAddress("/dev/by-path/0:1.0-port0", 115200)),
        ("udp:h:1 udpin:h:1 udpin://h:1 udp://h:1@", NetworkAddress("udp", local=("h", 1))),
        ("udp://:1 udp://0.0.0.0:1 udp://:1@", NetworkAddress("udp", local=("0.0.0.0", 1))),
        ("udpout:h:1 udpout://h:1", NetworkAddress("udp", remote=("h", 1))),
        ("udpout://[::1]:1", NetworkAddress("udp", remote=("::1", 1))),
        ("udp://a:1@b:2 udp://a:1@b:2/", NetworkAddress("udp", ("a", 1), ("b", 2))),
        ("udp://@b", NetworkAddress("udp", ("0.0.0.0", 14555), ("b", 14550))),
        ("tcp:h:1 tcp://h:1 tcpout://h:1", NetworkAddress("tcp", remote=("h", 1))),
        ("tcpin:h:1 tcpin://h:1 tcp-l://h:1", NetworkAddress("tcp", local=("h", 1))),
    ],
)
def test_the_usual_spellings_are_read(urls, address):
    assert {parse_address(url) for url in urls.split()} == {address}


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("", "needs --connect"),
        ("udp://127.0.0.1:14540", "udpin:127.0.0.1:14540 to listen"),
        ("udp:127.0.0.1", "HOST:PORT"),
        ("tcp:127.0.0.1:65536", "HOST:PORT"),
        ("udpout://:14540", "host"),
        ("/dev/ttyS0:96", "baud"),
        ("udp://:14540@/?ids=1,2", "mavlink.system_id"),
        ("flight.tlog", "serial device"),
        ("./arducopter.elf", "serial device"),
        ("/dev/a\0b", "serial device"),
    ],
)
def test_a_bad_or_ambiguous_address_is_refused_with_its_cure(url, words):
    with pytest.raises(SayflyError, match=words):
        parse_address(url)


def test_what_cannot_be_opened_is_named(tmp_path):
    (tmp_path / "file").write_text("untouched")
    udp, serial = Udp(), Serial()
    first = open_channel(serial.url)
    for url, words in (
        ("/dev/sayfly-has-no-such-port", "does not exist"),
        (f"/dev/..{tmp_path}/file", "no serial device"),
        (f"udpin:{HOST}:{udp.port}", "on that port"),
        (serial.url, "Another program"),
    ):
        with pytest.raises(SayflyError, match=words):
            open_channel(url)
    assert (tmp_path / "file").read_text() == "untouched"
    for end in (first, udp, serial):
        end.close()


@pytest.mark.parametrize("wire", [lambda: Udp(calls=True), Tcp, lambda: Tcp(calls=True)])
def test_it_flies_over_each_kind_of_socket(connect, wire):
    assert connect(ArduCopter(wire())).airborne().is_at(0, 0, 1.5)


def test_it_flies_over_a_serial_port_that_begins_with_noise(connect):
    rig = connect(Px4(Serial()))
    rig.autopilot.write(random.Random(0).randbytes(2000))
    assert rig.airborne().is_at(0, 0, 1.5)
    assert termios.tcgetattr(rig.autopilot.wire.theirs)[4] == termios.B921600


def test_a_connection_that_breaks_is_made_again(connect):
    rig = connect(ArduCopter(Tcp())).ready()
    rig.autopilot.wire.hang_up()
    rig.run(3)
    assert rig.airborne().is_at(0, 0, 1.5)


def others_speak(rig, *senders):
    """From another port, as they would."""
    with socket.socket(type=socket.SOCK_DGRAM) as stranger:
        for system, component, kind, autopilot in senders:
            out = mav.MAVLink(None, system, component)
            for message in (
                out.heartbeat_encode(kind, autopilot, 129, 6, mav.MAV_STATE_CRITICAL),
                out.local_position_ned_encode(0, 500, 500, -500, 0, 0, 0),
            ):
                stranger.sendto(message.pack(out), (HOST, rig.autopilot.wire.port))


def test_only_the_chosen_autopilot_is_heard_and_answered(connect):
    rig = connect(ArduCopter(Udp(calls=True), system=7, **ArduCopter.SAFE), mavlink__system_id=7)
    crowd = [(255, 190, 6, 8), (7, 154, 26, 3), (1, 1, 2, 12), (2, 1, 1, 3)]
    others_speak(rig, *crowd)
    rig.airborne()
    others_speak(rig, *crowd)
    assert (rig.fly("forward").outcome, rig.notices) == ("done", [])
    assert max(motion.pose.z for motion in rig.motions) < 5


def test_a_second_aircraft_is_warned_of_unless_one_was_chosen(connect):
    rig = connect(ArduCopter(Udp(calls=True), **ArduCopter.SAFE)).ready()
    others_speak(rig, (2, 1, 2, 3))
    assert "I fly system 1" in rig.until(lambda: rig.notices).notices[0]


@pytest.mark.parametrize(("type", "name"), [(1, "a plane"), (10, "a rover"), (20, "a VTOL plane")])
def test_what_is_no_multicopter_is_refused(connect, kind, type, name):
    rig = connect(kind())
    rig.autopilot.kind = type
    with pytest.raises(SayflyError, match=f"System 1 is {name}"):
        rig.run(2)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"sends": lambda _: False}, "nothing arrives"),
        ({"AUTOPILOT": mav.MAV_AUTOPILOT_GENERIC}, "no PX4 or ArduPilot"),
        ({"out": None}, "baud rate"),
        ({}, "the link has system 1"),
    ],
)
def test_the_lack_of_an_autopilot_is_explained(connect, change, words):
    rig = connect(ArduCopter(), mavlink__system_id=2, mavlink__connect_timeout_s=5)
    vars(rig.autopilot).update(change)
    if "out" in change:
        rig.autopilot.report = lambda _: rig.autopilot.write(b"\x00\x55\xaa")
    assert rig.vehicle.request("takeoff").refusal
    with pytest.raises(SayflyError, match=words):
        rig.run(6)
    assert rig.notices == ["I am waiting for the autopilot's heartbeat."]

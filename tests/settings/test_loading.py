import logging

import pytest

from sayfly.errors import SayflyError
from sayfly.flight.fence import Fence
from sayfly.geometry import Pose
from sayfly.settings import load_settings
from sayfly.settings.loading import uses_sim_time

BOX = {"x_min_m": -1, "x_max_m": 1, "y_min_m": -1, "y_max_m": 1}


@pytest.fixture
def load(tmp_path):
    def from_text(text, encoding="utf-8", **options):
        (tmp_path / "my.yaml").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / "my.yaml", **options)

    return from_text


@pytest.mark.parametrize(
    "text",
    [
        "fence:\n  radius_m: 5\n",
        "fence.radius_m: 5",
        "```yaml\nfence.radius_m: 5\n```\n",
        "fence:\n\u00a0\u00a0radius_m:\u00a05",
        "/**:\n  ros__parameters:\n    use_sim_time: false\n    fence: {radius_m: 5}\n",
        "/alpha/commander:\n  ros__parameters: {fence.radius_m: 5}\n/beta/commander:\n  "
        "ros__parameters: {fence.radius_m: 9}\n",
    ],
)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_every_shape_and_encoding_reads_the_same(load, text, encoding, newline):
    assert load(text.replace("\n", newline), encoding, namespace="alpha") == load_settings(
        overrides={"fence.radius_m": 5}
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "fence:\n  shape: box\n  radius: 5\n",
            r"my.yaml, line 3: unknown key 'fence.radius'. Did you mean 'radius_m'",
        ),
        ("fense:\n  radius_m: 5\n", r"line 2: unknown key 'fense'. Did you mean 'fence'"),
        (
            "\nlimits:\n  max_speed_mps: 300\n",
            r"line 3: limits.max_speed_mps is '300': it should be less than or equal to 30",
        ),
        ("limits: {max_speed_mps: nan}", r"line 1: limits.max_speed_mps is 'nan'"),
        ("fence:\n  floor_m: 25\n", r"line 2: fence: floor_m must be less than ceiling_m"),
        ("fence: {radius_m: 5}\nfence: {radius_m: 6}\n", r"line 2: the key 'fence' appears twice"),
        ("fence:\n\tradius_m: 5\n", r"line 2: not valid YAML: indent with spaces"),
        ("comander:\n  ros__parameters: {fence.radius_m: 5}\n", r"Did you mean 'commander'"),
        (
            "commander:\n  ros__parameters: {sim.seed: 1}\n"
            "comander:\n  ros__parameters: {fence.radius_m: 5}\n",
            r"line 3: Sayfly has no node 'comander'.* Did you mean 'commander'",
        ),
        (
            "/**:\n  ros__parameters: {sim.seed: 1}\n"
            "/alpha:\n  ros__parameters: {limits: {max_speed_mps: 1}}\n",
            r"line 3: Sayfly has no node 'alpha'.* /NAME/\*\*",
        ),
        (
            "fence.radius_m: 5\nfence:\n  radius_m: 50\n",
            r"line 3: fence.radius_m is '50' here, and '5' on line 1",
        ),
        (
            "commander:\n  ros__parameters: {limits.max_speed_mps: 1}\n"
            "vehicle:\n  ros__parameters: {limits.max_speed_mps: 3}\n",
            r"line 4: limits.max_speed_mps is '3' here, and '1' on line 2",
        ),
        ("fence: {radius_m: null}", r"line 1: fence.radius_m is ''"),
        ("a: &a [1]\nb: *a\n", r"line 2: aliases"),
    ],
)
def test_a_fault_names_its_cause_file_and_line(load, text, message):
    with pytest.raises(SayflyError, match=message):
        load(text)


def test_an_override_beats_the_file_and_paths_are_relative_to_the_file(load, tmp_path):
    settings = load(
        "fence: {radius_m: 5}\nlanguage: {actions: a.yaml}", overrides={"fence.radius_m": 7}
    )
    assert (settings.fence.radius_m, settings.language.actions) == (7, str(tmp_path / "a.yaml"))


def sections(**radii):
    return "".join(
        f"{name}:\n  ros__parameters: {{fence.radius_m: {r}}}\n" for name, r in radii.items()
    )


@pytest.mark.parametrize("way", ["file", "section", "overrides", "mixed"])
@pytest.mark.parametrize(
    ("fence", "inside", "outside"),
    [
        (BOX, [(0.9, 0.9)], [(1.1, 0), (0, -1.1)]),
        ({key: 100 * edge for key, edge in BOX.items()}, [(99, 99)], [(101, 0)]),
        ({"shape": "box", "radius_m": 3}, [(2, 2)], [(2.5, 2.5)]),
        ({"shape": "cylinder", **BOX}, [(0.9, 0.9)], [(1.1, 0)]),
        ({"radius_m": 1.2, **BOX}, [(0.9, 0)], [(1.1, 0), (0.9, 0.9)]),
        ({"x_max_m": 2}, [(-29, 0)], [(2.1, 0), (-25, -25)]),
        ({"x_max_m": 2, "radius_m": 100}, [(0, 99)], [(2.1, 0), (0, 101)]),
        ({"shape": "Box", "x_max_m": 2}, [(-25, -25)], [(2.1, 0), (-31, 0)]),
        ({"radius_m": 100}, [(99, 0)], [(101, 0)]),
    ],
)
def test_every_limit_of_the_fence_that_was_written_holds(load, way, fence, inside, outside):
    dotted = [(f"fence.{key}", value) for key, value in fence.items()]
    in_file = {"overrides": 0, "mixed": 1}.get(way, len(dotted))
    text = str(dict(dotted[:in_file]))
    if way == "section":
        text = f"/alpha/**:\n  ros__parameters: {text}"
    settings = load(text, overrides=dict(dotted[in_file:]), namespace="alpha")
    limits = Fence(settings.fence, Pose())
    assert [spot for spot in inside + outside if limits.breach(Pose(*spot, 2))] == outside


def test_a_real_drone_needs_a_closed_fence_that_its_take_off_stays_under(load):
    assert load(str({"fence": BOX | {"ceiling_m": 2}}), vehicle="mavlink").fence.shape == "box"
    with pytest.raises(SayflyError, match=r"Set fence.x_min_m and fence.y_min_m and fence.y_max"):
        load("fence: {x_max_m: 2, ceiling_m: 2}", vehicle="mavlink")
    with pytest.raises(SayflyError, match=r"Lower mavlink.liftoff_m"):
        load("fence: {radius_m: 2, ceiling_m: 2}\nmavlink: {liftoff_m: 3}", vehicle="mavlink")


@pytest.mark.parametrize(
    ("radii", "namespace"),
    [
        ({"/alpha/**": 5, "/**": 50}, "/alpha"),
        ({"/**": 50, "/Alpha/**": 5}, "/alpha"),
        ({"commander": 5, "/**": 50}, "/"),
        ({"/lab/**": 5, "/**": 50}, "/lab/alpha"),
        ({"/lab/alpha/**": 5, "/lab/**": 50}, "/lab/alpha"),
        ({"/**/alpha/commander": 5, "/**/bravo/commander": 50}, "/lab/alpha"),
        ({"commander": 5, "vehicle": 5}, "/alpha"),
    ],
)
def test_the_narrowest_section_for_this_drone_holds_wherever_it_stands(load, radii, namespace):
    assert load(sections(**radii), namespace=namespace).fence.radius_m == 5


def test_a_fleet_needs_no_common_section_and_is_told_of_one_for_no_drone(load, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("sayfly"), "propagate", True)
    text, drones = sections(**{"/alpha/**": 5, "/brav/**": 6}), ("alpha", "bravo")
    assert load(text, drones=drones) == load_settings()
    assert load(text, namespace="/alpha", vehicle="sim", drones=drones).fence.radius_m == 5
    (warning,) = set(caplog.messages)
    assert "line 4: the limits under '/brav/**' do not hold" in warning
    with pytest.raises(SayflyError, match="no section is for this drone"):
        load(text)


def test_the_sections_of_other_programs_are_left_alone(load):
    others = "vehicle_driver:\n  ros__parameters: {port: 1}\n"
    others += "lidar:\n  ros__parameters: {log.enabled: false}\n"
    assert load(others + sections(commander=30)) == load_settings()


@pytest.mark.parametrize("null", ["null", "~", "Null", ""])
def test_null_is_nothing_unless_it_is_quoted(load, tmp_path, null):
    text = f"log:\n  folder: {null}\nplaces:\n  file: {null}\nsim: {null}\n"
    assert load(text) == load_settings()
    assert load("log: {folder: 'null'}").log.folder == str(tmp_path / "null")


@pytest.mark.parametrize(("word", "truth"), [("yes", True), ("True", True), ("off", False)])
def test_use_sim_time_is_read_as_any_other_switch(tmp_path, word, truth):
    (tmp_path / "my.yaml").write_text(f"use_sim_time: {word}")
    assert uses_sim_time(tmp_path / "my.yaml", "", ()) is truth


def test_an_empty_file_is_named_before_a_flight(load, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("sayfly"), "propagate", True)
    assert load("", vehicle="sim") == load_settings()
    assert "my.yaml is empty, so the default fence" in caplog.text

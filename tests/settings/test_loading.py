import pytest

from sayfly.errors import SayflyError
from sayfly.settings import load_settings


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
        ("fence:\n\tradius_m: 5\n", r"line 2: not valid YAML"),
        ("comander:\n  ros__parameters: {fence.radius_m: 5}\n", r"Did you mean 'commander'"),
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

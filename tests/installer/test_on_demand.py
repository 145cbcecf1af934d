"""In a copy of the checkout, with a `.venv` of its own that starts with only the flight's group."""

import json
import os
import shutil
import subprocess

import pytest

from sayfly.installer.groups import CHECKOUT

pytestmark = pytest.mark.packaging


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    for name in ("config", "locks", "resource", "ros2_ws/src", "script", "src/sayfly"):
        shutil.copytree(CHECKOUT / name, copy / name)
    for name in ("README.md", "package.xml", "pyproject.toml", "setup.cfg", "setup.py"):
        shutil.copy(CHECKOUT / name, copy)
    run(copy / "script/sayfly", "--version")
    return copy


def run(*command, **variables):
    theirs = ("PYTHONPATH", "LD_LIBRARY_PATH", "_ROS_WHEELS")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(theirs)}
    return subprocess.run(command, capture_output=True, text=True, env=environment | variables)


def has(checkout, module):
    return any(checkout.glob(f".venv/lib/*/site-packages/{module}"))


def test_a_lean_environment_is_in_good_health_and_doctor_installs_nothing(checkout):
    result = run(checkout / "script/sayfly", "doctor", "--json")
    findings = {row["check"]: row for row in map(json.loads, result.stdout.splitlines())}
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    assert "torch" in findings["other packages"]["detail"]
    assert [has(checkout, name) for name in ("rclpy", "torch", "scipy")] == [True, False, False]


def test_a_lean_environment_converts_the_default_model_with_nothing_more(checkout, tmp_path):
    command = [checkout / "script/sayfly", "interpret", "--device", "cpu", "--json", "go up"]
    result = run(*command, SAYFLY_CACHE=str(tmp_path))
    assert "Installing" not in result.stderr
    assert json.loads(result.stdout)["steps"][0]["action"] == "up"


def test_sayflys_import_installs_a_group_once_and_anothers_does_not(checkout):
    python = checkout / ".venv/bin/python"
    assert "No module named 'soxr'" in run(python, "-c", "import sayfly, soxr").stderr
    code = "from sayfly.speech.voice_detection import VoiceDetector; VoiceDetector()"
    first, second = run(python, "-c", code), run(python, "-c", code)
    assert (first.returncode, first.stderr) == (0, "Installing the packages for speech (20 MB).\n")
    assert (second.returncode, second.stderr) == (0, "")
    assert not has(checkout, "torch")


def test_a_failed_installation_is_named(checkout, tmp_path):
    offline = {"UV_OFFLINE": "1", "UV_CACHE_DIR": str(tmp_path), "PIP_NO_INDEX": "1"}
    result = run(checkout / "script/sayfly", "fly", "--console", "0", **offline)
    assert result.returncode == 1
    assert "sayfly: The installation failed" in result.stderr
    assert "Traceback" not in result.stderr

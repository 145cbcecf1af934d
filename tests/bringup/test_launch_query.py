"""The launch file and the executables, under a Python that cannot see Sayfly's packages."""

import json
import shutil
import subprocess
import sys

import pytest

from sayfly.storage.paths import share_dir
from tests.support.system_python import system_environment

# `launch` is not on PyPI. Each of its classes here gives back the arguments that it was given.
READ_LAUNCH_FILE = """
import json, runpy, sys, types

class Recorder(types.ModuleType):
    def __getattr__(self, name):
        return type(name, (dict,), {"__init__": lambda s, *a, **k: s.update(k, given=a)})

for name in "launch launch.actions launch_ros.actions launch_ros.parameter_descriptions".split():
    sys.modules[name] = Recorder(name)
*arguments, nodes = runpy.run_path(sys.argv[1])["generate_launch_description"]()["given"][0]
values = {a["given"][0]: a["default_value"] for a in arguments} | json.loads(sys.argv[2])
context = types.SimpleNamespace(launch_configurations=values)
print(json.dumps(nodes["function"](context, *nodes["args"]), default=str))
"""


@pytest.fixture
def run(tmp_path):
    environment = system_environment(tmp_path / "system")
    return lambda *command, **variables: subprocess.run(
        command, env=environment | variables, cwd=tmp_path, capture_output=True, text=True
    )


@pytest.fixture
def checkout(tmp_path):
    """Only what finds the environment, and no environment yet."""
    for folder in ("launch", "script/nodes"):
        shutil.copytree(share_dir() / folder, tmp_path / "checkout" / folder)
    return tmp_path / "checkout"


def test_the_launch_file_asks_the_checkouts_environment_for_the_nodes(run, checkout, tmp_path):
    (checkout / ".venv").symlink_to(sys.prefix)
    link = tmp_path / "sayfly.launch.py"  # As --symlink-install leaves it.
    link.symlink_to(checkout / "launch/sayfly.launch.py")
    read = ("python3", "-c", READ_LAUNCH_FILE, link)
    result = run(*read, json.dumps({"namespace": "lab", "world": "empty"}))
    assert result.returncode == 0, result.stderr
    commander, vehicle, knowledge = json.loads(result.stdout)
    assert vehicle["executable"] == str(checkout / "script/nodes/vehicle")
    assert (vehicle["namespace"], vehicle["parameters"][0]["world"]["given"]) == ("lab", ["empty"])
    assert (bool(commander["on_exit"]), knowledge["on_exit"]) == (True, None)
    assert "RuntimeError: gui is true or false" in run(*read, '{"gui": "maybe"}').stderr


@pytest.mark.ros
def test_a_node_is_started_with_its_arguments_in_the_environment_that_is_named(run, checkout):
    command = (checkout / "script/nodes/vehicle", "--ros-args", "-p", "vehicle:=blimp")
    result = run(*command, SAYFLY_PYTHON=sys.executable)
    assert (result.returncode, result.stderr[:8], "blimp" in result.stderr) == (1, "vehicle:", True)


def test_a_pip_installation_takes_its_own_environment_before_the_active_one(run, tmp_path):
    shutil.copytree(share_dir() / "script/nodes", tmp_path / "prefix/lib/sayfly")
    own = tmp_path / "prefix/bin/python"
    own.parent.mkdir()
    own.write_text(f'#!/bin/sh\nOWN=yes exec "{sys.executable}" "$@"\n')
    own.chmod(0o755)
    command = (tmp_path / "prefix/lib/sayfly/python", "-c", "import os; print(os.getenv('OWN'))")
    active = f"{sys.prefix}/bin"
    assert run(*command, PATH=active).stdout == "yes\n"
    own.unlink()
    assert run(*command, PATH=active).stdout == "None\n"


def test_with_no_environment_the_cure_is_given(run, checkout):
    commander = checkout / "script/nodes/commander"
    # Sayfly's own code is not enough, and colcon shows that to every Python.
    result = run(commander, PYTHONPATH=str(share_dir() / "src"))
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert all(words in result.stderr for words in ("script/setup", "SAYFLY_PYTHON", "/.venv/"))
    (checkout / ".venv").symlink_to(sys.prefix)
    assert "SAYFLY_PYTHON is /nowhere" in run(commander, SAYFLY_PYTHON="/nowhere").stderr

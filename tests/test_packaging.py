"""The package is installed beside this environment's dependencies, away from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import uuid
from pathlib import Path

import pytest

from tests.support.commands import SAYFLY, UNHURRIED
from tests.support.ros_client import process, until
from tests.support.system_python import system_environment

pytestmark = [pytest.mark.packaging, pytest.mark.ros]

ROOT = Path(__file__).parents[1]


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the working tree, as a repository of its own."""
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT
    ).splitlines():
        if (ROOT / name).is_file():
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "source" / name)
    return tmp_path / "source"


def assert_flies_from(prefix, folder):
    packages = sysconfig.get_path("purelib", "posix_prefix", {"base": prefix})
    path = os.pathsep.join(filter(None, [packages, os.environ.get("PYTHONPATH")]))
    options = {"env": {**os.environ, "PYTHONPATH": path}, "cwd": folder}
    found = run(
        sys.executable,
        "-c",
        "from sayfly.storage.paths import share_dir; print(share_dir())",
        **options,
    )
    assert found.strip() == str(prefix / "share/sayfly")
    assert os.access(prefix / "lib/sayfly/commander", os.X_OK)
    assert os.access(prefix / "lib/sayfly/console", os.X_OK)
    assert Path(packages, "sayfly/console/page/index.html").is_file()
    assert (prefix / "share/sayfly/config/sayfly.rviz").is_file()
    namespace = f"t{uuid.uuid4().hex[:8]}"
    fly = [*SAYFLY, "fly", "--no-knowledge", "--no-input", "--namespace", namespace, *UNHURRIED]
    with process(fly, folder / "log", **options):
        until(lambda: "Ready" in (folder / "log").read_text(), 300)
        said = run(sys.executable, ROOT / "examples/client.py", namespace, **options)
    assert said.endswith("done: landed at x = 1 m\n")


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_package_flies_the_embedded_drone(source, tmp_path, origin):
    if origin == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, source)
        (requirement,) = tmp_path.glob("*.whl")
    else:
        git = ["git", "-C", source, "-c", "user.name=test", "-c", "user.email=test@sayfly.invalid"]
        for arguments in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
            run(*git, *arguments)
        requirement = f"git+file://{source}"
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--ignore-installed",
        "--prefix",
        tmp_path / "prefix",
        requirement,
    )
    shutil.rmtree(source)
    assert_flies_from(tmp_path / "prefix", tmp_path)


def test_colcon_finds_both_packages_and_builds_a_commander_that_flies(source, tmp_path):
    colcon, workspace = [sys.executable, "-m", "colcon"], source / "ros2_ws"
    assert sorted(run(*colcon, "list", "--names-only", cwd=workspace).split()) == [
        "sayfly",
        "sayfly_msgs",
    ]
    (source / ".venv").symlink_to(sys.prefix)
    run(*colcon, "build", "--packages-ignore", "sayfly_msgs", cwd=workspace)
    found = run(
        *(workspace / "install/sayfly/lib/sayfly/python", "-c", "import sys; print(sys.prefix)"),
        env=system_environment(tmp_path / "system"),
    )
    assert Path(found.strip()).samefile(sys.prefix)
    assert_flies_from(workspace / "install/sayfly", tmp_path)

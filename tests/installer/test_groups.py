import ast
import json
import os
import re
import sys
import uuid
from importlib.metadata import packages_distributions

import pytest

from sayfly.installer.groups import (
    CHECKOUT,
    FLIGHT,
    FLIGHT_MODULES,
    GROUP_OF_MODULE,
    GROUPS,
    package_name,
    requirements,
)
from tests.support.commands import UNHURRIED, sayfly

ELSEWHERE = {"anyio", "gz", "piper", "semantic_router"}
"""mcp brings the first, Gazebo the second, and the manual asks for the others by name."""


def imported_packages():
    for path in (CHECKOUT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (name.name.partition(".")[0] for name in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.partition(".")[0]


def test_every_package_that_the_source_imports_has_a_group():
    ours = {*FLIGHT_MODULES, *GROUP_OF_MODULE, *ELSEWHERE, *sys.stdlib_module_names, "sayfly"}
    of_ros = re.compile(r"rclpy|rosidl_\w+|\w+_(msgs|srvs|interfaces)")
    assert [name for name in set(imported_packages()) - ours if not of_ros.fullmatch(name)] == []


def test_the_modules_for_flying_are_those_of_its_requirements():
    providers = packages_distributions()
    provided = {package_name(providers[module][0]) for module in FLIGHT_MODULES}
    assert provided == set(map(package_name, requirements()[FLIGHT]))
    assert GROUPS.keys() <= requirements().keys()


@pytest.mark.ros
def test_a_flight_imports_nothing_that_is_installed_later(tmp_path, data_folder):
    """Or a node would stop to install it, perhaps in the air."""
    (tmp_path / "sitecustomize.py").write_text(
        f"import sys; sys.modules.update(dict.fromkeys({[*GROUP_OF_MODULE]}))"
    )
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    lines = [
        "take off to half a meter",
        "take a photo",
        "remember this spot as the gate",
        "look at the thing that keeps food cold",
    ]
    result = sayfly(
        *("fly", "--script", "-", "--json", "--device", "cpu", *UNHURRIED),
        *("--namespace", f"t{uuid.uuid4().hex[:8]}"),
        stdin="\n".join(lines),
        env={**os.environ, "PYTHONPATH": path},
    )
    *flown, described = map(json.loads, result.stdout.splitlines())
    assert [row["outcome"] for row in flown] == ["done"] * 3, result.stdout + result.stderr
    assert "fridge" in described["reply"]

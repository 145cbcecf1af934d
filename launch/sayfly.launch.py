"""Start the commander, a vehicle and the voice nodes. `sayfly fly` starts the same nodes.

`ros2` runs this under the system's Python, which cannot import Sayfly. So it asks Sayfly's own.
"""

import json
import subprocess
from pathlib import Path
from typing import Any

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue


def executables() -> Path:
    """Their folder, in a checkout or in an installation."""
    share = Path(__file__).resolve().parents[1]
    in_checkout = share / "script/nodes"
    return in_checkout if in_checkout.is_dir() else share.parents[1] / "lib/sayfly"


def ask(*question: str) -> Any:
    command = [executables() / "python", "-m", "sayfly.bringup.launch_query", *question]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if result.returncode:
        raise RuntimeError(result.stderr.strip())
    return json.loads(result.stdout)


def nodes(context: LaunchContext, names: list[str]) -> list[Node]:
    values = {name: context.launch_configurations[name] for name in names}
    # launch_ros's Node, so that a launch file that includes this one can move or remap the nodes.
    return [
        Node(
            executable=str(executables() / node["name"]),
            namespace=node["namespace"] or None,
            parameters=[
                {
                    name: ParameterValue(value, value_type=type(value))
                    for name, value in node["parameters"].items()
                }
            ],
            remappings=list(node["remappings"].items()),
            additional_env=node["environment"],
            output="screen",
            respawn=node["respawn"],
            respawn_delay=node["respawn_delay_s"],
            on_exit=Shutdown() if node["ends_the_rest"] else None,
        )
        for node in ask("nodes", json.dumps(values))
    ]


def generate_launch_description() -> LaunchDescription:
    arguments = ask("arguments")
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in arguments.items()
    ]
    return LaunchDescription([*declarations, OpaqueFunction(function=nodes, args=[[*arguments]])])

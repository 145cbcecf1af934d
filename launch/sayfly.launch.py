"""Start the commander, a vehicle and the voice nodes. `sayfly fly` starts the same nodes."""

from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from sayfly.bringup.description import ARGUMENTS, RESPAWN_DELAY_S, Options, describe


def nodes(context: LaunchContext) -> list[Node]:
    options = Options.from_strings(context.launch_configurations)
    return [
        Node(
            package="sayfly",
            executable=node.name,
            namespace=options.namespace_of(node.namespace).strip("/") or None,
            parameters=[
                {
                    name: ParameterValue(value, value_type=type(value))
                    for name, value in node.parameters.items()
                }
            ],
            remappings=list(node.remappings.items()),
            additional_env=options.environment,
            output="screen",
            respawn=options.respawn,
            respawn_delay=RESPAWN_DELAY_S,
            on_exit=Shutdown() if node.is_essential and not options.respawn else None,
        )
        for node in describe(options)
    ]


def generate_launch_description() -> LaunchDescription:
    arguments = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in ARGUMENTS.items()
    ]
    return LaunchDescription([*arguments, OpaqueFunction(function=nodes)])

"""`sayfly mcp`"""

import argparse
from importlib.util import find_spec

from sayfly.cli import options
from sayfly.errors import SayflyError


def add_to(commands: "options.Commands") -> None:
    summary = "offer a running drone to an LLM agent, over standard input and output"
    options.add_namespace_option(options.add_command(commands, "mcp", summary, run))


def run(arguments: argparse.Namespace) -> int:
    if find_spec("mcp") is None:
        raise SayflyError("This needs the protocol's SDK. Install Sayfly with its `mcp` extra.")
    import anyio

    from sayfly.bringup.description import check_namespace
    from sayfly.client.agent_tools import AgentTools
    from sayfly.language.lab_actions import read_lab_actions
    from sayfly.registry.action import installed_actions

    check_namespace(arguments.namespace)
    own = read_lab_actions(options.settings_of(arguments).language.actions).by_name
    anyio.run(AgentTools(arguments.namespace, {**installed_actions(), **own}.values()).serve)
    return 0

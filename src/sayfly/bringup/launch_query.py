"""The description of the nodes as JSON, for the launch file, whose Python cannot import it."""

import json
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from typing import Any

from sayfly.bringup.description import ARGUMENTS, RESPAWN_DELAY_S, Options, describe
from sayfly.errors import SayflyError


def _nodes(values: Mapping[str, str]) -> list[dict[str, Any]]:
    options = Options.from_strings(values)
    return [
        {
            "name": node.name,
            "namespace": options.namespace_of(node.namespace).strip("/"),
            "parameters": node.parameters,
            "remappings": node.remappings,
            "environment": options.environment,
            "respawn": options.respawn,
            "respawn_delay_s": RESPAWN_DELAY_S,
            "ends_the_rest": node.is_essential and not options.respawn,
        }
        for node in describe(options)
    ]


def main(question: str, values: str = "{}") -> None:
    """`question` is `arguments`, or `nodes` with the values of those arguments as JSON."""
    try:
        with redirect_stdout(sys.stderr):  # Another package's vehicle may print as it loads.
            answer = ARGUMENTS if question == "arguments" else _nodes(json.loads(values))
    except SayflyError as error:
        raise SystemExit(str(error)) from error
    print(json.dumps(answer))


if __name__ == "__main__":
    main(*sys.argv[1:])

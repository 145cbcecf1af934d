"""The commander's side of the knowledge services. Only the thread that interprets waits here."""

import posixpath
import time
from collections.abc import Sequence
from typing import Any

from rclpy.node import Node
from sayfly_msgs.srv import Identify, Relate

from sayfly.dialogue.place_resolver import Chosen, IsWanted
from sayfly.errors import SayflyError


class KnowledgeLink:
    """Calls the knowledge node's services, and gives up when an answer is late."""

    def __init__(self, node: Node, timeout_s: float) -> None:
        self._identify = node.create_client(Identify, "identify")
        self._relate = node.create_client(Relate, "relate")
        self._node, self._timeout_s = node, timeout_s

    def choose(self, description: str, names: Sequence[str], is_wanted: IsWanted) -> Chosen:
        request = Identify.Request(description=description, labels=names, strict=True)
        response = self._ask(self._identify, request, is_wanted)
        # Whoever offers the service, only a name that was offered is flown to.
        found = tuple(match.label for match in response.matches if match.label in names)
        return Chosen(found, response.good_match and bool(found))

    def relate(self, name: str, relation: str, is_wanted: IsWanted) -> str | None:
        response = self._ask(self._relate, Relate.Request(name=name, relation=relation), is_wanted)
        return response.matches[0].label if response.good_match and response.matches else None

    def _ask(self, client: Any, request: Any, is_wanted: IsWanted) -> Any:
        if not client.service_is_ready():
            raise SayflyError(self._why_not())
        future, deadline = client.call_async(request), time.monotonic() + self._timeout_s
        while not future.done():
            if time.monotonic() > deadline or not is_wanted():
                client.remove_pending_request(future)
                raise SayflyError("The knowledge node did not answer in time.")
            time.sleep(0.002)
        if future.result().error:
            raise SayflyError(future.result().error)
        return future.result()

    def _why_not(self) -> str:
        """The node is seen from its start, and offers its services once it has loaded."""
        namespace = posixpath.dirname(self._node.resolve_service_name("identify"))
        if ("knowledge", namespace) in self._node.get_node_names_and_namespaces():
            return "The knowledge node is still starting, so try that again in a moment."
        return "The knowledge node is not running."

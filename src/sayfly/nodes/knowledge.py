"""The knowledge queries, as services.

A node named `identify` or `relate` offers that one. One named `knowledge` offers both, with one
copy of the encoder.
"""

import logging
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

from rclpy.node import Node
from sayfly_msgs import msg
from sayfly_msgs.srv import Identify, Relate

from sayfly.errors import SayflyError
from sayfly.knowledge import RELATIONS, Answer, Chooser, Identifier, Match, Relator, open_space
from sayfly.nodes.parameters import read_parameters
from sayfly.world.description import load_world

_log = logging.getLogger(__name__)

_KEPT = 8
"""Sets of labels and examples whose vectors stay in memory."""


class Knowledge:
    """The node that answers `identify` and `relate`."""

    def __init__(self, node: Node, services: tuple[str, ...] = ("identify", "relate")) -> None:
        settings, arguments = read_parameters(node, "none")
        # One thread, which leaves a core to the flight.
        space = open_space(
            settings.knowledge.model, settings.encoder.model_copy(update={"threads": 1})
        )
        self._names = tuple(load_world(arguments.world).atlas().names)
        self._identifier = lru_cache(_KEPT)(partial(Identifier, space=space))
        self._relator = lru_cache(_KEPT)(partial(Relator, space=space))
        # A service appears only once its first answer would be quick.
        if "identify" in services:
            self._chooser = Chooser(space)
            self._chooser.prepare(self._names)
            node.create_service(Identify, "identify", partial(_serve, self._identify))
        if "relate" in services:
            for relation in RELATIONS:
                self._relator(relation, None, method="sayfly")
            node.create_service(Relate, "relate", partial(_serve, self._relate))
        node.get_logger().info("Ready.")

    def close(self, _: Any) -> None:
        pass

    def _identify(self, request: Identify.Request) -> Answer:
        labels = tuple(request.labels) or self._names
        if request.strict:
            choice = self._chooser.choose(request.description, labels)
            names = [choice.name] if choice.name else choice.candidates
            matches = tuple(Match(name, 0.0) for name in names)
            return Answer(request.description, matches, good_match=bool(choice.name))
        identifier = self._identifier(labels, _pairs(request), method=request.method or "sayfly")
        return identifier.identify(request.description, request.top or 5)

    def _relate(self, request: Relate.Request) -> Answer:
        if request.relation and request.examples:
            raise SayflyError("Give a relation or examples, not both.")
        relation, labels = (
            _pairs(request) or request.relation or "is-a",
            tuple(request.labels) or None,
        )
        relator = self._relator(relation, labels, method=request.method or "sayfly")
        return relator.relate(request.name, request.top or 5)


IdentifyOnly = partial(Knowledge, services=("identify",))
RelateOnly = partial(Knowledge, services=("relate",))


def _serve(query: Callable[[Any], Answer], request: Any, response: Any) -> Any:
    try:
        answer = query(request)
    except SayflyError as error:
        response.error = str(error)
    except Exception as error:  # One request must not end the service for everyone.
        _log.exception("A query failed.")
        response.error = f"The query failed: {type(error).__name__}."
    else:
        response.matches = [msg.Match(label=m.label, score=float(m.score)) for m in answer.matches]
        response.good_match = bool(answer.good_match)
    return response


def _pairs(request: Any) -> tuple[tuple[str, str], ...] | None:
    return tuple((pair.source, pair.target) for pair in request.examples) or None

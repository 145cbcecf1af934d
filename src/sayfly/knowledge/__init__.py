"""Which object is meant, and what is known of it, from the geometry of a sentence encoder."""

from sayfly.knowledge.answer import Answer, Match
from sayfly.knowledge.choice import Choice, Chooser
from sayfly.knowledge.files import read_descriptions, read_labels, read_relation
from sayfly.knowledge.identification import Identifier, identify
from sayfly.knowledge.relation import Relator, relate
from sayfly.knowledge.shipped import RELATIONS
from sayfly.knowledge.space import DEFAULT_MODEL, Space, open_space

__all__ = [
    "DEFAULT_MODEL",
    "RELATIONS",
    "Answer",
    "Choice",
    "Chooser",
    "Identifier",
    "Match",
    "Relator",
    "Space",
    "identify",
    "open_space",
    "read_descriptions",
    "read_labels",
    "read_relation",
    "relate",
]

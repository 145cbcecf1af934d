"""Fly a drone from plain English, with no cloud."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sayfly.language.interpreter import Interpreter

__all__ = ["Interpreter"]
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    # Lazy, so that a vehicle's process does not load the language stack.
    if name == "Interpreter":
        return import_module("sayfly.language.interpreter").Interpreter
    raise AttributeError(f"module 'sayfly' has no attribute {name!r}")

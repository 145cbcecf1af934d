"""Fly a drone from plain English, with no cloud."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sayfly.installer.on_demand import InstallingFinder, installs_on_demand

if TYPE_CHECKING:
    from sayfly.client import Drone
    from sayfly.errors import SayflyError
    from sayfly.language.interpreter import Interpreter

__all__ = ["Drone", "Interpreter", "SayflyError"]
__version__ = "0.1.0"

_MODULES = {"Drone": "client", "Interpreter": "language.interpreter", "SayflyError": "errors"}

if installs_on_demand():
    sys.meta_path.append(InstallingFinder)


def __getattr__(name: str) -> Any:
    # Lazy, so that a vehicle's process does not load the language stack.
    if name in _MODULES:
        return getattr(import_module(f"sayfly.{_MODULES[name]}"), name)
    raise AttributeError(f"module 'sayfly' has no attribute {name!r}")

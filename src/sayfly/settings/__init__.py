"""Settings: `config/sayfly.yaml`, with the user's file and overrides laid over it."""

from sayfly.settings.loading import load_settings
from sayfly.settings.schema import Settings

__all__ = ["Settings", "load_settings"]

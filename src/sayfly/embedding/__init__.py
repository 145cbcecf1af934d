"""Text to unit vectors."""

import os

# ONNX Runtime reports home from the moment it is imported, which is before its API can say not to.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

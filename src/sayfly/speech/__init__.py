"""Audio to text, and text to audio."""

import sayfly.embedding  # noqa: F401  # It keeps ONNX Runtime from reporting home.

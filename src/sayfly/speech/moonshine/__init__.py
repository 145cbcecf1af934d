"""The Moonshine speech model, on ONNX Runtime."""

"""Turn a converted model into int8, where that does it no damage."""

import json
from pathlib import Path

import numpy as np
import onnx
from onnxruntime.quantization import quantize_dynamic

from sayfly.embedding.encoder import Backend, Vectors, padded
from sayfly.embedding.encoders.onnx import GRAPH, MANIFEST, OnnxEncoder

PROBES = (
    "up",
    "Turn LEFT by 45 degrees, please.",
    "when you get a moment, bring the aircraft slowly back to the place where it took off",
    "the café closes at six",
)
_MIN_INT8_COSINE = 0.97


def write_manifest(folder: Path, precision: str, prompt: str = "") -> None:
    (folder / MANIFEST).write_text(json.dumps({"precision": precision, "prompt": prompt}))


def probe(encoder: Backend, is_per_token: bool) -> Vectors:
    """A unit vector for each probe."""
    if not is_per_token:
        return encoder.encode(PROBES)
    ids, mask = padded([encoder.tokenizer.encode(text).ids for text in PROBES])
    rows = (encoder.run(ids, mask) * mask[..., None]).reshape(len(PROBES), -1)
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True), dtype=np.float32)


def quantise(folder: Path, is_per_token: bool, prompt: str = "") -> None:
    """`folder` holds the model in float, and keeps it if int8 would damage it."""
    expected = probe(OnnxEncoder(folder, 1), is_per_token)
    plain = (folder / GRAPH).rename(folder / "plain.onnx")
    quantize_dynamic(
        plain,
        folder / GRAPH,
        op_types_to_quantize=["MatMul", "Attention"],
        per_channel=True,
        reduce_range=True,  # Full-range weights saturate on processors without VNNI.
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
    cosines = (probe(OnnxEncoder(folder, 1), is_per_token) * expected).sum(axis=1)
    if cosines.min() >= _MIN_INT8_COSINE:
        plain.unlink()
        write_manifest(folder, "int8", prompt)
    else:
        plain.replace(folder / GRAPH)

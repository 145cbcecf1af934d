"""Convert a model for ONNX Runtime, and check it against the reference.

Runs as a process of its own, so that torch's memory never stays in a node.
"""

import json
import logging
import sys
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model

from sayfly.embedding.encoder import Backend, Vectors
from sayfly.embedding.encoders.onnx import GRAPH, MANIFEST, TOKENIZER, OnnxEncoder
from sayfly.embedding.encoders.reference import ReferenceEncoder
from sayfly.embedding.fused_bert import fused_bert
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.torch_model import TorchModel
from sayfly.errors import SayflyError

_MIN_COSINE = {"int8": 0.97, "float32": 0.999}
_PROBES = (
    "up",
    "Turn LEFT by 45 degrees, please.",
    "when you get a moment, bring the aircraft slowly back to the place where it took off",
    "the café closes at six",
)


def export(source: ModelSource, precision: str, folder: Path) -> None:
    """Leave a checked graph in `folder`, or a manifest that says why there is none."""
    model = TorchModel(source, traceable=True)
    expected = _probe(ReferenceEncoder(source), model)
    plain, failure = folder / "plain.onnx", ""
    for build in (_fuse, _trace):
        try:
            if build(model, plain):
                model.tokenizer.save(str(folder / TOKENIZER))
                failure = _finish(plain, precision, model, expected)
                if not failure:
                    plain.unlink()
                    return
        except Exception as error:  # Any model that loads can still run on the reference back end.
            failure = f"{type(error).__name__}: {str(error)[:200]}"
    for graph in folder.glob("*.onnx"):
        graph.unlink()
    (folder / MANIFEST).write_text(json.dumps({"failure": failure}))


def _finish(plain: Path, precision: str, model: TorchModel, expected: Vectors) -> str:
    """Returns what is wrong, or nothing. A model that int8 damages is kept in float."""
    folder = plain.parent
    for tried in dict.fromkeys(("float32", precision)):
        _write_graph(plain, tried, folder / GRAPH)
        (folder / MANIFEST).write_text(json.dumps({"precision": tried, "prompt": model.prompt}))
        cosine = (_probe(OnnxEncoder(folder, 1), model) * expected).sum(axis=1).min()
        if not cosine >= _MIN_COSINE[tried]:
            failure = f"its vectors have a cosine of only {cosine:.3f} to the reference"
            return failure if tried == "float32" else _finish(plain, "float32", model, expected)
    return ""


def _probe(encoder: Backend, model: TorchModel) -> Vectors:
    """A unit vector for each probe."""
    if not model.is_per_token:
        return encoder.encode(_PROBES)
    ids, mask = (part.numpy() for part in model.tokenize(_PROBES))
    rows = (encoder.run(ids, mask) * mask[..., None]).reshape(len(_PROBES), -1)
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True), dtype=np.float32)


def _fuse(model: TorchModel, path: Path) -> bool:
    graph = fused_bert(model)
    if graph:
        onnx.save(graph, path)
    return graph is not None


def _trace(model: TorchModel, path: Path) -> bool:
    axes = {0: "rows", 1: "tokens"}
    outputs = axes if model.is_per_token else {0: "rows"}
    torch.onnx.export(
        model,
        model.tokenize(_PROBES[:2]),
        str(path),
        input_names=["input_ids", "attention_mask"],
        output_names=["vectors"],
        dynamic_axes={"input_ids": axes, "attention_mask": axes, "vectors": outputs},
        opset_version=17,
        dynamo=False,
    )
    optimize_model(str(path), model_type="bert", opt_level=0).save_model_to_file(str(path))
    return True


def _write_graph(plain: Path, precision: str, target: Path) -> None:
    if precision == "float32":
        target.write_bytes(plain.read_bytes())
        return
    quantize_dynamic(
        plain,
        target,
        op_types_to_quantize=["MatMul", "Attention"],
        per_channel=True,
        reduce_range=True,  # Full-range weights saturate on processors without VNNI.
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    name, adapter, wanted, destination = sys.argv[1:]
    try:
        export(ModelSource(name, Path(adapter) if adapter else None), wanted, Path(destination))
    except SayflyError as fault:
        sys.exit(str(fault))

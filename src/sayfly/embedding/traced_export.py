"""Convert any model for ONNX Runtime by tracing it in torch, and check it against the reference."""

import json
from pathlib import Path

import torch
from onnxruntime.transformers.optimizer import optimize_model

from sayfly.embedding.encoders.onnx import GRAPH, MANIFEST, TOKENIZER, OnnxEncoder
from sayfly.embedding.encoders.reference import ReferenceEncoder
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.quantisation import PROBES, probe, quantise, write_manifest
from sayfly.embedding.torch_model import TorchModel

_MIN_COSINE = 0.999


def export_traced(source: ModelSource, precision: str, folder: Path) -> None:
    """Leave a checked graph in `folder`, or a manifest that says why there is none."""
    model = TorchModel(source, traceable=True)
    expected = probe(ReferenceEncoder(source), model.is_per_token)
    try:
        _trace(model, folder / GRAPH)
        model.tokenizer.save(str(folder / TOKENIZER))
        write_manifest(folder, "float32", model.prompt)
        cosine = (probe(OnnxEncoder(folder, 1), model.is_per_token) * expected).sum(axis=1).min()
        if cosine >= _MIN_COSINE:
            if precision == "int8":
                quantise(folder, model.is_per_token, model.prompt)
            return
        failure = f"its vectors have a cosine of only {cosine:.3f} to the reference"
    except Exception as error:  # Any model that loads can still run on the reference back end.
        failure = f"{type(error).__name__}: {str(error)[:200]}"
    for graph in folder.glob("*.onnx"):
        graph.unlink()
    (folder / MANIFEST).write_text(json.dumps({"failure": failure}))


def _trace(model: TorchModel, path: Path) -> None:
    axes = {0: "rows", 1: "tokens"}
    outputs = axes if model.is_per_token else {0: "rows"}
    torch.onnx.export(
        model,
        model.tokenize(PROBES[:2]),
        str(path),
        input_names=["input_ids", "attention_mask"],
        output_names=["vectors"],
        dynamic_axes={"input_ids": axes, "attention_mask": axes, "vectors": outputs},
        opset_version=17,
        dynamo=False,
    )
    optimize_model(str(path), model_type="bert", opt_level=0).save_model_to_file(str(path))

"""Moonshine in torch, from the weights in its ONNX files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import numpy_helper
from transformers import MoonshineConfig, MoonshineForConditionalGeneration

_RENAMED = {"dense": "o_proj", "up_proj": "fc1", "down_proj": "fc2"}


def load_moonshine(folder: Path) -> tuple[Any, dict[str, str]]:
    """With the ONNX node of each linear layer."""
    # On clips this short, fused attention is the slower to train.
    config = MoonshineConfig.from_pretrained(folder, attn_implementation="eager")
    model = MoonshineForConditionalGeneration(config)
    shapes = {name: tensor.shape for name, tensor in model.state_dict().items()}
    merged = onnx.load(folder / "onnx/decoder_model_merged.onnx").graph
    first_step = next(a.g for a in merged.node[0].attribute if a.name == "else_branch")
    first_step.initializer.extend(merged.initializer)
    encoder = onnx.load(folder / "onnx/encoder_model.onnx").graph
    state, nodes = {}, {}
    for prefix, graph in (("model.encoder.", encoder), ("", first_step)):
        for path, node, weight in _weights(graph):
            name = prefix + ".".join(_RENAMED.get(part, part) for part in path.split("."))
            if name in shapes:
                state[name] = weight.reshape(shapes[name])
                nodes[name.removesuffix(".weight")] = node
    state["proj_out.weight"] = state["model.decoder.embed_tokens.weight"]
    model.load_state_dict(state)
    return model.train(False).requires_grad_(False), nodes


def _weights(graph: onnx.GraphProto) -> Iterator[tuple[str, str, torch.Tensor]]:
    tensors = {t.name: torch.tensor(numpy_helper.to_array(t)) for t in graph.initializer}
    for node in graph.node:
        path = ".".join(node.name.split("/")[1:-1])
        for name in tensors.keys() & node.input:
            if node.op_type == "MatMul" and tensors[name].ndim == 2:
                yield f"{path}.weight", node.name, tensors[name].T
            elif path == "groupnorm" and node.op_type in ("Mul", "Add"):
                yield f"{path}.{'weight' if node.op_type == 'Mul' else 'bias'}", "", tensors[name]
            else:
                yield name.removesuffix("_merged_0"), "", tensors[name]

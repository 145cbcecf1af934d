"""Recut Moonshine's published graphs for a beam search, which is then three times as fast.

The published decoder holds two copies of itself, and wants the audio's keys and values once for
each beam. Here the encoder gives them, and the beams share them.
"""

import json
import logging
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.numpy import load_file


def convert(source: Path, target: Path, quantised: bool, changes: Path | None) -> None:
    config = json.loads((source / "config.json").read_bytes())
    merged = onnx.load(source / "onnx/decoder_model_merged.onnx")
    branches = {attribute.name: attribute.g for attribute in merged.graph.node[0].attribute}
    graphs = (merged.graph, *branches.values())
    weights = {tensor.name: tensor for graph in graphs for tensor in graph.initializer}
    encoder = onnx.load(source / "onnx/encoder_model.onnx")
    hidden = encoder.graph.output[0].name
    _add_keys_and_values(encoder.graph, branches["else_branch"], weights, config)
    if changes:
        tensors = load_file(changes)
        head = {name: tensors.pop(name) for name in list(tensors) if name.startswith("letters.")}
        _apply(encoder.graph, tensors)
        _add_letters(encoder.graph, hidden, head)
    decoder = helper.make_model(
        _stepping_graph(merged.graph, branches["then_branch"], weights),
        opset_imports=merged.opset_import,
        ir_version=merged.ir_version,
    )
    for name, model in (("encoder.onnx", encoder), ("decoder.onnx", decoder)):
        onnx.save(model, target / name)
        if quantised:
            # Seven bits, because eight overflow on processors without VNNI.
            quantize_dynamic(
                target / name,
                target / name,
                op_types_to_quantize=["MatMul"],
                per_channel=True,
                reduce_range=True,
                weight_type=QuantType.QInt8,
            )
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target / name)


def _apply(graph: onnx.GraphProto, changes: dict[str, NDArray[np.float16]]) -> None:
    """Low-rank changes, as `<node>.down` and `<node>.up`."""
    weights = {tensor.name: tensor for tensor in graph.initializer}
    nodes = {node.name: node for node in graph.node}
    for name in {key.rpartition(".")[0] for key in changes}:
        down, up = (changes[f"{name}.{part}"].astype(np.float32) for part in ("down", "up"))
        tensor = weights[nodes[name].input[1]]
        changed = numpy_helper.to_array(tensor) + (up @ down).T
        tensor.CopyFrom(numpy_helper.from_array(changed, tensor.name))


def _add_letters(graph: onnx.GraphProto, hidden: str, head: dict[str, NDArray[np.float16]]) -> None:
    """The output `letters`: for each frame, the log-probability of each letter."""
    graph.initializer.extend(numpy_helper.from_array(w.astype("f"), n) for n, w in head.items())
    first, second = ([f"letters.{layer}.weight", f"letters.{layer}.bias"] for layer in (0, 2))
    graph.node.extend(
        [
            helper.make_node("Transpose", [hidden], ["letters/0"], perm=[0, 2, 1]),
            helper.make_node("Conv", ["letters/0", *first], ["letters/1"], pads=[2, 2]),
            helper.make_node("Relu", ["letters/1"], ["letters/2"]),
            helper.make_node("Conv", ["letters/2", *second], ["letters/3"], pads=[2, 2]),
            helper.make_node("Transpose", ["letters/3"], ["letters/4"], perm=[0, 2, 1]),
            helper.make_node("LogSoftmax", ["letters/4"], ["letters"], axis=2),
        ]
    )
    graph.output.append(helper.make_tensor_value_info("letters", onnx.TensorProto.FLOAT, None))


def _add_keys_and_values(
    graph: onnx.GraphProto,
    first_step: onnx.GraphProto,
    weights: dict[str, onnx.TensorProto],
    config: dict[str, int],
) -> None:
    heads = config["decoder_num_attention_heads"]
    shape = np.array([1, -1, heads, config["hidden_size"] // heads])
    graph.initializer.append(numpy_helper.from_array(shape, "by_head"))
    hidden = graph.output.pop().name
    nodes = {node.name: node for node in first_step.node}
    for layer in range(config["decoder_num_hidden_layers"]):
        for part in ("key", "value"):
            node = nodes[f"/model/decoder/layers.{layer}/encoder_attn/{part[0]}_proj/MatMul"]
            name = f"past_key_values.{layer}.encoder.{part}"
            graph.initializer.append(weights[node.input[1]])
            graph.node.extend(
                [
                    helper.make_node("MatMul", [hidden, node.input[1]], [f"{name}/flat"]),
                    helper.make_node("Reshape", [f"{name}/flat", "by_head"], [f"{name}/heads"]),
                    helper.make_node("Transpose", [f"{name}/heads"], [name], perm=[0, 2, 1, 3]),
                ]
            )
            graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))


def _stepping_graph(
    merged: onnx.GraphProto, step: onnx.GraphProto, weights: dict[str, onnx.TensorProto]
) -> onnx.GraphProto:
    # The output layer is the embedding, transposed: as a constant it can be quantised.
    flip = next(n for n in step.node if n.op_type == "Transpose" and n.input[0] in weights)
    table = numpy_helper.to_array(weights[flip.input[0]])
    weights = {**weights, flip.output[0]: numpy_helper.from_array(table.T, flip.output[0])}
    weights[flip.input[0]] = numpy_helper.from_array(table.astype(np.float16), flip.input[0])
    nodes = []
    for node in step.node:
        if node.name != flip.name:
            nodes.append(node)
        if node.op_type == "Gather" and node.input[0] == flip.input[0]:
            name, node.output[0] = node.output[0], "half_embedding"
            nodes.append(
                helper.make_node("Cast", ["half_embedding"], [name], to=onnx.TensorProto.FLOAT)
            )
    nodes = [node for node in nodes if not node.output[0].startswith("present") or node.input]
    used = {name for node in nodes for name in node.input}

    def unshaped(name: str) -> onnx.ValueInfoProto:
        kind = onnx.TensorProto.INT64 if name == "input_ids" else onnx.TensorProto.FLOAT
        return helper.make_tensor_value_info(name, kind, None)

    return helper.make_graph(
        nodes,
        "step",
        [unshaped(value.name) for value in merged.input if value.name in used],
        [unshaped(value.name) for value in step.output if ".encoder." not in value.name],
        [tensor for name, tensor in weights.items() if name in used],
    )


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # The quantiser's advice is not for users.
    source, target, precision, changes = sys.argv[1:]
    convert(Path(source), Path(target), precision == "int8", Path(changes) if changes else None)

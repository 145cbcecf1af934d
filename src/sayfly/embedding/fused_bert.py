"""A mean-pooled BERT, written directly in ONNX Runtime's fused operators.

Tracing leaves attention as dozens of small operators, whose overhead is much of a short
sentence's time.
"""

from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from sayfly.embedding.bert import Bert
from sayfly.embedding.encoder import Vectors

_FUSED = "com.microsoft"


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: Any, outputs: int = 1, **attributes: Any) -> str:
        """An input is a name or an array. Returns the name of the first output."""
        names = [f"{operator}{len(self.nodes)}.{i}" for i in range(outputs)]
        self.nodes.append(
            helper.make_node(
                operator, [self._name(x) for x in inputs], names, name=names[0], **attributes
            )
        )
        return names[0]

    def _name(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        self.weights.append(
            numpy_helper.from_array(np.ascontiguousarray(value), f"w{len(self.weights)}")
        )
        return self.weights[-1].name


def fused_bert(bert: Bert) -> onnx.ModelProto:
    graph = _Graph()
    words, positions, kinds = (
        bert.weights[f"embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    ids, mask = (
        graph.add("Cast", name, to=TensorProto.INT32) for name in ("input_ids", "attention_mask")
    )
    hidden = graph.add(
        "EmbedLayerNormalization",
        *(ids, "", words, positions + kinds[0], ""),
        *(*_weight_and_bias(bert, "embeddings.LayerNorm"), mask),
        outputs=2,
        domain=_FUSED,
        epsilon=bert.config["layer_norm_eps"],
    )
    lengths = graph.nodes[-1].output[1]
    for number in range(bert.config["num_hidden_layers"]):
        hidden = _layer(graph, bert, f"encoder.layer.{number}", hidden, lengths)
    if bert.head is not None and bert.head_bias is not None:
        graph.add("Add", graph.add("MatMul", hidden, bert.head.T), bert.head_bias)
    else:
        _pool(graph, bert, hidden, mask)
    graph.nodes[-1].output[0] = "vectors"
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, ["rows", "tokens"])
        for name in ("input_ids", "attention_mask")
    ]
    output = helper.make_tensor_value_info("vectors", TensorProto.FLOAT, None)
    return helper.make_model(
        helper.make_graph(graph.nodes, "bert", inputs, [output], graph.weights),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)],
        ir_version=8,
    )


def _pool(graph: _Graph, bert: Bert, hidden: str, mask: str) -> None:
    # A sum has the direction of the mean, and only the direction is kept.
    weights = graph.add("Unsqueeze", graph.add("Cast", mask, to=TensorProto.FLOAT), np.array([2]))
    pooled = graph.add("ReduceSum", graph.add("Mul", hidden, weights), np.array([1]), keepdims=0)
    if bert.head is not None:
        pooled = graph.add("Gemm", pooled, bert.head, transB=1)
    graph.add("LpNormalization", pooled)


def _layer(graph: _Graph, bert: Bert, layer: str, hidden: str, lengths: str) -> str:
    def added(block: str, values: str, skipped: str) -> str:
        weight, bias = _weight_and_bias(bert, f"{layer}.{block}.dense")
        return graph.add(
            "SkipLayerNormalization",
            *(graph.add("MatMul", values, weight.T), skipped),
            *(*_weight_and_bias(bert, f"{layer}.{block}.LayerNorm"), bias),
            domain=_FUSED,
            epsilon=bert.config["layer_norm_eps"],
        )

    parts = [
        _weight_and_bias(bert, f"{layer}.attention.self.{name}")
        for name in ("query", "key", "value")
    ]
    weights, biases = map(np.concatenate, zip(*parts, strict=True))
    attended = graph.add(
        "Attention",
        *(hidden, weights.T, biases, lengths),
        domain=_FUSED,
        num_heads=bert.config["num_attention_heads"],
    )
    hidden = added("attention.output", attended, hidden)
    weight, bias = _weight_and_bias(bert, f"{layer}.intermediate.dense")
    wide = graph.add("BiasGelu", graph.add("MatMul", hidden, weight.T), bias, domain=_FUSED)
    return added("output", wide, hidden)


def _weight_and_bias(bert: Bert, module: str) -> tuple[Vectors, Vectors]:
    return bert.weights[f"{module}.weight"], bert.weights[f"{module}.bias"]

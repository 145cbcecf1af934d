"""A mean-pooled BERT, written directly in ONNX Runtime's fused operators.

Tracing leaves attention as dozens of small operators, whose overhead is much of a short
sentence's time.
"""

from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from sayfly.embedding.torch_model import TorchModel

_FUSED = "com.microsoft"


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []

    def add(self, operator: str, *inputs: Any, outputs: int = 1, **attributes: Any) -> str:
        """An input is a name, a tensor or an array. Returns the name of the first output."""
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
        array = value.detach().numpy() if isinstance(value, torch.Tensor) else value
        self.weights.append(
            numpy_helper.from_array(np.ascontiguousarray(array), f"w{len(self.weights)}")
        )
        return self.weights[-1].name


def fused_bert(model: TorchModel) -> onnx.ModelProto | None:
    """None for another architecture. The caller checks the result against the reference."""
    bert = getattr(model.sentence_model[0], "auto_model", None)
    if bert is None or type(bert).__name__ != "BertModel":
        return None
    graph, config, tables = _Graph(), bert.config, bert.embeddings
    ids, mask = (
        graph.add("Cast", name, to=TensorProto.INT32) for name in ("input_ids", "attention_mask")
    )
    hidden = graph.add(
        "EmbedLayerNormalization",
        *(ids, "", tables.word_embeddings.weight),
        *(tables.position_embeddings.weight + tables.token_type_embeddings.weight[0], ""),
        *(tables.LayerNorm.weight, tables.LayerNorm.bias, mask),
        outputs=2,
        domain=_FUSED,
        epsilon=config.layer_norm_eps,
    )
    lengths = graph.nodes[-1].output[1]
    for layer in bert.encoder.layer:
        hidden = _layer(graph, layer, config, hidden, lengths)
    if model.is_per_token:
        graph.add("Add", graph.add("MatMul", hidden, model.head.weight.T), model.head.bias)
    else:
        _pool(graph, model, hidden, mask)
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


def _pool(graph: _Graph, model: TorchModel, hidden: str, mask: str) -> None:
    # A sum has the direction of the mean, and only the direction is kept.
    weights = graph.add("Unsqueeze", graph.add("Cast", mask, to=TensorProto.FLOAT), np.array([2]))
    pooled = graph.add("ReduceSum", graph.add("Mul", hidden, weights), np.array([1]), keepdims=0)
    if isinstance(model.head, torch.nn.Linear):
        pooled = graph.add("Gemm", pooled, model.head.weight, transB=1)
    graph.add("LpNormalization", pooled)


def _layer(graph: _Graph, layer: Any, config: Any, hidden: str, lengths: str) -> str:
    def added(block: Any, values: str, skipped: str) -> str:
        return graph.add(
            "SkipLayerNormalization",
            *(graph.add("MatMul", values, block.dense.weight.T), skipped),
            *(block.LayerNorm.weight, block.LayerNorm.bias, block.dense.bias),
            domain=_FUSED,
            epsilon=config.layer_norm_eps,
        )

    parts = [getattr(layer.attention.self, name) for name in ("query", "key", "value")]
    attended = graph.add(
        "Attention",
        *(hidden, torch.cat([part.weight for part in parts]).T),
        *(torch.cat([part.bias for part in parts]), lengths),
        domain=_FUSED,
        num_heads=config.num_attention_heads,
    )
    hidden = added(layer.attention.output, attended, hidden)
    widen = layer.intermediate.dense
    wide = graph.add(
        "BiasGelu", graph.add("MatMul", hidden, widen.weight.T), widen.bias, domain=_FUSED
    )
    return added(layer.output, wide, hidden)

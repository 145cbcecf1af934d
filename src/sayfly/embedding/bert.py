"""A plain BERT sentence encoder with mean pooling, read from its files without torch."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from sayfly.embedding.adapter import HEAD, HEAD_BIAS, merge_changes, read_adapter_tensors
from sayfly.embedding.encoder import Vectors
from sayfly.embedding.model_source import ModelSource

_WEIGHTS, _TOKENIZER = "model.safetensors", "tokenizer.json"


@dataclass(frozen=True)
class Bert:
    """A model's weights with its adapter merged in, and what else it takes to run them."""

    config: dict[str, Any]
    weights: dict[str, Vectors]
    tokenizer: Tokenizer
    head: Vectors | None = None
    """An adapter's projection."""
    head_bias: Vectors | None = None
    """With it, the head projects each token's vector and not the sentence's."""


def read_bert(source: ModelSource) -> Bert | None:
    """None for any other kind of model."""
    folder = source.folder()
    if not (_is_bert(folder) and _pools_by_mean(folder) and _reads_text_as_it_is(folder)):
        return None
    config, stored = _json(folder / "config.json"), load_file(folder / _WEIGHTS)
    weights = {name: tensor.astype(np.float32, copy=False) for name, tensor in stored.items()}
    tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_most_tokens(folder, config["max_position_embeddings"]))
    if source.adapter is None:
        return Bert(config, weights, tokenizer)
    tensors = read_adapter_tensors(source.adapter)
    merge_changes(weights, tensors, source)
    return Bert(config, weights, tokenizer, tensors[HEAD], tensors.get(HEAD_BIAS))


def _is_bert(folder: Path) -> bool:
    config = _json(folder / "config.json")
    kind = [config.get(key) for key in ("model_type", "hidden_act")]
    positions = config.get("position_embedding_type", "absolute")
    if kind != ["bert", "gelu"] or positions != "absolute" or config.get("is_decoder"):
        return False
    if not (folder / _WEIGHTS).is_file():
        return False
    with safe_open(folder / _WEIGHTS, "numpy") as file:
        names = file.keys()
        types = {file.get_slice(name).get_dtype() for name in names}
    return "embeddings.LayerNorm.weight" in names and types <= {"F32", "F16", "I64"}


def _pools_by_mean(folder: Path) -> bool:
    modules = _json(folder / "modules.json")
    kinds = [module["type"].rpartition(".")[2] for module in modules]
    if kinds[:2] != ["Transformer", "Pooling"] or kinds[2:] not in ([], ["Normalize"]):
        return False
    pooling = _json(folder / modules[1]["path"] / "config.json")
    # sentence-transformers has written this both ways.
    modes = {key: value for key, value in pooling.items() if "pooling_mode" in key and value}
    return modes in ({"pooling_mode_mean_tokens": True}, {"pooling_mode": "mean"})


def _reads_text_as_it_is(folder: Path) -> bool:
    """Whether `tokenizer.json` alone says how a text is cut into tokens."""
    normalizer = _json(folder / _TOKENIZER).get("normalizer") or {}
    options = _json(folder / "tokenizer_config.json")
    return (
        normalizer.get("type") == "BertNormalizer"
        and normalizer["lowercase"] == options.get("do_lower_case", True)
        and normalizer["strip_accents"] == options.get("strip_accents")
        and not _json(folder / "sentence_bert_config.json").get("do_lower_case")
        and not _json(folder / "config_sentence_transformers.json").get("default_prompt_name")
        and not _json(folder / "config_sentence_transformers.json").get("truncate_dim")
    )


def _most_tokens(folder: Path, positions: int) -> int:
    own = _json(folder / "sentence_bert_config.json").get("max_seq_length")
    tokenizers = _json(folder / "tokenizer_config.json").get("model_max_length", positions)
    return int(own or min(tokenizers, positions))


def _json(path: Path) -> Any:
    return json.loads(path.read_bytes()) if path.is_file() else {}

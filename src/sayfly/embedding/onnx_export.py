"""Download a model and convert it for ONNX Runtime.

Runs as a process of its own, so that its memory never stays in a node, and Ctrl-C ends it at once.
"""

import logging
import sys
import warnings
from pathlib import Path

import onnx

from sayfly.embedding.bert import read_bert
from sayfly.embedding.encoders.onnx import GRAPH, TOKENIZER
from sayfly.embedding.fused_bert import fused_bert
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.quantisation import quantise, write_manifest
from sayfly.errors import SayflyError


def export_fused(source: ModelSource, precision: str, folder: Path) -> None:
    """Leaves `folder` empty if the model is no plain BERT."""
    if bert := read_bert(source):
        onnx.save(fused_bert(bert), folder / GRAPH)
        bert.tokenizer.save(str(folder / TOKENIZER))
        write_manifest(folder, "float32")
        if precision == "int8":
            quantise(folder, is_per_token=bert.head_bias is not None)


def _main(method: str, name: str, adapter: str, precision: str, folder: str) -> None:
    source = ModelSource(name, Path(adapter) if adapter else None)
    if method == "fused":
        export_fused(source, precision, Path(folder))
    else:
        from sayfly.embedding.traced_export import export_traced

        export_traced(source, precision, Path(folder))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    try:
        _main(*sys.argv[1:])
    except SayflyError as fault:
        sys.exit(str(fault))

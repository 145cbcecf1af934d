"""ONNX Runtime on the CPU. With its cache built, it needs neither torch nor the hub."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

from sayfly.embedding.encoder import Ids, Vectors, encode_by_length, padded

GRAPH, TOKENIZER, MANIFEST = "model.onnx", "tokenizer.json", "manifest.json"


class OnnxEncoder:
    """Encodes sentences on the CPU, with a model that was converted for ONNX Runtime."""

    def __init__(self, folder: Path, threads: int) -> None:
        manifest = json.loads((folder / MANIFEST).read_text())
        self.backend = f"ONNX Runtime, {manifest['precision']}"
        self._prompt: str = manifest["prompt"]
        self.tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        options = onnxruntime.SessionOptions()
        # More threads than cores would spin while they wait for one another.
        options.intra_op_num_threads = min(threads, len(os.sched_getaffinity(0)))
        options.log_severity_level = 3
        # Workers spin within a run, and sleep between runs to leave the cores to the flight loop.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(
            str(folder / GRAPH), options, providers=["CPUExecutionProvider"]
        )

    def encode(self, texts: Sequence[str]) -> Vectors:
        return encode_by_length(texts, self._encode_batch, batch_size=16)

    def _encode_batch(self, texts: list[str]) -> Vectors:
        return self.run(*padded([self.tokenizer.encode(self._prompt + t).ids for t in texts]))

    def run(self, ids: Ids, mask: Ids) -> Vectors:
        vectors: Vectors = self._session.run(None, {"input_ids": ids, "attention_mask": mask})[0]
        return vectors

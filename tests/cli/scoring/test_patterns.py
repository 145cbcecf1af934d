import hashlib
import json

import pytest

from sayfly.embedding.encoders.onnx import OnnxEncoder
from sayfly.storage.paths import config_dir
from tests.support.spaces import run_here


def test_with_no_data_it_studies_the_sample_and_writes_a_report(capsys, tmp_path):
    status, rows, errors = run_here(
        capsys, "eval", "patterns", "--json", "--seeds", 2, "--output", tmp_path
    )
    assert status == 0
    assert "nlp.stanford.edu" in errors
    assert list(rows[0]) == ["model", "operation", "patterns", "pairs", "ari", "v_measure", "ami"]
    ari = {row["operation"]: row["ari"] for row in rows}
    assert list(ari) == ["subtract", "add", "multiply", "divide", "unit"]
    assert min(ari["subtract"], ari["unit"]) > 0.8 > 0.3 > max(ari["add"], ari["divide"])
    page, sample = (tmp_path / "patterns.html").read_text(), config_dir() / "samples/patterns"
    assert hashlib.sha256((sample / "pairs.tsv").read_bytes()).hexdigest() in page
    assert "X man Y -&gt; X woman Y (24/24)" in page
    assert "ELMo (paper)" in page
    assert "its scores mean little" in page
    assert "s left" in errors
    report = json.loads((tmp_path / "patterns.json").read_text())
    by_pattern = next(plot for part in report["sections"] for plot in part["plots"])
    assert len(by_pattern["points"]) == rows[0]["pairs"] == 170


def test_an_interrupted_run_encodes_nothing_twice(capsys, tmp_path, monkeypatch):
    # The folder's name makes the sentences new to the cache.
    mark = hashlib.sha256(str(tmp_path.stat()).encode()).hexdigest()[:6]
    rows = [f"{w} {mark} {n}\t{mark} {n}" for w in ("two", "old") for n in range(4)]
    (tmp_path / "pairs.tsv").write_text("\n".join(rows))
    command = ["eval", "patterns", tmp_path / "pairs.tsv", "--min-pairs", 4, "--device", "cpu"]
    command += ["--start", "ward", "--output", tmp_path]
    batches, encode = [], OnnxEncoder.encode

    def interrupted_once(self, texts):
        batches.append(len(texts))
        if len(batches) == 2:
            raise KeyboardInterrupt
        return encode(self, texts)

    monkeypatch.setattr(OnnxEncoder, "encode", interrupted_once)
    assert run_here(capsys, *command)[0] == 130
    status, output, _ = run_here(capsys, *command)
    assert (status, batches) == (0, [8, 4, 4])
    assert "two X -> X (4/4)" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--min-pairs", 24], "hold 1 with 24 pairs or more. Lower --min-pairs"),
        (["--noisy", 7], "must leave two of the 8"),
        (["missing.tsv"], "Cannot read missing.tsv"),
        (["--model", "./missing"], "does not exist"),
        (["--model", __file__], "Put files before --model"),
        (["--output", __file__], "Cannot write"),
    ],
)
def test_what_cannot_work_is_refused_with_its_cause(capsys, tmp_path, arguments, cause):
    status, _, errors = run_here(capsys, "eval", "patterns", "--output", tmp_path, *arguments)
    assert status == 1
    assert cause in errors

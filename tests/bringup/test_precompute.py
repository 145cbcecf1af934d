"""If one of these fails, run `script/precompute`."""

import numpy as np

from sayfly.embedding.loading import onnx_folder
from sayfly.embedding.word_encoder import WordEncoder
from sayfly.language.phrases import compile_phrases, load_phrases
from sayfly.language.reader import Reader
from sayfly.language.space import find_reader
from sayfly.settings import load_settings
from sayfly.storage.paths import config_dir

SETTINGS = load_settings(overrides={"encoder.device": "cpu"})


def test_the_shipped_phrases_are_what_the_files_give():
    assert load_phrases() == compile_phrases(), "Run script/precompute."


def test_a_first_run_neither_reads_nor_encodes_the_phrases(tmp_path, monkeypatch):
    Reader(SETTINGS)
    (tmp_path / "encoders").symlink_to(onnx_folder(find_reader(SETTINGS), "int8").parent)
    monkeypatch.setenv("SAYFLY_CACHE", str(tmp_path))
    Reader(SETTINGS)
    assert not {"phrases", "vectors"} & {path.name for path in tmp_path.iterdir()}, (
        "Run script/precompute."
    )


def test_the_shipped_vectors_are_the_readers():
    (path,) = config_dir().glob("precomputed/vectors/*")
    shipped, phrases = np.load(path)[::100].astype(np.float32), load_phrases()[::100]
    rows = WordEncoder(Reader(SETTINGS).encoder).means([phrase.words for phrase in phrases])
    rows = rows[:, : shipped.shape[1]]
    cosines = (shipped * rows).sum(axis=1) / np.linalg.norm(rows, axis=1)
    # int8 rounds by the batch, so no two runs give the same last digits.
    assert np.median(cosines) > 0.99, f"Delete {path}, and run script/precompute."
    assert cosines.min() > 0.9

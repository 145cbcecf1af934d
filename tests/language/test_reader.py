import json
from pathlib import Path

from sayfly import Interpreter
from sayfly.embedding.quick_encoder import MAX_WORDS, QuickEncoder
from sayfly.embedding.word_encoder import WordEncoder
from sayfly.language import reader
from sayfly.language.space import find_reader, open_quick_reader, quick_reader_file
from sayfly.settings import load_settings

PLAIN = Path(__file__).parents[2] / "benchmarks/commands/development-plain.jsonl"


def test_the_quick_reader_was_taught_by_the_shipped_one():
    """After training the reader, run `python -m sayfly.training.reader.distillation`."""
    assert open_quick_reader(find_reader(load_settings()).adapter)


def test_no_other_reader_is_given_the_quick_one(tmp_path):
    (tmp_path / "other").write_bytes(b"another adapter")
    assert open_quick_reader(tmp_path / "other") is None


def test_the_quick_reader_leaves_long_sentences_and_strange_words():
    quick = QuickEncoder(quick_reader_file())
    assert len(quick.encode(["go", "left"])) == 2
    assert quick.encode(["go", "zyzzyva"]) is None
    assert quick.encode(["go"] * (MAX_WORDS + 1)) is None


def test_the_quick_reader_takes_many_orders_and_changes_no_plan(monkeypatch):
    texts = [json.loads(line)["text"] for line in PLAIN.read_text().splitlines()]
    both, passes, encode = Interpreter(), [], WordEncoder.encode
    monkeypatch.setattr(reader, "open_quick_reader", lambda _: None)
    full = Interpreter()
    monkeypatch.setattr(WordEncoder, "encode", lambda *given: passes.append(1) or encode(*given))
    plans = [both.interpret(text).steps for text in texts]
    assert len(passes) < 0.7 * len(texts)
    assert plans == [full.interpret(text).steps for text in texts]

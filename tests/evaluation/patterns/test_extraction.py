import pytest

from sayfly.errors import SayflyError
from sayfly.evaluation.patterns import extraction, workers
from sayfly.evaluation.patterns.extraction import extract


@pytest.fixture
def corpus(tmp_path):
    rows = [f"A man has {n} hats.\tA woman has {n} hats.\tcontradiction" for n in range(4)]
    rows += [f"Two pigs ate {n}\tPigs ate {n}\tentailment" for n in range(3)]
    rows += [f"It is {n}.\tIt is {n}.\tentailment" for n in range(5)]
    rows += ["A big dog ran.\tA dog ran.\tentailment", "a BIG dog ran .\ta dog ran .\t-"] * 3
    (tmp_path / "pairs.tsv").write_text("\n".join(rows))
    return [tmp_path / "pairs.tsv"]


def test_only_distinct_pairs_count_and_the_identity_is_listed_but_dropped(corpus):
    found = extract(corpus, min_pairs=3)
    assert found.sizes == {"X man Y -> X woman Y": 4, "two X -> X": 3}
    assert (found.rows, found.distinct, len(found.edits)) == (18, 13, 7)
    assert found.top_by_label["entailment"][:2] == [("X -> X", 5), ("two X -> X", 3)]
    assert list(extract(corpus, min_pairs=4).sizes) == ["X man Y -> X woman Y"]


def test_workers_find_what_one_process_finds(corpus, monkeypatch):
    alone = extract(corpus, min_pairs=2)
    monkeypatch.setattr(workers, "_BATCH", 1)
    monkeypatch.setattr(workers, "_BATCHES_ALONE", 1)
    monkeypatch.setattr(workers.os, "cpu_count", lambda: 2)
    assert extract(corpus, min_pairs=2) == alone


def test_too_many_pairs_to_cluster_are_refused(corpus, monkeypatch):
    monkeypatch.setattr(extraction, "MAX_PAIRS", 6)
    with pytest.raises(SayflyError, match=r"7 pairs .* Raise --min-pairs"):
        extract(corpus, min_pairs=3)

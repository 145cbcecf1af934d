from collections import Counter

import pytest

from sayfly.errors import SayflyError
from sayfly.evaluation.geometry.items import Analogy, Choice, Rating
from sayfly.evaluation.geometry.negation import clause_triplet
from sayfly.evaluation.geometry.reading import read_items
from sayfly.evaluation.pairs import BadRows
from tests.spaces import public_data


def read(tmp_path, text, bad=None):
    (tmp_path / "data").write_text(text)
    return read_items([tmp_path / "data"], bad or BadRows())


@pytest.mark.parametrize(
    ("text", "task"),
    [
        ("It is on.\tIt runs.\tIt is off.", "triplets"),
        ("Far;Task;Near;Sentence\nIt is off.;Mine;It runs.;It is on.", "mine"),
        ('{"anchor": "It is on.", "positive": "It runs.", "negative": "It is off."}', "triplets"),
        (
            '{"input": "It is on.", "sentences": ["It is off.", "It runs."], "label": 1}',
            "semantoneg",
        ),
    ],
)
def test_choices_are_known_by_their_content(tmp_path, text, task):
    assert read(tmp_path, text).choices == [Choice(task, "It is on.", "It runs.", ("It is off.",))]


def test_analogies_of_words_and_of_sentences_are_kept_apart(tmp_path):
    bad = BadRows()
    words = read(tmp_path, ": size\nbig bigger old older\nonly three words\na b c d\n", bad)
    assert words.word_analogies[0] == Analogy("size", "big", "bigger", "old", "older")
    assert bad.first == [(f"{tmp_path / 'data'}, line 3", "not four words")]
    sentences = read(tmp_path, "a,b,c,d\nI go up,I go down,we go up,we go down")
    assert (len(sentences.sentence_analogies), sentences.word_analogies) == (1, [])


def test_sick_gives_ratings_negations_and_rewrites(tmp_path):
    rows = [
        "pair_type,sentence_A,sentence_A_expRule,sentence_B,sentence_B_expRule,relatedness_score,"
        "entailment_label",
        "S1S2_intra,A lad is up,S2_lex,A boy is up,S1_null,4.9,ENTAILMENT",
        "S1S3_intra,A boy is up,S1_null,A boy is not up,S3_inv,3.5,CONTRADICTION",
        "S1S3_intra,A cow is not out,S3_inv,A cow is out,S1_null,3.4,CONTRADICTION",
        "S1S3_inter,A cow is out,S1_null,A pig is not in,S3_inv,2,NEUTRAL",
    ]
    items = read(tmp_path, "\n".join(rows))
    assert items.ratings[0] == Rating("A lad is up", "A boy is up", 4.9)
    assert items.choices == [Choice("negation", "A boy is up", "A lad is up", ("A boy is not up",))]
    assert {(one.a, one.d) for one in items.sentence_analogies} == {
        ("A boy is up", "A cow is not out"),
        ("A cow is out", "A boy is not up"),
    }


def test_a_reported_clause_is_extracted_and_negated():
    assert clause_triplet("The pilot said that the wind was rising .").texts == (
        "The pilot said that the wind was rising.",
        "The wind was rising.",
        "The pilot said that the wind was not rising.",
    )


@pytest.mark.parametrize(
    "sentence",
    ["She said it was not late.", "He knows the man who was here.", "Did he say it was late."],
)
def test_a_doubtful_clause_is_left_out(sentence):
    assert clause_triplet(sentence) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no row is usable"),
        ('{"input": "a", "sentences": ["b", "c"], "label": 2}', "line 1: does not fit"),
        ("sentence1,sentence2,score\na,b,nan", "line 2: the relatedness is not a number"),
        ("A dog runs.\tA dog moves.\tentailment", "No file gave a triplet"),
        ("A dog runs.\tA dog moves.\t4.5", "No file gave a triplet"),
    ],
)
def test_a_useless_file_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(SayflyError, match=cause):
        read(tmp_path, text)


def test_the_public_sets_are_read_whole():
    bad = BadRows()
    items = read_items(sorted(public_data("geometry").iterdir()), bad)
    assert (len(items.word_analogies), len(items.ratings), bad.count) == (19_544, 9_840, 0)
    assert Counter(choice.task for choice in items.choices)["semantoneg"] == 3_152


def test_a_pair_with_its_label_first_is_not_taken_for_a_triplet(tmp_path):
    rows = [("She said it was late.", "It was late."), ("He said it is red.", "It is red.")]
    (tmp_path / "first.tsv").write_text("".join(f"neutral\t{a}\t{b}\n" for a, b in rows))
    (tmp_path / "last.tsv").write_text("".join(f"{a}\t{b}\tneutral\n" for a, b in rows))
    first, last = (read_items([tmp_path / name], BadRows()) for name in ("first.tsv", "last.tsv"))
    assert first.choices == last.choices != []

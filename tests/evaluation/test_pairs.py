import gzip
import json
import zipfile

import pytest

from sayfly.errors import SayflyError
from sayfly.evaluation.pairs import BadRows, read_pairs
from tests.spaces import public_data

PAIRS = [
    ("A café, at last.", 'He said "go".', "neutral"),
    ("Up; then down.", "Down.", "entailment"),
]
TSV = "sentence1\tsentence2\tgold_label\n" + "".join("\t".join(pair) + "\n" for pair in PAIRS)
CSV = '"A café, at last.","He said ""go"".",neutral\r\nUp; then down.,Down.,entailment\r\n'
JSONL = "".join(
    json.dumps({"gold_label": label, "sentence1": first, "sentence2": second}) + "\n"
    for first, second, label in PAIRS
)


def read(tmp_path, data):
    path, bad = tmp_path / "pairs", BadRows()
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return list(read_pairs([path], bad)), bad


@pytest.mark.parametrize(
    "data",
    [
        TSV,
        JSONL,
        CSV,
        f"\ufeffMy pairs\n\nPremise,Hypothesis,Label\n,,\n{CSV}",
        TSV.partition("\n")[2],
        TSV.encode("utf-16"),
        gzip.compress(JSONL.encode()),
        'premise;hypothesis;label\nA café, at last.;"He said ""go"".";neutral\n'
        '"Up; then down.";Down.;entailment',
    ],
    ids=["tsv", "jsonl", "csv", "titled", "no-header", "utf-16", "gzip", "semicolons"],
)
def test_every_form_gives_the_same_pairs(tmp_path, data):
    assert read(tmp_path, data) == (PAIRS, BadRows())


def test_an_archive_that_holds_each_split_twice_is_read_once(tmp_path):
    with zipfile.ZipFile(tmp_path / "snli.zip", "w") as archive:
        archive.writestr("snli/dev.txt", TSV)
        archive.writestr("snli/dev.jsonl", JSONL)
        archive.writestr("snli/README.txt", "About, and thanks")
        archive.writestr("__MACOSX/snli/._dev.jsonl", "\0\5")
    assert list(read_pairs([tmp_path / "snli.zip"], BadRows())) == PAIRS


def test_bad_rows_are_counted_and_located(tmp_path):
    faults = [b"{oops", b"", b'{"sentence1": "a"}', b'{"sentence1": "\xe9"}', b"{" + b"x" * 300_000]
    pairs, bad = read(tmp_path, JSONL.encode() + b"\n".join([*faults, JSONL.encode()]))
    assert pairs == PAIRS * 2
    assert [(where.rpartition(" ")[2], fault) for where, fault in bad.first] == [
        ("3", "not one JSON object"),
        ("5", "a sentence is missing"),
        ("6", "not UTF-8 text"),
        ("7", "longer than 100,000 characters"),
    ]


def test_a_stray_quotation_mark_does_not_swallow_the_file(tmp_path):
    pairs, bad = read(tmp_path, 'a,b\n"c,d\n' + "e,f\n" * 20)
    assert len(pairs) == 17
    assert bad.first[0][1] == "an unclosed quotation mark, which spoils 5 lines"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "it is empty"),
        ("one column\nonly\n", "line 1: a sentence is missing"),
        ("1\ta\tb\n", "name two columns"),
        ('[\n  {"sentence1": "a, b",\n', "one JSON array"),
        (gzip.compress(JSONL.encode() * 99)[:-30], "cut short"),
        (b"PK\3\4 and no more", "damaged"),
        (b"x" * 11_000_000, "one row a line"),
    ],
    ids=["empty", "one-column", "numbered", "array", "cut", "zip", "endless"],
)
def test_a_file_with_no_pairs_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(SayflyError, match=cause):
        read(tmp_path, data)


@pytest.mark.parametrize("name", ["snli-sample.jsonl", "snli-sample.txt", "multinli-columns.txt"])
def test_the_official_formats_are_read_whole(name):
    path, bad = public_data(f"nli/{name}"), BadRows()
    pairs = list(read_pairs([path], bad))
    assert len(pairs) == len(path.read_text().splitlines()) - name.endswith(".txt")
    assert not any(pair.premise.startswith("(") for pair in pairs)


@pytest.mark.parametrize("order", [(2, 0, 1), (0, 2, 1)])
def test_with_no_header_a_known_label_may_be_in_any_column(tmp_path, order):
    text = "".join("\t".join(pair[i] for i in order) + "\n" for pair in PAIRS)
    assert read(tmp_path, text) == (PAIRS, BadRows())


@pytest.mark.parametrize(
    "text",
    [
        "tense\tI fly it home.\tI flew it home.\nplural\tOne drone flies.\tTwo drones fly up.\n",
        "opposite,up,down\nopposite,left,right\n",
        "neutral\tA drone flies.\nentailment\tA drone lands.\n",
    ],
)
def test_another_first_column_that_is_no_sentence_is_named(tmp_path, text):
    with pytest.raises(SayflyError, match="line 1: column 1 looks like a label"):
        read(tmp_path, text)


@pytest.mark.parametrize("total", ["Total\t2\t2", "TOTAL:\t\t2", "Grand Total\t2"])
def test_a_row_of_totals_is_no_pair(tmp_path, total):
    pairs, bad = read(tmp_path, TSV + total)
    assert (pairs, bad.first) == (PAIRS, [(f"{tmp_path}/pairs, line 4", "a row of totals")])

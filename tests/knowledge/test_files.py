import pytest

from sayfly.errors import SayflyError
from sayfly.knowledge import read_descriptions, read_labels, read_relation


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "café table\ncar\nlamp\n"),
        ("a.txt", "\ufeff# Ours\r\n café\u00a0table \r\n\r\ncar\r\nCar\r\nlamp"),
        ("a.txt", "café table\ncar\nlamp\n".encode("utf-16")),
        ("a.csv", "café table\ncar\nlamp\n".encode("cp1252")),
        ("a.csv", 'Label\n"café table"\ncar\nlamp\n'),
        ("a.csv", "Our things;;\n;;\nid;name;colour\n1;café table;red\n2;car;\n3;lamp;blue\n"),
        ("a.csv", "```csv\nOur things\n\nlabel\ncafé table\ncar\nlamp\n```\n"),
        ("a.csv", "0,café table\n1,car\n2,lamp\n"),
        ("a.tsv", "description\tlabel\nround, small\tcafé table\nfast\tcar\nbright\tlamp\n"),
        ("a.yaml", "- café table\n- car\n-\n- lamp\n"),
        ("a.yaml", "labels: [café table, car, lamp]\n"),
        ("a.yaml", "names:\n  0: café table\n  1: car\n  2: lamp\n"),
        ("a.yaml", "objects:\n- {name: café table, at: [1, 2]}\n- {name: car}\n- {name: lamp}\n"),
    ],
)
def test_labels_are_the_same_however_they_were_saved(saved, name, content):
    assert read_labels(saved(name, content)) == ["café table", "car", "lamp"]


@pytest.mark.parametrize(
    "labels", [["to", "no", "010"], ["Washington, D.C.", "Paris", "Rome"], ['"Big" box', "car"]]
)
def test_a_plain_list_keeps_each_line_whole(saved, labels):
    assert read_labels(saved("a.txt", "\n".join(labels))) == labels


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "a small, young dog\tpuppy\na baby cat\tkitten\n"),
        ("a.tsv", "puppy\ta small, young dog\nkitten\ta baby cat\n"),
        ("a.csv", 'label,description\npuppy,"a small, young dog"\n\nkitten,a baby cat\n'),
        ("a.csv", "sep=;\na small, young dog;puppy\na baby cat;kitten\na baby cat;kitten\n"),
        ("a.txt", "a small, young dog | puppy\na baby cat | kitten\n"),
        ("a.yaml", "a small, young dog: puppy\na baby cat: kitten\n"),
        ("a.yaml", '- ["a small, young dog", puppy]\n- [a baby cat, kitten]\n'),
        (
            "a.yml",
            "examples:\n- label: puppy\n  description: a small, young dog\n"
            "- {description: a baby cat, label: kitten}\n",
        ),
    ],
)
def test_descriptions_are_the_same_however_they_were_saved(saved, name, content):
    assert read_descriptions(saved(name, content)) == [
        ("a small, young dog", "puppy"),
        ("a baby cat", "kitten"),
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "source\ttargets\nword\tsymbol/unit\noak\ttree\n"),
        ("a.csv", "target,source\nsymbol,word\nunit,word\ntree,oak\n"),
        ("a.csv", "word,symbol\nword,unit\noak,tree\n"),
        ("a.csv", "name,kind of thing\nword,symbol\nword,unit\noak,tree\n"),
        ("a.yaml", "word: [symbol, unit]\noak: tree\n"),
    ],
)
def test_a_name_may_have_several_answers(saved, name, content):
    pairs = read_relation(saved(name, content))
    assert pairs == [("word", "symbol"), ("word", "unit"), ("oak", "tree")]


@pytest.mark.parametrize(
    ("read", "name", "content", "cause"),
    [
        (read_labels, "a.txt", "\n\n", "a.txt: There are no labels"),
        (read_labels, "a.csv", "car,red\nlamp,blue\n", "line 1: 2 columns, and no header"),
        (read_labels, "a.txt", "car, lamp, tree\n", "one label a line"),
        (read_labels, "a.txt", "car\n" + "x" * 1001, "line 2: a text is over 1000"),
        (read_labels, "a.csv", b"PK\x03\x04\x00\x00", "not a text file"),
        (read_labels, "a.yaml", "car lamp", "expected a YAML list"),
        (read_labels, "a.yaml", "- [[car]]", "line 1: nested too deeply"),
        (read_relation, "a.txt", "oak tree\n", "line 1: expected a pair"),
        (read_relation, "a.csv", "source,target\noak,tree\nelm,\n", "line 3: 'elm' lacks half"),
        (read_relation, "a.csv", 'oak,tree\nash,tree\n"elm,tree\n', "Check its quotes"),
        (read_descriptions, "a.csv", "description,label\nsmall, young dog,puppy\n", "Put quotes"),
    ],
)
def test_what_is_ambiguous_names_its_cause(saved, read, name, content, cause):
    with pytest.raises(SayflyError, match=cause):
        read(saved(name, content))


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("label,count\ncup,1\npot,2\nTotal,3\n", ["cup", "pot"]),
        ("cup\npot\nTotal\n", ["cup", "pot"]),
        ("Cup\nPot\nTotal: 2\n", ["Cup", "Pot"]),
        ("part\ntotal\n", ["part", "total"]),
        ("cup\ntotal eclipse\n", ["cup", "total eclipse"]),
    ],
)
def test_a_closing_row_of_totals_is_no_label(tmp_path, text, labels):
    (tmp_path / "labels.csv").write_text(text)
    assert read_labels(tmp_path / "labels.csv") == labels

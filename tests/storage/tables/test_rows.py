import io

import pytest

from sayfly.storage.tables.rows import Row, separator_of, split_rows


def rows(text, separator, quoting):
    return list(split_rows(enumerate(io.StringIO(text), 1), separator, quoting))


@pytest.mark.parametrize("quoting", ["strict", "lenient"])
@pytest.mark.parametrize("separator", "\t;|,")
def test_a_line_break_in_a_quoted_cell_does_not_split_the_row(separator, quoting):
    text = 'a~b~c\n"one\ntwo"~"say\n""go""\nnow"~d\ne~f~g\n'.replace("~", separator)
    assert rows(text, separator, quoting) == [
        Row(1, ("a", "b", "c")),
        Row(2, ("one\ntwo", 'say\n"go"\nnow', "d")),
        Row(6, ("e", "f", "g")),
    ]


@pytest.mark.parametrize(
    "text",
    [
        '"Go, he said.\tHe spoke.\nShe left.\tShe said so."\n',
        'He spoke.\t"Go, he said.\nNow."\tShe left.\n',
        'He spoke.\t"Go, he said.\nShe left.\tShe went.\n',
    ],
)
def test_a_stray_quotation_mark_in_a_corpus_with_tabs_is_part_of_its_sentence(text):
    expected = [tuple(line.split("\t")) for line in text.splitlines()]
    assert [row.cells for row in rows(text, "\t", "lenient")] == expected


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("a small, young, brown dog\tpuppy\n", "\t"),
        ("a small, young dog;puppy\na soft, baby cat;kitten\n", ";"),
        ("name;width;height\ncup;1,5;2,5\n", ";"),
        ('Our things\nname,note\ncup,"red; small; old"\npot,big\n', ","),
        ("cup | small, red\npot | big\n", "|"),
    ],
)
def test_the_separator_is_told_from_punctuation(text, separator):
    assert separator_of(text.splitlines(keepends=True)) == separator

from tests.support.commands import records, sayfly


def test_identify_answers_each_line_of_its_input(tmp_path):
    (labels := tmp_path / "labels.txt").write_text("fridge\ncar\ntree\n")
    lines = ["it keeps food cold", "", "a striped African horse", "x" * 2000]
    result = sayfly("identify", "--labels", labels, "--top", 2, "--json", stdin="\n".join(lines))
    rows = records(result)
    assert [row["query"] for row in rows] == lines
    assert [len(row["matches"]) for row in rows] == [2, 0, 2, 0]
    assert [row["good_match"] for row in rows] == [True, False, False, False]
    assert set(rows[0]["matches"][0]) == {"label", "score"}
    assert rows[0]["matches"][0]["label"] == "fridge"
    assert "over 1000 characters" in rows[3]["error"]


def test_relate_takes_a_named_relation_and_keeps_escapes_off_the_terminal():
    lines = sayfly("relate", "--relation", "found-in", "kettle\x1b").stdout.splitlines()
    assert lines[0] == "> kettle\\x1b"
    assert lines[1].endswith("kitchen")


def test_relate_takes_the_users_examples_and_labels(tmp_path):
    (examples := tmp_path / "young.csv").write_text("dog;puppy\ncat;kitten\nhorse;foal\n")
    (labels := tmp_path / "labels.yaml").write_text("[cow, calf, chick, piglet, pig]")
    result = sayfly("relate", "--examples", examples, "--labels", labels, "--json", "pig")
    assert records(result)[0]["matches"][0]["label"] == "piglet"


def test_a_missing_file_is_named(tmp_path):
    result = sayfly("identify", "--labels", tmp_path / "none.txt", "cold")
    assert (result.returncode, result.stdout) == (1, "")
    assert "Cannot read" in result.stderr

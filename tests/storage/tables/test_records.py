from sayfly.storage.tables.records import read_records


def test_a_tsv_row_of_two_lines_is_one_record(tmp_path):
    (tmp_path / "pairs").write_text('First\tSecond\n"Up,\nthen down."\tDown.\nLeft.\tRight.\n')
    records = read_records(tmp_path / "pairs", {"first", "second"})
    assert [(record.line, record.fields, record.fault) for record in records] == [
        (2, {"first": "Up,\nthen down.", "second": "Down."}, ""),
        (4, {"first": "Left.", "second": "Right."}, ""),
    ]

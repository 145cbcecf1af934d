import csv
import json
from html.parser import HTMLParser

from sayfly.evaluation.report.document import Document, Plot, Point, Section, Table
from sayfly.evaluation.report.drawing import draw
from sayfly.evaluation.report.writing import terminal_lines, write_report


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text.append(data)


def everywhere(text):
    table = Table(text, ("name", text, "list"), [(text, -0.5, [text])], text)
    points = [Point(0, 1, text, text), Point(2, 1, "other", "other")]
    plots = [Plot(text, kind, points, (text, text)) for kind in ("groups", "names", "line")]
    return Document("report", text, [Section(text, text, [table], plots)])


def test_markup_stays_text_and_the_page_needs_no_other_file(tmp_path):
    text = '"></title></script><img src=x>{{ 7 }}'
    page, plain = (Page(write_report(everywhere(t), tmp_path / str(len(t)))) for t in (text, "a"))
    assert [tag for tag in page.tags if tag != "text"] == [t for t in plain.tags if t != "text"]
    assert text in page.text
    assert all(value.startswith("#") for name, value in page.attributes if name in ("src", "href"))


def test_a_formula_stays_text_in_csv_and_is_unchanged_in_json(tmp_path):
    path = write_report(everywhere("=1+1"), tmp_path)
    rows = list(csv.reader(path.with_suffix(".csv").read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["'=1+1", "'=1+1", "measured", "1", "'=1+1", "'=1+1", "-0.5"]
    assert rows[2][-1] == "'=1+1"
    (section,) = json.loads(path.with_suffix(".json").read_text())["sections"]
    assert section["tables"][0]["rows"] == [["=1+1", -0.5, ["=1+1"]]]


def test_escapes_do_not_reach_the_terminal():
    table = Table("Title", ("name", "count"), [("\x1b[2J", 1200)])
    lines = list(terminal_lines(Document("report", "", [Section("", tables=[table])])))
    assert lines[-1].split() == ["\\x1b[2J", "1,200"]


def test_points_lie_where_the_ticks_say_and_labels_keep_apart():
    points = [Point(0, 0, "", "low"), Point(1, 10, "", "high"), Point(1, 10, "", "twin")]
    drawing = draw(Plot("", "names", points))
    low, high, _ = drawing.dots
    assert {(low.x, "0"), (high.x, "1")} <= set(drawing.x_ticks)
    assert {(low.y, "0"), (high.y, "10")} <= set(drawing.y_ticks)
    assert high.y < low.y
    assert len({label[:2] for label in drawing.labels}) == 3


def test_a_page_has_no_control_character_and_no_negative_zero(tmp_path):
    page = write_report(everywhere("a\x1b[31m\x07b"), tmp_path).read_text()
    assert not {"\x1b", "\x07"} & set(page)
    table = Table("", (), ())
    assert [table.shown(value) for value in (-0.001, -0.01)] == ["0.00", "-0.01"]

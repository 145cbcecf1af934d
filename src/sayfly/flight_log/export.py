"""A log's utterances as rows for `sayfly eval commands`, labelled as they were understood."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from sayfly.flight_log.folder import recording_path
from sayfly.flight_log.reading import Understood, read_log
from sayfly.language.exact_forms import read_exact_form

_UNREAD = ("before_stop", "too_late", "overloaded", "shutdown", "cancelled", "error")
_NO_SENTENCE = ("empty", "too_long", "not_text", "declined", "expired", "cannot_teach")

Row = dict[str, Any]


def commands_in(paths: Iterable[Path]) -> list[Row]:
    """Each text once, with its latest label."""
    rows: dict[str, Row] = {}
    for path in paths:
        for record, row in _labelled(path):
            recording = recording_path(path.parent, record.id)
            audio = {"file": str(recording.absolute())} if recording.is_file() else {}
            rows[row["text"]] = rows.get(row["text"], {}) | row | {"flight": path.stem} | audio
    return list(rows.values())


def _labelled(path: Path) -> Iterator[tuple[Understood, Row]]:
    question: Understood | None = None
    for record in read_log(path):
        if not isinstance(record, Understood):
            continue
        if question and _agrees(record, question):
            if question.intent == "teach":
                yield record, _row(question.phrase, "taught", question.proposed)
            elif _stands_alone(question):
                yield question, _row(question.text, "confirmed", record.steps)
        elif _stands_alone(record):
            yield record, _row(record.text, record.status, record.steps or record.proposed)
        if record.status != "ignored":
            question = record if record.status == "ask" else None


def _agrees(answer: Understood, question: Understood) -> bool:
    """A "yes" is logged with the reading of its question, under its own words."""
    return (
        answer.status in ("accepted", "ask")
        and answer.text != question.text
        and (answer.intent, answer.values) == (question.intent, question.values)
        and answer.candidates == question.candidates
        and (answer.steps == question.proposed or bool(answer.candidates or answer.intent))
    )


def _stands_alone(record: Understood) -> bool:
    """The scorer has no history, so it cannot know what "again" or "yes" meant."""
    is_a_button = record.id.startswith("stop-")
    is_typed = read_exact_form(record.text, {}) is not None  # No reader had a part in it.
    is_read = record.reason not in (*_UNREAD, *_NO_SENTENCE) and not is_typed
    return bool(record.text) and is_read and not record.intent and not is_a_button


def _row(text: str, kind: str, steps: list[Any]) -> Row:
    return {"text": text, "kind": kind, "expect": steps}

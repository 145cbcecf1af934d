"""What a first run is busy with: live lines on a terminal, and plain ones elsewhere.

It uses only the standard library, because it also shows the installing of everything else.
"""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

_log = logging.getLogger(__name__)

_SPINNER = "|/-\\"
_FRAME_S = 0.2


@dataclass(eq=False)
class _Task:
    title: str
    detail: Callable[[], str]
    began: float = field(default_factory=time.monotonic)

    def line(self, mark: str) -> str:
        return f"{mark:<4} {time.monotonic() - self.began:3.0f} s  {self.title}"


class _Display(logging.Handler):
    """Keeps a line for each running task, beneath whatever else is written."""

    def __init__(self) -> None:
        super().__init__()
        self.tasks: list[_Task] = []
        self._drawn = 0
        self._drawing = threading.RLock()

    def emit(self, record: logging.LogRecord) -> None:
        self.draw(f"{self.format(record)}\n")

    def draw(self, above: str = "") -> None:
        with self._drawing:
            erase = f"\r\x1b[{self._drawn}A\x1b[J" if self._drawn else ""
            lines = [_live_line(task) for task in list(self.tasks)]
            self._drawn = len(lines)
            sys.stderr.write(erase + above + "".join(lines))
            sys.stderr.flush()

    def animate(self, task: _Task) -> None:
        while task in self.tasks:
            self.draw()
            time.sleep(_FRAME_S)


_display = _Display()


def show_progress() -> None:
    """On a terminal, draw Sayfly's tasks and its log together."""
    if sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        logging.getLogger("sayfly").handlers = [_display]


def write_line(text: str) -> None:
    """To standard error, above any tasks."""
    _display.draw(f"{text}\n")


@contextmanager
def task(title: str, detail: Callable[[], str] = str, level: int = logging.INFO) -> Iterator[None]:
    """Slow work. Without a terminal its title is logged, and at DEBUG it leaves no line behind."""
    if _display not in logging.getLogger("sayfly").handlers:
        _log.log(level, "%s.", title)
        yield
        return
    running, mark = _Task(title, detail), "--"
    _display.tasks.append(running)
    threading.Thread(target=_display.animate, args=(running,), daemon=True).start()
    try:
        yield
        mark = "done"
    finally:
        _display.tasks.remove(running)
        _display.draw(f"{running.line(mark)}\n" if level > logging.DEBUG else "")


def _live_line(task: _Task) -> str:
    """Cut to the terminal's width, since a line that wraps could not be erased."""
    mark = _SPINNER[int(time.monotonic() / _FRAME_S) % len(_SPINNER)]
    width = os.get_terminal_size(sys.__stderr__.fileno()).columns if sys.__stderr__ else 0
    return f"{task.line(mark)}  {task.detail()}"[: (width or 80) - 1].rstrip() + "\n"

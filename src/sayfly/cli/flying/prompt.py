"""A prompt with history, above a live line of height, heading and state."""

import asyncio
import math
from contextlib import suppress
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.patch_stdout import patch_stdout

from sayfly.cli import options
from sayfly.cli.flying.script import NOT_ALL_DONE, land
from sayfly.cli.flying.voice import listening_line
from sayfly.errors import SayflyError, printable
from sayfly.language.interpretation import Interpretation
from sayfly.language.reading.units import FOOT
from sayfly.nodes.operator import Operator
from sayfly.storage.paths import data_dir

_GREETING = """Ready. Try "take off", or "what can I say?".
Ctrl-C stops the drone. Ctrl-D lands it and leaves."""


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError):  # A full disk must not cost the order, which may be "stop".
            super().store_string(string)


def fly_by_prompt(operator: Operator, imperial: bool) -> int:
    keys = KeyBindings()

    @keys.add("c-c")
    def stop(event: KeyPressEvent) -> None:
        operator.say("stop")
        event.current_buffer.reset()

    @keys.add("c-t")
    def talk(_: KeyPressEvent) -> None:
        """A terminal reports no key's release, so the key is pressed twice."""
        operator.toggle_key()

    session: PromptSession[str] = PromptSession(
        "sayfly> ",
        history=_History(data_dir() / "history"),
        bottom_toolbar=lambda: _live_line(operator, imperial),
        refresh_interval=0.2,
        key_bindings=keys,
    )
    operator.on_reply = lambda text: options.print_text(f"  {text}")
    operator.on_speech = lambda text: options.print_text(f"heard> {text}")
    operator.on_result = _explain
    print(_GREETING)
    with patch_stdout():
        asyncio.run(_converse(session, operator))
    operator.on_reply = operator.on_speech = lambda _: None
    return 0 if land(operator) else NOT_ALL_DONE


async def _converse(session: PromptSession[str], operator: Operator) -> None:
    async def watch() -> None:
        while True:
            await asyncio.sleep(0.2)
            try:
                operator.check()
            except SayflyError as error:
                session.app.exit(exception=error)
                return

    def start_watching() -> None:
        session.app.create_background_task(watch())

    while True:
        try:
            text = await session.prompt_async(handle_sigint=False, pre_run=start_watching)
        except EOFError:
            return
        if text.strip().lower() in ("quit", "exit"):
            return
        if text.strip():
            operator.say(text)


def _explain(result: Interpretation) -> None:
    if result.status == "ignored" and not result.reply:
        options.print_text("  (ignored: that did not seem meant for the drone)")


def _live_line(operator: Operator, imperial: bool) -> str:
    if operator.is_out_of_touch:
        lines = ["NO WORD FROM THE DRONE"]
    elif operator.fleet:
        lines = [f"{name}: {_state_line(s, imperial)}" for name, s in operator.fleet.items() if s]
    else:
        lines = [_state_line(operator.state, imperial)]
    if operator.listening:
        lines.append(listening_line(operator.listening))
    return "\n".join(f" {printable(line)}" for line in lines)


def _state_line(state: Any, imperial: bool) -> str:
    size, unit = (FOOT, "ft") if imperial else (1, "m")
    parts = [
        state.phase.replace("_", " "),
        f"height {round(state.height_m / size, 1) + 0.0:.1f} {unit}",
        f"heading {round(state.heading_deg) % 360:03d}",
        f"speed {state.speed_mps / size:.1f} {unit}/s",
        *([] if math.isnan(state.battery) else [f"battery {state.battery:.0%}"]),
        *([f"step {state.step + 1}/{len(state.steps)}"] if len(state.steps) > 1 else []),
    ]
    return " | ".join(parts)

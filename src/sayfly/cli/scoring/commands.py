"""`sayfly eval commands`"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sayfly.cli import options, preview
from sayfly.errors import SayflyError

if TYPE_CHECKING:
    from sayfly.evaluation.commands import Command, Miss, Score


def add_to(kinds: "options.Commands") -> None:
    parser = options.add_command(
        kinds, "commands", "score the interpreter, by kind, and list every miss", run
    )
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="JSON Lines: text, kind, expect, also_ok, start",
    )
    parser.add_argument(
        "--by-path",
        action="store_true",
        help="compare previewed flights, from --start in --world, and not steps",
    )
    preview.add_start_options(parser)
    options.add_method_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from sayfly.evaluation.commands import read_commands, total_of

    files = [(path, read_commands(path)) for path in arguments.files]
    score = _scorer(arguments)
    for path, commands in files:
        try:
            scores = score(commands)
        except SayflyError as error:
            raise SayflyError(f"{path}, {error}") from error
        total = total_of(scores.values())
        if arguments.json:
            kinds = {kind: _figures(score) for kind, score in scores.items()}
            options.print_json(
                {
                    "file": str(path),
                    **_figures(total),
                    "kinds": kinds,
                    "misses": list(map(_miss, total.misses)),
                }
            )
        else:
            _show(path, scores, total)
    return 0


def _scorer(arguments: argparse.Namespace) -> Callable[[list["Command"]], dict[str, "Score"]]:
    from sayfly.evaluation.commands import score_commands, score_with
    from sayfly.evaluation.paths import PathJudge
    from sayfly.language.interpreter import Interpreter

    if arguments.by_path:
        return partial(score_with, miss_of=PathJudge(preview.open_previewer(arguments)).miss_of)
    return partial(score_commands, interpret=Interpreter(options.settings_of(arguments)).interpret)


def _figures(score: "Score") -> dict[str, int]:
    return {"rows": score.rows, "right": score.right, "wrong_motions": score.wrong_motions}


def _miss(miss: "Miss") -> dict[str, Any]:
    command = miss.command
    return {
        "line": command.line,
        "kind": command.kind,
        "expect": command.plans[0],
        "wrong_motion": miss.is_wrong_motion,
        **miss.result.to_dict(),
    }


def _show(path: Path, scores: dict[str, "Score"], total: "Score") -> None:
    lines = [str(path)]
    for miss in total.misses:
        result = miss.result
        lines += [
            f"{'WRONG MOTION' if miss.is_wrong_motion else 'miss'}, line "
            f"{miss.command.line}: {miss.command.text[:200]}",
            f"  expected {json.dumps(miss.command.plans[0])}",
            f"  {result.status} {json.dumps(result.steps) if result.steps else result.reply}",
            *options.nearest_phrases(result),
        ]
    lines.append(f"{'kind':<24}{'rows':>6}{'right':>16}{'wrong motion':>16}")
    for kind, score in (*scores.items(), ("all", total)):
        right, wrong = (
            f"{count} ({count / score.rows:.1%})" for count in (score.right, score.wrong_motions)
        )
        lines.append(f"{kind[:23]:<24}{score.rows:>6}{right:>16}{wrong:>16}")
    for line in lines:
        options.print_text(line)

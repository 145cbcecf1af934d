"""`sayfly eval speech`"""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sayfly.cli import options
from sayfly.errors import excerpt

if TYPE_CHECKING:
    from sayfly.evaluation.speech.scoring import Miss, Score


def add_to(kinds: "options.Commands") -> None:
    parser = options.add_command(
        kinds, "speech", "score listening on recordings, clean and mixed with noise", run
    )
    parser.add_argument(
        "indexes",
        nargs="+",
        type=Path,
        metavar="INDEX",
        help="JSON Lines: file, kind, expect, also_ok",
    )
    parser.add_argument(
        "--noise",
        nargs="+",
        action="extend",
        type=Path,
        default=[],
        metavar="FILE",
        help="recordings to mix in (default: made-up rotors)",
    )
    parser.add_argument(
        "--snr",
        nargs="+",
        action="extend",
        type=_ratio,
        default=[],
        metavar="DB",
        help="signal-to-noise ratios to score, beside clean (default with --noise: 10)",
    )
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help="write a PNG or SVG of the scores"
    )
    options.add_expected_world_option(parser)
    options.add_speech_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from sayfly.evaluation.speech import scoring
    from sayfly.evaluation.speech.listening import Listening
    from sayfly.storage.textfile import check_writable

    if arguments.plot:
        check_writable(arguments.plot)
    recordings = [row for path in arguments.indexes for row in scoring.read_index(path)]
    ratios = sorted(set(arguments.snr or [10] * bool(arguments.noise)), reverse=True)
    noises = scoring.read_noises(arguments.noise) if ratios else []
    listening, runs = Listening(options.settings_of(arguments), world=arguments.world), {}
    for snr_db in (None, *ratios):
        title = "clean" if snr_db is None else f"noise at {snr_db:g} dB"
        counted = tqdm(recordings, title, leave=False, disable=None)
        scores = runs[snr_db] = scoring.score_recordings(counted, listening, noises, snr_db)
        total = scoring.total_of(scores.values())
        if arguments.json:
            kinds = {group: score.figures() for group, score in scores.items()}
            misses = list(map(_miss, total.misses))
            options.print_json(
                {"snr_db": snr_db, **total.figures(), "kinds": kinds, "misses": misses}
            )
        else:
            _show(title, scores, total)
    if arguments.plot:
        from sayfly.evaluation.speech.plot import plot_scores

        plot_scores(runs, arguments.plot)
    return 0


def _ratio(text: str) -> float:
    try:
        if -30 <= float(text) <= 100:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{excerpt(text)} is not a number from -30 to 100")


def _miss(miss: "Miss") -> dict[str, Any]:
    return {
        "file": miss.recording.name,
        "text": miss.recording.text,
        "expect": miss.recording.plans[0],
        "heard": miss.heard,
        "steps": miss.steps,
        "wrong_motion": miss.is_wrong_motion,
    }


def _show(title: str, scores: dict[str, "Score"], total: "Score") -> None:
    lines = [title]
    for miss in total.misses:
        how = (
            "WRONG MOTION" if miss.is_wrong_motion else "question" if miss.is_a_question else "miss"
        )
        lines.append(
            f"{how}, {miss.recording.name}: {excerpt(miss.recording.text)} was heard as "
            f"{excerpt(' / '.join(miss.heard), 100)} {json.dumps(miss.steps)}"
        )
    lines.append(f"{'kind':<24}{'rows':>6}{'right':>16}{'question':>16}{'wrong motion':>16}")
    for group, score in (*scores.items(), ("all", total)):
        rows, *counts = score.figures().values()
        shares = "".join(f"{f'{count} ({count / rows:.1%})':>16}" for count in counts)
        lines.append(f"{group[-23:]:<24}{rows:>6}{shares}")
    for line in lines:
        options.print_text(line)

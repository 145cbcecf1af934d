"""`sayfly teach`"""

import argparse
import sys

from sayfly.cli import options
from sayfly.cli.world_names import add_world_option, names_in
from sayfly.errors import SayflyError, excerpt, printable


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(commands, "teach", "bind a phrase of your own to a plan", run)
    parser.add_argument("phrase", nargs="?", metavar="PHRASE", help='such as "skedaddle"')
    parser.add_argument("meaning", nargs="*", metavar="ORDER", help='such as "come home then land"')
    parser.add_argument("--yes", action="store_true", help="do not ask before storing it")
    add_world_option(parser)
    others = parser.add_mutually_exclusive_group()
    others.add_argument("--list", action="store_true", help="show the taught phrases")
    others.add_argument("--forget", metavar="PHRASE", help="remove a taught phrase")


def run(arguments: argparse.Namespace) -> int:
    from sayfly.language.lab_actions import read_lab_actions
    from sayfly.language.readback import describe_plan
    from sayfly.language.taught import TaughtPhrases

    if arguments.phrase is not None:
        if arguments.list or arguments.forget is not None:
            raise SayflyError("Teach, list or forget: one at a time.")
        return _teach(arguments)
    if arguments.forget is not None:
        TaughtPhrases().forget(arguments.forget)
        _report(arguments, {"forgot": arguments.forget}, f"Forgot {excerpt(arguments.forget)}.")
        return 0
    known = TaughtPhrases().read()
    for phrase, plan in known.items():
        _report(
            arguments,
            {"phrase": phrase, "steps": [step.to_dict() for step in plan]},
            f"{phrase}: {describe_plan(plan)}",
        )
    actions = read_lab_actions(options.settings_of(arguments).language.actions)
    for fault in TaughtPhrases().sift(actions.by_name)[1]:
        print(printable(fault), file=sys.stderr)
    if not known:
        print('Nothing is taught yet. Try: sayfly teach skedaddle "come home"', file=sys.stderr)
    return 0


def _teach(arguments: argparse.Namespace) -> int:
    from sayfly.language.interpreter import Interpreter
    from sayfly.language.lessons import Lesson, read_lesson

    lesson = Lesson(arguments.phrase.strip(), " ".join(arguments.meaning))
    if not lesson.meaning:
        lesson = read_lesson(arguments.phrase) or lesson
    settings = options.settings_of(arguments)
    names, interpreter = names_in(arguments.world, settings), Interpreter(settings)
    question = interpreter.propose_lesson(arguments.phrase, lesson, names)
    if not question.proposed:
        raise SayflyError(question.reply)
    if not arguments.yes:
        print(f"{question.reply} [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline(100).strip().lower() not in ("y", "yes"):
            raise SayflyError("Not taught. Answer yes, or pass --yes.")
    interpreter.taught.teach(question.phrase, question.proposed)
    record: dict[str, object] = {
        "phrase": question.phrase,
        "steps": [step.to_dict() for step in question.proposed],
    }
    _report(
        arguments,
        record,
        question.reply.replace("Shall I remember that?", f"Stored in {interpreter.taught.path}"),
    )
    return 0


def _report(arguments: argparse.Namespace, record: dict[str, object], text: str) -> None:
    if arguments.json:
        options.print_json(record)
    else:
        options.print_text(text)

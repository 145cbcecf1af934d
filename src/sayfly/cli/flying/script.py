"""Fly a script, each line to its end, or one mission."""

import argparse
import sys
from collections.abc import Iterable
from dataclasses import replace

from sayfly.cli import options
from sayfly.cli.flying.script_lines import orders_in
from sayfly.dialogue.order import Finished
from sayfly.geometry import pose_fields
from sayfly.nodes.operator import Operator
from sayfly.plan import LAND, Plan

NOT_ALL_DONE = 3


def fly_script(operator: Operator, lines: Iterable[str], arguments: argparse.Namespace) -> int:
    all_done = True
    for number, line in orders_in(lines):
        finished = operator.fly(line, arguments.yes)
        _report(finished, number, arguments.json)
        if finished.outcome != "done":
            all_done = False
            source = arguments.script if arguments.script not in (None, "-") else "standard input"
            print(
                f"{source}, line {number}: {finished.outcome} ({finished.reason}).", file=sys.stderr
            )
            if not arguments.keep_going:
                break
    return 0 if land(operator) and all_done else NOT_ALL_DONE


def fly_mission(operator: Operator, plan: Plan, arguments: argparse.Namespace) -> int:
    """As a script of one line."""
    finished = operator.fly(plan, arguments.yes)
    result = replace(finished.result, text=f"mission {arguments.mission}")
    _report(replace(finished, result=result), 1, arguments.json)
    if finished.outcome != "done":
        print(f"{arguments.mission}: {finished.outcome} ({finished.reason}).", file=sys.stderr)
    return 0 if land(operator) and finished.outcome == "done" else NOT_ALL_DONE


def land(operator: Operator) -> bool:
    if not operator.is_airborne():
        return True
    print("Landing.", file=sys.stderr)
    finished = operator.fly((LAND,), confirm=True)
    if finished.reason == "failsafe_active":
        operator.wait_until_landed()
    elif finished.outcome != "done":
        print(f"The landing did not finish. {finished.reply}", file=sys.stderr)
        return False
    return True


def _report(finished: Finished, number: int, as_json: bool) -> None:
    result = replace(finished.result, reply=finished.reply)
    pose = pose_fields(finished.pose, digits=3)
    if as_json:
        reason = {"reason": finished.reason, "line": number}
        options.print_json(
            {**result.to_dict(), "outcome": finished.outcome, "pose": pose, **reason}
        )
        return
    where = "x {x:.2f}, y {y:.2f}, z {z:.2f} m, yaw {yaw_deg:.0f}".format(**pose)
    lines = [
        f"> {result.text}",
        f"  {result.reply or 'That was not meant for the drone.'} [{where}]",
    ]
    for line in lines:
        options.print_text(line)

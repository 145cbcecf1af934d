"""`script/setup`"""

import argparse
import sys

from sayfly.errors import SayflyError, log_to_stderr
from sayfly.installer.environment import install
from sayfly.installer.groups import extras, requirements
from sayfly.progress import show_progress


def main() -> None:
    known = requirements()
    parser = argparse.ArgumentParser(
        prog="script/setup", description="Make .venv hold all of Sayfly, and any extras named."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument(
        "--only", action="store_true", help="install only what flying needs, and what is named"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - known.keys():
        parser.error(f"unknown name {min(unknown)}. Choose from: {', '.join(known)}.")
    log_to_stderr()
    show_progress()
    install([*arguments.names, *([] if arguments.only else known.keys() - extras().keys())])


try:
    main()
except SayflyError as error:
    sys.exit(f"sayfly: {error}")
except KeyboardInterrupt:
    sys.exit(130)

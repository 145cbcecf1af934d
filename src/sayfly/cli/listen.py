"""`sayfly listen`"""

import argparse
import json
import sys
from pathlib import Path

from sayfly.cli import options
from sayfly.errors import SayflyError, printable


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands, "listen", "show what the drone would hear in audio files, with no drone", run
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="WAV, FLAC, OGG or MP3")
    parser.add_argument("--devices", action="store_true", help="list the sound devices instead")
    options.add_expected_world_option(parser)
    speech = options.add_speech_options(parser)
    options.add_addressing_options(speech, "open")


def run(arguments: argparse.Namespace) -> int:
    if arguments.devices:
        return _list_devices(arguments.json)
    if not arguments.files:
        raise SayflyError("Name an audio file. To listen to a microphone: sayfly fly --mic")
    from sayfly.evaluation.speech.listening import Listening
    from sayfly.speech.files import stream_audio

    listening, failed = Listening(options.settings_of(arguments), world=arguments.world), False
    for path in arguments.files:
        try:
            count = 0
            for count, (at_s, result) in enumerate(listening.to(stream_audio(path)), 1):  # noqa: B007
                if arguments.json:
                    options.print_json(
                        {"file": str(path), "at_s": round(at_s, 2), **result.to_dict()}
                    )
                    continue
                options.print_text(f"{path}, {at_s:.1f} s: {result.text}")
                steps = "".join(f" {json.dumps(step)}" for step in result.steps)
                options.print_text(
                    f"  {result.status}: {result.reply or 'not meant for the drone.'}{steps}"
                )
            if not count:
                print(printable(f"{path}: no speech."), file=sys.stderr)
        except SayflyError as error:
            failed = True
            print(printable(f"sayfly: {error}"), file=sys.stderr)
    return int(failed)


def _list_devices(as_json: bool) -> int:
    from sayfly.speech.devices import list_devices

    for kind in ("microphone", "loudspeaker"):
        devices = list_devices(kind)
        if not devices:
            print(f"There is no {kind}.", file=sys.stderr)
        for device in devices:
            if as_json:
                options.print_json(
                    {"kind": kind, "name": device.name, "default": device.is_default}
                )
            else:
                options.print_text(f"{kind:<13}{device.name}{' (default)' * device.is_default}")
    return 0

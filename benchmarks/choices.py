"""How often the chooser picks, asks and refuses rightly, beside a plain cosine with a threshold.

    python benchmarks/choices.py benchmarks/knowledge/choices-held-out.yaml [--misses]

Each phrase is also asked of its world with the right object taken away ("removed").
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from sayfly.knowledge import Choice, Chooser, Identifier, open_space
from sayfly.settings import load_settings
from sayfly.storage.yamlfile import read_yaml

OUTCOMES = ("chose right", "asked", "refused", "chose wrong")
COSINE_THRESHOLD = 0.5


def cases(path):
    """Each is a kind, a phrase, the world's names, and those of them that are meant."""
    for world in read_yaml(Path(path)).data.values():
        names = world["names"]
        for kind in ("synonym", "category", "description"):
            for name, phrases in world[kind].items():
                for phrase in phrases:
                    yield kind, phrase, names, [name]
                    yield "removed", phrase, [other for other in names if other != name], []
        for phrase, meant in world.get("several", {}).items():
            yield "several", phrase, names, meant
        for phrase in world["absent"]:
            yield "absent", phrase, names, []


def outcome(choice, meant):
    if choice.name:
        return "chose right" if [choice.name] == meant else "chose wrong"
    return "asked" if choice.candidates else "refused"


def by_cosine(space):
    def choose(phrase, names):
        (best,) = Identifier(names, method="cosine", space=space).identify(phrase, 1).matches
        return Choice(best.label if best.score >= COSINE_THRESHOLD else None)

    return choose


def report(title, choose, path, show_misses):
    counts = defaultdict(Counter)
    for kind, phrase, names, meant in cases(path):
        choice = choose(phrase, names)
        result = outcome(choice, meant)
        counts[kind][result] += 1
        if show_misses and result != ("refused", "chose right", "asked")[min(len(meant), 2)]:
            print(f"{kind}, {result}: {phrase!r} meant {meant}, got {choice}")
    print(f"{title:<14}{'rows':>6}" + "".join(f"{name:>13}" for name in OUTCOMES))
    for kind in ("synonym", "category", "description", "several", "absent", "removed"):
        row = counts[kind]
        print(f"{kind:<14}{row.total():>6}" + "".join(f"{row[name]:>13}" for name in OUTCOMES))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--synonyms", action="store_true")
    parser.add_argument("--model", default="")
    parser.add_argument("--threads", default="2")
    arguments = parser.parse_args()
    settings = load_settings(overrides={"encoder.threads": arguments.threads})
    space = open_space(arguments.model, settings.encoder)
    # The shipped synonyms share an author with the sets, so they are left out unless asked for.
    chooser = Chooser(space, synonyms=None if arguments.synonyms else ())
    report("Chooser", chooser.choose, arguments.file, arguments.misses)
    report("Cosine", by_cosine(space), arguments.file, False)


if __name__ == "__main__":
    main()

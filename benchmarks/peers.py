"""Sayfly beside nearest-label, semantic-router and SetFit, all given the same phrases and encoder.

    script/setup peers && .venv/bin/python benchmarks/peers.py FILE...

The peers read neither amounts nor several steps. So only the rows that expect one step or none
are scored, and only on the action.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

from sayfly import Interpreter
from sayfly.embedding.model_source import ModelSource
from sayfly.evaluation.commands import read_commands
from sayfly.evaluation.speed import peers, time_in_turns
from sayfly.language.labels import CUT_MOTORS, FIRST_LABELS, STATUS_TOPICS
from sayfly.language.phrases import load_phrases
from sayfly.language.trained import ACTIONS, HARMLESS, TURNS
from sayfly.settings import load_settings

SETFIT_STEPS = 1000


def actions_of(label):
    label = "status" if label in STATUS_TOPICS else "stop" if label == CUT_MOTORS else label
    return [label] if label in ACTIONS else []


def sayfly(**overrides):
    interpreter = Interpreter(load_settings(overrides=overrides))
    return lambda text: [step.action for step in interpreter.interpret(text).plan]


def nearest_label(phrases, folder):
    """Each action's phrases are its labels. The method has no way to refuse."""
    labels = defaultdict(list)
    for phrase in phrases:
        for action in actions_of(phrase.label):
            labels[action].append(phrase.text)
    (folder / "labels.yaml").write_text(json.dumps(labels))
    return sayfly(
        **{"language.method": "nearest-label", "language.labels": str(folder / "labels.yaml")}
    )


def semantic_router(phrases, model):
    route = peers.semantic_router(phrases, model)
    return lambda text: actions_of(route(text))


def setfit(phrases, model, folder):
    from datasets import Dataset
    from setfit import SetFitModel, Trainer, TrainingArguments

    classifier = SetFitModel.from_pretrained(model)
    data = Dataset.from_dict(
        {"text": [p.text for p in phrases], "label": [p.label for p in phrases]}
    )
    arguments = TrainingArguments(
        output_dir=str(folder),
        batch_size=32,
        max_steps=SETFIT_STEPS,
        num_iterations=2,
        save_strategy="no",
        report_to="none",
        seed=0,
    )
    Trainer(model=classifier, args=arguments, train_dataset=data).train()
    return lambda text: actions_of(str(classifier.predict(text, use_labels=False)))


def right_answers(command):
    answers = [[step["action"] for step in plan] for plan in command.plans]
    for step in command.plans[0]:
        if step["action"] == "turn_around" or step.get("angle_deg") == 180:
            answers += [[action] for action in ("turn_around", *TURNS)]
    return answers


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    sets = {
        path.stem: [c for c in read_commands(path) if len(c.plans[0]) <= 1]
        for path in parser.parse_args().files
    }
    phrases = [phrase for phrase in load_phrases() if phrase.label in FIRST_LABELS]
    model = str(ModelSource(load_settings().encoder.model).folder())
    with tempfile.TemporaryDirectory() as scratch:
        methods = {
            "Sayfly": sayfly(),
            "nearest-label": nearest_label(phrases, Path(scratch)),
            "semantic-router": semantic_router(phrases, model),
            "SetFit": setfit(phrases, model, Path(scratch)),
        }
    texts = [command.text for command in next(iter(sets.values()))][:200]
    times = [np.median(taken) for taken in time_in_turns(list(methods.values()), texts)]
    print("| Method |", *(f"{name} ({len(rows)}) |" for name, rows in sets.items()), "Time |")
    for (name, choose), time in zip(methods.items(), times, strict=True):
        cells = []
        for rows in sets.values():
            misses = [actions for c in rows if (actions := choose(c.text)) not in right_answers(c)]
            wrong = sum(not set(actions) <= set(HARMLESS) for actions in misses)
            cells.append(f"{1 - len(misses) / len(rows):.1%} / {wrong / len(rows):.1%} |")
        print(f"| {name} |", *cells, f"{time / times[0]:.1f}x |", flush=True)


if __name__ == "__main__":
    main()

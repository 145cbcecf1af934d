"""Remake `config/precomputed/`, which spares a first run the reading and encoding of the phrases.

Its files are those that the cache would hold, under the same names. A name is a digest of what the
file was made from, so one that is out of date is passed over. Vectors that are current are kept.
"""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from sayfly.errors import log_to_stderr
from sayfly.language.reader import Reader
from sayfly.settings import load_settings
from sayfly.storage.paths import config_dir


def main() -> None:
    log_to_stderr()
    shipped = config_dir() / "precomputed"
    shutil.rmtree(shipped / "phrases", ignore_errors=True)
    with TemporaryDirectory() as scratch:
        os.environ.update(SAYFLY_CACHE=scratch, SAYFLY_DATA=scratch)
        Reader(load_settings(overrides={"encoder.device": "cpu"}))
        shutil.copytree(Path(scratch, "phrases"), shipped / "phrases")
        for path in Path(scratch).glob("vectors/*"):
            shutil.rmtree(shipped / "vectors", ignore_errors=True)
            (shipped / "vectors").mkdir()
            np.save(shipped / "vectors" / path.name, np.load(path).astype(np.float16))


if __name__ == "__main__":
    main()

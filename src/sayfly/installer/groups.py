"""Which of the requirements in `setup.cfg` are installed together, and what wants them."""

import configparser
import re
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
FLIGHT = "flight"
"""The group of every requirement that no other group names."""
FLIGHT_MODULES = (
    "chardet", "filelock", "huggingface_hub", "numpy", "onnx", "onnxruntime", "PIL",
    "platformdirs", "prompt_toolkit", "pydantic", "pymap3d", "rapidfuzz", "safetensors",
    "spellchecker", "tokenizers", "tqdm", "yaml",
)  # fmt: skip


@dataclass(frozen=True)
class Group:
    """Packages that are installed when a command first wants one of them."""

    purpose: str
    size: str
    """On disk, beyond the packages for flying."""
    packages: dict[str, str]
    """The name that each is imported by, by its name in `setup.cfg`."""


GROUPS = {
    "speech": Group(
        "speech",
        "20 MB",
        {
            "miniaudio": "miniaudio",
            "silero-vad": "silero_vad",
            "soundfile": "soundfile",
            "soxr": "soxr",
        },
    ),
    "vosk": Group("Vosk", "30 MB", {"vosk": "vosk"}),
    "console": Group("the console", "10 MB", {"aiohttp": "aiohttp"}),
    "mavlink": Group("MAVLink", "60 MB", {"pymavlink": "pymavlink", "pyserial": "serial"}),
    "gazebo": Group("fetching Gazebo", "90 MB", {"py-rattler": "rattler"}),
    "plots": Group("plots", "70 MB", {"matplotlib": "matplotlib"}),
    "tables": Group("tables", "2 MB", {"clevercsv": "clevercsv"}),
    "scipy": Group("SDF worlds and statistics", "130 MB", {"scipy": "scipy"}),
    "studies": Group(
        "studies of encoders",
        "190 MB",
        {
            "jinja2": "jinja2",
            "nltk": "nltk",
            "scikit-learn": "sklearn",
            "threadpoolctl": "threadpoolctl",
        },
    ),
    "torch": Group(
        "training, other models and the GPU",
        "1 GB, or 5 GB with CUDA",
        {
            "torch": "torch",
            "sentence-transformers": "sentence_transformers",
            "transformers": "transformers",
        },
    ),
    "mcp": Group("agents", "30 MB", {"mcp": "mcp"}),
}
GROUP_OF_MODULE = {
    module: name for name, group in GROUPS.items() for module in group.packages.values()
}


def requirements() -> dict[str, list[str]]:
    """Of each group that `pip install sayfly` gives, and then of each extra."""
    found: dict[str, list[str]] = {}
    for line in _listed(_setup()["options"]["install_requires"]):
        groups = (name for name, group in GROUPS.items() if package_name(line) in group.packages)
        found.setdefault(next(groups, FLIGHT), []).append(line)
    return found | extras()


def extras() -> dict[str, list[str]]:
    return {name: _listed(lines) for name, lines in _setup()["options.extras_require"].items()}


def package_name(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")


def _setup() -> configparser.ConfigParser:
    parser = configparser.ConfigParser()
    parser.read(CHECKOUT / "setup.cfg", encoding="utf-8")
    return parser


def _listed(lines: str) -> list[str]:
    return lines.strip().splitlines()

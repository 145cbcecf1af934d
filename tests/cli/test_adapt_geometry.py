import pytest
from sentence_transformers import SentenceTransformer

from sayfly.cli import adapt
from sayfly.cli.main import build_parser
from tests.support.spaces import run_here

TRIPLET = ("The rotor is not armed.", "The rotor is harmless.", "The rotor is armed.")


def test_it_learns_a_users_triplet_and_saves_an_ordinary_model(capsys, tmp_path):
    mine, model = tmp_path / "mine.csv", tmp_path / "model"
    mine.write_text(f"task,sentence,near,far\nnegation,{','.join(TRIPLET)}\n")
    status, (row,), errors = run_here(
        capsys, "adapt", "geometry", mine, "--steps", 12, "--output", model, "--json"
    )
    assert status == 0
    assert "Step 12 of 12" in errors
    assert set(row["losses"]) == {"polarity", "alignment", "analogy", "retention"}
    sentence, near, far = SentenceTransformer(str(model)).encode(TRIPLET)
    assert sentence @ near > sentence @ far
    models = ["--model", "all-MiniLM-L6-v2", model, "--device", "reference"]
    _, rows, errors = run_here(
        capsys, "eval", "geometry", mine, *models, "--json", "--output", tmp_path
    )
    assert [row["score"] for row in rows] == [0, 1]
    assert f"{model} was trained on {mine}" in errors


def test_one_seed_gives_one_model(capsys, tmp_path):
    def weights(seed):
        options = ["--steps", 1, "--seed", seed, "--device", "cpu", "--output", tmp_path]
        assert run_here(capsys, "adapt", "geometry", *options)[0] == 0
        return hash((tmp_path / "model.safetensors").read_bytes())

    assert weights(1) == weights(1) != weights(2)


def test_a_folder_of_other_files_is_never_overwritten(capsys, tmp_path):
    (tmp_path / "config.json").write_text("mine")
    status, _, errors = run_here(capsys, "adapt", "geometry", "--output", tmp_path)
    assert (status, (tmp_path / "config.json").read_text()) == (1, "mine")
    assert "holds other files" in errors


@pytest.mark.parametrize("at", [0, 4])
def test_options_count_on_either_side_of_the_word(at):
    options = ["--seed", "3", "--model", "mine"]
    arguments = build_parser().parse_args(
        ["adapt", *options[:at], "geometry", *options[at:], "--output", "out"]
    )
    assert (arguments.seed, arguments.model) == (3, "mine")


def test_plain_adapt_is_still_the_phrase_training():
    assert build_parser().parse_args(["adapt", "--epochs", "0"]).run is adapt.run

import pytest

from sayfly.embedding.adapter import read_adapter_info
from sayfly.errors import SayflyError
from sayfly.language.labels import LABELS
from sayfly.language.phrases import load_phrases, phrase_digest
from sayfly.storage.paths import config_dir


def test_the_shipped_adapter_is_small_and_was_trained_on_the_shipped_phrases():
    (adapter,) = (config_dir() / "adapters").glob("*.safetensors")
    assert adapter.stat().st_size < 5_000_000
    assert read_adapter_info(adapter).phrases == phrase_digest()


def test_every_label_has_phrases():
    assert {phrase.label for phrase in load_phrases()} == set(LABELS)


def test_a_users_phrases_are_added_and_checked(tmp_path):
    (tmp_path / "ours.yaml").write_text("up: [hoick it 3 ft]\n")
    assert "hoick it 2 meters" in [phrase.masked for phrase in load_phrases(str(tmp_path))]
    (tmp_path / "ours.yaml").write_text("up: [hoick]\nlnad: [perch]\n")
    with pytest.raises(SayflyError, match=r"line 2: unknown action 'lnad'\. Did you mean 'land'"):
        load_phrases(str(tmp_path))


def test_a_users_phrases_cannot_give_land_or_home_another_meaning(tmp_path, monkeypatch):
    monkeypatch.setenv("SAYFLY_CACHE", str(tmp_path / "cache"))
    (tmp_path / "ours.yaml").write_text("up: [land, go home, reach for the rafters]")
    ups = {
        phrase.text for phrase in load_phrases(str(tmp_path / "ours.yaml")) if phrase.label == "up"
    }
    assert ups & {"land", "go home", "reach for the rafters"} == {"reach for the rafters"}

from sayfly.embedding.model_source import ModelSource
from sayfly.knowledge.space import BASELINE_MODEL
from sayfly.settings import load_settings
from sayfly.speech.moonshine.loading import DEFAULT_MODEL, source_folder


def test_every_default_model_is_pinned():
    settings = load_settings()
    for name in (settings.encoder.model, BASELINE_MODEL, DEFAULT_MODEL):
        assert ModelSource(name).revision


def test_newer_weights_in_the_cache_are_passed_over_for_the_pinned_ones(tmp_path, monkeypatch):
    source, asked = ModelSource("all-MiniLM-L6-v2"), []
    repository = tmp_path / "models--sentence-transformers--all-MiniLM-L6-v2"

    def snapshot(_="", revision="", **__):
        asked.append(revision)
        folder = repository / "snapshots" / revision
        folder.mkdir(parents=True)
        for name in ("config.json", "tokenizer.json", "model.safetensors"):
            (folder / name).write_text("{}")
        return folder

    snapshot(revision="f" * 40)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text("f" * 40)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.snapshot_download", snapshot)
    monkeypatch.setattr("sayfly.embedding.model_source.damaged_files", lambda _: [])
    assert source.cached_folder() is None
    assert source.folder().name == source.cached_folder().name == source.revision
    source_folder(DEFAULT_MODEL)
    assert asked[1:] == [source.revision, ModelSource(DEFAULT_MODEL).revision]

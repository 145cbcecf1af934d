import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from sayfly.bringup.checks import examine
from sayfly.embedding import loading
from sayfly.embedding.adapter import AdapterInfo, save_adapter
from sayfly.embedding.bert import read_bert
from sayfly.embedding.encoders.onnx import OnnxEncoder
from sayfly.embedding.encoders.reference import ReferenceEncoder
from sayfly.embedding.loading import has_gpu, open_encoder
from sayfly.embedding.model_source import ModelSource, damaged_files
from sayfly.embedding.word_encoder import MAX_WORDS, WordEncoder
from sayfly.errors import SayflyError
from sayfly.language.space import find_adapter
from sayfly.settings import load_settings

TEXTS = [
    "up",
    "Could you turn left by 2 meters?",
    "naïve café 漢字",
    "go on " * 300,
    *(f"move {'far ' * i}away" for i in range(20)),
]


def encoder(adapted=True, **fields):
    settings = load_settings(overrides={f"encoder.{name}": value for name, value in fields.items()})
    return open_encoder(settings.encoder, find_adapter(settings) if adapted else None)


def mean_rows(backend, texts):
    rows = WordEncoder(backend).means([text.split()[:MAX_WORDS] for text in texts])[:, :64]
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


@pytest.fixture(scope="module")
def reference():
    return mean_rows(encoder(device="reference"), TEXTS)


@pytest.mark.parametrize(("precision", "least"), [("float32", 0.9999), ("int8", 0.97)])
def test_onnx_agrees_with_the_reference(reference, precision, least):
    onnx = encoder(device="cpu", precision=precision)
    assert onnx.backend == f"ONNX Runtime, {precision}"
    assert (mean_rows(onnx, TEXTS) * reference).sum(axis=1).min() > least


@pytest.mark.parametrize("kind", ["stock", "head only", "low rank", "saved anew"])
def test_a_plain_bert_is_built_without_torch_and_agrees_with_the_reference(tmp_path, kind):
    source = ModelSource("all-MiniLM-L6-v2")
    if kind == "head only":
        adapter = Path(__file__).parents[1] / "fixtures/53371dd/adapters/head-only.safetensors"
        source = ModelSource(source.model, adapter)
    elif kind == "low rank":
        layer, chance = "encoder.layer.2.attention.self.value", np.random.default_rng(0)
        shapes = {"head": (64, 384), f"{layer}.up": (384, 4), f"{layer}.down": (4, 384)}
        tensors = {name: chance.normal(0, 0.2, shape) for name, shape in shapes.items()}
        save_adapter(tmp_path / "adapter", AdapterInfo(source.name, 0.05, "", 0), tensors)
        source = ModelSource(source.model, tmp_path / "adapter")
    elif kind == "saved anew":
        from sayfly.embedding.torch_model import load_sentence_model

        load_sentence_model(source).save(str(tmp_path / "model"), create_model_card=False)
        source = ModelSource(str(tmp_path / "model"))
    code = (
        "import runpy, sys; sys.modules.update(torch=None, transformers=None); "
        "runpy.run_module('sayfly.embedding.onnx_export', run_name='__main__')"
    )
    arguments = ["fused", source.name, source.adapter or "", "float32", tmp_path]
    subprocess.run([sys.executable, "-c", code, *arguments], check=True)
    ours, theirs = OnnxEncoder(tmp_path, 1).encode(TEXTS), ReferenceEncoder(source).encode(TEXTS)
    assert (ours * theirs).sum(axis=1).min() > 0.9999


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("config.json", '"gelu"', '"relu"'),
        ("config.json", '"absolute"', '"relative_key"'),
        ("modules.json", "models.Normalize", "models.Dense"),
        ("1_Pooling/config.json", 'max_tokens": false', 'max_tokens": true'),
        ("tokenizer_config.json", 'lower_case": true', 'lower_case": false'),
        ("config_sentence_transformers.json", "{", '{"default_prompt_name": "query",'),
    ],
)
def test_a_bert_that_is_not_plain_is_left_to_torch(tmp_path, name, old, new):
    whole = ModelSource("all-MiniLM-L6-v2").folder()
    folder = shutil.copytree(
        whole, tmp_path / "m", copy_function=lambda a, b: Path(b).symlink_to(a)
    )
    assert read_bert(ModelSource(str(folder)))
    (folder / name).unlink()
    (folder / name).write_text((whole / name).read_text().replace(old, new, 1))
    assert read_bert(ModelSource(str(folder))) is None


@pytest.mark.parametrize("count", [1, 3, len(TEXTS)])
def test_cuda_agrees_with_the_reference(reference, count):
    if not has_gpu():
        pytest.skip("there is no GPU")
    cuda = encoder(device="cuda")
    assert "captured graphs" in cuda.backend
    assert (mean_rows(cuda, TEXTS[:count]) * reference[:count]).sum(axis=1).min() > 0.999


def test_padding_to_a_captured_shape_leaves_the_vectors_alone():
    import torch

    from sayfly.embedding.encoders.cuda import pad_to, smallest_shape
    from sayfly.embedding.torch_model import TorchModel

    model = TorchModel(ModelSource("all-MiniLM-L6-v2"), traceable=True)
    ids, mask = model.tokenize(TEXTS[:3])
    with torch.inference_mode():
        assert torch.allclose(
            model(*pad_to(smallest_shape(*ids.shape), ids, mask))[:3], model(ids, mask), atol=1e-5
        )


def test_auto_falls_back_to_the_cpu_when_the_gpu_fails(monkeypatch):
    import torch

    monkeypatch.setattr(loading, "has_gpu", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert encoder(device="auto").backend.startswith("ONNX")
    with pytest.raises(SayflyError, match="cuda, but that failed"):
        encoder(device="cuda")


def test_a_folder_with_other_pooling_matches_plain_sentence_transformers(tmp_path, monkeypatch):
    from sentence_transformers import SentenceTransformer

    monkeypatch.setenv("SAYFLY_CACHE", str(tmp_path / "cache"))
    folder = shutil.copytree(ModelSource("all-MiniLM-L6-v2").folder(), tmp_path / "my model")
    pooling = folder / "1_Pooling/config.json"
    pooling.write_text(
        pooling.read_text()
        .replace('cls_token": false', 'cls_token": true')
        .replace('mean_tokens": true', 'mean_tokens": false')
    )
    expected = SentenceTransformer(str(folder), device="cpu").encode(
        TEXTS, normalize_embeddings=True
    )
    ours = encoder(adapted=False, model=str(folder), device="cpu", precision="float32")
    assert ours.backend.startswith("ONNX")
    assert (ours.encode(TEXTS) * expected).sum(axis=1).min() > 0.9999


def test_a_folder_that_is_no_model_is_named(tmp_path):
    with pytest.raises(SayflyError, match="is not a usable sentence encoder"):
        encoder(adapted=False, model=str(tmp_path), device="reference")


def cut_short(path):
    data = path.read_bytes()
    path.unlink()
    path.write_bytes(data[: len(data) // 2])


@pytest.mark.parametrize("name", ["model.onnx", "tokenizer.json", "manifest.json"])
def test_a_damaged_cache_is_named_by_doctor_and_built_again(tmp_path, monkeypatch, name):
    settings, expected = load_settings(), encoder(device="cpu").encode(TEXTS[:2])
    source = ModelSource(settings.encoder.model, find_adapter(settings))
    whole = loading.onnx_folder(source, "int8")
    monkeypatch.setenv("SAYFLY_CACHE", str(tmp_path))
    cut_short(shutil.copytree(whole, loading.onnx_folder(source, "int8")) / name)
    # A copy stands for the conversion, which other tests run.
    monkeypatch.setattr(
        loading, "_export", lambda *given: shutil.copytree(whole, given[-1], dirs_exist_ok=True)
    )

    def verdict():
        return next(found for found in examine(lambda: settings) if found.check == "model")

    assert "damaged" in verdict().detail
    assert (encoder(device="cpu").encode(TEXTS[:2]) == expected).all()
    assert verdict().status == "ok"


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json"])
def test_a_damaged_download_is_fetched_again(tmp_path, monkeypatch, name):
    source = ModelSource("all-MiniLM-L6-v2")
    whole = source.folder()
    copy = shutil.copytree(whole, tmp_path / whole.name)
    cut_short(copy / name)
    monkeypatch.setattr(ModelSource, "cached_folder", lambda _: copy)
    monkeypatch.setattr(
        "huggingface_hub.hf_hub_download", lambda _, file, **__: shutil.copy(whole / file, copy)
    )
    assert damaged_files(copy) == [name]
    assert damaged_files(source.folder()) == []

import hashlib
import io
import json
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sayfly.errors import SayflyError
from sayfly.speech import vosk_models
from sayfly.speech.vosk_models import find_model


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder, archive = tmp_path / "site", io.BytesIO()
    folder.mkdir()
    with zipfile.ZipFile(archive, "w") as contents:
        contents.writestr("tiny-model/am/final.mdl", "weights")
    (folder / "tiny-model.zip").write_bytes(archive.getvalue())
    listed = [{"name": "tiny-model", "md5": hashlib.md5(archive.getvalue()).hexdigest()}]
    (folder / "model-list.json").write_text(json.dumps(listed))
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(vosk_models, "SITE", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("SAYFLY_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield folder
        server.shutdown()


def test_a_model_is_downloaded_once_with_progress(site, capsys):
    assert (find_model("tiny-model") / "am/final.mdl").read_text() == "weights"
    assert "100%" in capsys.readouterr().err
    (site / "model-list.json").unlink()
    assert find_model("tiny-model").is_dir()


def test_a_damaged_download_is_refused_and_the_next_try_starts_afresh(site):
    whole = (site / "tiny-model.zip").read_bytes()
    (site / "tiny-model.zip").write_bytes(whole[:-9])
    with pytest.raises(SayflyError, match="checksum is wrong"):
        find_model("tiny-model")
    (site / "tiny-model.zip").write_bytes(whole)
    assert find_model("tiny-model").is_dir()


def test_an_unknown_name_a_missing_folder_and_a_failing_site_are_each_named(site):
    with pytest.raises(SayflyError, match=r"no model 'tiny-modle'.*tiny-model"):
        find_model("tiny-modle")
    with pytest.raises(SayflyError, match=r"folder '\./absent' does not exist"):
        find_model("./absent")
    (site / "model-list.json").unlink()
    with pytest.raises(SayflyError, match=r"Cannot download.*404"):
        find_model("tiny-model")


def test_a_model_where_vosk_keeps_them_needs_no_download(site, tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    monkeypatch.setenv("VOSK_MODEL_PATH", str(tmp_path))
    assert find_model("mine") == find_model(str(tmp_path / "mine")) == tmp_path / "mine"

import json
import os
import shutil
import sys

import pytest

from tests.support.commands import SAYFLY, records, sayfly


def test_interpret_answers_each_line_of_its_input():
    result = sayfly(
        "interpret",
        "--json",
        stdin=b"\xef\xbb\xbfgo up 2 m\r\n\r\nturn\r\nthe kettle is broken\r\n",
    )
    rows = records(result)
    assert [row["status"] for row in rows] == ["accepted", "refused", "ask", "ignored"]
    assert (rows[0]["text"], rows[0]["steps"], rows[0]["reply"]) == (
        "go up 2 m",
        [{"action": "up", "distance_m": 2}],
        "Climb 2 m.",
    )
    assert set(rows[0]["candidates"][0]) == {"action", "phrase", "score"}


def test_interpret_shows_why_and_keeps_escapes_off_the_terminal():
    output = sayfly("interpret", stdin="turn left ninety degrees\nup\x1b[2J\n").stdout
    assert "angle_deg = 90, from 'ninety degrees' at 10-24" in output
    assert "threshold 0.70" in output
    assert "\x1b" not in output


def test_a_warm_start_imports_neither_torch_nor_ros(interpreter):
    if interpreter.backend.startswith("CUDA"):
        pytest.skip("the GPU back end is torch")
    code = (
        "import sys, sayfly; sayfly.Interpreter().interpret('go up'); print({'torch', 'rclpy', "
        "'huggingface_hub'} & set(sys.modules))"
    )
    assert sayfly("-c", code, command=[sys.executable]).stdout == "set()\n"


@pytest.mark.parametrize("device", ["cpu", "reference"])
def test_with_the_model_cached_no_connection_is_tried(interpreter, tmp_path, device):
    if not shutil.which("strace"):
        pytest.skip("strace is not installed")
    tracer = [
        "strace",
        "-f",
        "--seccomp-bpf",
        "-e",
        "trace=connect,sendto",
        "-o",
        tmp_path / "trace",
        *SAYFLY,
    ]
    result = sayfly(
        "interpret", "--device", device, "--method", "nearest-label", "go higher", command=tracer
    )
    assert "accepted" in result.stdout
    assert "AF_INET" not in (tmp_path / "trace").read_text()


def test_onnx_runtimes_telemetry_is_off_before_it_loads():
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    code = (
        "import os, sys, sayfly.embedding; print(os.environ['ORT_DISABLE_TELEMETRY'], "
        "'onnxruntime' in sys.modules)"
    )
    assert sayfly("-c", code, command=[sys.executable], env=environment).stdout == "1 False\n"


def test_an_unknown_model_is_named():
    result = sayfly(
        "interpret",
        "--model",
        "nobody/no-such-model",
        "up",
        env={**os.environ, "HF_HUB_OFFLINE": "1"},
    )
    assert result.returncode == 1
    assert "Unknown model 'nobody/no-such-model'" in result.stderr


def test_eval_scores_by_kind_and_lists_every_miss(tmp_path):
    rows = [
        {
            "text": "turn around",
            "kind": "a",
            "expect": [{"action": "turn_right", "angle_deg": 180}],
        },
        {"text": "go up 2 m", "kind": "a", "expect": [{"action": "up", "distance_m": 2.01}]},
        {"text": "go up 2 m", "kind": "b", "expect": [{"action": "up", "distance_m": 2.1}]},
        {"text": "go up 2 m", "kind": "b", "expect": [{"action": "up"}]},
        {"text": "stop", "kind": "b", "expect": []},
        {"text": "stop", "kind": "b", "expect": [], "also_ok": [[{"action": "stop"}]]},
    ]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (score,) = records(sayfly("eval", "commands", tmp_path / "set.jsonl", "--json"))
    assert score["kinds"] == {
        "a": {"rows": 2, "right": 2, "wrong_motions": 0},
        "b": {"rows": 4, "right": 1, "wrong_motions": 2},
    }
    assert [(miss["line"], miss["wrong_motion"]) for miss in score["misses"]] == [
        (3, True),
        (4, True),
        (5, False),
    ]
    assert "WRONG MOTION, line 3" in sayfly("eval", "commands", tmp_path / "set.jsonl").stdout
    (tmp_path / "set.jsonl").write_text(json.dumps(rows[0]) + '\n{"text": "up"}\n')
    assert (
        "set.jsonl, line 2: `expect`" in sayfly("eval", "commands", tmp_path / "set.jsonl").stderr
    )


def test_teach_asks_then_stores_lists_and_forgets(data_folder):
    declined = sayfly("teach", "skedaddle", "come home then land", stdin="no\n")
    assert "return home, then land" in declined.stderr
    assert (declined.returncode, (data_folder / "taught.yaml").exists()) == (1, False)
    assert sayfly("teach", "When I say skedaddle, come home then land", stdin="y\n").returncode == 0
    steps = [{"action": "return_home"}, {"action": "land"}]
    assert records(sayfly("teach", "--list", "--json")) == [{"phrase": "skedaddle", "steps": steps}]
    assert records(sayfly("interpret", "--json", "skedaddle"))[0]["steps"] == steps
    assert sayfly("teach", "--forget", "skedaddle").returncode == 0
    assert "never taught" in sayfly("teach", "--forget", "skedaddle").stderr


def test_bench_times_both_on_the_same_sentences():
    peer, ours = records(sayfly("bench", "--sentences", 5, "--json"))
    assert (peer["name"], ours["name"], peer["sentences"], ours["sentences"]) == (
        "SentenceTransformer.encode",
        "interpret",
        5,
        5,
    )
    assert ours["speedup"] == pytest.approx(peer["median_ms"] / ours["median_ms"], rel=0.02)


@pytest.mark.ros
def test_bench_all_times_every_stage_and_the_real_nodes(tmp_path):
    (tmp_path / "set.jsonl").write_text('{"text": "go up two meters", "expect": []}')
    # semantic-router takes a minute to start, where it is installed.
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['semantic_router'] = None")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    result = sayfly("bench", tmp_path / "set.jsonl", "--all", "--json", env=environment)
    found = {row["name"]: row for row in records(result)}
    assert {
        "parsing",
        "encoding",
        "matching",
        "recognition, a whole order",
        "memory, listener node",
    } < set(found)
    assert found["utterance to first velocity"]["count"] == 1
    assert found["warm start to ready"]["speedup"] == pytest.approx(
        found["import and load sentence-transformers"]["median_ms"]
        / found["warm start to ready"]["median_ms"],
        rel=0.02,
    )


def test_doctor_names_what_is_missing_and_its_cure(tmp_path):
    assert sayfly("doctor").returncode == 0
    result = sayfly(
        "doctor",
        "--json",
        env={**os.environ, "SAYFLY_CACHE": str(tmp_path), "CXX": "no-such-compiler"},
    )
    (missing,) = (row for row in records(result) if row["status"] == "missing")
    assert "apt install g++" in missing["cure"]
    assert result.returncode == 1

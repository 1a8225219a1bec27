"""`simulate` on a real Ray of its own, which keeps to loopback."""

import os
import re
import signal
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from conftest import ROOT

import storytable
from storytable import simulate


@pytest.fixture(scope="module")
def ray():
    # Not pytest's folder, whose path is too long for Ray's sockets.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, pytest.MonkeyPatch.context() as patch:
        # With no such file at home, Ray asks the clouds' metadata addresses where it is, even with statistics off.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        patch.setenv("HOME", home)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        import ray

        assert not ray._private.ray_constants.ENABLE_RAY_CLUSTER
        ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=80 << 20, _temp_dir=home)
        try:
            assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
            yield ray
        finally:
            ray.shutdown()


def figures(results):
    runs = [{key: value for key, value in run.items() if key not in ("seconds", "bots")} for run in results.runs]
    return list(results), runs, [bot | {"ms_per_choice": 0} for bot in results.bots]


@pytest.mark.parametrize("games", [1, 37])
def test_a_sweep_gives_the_same_numbers_as_one_machine(ray, tmp_path, games):
    (tmp_path / "mine.toml").write_text((ROOT / "editions/golden-ticket.toml").read_text().replace("= 34", "= 12"))
    sweep = {"edition": [None, tmp_path / "mine.toml"], "options": [{}, {"side_b": [5, 9]}], "players": [2, 3]}
    spread, alone = (simulate("golden-ticket", ["casual", "random"], games, **sweep, ray=on) for on in (True, False))
    assert figures(spread) == figures(alone)
    assert [run["games"] for run in spread.runs] == [games] * 4


def test_a_run_survives_a_worker_that_is_killed_in_mid_game(ray):
    import psutil  # Ray brings its own.

    def working():
        """Among this test's own descendants. Ray names a worker after its task."""
        for process in psutil.Process().children(recursive=True):
            try:
                if process.cmdline()[:1] == ["ray::play"]:
                    return process.pid
            except psutil.NoSuchProcess:
                pass
        return None

    arguments = {"game": "wicked", "games": 800, "seed": 5}
    with ThreadPoolExecutor(1) as background:
        run, killed = background.submit(simulate, **arguments, ray=True), None
        while not (killed or run.done()):
            if pid := working():
                # Stopped first, to be sure that it dies with its part unfinished.
                os.kill(pid, signal.SIGSTOP)
                killed = psutil.Process(pid).cmdline()[:1] == ["ray::play"]
                os.kill(pid, signal.SIGKILL if killed else signal.SIGCONT)
            time.sleep(0.001)
        assert killed
        assert figures(run.result()) == figures(simulate(**arguments))


def test_the_manual_s_example_runs(ray, monkeypatch):
    monkeypatch.setattr(ray, "init", lambda *_, **__: None)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    (code,) = (code for code in blocks if "ray.init" in code)
    names = {"storytable": storytable}
    exec(re.sub(r"games=[\d_]+", "games=4", code), names)
    assert {run["games"] for run in names["results"].runs} == {4}


def test_a_policy_gives_the_same_numbers_as_on_one_machine(ray):
    def policy(observations, masks):
        running = masks.cumsum(axis=1)
        return (running > (observations.sum(axis=1) % running[:, -1].astype("u8"))[:, None]).argmax(axis=1)

    spread, alone = (simulate("wicked", [policy, "casual"], 37, ray=on) for on in (True, False))
    assert figures(spread) == figures(alone)

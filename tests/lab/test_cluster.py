"""`--scheduler`, on a real scheduler and two workers on loopback."""

import subprocess
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from tests.lab.measuring import (
    ONE_JOB,
    kill_family,
    read_csv,
    read_json,
    rows_in,
    started,
    wait_until,
)

pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def has_bots(worker):
    return bool(psutil.Process(worker.pid).children())


def test_a_cluster_gives_the_local_results_though_a_worker_is_killed(tangent):
    runs = ("scenarios", "still", "--bot", "sparring", "--runs", 12)
    pair = ("compare", "sparring", "idle", "--on", "kickoff_back", "--alpha", 0.3, "--runs", 12)
    with ExitStack() as stack:
        file = Path("scheduler.json")
        scheduler = ("scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", file)
        stack.enter_context(started("dask", *scheduler, **QUIET))
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        address = read_json(file)["address"]
        worker = ("dask", "worker", address, *LOOPBACK, "--nthreads", 1, "--no-nanny")
        doomed, survivor = (stack.enter_context(started(*worker, **QUIET)) for _ in range(2))
        tangent(*runs, "--csv", "local.csv", *ONE_JOB)
        tangent(*pair, "--json", "local.json", *ONE_JOB)

        remotely = ("tangent_lab", *runs, "--csv", "cluster.csv", "--scheduler", address)
        command = stack.enter_context(started(*remotely))
        wait_until(lambda: rows_in("cluster.csv") and has_bots(doomed))
        psutil.Process(doomed.pid).suspend()  # or it would report its bot's death before its own
        kill_family(doomed.pid)
        assert rows_in("cluster.csv") < 12
        assert command.wait(120) == 0
        with started(
            "tangent_lab", *pair, "--json", "cluster.json", "--scheduler", address
        ) as last:
            assert last.wait(120) == 0
        wait_until(lambda: not has_bots(survivor))

    assert read_csv("cluster.csv") == read_csv("local.csv")
    for key in ("verdict", "effect", "samples"):
        assert read_json("cluster.json")[key] == read_json("local.json")[key]

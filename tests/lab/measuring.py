"""What the tests of the measuring commands share."""

import csv
import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

ONE_JOB = ("--jobs", 1)
CHARGES = "return Controls(throttle=1, boost=True)"  # which passes kickoff_back
DRIVES_AT_ITS_PACE = {
    "tick": "return Controls(throttle=self.pace, boost=self.pace == 1)",
    "methods": """
    @staticmethod
    def create_agent_configurations(config):
        config.get_header("Bot Parameters").add_value("pace", float, default=1.0)

    def load_config(self, header):
        self.pace = header.getfloat("pace")
    """,
}


def read_csv(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def read_json(name):
    return json.loads(Path(name).read_text())


def rows_in(name):
    return len(read_csv(name)) if Path(name).exists() else 0


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


@contextmanager
def started(module, *arguments, **options):
    """A process of its own, which is ended afterwards with all that it started."""
    command = [sys.executable, "-u", "-m", module, *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "text": True, **options}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                kill_family(process.pid)


def kill_family(pid):
    parent = psutil.Process(pid)
    for process in (parent, *parent.children(recursive=True))[::-1]:
        try:
            process.kill()
        except psutil.NoSuchProcess:
            continue

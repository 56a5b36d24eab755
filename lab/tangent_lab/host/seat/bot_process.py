"""The process in which one bot runs: `python -m tangent_lab.host.seat.bot_process CFG HOST_PID`.

It imports nothing of `tangent`, so that a copy of the bot in another folder loads its own code,
and little else, so that its start-up time and memory are the bot's.
"""

import gc
import os
import pickle
import random
import signal
import sys
import threading
import time
import traceback
from pathlib import Path
from typing import Any, BinaryIO

import psutil
from rlbot.agents import base_agent
from rlbot.parsing.bot_config_bundle import get_bot_config_bundle
from rlbot.utils.class_importer import import_agent

from tangent_lab.errors import LabError
from tangent_lab.host.protocol import Ready, Refusal, Start, Tick
from tangent_lab.host.seat.manager import HostedManager
from tangent_lab.host.seat.stand_in import Mailbox

_PARAMETERS = base_agent.BOT_CONFIG_AGENT_HEADER
_MEMORY_EVERY = 120  # ticks


def serve(cfg: str, requests: BinaryIO, answers: BinaryIO) -> None:
    """Answer the host until it closes the pipe."""

    def answer(message: object) -> None:
        answers.write(pickle.dumps(message))
        answers.flush()

    process = psutil.Process()
    wrapper: Any = None
    manager: Any = None
    ticks = 0
    try:
        while (request := _next_request(requests)) is not None:
            if isinstance(request, Start):
                if manager is None:
                    wrapper = _import_bot(cfg)
                else:
                    manager.retire()
                    manager = None
                    gc.collect()  # an agent may hold a large simulator in a reference cycle
                _seed_everything(request.seed)
                manager = HostedManager(request, wrapper, _configure(cfg, wrapper, request))
                ticks = 0
                answer(Ready(time.time(), manager.build_seconds))
            else:
                memory = 0 if ticks % _MEMORY_EVERY else process.memory_info().rss
                ticks += 1
                answer(tuple(manager.tick(Tick(*request), memory)))
        if manager is not None:
            manager.retire()
    except LabError as error:
        answer(Refusal(str(error)))
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        cause = "".join(traceback.format_exception_only(error)).strip()
        answer(Refusal(f"{cause} ({place.filename}, line {place.lineno})"))


def _next_request(requests: BinaryIO) -> Any:
    try:
        return pickle.load(requests)
    except EOFError:
        return None


def _import_bot(cfg: str) -> Any:
    bundle = get_bot_config_bundle(cfg)
    os.chdir(Path(bundle.config_directory).parent)  # as the framework does
    random.seed(0)
    wrapper = import_agent(bundle.python_file)
    if hasattr(wrapper.get_loaded_class(), "run_independently"):
        raise LabError("it talks to the game by itself (run_independently), not through packets")
    gc.freeze()  # keeps the collection between agents quick
    return wrapper


def _configure(cfg: str, wrapper: Any, start: Start) -> Any:
    """The agent's parsed cfg, with the overrides in `start` applied as if they were written in."""
    bundle = get_bot_config_bundle(cfg)
    config = wrapper.get_loaded_class().base_create_agent_configurations()
    declared = config.get_header(_PARAMETERS).values
    for key in start.settings:
        if key.lower() not in map(str.lower, declared):
            raise LabError(f"it has no parameter {key}. It has: {', '.join(declared) or 'none'}")
    bundle.config_obj.read_dict({_PARAMETERS: start.settings})
    written = bundle.config_obj[_PARAMETERS]
    for key, value in declared.items():
        try:
            value.get_parser_value(written, key)
        except ValueError:
            raise LabError(f"{key} takes a {value.type.__name__}, not {written[key]!r}") from None
    return config.parse_file(bundle.config_obj, config_directory=bundle.config_directory)


def _seed_everything(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if "torch" in sys.modules:
        sys.modules["torch"].manual_seed(seed)


def _exit_with(host_pid: int) -> None:
    """A bot stuck in a loop would never notice the pipe closing, if the host were killed."""
    while psutil.pid_exists(host_pid):
        time.sleep(1.0)
    os._exit(1)


def main(cfg: str, host_pid: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the host's to handle
    threading.Thread(target=_exit_with, args=(int(host_pid),), daemon=True).start()
    # Keep the pipes for ourselves: the bot prints to standard error, and reads nothing.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    base_agent.MatchcommsClient = Mailbox
    serve(cfg, requests, answers)
    sys.stdout.flush()
    os._exit(0)  # without waiting for threads that the bot left running


if __name__ == "__main__":
    main(*sys.argv[1:])

"""What the host and a bot's process say to each other, as pickles over a pair of pipes.

The host sends `Start` and gets `Ready`, or a list of `Tick`s and gets a `Reply` for each; or else
it gets a `Refusal`. Ticks and replies travel as bare tuples, which pickle several times faster.
An RLBot v5 bot is started by a `Launch` instead, and only once.
"""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple

# throttle, steer, pitch, yaw, roll, boost, jump, handbrake: the order that RocketSim takes
# (its type stub has jump and boost the other way round)
Controls = tuple[float, float, float, float, float, bool, bool, bool]
NO_CONTROLS: Controls = (0.0, 0.0, 0.0, 0.0, 0.0, False, False, False)
BUTTONS = ("throttle", "steer", "pitch", "yaw", "roll", "boost", "jump", "handbrake")

Shape = tuple[Any, ...]  # one drawing call: see `renderer`
PlainState = dict[str, Any]  # one of rlbot's `GameState`s as dicts and floats
SLICE_TICKS = 2  # physics ticks between the slices of a ball prediction
V5_SLICES = 720  # a tick apart, from the next tick on
HANDICAPPED = "the host stopped it, as it is not playing as it was set up to."


class Message(SimpleNamespace):
    """One of RLBot v5's messages, or a part of one, with no need of its library.

    `kind` names the class in `rlbot_flatbuffers`, and the fields are its own. An enum is a number.
    """

    def __init__(self, kind: str = "", **fields: Any) -> None:
        super().__init__(kind=kind, **fields)


class Start(NamedTuple):
    """Build a fresh agent, retiring the last one."""

    index: int  # type: ignore[assignment]
    match_config: Any
    field_info: bytes
    settings: Mapping[str, str]
    seed: int
    watched: bool  # a replay is being recorded, so drawings and explanations are wanted


class Program(NamedTuple):
    """How a `bot.toml` says to run its bot on this machine."""

    agent_id: str
    command: str  # for the shell
    folder: str
    environment: Mapping[str, str]
    hivemind: bool


class Launch(NamedTuple):
    """Run a v5 bot, and see it through the handshake."""

    index: int  # type: ignore[assignment]
    team: int
    name: str
    program: Program
    greeting: list[Message]
    seed: int
    rendering: bool
    watched: bool
    lockstep: bool
    timeout: float  # seconds for which it may be silent


class Ready(NamedTuple):
    at: float  # time.time() when the agent had been initialised
    seconds: float  # spent building it, and clearing the last one away


class Refusal(NamedTuple):
    reason: str


class Chat(NamedTuple):
    sender: int
    team: int
    team_only: bool
    selection: int


Letter = str | Chat | Message  # v4's team message as JSON, its quick chat, or v5's `MatchComm`


class Tick(NamedTuple):
    packet: Any  # for v4, the used start of its car array and all after that; for v5, a `Message`
    path: bytes | None  # prediction slices, when they differ from the last sent
    first_slice: int  # where in the path the present is
    mail: list[Letter]


class Reply(NamedTuple):
    controls: Controls | None  # None leaves the car with its last input
    seconds: float  # spent in get_output, or by a v5 bot in answering
    label: str
    role: str  # the agent's `role` in its team, if it has one
    groups: dict[int, list[Shape]] | None  # render groups sent this tick, if recording
    explanation: str | None  # JSON from the agent's `explain()`, on ticks when it was asked
    mail: list[Letter]
    states: list[PlainState]
    errors: list[str]
    memory: int  # resident bytes; 0 on ticks when it was not sampled


def plain_state(state: Any) -> Any:
    """A `GameState`, or any part of one, as dicts and floats. Unset parts are left out."""
    if isinstance(state, dict):
        return {str(key): plain_state(part) for key, part in state.items() if part is not None}
    if hasattr(state, "__float__"):
        return float(state)
    return plain_state({k: v for k, v in vars(state).items() if k != "console_commands"})

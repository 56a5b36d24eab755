"""What the host and a bot's process say to each other, as pickles over a pair of pipes.

The host sends `Start` and gets `Ready`, or a list of `Tick`s and gets a `Reply` for each; or else
it gets a `Refusal`. Ticks and replies travel as bare tuples, which pickle several times faster.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

# throttle, steer, pitch, yaw, roll, boost, jump, handbrake: the order that RocketSim takes
# (its type stub has jump and boost the other way round)
Controls = tuple[float, float, float, float, float, bool, bool, bool]
NO_CONTROLS: Controls = (0.0, 0.0, 0.0, 0.0, 0.0, False, False, False)

Shape = tuple[Any, ...]  # one drawing call: see `renderer`
PlainState = dict[str, Any]  # one of rlbot's `GameState`s as dicts and floats
SLICE_TICKS = 2  # physics ticks between the slices of a ball prediction


class Start(NamedTuple):
    """Build a fresh agent, retiring the last one."""

    index: int  # type: ignore[assignment]
    match_config: Any
    field_info: bytes
    settings: Mapping[str, str]
    seed: int
    watched: bool  # a replay is being recorded, so drawings and explanations are wanted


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


class Tick(NamedTuple):
    cars: bytes  # the used start of the packet's car array
    rest: bytes  # everything after that array
    path: bytes | None  # prediction slices, when they differ from the last sent
    first_slice: int  # where in the path the present is
    mail: list[str | Chat]  # team messages as JSON, and quick chats


class Reply(NamedTuple):
    controls: Controls | None  # None leaves the car with its last input
    seconds: float  # spent in get_output
    label: str
    role: str  # the agent's `role` in its team, if it has one
    groups: dict[int, list[Shape]] | None  # render groups sent this tick, if recording
    explanation: str | None  # JSON from the agent's `explain()`, on ticks when it was asked
    mail: list[str | Chat]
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

"""Writes a recording into the viewer's page."""

import base64
import gzip
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import Path

from tangent_lab.host.session import Session
from tangent_lab.replay.recorder import ReplayRecorder

_MOST_BYTES = 9_500_000  # of data, for a game of up to `_FRAMES`; in proportion for a longer one
_FRAMES = 30 * 600
_SCRIPTS = ("game", "views", "labels", "scene", "legend", "why", "timeline", "judge", "player")


@dataclass
class Caption:
    """What the page says of the game as a whole."""

    title: str
    verdict: str = ""  # of a scenario or duel: "pass", "no goal in 5 s", "conceded"
    passed: bool | None = None  # None for a verdict that is neither good nor bad


@contextmanager
def recording(session: Session, path: Path | None, title: str) -> Iterator[Caption]:
    """Record if there is a path. A game that is cut short is written as far as it went.

    with recording(session, path, title) as caption:
        ...
        caption.verdict, caption.passed = "pass", True
    """
    caption = Caption(title)
    if path is None:
        yield caption
        return
    recorder = ReplayRecorder(session)
    session.observers.append(recorder)
    try:
        yield caption
    finally:
        recorder.finish(session.frame)
        write_replay(path, recorder, caption)


def write_replay(path: Path, recorder: ReplayRecorder, caption: Caption) -> None:
    """If bots draw or explain too much for the page's size, that is shown less often."""
    budget = _MOST_BYTES * max(1, len(recorder.frames) / _FRAMES)
    stride = 1
    while len(data := _encode(recorder, caption, stride)) > budget and stride < len(
        recorder.frames
    ):
        stride = max(stride + 1, int(stride * len(data) / budget))
    page = _source("viewer.html").replace("/* STYLE */", _source("viewer.css"))
    page = page.replace("/* SCRIPTS */", "\n".join(_source(f"{name}.js") for name in _SCRIPTS))
    path.write_text(page.replace("GAME_DATA", data), encoding="utf-8")


def _source(name: str) -> str:
    return files("tangent_lab.replay").joinpath(name).read_text(encoding="utf-8")


def _encode(recorder: ReplayRecorder, caption: Caption, stride: int) -> str:
    """Base 64 of gzipped JSON, so that nothing a bot wrote is ever parsed as part of the page."""
    game = {
        **recorder.scene,
        **asdict(caption),
        "frames": recorder.frames,
        "touches": recorder.touches,
        "values": recorder.values(),
        "guides": [json.dumps(guide) for guide in recorder.guides],  # as text: a bot may give NaN
        "stride": stride,
        "drawings": recorder.drawings.thinned(stride),
        "reasons": recorder.reasons.thinned(stride),
    }
    text = json.dumps(game, separators=(",", ":"))
    return base64.b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()

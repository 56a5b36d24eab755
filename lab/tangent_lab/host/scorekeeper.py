"""Awards goals, shots, saves, assists and demolitions, into the packet."""

from tangent_lab.host.conditions import TICK_RATE
from tangent_lab.host.frame import Frame
from tangent_lab.host.game.prediction import Threat

_SHOT_WITHIN = 3 * TICK_RATE  # ticks to the goal line
_SAVE_WITHIN = 2 * TICK_RATE
_ASSIST_WITHIN = 5 * TICK_RATE
_SAME_MOVE = TICK_RATE  # touches this close together earn one shot or save
_POINTS = {"goals": 100, "assists": 50, "saves": 50, "shots": 20}


class Scorekeeper:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._cars = frame.packet.game_cars[: frame.packet.num_cars]
        self._touched: dict[int, int] = {}  # car to frame, the latest touch last
        self._awarded: dict[tuple[int, str], int] = {}

    def note_step(self, threat_before: Threat | None) -> None:
        frame = self._frame
        for index in frame.touches:
            self._touched.pop(index, None)
            self._touched[index] = frame.number
            team = self._cars[index].team
            was_a_shot = self._threatens(threat_before, 1 - team, _SHOT_WITHIN)
            if not was_a_shot and self._threatens(frame.threat, 1 - team, _SHOT_WITHIN):
                self._award_once(index, "shots")
            cleared = frame.threat is None or frame.threat.team != team
            if cleared and self._threatens(threat_before, team, _SAVE_WITHIN):
                self._award_once(index, "saves")
        for bump in frame.bumps:
            if bump.demolition:
                self._award(bump.bumper, "demolitions")

    def note_goal(self, team: int) -> None:
        """The scorer is the team's last car to touch the ball, as in the game."""
        self._frame.packet.teams[team].score += 1
        latest_first = list(reversed(self._touched))
        ours = [index for index in latest_first if self._cars[index].team == team]
        if ours:
            self._award(ours[0], "goals")
        elif latest_first:
            self._award(latest_first[0], "own_goals")
        if len(ours) > 1 and self._frame.number - self._touched[ours[1]] < _ASSIST_WITHIN:
            self._award(ours[1], "assists")
        self._touched.clear()

    def _threatens(self, threat: Threat | None, team: int, ticks: int) -> bool:
        return bool(threat and threat.team == team and threat.frame - self._frame.number < ticks)

    def _award_once(self, index: int, what: str) -> None:
        if self._frame.number - self._awarded.get((index, what), -_SAME_MOVE) >= _SAME_MOVE:
            self._award(index, what)
        self._awarded[index, what] = self._frame.number

    def _award(self, index: int, what: str) -> None:
        score = self._cars[index].score_info
        setattr(score, what, getattr(score, what) + 1)
        score.score += _POINTS.get(what, 0)

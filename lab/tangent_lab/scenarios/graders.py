"""Graders. They read only packets, so they judge the host and the real game alike."""

from dataclasses import dataclass
from math import atan2, cos, degrees, hypot, pi
from typing import Any, TypeAlias

from rlbot.training.training import Fail, Pass
from rlbot.utils.structures.game_data_struct import GameTickPacket
from rlbottraining.grading.grader import Grader
from rlbottraining.history.metric import Metric

from tangent_lab.scenarios.commits import double_commit

SETTLE = 0.1  # seconds after contact at which the ball's new velocity is read


class Failed(Fail):
    def __init__(self, reason: str) -> None:
        self.reason = reason

    def __repr__(self) -> str:
        return f"FAIL: {self.reason}"


Grade: TypeAlias = Pass | Failed | None


@dataclass
class Measures(Metric):
    """Of our team's first touch. Angles are flat, unsigned and against the intended direction."""

    contact_seconds: float | None = None
    contact_height: float | None = None  # of the ball, uu
    contact_degrees: float | None = None  # the car's nose
    ball_speed: float | None = None  # uu/s
    ball_degrees: float | None = None
    goal_seconds: float | None = None
    boost_spent: int = 0  # until the touch
    exit_speed: float | None = None  # of the ball off a flick, uu/s
    seconds: float = 0.0  # that the run lasted


class Judge(Grader):
    """Keeps the clock and the measures, and fails any run that concedes. Subclasses `decide`.

    The clock starts when the cars can move. The intended direction is at the middle of their
    goal, or for a defensive judge straight away from the middle of ours.
    """

    defensive = False

    def __init__(self, team: int, within: float) -> None:
        self.team, self.within = team, within
        self.forward = -1 if team else 1
        self.measures = Measures()
        self.seconds = 0.0
        self._began: float | None = None
        self._intended = 0.0

    def decide(self, packet: GameTickPacket) -> Grade:
        raise NotImplementedError

    @property
    def scored(self) -> bool:
        return self.measures.goal_seconds is not None

    @property
    def since_contact(self) -> float:
        """Seconds since our first touch, and negative before it."""
        contact = self.measures.contact_seconds
        return -1.0 if contact is None else self.seconds - contact

    def overdue(self, reason: str) -> Grade:
        if self.seconds < self.within:
            return None
        return Failed("no touch" if self.since_contact < 0 else reason)

    def on_tick(self, tick: Any) -> Grade:
        packet = tick.game_tick_packet
        ours, theirs = packet.teams[self.team].score, packet.teams[1 - self.team].score
        if self._began is None:
            if not packet.game_info.is_round_active:
                return None
            self._began = packet.game_info.seconds_elapsed
            self._score = (ours, theirs)
            self._old_touch = packet.game_ball.latest_touch.time_seconds
            self._car = next((i for i, c in enumerate(packet.game_cars) if c.team == self.team), 0)
            self._boost = packet.game_cars[self._car].boost
        self.seconds = self.measures.seconds = packet.game_info.seconds_elapsed - self._began
        self._measure(packet)
        if theirs > self._score[1]:
            return Failed("conceded" if self.since_contact >= 0 else "conceded untouched")
        if ours > self._score[0]:
            self.measures.goal_seconds = self.seconds
        return self.decide(packet)

    def _measure(self, packet: GameTickPacket) -> None:
        measures, ball = self.measures, packet.game_ball
        if measures.contact_seconds is None:
            measures.boost_spent += max(0, self._boost - packet.game_cars[self._car].boost)
            self._boost = packet.game_cars[self._car].boost
            touch, at = ball.latest_touch, ball.physics.location
            if touch.time_seconds != self._old_touch and touch.team == self.team:
                if self.defensive:
                    self._intended = atan2(at.y + 5120 * self.forward, at.x)
                else:
                    self._intended = atan2(5120 * self.forward - at.y, -at.x)
                yaw = packet.game_cars[touch.player_index].physics.rotation.yaw
                measures.contact_seconds, measures.contact_height = self.seconds, at.z
                measures.contact_degrees = self._off_intended(yaw)
        if 0 <= self.since_contact <= SETTLE:
            velocity = ball.physics.velocity
            measures.ball_speed = hypot(velocity.x, velocity.y, velocity.z)
            measures.ball_degrees = self._off_intended(atan2(velocity.y, velocity.x))

    def _off_intended(self, direction: float) -> float:
        return degrees(abs((direction - self._intended + pi) % (2 * pi) - pi))


class Score(Judge):
    """A goal in time, whose first touch comes by `touch_within` and above `touch_above`."""

    def __init__(self, team: int, within: float, touch_within: float = 0, touch_above: float = 0):
        super().__init__(team, within)
        self.touch_within, self.touch_above = touch_within or within, touch_above

    def decide(self, packet: GameTickPacket) -> Grade:
        height = self.measures.contact_height
        if height is None and self.seconds >= self.touch_within:
            return Failed("no touch")
        if height is not None and height < self.touch_above:
            return Failed("touched too low")
        return Pass() if self.scored else self.overdue("no goal")


class Hold(Judge):
    """No goal against for the whole time."""

    defensive = True

    def decide(self, packet: GameTickPacket) -> Grade:
        return Pass() if self.scored or self.seconds >= self.within else None


class Save(Judge):
    """A touch, and no goal against for four seconds after it."""

    defensive = True
    HOLD = 4.0

    def decide(self, packet: GameTickPacket) -> Grade:
        if self.since_contact < 0:
            return self.overdue("no touch")
        return Pass() if self.scored or self.since_contact >= self.HOLD else None


class Clear(Judge):
    """A touch, and the ball in their half in time."""

    defensive = True

    def decide(self, packet: GameTickPacket) -> Grade:
        upfield = packet.game_ball.physics.location.y * self.forward > 200
        return Pass() if upfield and self.since_contact > SETTLE else self.overdue("not cleared")


class WinKickoff(Clear):
    """The same, but the ball is meant for their goal."""

    defensive = False


class Touch(Judge):
    """A touch in time."""

    def decide(self, packet: GameTickPacket) -> Grade:
        if self.since_contact < 0:
            return self.overdue("no touch")
        return Pass() if self.since_contact > SETTLE else None


class WallHit(Touch):
    """A first touch while the ball is up the wall, which sends it on at their goal."""

    LOWEST = 250.0  # uu
    WIDEST = 45.0  # degrees
    SLOWEST = 800.0  # uu/s

    def decide(self, packet: GameTickPacket) -> Grade:
        grade, measures = super().decide(packet), self.measures
        if not isinstance(grade, Pass):
            return grade
        if (measures.contact_height or 0) < self.LOWEST:
            return Failed("touched too low")
        if (measures.ball_degrees or 0) > self.WIDEST or (measures.ball_speed or 0) < self.SLOWEST:
            return Failed("not towards the goal")
        return grade


class Recover(Touch):
    """Come down on the wheels, not the roof or a side, and then reach the ball."""

    landed = False

    def decide(self, packet: GameTickPacket) -> Grade:
        car = packet.game_cars[0]
        if not self.landed and car.physics.location.z < 50:
            self.landed = True
            if cos(car.physics.rotation.pitch) * cos(car.physics.rotation.roll) < 0.5:
                return Failed("crash landing")
        return super().decide(packet)


class OneAtATime(Score):
    """A goal, without two of the team going for the ball together."""

    def decide(self, packet: GameTickPacket) -> Grade:
        return (
            Failed("double commit") if double_commit(packet, self.team) else super().decide(packet)
        )


class OneTakesKickoff(WinKickoff):
    """A kickoff that only one of the team goes for."""

    def decide(self, packet: GameTickPacket) -> Grade:
        return (
            Failed("double commit") if double_commit(packet, self.team) else super().decide(packet)
        )

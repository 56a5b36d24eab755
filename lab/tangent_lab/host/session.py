"""Bots on a pitch, one tick at a time. Matches and scenarios are both played on this."""

import json
import time
from collections import deque
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from math import inf
from operator import itemgetter
from random import Random

from tangent_lab.host.bots import Bot, Player
from tangent_lab.host.conditions import TICK_RATE, Conditions
from tangent_lab.host.frame import Frame, Observer, Phase
from tangent_lab.host.game.frame_clock import FrameClock
from tangent_lab.host.game.packets import PacketWriter, field_info
from tangent_lab.host.game.pitch import GOAL_LINE, Pitch
from tangent_lab.host.game.prediction import Predictor
from tangent_lab.host.link import Link
from tangent_lab.host.protocol import NO_CONTROLS, Chat, Message, PlainState, Reply, Start, Tick
from tangent_lab.host.remote import BotPool
from tangent_lab.host.rules import Rules, match_config
from tangent_lab.host.scorekeeper import Scorekeeper
from tangent_lab.host.v5.greeting import launch
from tangent_lab.host.v5.mail import for_v4, for_v5
from tangent_lab.host.v5.view import View

FIRST_FRAME = 10 * TICK_RATE  # the game's clock has been running before a match starts
_COUNTDOWN = 3 * TICK_RATE
_WARM_UP = 24  # ticks; some bots ignore their first twenty packets
_KICKOFF_FLAG = 2 * TICK_RATE  # after which packets no longer say that it is a kickoff
_KICKOFF_TIMEOUT = 5 * TICK_RATE  # after which play starts with the ball untouched
_DEAD_TIME_STRIDE = 12  # while nothing can move, bots get one packet in this many
_CHATS, _CHAT_TICKS = 5, 2 * TICK_RATE  # the framework's limit on quick chats
_MOST_LAG = 0.1  # seconds that a real-time host will hurry to make up


class Session:
    """`frame` always describes the present. `tick` shows it to the bots, then steps on.

    `drawings` fills in each frame's drawings and explanations, and `labels` only its labels. With
    neither, and no stand-in, bots are told that rendering is off.
    """

    def __init__(
        self,
        players: Sequence[Player],
        rules: Rules,
        conditions: Conditions,
        seed: int,
        pool: BotPool,
        *,
        drawings: bool = False,
        labels: bool = False,
    ) -> None:
        rng = Random(seed)
        own = {index: player.bot for index, player in enumerate(players)}
        stand_ins = {index: bot.stand_in.bot for index, bot in own.items() if bot.stand_in}
        bots = [*own.values(), *stand_ins.values()]
        remotes = pool.take(bots, conditions)
        watched = bool(drawings or labels or stand_ins)
        told = replace(rules, rendering=rules.rendering and watched)
        # Otherwise nothing needs an answer before it acts, and the game is the same either way.
        self._prompt = watched or rules.state_setting or conditions.real_time
        config = match_config(players, told, lockstep=not conditions.real_time)
        self.players, self.rules = players, rules
        self.observers: list[Observer] = []
        self.bots_asleep = False  # they get no packets, and the ball is not predicted
        self.pitch = Pitch(players, rules, conditions.skew, Random(rng.random()))
        field, unseated = field_info(self.pitch), iter(remotes)

        def seat(bots: dict[int, Bot], rng: Random) -> dict[int, Link]:
            """By car. Saved tapes depend on the order of these draws."""
            links, seeds = {}, [rng.random() for _ in bots]
            for (index, bot), link_seed in zip(bots.items(), seeds, strict=True):
                remote = next(unseated)
                links[index] = Link(remote, bot.tick_rate, conditions, Random(link_seed))
                start = Start(index, config, field, bot.settings, rng.getrandbits(32), drawings)
                remote.send(launch(bot, start, players, told, conditions) if bot.program else start)
            return links

        self.links = list(seat(own, rng).values())
        # Stand-ins draw apart, so that one which never drives leaves the game as it would be.
        self.stand_ins = seat(stand_ins, Random(f"stand-ins {seed}"))
        self._seats = [*enumerate(self.links), *self.stand_ins.items()]
        self._on_v5 = {link for (_, link), b in zip(self._seats, bots, strict=True) if b.program}
        self._writer = PacketWriter(self.pitch, config, rules.value("gravity"), conditions.debounce)
        same_errors = copy(rng)
        self._predictor = Predictor(self.pitch, rules, conditions.prediction_error, rng)
        self._clock = FrameClock(conditions.fps, Random(rng.random()))
        self._held = [NO_CONTROLS] * len(players)  # what the game read on its last drawn frame
        self.frame = Frame(
            self._writer.packet,
            labels=[""] * len(players),
            roles=[""] * len(players),
            controls=[NO_CONTROLS] * len(players),
            drawings=[{} for _ in players],
            explanations=[None] * len(players),
            touches=self.pitch.touches,
            bumps=self.pitch.bumps,
            number=FIRST_FRAME,
        )
        self._view: View | None = None
        if self._on_v5:
            error = conditions.prediction_error
            self._view = View(self.frame, self.pitch, self._writer, rules, error, same_errors)
        self.info = self.frame.packet.game_info
        self.ball = self.frame.packet.game_ball.physics.location
        self._scorekeeper = Scorekeeper(self.frame)
        self._phase_began = FIRST_FRAME
        self._chats: list[deque[int]] = [deque(maxlen=_CHATS) for _ in players]
        self._post: list[tuple[int, int, Reply]] = []  # when it is due, its sender, and the mail
        self._real_time = conditions.real_time
        self._frame_due = 0.0
        for remote, (_, link) in zip(remotes, self._seats, strict=True):
            ready = remote.receive()
            link.health.startup = ready.at - remote.launched_at
            remote.own_seconds += ready.seconds
        self._writer.write(FIRST_FRAME)
        self.set_phase(Phase.PLAY)

    def set_phase(self, phase: Phase) -> None:
        self.frame.phase, self._phase_began = phase, self.frame.number
        self.frame.live = phase in (Phase.KICKOFF, Phase.PLAY)
        # The game calls the round active during the overtime countdown, although nothing can move.
        overtime_countdown = phase is Phase.COUNTDOWN and self.info.is_overtime
        self.info.is_round_active = self.frame.live or overtime_countdown
        self.info.is_kickoff_pause = phase is Phase.KICKOFF
        self.info.is_match_ended = phase is Phase.ENDED

    def set_state(self, state: PlainState) -> None:
        self.pitch.set_state(state)
        self._writer.write(self.frame.number)
        self._predictor.restart(self.frame.number)
        self.frame.threat = self._predictor.threat
        if self._view:
            self._view.restart()

    def open_with(self, state: PlainState, *, kickoff: bool) -> None:
        """Begin an episode, which has no clock."""
        self.info.is_unlimited_time = True
        (self.kick_off if kickoff else self.start_from)(state)

    def start_from(self, state: PlainState) -> None:
        """Show the bots `state` with the round inactive while the suspension settles, then play."""
        self.set_phase(Phase.COUNTDOWN)
        for _ in range(_WARM_UP):
            self.set_state(state)
            self.tick()
        self.set_state(state)
        self.set_phase(Phase.PLAY)

    def kick_off(self, state: PlainState | None = None) -> None:
        """Line up, on random spawns unless `state` places the cars, and count down."""
        self.pitch.set_kickoff()
        self.set_state(state or {})
        if self.rules.countdown:
            self.wait(Phase.COUNTDOWN, _COUNTDOWN)
        self.set_phase(Phase.KICKOFF)

    def wait(self, phase: Phase, ticks: int) -> None:
        """Dead time. Bots see its start and end in full, and a sample of the packets between."""
        self.set_phase(phase)
        for tick in range(ticks):
            edge = not _DEAD_TIME_STRIDE <= tick < ticks - 2 * _DEAD_TIME_STRIDE
            self.tick(ask=edge or self._real_time or self.frame.number % _DEAD_TIME_STRIDE == 0)

    def tick(self, *, ask: bool = True) -> None:
        frame = self.frame
        drawn = self._clock.draws()
        states = self._ask_bots(offer=drawn and ask and not self.bots_asleep)
        if drawn:
            self._held = [link.controls(frame.number) for link in self.links]
            for index, link in self.stand_ins.items():
                offered, stand_in = link.controls(frame.number), self.players[index].bot.stand_in
                if stand_in and stand_in.drives(frame.labels[index], frame.roles[index]):
                    self._held[index] = offered
        frame.controls[:] = self._held if frame.live else [NO_CONTROLS] * len(self.links)
        for observer in self.observers:
            observer(frame)

        self.pitch.step(frame.controls)
        frame.number += 1
        threat_before = frame.threat
        self._writer.write(frame.number)
        if not self.bots_asleep:
            self._predictor.follow(frame.number, touched=bool(frame.touches))
        frame.threat = self._predictor.threat
        if self._view:
            self._view.follow(predict=not self.bots_asleep)
        for state in states:
            self.set_state(state)
        if frame.live:
            self._scorekeeper.note_step(threat_before)
        if frame.phase is Phase.KICKOFF:
            waited = frame.number - self._phase_began
            self.info.is_kickoff_pause = waited < _KICKOFF_FLAG
            if frame.touches or waited >= _KICKOFF_TIMEOUT:
                self.set_phase(Phase.PLAY)
        if frame.live and abs(self.ball.y) > GOAL_LINE:
            self._scorekeeper.note_goal(int(self.ball.y < 0))
            self.set_phase(Phase.GOAL)

    def finish(self) -> None:
        for _, link in self._seats:
            link.finish()

    def _ask_bots(self, *, offer: bool) -> list[PlainState]:
        """Every bot thinks at once. Answers are read in index order, so that runs repeat."""
        frame, predictor = self.frame, self._predictor
        if offer:
            v4 = Tick(self._writer.as_bytes(), predictor.path, predictor.first_slice, [])
            v5 = self._view.tick() if self._view else v4
            for _, link in self._seats:
                link.offer(frame.number, v5 if link in self._on_v5 else v4, live=frame.live)
        for _, link in self._seats:
            link.send(by=inf if self._prompt else frame.number)
        if self._real_time and not self.bots_asleep:
            now = time.perf_counter()
            self._frame_due = max(self._frame_due, now - _MOST_LAG) + 1 / TICK_RATE
            time.sleep(max(0.0, self._frame_due - now))
        states = []
        for index, link in enumerate(self.links):
            for due, reply in link.collect():
                frame.labels[index], frame.roles[index] = reply.label, reply.role
                if reply.groups:
                    frame.drawings[index].update(reply.groups)
                if reply.explanation:
                    frame.explanations[index] = json.loads(reply.explanation)
                if reply.mail:
                    self._post.append((due, index, reply))
                states += reply.states
        self._post.sort(key=itemgetter(0, 1))
        while self._post and self._post[0][0] <= frame.number:
            self._relay(*self._post.pop(0)[1:])
        for link in self.stand_ins.values():
            link.collect()  # only its controls count: the car's own bot draws and speaks for it
        return states if self.rules.state_setting else []

    def _relay(self, sender: int, reply: Reply) -> None:
        """Team messages take as long as controls. They then reach every other bot, opponents too,
        with its next packet.
        """
        recent, teams = self._chats[sender], self.pitch.teams
        for letter in reply.mail:
            team_only = isinstance(letter, Chat | Message) and letter.team_only
            if isinstance(letter, Chat):
                if len(recent) == _CHATS and self.frame.number - recent[0] < _CHAT_TICKS:
                    continue
                recent.append(self.frame.number)
            for index, link in self._seats:
                if index != sender and not (team_only and teams[index] != teams[sender]):
                    on_v5 = link in self._on_v5
                    link.mail += for_v5(letter, sender, teams[sender]) if on_v5 else for_v4(letter)

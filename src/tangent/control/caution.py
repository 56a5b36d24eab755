"""The last look at any controls: swerve or brake rather than knock the ball into our own net.

Routes take no account of the ball, and a rehearsal passes a plan that misses it by a hair. So the
car is rolled on by a simple model, and is left alone for as long as it could still get out of it.
"""

from tangent.control.controls import Controls
from tangent.control.flips import FLIP_DURATION
from tangent.physics import field, kinematics
from tangent.physics.curvature import max_curvature
from tangent.physics.rules import TICK
from tangent.physics.scalars import clamp, sign
from tangent.physics.vectors import Vec3, flat_distance, from_heading
from tangent.world import World

_STEP = 4  # ticks
_HELD, _ESCAPE = 4, 12  # steps on the given controls, and then on the way out
_FLIGHT = round(FLIP_DURATION / TICK / _STEP)  # steps for which a jump cannot be steered
_WHEEL = 0.4  # share of a change of lock that acts within a step
_BERTH = 15.0  # uu
_POST_ROOM = 120.0  # uu from a post, within which its foot turns a car inwards
_CLEAR = field.POST - _POST_ROOM
_HOP = 100.0  # uu more, for a car in the air
_REBOUND = 1.5  # the ball's gain in speed, for each uu/s at which the car meets it
_GRAZE = 350.0  # uu/s that the lightest touch is taken to give, as more will follow
_ASKEW = (-0.3, 0.0, 0.3)  # rad by which a touch may go otherwise than expected
_LOOKS = (0.0, 0.5)  # s ahead
_CHANGE = 400.0  # uu/s towards our net that the car may gain before a touch
_PAST_SAVING = 2.5  # s from our net


def minding_our_net(world: World, controls: Controls) -> Controls:
    me, path = world.me, world.path
    doomed = path.ends_in(-me.attacks) and path.playable_until < world.time + _PAST_SAVING
    reach = 400.0 + (me.velocity - world.ball.velocity).length() * (0.6 + controls.jump)
    near = flat_distance(me.position, world.ball.position) < reach
    if doomed or not (near and me.on_wheels and not me.on_wall and me.rules.soccar_goals):
        return controls
    if not any(_is_in_range(world, world.time + ahead) for ahead in _LOOKS):
        return controls
    if controls.jump:
        # The wheels touch for some ticks of a jump. Let go then, and the next press is a dodge.
        if me.jump_held or not _concedes(world, [Controls(sign(me.speed), jump=True)] * _FLIGHT):
            return controls
        controls = controls._replace(jump=False)
    away = -sign((world.ball.position - me.position).dot(me.right) * me.speed)
    pedals = controls.throttle, -sign(me.speed), sign(me.speed)
    escapes = [Controls(throttle, steer) for throttle in pedals for steer in (away, -away)]
    if not all(_concedes(world, [controls] * _HELD + [way] * _ESCAPE) for way in escapes):
        return controls
    braking = Controls(pedals[1], away)
    return next((way for way in escapes if not _concedes(world, [way] * _ESCAPE)), braking)


def _is_in_range(world: World, time: float) -> bool:
    """Whether any touch then could reach our net in time. It spares most ticks the model."""
    end, rolling = -world.me.attacks, world.path.velocity(time)
    closing = (world.me.velocity - rolling).flat()
    homeward = (closing.length() + closing.y * end) / 2.0 + _ASKEW[-1] * closing.length()
    pace = rolling.y * end + _REBOUND * (homeward + _CHANGE)
    return field.HALF_LENGTH - world.path.position(time).y * end < pace * _PAST_SAVING


def _concedes(world: World, steps: list[Controls]) -> bool:
    """Whether these controls lead to a touch that may go in."""
    me, box, dt = world.me, world.me.hitbox, _STEP * TICK
    place, heading, turning = me.position, me.forward.heading(), me.spin.z
    motion = kinematics.Motion(me.speed, me.boost)
    for count, controls in enumerate(steps, 1):
        motion = kinematics.step(motion, controls.throttle, controls.boost, me.rules, dt=dt)
        turning += _WHEEL * (controls.steer * max_curvature(motion.speed) * motion.speed - turning)
        heading += turning * dt
        velocity = from_heading(heading) * motion.speed
        place += velocity * dt
        if abs(place.y) > field.HALF_LENGTH - _POST_ROOM and abs(place.x) < field.POST:
            place = place._replace(x=clamp(place.x, -_CLEAR, _CLEAR))
        ball = world.path.position(world.time + count * dt)
        berth = me.rules.ball_radius + _BERTH + _HOP * controls.jump
        if flat_distance(ball, place) > berth + box.length:
            continue
        offset = (ball - place).turned(-heading)
        if (gap := box.outside(offset)).length() < berth:
            push = (gap.unit() + (offset - box.offset).unit()).flat().unit().turned(heading)
            rolling = world.path.velocity(world.time + count * dt)
            blow = max(_REBOUND * (velocity - rolling).dot(push), _GRAZE)
            if any(_goes_in(world, ball, rolling + push.turned(a) * blow) for a in _ASKEW):
                return True
            if blow > _GRAZE:
                return False
    return False


def _goes_in(world: World, ball: Vec3, velocity: Vec3) -> bool:
    end, radius = -world.me.attacks, world.rules.ball_radius
    depth, closing = field.HALF_LENGTH + radius - ball.y * end, velocity.y * end
    if not 0.0 < depth < closing * _PAST_SAVING:
        return False
    at_the_line = ball.x + velocity.x * max(depth - 2.0 * radius, 0.0) / closing
    return abs(at_the_line) < field.POST + radius

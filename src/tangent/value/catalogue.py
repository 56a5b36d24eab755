"""Every term of the evaluator."""

from tangent.value import costs, directness, next_play, stakes

TERMS = (
    next_play.NEXT_PLAY,
    directness.DIRECTNESS,
    costs.TIME,
    costs.RELEASE,
    costs.BOOST,
    costs.BLIND_JUMP,
    costs.STRAY_TOUCH,
    costs.OFF_SQUARE,
    stakes.LAST_BALL,
)

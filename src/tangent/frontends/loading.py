"""Builds the pipeline for this match, with rehearsal wherever it can be had."""

from tangent.pipeline import Pipeline
from tangent.search.plain import PlainChooser
from tangent.tuning import Tuning
from tangent.world import Car


def build_pipeline(me: Car, tuning: Tuning) -> tuple[Pipeline, str | None]:
    """The pipeline, and why it plays without rehearsal if it does."""
    if not tuning.rehearsal:
        reason = "it is switched off in bot.cfg"
    elif not me.rules.standard_arena:
        reason = "the arena or ball is not the standard one"
    else:
        try:
            # Imported here so that a machine without RocketSim still has a bot.
            from tangent.search.rehearsing import RehearsingChooser

            return Pipeline(RehearsingChooser(me, tuning), tuning), None
        except (ImportError, OSError, RuntimeError) as error:
            reason = f"RocketSim or its meshes could not be loaded ({error})"
    return Pipeline(PlainChooser(), tuning), reason

"""Builds the pipeline for this match, with rehearsal wherever it can be had."""

from tangent.frontends import probe
from tangent.pipeline import Pipeline
from tangent.search.plain import PlainChooser
from tangent.tuning import Tuning
from tangent.world import Car


def build_pipeline(me: Car, tuning: Tuning) -> tuple[Pipeline, str | None]:
    """The pipeline, and why it plays without rehearsal if it does."""
    if not tuning.rehearsal:
        reason = "it is switched off in bot.cfg, by name or by a low level"
    elif me.rules.unmodelled:
        reason = f"{me.rules.unmodelled} is not the standard one"
    else:
        if not (fault := probe.simulator_fault()):
            try:
                # Imported here so that a machine without RocketSim still has a bot.
                from tangent.search.rehearsing import RehearsingChooser

                return Pipeline(RehearsingChooser(me, tuning), tuning), None
            except (ImportError, OSError, RuntimeError) as error:
                fault = str(error)
        reason = f"RocketSim or its meshes could not be loaded ({fault}). {probe.REMEDY}"
    return Pipeline(PlainChooser(), tuning), reason

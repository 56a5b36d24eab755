"""Prints the parameters of a copy of Tangent: `python -m tangent_lab.tuning.probe CFG`.

It runs in a process of its own, so that the copy's `tangent` is loaded and not the lab's.
"""

import json
import sys
from contextlib import redirect_stdout

from rlbot.parsing.bot_config_bundle import get_bot_config_bundle
from rlbot.utils.class_importer import import_agent

if __name__ == "__main__":
    with redirect_stdout(sys.stderr):
        import_agent(get_bot_config_bundle(sys.argv[1]).python_file)
    parameters = getattr(sys.modules.get("tangent.tuning"), "PARAMETERS", {})
    rows = [[p.name, p.default, p.low, p.high, p.unit, p.meaning] for p in parameters.values()]
    print(json.dumps(rows))

"""The kickoff book, as `tangent fit kickoffs` wrote it.

Both tables go by spawn: corner, off centre, back. A run-up is under the swing that it is for. A
finish has its prior: the goals that it was worth in the 10 s from the start.
"""

from tangent.control.kickoff import Finish, RunUp

RUN_UPS = (
    {
        -300.0: RunUp(914.0, -0.04, 1.0, 0.4),
        -150.0: RunUp(949.0, -0.13, 1.0, 0.51),
        0.0: RunUp(881.0, 0.2, -1.0, 0.59),
        150.0: RunUp(936.0, 0.09, -1.0, 0.4),
        300.0: RunUp(963.0, 0.02, -1.0, 0.35),
    },
    {
        -300.0: RunUp(922.0, 0.03, 1.0, 0.4),
        -150.0: RunUp(894.0, 0.02, 1.0, 0.33),
        0.0: RunUp(978.0, 0.16, -1.0, 0.32),
        150.0: RunUp(970.0, 0.13, -1.0, 0.38),
        300.0: RunUp(958.0, 0.08, -1.0, 0.33),
    },
    {
        -300.0: RunUp(970.0, -0.05, 1.0, 0.33),
        -150.0: RunUp(1006.0, -0.06, 1.0, 0.27),
        0.0: RunUp(1006.0, 0.1, -1.0, 0.29),
        150.0: RunUp(1004.0, 0.06, -1.0, 0.27),
        300.0: RunUp(972.0, 0.06, -1.0, 0.29),
    },
)
FINISHES = (
    {
        Finish(-25.0, 0.02, -0.05, 1.9, 240.0): 0.32,
        Finish(-35.0, 0.0, 0.0, 0.0, -370.0): 0.31,
        Finish(-60.0, 0.03, -0.04, 0.8, -250.0): 0.27,
    },
    {
        Finish(-20.0, 0.12, -0.01, -0.9, 510.0): 0.43,
        Finish(-5.0, 0.12, 0.02, -1.2, 450.0): 0.35,
        Finish(5.0, 0.13, -0.02, -1.2, 380.0): 0.32,
    },
    {
        Finish(55.0, 0.13, 0.01, -1.7, 400.0): 0.37,
        Finish(30.0, 0.15, 0.02, -1.2, 370.0): 0.21,
        Finish(40.0, 0.21, 0.02, -0.9, 320.0): 0.06,
    },
)

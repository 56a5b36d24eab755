"""The kickoff book, as `tangent fit kickoffs` wrote it.

Both tables go by spawn: corner, off centre, back. A run-up is under the swing that it is for. A
finish has its prior: the goals that it was worth in the 10 s from the start.
"""

from tangent.control.kickoff import Finish, RunUp

RUN_UPS = (
    {
        -450.0: RunUp(980.0, 0.04, 1.0, 0.36),
        -250.0: RunUp(1006.0, -0.03, 1.0, 0.32),
        0.0: RunUp(881.0, 0.2, -1.0, 0.59),
        250.0: RunUp(936.0, 0.04, -1.0, 0.34),
        450.0: RunUp(907.0, -0.05, -1.0, 0.35),
    },
    {
        -450.0: RunUp(990.0, 0.05, 1.0, 0.49),
        -250.0: RunUp(961.0, -0.0, 1.0, 0.43),
        0.0: RunUp(978.0, 0.16, -1.0, 0.32),
        250.0: RunUp(973.0, 0.1, -1.0, 0.37),
        450.0: RunUp(943.0, 0.05, -1.0, 0.37),
    },
    {
        -450.0: RunUp(940.0, -0.05, 1.0, 0.35),
        -250.0: RunUp(952.0, -0.07, 1.0, 0.33),
        0.0: RunUp(1006.0, 0.1, -1.0, 0.29),
        250.0: RunUp(956.0, 0.1, -1.0, 0.37),
        450.0: RunUp(909.0, 0.01, -1.0, 0.29),
    },
)
FINISHES = (
    {
        Finish(-10.0, 0.04, -0.04, 1.6, 180.0): 0.61,
        Finish(0.0, 0.02, -0.07, 1.3, 170.0): 0.54,
        Finish(-20.0, 0.02, -0.06, 0.9, 420.0): 0.51,
    },
    {
        Finish(15.0, 0.11, 0.0, -1.4, 550.0): 0.38,
        Finish(25.0, 0.11, -0.04, -1.1, 500.0): 0.33,
        Finish(5.0, 0.12, -0.02, -1.0, 640.0): 0.31,
    },
    {
        Finish(35.0, 0.1, -0.01, -1.6, -230.0): 0.39,
        Finish(50.0, 0.09, 0.02, -1.7, 330.0): 0.39,
        Finish(45.0, 0.1, 0.01, -1.5, 80.0): 0.37,
    },
)

"""The kickoff book, as `tangent fit kickoffs` wrote it.

Finishes go by spawn: right corner, left corner, right off centre, left off centre, back. Each has
its prior: the goals that it was worth in the 10 s from the start. Two spawns that mirror each other
share their run-ups, each of which is under the swing that it is for.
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
        Finish(-95.0, 0.25, -0.03, -2.3, -200.0): 0.46,
        Finish(-70.0, 0.0, 0.0, 0.0, -260.0): 0.43,
        Finish(-55.0, 0.27, 0.05, -2.2, -220.0): 0.42,
    },
    {
        Finish(-20.0, 0.11, 0.0, -1.2, 640.0): 0.46,
        Finish(25.0, 0.11, -0.03, -1.0, 520.0): 0.41,
        Finish(0.0, 0.13, -0.03, -1.2, 650.0): 0.36,
    },
    {
        Finish(50.0, 0.1, -0.01, -1.5, -380.0): 0.4,
        Finish(10.0, 0.08, 0.0, -1.3, -210.0): 0.31,
        Finish(25.0, 0.11, 0.02, -1.5, 80.0): 0.28,
    },
    {
        Finish(35.0, 0.1, -0.01, -1.6, -230.0): 0.39,
        Finish(50.0, 0.09, 0.02, -1.7, 330.0): 0.39,
        Finish(45.0, 0.1, 0.01, -1.5, 80.0): 0.37,
    },
)

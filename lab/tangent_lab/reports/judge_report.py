"""What `tangent fit judge` prints."""

from collections.abc import Mapping

from tangent_lab.judge.marks import SOON, Marks
from tangent_lab.reports.figures import figure
from tangent_lab.reports.text import say, show_table


def show_marks(marks: Mapping[int, Marks]) -> None:
    errors = [
        (
            *(f"{size}v{size}", m.games, f"{m.minutes:.0f}", m.goals),
            *(f"{m.error:.3f}", f"{m.level_error:.3f}", figure(m.explained, ".0%")),
        )
        for size, m in marks.items()
    ]
    header = ["Games", "Minutes", "Goals", "Error", "If all were level", "Variance explained"]
    show_table("Held out", header, errors)
    say(f"An error is the root mean square of the value less the net goals of the next {SOON:g} s.")
    bands = [
        (
            f"{size}v{size}",
            f"{b.low:g} to {b.high:g}",
            f"{b.share:.0%}",
            f"{b.judged:.2f}",
            f"{b.real:.2f}",
        )
        for size, m in marks.items()
        for b in m.calibration
    ]
    show_table("Calibration", ["A team's lead", "Moments", "Judged", "Came true"], bands)

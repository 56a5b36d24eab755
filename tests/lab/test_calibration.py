import csv

import pytest

from tangent.control.controls import Controls
from tangent_lab.calibration.drift import Replay
from tangent_lab.calibration.recordings import read_recording
from tangent_lab.calibration.rig import Rig, car_on_floor
from tangent_lab.errors import LabError


def record(path, boost=100.0):
    """A drive with a powerslide and a flip, written as the game's recordings are."""
    rig, rows = Rig(car_on_floor(0, -3000, 1.0, 800, boost)), []
    for tick in range(240):
        jump = tick in (*range(150, 156), 160)
        controls = Controls(1, 0.3, -(tick == 160), 0, 0, tick < 70, jump, 80 < tick < 120)
        rig.step(controls)
        state = rig.arena.get_gym_state()[3][0]
        row = {"time": 50 + rig.time} | {f"player0_{k}": v for k, v in controls._asdict().items()}
        row |= {f"player0_rot_{axis}": state[14 + i] for i, axis in enumerate("wxyz")}
        for name, vector in zip(("loc", "vel", "ang"), rig.car[:3], strict=True):
            row |= {f"player0_{name}_{axis}": v for axis, v in zip("xyz", vector, strict=True)}
            row |= {f"ball_{name}_{axis}": 1500 * (name + axis == "locz") for axis in "xyz"}
        rows.append(row)
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def test_tracking_follows_a_recording_that_single_packets_lose(tmp_path):
    drifts = list(Replay(read_recording(record(tmp_path / "a.csv")), 0).drifts())
    assert max(drift.tracked for drift in drifts) < 10
    assert max(drift.untracked for drift in drifts) > 50


def test_boosting_on_an_empty_tank_is_named_as_the_cause(tmp_path):
    drifts = Replay(read_recording(record(tmp_path / "a.csv", boost=0)), 0).drifts()
    assert max(drifts, key=lambda drift: drift.tracked).circumstance == "boost held, tank empty"


def test_a_recording_saved_by_a_spreadsheet_reads_the_same(tmp_path):
    clean, saved = record(tmp_path / "a.csv"), tmp_path / "b.csv"
    saved.write_text(clean.read_text().upper().replace(",", ", ") + ",,\n\n", encoding="utf-8-sig")
    assert read_recording(saved) == read_recording(clean)


@pytest.mark.parametrize(
    ("old", "new", "message"), [(",", ";", "comma-separated"), ("True", "ja", "line 2")]
)
def test_a_bad_recording_is_explained(tmp_path, old, new, message):
    path = record(tmp_path / "a.csv")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(LabError, match=message):
        read_recording(path)


def test_calibrate_prints_each_estimator_and_draws_the_plot(tangent, tmp_path):
    output = tangent("calibrate", "--runs", "5", "--plot", tmp_path / "c.png")
    assert [output.count(name) for name in ("planner", "basic", "straight")] == [2, 2, 2]
    assert (tmp_path / "c.png").read_bytes().startswith(b"\x89PNG")

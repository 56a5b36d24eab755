import csv
import json
import re

import pytest

from tangent.control.controls import Controls
from tangent_lab.calibration.drift import Replay
from tangent_lab.calibration.recordings import read_recording
from tangent_lab.calibration.rig import Rig, car_on_floor
from tangent_lab.errors import LabError
from tests.lab.helpers import row


def record(path, boost=100.0):
    """A drive with a powerslide and a flip, written as the game's recordings are."""
    rig, rows = Rig(car_on_floor(0, -3000, 1.0, 800, boost)), []
    for tick in range(240):
        jump = tick in (*range(150, 156), 160)
        controls = Controls(1, 0.3, -(tick == 160), 0, 0, tick < 70, jump, 80 < tick < 120)
        rig.step(controls)
        state = rig.arena.get_gym_state()[3][0]
        cells = {"time": 50 + rig.time} | {f"player0_{k}": v for k, v in controls._asdict().items()}
        cells |= {f"player0_rot_{axis}": state[14 + i] for i, axis in enumerate("wxyz")}
        for name, vector in zip(("loc", "vel", "ang"), rig.car[:3], strict=True):
            cells |= {f"player0_{name}_{axis}": v for axis, v in zip("xyz", vector, strict=True)}
            cells |= {f"ball_{name}_{axis}": 1500 * (name + axis == "locz") for axis in "xyz"}
        rows.append(cells)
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


def german(text):
    return text.translate(str.maketrans(",.", ";,")).replace("True", "WAHR")


def quoted_commas(text):
    return re.sub(r"(-?\d+)\.([\de-]+)", r'"\1,\2"', text)


def thousands(text):
    return re.sub(r"(?<![\d,])(\d)(\d{3},)", r"\1.\2", german(text))


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return record(tmp_path_factory.mktemp("clean") / "a.csv")


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text.upper().replace(",", ", ") + ",,\n\n", "utf-8-sig"),
        (lambda text: text.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        (lambda text: "Aufnahme über Köln;;\n\n" + german(text), "cp1252"),
        (lambda text: german(text).replace(";", "\t"), "utf-16"),
        (lambda text: "sep=;\r" + text.replace(",", ";").replace("\n", "\r"), "utf-8"),
        (quoted_commas, "utf-8"),
        (thousands, "utf-8"),
    ],
)
def test_a_recording_saved_by_a_spreadsheet_reads_the_same(clean, tmp_path, change, encoding):
    saved = tmp_path / "b.csv"
    saved.write_bytes(change(clean.read_text()).encode(encoding))
    assert read_recording(saved) == read_recording(clean)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("True", "perhaps", "line 2: player0_boost is 'perhaps'"),
        (",1500", ',"1,500"', "line 2: ball_loc_z is '1,500'.*decimal mark"),
        (",1500", ",1500,5", "line 2: more cells than the header"),
        (",1500", ",nan", "line 2: ball_loc_z is 'nan', not a number"),
        (",1500", ",", "line 2: no value for the column ball_loc_z"),
        ("\n51.", "\n49.", "the time goes back"),
        ("ball_loc_y", "ball_loc_z", "two columns named ball_loc_z"),
        ("ball_loc_x", "x", "header with the column ball_loc_x"),
    ],
)
def test_a_bad_or_ambiguous_recording_is_explained(clean, tmp_path, old, new, message):
    path = tmp_path / "a.csv"
    path.write_text(clean.read_text().replace(old, new))
    with pytest.raises(LabError, match=message):
        read_recording(path)


def test_unicode_text_from_a_spreadsheet_is_found_among_notes(tangent, clean, tmp_path):
    (tmp_path / "a.TXT").write_text(clean.read_text().replace(",", "\t"), encoding="utf-16")
    (tmp_path / "notes.txt").write_text("Recorded on Tuesday.")
    expected = tangent("calibrate", "--recordings", clean.parent)
    output = tangent("calibrate", "--recordings", tmp_path)
    assert output == f"Passed over notes.txt, which is not a recording.\n{expected}"


@pytest.mark.parametrize("option", ["--runs=500", "--seed=3", "--plot=c.png"])
def test_an_option_for_driven_runs_is_refused_with_recordings(tangent, clean, option):
    output = tangent("calibrate", "--recordings", clean.parent, option, code=2)
    assert f"{option.partition('=')[0]} would do nothing" in output


def test_calibrate_prints_each_estimator_and_draws_the_plot(tangent, tmp_path):
    output = tangent(
        "calibrate", "--runs", "5", "--seed", "3", "--plot", "c.png", "--json", "c.json"
    )
    assert [output.count(name) for name in ("planner", "basic", "straight")] == [2, 2, 2]
    assert (tmp_path / "c.png").read_bytes().startswith(b"\x89PNG")
    data = json.loads((tmp_path / "c.json").read_text())
    planner = data["eta_error"]["direct"]["planner"]
    assert row(output, "planner") == ["5", f"{planner['median']:.1%}", f"{planner['p90']:.1%}"]
    assert (data["seeds"], len(data["runs"])) == ([3], 10)


def test_the_drift_of_recordings_is_written_as_it_is_printed(tangent, clean, tmp_path):
    output = tangent("calibrate", "--recordings", clean.parent, "--json", "drift.json")
    data = json.loads((tmp_path / "drift.json").read_text())
    tracked = data["drift"]["0.5"]["all"]["tracked"]
    assert row(output, "all")[:2] == [str(tracked["count"]), f"{tracked['median']:.1f}"]
    assert data["recordings"] == ["a.csv"]

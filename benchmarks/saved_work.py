"""An action with empty work and with a finished course, and `lessons report` on a class.

    python benchmarks/saved_work.py [STUDENTS ...]

The finished course is that of tests/released. In the class, every drawing and game is shifted by
a different amount for each student, so that no cache can mark two students at once.
"""

import argparse
import contextlib
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import lessons_lib as ll

ROOT = Path(__file__).parents[1]
FINISHED = ROOT / "tests/released/61b1a8a/every-widget.json"


def actions(folder: Path) -> None:
    pads = {}
    for name in ("empty work", "a finished course"):
        (folder / name / "my-work").mkdir(parents=True)
        if "finished" in name:
            shutil.copy(FINISHED, folder / name / "my-work/work-0123abcd.json")
        with contextlib.chdir(folder / name):
            lesson = ll.lesson("01-handshakes")
        for exercise in lesson._exercises:
            if "own" not in exercise:
                lesson.exercise(exercise)
        pads[name] = lesson.keep("benchmark", ll.sketch(ll.gallery.house()))
    times = {name: [] for name in pads}
    for action in ("add", "undo") * 200:
        for name, pad in pads.items():
            began = time.perf_counter()
            pad.act(action)
            times[name].append(1000 * (time.perf_counter() - began))
    empty, finished = map(statistics.median, times.values())
    print(f"An action: {empty:.2f} ms empty, {finished:.2f} ms finished: {finished / empty:.2f}")


def shifted(data: object, by: int) -> object:
    """Each list of points in a game is measured from its first, so moving that moves them all."""
    if isinstance(data, list):
        return [shifted(each, by) for each in data]
    if not isinstance(data, dict):
        return data
    if "spots" in data and "edges" in data:
        spots, *edges = (
            [points[0] + by, *points[1:]] for points in [data["spots"], *data["edges"]]
        )
        return data | {"spots": spots, "edges": edges}
    if "pos" in data:
        return data | {"pos": [data["pos"][0] + by / 1000, data["pos"][1]]}
    return {key: shifted(value, by) for key, value in data.items()}


def report(folder: Path, students: int) -> None:
    folder.mkdir()
    work = json.loads(FINISHED.read_bytes())
    for number in range(students):
        own = shifted(work, number + 1) | {"student": f"Student {number}"}
        (folder / f"{number}.json").write_text(json.dumps(own, separators=(",", ":")))
    command = [sys.executable, "-m", "lessons_lib", "report", folder]
    began = time.perf_counter()
    said = subprocess.run(command, check=True, capture_output=True)
    seconds, doubts = time.perf_counter() - began, said.stdout.count(b"Not confirmed")
    print(f"{students} students: {seconds:.1f} s, {doubts} not confirmed", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("students", nargs="*", type=int, default=[30, 300])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        actions(Path(scratch))
        for count in args.students:
            report(Path(scratch, str(count)), count)

"""Take docs/class.png again: the teacher's page, with simulated students.

python tests/browser/class_picture.py
"""

import random
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "classroom"))

from hosted_site import chromium
from live_class import Student, Teacher, tried
from playwright.sync_api import expect
from test_live_lesson import teaching

from lessons_lib.classroom.catalogue import lessons_in
from lessons_lib.coursework.exercises.kind import raw_of

ROOT = Path(__file__).parents[2]
NAMES = ("Alder", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Maple", "Oak")


def work(student, exercises, chance):
    reached = list(exercises.values())[: chance.randint(2, 8)]
    for exercise in reached:
        events = [tried(raw_of(exercise, exercise.answer), hints=int(chance.random() < 0.2))]
        if exercise is reached[-1] and exercise.mistakes:
            wrong = chance.choice([*exercise.mistakes.values()])
            events = [tried(raw_of(exercise, wrong), "wrong")] * chance.choice((1, 3))
        student.put(f"01-handshakes/exercise/{exercise.id}", *events)


def main():
    exercises = lessons_in(None)[1].exercises
    with (
        tempfile.TemporaryDirectory() as folder,
        teaching(folder) as address,
        chromium() as browser,
    ):
        (teacher := Teacher(address)).new_class("Rehearsal")
        students = [Student(teacher.host, teacher.code, name) for name in NAMES]
        for number, student in enumerate(students):
            work(student, exercises, random.Random(number))
        (page := browser.new_page(viewport={"width": 1200, "height": 700})).goto(address)
        expect(page.locator(".grid tr", has_text=NAMES[-1]).locator(".at-once")).not_to_have_count(
            0
        )
        page.wait_for_timeout(3000)
        page.screenshot(path=ROOT / "docs" / "class.png")


if __name__ == "__main__":
    main()

"""Does every slide of every lesson fit the screen, and how large is its type?

    python benchmarks/slides.py [LESSON ...] [--lang zh-Hans] [--pictures FOLDER]

Each slide is measured at 1280 × 720 and 1920 × 1080, and again with its proof stepped through or
its solution shown. Type is measured at 1280 × 720, in pictures too.
The exit code is 1 if anything overflows or fails, or if any type is under 20 px.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from lessons_lib.classroom.catalogue import find_lesson, lessons_in
from lessons_lib.core.language import current_language, set_language

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "browser"))
from lab import _BROWSER_FLAGS, find_browser
from slide_show import SlideShow, presenting


def sweep(browser, lesson, pictures):
    began, sizes = time.monotonic(), {}
    with presenting(lesson.notebook, "--lang", current_language()) as address:
        show = SlideShow(browser, address)
        seconds = time.monotonic() - began
        for state in show.states():
            for width, height in ((1920, 1080), (1280, 720)):
                show.resize(width, height)
                misfits, sizes[state] = show.misfits()
                show.problems += [f"slide {state} at {width}: {misfit}" for misfit in misfits]
            if pictures:
                show.page.screenshot(path=pictures / f"{lesson.name}-{state.zfill(2)}.png")
        show.page.close()
    least = min(sizes, key=sizes.get)
    print(
        f"{lesson.name:24} {show.count:3} slides, live in {seconds:4.1f} s. Smallest type: "
        f"median {statistics.median(sizes.values()):.0f} px, least {sizes[least]:.0f} px ({least})"
    )
    for problem in show.problems:
        print("   ", problem)
    return not show.problems


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each slide")
    parser.add_argument("--lang", default="en", help="the edition")
    args = parser.parse_args()
    set_language(args.lang)
    lessons = [find_lesson(name, None) for name in args.lessons] or lessons_in(None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=_BROWSER_FLAGS)
        results = [sweep(browser, lesson, args.pictures) for lesson in lessons]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())

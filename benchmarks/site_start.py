"""A cold start of a lesson's page, beside the same lesson as a JupyterLite notebook.

    python benchmarks/site_start.py [--runs N] [--lesson 01]

Both are served on loopback, compressed, by the same server, to a new Chromium for each run. The
clock runs from asking for the page until its title shows, and then its first live widget.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

from lessons_lib.classroom.catalogue import find_lesson
from lessons_lib.classroom.site.build import build_site

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "browser"))
from hosted_site import chromium, serving


def cold_start(site, address):
    """Seconds to the text and to the first widget, and megabytes sent by then."""
    sizes, seconds = [], []

    def count(handler):
        if handler.get_status() == 200 and handler.request.method == "GET":
            sizes.append(handler.get_content_size())

    with serving(site, count) as port, chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(600_000)
        started = time.perf_counter()
        page.goto(f"http://127.0.0.1:{port}/{address}", wait_until="commit")
        for part in (":is(.cell, .jp-Cell) h1", ".ll"):
            page.wait_for_function(f"() => document.querySelector('{part}')?.offsetHeight")
            seconds.append(time.perf_counter() - started)
        return *seconds, sum(sizes) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--lesson", default="01")
    args = parser.parse_args()
    name = find_lesson(args.lesson, None).name
    addresses = {
        "The notebook": f"notebooks/index.html?path={name}.ipynb",
        "The page": f"lessons/{name}.html",
    }
    with tempfile.TemporaryDirectory() as scratch:
        build_site(site := Path(scratch, "site"))
        # In turn, so that a change of load falls on both.
        runs = [[cold_start(site, each) for each in addresses.values()] for _ in range(args.runs)]
    medians = [
        [*map(statistics.median, zip(*each, strict=True))] for each in zip(*runs, strict=True)
    ]
    print("| | Text | First widget | Download |\n|---|--:|--:|--:|")
    for label, (text, widget, megabytes) in zip(addresses, medians, strict=True):
        print(f"| {label} | {text:.2f} s | {widget:.1f} s | {megabytes:.1f} MB |")
    print("| Ratio |", *(f"{ours / theirs:.2f} |" for theirs, ours in zip(*medians, strict=True)))


if __name__ == "__main__":
    main()

"""Every action of every widget, on the page and in JupyterLab, in a small and a large state.

    python benchmarks/actions.py [--rounds N] [--host page|lab] [WIDGET ...]

The clock runs from sending the action, as a touch does, until the first frame that is painted with
Python's answer. The student in wandering.py does whatever has been done least, and follows a plan
to reach the rarer states. The slowest come first, by their 95th percentile.
"""

import argparse
import json
import statistics
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from lessons_lib.classroom.site.build import build_site
from lessons_lib.core.course import copy_course

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "browser"))
from hosted_site import Tablet, chromium, serving
from lab import Lab

WANDERING = Path(__file__).with_name("wandering.py").read_text("utf-8")
SHOW = "wanderer = Wanderer(*chosen)\nwanderer.widget"
SEND = {
    "page": """({id, content}, buffers) =>
        python.postMessage({text: JSON.stringify({kind: "widget", id, content}), buffers})""",
    "lab": """({id, content}, buffers) => {
        const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
        const header = {msg_id: crypto.randomUUID(), msg_type: "comm_msg", session: kernel.clientId,
            username: "", version: "5.2", date: new Date().toISOString()};
        kernel.sendShellMessage({header, channel: "shell", metadata: {}, parent_header: {},
            buffers, content: {comm_id: id, data: {method: "custom", content}}});
    }""",
}
# Every view sets data-busy, and an animation changes the picture first.
TIME = """(output, message) => new Promise(async done => {
    // An animation would be taken for the answer.
    do await new Promise(requestAnimationFrame); while (output.querySelector("[data-busy=true]"));
    const began = performance.now();
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
    });
    observer.observe(output, {subtree: true, childList: true, attributeFilter: ["data-busy"]});
    (SEND)(message, message.file ? [new TextEncoder().encode(message.file).buffer] : []);
})"""


@contextmanager
def on_the_page():
    with tempfile.TemporaryDirectory() as folder:
        copy_course(course := Path(folder, "course"))
        nbformat.write(new_notebook(cells=[new_code_cell(SHOW)]), course / "actions.ipynb")
        build_site(site := Path(folder, "site"), course=course, report=len)
        with serving(site) as port, chromium() as browser:
            tab = Tablet(browser, f"http://127.0.0.1:{port}").read("actions")
            (cell := tab.cell(0)).get_by_text("Code, for the curious").click()

            def show():
                cell.locator(".run").evaluate("button => button.click()")
                cell.locator(".run:enabled").wait_for()

            yield tab, cell.locator(".outputs"), show


@contextmanager
def in_jupyterlab():
    with Lab() as lab:
        tab = lab.scratch([SHOW], run=False)
        yield tab, tab.output(0), tab.run_all


def next_message(tab):
    """In parts, since the page prints only so much at a time, and a saved game is longer."""
    size = tab.evaluate("len(message := wanderer.next())")
    parts = (tab.evaluate(f"message[{at}:{at + 8000}]") for at in range(0, size, 8000))
    return json.loads("".join(parts))


def measure(host, names, rounds, times, unreached):
    with {"page": on_the_page, "lab": in_jupyterlab}[host]() as (tab, output, show):
        tab.execute(WANDERING)
        for name in names or tab.evaluate("list(WIDGETS)"):
            reached = set()
            for size, state in enumerate(("small", "large")):
                tab.execute(f"chosen = {name!r}, {size}")
                show()
                output.evaluate("output => output.scrollIntoView()")
                actions = tab.evaluate("wanderer.actions()")
                for _step in range(rounds * min(len(actions), 16)):
                    if message := next_message(tab):
                        content = message["content"]
                        reached.add(action := content.get("to", content["action"]))
                        time = output.evaluate(TIME.replace("SEND", SEND[host]), message)
                        times[name, action, state, host].append(time)
                if errors := output.locator(".ll-error").all_text_contents():
                    print(name, state, host, *errors, file=sys.stderr)
            widget = name.partition(",")[0]
            unreached[widget] = unreached.get(widget, set(actions)) - reached


def at_95(times):
    return sorted(times)[round(0.95 * (len(times) - 1))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("widgets", nargs="*")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--host", choices=SEND, action="append")
    args, times, unreached = parser.parse_args(), defaultdict(list), {}
    for host in args.host or SEND:
        measure(host, args.widgets, args.rounds, times, unreached)
    print("| Widget | Action | State | Host | Count | Median, ms | 95%, ms |")
    print("|---|---|---|---|--:|--:|--:|")
    for key, each in sorted(times.items(), key=lambda pair: -at_95(pair[1])):
        figures = len(each), f"{statistics.median(each):.0f}", f"{at_95(each):.0f}"
        print("|", " | ".join(map(str, (*key, *figures))), "|")
    slow = sum(at_95(each) > 100 for each in times.values())
    print(f"\n{slow} of {len(times)} rows are over 100 ms. Not reached:")
    for name, actions in unreached.items():
        if actions:
            print(f"- {name}: {', '.join(sorted(actions))}")


if __name__ == "__main__":
    main()

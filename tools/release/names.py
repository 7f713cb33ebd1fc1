"""The names that the user docs show, with their arguments, and every command with its flags."""

import argparse
import inspect
import pkgutil
import re
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import lessons_lib as ll
from lessons_lib import commands

_DOCS = Path(__file__).parents[2] / "docs"
_FOR_DEVELOPERS = ("architecture", "benchmarks")
_PACKAGES = ("algorithms", "endings", "gallery", "planar", "proofs", "puzzles", "sprouts")
# Beside each package's `__all__`: a module or an expression, and the members that the docs show.
_MEMBERS = {
    "lessons_lib.classroom.worksheets.figures": (
        "lattice odd_vertices placed played relabelled route sorted_by_verdict spot_name town "
        "walked write_move written written_graph written_level"
    ),
    "lessons_lib.jupyter.settings": "beginner_settings",
    "lessons_lib.jupyter.stills": "before_saving",
    "lessons_lib.reasoning.small": "small_graphs",
    "lessons_lib.sprouts.written": "played write_move",
    "ll.algorithms.run('fleury', ll.gallery.house())": "finished steps trail",
    "ll.animate(ll.gallery.house())": "save",
    "ll.draw(ll.gallery.house())": "plot save svg",
    "ll.endings.ending(ll.endings.nested_loops(3))": "guards pharisees survivors",
    "ll.euler_trail(ll.gallery.house())": "edges vertices",
    "ll.lesson('01-handshakes')": "course exercise keep others pool",
    "ll.lesson('01-handshakes').exercise('four-odd')": "activity",
    "ll.planar.crossings(ll.gallery.k5())[0]": "kind reason",
    "ll.planar.faces(ll.gallery.cube())[0]": "sides vertices",
    "ll.planar.sphere(ll.gallery.cube())": "outside",
    "ll.planar.untangle(ll.planar.tangle(4))": "graph solved",
    "ll.puzzles.Level": "from_graph",
    "ll.puzzles.assess(ll.puzzles.levels()[0])": (
        "chance difficulty problems solutions to_add valid"
    ),
    "ll.puzzles.chance(ll.puzzles.levels()[0])": "difficulty exact percent samples value",
    "ll.puzzles.design()": "level",
    "ll.puzzles.levels()[0]": "graph",
    "ll.sketch()": "graph",
    "ll.sprouts.Game": "load",
    "ll.sprouts.Game(2)": "best_move draw play position save spots",
    "ll.sprouts.Position": "parse start",
    "ll.sprouts.Position.start(2)": "children",
    "ll.sprouts.board(2)": "game",
    "ll.trace(ll.gallery.house())": "trail",
    "ll.verdict(ll.gallery.house())": "kind odd reason strokes",
}
# The docs name these classes, but never call them.
_NEVER_CALLED = ("ll.Trail", "ll.Verdict", "ll.sprouts.IllegalMove", "ll.sprouts.Position")


def documented() -> dict[str, Any]:
    """What a release promises. Raises LookupError for a name that no page for users shows."""
    packages = {"ll": ll, **{f"ll.{name}": getattr(ll, name) for name in _PACKAGES}}
    found = [f"{owner}.{name}" for owner, each in packages.items() for name in each.__all__]
    found += [f"{owner}.{name}" for owner, members in _MEMBERS.items() for name in members.split()]
    words = _words_in_the_docs()
    if missing := [name for name in found if name.rpartition(".")[2] not in words]:
        raise LookupError(f"The user docs do not show {', '.join(missing)}")
    return arguments_of(found) | dict.fromkeys(_NEVER_CALLED)


def arguments_of(names: Iterable[str]) -> dict[str, Any]:
    """Today's arguments of each name, or None for a value. A name that has gone is left out."""

    @cache
    def owner_called(text: str) -> Any:
        return import_module(text) if text.startswith("lessons_lib.") else eval(text, {"ll": ll})

    found = {}
    for name in names:
        text, _dot, member = name.rpartition(".")
        if hasattr(owner := owner_called(text), member):
            value = getattr(owner, member)
            can_be_called = inspect.ismodule(owner) or inspect.isroutine(value)
            found[name] = _arguments(value) if can_be_called else None
    return found


def flags() -> dict[str, dict[str, Any]]:
    """For each command, what each of its flags and plain arguments takes."""
    subparsers = argparse.ArgumentParser().add_subparsers()
    for command in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{command.name}").add_to(subparsers)
    return {
        name: {
            flag: {
                "values": action.nargs,
                "default": str(action.default),
                "choices": list(action.choices or ()),
                "required": action.required,
            }
            for place, action in enumerate(parser._actions)
            for flag in action.option_strings or [f"argument {place}"]
        }
        for name, parser in subparsers.choices.items()
    }


def _words_in_the_docs() -> set[str]:
    """Those that are written as code."""
    pages = [page for page in _DOCS.glob("*.md") if page.stem not in _FOR_DEVELOPERS]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    return set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`\n]+`", text, re.DOTALL))))


def _arguments(value: Any) -> list[list[str | None]] | None:
    """Each argument's name, how it is passed, and its default if it has one."""
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in parameters
    ]

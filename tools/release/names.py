"""Every offered name with its arguments, and every command with its flags, as JSON data."""

import argparse
import inspect
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import lessons_lib as ll
from lessons_lib import commands
from lessons_lib.widgets.base import Source, Widget

_PACKAGES = ("algorithms", "endings", "gallery", "planar", "proofs", "puzzles", "sprouts")
_BY_PATH = {
    "classroom.worksheets.figures": (
        "lattice odd_vertices placed relabelled route sorted_by_verdict town walked written"
    ),
    "exercises.kinds.level": "written_level",
    "exercises.sheet": "written_graph",
    "jupyter.settings": "beginner_settings",
    "jupyter.stills": "before_saving",
    "sprouts.solver.build": "main",
    "sprouts.solver.proof": "main",
    "sprouts.written": "played read_move spot_name write_move",
}
# What the offered functions return, where that is of a class that has no offered name.
_RESULTS = (
    "ll.algorithms.run('fleury', ll.gallery.house())",
    "ll.animate(ll.gallery.house())",
    "ll.draw(ll.gallery.house())",
    "ll.endings.brussels(1)",
    "ll.endings.ending(ll.endings.nested_loops(3))",
    "ll.euler_trail(ll.gallery.house())",
    "ll.lesson('01-handshakes')",
    "ll.lesson('01-handshakes').exercise('four-odd')",
    "ll.planar.crossings(ll.gallery.k5())[0]",
    "ll.planar.faces(ll.gallery.cube())[0]",
    "ll.planar.sketch_faces()",
    "ll.planar.sphere(ll.gallery.cube())",
    "ll.planar.untangle(ll.planar.tangle(4))",
    "ll.postman_route(ll.gallery.house())",
    "ll.puzzles.assess(ll.puzzles.levels()[0])",
    "ll.puzzles.chance(ll.puzzles.levels()[0])",
    "ll.puzzles.design()",
    "ll.puzzles.levels()[0]",
    "ll.puzzles.play()",
    "ll.sketch()",
    "ll.sprouts.Game(2)",
    "ll.sprouts.Game(2).moves()[0]",
    "ll.sprouts.Game(2).regions[0]",
    "ll.sprouts.Game(2).ways(0, 1)[0]",
    "ll.sprouts.board(2)",
    "ll.trace(ll.gallery.house())",
    "ll.verdict(ll.gallery.house())",
    "ll.workbench()",
)


def names() -> dict[str, Any]:
    """The arguments of each name, or None for one that cannot be called."""
    return {name: _arguments(value) for name, value in _offered()}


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


def _offered() -> Iterator[tuple[str, Any]]:
    for prefix, module in {"ll": ll, **{f"ll.{p}": getattr(ll, p) for p in _PACKAGES}}.items():
        for name in module.__all__:
            value = getattr(module, name)
            yield f"{prefix}.{name}", value
            if inspect.isclass(value):
                yield from _members(f"{prefix}.{name}", value, value)
    for path, offered in _BY_PATH.items():
        module = import_module(f"lessons_lib.{path}")
        for name in {*offered.split(), *getattr(module, "__all__", ())}:
            yield f"lessons_lib.{path}.{name}", getattr(module, name)
    for expression in _RESULTS:
        result = eval(expression, {"ll": ll})
        yield from _members(expression, result, type(result))


def _members(prefix: str, thing: Any, kind: type) -> Iterator[tuple[str, Any]]:
    """Its own public members. What all widgets have is internal."""
    own = [vars(each) for each in kind.__mro__ if each.__module__.startswith("lessons_lib")]
    internal = {*dir(Source), "still", "shown", "first_subject"} if issubclass(kind, Widget) else ()
    found = {name for members in (*own, getattr(thing, "__dict__", {})) for name in members}
    for name in found.difference(internal):
        if not name.startswith("_"):
            is_method = inspect.isroutine(getattr(kind, name, None))
            yield f"{prefix}.{name}", getattr(thing, name) if is_method else None


def _arguments(value: Any) -> list[list[str | None]] | None:
    """Each argument's name, how it is passed, and its default if it has one."""
    try:
        parameters = inspect.signature(value).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in parameters
    ]

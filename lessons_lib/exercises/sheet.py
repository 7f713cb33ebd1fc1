"""Reading a lesson's exercises from `exercises/<lesson>.toml`, with the checks beside it."""

import importlib.util
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises import topics
from lessons_lib.graph_files.reading import graph as typed_graph
from lessons_lib.graphs import gallery
from lessons_lib.graphs.edges import Graph
from lessons_lib.language import _
from lessons_lib.tables import COURSE_ENCODING, TomlFile, check_settings

VERSION = 1
_NEEDED: dict[str, type] = {
    **dict.fromkeys(("kind", "title", "question", "solution"), str),
    "hints": list,
    "replies": dict,
    "answer": object,
}
_OPTIONAL: dict[str, type] = {
    **dict.fromkeys(("mistakes", "given", "options", "pictures", "show"), dict),
    "check": str,
    "graph": object,
}


@dataclass(frozen=True)
class Exercise:
    """One table of the file; docs/writing-a-lesson.md describes each field."""

    id: str
    kind: str
    title: str
    question: str
    hints: Sequence[str]
    solution: str
    answer: Any
    replies: Mapping[str, str]
    mistakes: Mapping[str, Any] = field(default_factory=dict)
    check: Callable[..., Any] | None = None
    given: Mapping[str, Any] = field(default_factory=dict)
    graph: Any = None
    options: Mapping[str, str] = field(default_factory=dict)
    pictures: Mapping[str, Any] = field(default_factory=dict)
    show: Mapping[str, Any] = field(default_factory=dict)

    def once(self, name: str, make: Callable[[], Any]) -> Any:
        """Something that depends on the exercise alone, and that nobody will change."""
        if name not in self._made:
            self._made[name] = make()
        return self._made[name]

    @cached_property
    def _made(self) -> dict[str, Any]:
        return {}

    def figure(self) -> Graph | None:
        if self.graph is None:
            return None
        graph: Graph = self.once("graph", lambda: written_graph(self.graph)).copy()
        return graph

    def subject(self) -> Any:
        """What the question is about: the topic that `show` asks for, or else the graph."""
        topic = topics.asked_for(self.show)
        return topic.set_up(self.show) if topic else self.figure()


def written_graph(written: str | Mapping[str, Any]) -> Graph:
    """A gallery name, typed edges, or a table of `edges` and of where each vertex is `at`."""
    if isinstance(written, str):
        graph: Graph = (
            getattr(gallery, written)() if written in gallery.__all__ else typed_graph(written)
        )
        return graph
    graph = written_graph(written["edges"])
    for vertex, pos in written.get("at", {}).items():
        graph.add_node(vertex, pos=tuple(pos))
    return graph


class Sheet(TomlFile):
    """A course's file of tables, with the names in the Python file that `code_key` points to."""

    def __init__(self, path: Path, code_key: str = "checks") -> None:
        name = f"{path.parent.name}/{path.name}"
        super().__init__(name, path.read_bytes(), VERSION, COURSE_ENCODING)
        code = self.tables.pop(code_key, None)
        self.code = _read_checks(path.parent / str(code)) if code else {}

    def exercises(self) -> dict[str, Exercise]:
        exercises = {}
        for name, table in self.tables.items():
            with self.blaming_exercise(name):
                exercises[name] = _exercise(name, table, self.code)
        return exercises

    @contextmanager
    def blaming_exercise(self, name: str) -> Iterator[None]:
        """Report any failure as a mistake in the table `name`, and give its line."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError, NameError) as error:
            problem = error if isinstance(error, InputError) else repr(error)
            message = _('{file}, line {line}, exercise "{name}": {problem}')
            line = self.line_of(name)
            raise InputError(
                message.format(file=self.name, line=line, name=name, problem=problem)
            ) from error


def read_sheet(path: Path) -> dict[str, Exercise]:
    """The exercises by id. A mistake raises InputError, naming the file and the line."""
    return Sheet(path).exercises()


def _exercise(name: str, table: Any, checks: Mapping[str, Any]) -> Exercise:
    check_settings(table, _NEEDED | _OPTIONAL, _NEEDED)
    if "right" not in table["replies"]:
        raise InputError(_('The replies need one called "right".'))
    if "check" in table:
        if not callable(check := checks.get(table["check"])):
            raise InputError(_('There is no check called "{name}".').format(name=table["check"]))
        table = {**table, "check": check}
    return Exercise(name, **table)


def _read_checks(path: Path) -> dict[str, Any]:
    spec = importlib.util.spec_from_file_location(f"checks_{path.stem}", path)
    if spec is None or spec.loader is None or not path.is_file():
        raise InputError(_("The file of checks, {file}, is missing.").format(file=path.name))
    module = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except SyntaxError as error:
        message = _("{file}, line {line}: {message}")
        raise InputError(
            message.format(file=path.name, line=error.lineno, message=error.msg)
        ) from None
    return vars(module)

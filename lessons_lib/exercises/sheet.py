"""Reading a lesson's exercises from `exercises/<lesson>.toml`, with the checks beside it."""

import importlib.util
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises import topics
from lessons_lib.graph_files.reading import graph as typed_graph
from lessons_lib.graphs import gallery
from lessons_lib.graphs.edges import Graph
from lessons_lib.language import _, listing

VERSION = 1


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

    def figure(self) -> Graph | None:
        return None if self.graph is None else written_graph(self.graph)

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


def read_sheet(path: Path) -> dict[str, Exercise]:
    """The exercises by id. A mistake raises InputError, naming the file and the line."""
    tables, checks = read_tables(path, "checks")
    exercises = {}
    for name, table in tables.items():
        with blaming(path, name):
            exercises[name] = _exercise(name, table, checks)
    return exercises


def read_tables(path: Path, code_key: str) -> tuple[dict[str, Any], dict[str, Any]]:
    """A TOML file's tables, and the names in the Python file that its `code_key` points to."""
    file = f"{path.parent.name}/{path.name}"
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{file}: {error}") from None
    if tables.pop("version", None) != VERSION:
        message = _('{file} should begin with "version = {version}".')
        raise InputError(message.format(file=file, version=VERSION))
    code = tables.pop(code_key, None)
    return tables, _read_checks(path.parent / str(code)) if code else {}


@contextmanager
def blaming(path: Path, name: str) -> Iterator[None]:
    """Report any failure as a mistake in the table `name` of this file, and give its line."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, NameError) as error:
        text = path.read_text(encoding="utf-8-sig")
        start = re.search(rf"^\s*?\[?{re.escape(name)}\s*[]=]", text, re.MULTILINE)
        line = text.count("\n", 0, start.end() if start else 0) + 1
        file = f"{path.parent.name}/{path.name}"
        problem = error if isinstance(error, InputError) else repr(error)
        message = _('{file}, line {line}, exercise "{name}": {problem}')
        raise InputError(
            message.format(file=file, line=line, name=name, problem=problem)
        ) from error


def _exercise(name: str, table: Any, checks: Mapping[str, Any]) -> Exercise:
    texts = dict.fromkeys(("kind", "title", "question", "solution"), str)
    needed: dict[str, type] = {**texts, "hints": list, "replies": dict, "answer": object}
    for key, kind in needed.items():
        if not isinstance(table, dict) or key not in table or not isinstance(table[key], kind):
            raise InputError(_('"{key}" is missing, or is of the wrong sort.').format(key=key))
    if unknown := sorted(set(table) - {each.name for each in fields(Exercise)[1:]}):
        raise InputError(_("An exercise has no field {names}.").format(names=listing(unknown)))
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
        message = _("{file}, line {line}: {problem}")
        raise InputError(
            message.format(file=path.name, line=error.lineno, problem=error.msg)
        ) from None
    return vars(module)

"""What a lesson offers to a live class, read from its notebook: its pages, and its proofs."""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache

from lessons_lib.classroom.catalogue import Lesson, parse_cell

lesson_at = cache(Lesson)


@cache
def tasks(lesson: Lesson) -> dict[str, str]:
    """The title of each exercise and kept widget, by the entry that holds its work, in order."""
    found = {}
    for heading, call in _calls(lesson):
        match call:
            case ast.Call(ast.Attribute(attr="keep"), [ast.Constant(str(name)), *_widget]):
                shared = any(keyword.arg == "shared" for keyword in call.keywords)
                found[f"{'shared' if shared else lesson.name}/work/{name}"] = heading
            case ast.Call(ast.Attribute(attr="exercise"), [ast.Constant(str(name)), *_on]):
                found[f"{lesson.name}/exercise/{name}"] = ""
    titles = {f"{lesson.name}/exercise/{name}": e.title for name, e in lesson.exercises.items()}
    return {task: title for task, title in (found | titles).items() if title}


@cache
def proofs(lesson: Lesson) -> dict[str, str]:
    """The heading over each proof that it steps through, by the proof's name in the library."""
    found: dict[str, str] = {}
    for heading, call in _calls(lesson):
        match call:
            case ast.Call(ast.Attribute(attr="step_through"), [ast.Attribute() as proof, *_rest]):
                found.setdefault(ast.unparse(proof).removeprefix("ll."), heading)
    return found


def _calls(lesson: Lesson) -> Iterator[tuple[str, ast.Call]]:
    heading = lesson.title
    for cell in json.loads(lesson.notebook.read_bytes())["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            heading = [heading, *re.findall(r"(?m)^#+ +(.+)", source)][-1]
        elif cell["cell_type"] == "code":
            nodes = ast.walk(parse_cell(source))
            yield from ((heading, node) for node in nodes if isinstance(node, ast.Call))

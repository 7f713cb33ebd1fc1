"""The first release's worksheet recipes imported two names from modules that have since gone."""

from pathlib import Path

from lessons_lib.core.course import course_files, write_whole

MOVED = {
    "lessons_lib.exercises.sheet": "written_graph",
    "lessons_lib.exercises.kinds.level": "written_level",
}
HOME = "lessons_lib.classroom.worksheets.figures"
_LINES = {
    f"from {module} import {name}".encode(): f"from {HOME} import {name}".encode()
    for module, name in MOVED.items()
}


def rewrite_imports(folder: Path) -> None:
    """Point those imports at their documented home, in every Python file of a course."""
    for file in (folder / name for name in course_files(folder) if name.endswith(".py")):
        content = before = file.read_bytes()
        for old, new in _LINES.items():
            content = content.replace(old, new)
        if content != before:
            write_whole(file, content, file.parent)


def before_rewriting(code: bytes) -> bytes:
    """Digests are taken of this, so that our rewriting never counts as the owner's change."""
    for old, new in _LINES.items():
        code = code.replace(new, old)
    return code

"""The first release's worksheet recipes imported two names from modules that have since gone."""

from pathlib import Path

from lessons_lib.core.course import course_files, write_whole

MOVED = {
    "lessons_lib.exercises.sheet": "written_graph",
    "lessons_lib.exercises.kinds.level": "written_level",
}
HOME = "lessons_lib.classroom.worksheets.figures"


def rewrite_imports(folder: Path) -> None:
    """Point those imports at their documented home, in every Python file of a course."""
    for file in (folder / name for name in course_files(folder) if name.endswith(".py")):
        content = before = file.read_bytes()
        for module, name in MOVED.items():
            old, new = (f"from {each} import {name}".encode() for each in (module, HOME))
            content = content.replace(old, new)
        if content != before:
            write_whole(file, content, file.parent)

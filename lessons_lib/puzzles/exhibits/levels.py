"""A level that the student designed, and the levels that they have solved."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from lessons_lib.core.language import _
from lessons_lib.coursework.exercises.kind import Exhibit
from lessons_lib.puzzles import files, scores
from lessons_lib.puzzles.codes import from_code
from lessons_lib.puzzles.ui.levels import level_figure, level_scene


def exhibits(work: Any, course: Path) -> Iterator[Exhibit]:
    match work:
        case str(code):
            level = from_code(code)
            words = _("{title}. Its code is {code}").format(title=level.title, code=code)
            yield Exhibit(words, level_scene(level_figure(level)))
        case {"scores": dict(saved)} if saved:
            folder, best = course / "levels", scores.from_data(saved)
            titles = _titles(folder, tuple(file.read_bytes() for file in folder.glob("*.toml")))
            names = [*(name for name in titles if name in best), *sorted(best.keys() - titles)]
            solved = (f"{titles.get(name, name)} {'★' * best[name].rating.stars}" for name in names)
            heading = _("Puzzles solved: {count}").format(count=len(best))
            yield Exhibit(f"{heading}\n{' · '.join(solved)}")


@lru_cache(maxsize=1)
def _titles(folder: Path, _contents: tuple[bytes, ...]) -> dict[str, str]:
    """A report asks for every student. The levels are read again only if their files change."""
    return {each.id: each.title for each in files.levels(folder if folder.is_dir() else None)}

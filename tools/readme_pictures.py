"""Draw the README's pictures again.

python -m tools.readme_pictures

The screenshot of the teacher's page comes from tests/browser/class_picture.py.
"""

from pathlib import Path

import lessons_lib as ll
from lessons_lib.core.pictures.picture import Picture
from lessons_lib.sprouts.ui.figure import SproutsFigure
from lessons_lib.sprouts.written import played

DOCS = Path(__file__).resolve().parents[1] / "docs"


def main() -> None:
    town = ll.trace(ll.gallery.konigsberg(), on_map=True)
    for target in ("v0", "e0", "e1", "e2", "e6"):
        town.act("tap", target=target)
    assert town.shown.scene is not None
    Picture(town.shown.scene).save(DOCS / "bridges.svg")
    game = played(3, ["A-A around B", "B-D", "C-C", "A-F", "B-E"])
    Picture(SproutsFigure(game.now).scene()).save(DOCS / "sprouts.svg")


if __name__ == "__main__":
    main()

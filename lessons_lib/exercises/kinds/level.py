"""Where teachers' worksheet recipes may import `written_level` from. The kind is the puzzles'."""

from lessons_lib.lazy import lazy

__getattr__ = lazy(__name__, written_level="puzzles.notation")

"""How much input is accepted. Readers check these before they build anything large."""

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _

MAX_EDGES = 2_000_000
MAX_VERTICES = 2_000_000
MAX_LINES = 2_001_000  # room for a header and titles above the longest edge list
MAX_CELLS = 26_000_000  # a labelled matrix of 5,000 vertices
MAX_BYTES = 300_000_000
MAX_DEPTH = 30


def check_edges(count: float) -> None:
    _check(count, MAX_EDGES, _("This graph has more than {limit} edges, which is the limit."))


def check_vertices(count: int) -> None:
    _check(count, MAX_VERTICES, _("This graph has more than {limit} vertices, which is the limit."))


def check_lines(count: int) -> None:
    _check(count, MAX_LINES, _("This input has more than {limit} lines, which is the limit."))


def check_cells(count: int) -> None:
    _check(count, MAX_CELLS, _("This table has more than {limit} cells, which is the limit."))


def check_bytes(count: int) -> None:
    _check(count, MAX_BYTES, _("This input holds more than {limit} bytes, which is the limit."))


def check_depth(count: int) -> None:
    _check(count, MAX_DEPTH, _("Brackets are nested more than {limit} deep, which is the limit."))


def _check(count: float, limit: int, message: str) -> None:
    if count > limit:
        raise InputError(message.format(limit=f"{limit:,}"))

"""Reading and writing the notation, and refusing text that no drawing could give."""

import re
from collections import Counter
from itertools import groupby

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.sprouts.solver.simplify import simplify
from lessons_lib.sprouts.solver.symbols import (
    CAPITALS,
    MOST_LIVES,
    MOST_SPOTS,
    NOT_CAPITAL,
    SMALL,
    Lands,
    capitals,
    lives,
)

_LONGEST_TEXT = 5000
# After Z come A', B', ..., Z', A'' and so on.
_WRITTEN = {
    letter: alphabet[index % 26] + "'" * (index // 26)
    for alphabet in (CAPITALS, SMALL)
    for index, letter in enumerate(alphabet)
}
_READ = {written: letter for letter, written in _WRITTEN.items()} | {"1": "1", "2": "2"}


def write(lands: Lands) -> str:
    """The position in the notation that `read` accepts."""
    return "+".join("|".join(map(_write_region, land.split("|"))) for land in lands) or "!"


def _write_region(region: str) -> str:
    items = []
    for boundary, run in groupby(region.split(".")):
        count = len(list(run))
        if boundary == "0" and count > 1:
            items.append(f"0*{count}")
        else:
            items += ["".join(_WRITTEN.get(corner, corner) for corner in boundary)] * count
    return ".".join(items)


def read(text: str) -> Lands:
    """The simplified position that `text` describes; raises `InputError` if there is none."""
    if not isinstance(text, str):
        raise InputError(_('Write a position as text in quotes, such as "0*3" for three spots.'))
    if len(text) > _LONGEST_TEXT:
        raise too_large()
    # Spaces may stand round punctuation, but "0*1 2" must not be read as twelve spots.
    text = re.sub(r" ?([.|+*]) ?", r"\1", " ".join(text.split()))
    if text == "!":
        return ()
    lands = [
        [".".join(map(_read_item, region.split("."))) for region in land.split("|")]
        for land in text.split("+")
    ]
    if sum(lives("|".join(land)) for land in lands) > MOST_LIVES:
        raise too_large()
    for land in lands:
        _check_letters(land)
        _check_tree(land)
        _check_planar(land)
    return tuple(sorted(key for land in lands for key in simplify(land)))


def too_large() -> InputError:
    message = _("That position is too large. The limit is {spots} spots, or {lives} lives.")
    return InputError(message.format(spots=MOST_SPOTS, lives=MOST_LIVES))


def _read_item(item: str) -> str:
    if not item:
        raise InputError(
            _(
                'Part of the position is missing: each ".", "|" and "+" needs something on both '
                'sides. Try "0*3" for three spots, or "!" for a finished game.'
            )
        )
    if spots := re.fullmatch(r"0(?:\*([1-9][0-9]*))?", item):
        digits = spots[1] or "1"
        if len(digits) > 3 or int(digits) > MOST_SPOTS:
            raise too_large()
        return ".".join("0" * int(digits))
    if "0" in item or "*" in item:
        message = _(
            'I cannot read "{item}". An untouched spot stands by itself between dots, as in '
            '"0.12", and "0*3" means three of them.'
        )
        raise InputError(message.format(item=item[:40]))
    corners = re.findall(r"[A-Za-z]'*|.", item)
    for corner in corners:
        if corner not in _READ:
            message = _(
                'A position cannot have "{symbol}" there. Spots are written 0, 1, 2 or with a '
                'letter, and "0*3" is the start of a game with three spots.'
            )
            raise InputError(message.format(symbol=corner[:40]))
    return "".join(_READ[corner] for corner in corners)


def _check_letters(land: list[str]) -> None:
    for boundary in ".".join(land).split("."):
        for letter, count in Counter(boundary).items():
            if letter in SMALL and count != 2:
                message = _('The small letter "{letter}" must come exactly twice in its boundary.')
                raise InputError(message.format(letter=_WRITTEN[letter]))
    for letter, count in Counter(capitals("|".join(land))).items():
        if count != 2 or sum(letter in region for region in land) != 2:
            message = _(
                'The capital "{letter}" must come exactly twice, in two different regions with '
                'no "+" between them.'
            )
            raise InputError(message.format(letter=_WRITTEN[letter]))


def _check_tree(land: list[str]) -> None:
    """Check that regions and clusters form a forest, which the canonical key relies on."""
    clusters: list[tuple[set[str], list[int]]] = []  # capitals, and the region of each boundary
    for index, region in enumerate(land):
        for boundary in region.split("."):
            letters, regions = set(capitals(boundary)), [index]
            for cluster in [cluster for cluster in clusters if cluster[0] & letters]:
                clusters.remove(cluster)
                letters, regions = letters | cluster[0], regions + cluster[1]
            clusters.append((letters, regions))
    tree = list(range(len(land)))  # for each region, a label shared by all linked to it so far
    for letters, regions in clusters:
        labels = {tree[index] for index in regions}
        if len(labels) < len(regions):
            message = _(
                'That position cannot be drawn: the boundary with "{letter}" belongs to a piece '
                "that would have to cross another piece, or itself. Check the dots."
            )
            raise InputError(message.format(letter=_WRITTEN[min(letters)]))
        tree = [min(labels) if label in labels else label for label in tree]


def _check_planar(land: list[str]) -> None:
    """Check that the letters can be paired up with no crossing.

    Each boundary becomes a wheel with its letters round the rim: a wheel can be mirrored, but
    its rim cannot be shuffled. Equal letters are then tied together.
    """
    rims = [[c for c in boundary if c > "2"] for boundary in ".".join(land).split(".")]
    if max(map(len, rims)) < 3:
        return
    import networkx as nx  # Slow to import, and most positions never get this far.

    edges: list[tuple[object, object]] = []
    for hub, rim in enumerate(rims):
        for place, letter in enumerate(rim):
            corner = ("corner", hub, place)
            spot = ("spot", hub, letter) if letter in NOT_CAPITAL else letter
            edges += [
                (corner, hub),
                (corner, spot),
                (corner, ("corner", hub, (place + 1) % len(rim))),
            ]
    if not nx.is_planar(nx.Graph(edges)):
        raise InputError(
            _(
                "That position cannot be drawn without lines crossing. "
                "Check the order of the letters round each boundary."
            )
        )

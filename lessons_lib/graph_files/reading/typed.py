"""Edges and routes as people type them: ``A-B, B-C``, ``A -> B``, ``5-->1-->2``."""

import json
import re
from collections import Counter
from itertools import pairwise

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.accounting import (
    check_lone_names,
    check_names,
    more_neighbours,
)
from lessons_lib.graph_files.reading.cleaning import narrow
from lessons_lib.graph_files.reading.columns import mixed_directions, read_weights
from lessons_lib.graph_files.reading.draft import Attributes, Draft, alone, excerpt, skipped
from lessons_lib.graph_files.reading.options import DIRECTED, ROUTES, Options
from lessons_lib.graph_files.reading.words import is_short, number

_DASHES = "‒–—―−─﹣﹘"
# Links are rewritten as single control characters, which cleaned text never contains.
_PLAIN, _STEP, _FORWARD, _BACKWARD, _BOTH = "\x02\x03\x04\x05\x06"
_REWRITES = [
    (re.compile(pattern), link)
    for pattern, link in (
        (f"<[-={_DASHES}]{{1,3}}>|[↔⟷⇄⇔]", _BOTH),
        (f"[-{_DASHES}]{{2,4}}>|[–—]>", _STEP),  # a word processor turns --> into –>
        (f"[-={_DASHES}]>|[→⟶⇒➔➜➡\uf0e0]", _FORWARD),
        (f"<[-{_DASHES}]{{1,3}}|[←⟵]", _BACKWARD),
        (f"[-{_DASHES}]{{2,}}|[{_DASHES}]|(?<= )-(?= )", _PLAIN),
    )
]
_BARE_ARROW = re.compile(r"(?<=[\w\x01']) ?> ?(?=[\w\x01])")  # as levels write it: A>B
_SHOWN = str.maketrans({_PLAIN: "-", _STEP: "-->", _FORWARD: "->", _BACKWARD: "<-", _BOTH: "<->"})
_CHINESE = re.compile("[一-鿿]")  # written without spaces, so a space ends a name
_FIRM_LINK = re.compile("([\x02-\x06])")
_ANY_LINK = re.compile("([-\x02-\x06])")
_SPACED_LINK = re.compile(" ?([-\x02-\x06]) ?")
_QUOTED = re.compile(r'(?<![\w\\])"((?:[^"\\\n]|\\.){0,1000})"|“([^”\n]{0,1000})”')
_PLACEHOLDER = re.compile("\x01([0-9]+)\x01")
_LEAD_IN = re.compile(
    r"^ ?(?:(?:edges|route|trail|边|邊|路线|路線) ?[:=]|[*•·] |[0-9]+[.)] |\x02 |- )", re.I
)
_MARKED_WEIGHT = re.compile(r"(?:[:=] ?([-+0-9.eE]{1,40})|\( ?([-+0-9.eE]{1,40}) ?\))$")
_DECIMAL_COMMA = re.compile(
    r"([:=(;\t] ?|[-–>→\x02-\x06] ?[^\W\d_][0-9]* )([0-9]{1,9},[0-9]{1,9})(?= ?\)|\s*$|[;,] |;| \w)"
)
_LINK, _LETTER = r"[-\x02-\x06]", r"(?:[^\W\d_]|[0-9])[0-9]*"
_LAST_AND = re.compile(f"(,|{_LINK} ?{_LETTER}(?= )) ?(?:and|&) (?={_LETTER} ?{_LINK})")

Item = tuple[int, str]  # a line number and the text between two commas


def mark_links(text: str) -> str:
    """Rewrite every dash and arrow, except a bare hyphen, as one control character."""
    text = narrow(text).replace("‐", "-").replace("‑", "-")
    if text.isascii() and not any(mark in text for mark in ("<", ">", "--", " - ")):
        return text
    for pattern, link in _REWRITES:
        text = pattern.sub(link, text)
    return text if "<" in text else _BARE_ARROW.sub(_FORWARD, text)


def with_decimal_points(line: str, index: int) -> str:
    """Rewrite A-B: 2,5 as A-B: 2.5, unless the line's other commas stand as tight as that."""
    if "," not in line or not _DECIMAL_COMMA.search(line):
        return line
    if re.search(r",\S", _DECIMAL_COMMA.sub("", line)):
        return line
    return _DECIMAL_COMMA.sub(lambda m: f"{m[1]}{read_weights([m[2]], [index + 1])[0]}", line)


def link_strength(cell: str) -> int:
    """0 for no link, 1 for a hyphen that may be part of a name, 2 for an unmistakable link."""
    marked = mark_links(_QUOTED.sub("q", cell[:1000]))
    names = [name.strip() for name in _ANY_LINK.split(marked)[::2]]
    if sum(map(bool, names)) < 2 or number(cell) is not None:
        return 0
    return 2 if re.search("[\x03-\x06]", marked) or all(map(is_short, names)) else 1


def read_typed(lines: list[str], options: Options) -> Draft:
    quoted: list[str] = []

    def set_aside(match: re.Match[str]) -> str:
        quoted.append(_unescaped(match[1]) if match[2] is None else match[2])
        return f"\x01{len(quoted) - 1}\x01"

    text = "\n".join(lines)
    text = mark_links(_QUOTED.sub(set_aside, text) if '"' in text or "“" in text else text)
    text = re.sub(" {2,}", " ", text) if "  " in text else text
    if "," in text:
        text = "\n".join(with_decimal_points(line, i) for i, line in enumerate(text.split("\n")))
    if "and " in text or "& " in text:
        text = _LAST_AND.sub(r"\1,", text)
    if options.form == "routes" and not _ANY_LINK.search(text):  # as in 1 2 3 1
        text = "\n".join("-".join(re.findall(r"[^\s,;]+", line)) for line in text.split("\n"))
    limits.check_edges(sum(map(text.count, "\x02\x03\x04\x05\x06")) or text.count("-"))
    items, titles = _items(text, options)
    items, weights = _take_weights(items)
    draft = Draft(_("typed edges"), options.directed)
    if any(weights):
        draft.notes.append(_("the numbers after the edges are weights"))
    first_lines: dict[str, int] = {}
    lone, two_way, firsts = [], [], []
    unquoted_lone: list[tuple[int, str, bool]] = []  # with whether one edge came before it
    edges_on: Counter[int] = Counter()
    items = [(line, _SPACED_LINK.sub(r"\1", item) if " " in item else item) for line, item in items]
    chains = _chains(items)
    for (line, item), data in zip(items, weights, strict=True):
        for route in item.split() if item in chains else [item]:
            parts = _parts(route)
            names = [_name(part, line, route, quoted) for part in parts[::2]]
            for name in names:
                draft.add_vertex(name)
            if len(names) == 1:
                lone += names
                if "\x01" not in route:
                    unquoted_lone.append((line, names[0], edges_on[line] == 1))
            else:
                edges_on[line] += len(names) - 1
            firsts.append(names[0])
            for (u, v), link in zip(pairwise(names), parts[1::2], strict=True):
                first_lines.setdefault(link, line)
                draft.edges.append((v, u, data) if link == _BACKWARD else (u, v, data))
                if link == _BOTH:
                    two_way.append((v, u, data))
    if unquoted_lone:
        several = items[0][0] != items[-1][0]
        listed = (
            (n, name, several and late and edges_on[n] == 1) for n, name, late in unquoted_lone
        )
        check_lone_names(listed, draft, options)
    literal = set(quoted)
    unquoted = dict.fromkeys(str(name) for name in draft.vertices if name not in literal)
    check_names(unquoted, firsts, items, options, ROUTES)

    arrows = [first_lines[link] for link in (_FORWARD, _BACKWARD) if link in first_lines]
    dashes = [first_lines[link] for link in ("-", _PLAIN) if link in first_lines]
    if options.directed is None and arrows:
        if dashes:
            raise mixed_directions(max(min(arrows), min(dashes)), options)
        draft.directed = True
    if draft.directed:
        draft.edges += two_way
    elif _STEP in first_lines and options.directed is None:
        draft.kind = _("a route")
        if len(items) > 1:
            note = _("--> is a step along a two-way edge (for one-way edges, say {directed})")
            draft.notes.append(note.format(directed=options.spell(DIRECTED)))
    if lone:
        joined = {end for u, v, _data in draft.edges for end in (u, v)}
        draft.notes += alone(name for name in dict.fromkeys(lone) if name not in joined)
    draft.notes += skipped(titles)
    return draft


def _unescaped(text: str) -> str:
    try:
        return str(json.loads(f'"{text}"', strict=False))
    except ValueError:
        return text


def _items(text: str, options: Options) -> tuple[list[Item], list[int]]:
    """The pieces between commas, and the line numbers of any titles above them."""
    lines = [(i, line) for i, line in enumerate(text.split("\n"), 1) if line.strip().strip(",; ")]
    titles = []
    if len(lines) > 1 and options.header is not False:
        (first, top), (second, _next) = lines[:2]
        top = top.strip().rstrip(",;")  # A spreadsheet pads a title with empty cells.
        wordy = len(top) > 3 and "," not in top and top not in text.partition(top)[2]
        prose = " " in top and not all(map(is_short, top.split()))
        unlike = prose or all(is_short(w) for w in re.split("[-\x02-\x06 ,;:]", lines[-1][1]))
        apart = second > first + 1 or unlike
        if options.header or top.endswith(":") or (not _ANY_LINK.search(top) and wordy and apart):
            titles.append(lines.pop(0)[0])
    items: list[Item] = []
    unfinished: list[str] = []
    doubtful: list[int] = []  # lines such as 1-2,3, whose weight may be a vertex
    for line, content in lines:
        content = content.strip()
        if " " in content or ":" in content or "=" in content:
            content = _LEAD_IN.sub("", content).strip()
        if content.endswith((_STEP, _FORWARD)) and line != lines[-1][0]:
            unfinished.append(content)  # a long route, wrapped after an arrow
            continue
        content = "".join([*unfinished, content.removesuffix("。")])
        unfinished.clear()
        if content[:1] + content[-1:] in ("{}", "[]"):
            content = content[1:-1]
        if content.endswith(".") and is_short(_ANY_LINK.split(content[-9:-1])[-1].strip()):
            content = content[:-1]
        cells = [cell for piece in re.split("[,;\t]", content) if (cell := piece.strip())]
        if (
            len(cells) == 2
            and number(cells[1]) is not None
            and _ANY_LINK.search(cells[0])
            and len(lines) > 1
        ):
            cells = [f"{cells[0]}:{cells[1]}"]  # a column of edges beside a column of weights
            if re.fullmatch(r"[0-9]+ ?. ?[0-9]+ ?[,;] ?[0-9]+", content):
                doubtful.append(line)
        items += [(line, cell) for cell in cells]
    if (
        doubtful
        and not options.form
        and any(_ANY_LINK.search(i) and ":" not in i for _n, i in items)
    ):
        raise more_neighbours(doubtful[0], options)
    return items, titles


def _take_weights(items: list[Item]) -> tuple[list[Item], list[Attributes | None]]:
    """Take the 5 from A-B:5, A-B=5 and A-B (5), and from A-B 5 if every edge is written so."""
    bare = all(
        len(words := item.rsplit(" ", 1)) == 2
        and number(words[1]) is not None
        and len(ends := _ANY_LINK.split(words[0])) == 3
        and " " not in ends[0].strip()
        and ends[2].strip()
        for _line, item in items
    )
    if bare:
        # Hall-Room 1 and Hall-Room 2 have no weights. Room would have to be a vertex.
        tails, heads = (
            {_ANY_LINK.split(i.rsplit(" ", 1)[0])[k].strip() for _, i in items} for k in (0, 2)
        )
        bare = all(map(is_short, heads)) or bool(tails & heads)
    kept: list[Item] = []
    weights: list[Attributes | None] = []
    for line, item in items:
        value = None
        if bare and not _MARKED_WEIGHT.search(item):
            item, digits = item.rsplit(" ", 1)
            value = number(digits)
        elif (":" in item or "=" in item or item[-1] == ")") and (
            match := _MARKED_WEIGHT.search(item)
        ):
            edge, value = item[: match.start()].strip(), number(match[1] or match[2])
            if value is None or not _ANY_LINK.search(edge) or edge.count(match[0][0]):
                value = None
            else:
                item = edge
        kept.append((line, item))
        weights.append(None if value is None else {"weight": value})
    return kept, weights


def _chains(items: list[Item]) -> set[str]:
    """The items whose spaces separate edges, as in A-B C-D, and do not lie inside names."""
    chains, doubtful = set(), []
    for line, item in items:
        if " " in item:
            words = [_ANY_LINK.split(word)[::2] for word in item.split()]
            names = [name for word in words for name in word]
            all_linked = all(len(word) > 1 for word in words) and _STEP not in item
            if (len(names) > len(words) and all(map(is_short, names))) or (
                all_linked and all(_CHINESE.search(name) or is_short(name) for name in names)
            ):
                chains.add(item)
            elif all_linked:
                doubtful.append((line, item, words))
    if not doubtful:
        return chains
    # In cat-dog dog-rat, "dog" is a whole name because it also starts an edge. In
    # Island-North Bank-Island, nothing shows that "North" or "Bank" is.
    firsts, lasts, outer = set(), set(), set()
    for _line, item in items:
        names = _ANY_LINK.split(item)[::2]
        outer |= {names[0], names[-1], *(name for name in names if " " not in name)}
        lasts |= {name.split(" ")[0] for name in names if " " in name}
        firsts |= {name.split(" ")[-1] for name in names if " " in name}
    whole = outer | (firsts & lasts)
    for line, item, words in doubtful:
        gaps = [(before[-1], after[0]) for before, after in pairwise(words)]
        if any(" ".join(gap) in outer for gap in gaps):
            continue
        if not any(name in whole for gap in gaps for name in gap):
            message = _(
                'On line {line}, "{words}" could be one name or two. Put a comma between two '
                "edges, or quotation marks round a name."
            )
            raise InputError(message.format(line=line, words=excerpt(" ".join(gaps[0]))))
        chains.add(item)
    return chains


def _parts(route: str) -> list[str]:
    """Names and links in turn. Beside an arrow or a long dash, a hyphen is part of a name."""
    parts = _ANY_LINK.split(route)
    if len(parts) <= 3 or "-" not in route or not _FIRM_LINK.search(route):
        return parts
    if _STEP not in route and all(name and is_short(name) for name in parts[::2]):
        return parts
    return _FIRM_LINK.split(route)


def _name(part: str, line: int, route: str, quoted: list[str]) -> str:
    if not part or part[0] in "<>" or part[-1] in "<>":
        message = _('On line {line}, "{edge}" needs a name at each end, as in A-B.')
        shown = _PLACEHOLDER.sub(lambda match: quoted[int(match[1])], route).translate(_SHOWN)
        raise InputError(message.format(line=line, edge=excerpt(shown)))
    return _PLACEHOLDER.sub(lambda match: quoted[int(match[1])], part) if "\x01" in part else part

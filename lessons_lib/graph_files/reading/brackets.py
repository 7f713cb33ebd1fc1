"""Lists as programs print them, read as data and never run: ``{{0,1},{1,0}}``, ``[(1, 2)]``."""

import re
from itertools import pairwise
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.cleaning import narrow

# What may come before the data: an assignment, a prompt, a call such as np.array(
_OPENING = re.compile(
    r"(?:>>> |Out\[\d+\]:)?\s*+(?:[^\n=,(){}]{1,80}(?:=|<-)\s*+(?:new \w+(?:\[\])*)?)?\s*+"
    r"(?:[\w.]{1,40}\((?=\s*[\[({]))?\s*(?=[\[({])"
)
_TOKEN = re.compile(
    r"""(?P<skip>//[^\n]*|/\*.{0,1000}?\*/|\#[ ][^\n]*|dtype=[\w.'"<]+)"""
    r"""|"(?P<double>[^"\n]*)"|'(?P<single>[^'\n]*)'"""
    r"""|np\.\w{1,12}\('?(?P<scalar>[^()'\n]*)'?\)"""
    r"""|(?P<mark>[\[\](){},;:\n])|(?P<word>[^\s\[\](){},;:]+)""",
    re.DOTALL,
)
_CLOSERS = {"[": "]", "(": ")", "{": "}"}


class _Group:
    """What stands between two brackets: rows of items, which are words or finished groups."""

    def __init__(self, opener: str, line: int) -> None:
        self.opener, self.line = opener, line
        self.items: list[Any] = []
        self.row_ends: list[int] = []
        self.keys: list[int] = []

    def value(self) -> Any:
        items = self.items
        if self.keys:
            if self.keys != list(range(1, len(items), 2)) or len(items) % 2:
                message = _(
                    "From line {line}, each colon needs one name before it and one value after it."
                )
                raise InputError(message.format(line=self.line))
            keys = [key if isinstance(key, str) else str(key) for key in items[::2]]
            if len(set(keys)) < len(keys):
                message = _("From line {line}, the same name stands before two colons.")
                raise InputError(message.format(line=self.line))
            return dict(zip(keys, items[1::2], strict=True))
        if all(isinstance(item, str) for item in items):
            ends = sorted({0, *self.row_ends, len(items)})
            if len(ends) > 2:  # rows parted by semicolons or line ends, as in MATLAB
                return [items[start:end] for start, end in pairwise(ends)]
        return tuple(items) if self.opener == "(" else items


def find_opening(text: str) -> int | None:
    """Where the bracketed data begin, if the text is such a list."""
    start = len(text) - len(text.lstrip())
    match = _OPENING.match(narrow(text[start : start + 300]))
    return start + match.end() if match else None


def parse(text: str, start: int) -> Any:
    """Nested lists, tuples and dictionaries of strings."""
    limits.check_cells(text.count(","))
    limits.check_lines(max(map(text.count, "[{(")) - 1)
    line = text.count("\n", 0, start) + 1
    stack = [_Group("", line)]
    nested = re.match(r".\s*[\[({]", text[start : start + 100]) is not None
    in_call = text[:start].rstrip().endswith("(")
    has_commas, after_word = "," in narrow(text), False
    for token in _TOKEN.finditer(narrow(text), start):
        group, kind, mark = stack[-1], token.lastgroup, token[0]
        if kind == "word" and mark in ("...", "…", "⋯", "⋮"):
            message = _("Line {line} has dots where entries were left out. Print the whole matrix.")
            raise InputError(message.format(line=line))
        if kind == "word" and after_word and group.opener == "(" and has_commas:
            group.items[-1] += " " + mark  # (North Bank, Island)
        elif kind == "skip":
            line += mark.count("\n")
        elif kind != "mark":
            group.items.append(token[kind or 0])
        elif mark in _CLOSERS:
            stack.append(_Group(mark, line))
            limits.check_depth(len(stack))
        elif mark in "])}":
            if len(stack) == 1 and mark == ")" and in_call:
                break
            if _CLOSERS.get(group.opener) != mark:
                message = _('The bracket "{bracket}" on line {line} has no partner.')
                raise InputError(message.format(bracket=mark, line=line))
            stack.pop()
            stack[-1].items.append(group.value())
        elif mark == ":":
            group.keys.append(len(group.items))
        elif mark == ";" or (mark == "\n" and len(stack) == 2 and not nested):
            group.row_ends.append(len(group.items))
        line += mark == "\n"
        after_word = kind == "word"
    if len(stack) > 1:
        message = _('The bracket "{bracket}" on line {line} has no partner.')
        raise InputError(message.format(bracket=stack[-1].opener, line=stack[-1].line))
    top = stack[0].items
    if any(isinstance(item, str) for item in top):
        message = _('The word "{word}" stands outside the brackets. Give just the list itself.')
        raise InputError(message.format(word=next(i for i in top if isinstance(i, str))[:40]))
    one_pair = isinstance(top[0], tuple) and all(isinstance(item, str) for item in top[0])
    return top[0] if len(top) == 1 and not one_pair else top

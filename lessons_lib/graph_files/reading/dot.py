"""Graphviz's DOT language.

pydot, the usual reader, takes milliseconds for an edge, and twice as long again for every level
of nested braces. This reader follows the same grammar in linear time; the tests compare the two.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.draft import Attributes, Draft, excerpt

_TOKEN = re.compile(
    r"(?:\s|//[^\n]*|(?m:^\#[^\n]*)|/\*.*?\*/)*+"
    r'(?:"(?P<quoted>(?:[^"\\]|\\.)*+)"'
    r"|(?P<name>[A-Za-z_\x80-\U0010ffff][\w\x80-\U0010ffff]*+|-?(?:\.[0-9]+|[0-9]+\.?[0-9]*+)(?!\w))"
    r"|(?P<mark>--|->|.|\Z))",
    re.DOTALL,
)
_ESCAPE = re.compile(r'\\(["\\]|\r?\n)')
_KEYWORDS = {"strict", "graph", "digraph", "subgraph", "node", "edge"}


class _Token(NamedTuple):
    kind: str  # "name", a keyword or a mark; "" at the end of the text
    text: str
    position: int


def read_dot(text: str) -> tuple[Draft, dict[str, str]]:
    """The graph, and the settings that the file makes for it as a whole."""
    parser = _Parser(text)
    return parser.graph(), parser.settings


def _tokens(text: str) -> Iterator[_Token]:
    position = 0
    while match := _TOKEN.match(text, position):
        position = match.end()
        quoted, name, mark = match.groups()
        if quoted is not None:
            yield _Token("name", _ESCAPE.sub(lambda m: m[1].strip("\r\n"), quoted), position)
        elif name:
            yield _Token(name.lower() if name.lower() in _KEYWORDS else "name", name, position)
        elif mark == "<":  # an HTML label runs to the matching >
            depth, start = 1, position
            for bracket in re.compile("[<>]").finditer(text, position):
                depth += 1 if bracket[0] == "<" else -1
                if not depth:
                    position = bracket.end()
                    break
            yield _Token("<" if depth else "name", text[start : position - 1] or mark, position)
        else:
            yield _Token(mark, mark, position)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = _tokens(text)
        self.next = next(self.tokens)
        self.draft = Draft(_("a DOT file"))
        self.subgraphs: dict[str, dict[str, None]] = {}
        self.settings: dict[str, str] = {}
        self.copied = 0

    def graph(self) -> Draft:
        strict = self.accept("strict")
        self.draft.directed = self.accept("digraph")
        if not self.draft.directed:
            self.take("graph")
        self.accept("name")
        self.block({}, {}, 1)
        self.accept(";")
        self.take("")
        if strict:  # a strict graph merges parallel edges
            merged: dict[object, Attributes] = {}
            edges, self.draft.edges = self.draft.edges, []
            for u, v, data in edges:
                ends = (u, v) if self.draft.directed else frozenset((u, v))
                if ends not in merged:
                    self.draft.edges.append((u, v, merged.setdefault(ends, {})))
                merged[ends].update(data or {})
        return self.draft

    def accept(self, kind: str) -> bool:
        if self.next.kind != kind:
            return False
        self.next = next(self.tokens)
        return True

    def take(self, kind: str) -> str:
        token = self.next
        if not self.accept(kind):
            line = self.text.count("\n", 0, token.position) + 1
            if not token.kind:
                message = _("This DOT file stops on line {line}, before its graph is finished.")
            else:
                message = _('On line {line} of this DOT file, "{word}" is out of place.')
            raise InputError(message.format(line=line, word=excerpt(token.text)))
        return token.text

    def name(self) -> str:
        parts = [self.take("name")]
        while self.accept("+"):
            parts.append(self.take("name"))
        return "".join(parts)

    def attributes(self) -> Attributes:
        found = {}
        while self.accept("["):
            while not self.accept("]"):
                key = self.name()
                found[key] = self.name() if self.accept("=") else "true"
                if not self.accept(","):
                    self.accept(";")
        return found

    def block(self, node: Attributes, edge: Attributes, depth: int) -> dict[str, None]:
        """Read { statements } under the given defaults, and return the vertices named there."""
        limits.check_depth(depth)
        self.take("{")
        members: dict[str, None] = {}
        while not self.accept("}"):
            if self.accept("node"):
                node = self.merged(node, self.attributes())
            elif self.accept("edge"):
                edge = self.merged(edge, self.attributes())
            elif self.accept("graph"):
                self.settings |= self.attributes()
            else:
                self.statement(node, edge, depth, members)
            self.accept(";")
        return members

    def merged(self, defaults: Attributes, own: Attributes, times: int = 1) -> Attributes:
        self.count_copies((len(defaults) + len(own)) * times)
        return defaults | own

    def count_copies(self, count: int) -> None:
        # Defaults and subgraphs let a short file ask for the same thing to be copied many times.
        self.copied += count
        if self.copied > limits.MAX_CELLS:
            limits.check_cells(self.copied)

    def statement(
        self, node: Attributes, edge: Attributes, depth: int, members: dict[str, None]
    ) -> None:
        is_subgraph = self.next.kind != "name"
        groups = [self.group(node, edge, depth)]
        while self.accept("->" if self.draft.directed else "--"):
            groups.append(self.group(node, edge, depth))
        own = self.attributes()
        for group in groups:
            members.update(dict.fromkeys(group))
        if len(groups) == 1 and own and not is_subgraph:
            for name in groups[0]:
                self.draft.vertices[name] = self.merged(self.draft.vertices[name] or {}, own)
        for tails, heads in pairwise(groups):
            count = len(tails) * len(heads)
            if len(self.draft.edges) + count > limits.MAX_EDGES:
                limits.check_edges(len(self.draft.edges) + count)
            data = self.merged(edge, own, count)
            self.draft.edges += [(u, v, data) for u in tails for v in heads]

    def group(self, node: Attributes, edge: Attributes, depth: int) -> list[str]:
        """The vertices at one end of an edge: a list of names, or a whole subgraph."""
        if self.next.kind in ("subgraph", "{"):
            title = self.name() if self.accept("subgraph") and self.next.kind == "name" else None
            members = {} if title is None else self.subgraphs.setdefault(title, {})
            if self.next.kind == "{" or title is None:
                members.update(self.block(node, edge, depth + 1))
            self.count_copies(len(members))
            return list(members)
        names: list[str] = []
        while not names or self.accept(","):
            name = self.name()
            if self.accept("="):  # an attribute of the graph
                self.settings[name] = self.name()
                return []
            while self.accept(":"):  # a port
                self.name()
            if name not in self.draft.vertices:
                self.draft.vertices[name] = self.merged(node, {})
            names.append(name)
        return names

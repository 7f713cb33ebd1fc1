"""A course's file as named parts: cells, exercises, notes, levels or Python definitions."""

import ast
import hashlib
import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.util import decode_source
from typing import Any, NamedTuple, TypeAlias

from lessons_lib.core.decoding import decode
from lessons_lib.core.editions import level_name
from lessons_lib.updating.moved import before_rewriting

WHOLE = "(whole file)"
"""The one part of a file that is damaged, or is of a sort that has no parts."""

# A line that may open a table, with the comments and blank lines above it.
_OPENING = re.compile(r"^(?:[ \t]*(?:#.*)?\n){0,200}[ \t]*\[", re.MULTILINE)


class Part(NamedTuple):
    digest: str  # Of its meaning, so that layout and a notebook's outputs do not count.
    content: Any  # Text, or a notebook's cell.
    label: str  # What a person would call it.


Parts: TypeAlias = dict[str, Part]


def fingerprint(name: str, content: bytes) -> str:
    """A digest of what a person wrote in the file. Merely running a notebook leaves it as it is."""
    if name.endswith(".ipynb"):
        with suppress(ValueError, KeyError, TypeError):  # A damaged one is compared byte for byte.
            content = json.dumps([_written(cell) for cell in json.loads(content)["cells"]]).encode()
    elif name.endswith(".py"):
        content = before_rewriting(content)
    return hashlib.sha256(content).hexdigest()


def split(name: str, content: bytes, encoding: str | None = None) -> Parts:
    """The parts in order, each under a key that lasts from one release to the next."""
    try:
        if name.endswith(".ipynb"):
            return _keyed(_cells(content))
        if name.endswith(".toml"):
            return _keyed(_tables(re.sub(r"\r\n?", "\n", decode(content, encoding)[0])))
        if name.endswith(".py"):
            return _keyed(_statements(decode_source(content)))
    except (ValueError, LookupError, TypeError, SyntaxError, RecursionError):
        pass
    return {WHOLE: Part(_digest(content.replace(b"\r\n", b"\n").hex()), content, "")}


def join(name: str, parts: Parts, newest: bytes) -> bytes:
    """The file with these parts. A notebook takes its settings from `newest`."""
    contents = [part.content for part in parts.values()]
    if WHOLE in parts:
        return bytes(parts[WHOLE].content)
    if name.endswith(".ipynb"):
        notebook = json.loads(newest) | {"cells": contents}
        return json.dumps(notebook, indent=1, ensure_ascii=False).encode(errors="replace") + b"\n"
    return "".join(text if text.endswith("\n") else f"{text}\n" for text in contents).encode()


def _keyed(found: Iterable[tuple[str, Part]]) -> Parts:
    parts: Parts = {}
    for key, part in found:
        while key in parts:  # A function may be defined twice.
            key += "'"
        parts[key] = part
    return parts


def _written(cell: dict[str, Any]) -> tuple[str, str, Any]:
    return cell["cell_type"], "".join(cell["source"]), cell.get("attachments") or None


def _cells(content: bytes) -> Iterator[tuple[str, Part]]:
    for cell in json.loads(content)["cells"]:
        digest, lines = _digest(_written(cell)), "".join(cell["source"]).strip().splitlines()
        if cell["cell_type"] == "code":
            lines = [line for line in lines if line and not line.startswith("#")]
        yield cell.get("id", digest), Part(digest, cell, "".join(lines[:1])[:50])


def _tables(text: str) -> Iterator[tuple[str, Part]]:
    """Each keeps its own text and comments. The settings above the first table have the key ""."""
    tomllib.loads(text)
    groups: list[tuple[str, str]] = []
    for piece in _pieces(text):
        tables = tomllib.loads(piece)
        key = next(iter(tables)) if _OPENING.match(piece) else ""
        is_level = key == "level" and isinstance(tables[key], list)
        if is_level:
            key = level_name(tables[key][0])
        is_subtable = groups and not is_level and key in (groups[-1][0], "level")
        if is_subtable:
            key, earlier = groups.pop()
            piece = earlier + piece
        groups.append((key, piece))
    for key, piece in groups:
        yield key, Part(_digest(tomllib.loads(piece)), piece, key)


def _pieces(text: str) -> Iterator[str]:
    """The text, cut before each table. A bracket in a long string or list opens no table."""
    start = 0
    for opening in _OPENING.finditer(text):
        try:
            tomllib.loads(piece := text[start : opening.start()])
        except tomllib.TOMLDecodeError:
            continue
        yield piece
        start = opening.start()
    yield text[start:]


def _statements(source: str) -> Iterator[tuple[str, Part]]:
    """Each has the comments above it. One that defines no name is known by its digest."""
    lines, start = source.split("\n"), 0
    statements = ast.parse(source).body
    for node in statements:
        end = len(lines) if node is statements[-1] else node.end_lineno or node.lineno
        text = "\n".join(lines[start:end]).rstrip() + "\n"
        start, digest = end, _digest(before_rewriting(text.strip().encode()).decode())
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ):
                yield name, Part(digest, text, name)
            case _:
                yield digest, Part(digest, text, text.strip().partition("\n")[0][:50])


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:10]

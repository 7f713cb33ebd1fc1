"""Remove what printing adds round a table: fences, prompts, comments, rules, R and LaTeX."""

import re

_NOT_DATA = re.compile(r"\s*(?:```|~~~|#+(?:\s|$)|//|%+(?:\s|$)|[-=_+|:─━┼┬┴├┤┌┐└┘ ]{3,}$)")
_PROMPT = re.compile(r"(?:>>>|In \[[0-9]+\]:) [\w.]+(?:\([\w.()]*\))?\s*")
_MARKS = frozenset("`~#/%-=_+|:─━├┌└ \t>I")
_BORDERS = re.compile("[⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠]")
_LATEX = re.compile(r"\\begin\{(?:[pbBvV]?matrix|array)\}(?:\{[lcr| ]*\})?")
_R_COLUMNS = re.compile(r"\s*(?:\[,[0-9]+\]\s*)+")
_R_ROW = re.compile(r"\s*\[[0-9]+,\]")


def without_comments(lines: list[str]) -> list[str]:
    """Blank the lines that hold no data, so that the others keep their numbers."""
    return ["" if line[:1] in _MARKS and _is_decoration(line) else line for line in lines]


def _is_decoration(line: str) -> bool:
    # "- - -" is a row of a matrix, and "#,From,To" is a header.
    return _PROMPT.fullmatch(line) is not None or (
        _NOT_DATA.match(line) is not None
        and "- -" not in line.replace("-- -", "")
        and not line.startswith("#\t")
    )


def plain_rows(lines: list[str]) -> list[str]:
    """The rows of a typeset or printed table as ordinary lines. Other text is left alone."""
    top = "\n".join(line[:2000] for line in lines[:60])
    if _LATEX.search(top):
        body = _LATEX.split("\n".join(lines), maxsplit=1)[1].partition("\\end")[0]
        return [
            " ".join(row.split()).replace("&", "\t")
            for row in body.replace("\\hline", "").split("\\\\")
        ]
    if _BORDERS.search(top):
        return [_BORDERS.sub(" ", line.rpartition("=")[2]) for line in lines]
    if "[,1]" in top or "[1,]" in top:
        return _unwrapped([_R_ROW.sub("", line, 1) for line in lines], lines)
    rows = [line for line in top.split("\n") if line.strip()]
    if 2 * sum("|" in row or "│" in row for row in rows) > len(rows):
        return [_without_bars(line.replace("│", "|").strip()) for line in lines]
    return lines


def _without_bars(line: str) -> str:
    """Bars between all cells are separators; a bar beside a row of entries is only a border."""
    cells = line.strip("|").split("|")
    entries = cells[-1].split()
    is_list = len(cells) == 2 and ", " in cells[1] and not any(map(str.isdigit, cells[1]))
    if len(cells) <= 2 and len(entries) > 1 and not is_list and max(map(len, entries)) <= 3:
        return line.replace("|", " ")
    return line


def _unwrapped(rows: list[str], originals: list[str]) -> list[str]:
    """Join the blocks of columns in which R prints a wide matrix."""
    starts = [i for i, line in enumerate(originals) if _R_COLUMNS.fullmatch(line)]
    rows = ["" if line.startswith("> ") else row for row, line in zip(rows, originals, strict=True)]
    if not starts:
        return rows
    joined: list[list[str]] = [[] for _row in rows]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        for offset in range(1, end - start):
            words = rows[start + offset].split()
            repeats_label = start != starts[0] and not _R_ROW.match(originals[start + offset])
            joined[starts[0] + offset] += words[repeats_label:]
    return [" ".join(words) for words in joined]

"""Decide which kind of text this is, and hand it to the reader for that kind."""

import re
from contextlib import suppress
from itertools import islice

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import brackets, limits
from lessons_lib.graph_files.reading.cleaning import clean, narrow
from lessons_lib.graph_files.reading.data import edge_attributes, read_data
from lessons_lib.graph_files.reading.dates import ANY_DATE, read_dates
from lessons_lib.graph_files.reading.draft import Draft, excerpt, skipped
from lessons_lib.graph_files.reading.edge_list import find_header
from lessons_lib.graph_files.reading.hyphens import ARROW_LINE, are_arrow_lists, is_typed
from lessons_lib.graph_files.reading.layout import are_digit_rows, read_table
from lessons_lib.graph_files.reading.meanings import take_lengths
from lessons_lib.graph_files.reading.neighbours import read_neighbour_lines
from lessons_lib.graph_files.reading.options import Options
from lessons_lib.graph_files.reading.printed import plain_rows, without_comments
from lessons_lib.graph_files.reading.sections import MOST_LINES, checked_for_sections
from lessons_lib.graph_files.reading.table import SAMPLE, Table, find_separator, split
from lessons_lib.graph_files.reading.typed import link_strength, read_typed, with_decimal_points
from lessons_lib.graph_files.reading.words import is_short, number

_NEIGHBOUR_LINE = re.compile(r"([^:,;\t\"]{1,200}|\"[^\"]{1,200}\"):(?!//|[0-9]{2}[,;\t-])(.*)")
_VERTEX_SET = re.compile(r"\s*V(?:\(G\))? *= *\{([^{}]*)\}[\s,;.]*(?:and +)?(?=E(?:\(G\))? *=)")
_DASH_LINE = re.compile(r"(?:[^\W\d_]?[0-9]*|[^,;\t]+ )[-–—]")
_EDGE_DATA = re.compile(r"([^\s,;{}]+)[ ,;\t]([^\s,;:={}]+)[ ,;\t](\{(?:'.*)?\})")
_LEAD_INS = {"edges", "route", "trail", "边", "邊", "路线", "路線"}


def read_text(text: str, options: Options, *, suffix: str | None = None) -> Draft:
    """The graph in typed or saved text. `suffix` is that of its file, if it came from one."""
    text = clean(text)
    if text.count("\n") > limits.MAX_LINES:
        limits.check_lines(text.count("\n") - 2 * text.count("\n\n"))
        limits.check_lines(text.count("\n") // 3)
    if listed := _VERTEX_SET.match(text):
        return _read_sets(listed, options, suffix)
    lines = text.split("\n")
    return checked_for_sections(lines, options, lambda: _read_lines(lines, options, suffix))


def _read_lines(lines: list[str], options: Options, suffix: str | None) -> Draft:
    lines = plain_rows(without_comments(lines))
    separator = None
    if declared := re.fullmatch(r'"?sep=([,;\t|])"?\s*', lines[0]):  # a line that Excel understands
        separator, lines[0] = declared[1], ""
    sample = [narrow(line[:2000]).strip() for line in islice(filter(str.strip, lines), SAMPLE)]
    if not sample:
        if suffix is None:
            return Draft(_("typed edges"), options.directed)
        raise InputError(_("There is no graph here: every line is empty."))
    if options.form == "routes":
        return read_typed(lines, options)
    if any(_EDGE_DATA.fullmatch(line) for line in sample[:5]) and options.form in (None, "edges"):
        return _read_edge_data(lines, options)
    if draft := _read_bracketed(lines, sample, options):
        return draft
    if options.form != "edges" and _has_neighbour_lines(sample, options):
        return read_neighbour_lines(lines, options)
    if (
        options.form is None
        and ARROW_LINE.fullmatch(sample[-1])
        and are_arrow_lists(lines, options)
    ):
        return read_neighbour_lines(lines, options)

    separator = separator or find_separator(lines)
    is_sheet = suffix in (".csv", ".tsv")
    first = next(i for i, line in enumerate(lines) if line.strip())
    if any(map(ANY_DATE.search, sample)) and all(len(t) < 999 and '"' not in t for t in lines):
        cut = "\t" if separator == " " else separator
        if draft := read_dates(split(lines, cut).tidied(), options):
            return draft
    if options.form is None and len(sample) == 1:
        return _read_one_line(lines, first, separator, options, suffix)
    if options.form is None and any(map(link_strength, sample)):
        top = [line[:2000] for line in lines[: first + SAMPLE]]
        if separator in ", ":
            top = [with_decimal_points(line, i) for i, line in enumerate(top)]
        top = [line.replace('"', "'") if line.count('"') % 2 else line for line in top]
        if is_typed(split(top, separator).tidied(), sample, options, is_sheet=is_sheet):
            return read_typed(lines, options)
    one_word_each = separator == " " and all(len(line.split()) == 1 for line in sample)
    if suffix is None and options.form is None and one_word_each and not are_digit_rows(sample):
        return _read_names(lines, first, options)
    return read_table(split(lines, separator), options)


def read_sheet(table: Table, options: Options) -> Draft:
    """The graph on a spreadsheet, whose cells may also hold typed text."""
    tidy = table.tidied()
    top = tidy[:SAMPLE]
    if draft := read_dates(tidy, options):
        return draft
    sample = ["\t".join(row) for row in top.rows]
    if tidy.rows and (
        max(map(len, tidy.rows)) == 1
        or options.form == "routes"
        or (
            options.form is None
            and any(map(link_strength, sample))
            and is_typed(top, sample, options, is_sheet=True)
        )
    ):
        lines = _as_lines(tidy)
        if len(tidy.rows[0]) == 1:
            return read_text("\n".join(lines), options, suffix=".xlsx")
        return read_typed(lines, options)
    lines = _as_lines(tidy[:MOST_LINES], width=2)
    return checked_for_sections(lines, options, lambda: read_table(table, options))


def _as_lines(table: Table, width: int | None = None) -> list[str]:
    """The first `width` cells of each row, at the row's own place among blank lines."""
    lines = [""] * max(table.lines, default=0)
    for line, row in zip(table.lines, table.rows, strict=True):
        lines[line - 1] = "\t".join(row[:width]).replace("\n", " ")
    return lines


def _read_sets(listed: re.Match[str], options: Options, suffix: str | None) -> Draft:
    """A textbook's ``V = {a, b, c}, E = {{a, b}, {b, c}}``."""
    edges = listed.string[listed.end() :].partition("=")[2]
    draft = read_text("\n" * listed[0].count("\n") + "E =" + edges, options, suffix=suffix)
    names = dict.fromkeys(filter(None, map(str.strip, narrow(listed[1]).split(","))))
    if names.keys() & {"...", "…"}:
        raise InputError(_("V has dots where vertices were left out. List them all."))
    for vertex in draft.vertices:
        if vertex not in names:
            message = _('E has an edge at "{name}", which is not listed in V.')
            raise InputError(message.format(name=excerpt(vertex)))
    draft.vertices = {name: draft.vertices.get(name) for name in names}
    return draft


def _read_edge_data(lines: list[str], options: Options) -> Draft:
    """networkx's write_edgelist puts a dictionary of attributes after each edge."""
    draft, edges = Draft(_("an edge list"), options.directed), []
    parsed: dict[str, object] = {}  # most dictionaries repeat
    for line, text in enumerate(map(str.strip, lines), 1):
        if not text:
            continue
        if (match := _EDGE_DATA.fullmatch(text)) and match[3] not in parsed:
            with suppress(InputError):
                parsed[match[3]] = brackets.parse(match[3], 0) or {}
        if not match or not isinstance(data := parsed.get(match[3]), dict):
            message = _("Line {line} should be two names and their attributes, as in {example}.")
            raise InputError(message.format(line=line, example="A B {'weight': 2}"))
        edges.append(edge_attributes(data, match[1], match[2]))
        draft.add_edge(match[1], match[2], edges[-1])
    draft.notes += take_lengths(edges)
    return draft


def _read_bracketed(lines: list[str], sample: list[str], options: Options) -> Draft | None:
    if not any(mark in line for line in sample[:3] for mark in "[({"):
        return None
    starts = list(islice((i for i, line in enumerate(lines) if line.strip()), 2))
    for titles, start in enumerate(starts):
        text = "\n".join([""] * start + lines[start:])
        opening = brackets.find_opening(text)
        if opening is None or not sample[-1] or (titles and re.search(r"[\[({,\t]", sample[0])):
            continue
        # (0,0)-(0,1) and "(old) bridge,B" begin with a bracket without being lists.
        if not narrow(text.rstrip()[-1:]).endswith(tuple("])};,.")) and not re.match(
            r".\s*[\[({]", text[opening:]
        ):
            return None
        data = brackets.parse(text.rstrip().removesuffix("."), opening)
        draft = read_data(data, options, name_type=str)
        draft.notes += skipped(start + 1 for start in starts[:titles])
        return draft
    return None


def _has_neighbour_lines(sample: list[str], options: Options) -> bool:
    matches = [match for line in sample if (match := _NEIGHBOUR_LINE.fullmatch(line))]
    if options.form == "neighbours":
        arrows = any(map(ARROW_LINE.fullmatch, sample))
        return bool(matches) or arrows or all(map(_DASH_LINE.match, sample))
    if 2 * len(matches) < len(sample) or (
        not _NEIGHBOUR_LINE.fullmatch(sample[-1]) and len(matches) < 2
    ):
        return False
    weighted_edges = all(
        link_strength(m[1]) and number(re.split("[,;]", m[2])[0].strip()) is not None
        for m in matches
    )
    return not weighted_edges and not any(m[1].strip().casefold() in _LEAD_INS for m in matches)


def _read_one_line(
    lines: list[str], index: int, separator: str, options: Options, suffix: str | None
) -> Draft:
    """One line is a row of a table only if it can hardly be a typed list."""
    line = lines[index]
    text = narrow(line[:2000]).strip()
    cells = text.split() if separator == " " else [c.strip() for c in re.split("[,;\t|]", text)]
    strength = max(map(link_strength, cells))
    is_row = len(cells) == 2 or (len(cells) == 3 and number(cells[2]) is not None)
    if separator == " ":
        has_link = link_strength(text) or re.search("[-–—→>]", text)
        is_row = is_row and not has_link and (len(cells) == 3 or all(map(is_short, cells)))
    elif strength == 2 or (strength and all(map(link_strength, cells))):
        is_row = False
    elif suffix not in (".csv", ".tsv") and separator != "\t":
        weighted = len(cells) == 3 and number(cells[1]) is None
        is_row = is_row and (weighted or (suffix is not None and not strength))
    elif not strength:
        is_row = True
    if is_row or find_header(Table([cells], [index + 1], separator)) == 0:
        return read_table(split(lines, separator), options)
    if link_strength(text) or re.search("[-–—→>]", narrow(line)):
        return read_typed(lines, options)
    if suffix is None or is_short(text):
        return _read_names(lines, index, options)
    raise _no_edges(index, line)


def _read_names(lines: list[str], index: int, options: Options) -> Draft:
    """Names with no edges at all. They are accepted only if they can be nothing else."""
    draft = read_typed(lines, options)
    names = [str(name) for name in draft.vertices]
    given = sum(
        len([name for name in re.split("[,;]", narrow(line)) if name.strip()]) for line in lines
    )
    letter_pairs = len(names) > 1 and all(re.fullmatch("[A-Z]{2}|[a-z]{2}", name) for name in names)
    if (
        letter_pairs
        or given != len(names)
        or not all(re.fullmatch(r"[\w']+", name) for name in names)
    ):
        raise _no_edges(index, lines[index])
    return draft


def _no_edges(index: int, line: str) -> InputError:
    message = _('Line {line}, "{text}", has no edges in it. Write them as in A-B, B-C.')
    return InputError(message.format(line=index + 1, text=excerpt(line.strip())))

"""Paint a scene with matplotlib. Import this module only where it is used."""

import functools
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import matplotlib as mpl
from matplotlib import font_manager, patches, patheffects
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.path import Path as Outline
from PIL import Image

from lessons_lib.core.geometry import Point, turn
from lessons_lib.core.language import _
from lessons_lib.core.pictures.fonts import OTHERS, SIMPLIFIED, TRADITIONAL, chinese_font_files
from lessons_lib.core.pictures.palette import light
from lessons_lib.core.pictures.scene import Area, Disc, Line, Scene, Shape, Text, printable

UNITS_PER_INCH = 100
_LATIN_FONT = "DejaVu Sans"


def paint(scene: Scene, ax: Axes) -> None:
    """Fill `ax` with the scene. Lines and letters are scaled to the present size of `ax`."""
    ax.set(xlim=(0, scene.width), ylim=(scene.height, 0), aspect="equal")
    ax.set_axis_off()
    ax.apply_aspect()
    points_per_unit = ax.bbox.width / scene.width * 72 / ax.figure.dpi
    shapes = [shape for item in scene.in_painting_order() for shape in item.shapes]
    fonts = _fonts_for("".join(printable(s.text) for s in shapes if isinstance(s, Text)))
    for order, shape in enumerate(shapes):
        _add(ax, shape, points_per_unit, fonts, order)


def save(scene: Scene, path: Path) -> None:
    """Write a PNG or a PDF, by the path's ending."""
    with mpl.rc_context({"savefig.bbox": "standard"}):
        _figure(scene).savefig(path, dpi=2 * UNITS_PER_INCH, facecolor=light("paper"))


def save_gif(scenes: Sequence[Scene], path: Path, seconds_each: float) -> None:
    frames = []
    for scene in scenes:
        canvas: Any = FigureCanvasAgg(_figure(scene))
        pixels, size = canvas.print_to_buffer()
        frames.append(Image.frombytes("RGBA", size, pixels).convert("RGB").quantize(128))
    pauses = [round(1000 * seconds_each)] * (len(frames) - 1) + [2500]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=pauses, loop=0)


def _figure(scene: Scene) -> Figure:
    size = scene.width / UNITS_PER_INCH, scene.height / UNITS_PER_INCH
    figure = Figure(figsize=size, dpi=UNITS_PER_INCH, facecolor=light("paper"))
    paint(scene, figure.add_axes((0, 0, 1, 1)))
    return figure


def _add(ax: Axes, shape: Shape, scale: float, fonts: list[str], order: int) -> None:
    match shape:
        case Line():
            xs, ys = zip(*shape.points, strict=True)
            line = Line2D(xs, ys, linewidth=shape.width * scale, color=light(shape.colour))
            line.set(zorder=order, snap=False)  # Snapped to pixels, a very short line vanishes.
            line.set(alpha=shape.opacity, solid_capstyle="round", dash_capstyle="round")
            if shape.dashed:
                line.set_dashes((1, 2.4))
            ax.add_line(line)
        case Disc() | Area():
            patch = (
                patches.Circle(shape.centre, shape.radius)
                if isinstance(shape, Disc)
                else patches.PathPatch(_outline(shape.rings))
            )
            patch.set(facecolor=light(shape.fill), edgecolor=light(shape.outline))
            patch.set(linewidth=shape.width * scale, joinstyle="round", zorder=order)
            patch.set_alpha(shape.opacity if shape.opacity < 1 else None)
            ax.add_artist(patch)
        case Text():
            rim = patheffects.withStroke(linewidth=shape.size / 4 * scale, foreground="white")
            ax.text(
                shape.at[0],
                shape.at[1] + 0.35 * shape.size,
                printable(shape.text),
                color=light(shape.colour),
                family=fonts,
                size=0.92 * shape.size * scale,  # DejaVu runs wider than a browser's fonts.
                weight="bold" if shape.bold else "normal",
                ha={"start": "left", "middle": "center", "end": "right"}[shape.anchor],
                va="baseline",
                parse_math=False,
                usetex=False,
                path_effects=[rim] if shape.halo else [],
                zorder=order,
            )


def _outline(rings: Sequence[Sequence[Point]]) -> Outline:
    """matplotlib leaves a hole only where a ring runs against the outer one."""
    outlines = []
    for index, ring in enumerate(rings):
        area = sum(turn((0, 0), ring[i - 1], ring[i]) for i in range(len(ring)))
        points = list(ring if (area > 0) == (index == 0) else reversed(ring))
        outlines.append(Outline([*points, points[0]], closed=True))
    return Outline.make_compound_path(*outlines)


def _fonts_for(text: str) -> list[str]:
    """Font families that between them have a glyph for every letter, if any are installed."""
    fonts, missing = [_LATIN_FONT], _missing(set(text), _LATIN_FONT)
    for family in _installed_wider_fonts() if missing else ():
        if (still_missing := _missing(missing, family)) != missing:
            fonts.append(family)
            missing = still_missing
    if missing:
        message = _("No installed font can show {letters}. For Chinese, install Noto Sans CJK.")
        warnings.warn(message.format(letters="".join(sorted(missing))), stacklevel=4)
    return fonts


def _missing(letters: set[str], family: str) -> set[str]:
    wanted = font_manager.FontProperties(family=[family])
    font = font_manager.get_font(font_manager.findfont(wanted))
    return {letter for letter in letters if not font.get_char_index(ord(letter))}


@functools.cache
def _installed_wider_fonts() -> list[str]:
    manager = font_manager.fontManager
    # matplotlib's list of fonts is made once, and misses any that were installed later.
    for file in chinese_font_files():
        if str(file) not in {font.fname for font in manager.ttflist}:
            with suppress(OSError, RuntimeError):
                manager.addfont(file)
    names = {font.name for font in manager.ttflist}
    return [family for family in (*SIMPLIFIED, *OTHERS, *TRADITIONAL) if family in names]

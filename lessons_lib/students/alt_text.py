"""Words for matplotlib's charts, which Jupyter would leave mute to a screen reader."""

import os
from html import escape
from typing import Any

from IPython.core.getipython import get_ipython

from lessons_lib.language import _
from lessons_lib.pictures.picture import LIVE_CHART


def description(figure: Any) -> str:
    for axes in figure.axes:
        if axes.get_xlabel() and axes.get_ylabel():
            return _("A chart of {y} against {x}.").format(x=axes.get_xlabel(), y=axes.get_ylabel())
    return _("A picture drawn with matplotlib")


def describe_charts() -> None:
    """Have this kernel show every figure with its description, without loading matplotlib."""
    shell: Any = get_ipython()
    if shell is None:
        return
    formatters = shell.display_formatter.formatters

    def bundle(figure: Any) -> dict[str, str]:
        if os.environ.get("LESSONS_PRESENTING") == "1":  # Some 20 px high on a slide.
            for text in figure.findobj(lambda part: hasattr(part, "set_fontsize")):
                text.set_fontsize(max(text.get_fontsize(), 3.8 * figure.get_figheight()))
        words, png = description(figure), formatters["image/png"](figure)
        image = f'{LIVE_CHART} alt="{escape(words)}" src="data:image/png;base64,{png}">'
        return {"text/plain": words} | ({"text/markdown": image} if isinstance(png, str) else {})

    shell.display_formatter.mimebundle_formatter.for_type("matplotlib.figure.Figure", bundle)

"""The still picture that a notebook stores for a widget, and shows until its cell is run."""

from html import escape

from lessons_lib.core.language import _
from lessons_lib.core.pictures import svg
from lessons_lib.core.widgets.view import View


def html_of(still: View) -> str:
    picture = svg.image_tag(still.scene) if still.scene else ""
    return picture + (f"<p>{escape(still.message)}</p>" if still.message else "")


def outputs_of(still: View, html: str) -> dict[str, str]:
    """By their media types."""
    caption = escape(_("Not live yet. Press Start lesson, or choose Run ▸ Run All Cells."))
    outputs = {"text/html": f"{html}\n<p><small><i>{caption}</i></small></p>"}
    if still.scene:
        outputs["image/svg+xml"] = svg.document(still.scene)
    return outputs


def is_still(html: str) -> bool:
    """Whether a stored output ends with the caption, in whichever language."""
    return html.endswith("</i></small></p>")

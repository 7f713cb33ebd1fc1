"""Saved notebooks hold each widget's still picture, never a link to the live widget.

The live widget ends with its kernel. JupyterLab would follow the dead link and say "model not
found", although the picture is right beside it.
"""

from typing import Any

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_only_stills(notebook: dict[str, Any]) -> None:
    """Remove the links to live widgets, and their stored state, from `notebook`."""
    notebook.get("metadata", {}).pop("widgets", None)
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def before_saving(model: dict[str, Any], **_context: object) -> None:
    """Jupyter's pre-save hook."""
    if model.get("type") == "notebook" and model.get("content"):
        keep_only_stills(model["content"])

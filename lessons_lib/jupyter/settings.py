"""JupyterLab defaults that suit a beginner. A person's own settings still take precedence."""

from typing import Any

from lessons_lib.core.language import _

UNWANTED = (
    "@jupyterlab/cell-toolbar-extension",
    "@jupyterlab/debugger-extension",
)
_COMMAND_MODE = ".jp-Notebook.jp-mod-commandMode:not(.jp-mod-readWrite)"
# A shortcut is switched off by its exact selector, and that of the digits differs by version.
_SELECTORS = (f"{_COMMAND_MODE} :focus", f"{_COMMAND_MODE} .jp-MarkdownCell:focus")
# A student who types without first clicking in an answer box must not rearrange the lesson.
# The menus still offer all of these.
_STRAY_KEYS = {
    "A": "notebook:insert-cell-above",
    "B": "notebook:insert-cell-below",
    "M": "notebook:change-cell-to-markdown",
    "R": "notebook:change-cell-to-raw",
    "V": "notebook:paste-cell-below",
    "X": "notebook:cut-cell",
    "Y": "notebook:change-cell-to-code",
    "Shift A": "notebook:insert-heading-above",
    "Shift B": "notebook:insert-heading-below",
    "Shift L": "viewmenu:line-numbering",
    "Shift M": "notebook:merge-cells",
    "Shift R": "notebook:toggle-render-side-by-side-current",
} | {digit: f"notebook:change-cell-to-heading-{digit}" for digit in "123456"}


def beginner_settings() -> dict[str, Any]:
    """The content of JupyterLab's ``overrides.json``."""
    start_lesson = {
        "name": "start-lesson",
        # Unlike "Run All Cells", this command leaves the reader where they are on the page.
        "command": "notebook:restart-run-all",
        "label": _("Start lesson"),
        "caption": _("Start lesson: bring every picture to life"),
        "rank": 0,
    }
    return {
        "@jupyterlab/apputils-extension:notification": {
            "checkForUpdates": False,
            "fetchNews": "false",
        },
        "@jupyterlab/apputils-extension:sessionDialogs": {"skipKernelRestartDialog": True},
        "@jupyterlab/extensionmanager-extension:plugin": {"enabled": False},
        "@jupyterlab/notebook-extension:panel": {"toolbar": [start_lesson]},
        "@jupyterlab/notebook-extension:tracker": {"showEditorForReadOnlyMarkdown": False},
        "@jupyterlab/shortcuts-extension:shortcuts": {
            "shortcuts": [
                {"command": command, "keys": [key], "selector": selector, "disabled": True}
                for key, command in _STRAY_KEYS.items()
                for selector in _SELECTORS
            ]
        },
    }

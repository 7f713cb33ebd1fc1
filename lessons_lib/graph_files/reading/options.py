"""The options that settle unclear input, and the errors that name them."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing

FORMS = ("edges", "matrix", "weights", "neighbours", "routes")


class Setting(NamedTuple):
    """One setting of one option."""

    option: str
    value: object


DIRECTED, UNDIRECTED = Setting("directed", True), Setting("directed", False)
HEADER, NO_HEADER = Setting("header", True), Setting("header", False)
EDGES, MATRIX, WEIGHTS, NEIGHBOURS, ROUTES = (Setting("form", form) for form in FORMS)


class UnclearInputError(InputError):
    """Input that an option would settle. `choices` maps the message's words to that option."""

    def __init__(self, message: str, choices: dict[str, Setting] | None = None) -> None:
        super().__init__(message)
        self.choices = choices or {}


@dataclass(frozen=True)
class Options:
    """What the user said about the input, and where they said it. None means "work it out"."""

    directed: bool | None = None
    form: str | None = None
    header: bool | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    given_by: Literal["python", "command", "buttons"] = "python"

    def __post_init__(self) -> None:
        if self.form is not None and self.form not in FORMS:
            message = _('There is no form "{form}". The forms are {forms}.')
            raise InputError(message.format(form=self.form, forms=listing(FORMS)))
        for option in ("directed", "header"):
            if getattr(self, option) not in (None, True, False):
                raise InputError(_("{option} must be True or False.").format(option=option))

    def spell(self, choice: Setting) -> str:
        """The choice as this user would make it: an argument, a flag or a button."""
        option, value = choice
        if self.given_by == "buttons":
            return _button(choice)
        if self.given_by == "python":
            return f'{option}="{value}"' if isinstance(value, str) else f"{option}={value}"
        if isinstance(value, bool):
            return f"--{option}" if value else f"--no-{option}"
        return f'--{option} "{value}"' if " " in str(value) else f"--{option} {value}"

    def ask(self, message: str, **fields: object) -> UnclearInputError:
        """An error from `message`, in which each field that is a Choice is spelled out."""
        choices = {}
        for field, value in fields.items():
            if isinstance(value, Setting):
                words = self.spell(value)
                choices[words] = value
                fields[field] = f"“{words}”" if self.given_by == "buttons" else words
        return UnclearInputError(message.format(**fields), choices)


def _button(choice: Setting) -> str:
    if choice.option == "sheet":
        return _("Sheet {name}").format(name=choice.value)
    if choice.option == "encoding":
        return _("Encoding {name}").format(name=choice.value)
    return {
        DIRECTED: _("One-way edges"),
        UNDIRECTED: _("Two-way edges"),
        HEADER: _("First line is a header"),
        NO_HEADER: _("No header"),
        EDGES: _("Edge list"),
        MATRIX: _("Matrix"),
        WEIGHTS: _("Matrix of weights"),
        NEIGHBOURS: _("Neighbour list"),
        ROUTES: _("Edges like A-B"),
    }[choice]

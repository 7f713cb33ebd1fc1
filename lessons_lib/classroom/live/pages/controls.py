"""Buttons, links and forms for the teacher's page. `data-do` holds what a control sends."""

import json
from collections.abc import Mapping
from urllib.parse import urlencode

from htpy import Element, Node, a, button, form, label, option, select


def press(
    words: str, do: str, *, on: bool | None = None, asks: str | None = None, **details: object
) -> Element:
    """`on` makes it a switch, and `asks` is a question to confirm first."""
    pressed = None if on is None else str(on).lower()
    sent = json.dumps({"do": do, **details})
    return button(type="button", data_do=sent, data_asks=asks, aria_pressed=pressed)[words]


def sending(do: str, *fields: Node, asks: str | None = None, **details: object) -> Element:
    return form(data_do=json.dumps({"do": do, **details}), data_asks=asks)[fields]


def menu(words: str, name: str, choices: Mapping[str, str], chosen: str = "") -> Element:
    """In a form with no button, choosing sends it."""
    options = [option(value=key, selected=key == chosen)[text] for key, text in choices.items()]
    return label[words, " ", select(name=name, required=True)[options]]


def paper(words: str, what: str, token: str, **details: str) -> Element:
    address = f"/teacher/{what}?{urlencode({**details, 'token': token})}"
    return a(".button", href=address, target=what, rel="noreferrer")[words]

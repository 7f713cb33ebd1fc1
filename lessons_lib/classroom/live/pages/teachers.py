"""The teacher's page, as named parts. A part that has not changed is not sent again."""

from typing import Any

from htpy import Node, a, b, button, div, fragment, h1, h2, input, label, nav, p, span, textarea

from lessons_lib.classroom.live.evidence import Evidence
from lessons_lib.classroom.live.pages import projector, register, teaching
from lessons_lib.classroom.live.pages.controls import menu, paper, press, sending
from lessons_lib.classroom.live.room import Room
from lessons_lib.core.language import _


def parts(room: Room, evidence: Evidence | None, token: str) -> dict[str, Any]:
    found: dict[str, Node] = dict.fromkeys(("tools", "state", "ideas", "task", "gallery", "games"))
    found["top"] = _top(room, evidence)
    if evidence is None or room.tab == "new":
        found["main"] = _new_class(), _restoring()
    elif room.tab == "students":
        found["main"] = register.students(room, evidence.group, token)
    elif room.tab == "after":
        found["main"] = _afterwards(evidence, token)
    else:
        found |= teaching.parts(room, evidence, token)
    return {name: str(fragment[part]) for name, part in found.items()}


def _top(room: Room, evidence: Evidence | None) -> Node:
    heading = h1[_("Bridges and Sprouts")]
    if evidence is None:
        return heading
    group, addresses, where = evidence.group, room.addresses(), projector.address(room)
    tabs = {"lesson": _("Lesson"), "students": _("Students"), "after": _("Report and backup")}
    tabs["new"] = _("New class")
    groups = {each.id: each.name for each in room.store.groups()}
    joining: Node = _("This computer is on no network. Join the classroom's.")
    if where:
        link = a(href=f"http://{where}/?code={group.code}", target="_blank", rel="noreferrer")
        joining = [_("Students open"), " ", link[where], " · ", _("Class code"), " ", b[group.code]]
    trouble = _("Work is not being stored, and waits on the tablets: {reason}")
    return [
        nav[
            heading,
            sending("class", menu(_("Class"), "group", groups, group.id)),
            [press(words, "look", on=tab == room.tab, tab=tab) for tab, words in tabs.items()],
        ],
        div(".row")[
            span[joining],
            bool(group.locked) and b[_("Locked")],
            len(addresses) > 1
            and sending("address", menu(_("Network"), "address", {x: x for x in addresses}, where)),
        ],
        room.trouble and p(".trouble")[trouble.format(reason=room.trouble)],
    ]


def _new_class() -> Node:
    return [
        h2[_("New class")],
        sending(
            "new_class",
            p[label[_("Name of the class"), " ", input(name="name", required=True, maxlength=60)]],
            p[
                label[
                    _("Students, one to a line. Or leave it empty, and they type their own names."),
                    textarea(name="names", rows=6),
                ]
            ],
            button(".primary")[_("Make the class")],
        ),
    ]


def _restoring() -> Node:
    return p[label[_("Add the classes from a backup"), " ", input("#restore", type="file")]]


def _afterwards(evidence: Evidence, token: str) -> Node:
    name = evidence.group.name
    return [
        h2[_("Report")],
        p[_("Every lesson that {name} has worked on, marked afresh.").format(name=name)],
        div(".row")[
            paper(_("Report and notebooks, to print"), "report", token),
            paper(_("Spreadsheet"), "spreadsheet", token),
        ],
        h2[_("Backup")],
        p[_("One file holds every class, with its students' names, words and work.")],
        paper(_("Download a backup"), "backup", token),
        _restoring(),
        h2[_("Delete this class")],
        p[_("This cannot be undone. Copies on the tablets and in backups stay.")],
        sending(
            "delete_class",
            label[_("Type its name"), " ", input(name="name", required=True, autocomplete="off")],
            " ",
            button[_("Delete for good")],
        ),
    ]

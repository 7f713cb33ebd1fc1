"""The teacher's list of students, with their words."""

from htpy import (
    Node,
    button,
    code,
    details,
    div,
    h2,
    input,
    label,
    p,
    summary,
    table,
    td,
    textarea,
    th,
    tr,
)

from lessons_lib.classroom.live.pages.controls import menu, paper, press, sending
from lessons_lib.classroom.live.room import Room
from lessons_lib.classroom.live.store import Group, Pupil
from lessons_lib.core.language import _


def students(room: Room, group: Group, token: str) -> Node:
    """`room.task` is the student who is being changed, if any is."""
    pupils = room.store.pupils(group.id)
    rows = []
    for pupil in pupils:
        is_chosen = pupil.id == room.task
        note = _("Removed") if pupil.removed else "" if pupil.joined else _("Not yet joined")
        change = press(
            _("Change…"), "look", on=is_chosen, tab="students", task="" if is_chosen else pupil.id
        )
        rows.append(
            tr[
                th[pupil.name],
                td[note or details(id=f"word-{pupil.id}")[summary[_("Show")], code[pupil.word]]],
                td[paper(_("Notebook"), "notebook", token, student=pupil.id), " ", change],
            ]
        )
        if is_chosen:
            rows.append(tr[td(".changing", colspan=3)[_changes(pupil, pupils, token)]])
    asks = _("Make a new code? Those who have joined stay in the class.")
    return [
        div(".row")[
            press(
                _("Lock: no new students"), "lock", on=bool(group.locked), locked=not group.locked
            ),
            press(_("New class code"), "new_code", asks=asks),
        ],
        table(".register")[tr[th[_("Student")], th[_("Personal word")], td], rows],
        h2[_("Add students")],
        sending(
            "add_names",
            p[label[_("Names, one to a line"), textarea(name="names", rows=4, required=True)]],
            button[_("Add")],
        ),
    ]


def _changes(pupil: Pupil, pupils: list[Pupil], token: str) -> Node:
    others = {"": "…"} | {each.id: each.name for each in pupils if each != pupil}
    merging = _("Give all the work of {name} to the other student? This cannot be undone.")
    resetting = _("Give {name} a new word? They must then join again, on every tablet.")
    deleting = _("Delete {name} and all their work from this computer? This cannot be undone.")
    name, student = pupil.name, pupil.id
    box = input(name="name", value=name, required=True, maxlength=60)
    return [
        sending("rename", label[_("Name"), " ", box], " ", button[_("Rename")], student=student),
        sending(
            "merge",
            menu(_("The same student as"), "into", others),
            " ",
            button[_("Merge")],
            asks=merging.format(name=name),
            student=student,
        ),
        div(".row")[
            press(_("New word"), "reset_word", asks=resetting.format(name=name), student=student),
            paper(_("Download their work"), "work", token, student=student),
            press(
                _("Bring back") if pupil.removed else _("Remove"),
                "remove",
                student=student,
                removed=not pupil.removed,
            ),
            press(_("Delete for good"), "delete", asks=deleting.format(name=name), student=student),
        ],
    ]

"""The part of the teacher's page that is used during a lesson."""

import json
from functools import lru_cache

from htpy import Node, article, b, button, div, h2, h3, li, ol, p, small, span, table, td, th, tr
from markupsafe import Markup

from lessons_lib.classroom.live import duels, outline
from lessons_lib.classroom.live.evidence import Evidence
from lessons_lib.classroom.live.pages import pooled, projector
from lessons_lib.classroom.live.pages.controls import menu, paper, press, sending
from lessons_lib.classroom.live.room import Conduct, Room
from lessons_lib.core.language import _, listing
from lessons_lib.core.widgets.prose import to_html
from lessons_lib.coursework.exercises.sheet import Exercise
from lessons_lib.coursework.exercises.task import State

_IDEAS_SHOWN = 4


def parts(room: Room, evidence: Evidence, token: str) -> dict[str, Node]:
    conduct, titles = room.conduct[evidence.group.id], outline.tasks(evidence.lesson)
    found = {"tools": _tools(room, evidence, token), "state": _state(evidence, conduct)}
    if room.task in titles:
        return found | {
            "main": None,
            "task": _task(evidence, conduct, room.task),
            "gallery": _gallery(evidence, conduct, room.task),
        }
    ideas = [li[b[count], " ", idea] for idea, count in evidence.ideas()[:_IDEAS_SHOWN]]
    return found | {
        "main": _grid(room, evidence, conduct),
        "ideas": [h2[_("Wrong ideas right now")], ol(".ideas")[ideas] if ideas else p[_("none")]],
        "games": _games(room, evidence),
    }


def _tools(room: Room, evidence: Evidence, token: str) -> Node:
    lesson, lessons = evidence.lesson, {name: each.title for name, each in room.lessons.items()}
    sheets = [
        paper(_("Worksheet"), "worksheet", token),
        paper(_("Answer key"), "key", token),
        small[
            "(US Letter: ",
            paper(_("Worksheet"), "worksheet", token, paper="letter"),
            ", ",
            paper(_("Answer key"), "key", token, paper="letter"),
            ")",
        ],
    ]
    return div(".row")[
        sending("lesson", menu(_("Lesson"), "lesson", lessons, lesson.name)),
        paper(_("Open the projector"), "projector", token),
        paper(_("Slides"), "slides", token),
        lesson.plan.is_file() and paper(_("Plan"), "plan", token),
        bool(lesson.exercises) and sheets,
    ]


def _state(evidence: Evidence, conduct: Conduct) -> Node:
    """Whatever the teacher has switched on can be switched off here."""
    titles = outline.tasks(evidence.lesson)
    held = _("Held at “{task}”: open it").format(task=titles.get(conduct.hold))
    return div(".row.state")[
        press(_("Eyes to the front"), "eyes", on=conduct.eyes, wanted=not conduct.eyes),
        conduct.hold and press(held, "open", on=True, task=conduct.hold),
        conduct.level and press(_("Stop sharing the puzzle"), "share", on=True, code=""),
        span(".gap")[_("On the projector:")],
        press(_("How to join"), "screen", on=conduct.screen == "join", screen="join"),
        press(_("Nothing"), "screen", on=conduct.screen == "blank", screen="blank"),
        conduct.task in titles and press(titles[conduct.task], "look", on=True, task=conduct.task),
        projector.proofs(evidence, conduct),
    ]


def _look_of(state: State | None) -> tuple[str, str, str]:
    """Its class in the styles, its sign and its words."""
    if state is None:
        return "unmarked", "?", _("not confirmed")
    return ("", "", "") if state == State.NOT_REACHED else (state.value, state.sign, state.words)


def _grid(room: Room, evidence: Evidence, conduct: Conduct) -> Node:
    titles, key = outline.tasks(evidence.lesson), map(_look_of, [*State, None])
    drawn = {pupil.id: evidence.drawn(pupil.id) for pupil in evidence.pupils}
    pages = outline.pages(evidence.lesson).union(*drawn.values())
    tasks = [task for task in titles if evidence.exercise_at(task) or task in pages]
    heads = []
    for task in tasks:
        exercise = evidence.exercise_at(task)
        is_pooled = exercise and (exercise.pool or pooled.has_rules(exercise))
        words = f"{'◆ ' if is_pooled else ''}{titles[task]}"
        heads.append(th(class_={"held": task == conduct.hold})[press(words, "look", task=task)])
    rows = []
    for pupil in evidence.pupils:
        states = []
        for task in tasks:
            if exercise := evidence.exercise_at(task):
                states.append(evidence.state(pupil.id, exercise))
            else:
                states.append(State.WRITTEN if task in drawn[pupil.id] else State.NOT_REACHED)
        away = "" if room.is_here(pupil.id) else _("away") if pupil.joined else _("Not yet joined")
        rows.append(_row(pupil.name, away, tuple(map(_look_of, states))))
    here = sum(room.is_here(pupil.id) for pupil in evidence.pupils)
    count = _("{here} of {total} here").format(here=here, total=len(rows))
    return [
        div(".scrolls")[table(".grid")[tr[td[count], heads], rows]],
        p(".key")[[span[span(f".{s}")[sign], " ", words] for s, sign, words in key if s]],
        p[small[_("Press a title to see the work, or hold the class. ◆ has pooled results.")]],
    ]


@lru_cache(1000)
def _row(name: str, away: str, cells: tuple[tuple[str, str, str], ...]) -> Markup:
    marks = [td(class_=state or None, title=words or None)[sign] for state, sign, words in cells]
    return Markup(tr(class_={"away": bool(away)})[th(scope="row")[name, " ", small[away]], marks])


def _task(evidence: Evidence, conduct: Conduct, task: str) -> Node:
    title = h2[outline.tasks(evidence.lesson)[task]]
    top = div(".row")[press(_("← Everyone's progress"), "look"), title]
    if (exercise := evidence.exercise_at(task)) is None:
        return top
    is_held = conduct.hold == task
    pace = div(".row")[
        press(_("Hold the class here"), "hold", on=is_held, task="" if is_held else task),
        press(
            _("Open it for everyone"), "open", on=task in conduct.opened and not is_held, task=task
        ),
    ]
    return [top, Markup(to_html(exercise.question)), pace, _pools(evidence, conduct, exercise)]


def _pools(evidence: Evidence, conduct: Conduct, exercise: Exercise) -> Node:
    task, cards = evidence.task_of(exercise), list[Node]()

    def show(words: str, screen: str) -> Node:
        is_on = (conduct.screen, conduct.task) == (screen, task)
        return press(words, "screen", on=is_on, screen=screen, task=task)

    if exercise.pool.get("votes"):
        switches = show(_("Show the votes"), "votes"), show(_("Show the answer too"), "answer")
        cards.append(article[div(".row")[switches], pooled.votes(evidence, exercise, True)])
    if "of" in exercise.pool:
        switch = show(_("Show the class's results"), "pool")
        cards.append(article[switch, pooled.numbers(evidence, exercise)])
    if pooled.has_rules(exercise):
        switch = show(_("Show the class's rules"), "rules")
        cards.append(article[switch, pooled.rules(evidence, exercise)])
    return div(".pools")[cards]


def _gallery(evidence: Evidence, conduct: Conduct, task: str) -> Node:
    cards, shown = [], [each.student for each in conduct.pieces if conduct.task == task]
    exercise = evidence.exercise_at(task)
    for pupil in evidence.pupils:
        state = evidence.state(pupil.id, exercise) if exercise else State.NOT_REACHED
        _name, sign, words = _look_of(state)
        heading = h3[pupil.name, " ", sign and small[sign, " ", words]]
        if piece := evidence.piece(student := pupil.id, task):
            hidden, is_shown = (student, task) in evidence.hidden, student in shown
            about = {"student": student, "task": task}
            hiding = _("Hidden") if hidden else _("Hide")
            controls = [
                press(_("Project"), "project", on=is_shown, shown=not is_shown, **about),
                piece.level
                and press(
                    _("Share with the class"),
                    "share",
                    on=piece.level == conduct.level,
                    code=piece.level,
                ),
            ]
            cards.append(
                article[
                    heading,
                    not hidden and pooled.shown(piece),
                    div(".row")[
                        not hidden and controls,
                        press(hiding, "hide", on=hidden, hidden=not hidden, **about),
                    ],
                ]
            )
        elif state == State.STUCK:
            cards.append(article[heading])
    return div(".gallery")[cards] if cards else p[_("Everyone's work will appear here.")]


def _games(room: Room, evidence: Evidence) -> Node:
    names = {pupil.id: pupil.name for pupil in room.store.pupils(evidence.group.id)}
    games, lines = duels.duels_in(room.store, evidence.group.id), []
    for duel in games:
        moves, pair = len(json.loads(duel.game)["joins"]), [names[each] for each in duel.players]
        text = _("{first} and {second}. Moves so far: {moves}")
        if duel.over:
            text = _("{first} and {second}: {winner} won, in {moves} moves.")
        lines.append(
            li[text.format(first=pair[0], second=pair[1], moves=moves, winner=pair[1 - moves % 2])]
        )
    paired = {player for duel in games for player in duel.players}
    spare = [name for each, name in names.items() if room.is_here(each) and each not in paired]
    spots = menu(_("Spots"), "spots", {str(n): str(n) for n in duels.SPOTS}, "3")
    task = outline.games_task(evidence.lesson.name)
    asks = _("End every game? Those that are not finished are lost.")
    return [
        h2[_("Sprouts in pairs")],
        div(".row")[
            sending("pair", spots, " ", button[_("Pair those who are free")]),
            any(duel.over for duel in games) and press(_("See the games"), "look", task=task),
            bool(games) and press(_("End the games"), "end_games", asks=asks),
        ],
        ol[lines],
        bool(games and spare) and p[_("With no partner: {names}").format(names=listing(spare))],
    ]

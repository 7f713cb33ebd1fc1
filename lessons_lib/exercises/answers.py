"""What a kind of exercise provides. Each kind is one file, `<package>/kinds/<name>.py`.

An answer has three forms: `written` by a teacher, `raw` as the JSON data that is saved, and the
`value` that a check is given.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeAlias

from lessons_lib.errors import InputError
from lessons_lib.exercises import topics
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _, listing
from lessons_lib.pictures.figure import Figure, Items
from lessons_lib.pictures.scene import Scene
from lessons_lib.plugins import plugins
from lessons_lib.saved_work.files import as_saved
from lessons_lib.widgets.base import Source
from lessons_lib.widgets.view import Button, Row

Ruling: TypeAlias = str | tuple[str, dict[str, Any]]
"""The name of a reply, and facts for it. The fact `say` is the reply if the exercise has none of
that name, and `picture` is a function that gives a scene to show with it."""


class Kind(ABC):
    """The `KIND` of a module is a `Said` or a `Done`."""

    margin = 8  # On paper, the room to draw in round the picture.
    wide_key = False  # Whether the picture in the key needs as much width as the question's.
    ruled = 0  # On paper, the lines to write on.
    self_checked = False  # Whether the student judges the answer, and so it counts as no score.

    @abstractmethod
    def raw(self, written: Any, exercise: Exercise) -> Any:
        """An `answer`, or one of the `mistakes`, as it would be saved."""

    @abstractmethod
    def value(self, raw: Any, subject: Any) -> Any:
        """What a check is given. Raises InputError if `raw` is no answer yet."""

    def read(self, raw: Any, exercise: Exercise, own: Any) -> tuple[Any, Any]:
        """The `value`, and what it is about: the student's `own`, or the exercise's subject."""
        subject = exercise.subject() if own is None else own
        return self.value(raw, subject), subject

    @abstractmethod
    def rule(self, answer: Any, subject: Any, exercise: Exercise) -> Ruling:
        """The ruling when the exercise names no check."""

    def vet(self, exercise: Exercise) -> None:
        """Raises InputError for a mistake in the settings that only this kind has."""
        if exercise.answer is None:
            raise InputError(_('"{key}" is missing.').format(key="answer"))

    def asked(self, exercise: Exercise) -> str:
        """The question, where there are no controls to complete it."""
        return exercise.question

    def solution_words(self, exercise: Exercise) -> str:
        return exercise.solution

    def choices(self, exercise: Exercise) -> Mapping[str, str]:
        """What to list under the question, where there are no controls."""
        return exercise.options

    def said(self, exercise: Exercise, labels: Mapping[str, str]) -> str:
        """The answer in words, for the key. `labels` are the `choices`, with their letters."""
        answer = exercise.answer
        if labels:
            chosen = answer if isinstance(answer, list) else [answer]
            return "; ".join(label for name, label in labels.items() if name in chosen)
        if isinstance(self, Done):
            return ""
        return listing(sorted(answer), most=40) if isinstance(answer, list) else str(answer)

    def named_by(self, reply: str) -> Any:
        """With no check, the wrong value that gets the reply of this name."""
        return reply

    def shows_an_idea(self, raw: Any, exercise: Exercise) -> bool:
        """Whether this wrong answer says anything about what the student believes."""
        return True

    def question_scene(self, exercise: Exercise) -> Scene | None:
        """The picture to print with the question."""
        subject = exercise.subject()
        if topic := topics.topic_of(subject):
            return topic.on_paper(subject)
        degrees = exercise.show.get("degrees", False)
        return None if subject is None else Figure(subject).scene(degrees=degrees)


class Said(Kind):
    """Answered with the exercise's own controls, which call its `answer`, `toggle` and `check`."""

    from_options = False  # Whether an answer is made of the names of `options`.
    answer_line = False  # Whether paper has a line to write the answer on.
    taps_vertices = False  # Whether a tap on a vertex of the picture toggles it.

    @abstractmethod
    def rows(
        self, exercise: Exercise, raw: Any, images: Mapping[str, str], helps: Row
    ) -> list[Row]:
        """The controls, with the buttons for `helps`. `images` are the options' pictures."""

    def rule(self, answer: Any, subject: Any, exercise: Exercise) -> Ruling:
        """The reply is named after the wrong answer, or the first misjudged option."""
        right = model_answer(exercise)
        if answer == right:
            return "right"
        errors = answer ^ right if isinstance(answer, set) else {answer}
        for key in exercise.replies:
            with suppress(InputError):  # A name such as "other" is no number.
                if self.named_by(key) in errors:
                    return key
        return "other"

    def marks(self, figure: Figure, raw: Any) -> Items:
        """The answer so far, painted on the question's graph."""
        return {}

    def key_scene(self, exercise: Exercise, printed: Scene) -> Scene:
        """The `printed` question with the answer on it."""
        return printed


class Done(Kind):
    """Answered in a widget of its own, whose `dump` is the raw answer."""

    drawn = True  # Whether the answer is a picture, which needs room on paper.
    noticed = True  # Whether a right answer needs no Check. If not, a reply stays until the next.
    has_button = False  # Whether the widget has its own, and is `finished` when that is pressed.
    about_own = False  # Whether its widget, set `on` another, takes over that one's subject.
    claims = False  # Whether an answer is a rule, which other students' cases may refute.
    keepsake = ""  # What goes in the student's notebook: the "last" answer, or "every" one.

    @abstractmethod
    def widget(self, exercise: Exercise) -> Source: ...

    @abstractmethod
    def picture(self, answer: Any, exercise: Exercise) -> Scene | None:
        """An answer, given as a check would get it."""

    def answer_in(self, widget: Source) -> Any:
        return widget.dump()

    def solution(self, exercise: Exercise, widget: Source) -> Scene | None:
        """The picture for "Show a solution"."""
        return None if names_an_option(exercise) else self.picture(model_answer(exercise), exercise)

    def in_words(self, raw: Any, exercise: Exercise) -> str:
        """What the student wrote, if anything."""
        return ""

    def counterexample(self, raw: Any, exercise: Exercise, cases: Sequence[Any]) -> Ruling | None:
        """For a kind that `claims`: the first of the cases that refutes the answer, if any does."""
        return None

    def shows_an_idea(self, raw: Any, exercise: Exercise) -> bool:
        return bool(raw != exercise.once("start", lambda: as_saved(self.widget(exercise).dump())))

    def widget_about(self, exercise: Exercise, on: Source) -> Source | None:
        """The widget for an exercise set `on` another. With None, that other holds the answer."""
        return None

    def question_scene(self, exercise: Exercise) -> Scene | None:
        scene = self.widget(exercise).still.scene
        return scene if scene and any(item.shapes for item in scene.items.values()) else None

    def key_scene(self, exercise: Exercise, drawn_on: bool) -> Scene | None:
        """The answer on paper. `drawn_on` says that students draw on the printed question."""
        return self.picture(model_answer(exercise), exercise)


def check_button() -> Button:
    return Button("check", _("Check"), primary=True)


def kind_of(exercise: Exercise) -> Said | Done:
    kinds = plugins("kinds")
    if exercise.kind not in kinds:
        message = _('The exercise "{name}" has the kind "{kind}", but the kinds are {kinds}.')
        known = listing(sorted(kinds), most=20)
        raise InputError(message.format(name=exercise.id, kind=exercise.kind, kinds=known))
    kind: Said | Done = import_module(kinds[exercise.kind]).KIND
    return kind


def model_answer(exercise: Exercise) -> Any:
    """The exercise's own `answer`, as a check would get it."""
    kind = kind_of(exercise)
    return kind.read(kind.raw(exercise.answer, exercise), exercise, None)[0]


def names_an_option(exercise: Exercise, written: Any = None) -> bool:
    """Whether the answer to a task is not to do it, but to choose why it cannot be done."""
    kind, written = kind_of(exercise), exercise.answer if written is None else written
    return isinstance(kind, Done) and kind.drawn and str(written) in exercise.options


def raw_of(exercise: Exercise, written: Any) -> Any:
    """An `answer`, or one of the `mistakes`, as it would be saved."""
    if names_an_option(exercise, written):
        return {"option": written}
    return kind_of(exercise).raw(written, exercise)

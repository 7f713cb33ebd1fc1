"""What a kind of exercise provides. Each kind is one file, `<package>/kinds/<name>.py`.

An answer has three forms: `written` by a teacher, `raw` as the JSON data that is saved, and the
`value` that a check is given.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from typing import Any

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


class Kind(ABC):
    """The `KIND` of a module is a `Said` or a `Done`."""

    margin = 8  # On paper, the room to draw in round the picture.
    wide_key = False  # Whether the picture in the key needs as much width as the question's.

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

    def marks(self, figure: Figure, raw: Any) -> Items:
        """The answer so far, painted on the question's graph."""
        return {}

    def key_scene(self, exercise: Exercise, printed: Scene) -> Scene:
        """The `printed` question with the answer on it."""
        return printed


class Done(Kind):
    """Answered in a widget of its own, whose `dump` is the raw answer."""

    @abstractmethod
    def widget(self, exercise: Exercise) -> Source: ...

    @abstractmethod
    def picture(self, answer: Any, exercise: Exercise) -> Scene:
        """An answer, given as a check would get it."""

    def shows_an_idea(self, raw: Any, exercise: Exercise) -> bool:
        return bool(raw != exercise.once("start", lambda: as_saved(self.widget(exercise).dump())))

    def widget_about(self, exercise: Exercise, on: Source) -> Source | None:
        """The widget for an exercise set `on` another. With None, that other holds the answer."""
        return None

    def question_scene(self, exercise: Exercise) -> Scene | None:
        scene = self.widget(exercise).still.scene
        return scene if scene and any(item.shapes for item in scene.items.values()) else None

    def key_scene(self, exercise: Exercise, drawn_on: bool) -> Scene:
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
    return kind.value(kind.raw(exercise.answer, exercise), exercise.figure())

"""The errors that users meet. Each message is one that a 13-year-old can act on."""


class PlainError(ValueError):
    """A notebook shows only its message, since a traceback would frighten a beginner."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class InputError(PlainError):
    """Typed text, a file or an argument could not be used; the message says why."""


class NoTrailError(PlainError):
    """No trail uses every edge exactly once, or none does from the chosen start."""


UNFIT = (LookupError, TypeError, ValueError, AttributeError)
"""What is raised on reading saved data that has another shape than was expected."""

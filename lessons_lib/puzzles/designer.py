"""The designer's assistant: is the level valid, how can it be mended, and how hard is it?"""

from contextlib import suppress
from dataclasses import dataclass, field

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing, ngettext
from lessons_lib.puzzles.answers import answer
from lessons_lib.puzzles.difficulty import Chance, chance, good_starts
from lessons_lib.puzzles.level import Level, Link, require_level
from lessons_lib.puzzles.mending import edges_to_add
from lessons_lib.puzzles.tidiness import LevelProblem, untidiness
from lessons_lib.trails.counting import count_routes

# The assistant answers while the designer draws, so it gives up sooner than `count_trails`.
COUNTING_STEPS = 2_000_000


@dataclass(frozen=True)
class Assessment:
    """All that the assistant has to say about a level. It prints as `sentences`.

    Attributes:
        problems: What makes the level invalid.
        to_add: The fewest edges whose addition would let one stroke draw it.
        solutions: The number of full routes from all starts, or None if it is out of reach.
        chance: The chance that a random player, starting at a random vertex, finishes.
    """

    problems: list[LevelProblem]
    to_add: list[Link]
    solutions: int | None
    chance: Chance
    _doubling: tuple[Link, ...] = field(default=(), repr=False)  # In `to_add`, and drawn already.

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def difficulty(self) -> int | None:
        """From 1 (easiest) to 5, or None if there is no route to find."""
        return None if self.solutions == 0 else self.chance.difficulty

    def sentences(self) -> list[str]:
        said = [problem.message for problem in self.problems] or [_("This level is valid.")]
        if self.to_add:
            message = ngettext(
                "To draw it in one stroke, add {count} edge: {edges}.",
                "To draw it in one stroke, add {count} edges: {edges}. Fewer will not do.",
                len(self.to_add),
            )
            edges = listing(map(self._named, self.to_add), most=len(self.to_add))
            said.append(message.format(count=len(self.to_add), edges=edges))
        if self.solutions is None:
            said.append(_("Its solutions would take too long to count."))
        elif self.solutions:
            one_or_many = min(self.solutions, 1000)
            message = ngettext("It has {count} solution.", "It has {count} solutions.", one_or_many)
            said.append(message.format(count=f"{self.solutions:,}"))
        if self.difficulty:
            said.append(str(self.chance))
            said.append(_("Its difficulty is {rating} out of 5.").format(rating=self.difficulty))
        return said

    def _named(self, edge: Link) -> str:
        name = f"{edge.tail}–{edge.head}"
        return _("another {edge}").format(edge=name) if edge in self._doubling else name

    def __str__(self) -> str:
        return " ".join(self.sentences())


def assess(level: Level) -> Assessment:
    """Check, mend, count and rate a level."""
    require_level(level)
    to_add, graph = edges_to_add(level), level.graph()
    doubling = tuple(edge for edge in to_add if graph.has_edge(edge.tail, edge.head))
    return Assessment(problems(level), to_add, solutions(level), chance(level), doubling)


def problems(level: Level) -> list[LevelProblem]:
    """Why the level is not valid, or an empty list if it is.

    A valid level has an edge and is tidy. In a "trace" round, one stroke must also draw it.
    """
    if not level.edges:
        return [LevelProblem("empty", _("There are no edges yet. Join two vertices."))]
    found = list(untidiness(level))
    if level.round == "trace" and not (solved := answer(level)).possible:
        odd = tuple(name for name, degree in level.graph().degree if degree % 2)
        found.insert(0, LevelProblem("impossible", solved.reason, odd if len(odd) > 2 else ()))
    return found


def require_valid(level: Level) -> Level:
    """The level itself. Raises InputError, with the first reason, if it is not valid."""
    if wrong := problems(require_level(level)):
        message = _('"{title}" cannot be played yet. {reason}')
        raise InputError(message.format(title=level.title, reason=wrong[0]))
    return level


def solutions(level: Level) -> int | None:
    """The number of full routes from all starts, or None if it is out of reach.

    A route and its reverse are two routes, and the halves of a doubled edge are told apart.
    """
    graph, starts = level.graph(), good_starts(level)
    if not starts:
        return 0
    with suppress(InputError):
        count, degree = count_routes(graph, starts[0], COUNTING_STEPS), graph.degree
        if degree[starts[0]] % 2:
            return count + sum(count_routes(graph, other, COUNTING_STEPS) for other in starts[1:])
        # Each circuit gives one route for each of its visits to a start.
        return count * sum(degree[name] for name in starts) // degree[starts[0]]
    return None

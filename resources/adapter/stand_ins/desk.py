"""What the imitations of tkinter and pygame share."""

from collections import defaultdict
from typing import (Any, Dict, Iterator, List, NamedTuple, Sequence, Set,
                    Tuple)

Point = Tuple[int, int]
Box = Tuple[float, float, float, float]  # left, top, right, bottom


class WantsInput(BaseException):
    """No Exception, so that a loop which asks again cannot catch it."""


class StandIn:
    """Anything from a window library. It takes all calls and does nothing."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn()

    def __call__(self, *arguments: Any, **named: Any) -> "StandIn":
        return self

    __getitem__ = __add__ = __radd__ = __sub__ = __rsub__ = __call__
    __mul__ = __rmul__ = __truediv__ = __floordiv__ = __call__
    __or__ = __ror__ = __call__

    def __setitem__(self, key: Any, value: Any) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __mro_entries__(self, bases: Any) -> Tuple[type]:
        return (StandIn,)


def flattened(parts: Any) -> Iterator[float]:
    """Coordinates, which may come in pairs or as a rectangle."""
    for part in parts:
        if isinstance(part, (int, float)):
            yield part
        elif isinstance(part, (tuple, list, StandIn)):
            yield from flattened(part)
        else:
            yield 0


class Scene(NamedTuple):
    """What a person can click in a window."""

    keymaps: List[List[str]]  # each may be the nine cells, in reading order
    choices: List[str]  # everything else
    cells: List[Any]  # what the cells show, if they are widgets


class Person:
    """Whoever sits at the window. By default there is nobody."""

    def choose(self, scene: Scene) -> str:
        """Waits, and gives one of the scene's texts."""
        raise WantsInput("a click")

    def look(self, cells: Sequence[Any] = ()) -> int:
        """Takes note of the board. Gives the marks made since choose()."""
        return 0

    def notice(self, error: Exception) -> None:
        """An error in a callback, which the window outlives."""
        raise error


class Desk:
    person = Person()
    seconds_skipped = 0.0  # the program's clocks run this much ahead


class Picture:
    """The lines and boxes drawn on a surface, which show where cells are."""

    def __init__(self) -> None:
        self.shapes: Set[Box] = set()
        self.points: Dict[str, Point] = {}  # by their text in a keymap

    def keymaps(self, width: int, height: int) -> List[List[str]]:
        """The likeliest first."""
        side = min(width, height)
        areas: List[Box] = [
            *self.ruled_areas(), *self.tiled_areas(), (0, 0, width, height),
            (0, 0, side, side), (width - side, height - side, width, height),
            (width / 4, height / 4, width * 3 / 4, height * 3 / 4)]
        keymaps = []
        for left, top, right, bottom in dict.fromkeys(areas):
            points = [(int(left + (right - left) * column / 6),
                       int(top + (bottom - top) * row / 6))
                      for row in (1, 3, 5) for column in (1, 3, 5)]
            self.points.update(zip(map(str, points), points))
            keymaps.append([str(point) for point in points])
        return keymaps

    def ruled_areas(self) -> Iterator[Box]:
        """From two lines each way, or four with a frame."""
        spans = []
        for axis in (0, 1):
            places = sorted({shape[axis] for shape in self.shapes
                             if shape[axis] == shape[axis + 2]})
            if len(places) not in (2, 3, 4):
                return
            first, second = places[1:3] if len(places) > 2 else places
            spans.append((2 * first - second, 2 * second - first))
        yield spans[0][0], spans[1][0], spans[0][1], spans[1][1]

    def tiled_areas(self) -> Iterator[Box]:
        """From nine boxes of one size."""
        by_size = defaultdict(list)
        for left, top, right, bottom in self.shapes:
            size = round(right - left), round(bottom - top)
            by_size[size].append((left, top, right, bottom))
        for boxes in by_size.values():
            if len(boxes) == 9:
                yield (*min(boxes)[:2], *max(boxes)[2:])

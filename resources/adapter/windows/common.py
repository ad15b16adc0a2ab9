"""What the imitation of tkinter and the driver of pygame share."""

from collections import defaultdict
from typing import (Any, Dict, Iterator, List, NamedTuple, Sequence, Set,
                    Tuple)

Point = Tuple[int, int]
Box = Tuple[float, float, float, float]  # left, top, right, bottom

WAIT = "(wait)"  # in place of a click: lets the program run on for a while


class WantsInput(BaseException):
    """Not an Exception, so that a loop which asks again cannot catch it."""


class StandIn:
    """A picture, a sound or a font. It takes all calls and does nothing."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        # Two pictures are alike if they come from the same file.
        self._name = next((str(each) for each in (*arguments, *named.values())
                           if isinstance(each, (str, StandIn))), "")

    def __str__(self) -> str:
        return vars(self).get("_name") or f"StandIn {id(self)}"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return StandIn(vars(self).get("_name", ""))

    def __call__(self, *arguments: Any, **named: Any) -> "StandIn":
        return self if self._name else StandIn(*arguments, **named)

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
    """Coordinates, which may come in pairs."""
    for part in parts:
        if isinstance(part, (tuple, list)):
            yield from flattened(part)
        else:
            yield float(part) if hasattr(type(part), "__float__") else 0


def point_in(text: str) -> Point:
    """From "(50, 150)"."""
    x, y = text.strip("()").split(",")
    return int(x), int(y)


class Targets(NamedTuple):
    """What can be clicked in a window."""

    keymaps: List[List[str]]  # each may be the nine cells, in reading order
    choices: List[str]  # everything else
    settings: str = ""  # whatever else tells two states of the window apart


class User:
    """Whoever uses the window. While functions are only called, nobody."""

    current: "User"
    unimitated = ""  # what it has asked of tkinter, and got no true answer to

    def click(self, targets: Targets) -> str:
        """Waits, and gives one of the targets, or WAIT."""
        raise WantsInput("a click")

    def look(self, cells: Sequence[str] = ()) -> bool:
        """Whether the board may have changed. `cells` are its widgets."""
        return False

    def read(self, words: Sequence[str]) -> None:
        """Is given all the texts that the window shows."""

    def notice(self, error: Exception) -> None:
        """An error in a callback, which the window outlives."""
        raise error


User.current = User()


class Clock:
    """Pauses are skipped, and the program's clocks run ahead to match."""

    ahead = 0.0  # seconds
    slept = 0.0  # since the checker's last request


class Picture:
    """The lines and boxes drawn on a surface, which show where cells are."""

    def __init__(self) -> None:
        self.shapes: Set[Box] = set()

    def keymaps(self, width: int, height: int) -> List[List[str]]:
        """The likeliest first."""
        side = min(width, height)
        areas: List[Box] = [
            *self.ruled_areas(), *self.tiled_areas(), (0, 0, width, height),
            (0, 0, side, side), (width - side, height - side, width, height),
            ((width - side) / 2, (height - side) / 2, (width + side) / 2,
             (height + side) / 2),
            (width / 4, height / 4, width * 3 / 4, height * 3 / 4)]
        return [[str((int(left + (right - left) * column / 6),
                      int(top + (bottom - top) * row / 6)))
                 for row in (1, 3, 5) for column in (1, 3, 5)]
                for left, top, right, bottom in dict.fromkeys(areas)]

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
        """From nine boxes of one size, or from one large square."""
        by_size: Dict[Point, List[Box]] = defaultdict(list)
        for left, top, right, bottom in self.shapes:
            size = round(right - left), round(bottom - top)
            by_size[size].append((left, top, right, bottom))
        for (width, height), boxes in by_size.items():
            if len(boxes) == 9 or len(boxes) == 1 and width == height > 150:
                yield (*min(boxes)[:2], *max(boxes)[2:])

"""As much of pygame as a game needs in order to be played unseen."""

import string
from types import SimpleNamespace
from typing import Any, Dict, Iterator, List, Optional, Sequence, Tuple

from .desk import Desk, Picture, Point, Scene, StandIn, flattened

CONSTANTS = {
    "QUIT": 256, "KEYDOWN": 768, "KEYUP": 769, "MOUSEMOTION": 1024,
    "MOUSEBUTTONDOWN": 1025, "MOUSEBUTTONUP": 1026, "USEREVENT": 32866,
    "VIDEORESIZE": 32769, "RESIZABLE": 16, "SRCALPHA": 65536, "BUTTON_LEFT": 1,
    "K_SPACE": 32, "K_RETURN": 13, "K_ESCAPE": 27, "K_BACKSPACE": 8,
    **{"K_" + key: ord(key) for key in string.ascii_lowercase + string.digits}}
STARRED = [*CONSTANTS, "Rect", "Color", "Surface"]
KEYS = {"[Space]": " ", "[Enter]": "\r",
        **{f"[{key}]": key for key in "xo12"}}
# After a click, the program runs for so many frames: more if it has not moved.
FEWEST_FRAMES, MOST_FRAMES = 6, 130
SECONDS_A_FRAME = 0.1


class Rect(StandIn):
    # For each name, how far it lies across the width and down the height.
    ANCHORS: Dict[str, Tuple[Optional[float], Optional[float]]] = {
        "left": (0, None), "centerx": (.5, None), "right": (1, None),
        "top": (None, 0), "centery": (None, .5), "bottom": (None, 1),
        "topleft": (0, 0), "midtop": (.5, 0), "topright": (1, 0),
        "midleft": (0, .5), "center": (.5, .5), "midright": (1, .5),
        "bottomleft": (0, 1), "midbottom": (.5, 1), "bottomright": (1, 1)}

    def __init__(self, *parts: Any) -> None:
        numbers = list(flattened(parts))
        self.x, self.y, self.width, self.height = (numbers + [0] * 4)[:4]

    def __getattr__(self, name: str) -> Any:
        if name in ("w", "h", "size"):
            return {"w": self.width, "h": self.height}.get(
                name, (self.width, self.height))
        if name not in self.ANCHORS:
            return super().__getattr__(name)
        across, down = self.ANCHORS[name]
        x = int(self.x + (across or 0) * self.width)
        y = int(self.y + (down or 0) * self.height)
        return x if down is None else y if across is None else (x, y)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in self.ANCHORS:
            vars(self)[name] = value
            return
        across, down = self.ANCHORS[name]
        numbers = list(flattened([value])) or [0]
        if across is not None:
            self.x = numbers[0] - across * self.width
        if down is not None:
            self.y = numbers[-1] - down * self.height

    def __iter__(self) -> Iterator[Any]:
        return iter((self.x, self.y, self.width, self.height))

    def copy(self) -> "Rect":
        return Rect(self)

    def collidepoint(self, *point: Any) -> bool:
        x, y = flattened(point)
        return bool(0 <= x - self.x < self.width
                    and 0 <= y - self.y < self.height)


class Surface(StandIn):
    def __init__(self, size: Any = (50, 50), *_: Any, **named: Any) -> None:
        self._size = Rect(0, 0, size).size
        self._text = ""

    def get_size(self) -> Any:
        return self._size

    def get_width(self) -> Any:
        return self._size[0]

    def get_height(self) -> Any:
        return self._size[1]

    def get_rect(self, **anchors: Any) -> Rect:
        rect = Rect(0, 0, self._size)
        for name, value in anchors.items():
            setattr(rect, name, value)
        return rect

    def copy(self, *_: Any) -> "Surface":
        return self

    convert = convert_alpha = copy

    def blit(self, source: Any, dest: Any = (), *_: Any) -> Rect:
        corner = Rect(dest).topleft
        if not isinstance(source, Surface):
            return Rect(corner)
        rect = Rect(corner, source._size)
        if source._text:
            Window.labels[source._text] = rect.center
        return rect


class Font(StandIn):
    def size(self, text: str) -> Point:
        return 12 * len(text), 24

    def get_height(self) -> int:
        return 24

    get_linesize = get_height

    def render(self, text: str, *_: Any, **named: Any) -> Surface:
        surface = Surface(self.size(text))
        surface._text = " ".join(text.split())
        return surface


class Window:
    """The one window, and the events that come to it."""

    surface = Surface()
    picture = Picture()
    labels: Dict[str, Point] = {}  # the texts drawn since the last click
    pointer = (0, 0)
    is_pressed = False
    frames = 0  # since the last click
    coming: List[Any] = []  # the next frame's events
    timers: Dict[int, bool] = {}  # whether each repeats

    @classmethod
    def next_frame(cls) -> List[Any]:
        cls.frames += 1
        cls.is_pressed = False
        Desk.seconds_skipped += SECONDS_A_FRAME
        has_replied = Desk.person.look() >= 2
        if cls.frames > (FEWEST_FRAMES if has_replied else MOST_FRAMES):
            return cls.take_a_click()
        events = cls.coming + [event_of(kind) for kind in cls.timers]
        cls.coming = []
        cls.timers = {kind: True for kind in cls.timers if cls.timers[kind]}
        return events

    @classmethod
    def take_a_click(cls) -> List[Any]:
        keymaps = cls.picture.keymaps(*cls.surface.get_size())
        chosen = Desk.person.choose(Scene(keymaps, [*cls.labels, *KEYS], []))
        points = {**cls.labels, **cls.picture.points}
        cls.frames = 0
        cls.labels = {}
        if chosen in KEYS:
            key = {"key": ord(KEYS[chosen]), "unicode": KEYS[chosen]}
            cls.coming.append(event_of(CONSTANTS["KEYUP"], key))
            return [event_of(CONSTANTS["KEYDOWN"], key)]
        cls.pointer = points.get(chosen, (0, 0))
        cls.is_pressed = True
        click = {"pos": cls.pointer, "button": 1}
        cls.coming.append(event_of(CONSTANTS["MOUSEBUTTONUP"], click))
        return [event_of(CONSTANTS["MOUSEBUTTONDOWN"], click)]


def event_of(kind: int, fields: Any = (), **more: Any) -> Any:
    fields = dict(fields, **more)
    return SimpleNamespace(type=kind, dict=fields, **fields)


class Events(StandIn):
    Event = staticmethod(event_of)

    def get(self, *_: Any) -> List[Any]:
        return Window.next_frame()

    def poll(self, *_: Any) -> Any:
        return next(iter(Window.next_frame()), event_of(0))

    wait = poll

    def post(self, event: Any) -> None:
        Window.coming.append(event)


class Mouse(StandIn):
    def get_pos(self) -> Point:
        return Window.pointer

    def get_pressed(self, *_: Any) -> Sequence[bool]:
        return Window.is_pressed, False, False


class Keyboard(StandIn):
    def get_pressed(self) -> Sequence[bool]:
        return [False] * 512


class Display(StandIn):
    def set_mode(self, size: Any = (600, 600), *_: Any, **named: Any) -> Any:
        Window.surface = Surface(size)
        return Window.surface

    def get_surface(self) -> Surface:
        return Window.surface


class Draw(StandIn):
    def line(self, surface: Any, color: Any, start_pos: Any, end_pos: Any,
             width: int = 1) -> None:
        left, top, right, bottom = Rect(start_pos, end_pos)
        Window.picture.shapes.add((left, top, right, bottom))

    def rect(self, surface: Any, color: Any, rect: Any, *_: Any,
             **named: Any) -> Rect:
        drawn = Rect(rect)
        Window.picture.shapes.add(drawn.topleft + drawn.bottomright)
        return drawn


class Time(StandIn):
    def Clock(self) -> "Time":
        return self

    def tick(self, *_: Any) -> int:
        return int(1000 * SECONDS_A_FRAME)

    def get_ticks(self) -> int:
        return int(1000 * Desk.seconds_skipped)

    def wait(self, milliseconds: int) -> None:
        Desk.person.look()  # the board is often cleared straight afterwards

    delay = wait

    def set_timer(self, event: int, millis: int, loops: int = 0) -> None:
        Window.timers.pop(event, None)
        if millis:
            Window.timers[event] = loops == 0


class Images(StandIn):
    def load(self, *_: Any) -> Surface:
        return Surface()

    def scale(self, surface: Any, size: Any) -> Surface:
        return Surface(size)

    smoothscale = scale


class Names(StandIn):
    def __init__(self) -> None:
        self.Rect, self.Surface = Rect, Surface
        self.Font = self.SysFont = Font
        self.font = self.locals = self
        self.event, self.mouse, self.key = Events(), Mouse(), Keyboard()
        self.display, self.draw, self.time = Display(), Draw(), Time()
        self.image = self.transform = Images()
        self.error = RuntimeError
        vars(self).update(CONSTANTS)

    def __getattr__(self, name: str) -> Any:
        return 0 if name.startswith("K_") else super().__getattr__(name)


def names_in(module: str) -> Any:
    return getattr(Names(), module) if module else Names()

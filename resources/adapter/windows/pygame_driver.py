"""Clicks in the real pygame, which draws to no screen and makes no sound."""

import sys
import time
from typing import Any, Dict, Iterator, List, Tuple
from weakref import WeakKeyDictionary

from ..source import sources
from .common import (WAIT, Box, Clock, Picture, Point, StandIn, Targets, User,
                     point_in)

SECONDS_A_FRAME = 0.3
# It is taken to wait after so many frames in which no board has changed.
QUIET_FRAMES = 6
QUIET_FRAMES_IN_A_WAIT = 150
MOST_FRAMES = 400
KEY = "key "


def box_of(area: Any) -> Box:
    return area.left, area.top, area.right, area.bottom


class Silence(StandIn):
    """In place of the mixer, whose thread would not survive a fork."""

    def __getattr__(self, name: str) -> Any:
        return (lambda: False) if name == "get_busy" else self

    def __call__(self, *arguments: Any, **named: Any) -> StandIn:
        return self


class PygameDriver:
    def __init__(self, pygame: Any) -> None:
        self.pygame = pygame
        self.window: Any = None
        self.frames = self.script()
        self.mouse: Point = (0, 0)
        self.is_pressed = False
        self.has_changed = False  # a board, in this frame
        self.timers: Dict[int, Tuple[float, float, int]] = {}  # by event
        self.texts: Any = WeakKeyDictionary()  # by their rendered surface
        # What has been drawn: ever, and since the last click.
        self.picture, self.recent = Picture(), Picture()
        self.labels: Dict[str, Point] = {}
        self.words: List[str] = []  # in this frame

    def script(self) -> Iterator[None]:
        """What happens in each frame."""
        quiet_frames = QUIET_FRAMES
        while True:
            quiet = 0
            for _ in range(MOST_FRAMES):
                yield
                quiet = 0 if self.has_changed else quiet + 1
                self.has_changed = False
                if quiet >= quiet_frames:
                    break
            self.look()
            labels, chosen = self.labels, User.current.click(self.targets())
            is_waiting = chosen == WAIT
            quiet_frames = (QUIET_FRAMES_IN_A_WAIT if is_waiting
                            else QUIET_FRAMES)
            self.recent, self.labels = Picture(), {}
            if chosen.startswith(KEY):
                name = chosen[len(KEY):]
                for kind in ("KEYDOWN", "KEYUP"):
                    self.post(kind, key=getattr(self.pygame, "K_" + name),
                              mod=0, unicode=name * (len(name) == 1))
            elif chosen in labels or chosen[:1] == "(" and not is_waiting:
                self.mouse = labels.get(chosen) or point_in(chosen)
                self.post("MOUSEMOTION", rel=(0, 0), buttons=(0, 0, 0))
                yield  # a program may read the position before the events
                for self.is_pressed in (True, False):
                    self.post("MOUSEBUTTONDOWN" if self.is_pressed
                              else "MOUSEBUTTONUP", button=1)
                    yield

    def post(self, kind: str, **fields: Any) -> None:
        events = self.pygame.event
        events.post(events.Event(getattr(self.pygame, kind), pos=self.mouse,
                                 **fields))

    def look(self) -> bool:
        if self.words:
            User.current.read(self.words)
        self.words = []
        return User.current.look()

    def targets(self) -> Targets:
        width, height = self.window.get_size() if self.window else (0, 0)
        keymaps = [keymap for picture in (self.recent, self.picture)
                   for keymap in picture.keymaps(width, height)]
        boxes = [(0.0, 0.0, width, height)] + sorted(
            (left, top, right, bottom) for left, top, right, bottom
            in self.recent.shapes if min(right - left, bottom - top) > 20
            and not any(left < x < right and top < y < bottom
                        for x, y in self.labels.values()))
        centres = [str((int(left + right) // 2, int(top + bottom) // 2))
                   for left, top, right, bottom in boxes[:12]]
        code = " ".join(line for lines in sources.values() for line in lines)
        keys = [KEY + name[2:] for name in vars(self.pygame)
                if name.startswith("K_") and name + " " in
                code.translate(str.maketrans(":,)]", "    ")) + " "]
        return Targets(keymaps, [*self.labels, *keys, *dict.fromkeys(centres)])

    def next_frame(self) -> None:
        Clock.ahead += SECONDS_A_FRAME
        for event, (due, interval, loops) in list(self.timers.items()):
            if due <= Clock.ahead:
                self.pygame.event.post(self.pygame.event.Event(event))
                self.set_timer(event, interval * (loops != 1), loops - 1)
        next(self.frames)

    def set_timer(self, event: Any, millis: float, loops: int = 0) -> None:
        kind = getattr(event, "type", event)
        self.timers.pop(kind, None)
        if millis > 0:
            self.timers[kind] = Clock.ahead + millis / 1000, millis, loops

    def note(self, box: Box) -> None:
        self.picture.shapes.add(box)
        self.recent.shapes.add(box)

    def attach(self) -> None:
        self.attach_events()
        self.attach_drawing()
        pygame, started = self.pygame, time.time()

        class FrameClock:
            def tick(self, framerate: float = 0) -> int:
                return int(SECONDS_A_FRAME * 1000)

            tick_busy_loop = get_time = get_rawtime = get_fps = tick

        def pause(milliseconds: float) -> float:
            self.look()
            time.sleep(milliseconds / 1000)
            return milliseconds

        vars(pygame.time).update(
            Clock=FrameClock, wait=pause, delay=pause,
            set_timer=self.set_timer,
            get_ticks=lambda: int((time.time() - started) * 1000))
        pygame.mixer = sys.modules["pygame.mixer"] = Silence()  # type: ignore
        pygame.quit = self.look  # the real one waits for a thread

    def attach_events(self) -> None:
        events = self.pygame.event
        real_get, real_poll = events.get, events.poll

        def get(*arguments: Any, **named: Any) -> Any:
            self.next_frame()
            return real_get(*arguments, **named)

        def poll() -> Any:
            event = real_poll()
            if not event.type:
                self.next_frame()
            return event

        def wait(timeout: int = 0) -> Any:
            event = poll()
            while not event.type:
                event = poll()
            return event

        vars(events).update(get=get, poll=poll, wait=wait,
                            pump=self.next_frame)
        vars(self.pygame.mouse).update(
            get_pos=lambda *_, **__: self.mouse, set_cursor=Silence(),
            get_pressed=lambda num_buttons=3, **_: (
                self.is_pressed, *[False] * (num_buttons - 1)))

    def attach_drawing(self) -> None:
        """Notes where things are drawn, to know where to click."""
        pygame, driver = self.pygame, self
        set_mode, line, rect = (pygame.display.set_mode, pygame.draw.line,
                                pygame.draw.rect)

        class Font(pygame.font.Font):  # type: ignore[name-defined, misc]
            def render(self, text: Any, *rest: Any, **named: Any) -> Any:
                surface = super().render(text, *rest, **named)
                driver.texts[surface] = " ".join(str(text).split())
                return surface

        class Window(pygame.Surface):  # type: ignore[name-defined, misc]
            def blit(self, source: Any, *rest: Any, **named: Any) -> Any:
                area = super().blit(source, *rest, **named)
                if driver.texts.get(source):
                    driver.words.append(driver.texts[source])
                    driver.labels[driver.texts[source]] = area.center
                else:
                    driver.note(box_of(area))
                return area

        def open_window(*arguments: Any, **named: Any) -> Any:
            self.window = Window(set_mode(*arguments, **named).get_size())
            return self.window

        def draw_line(surface: Any, color: Any, start_pos: Any, end_pos: Any,
                      width: int = 1) -> Any:
            area = line(surface, color, start_pos, end_pos, width)
            self.note((start_pos[0], start_pos[1], end_pos[0], end_pos[1]))
            return area

        def draw_rect(*arguments: Any, **named: Any) -> Any:
            area = rect(*arguments, **named)
            self.note(box_of(area))
            return area

        def set_caption(title: str, *_: Any) -> None:
            self.words.append(title)

        def show(*areas: Any) -> None:
            self.has_changed |= self.look()

        pygame.font.Font = pygame.sysfont.Font = Font
        vars(pygame.display).update(set_mode=open_window,
                                    get_surface=lambda: self.window,
                                    flip=show, update=show,
                                    set_caption=set_caption)
        vars(pygame.draw).update(line=draw_line, rect=draw_rect)

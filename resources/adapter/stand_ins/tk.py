"""As much of tkinter as a game needs in order to be played unseen."""

import re
import sys
import threading
from collections import defaultdict
from functools import partial
from types import SimpleNamespace
from typing import Any, Callable, Dict, List, Optional, Tuple

from .desk import Box, Desk, Picture, Point, Scene, StandIn, flattened

STARRED = """Tk Toplevel Frame LabelFrame Canvas Button Label Entry Menu Text
    Message Radiobutton Checkbutton OptionMenu Scale Spinbox Listbox Scrollbar
    PhotoImage StringVar IntVar BooleanVar DoubleVar TclError mainloop
    DISABLED NORMAL ACTIVE LEFT RIGHT TOP BOTTOM CENTER BOTH ALL END RAISED
    SUNKEN FLAT RIDGE GROOVE SOLID ROUND HORIZONTAL VERTICAL TRUE FALSE YES NO
    N S E W NE NW SE SW NS EW NSEW X Y""".split()
# Other names stay missing, since programs ask with hasattr().
IDLE_METHODS = re.compile(
    r"(winfo|wm|grid|pack|place|focus|grab|tag|option|add|entry|icon|set|un"
    r"|select|item|update|event|bind)_\w+|(row|column|item|entry)config.*|icon"
    r"(bitmap|photo|ify)|(min|max)size|[xy]view|title|resizable|protocol|focus"
    r"|update|attributes|transient|overrideredirect|lift|lower|tkraise|bell"
    r"|eval|call|tk|state|flash|move|coords|bbox|see|deselect|register")
CLICKS = re.compile("<(1|Button|ButtonPress|ButtonRelease)(-1)?>")
CELL_NAMES = [column + row for row in "123" for column in "abc"]
MOST_TIMERS = 300  # between two clicks, since a clock never stops
Action = Callable[[], Any]


class Variable:
    def __init__(self, master: Any = None, value: Any = None,
                 name: Any = None, *, default: Any = "") -> None:
        self._value = default if value is None else value
        self._watchers: List[Any] = []

    def get(self) -> Any:
        return self._value

    def set(self, value: Any) -> None:
        self._value = value
        for watcher in self._watchers:
            watcher("", "", "write")

    def trace_add(self, mode: str, watcher: Any) -> None:
        self._watchers.append(watcher)

    trace = trace_add


class Record:
    """A widget's state, kept apart from the attributes of a subclass."""

    def __init__(self, widget: "Widget", parent: Optional["Record"]) -> None:
        self.widget, self.parent = widget, parent
        self.kind = widget._kind
        self.options: Dict[str, Any] = {"text": "", "state": "normal"}
        self.place: Dict[str, Any] = {}
        self.bindings: Dict[str, Any] = {}
        self.entries: Dict[str, Action] = {}  # of a menu
        self.picture = Picture()
        self.items: List[Tuple[Box, List[Any]]] = []  # with their tags
        self.item_bindings: Dict[Any, Any] = {}
        self.is_placed = self.kind in ("Tk", "Toplevel", "Menu")
        self.exists = True

    def is_shown(self) -> bool:
        is_inside = self.parent and self.kind != "Toplevel"
        return self.exists and self.is_placed and bool(
            not is_inside or self.parent and self.parent.is_shown())

    def text(self) -> str:
        variable = self.options.get("textvariable")
        return str(variable.get() if variable else self.options["text"])

    def size(self) -> Point:
        outer = self.parent.size() if self.parent else (300, 300)
        return (int(self.options.get("width", outer[0])),
                int(self.options.get("height", outer[1])))

    def click_handlers(self) -> List[Any]:
        """A window's own are called for a click anywhere in it."""
        window = self
        while window.parent and window.kind != "Toplevel":
            window = window.parent
        return [handler for record in dict.fromkeys((self, window))
                for sequence, handler in record.bindings.items()
                if CLICKS.fullmatch(sequence)]

    def click(self, point: Point = (9, 9)) -> None:
        x, y = point
        event = SimpleNamespace(widget=self.widget, x=x, y=y, num=1)
        under = [tags for (left, top, right, bottom), tags in self.items
                 if left <= x <= right and top <= y <= bottom]
        for tag in under[-1] if under else ():
            if tag in self.item_bindings:
                self.item_bindings[tag](event)
        for handler in self.click_handlers():
            handler(event)
        self.widget.invoke()

    def choices(self) -> Dict[str, Action]:
        if self.options["state"] == "disabled":
            return {}
        if self.entries or self.options.get("values"):
            return {**self.entries, **{
                str(value): partial(self.pick, value)
                for value in self.options.get("values", ())}}
        if self.kind.lower().endswith("button") or self.bindings:
            return {" ".join(self.text().split()): self.click}
        return {}

    def pick(self, value: Any) -> None:
        self.widget.set(value)
        if self.options.get("command"):
            self.options["command"](value)
        if "<<ComboboxSelected>>" in self.bindings:
            self.bindings["<<ComboboxSelected>>"](StandIn())


class Screen:
    """All the widgets, and the event loop."""

    records: List[Record] = []
    timers: List[Tuple[float, int, Action]] = []
    timers_made = 0

    @classmethod
    def cells(cls) -> List[Record]:
        """Nine alike that can be clicked, in reading order; or none."""
        groups: Dict[Any, List[Record]] = defaultdict(list)
        for each in cls.records:
            if (each.is_shown() and len(each.text().strip()) < 3
                    and (each.options.get("command") or each.bindings)):
                groups[each.kind, id(each.parent)].append(each)
                groups[each.kind, each.options.get("width")].append(each)
        nines = [each for each in groups.values() if len(each) == 9]
        cells = nines[0] if nines else []
        if len({id(cell.parent) for cell in cells}) > 1:
            return cells
        return sorted(cells, key=lambda cell: [
            float(cell.place.get(name, 0))
            for name in ("row", "y", "rely", "column", "x", "relx")])

    @classmethod
    def look(cls) -> None:
        Desk.person.look([cell.text() for cell in cls.cells()])

    @classmethod
    def run(cls, action: Action) -> None:
        try:
            action()
        except Exception as error:
            Desk.person.notice(error)
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join(1 if thread.daemon else None)
        cls.look()

    @classmethod
    def take_a_click(cls) -> None:
        cells = cls.cells()
        actions: Dict[str, Action] = {}
        for record in cls.records:
            if record.is_shown() and record not in cells:
                actions.update(record.choices())
        choices = list(filter(None, actions))
        keymaps = [CELL_NAMES] if cells else []
        actions.update(zip(CELL_NAMES, [cell.click for cell in cells]))
        for record in cls.records:
            if record.kind == "Canvas" and record.is_shown() and not cells:
                keymaps += record.picture.keymaps(*record.size())
                for text, point in record.picture.points.items():
                    actions[text] = partial(record.click, point)
        scene = Scene(keymaps, choices, [cell.text() for cell in cells])
        cls.run(actions.get(Desk.person.choose(scene), StandIn()))

    @classmethod
    def loop(cls, goes_on: Callable[[], bool]) -> None:
        while True:
            for _ in range(MOST_TIMERS):
                if cls.timers and goes_on():
                    cls.timers.sort(key=lambda timer: timer[:2])
                    Desk.seconds_skipped, _, action = cls.timers.pop(0)
                    cls.run(action)
            if not goes_on():
                return
            cls.take_a_click()


class Widget:
    _kind = "Widget"

    def __init__(self, master: Any = None, *more: Any, **options: Any) -> None:
        parent = getattr(master, "_record", None)
        if not isinstance(parent, Record):
            windows = [each for each in Screen.records if each.kind == "Tk"]
            parent = windows[0] if windows and self._kind != "Tk" else None
        self.master = parent and parent.widget
        self._record = Record(self, parent)
        self._record.options.update(options)
        if self._kind == "OptionMenu" and more:
            self._record.options.update(variable=more[0], values=more[1:])
        Screen.records.append(self._record)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("create_"):
            return self._create
        if IDLE_METHODS.fullmatch(name):
            return StandIn()
        raise AttributeError(f"Widget has no attribute {name!r}")

    def configure(self, more: Any = (), **options: Any) -> None:
        self._record.options.update(more, **options)

    def cget(self, name: str) -> Any:
        if name == "text" and self._record.options.get("textvariable"):
            return self._record.text()
        return self._record.options.get(name, "")

    def __setitem__(self, name: str, value: Any) -> None:
        self._record.options[name] = value

    def grid(self, **place: Any) -> None:
        self._record.place.update(place)
        self._record.is_placed = True

    def grid_forget(self) -> None:
        self._record.is_placed = False

    config, __getitem__ = configure, cget
    pack = place = deiconify = grid
    pack_forget = place_forget = grid_remove = withdraw = grid_forget

    def grid_info(self) -> Dict[str, Any]:
        return self._record.place

    def geometry(self, text: str = "") -> None:
        self._record.options.update(
            zip(("width", "height"), re.findall(r"^\d+(?=x)|(?<=x)\d+", text)))

    def winfo_width(self) -> int:
        return self._record.size()[0]

    def winfo_height(self) -> int:
        return self._record.size()[1]

    winfo_reqwidth = winfo_screenwidth = winfo_width
    winfo_reqheight = winfo_screenheight = winfo_height

    def winfo_exists(self) -> bool:
        return self._record.exists

    def winfo_children(self) -> List["Widget"]:
        return [each.widget for each in Screen.records
                if each.parent is self._record]

    def destroy(self) -> None:
        for child in Widget.winfo_children(self):
            Widget.destroy(child)
        if self._record.exists:
            Screen.records.remove(self._record)
        self._record.exists = False

    def quit(self) -> None:
        sys.exit()

    def bind(self, sequence: str, func: Any = None, add: Any = None) -> None:
        self._record.bindings[sequence] = func

    def unbind(self, sequence: str, name: Any = None) -> None:
        self._record.bindings.pop(sequence, None)

    def invoke(self) -> None:
        options, kind = self._record.options, self._kind.lower()
        if options["state"] == "disabled" or "values" in options:
            return
        if "variable" in options:
            variable = options["variable"]
            variable.set(options.get("value") if kind == "radiobutton"
                         else int(not variable.get()))
        if options.get("command") and kind.endswith("button"):
            options["command"]()

    def add_command(self, label: str = "", **options: Any) -> None:
        entry = widget_class("Radiobutton")(self, **options)
        self._record.entries[label] = entry.invoke

    add_radiobutton = add_command

    def _variable(self) -> Any:
        options = self._record.options
        return options.get("textvariable") or options.setdefault(
            "variable", Variable())

    def get(self, *_: Any) -> Any:
        """A name has been typed into each empty field."""
        return self._variable().get() or ("Ann" if self._kind == "Entry"
                                          else "")

    def set(self, value: Any) -> None:
        self._variable().set(value)

    def insert(self, where: Any, text: Any, *_: Any) -> None:
        self._variable().set(text)

    def current(self, index: int) -> None:
        self._variable().set(self._record.options["values"][index])

    def delete(self, *_: Any) -> None:
        pass

    def _create(self, *points: Any, **options: Any) -> int:
        items = self._record.items
        tags = options.get("tags", options.get("tag", ()))
        tags = [len(items) + 1, *([tags] if isinstance(tags, str) else tags)]
        box: Any = tuple(flattened(points))
        items.append((box if len(box) == 4 else (0, 0, 0, 0), tags))
        if len(box) == 4:
            self._record.picture.shapes.add(box)
        return len(items)

    def tag_bind(self, tag: Any, sequence: str, func: Any) -> None:
        if CLICKS.fullmatch(sequence):
            self._record.item_bindings[tag] = func

    def after(self, ms: float, func: Any = None, *arguments: Any) -> int:
        Screen.timers_made += 1
        if func:
            Screen.timers.append((Desk.seconds_skipped + ms / 1000,
                                  Screen.timers_made,
                                  partial(func, *arguments)))
        return Screen.timers_made

    def after_idle(self, func: Any, *arguments: Any) -> int:
        return self.after(0, func, *arguments)

    def after_cancel(self, number: int) -> None:
        Screen.timers = [each for each in Screen.timers if each[1] != number]

    def mainloop(self, n: int = 0) -> None:
        Screen.loop(lambda: self._record.exists)

    def wait_window(self, window: Optional["Widget"] = None) -> None:
        Widget.mainloop(window or self)


def widget_class(kind: str) -> Any:
    return type("Widget", (Widget,), {"_kind": kind})


def dialog(name: str, title: str = "", message: str = "", **named: Any) -> Any:
    """A question is asked as in a terminal."""
    Screen.look()  # the board is often cleared straight afterwards
    message = message or named.get("prompt", "")
    if name.startswith("show"):
        return "ok"
    if name in ("askstring", "askinteger"):
        answer = input(message)
        return answer if name == "askstring" else int(answer)
    is_yes = input(f"{message} (y/n)") == "y"
    return ("yes" if is_yes else "no") if name == "askquestion" else is_yes


class Names:
    """Those of tkinter and of each of its modules."""

    TclError = RuntimeError
    StringVar = Variable
    IntVar = BooleanVar = DoubleVar = staticmethod(
        partial(Variable, default=0))

    @staticmethod
    def mainloop() -> None:
        Screen.loop(lambda: bool(Screen.records))

    def __getattr__(self, name: str) -> Any:
        kind = re.sub("^(CTk|Window)$", "Tk", name).replace("CTk", "")
        if name in ("ttk", "messagebox", "simpledialog", "font"):
            return self
        if name.startswith(("show", "ask")):
            return partial(dialog, name)
        if name.isupper():
            return name.lower()
        if name[0].isupper() and not re.search("Image|Font|Style", kind):
            return widget_class(kind)
        return getattr(StandIn(), name)


def names_in(module: str) -> Names:
    return Names()

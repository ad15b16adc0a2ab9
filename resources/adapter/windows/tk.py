"""As much of tkinter as a game needs in order to be played unseen."""

import re
import threading
from collections import defaultdict
from functools import partial
from types import SimpleNamespace
from typing import Any, Callable, Dict, List, Optional, Tuple

from .common import (WAIT, Box, Clock, Picture, Point, StandIn, Targets, User,
                     flattened, point_in)

CONSTANTS: Dict[str, Any] = {
    **{name: name.lower() for name in """ACTIVE ALL ANCHOR ARC BASELINE BEVEL
        BOTH BOTTOM BROWSE BUTT CASCADE CENTER CHAR CHECKBUTTON CHORD COMMAND
        CURRENT DISABLED DOTBOX E END EW EXTENDED FIRST FLAT GROOVE HIDDEN
        HORIZONTAL INSERT INSIDE LAST LEFT MITER MOVETO MULTIPLE N NE NONE
        NORMAL NS NSEW NUMERIC NW OUTSIDE PAGES PIESLICE PROJECTING RADIOBUTTON
        RAISED RIDGE RIGHT ROUND S SCROLL SE SEL SEPARATOR SINGLE SOLID SUNKEN
        SW TOP UNDERLINE UNITS VERTICAL W WORD X Y""".split()},
    "TRUE": 1, "YES": 1, "ON": 1, "FALSE": 0, "NO": 0, "OFF": 0}
STARRED = [*CONSTANTS, *"""Tk Toplevel Frame LabelFrame Canvas Button Label
    Entry Menu Menubutton Text Message Radiobutton Checkbutton OptionMenu Scale
    Spinbox Listbox Scrollbar PanedWindow Widget Misc Event PhotoImage Image
    BitmapImage Variable StringVar IntVar BooleanVar DoubleVar TclError
    mainloop""".split()]
PARTS = """Button Label Frame Entry Combobox Radiobutton Checkbutton Style Font
    showinfo showwarning showerror askyesno askquestion""".split()
# These change nothing that matters to a game.
IDLE_METHODS = re.compile(
    r"(wm|focus|grab|option|add|icon|select|tag)_\w+|\w+_propagate|bind_all"
    r"|(grid_)?(row|column)config\w*|icon(bitmap|photo|ify)|(min|max)size|tk"
    r"|[xy]view|bell|see|resizable|protocol|focus|attributes|transient|eval"
    r"|overrideredirect|call|flash|move|scale|register|wait_visibility"
    r"|grid_anchor")
# These are not imitated. Other names stay missing, for hasattr().
OTHER_METHODS = re.compile(
    r"(winfo|grid|pack|place|item|entry|event|find|wait|unbind|bind)_?\w+"
    r"|lower|state|instate|coords|bbox|gettags|type|deselect|curselection")
CLICKS = re.compile("<(1|Button|ButtonPress|ButtonRelease)(-1)?>")
CELL_NAMES = [column + row for row in "123" for column in "abc"]
SPOT = ("row", "y", "rely", "column", "x", "relx")
MOST_TIMERS = 300  # between two clicks, since a clock never stops
MOST_UPDATES = 100
Action = Callable[[], Any]


class Variable:
    _type: Optional[type] = None
    _default: Any = ""

    def __init__(self, master: Any = None, value: Any = None,
                 name: Any = None) -> None:
        self._value = self._default if value is None else value
        self._watchers: List[Any] = []

    def get(self) -> Any:
        return self._type(self._value) if self._type else self._value

    def set(self, value: Any) -> None:
        self._value = value
        for watcher in self._watchers:
            watcher("", "", "write")

    def trace_add(self, mode: str, watcher: Any) -> None:
        self._watchers.append(watcher)

    trace = trace_add


class WidgetDefault(str):
    """An option that was never set. An error that names this class is ours."""


class Item:
    def __init__(self, box: Box, tags: List[Any], text: str) -> None:
        self.box, self.tags, self.text = box, tags, text

    def contains(self, x: int, y: int) -> bool:
        left, top, right, bottom = self.box
        return left <= x <= right and top <= y <= bottom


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
        self.items: List[Item] = []  # on a canvas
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

    def content(self) -> str:
        """What it shows, as a cell."""
        return self.text().strip() or str(self.options.get("image") or "")

    def spot(self) -> Tuple[float, ...]:
        return tuple(float(self.place.get(name, 0)) for name in SPOT)

    def size(self) -> Point:
        outer = self.parent.size() if self.parent else (300, 300)
        return (int(self.options.get("width") or outer[0]),
                int(self.options.get("height") or outer[1]))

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
        # A mark leaves some of its cell uncovered, so it hides no click.
        under = [item for item in self.items if item.contains(x, y)
                 and set(item.tags) & set(self.item_bindings)]
        for tag in under[-1].tags if under else ():
            if tag in self.item_bindings:
                self.item_bindings[tag](event)
        for handler in self.click_handlers():
            handler(event)
        self.widget.invoke()

    def choices(self, nameless: str) -> Dict[str, Action]:
        if self.options["state"] == "disabled":
            return {}
        if self.entries or self.options.get("values"):
            return {**self.entries, **{
                str(value): partial(self.pick, value)
                for value in self.options.get("values", ())}}
        if self.kind == "Scale":
            end = self.options.get("to", 100)
            return {str(end): partial(self.pick, end)}
        if self.kind.lower().endswith("button") or any(
                map(CLICKS.fullmatch, self.bindings)):
            return {" ".join(self.text().split()) or nameless: self.click}
        return {str(point): partial(self.click, point) for point in [
            (int(item.box[0]) + 1, int(item.box[1]) + 1) for item in self.items
            if set(item.tags) & set(self.item_bindings)]}

    def pick(self, value: Any) -> None:
        self.widget.set(value)
        if self.options.get("command"):
            self.options["command"](value)
        if "<<ComboboxSelected>>" in self.bindings:
            self.bindings["<<ComboboxSelected>>"](StandIn())


class Application:
    """All the widgets, and the event loop."""

    records: List[Record] = []  # the topmost last
    timers: List[Tuple[float, int, Action]] = []
    things_made = 0  # numbers the timers, and the items on canvases
    updates = 0  # since the last click
    has_quit = False

    @classmethod
    def shown(cls) -> List[Record]:
        """Without those that another covers."""
        places = {(each.parent, each.spot() if each.place else each): each
                  for each in cls.records if each.is_shown()}
        return list(places.values())

    @classmethod
    def cells(cls) -> List[Record]:
        """Nine alike, in reading order; or none."""
        groups: Dict[Any, List[Record]] = defaultdict(list)
        for each in cls.shown():
            if len(each.text().strip()) < 3 and re.search(
                    "^Button|Label$|Canvas", each.kind):
                looks = [str(each.options.get(name))
                         for name in ("width", "height", "font")]
                for key in ((each.kind, each.parent), each.parent,
                            (each.kind, looks[0]), (each.kind, *looks)):
                    groups[key].append(each)
        nines = [each for each in groups.values() if len(each) == 9]
        cells = nines[0] if nines else []
        if len({cell.parent for cell in cells}) > 1:
            return cells
        return sorted(cells, key=Record.spot)

    @classmethod
    def look(cls) -> None:
        cells = cls.cells()
        User.current.look([cell.content() for cell in cells])
        others = [each for each in cls.shown() if each not in cells]
        User.current.read([each.text() for each in others] + [
            item.text for each in others for item in each.items])

    @classmethod
    def run(cls, action: Action) -> None:
        try:
            action()
        except Exception as error:
            User.current.notice(error)
        for thread in threading.enumerate():
            if thread is not threading.current_thread():
                thread.join(1 if thread.daemon else None)
        cls.look()

    @classmethod
    def take_a_click(cls) -> None:
        cls.look()
        cls.updates = 0
        cells = cls.cells()
        others = [each for each in cls.shown() if each not in cells]
        actions: Dict[str, Action] = {}
        for number, record in enumerate(others, 1):
            for name, action in record.choices(f"[{number}]").items():
                actions[name + f" [{number}]" * (name in actions)] = action
        canvases = [each for each in others if each.kind == "Canvas"]
        keymaps = [CELL_NAMES] if cells else [
            keymap for each in canvases
            for keymap in each.picture.keymaps(*each.size())]
        settings = [each.options[name].get() for each in others
                    for name in ("variable", "textvariable")
                    if isinstance(each.options.get(name), Variable)]
        chosen = User.current.click(
            Targets(keymaps, list(actions), repr(settings)))
        actions.update(zip(CELL_NAMES, [cell.click for cell in cells]))
        if chosen in actions:
            cls.run(actions[chosen])
        elif chosen != WAIT and chosen.startswith("(") and canvases:
            largest = max(canvases, key=lambda each: min(each.size()))
            cls.run(partial(largest.click, point_in(chosen)))

    @classmethod
    def loop(cls, goes_on: Callable[[], bool]) -> None:
        while True:
            for _ in range(MOST_TIMERS):
                if cls.timers and goes_on():
                    cls.timers.sort(key=lambda timer: timer[:2])
                    due, _, action = cls.timers.pop(0)
                    Clock.ahead = max(Clock.ahead, due)
                    cls.run(action)
            if not goes_on():
                return
            cls.take_a_click()


def mainloop(n: int = 0) -> None:
    Application.has_quit = False
    Application.loop(lambda: bool(Application.records)
                     and not Application.has_quit)
    Application.has_quit = False


class Widget:
    _kind = "Widget"

    def __init__(self, master: Any = None, *more: Any, **options: Any) -> None:
        parent = getattr(master, "_record", None)
        if not isinstance(parent, Record):
            windows = [each for each in Application.records
                       if each.kind == "Tk"]
            parent = windows[0] if windows and self._kind != "Tk" else None
        self.master = parent and parent.widget
        self._record = Record(self, parent)
        self._record.options.update(options)
        if self._kind == "OptionMenu" and more:
            self._record.options.update(variable=more[0], values=more[1:])
        Application.records.append(self._record)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("create_"):
            return self._create
        if IDLE_METHODS.fullmatch(name):
            return StandIn()
        if OTHER_METHODS.fullmatch(name):
            User.unimitated = name
            return StandIn()
        raise AttributeError(f"Widget has no attribute {name!r}")

    def configure(self, more: Any = (), **options: Any) -> None:
        self._record.options.update(more, **options)

    def cget(self, name: str) -> Any:
        if name == "text" and self._record.options.get("textvariable"):
            return self._record.text()
        unset = StandIn() if name == "menu" else WidgetDefault()
        return self._record.options.get(name, unset)

    def __setitem__(self, name: str, value: Any) -> None:
        self._record.options[name] = value

    def grid(self, **place: Any) -> None:
        record = self._record
        record.place.update({name: place[name] for name in SPOT
                             if name in place})
        if "column" in place and "row" not in record.place:  # the next free
            record.place["row"] = len(Application.records)
        record.is_placed = True

    def pack(self, *more: Any, **ignored: Any) -> None:
        self._record.is_placed = True

    def tkraise(self, above: Any = None) -> None:
        Application.records.sort(key=lambda each: each is self._record)

    def update(self) -> None:
        """A program may call this for ever, in place of mainloop()."""
        Application.look()
        Application.updates += 1
        if Application.updates > MOST_UPDATES:
            Application.take_a_click()

    def update_idletasks(self) -> None:
        Application.look()

    def title(self, text: str = "") -> None:
        self._record.options["text"] = text

    def grid_slaves(self, row: Any = None, column: Any = None) -> List[Any]:
        return [each for each in Widget.winfo_children(self)[::-1]
                if each._record.is_placed
                and row in (None, each._record.place.get("row", 0))
                and column in (None, each._record.place.get("column", 0))]

    def grid_forget(self) -> None:
        self._record.is_placed = False

    config, __getitem__ = configure, cget
    place = grid_configure = place_configure = grid
    deiconify = pack_configure = pack
    lift = tkraise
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
    winfo_x = winfo_y = winfo_rootx = winfo_rooty = winfo_width

    def winfo_exists(self) -> bool:
        return self._record.exists

    def winfo_children(self) -> List["Widget"]:
        return [each.widget for each in Application.records
                if each.parent is self._record]

    def destroy(self) -> None:
        for child in Widget.winfo_children(self):
            Widget.destroy(child)
        if self._record.exists:
            Application.records.remove(self._record)
        self._record.exists = False

    def quit(self) -> None:
        Application.has_quit = True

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

    def select(self) -> None:
        self._variable().set(self._record.options.get("value", 1))

    def delete(self, *tags: Any) -> None:
        self._record.items = [item for item in self._record.items
                              if not set(tags) & set(item.tags)]

    def itemconfigure(self, tag: Any, **options: Any) -> None:
        for item in self._record.items:
            if tag in item.tags:
                item.text = str(options.get("text", item.text))

    itemconfig = itemconfigure

    def _create(self, *points: Any, **options: Any) -> int:
        if options.get("window"):
            Widget.pack(options["window"])
        Application.things_made += 1
        number = Application.things_made
        tags = options.get("tags", options.get("tag", ()))
        tags = [number, "all", *([tags] if isinstance(tags, str) else tags)]
        box: Any = tuple(flattened(points))
        self._record.items.append(Item(box if len(box) == 4 else (0, 0, 0, 0),
                                       tags, str(options.get("text", ""))))
        if len(box) == 4:
            self._record.picture.shapes.add(box)
        return number

    def tag_bind(self, tag: Any, sequence: str, func: Any) -> None:
        if CLICKS.fullmatch(sequence):
            self._record.item_bindings[tag] = func

    def after(self, ms: float, func: Any = None, *arguments: Any) -> int:
        Application.things_made += 1
        if func:
            Application.timers.append((
                Clock.ahead + ms / 1000, Application.things_made,
                partial(func, *arguments)))
        else:
            Application.look()
        return Application.things_made

    def after_idle(self, func: Any, *arguments: Any) -> int:
        return self.after(0, func, *arguments)

    def after_cancel(self, number: int) -> None:
        Application.timers = [each for each in Application.timers
                              if each[1] != number]

    def mainloop(self, n: int = 0) -> None:
        mainloop()

    def wait_window(self, window: Optional["Widget"] = None) -> None:
        Application.loop(lambda: (window or self)._record.exists)


def widget_class(kind: str) -> Any:
    return type("Widget", (Widget,), {"_kind": kind})


def dialog(name: str, title: str = "", message: str = "", **named: Any) -> Any:
    """A question is asked as in a terminal."""
    Application.look()  # the board is often cleared straight afterwards
    message = message or named.get("prompt", "")
    print(title)
    if name.startswith("show"):
        print(message)
        return "ok"
    if name in ("askstring", "askinteger"):
        answer = input(message)
        return answer if name == "askstring" else int(answer)
    is_yes = input(f"{message} (y/n)") == "y"
    return ("yes" if is_yes else "no") if name == "askquestion" else is_yes


def variable_class(kind: type) -> Any:
    return type("Variable", (Variable,), {"_type": kind, "_default": kind()})


class Names:
    """Those of tkinter and of each of its modules. With `is_strict`, an
    unknown function is missing, as a misspelt one would be."""

    TclError = RuntimeError
    Variable = Variable
    StringVar, IntVar = variable_class(str), variable_class(int)
    BooleanVar, DoubleVar = variable_class(bool), variable_class(float)
    mainloop = staticmethod(mainloop)

    def __init__(self, is_strict: bool = False) -> None:
        self.is_strict = is_strict

    def __getattr__(self, name: str) -> Any:
        kind = re.sub("^(CTk|Window)$", "Tk", name).replace("CTk", "")
        if name in ("ttk", "messagebox", "simpledialog", "font"):
            return Names(is_strict=name == "messagebox")
        if re.fullmatch("show(info|warning|error)|ask[a-z]+", name):
            return partial(dialog, name)
        if name.isupper():
            return CONSTANTS.get(name, name.lower())
        if name[0].isupper() and not re.search("Image|Font|Style", kind):
            return widget_class(kind)
        if self.is_strict and name[0].islower():
            raise AttributeError(f"tkinter has no attribute {name!r}")
        return getattr(StandIn(), name)

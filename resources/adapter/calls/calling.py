"""Calls the function that chooses a move."""

import functools
import inspect
import random
import re
from typing import Any, Dict, List, NamedTuple, Optional, Tuple

from ..boards import (DICTIONARY, FROM_ONE, NESTED, Move, Style, cells_of,
                      move_of)
from ..failures import one_line
from ..loading import Program
from ..windows.common import StandIn

BOARD_NAME = re.compile(r"(?!.*(empty|initial|start|new|score)).*"
                        r"(board|grid|field|tablero|state|cells)$", re.I)
MARK_NAME = re.compile("player|letter|mark|symbol|side|turn|piece|^choice$")
# Where a function may put its move, when it gives a score as well.
PARTS = ("", "[1]", "[0]", "[:2]", "[1:]", "['position']", "['index']",
         "['move']")


def boards_in(owner: Any) -> List[str]:
    """The names under which a module or an object keeps the game's board."""
    return [name for name, value in getattr(owner, "__dict__", {}).items()
            if BOARD_NAME.match(name) and not name.isupper()
            and type(value) is not str and cells_of(value)]


def required_parameters(function: Any) -> List[str]:
    """inspect.signature() would evaluate annotations, which may fail."""
    function = inspect.unwrap(function)
    code = getattr(function, "__code__", None)
    if code is None:
        return []
    required = code.co_argcount - len(function.__defaults__ or ())
    return list(code.co_varnames[:required])


@functools.lru_cache(maxsize=None)  # making one may play a whole opening
def instance_of(cls: Any, mark: Any) -> Tuple[Any, str]:
    """An object of the learner's class, and how to write its making."""
    names = required_parameters(cls.__init__)[1:]
    instance = cls.__new__(cls)
    random.seed(0)  # it may draw its side, and must draw the same in each run
    try:
        instance.__init__(*[mark if MARK_NAME.search(name) else StandIn()
                            for name in names])
    except BaseException:
        pass  # it has started its game; what it had set by then may be enough
    shown = [repr(mark) if MARK_NAME.search(name) else name for name in names]
    return instance, f"{cls.__name__}({', '.join(shown)})"


class Form(NamedTuple):
    """One way to ask a function for a move."""

    name: str  # "best_move", or "Game.best_move"
    style: Style
    # For each side, Python source in which `board` and `empty` have values.
    arguments: Dict[str, str]
    part: str = ""
    base: int = 0
    column_first: bool = False

    def counts_from(self) -> int:
        return self.base or int(self.style.layout in (FROM_ONE, DICTIONARY))

    def cell_names(self) -> List[str]:
        """As the function writes its moves."""
        base = self.counts_from()
        if NESTED not in self.style.layout:
            return [str(cell + base) for cell in range(9)]
        pairs = [(cell // 3 + base, cell % 3 + base) for cell in range(9)]
        return [str(pair[::-1] if self.column_first else pair)
                for pair in pairs]


class Mover:
    """The function that chooses a move, ready to be called."""

    def __init__(self, program: Program, form: Form) -> None:
        self.form = form
        self.setup = "board = %s; "
        owner: Any = program.module
        self.places = [(module, name) for module in program.modules.values()
                       for name in boards_in(module)]
        for name in set(boards_in(owner)) - {"board"}:
            self.setup += f"{name} = board; "
        class_name, _, self.callee = form.name.rpartition(".")
        if class_name:
            cls = getattr(owner, class_name)
            takes_mark = any(map(MARK_NAME.search,
                                 required_parameters(cls.__init__)))
            owner, making = instance_of(cls, takes_mark and form.style.o)
            self.setup += f"game = {making}; "
            for name in boards_in(owner):
                self.places.append((owner, name))
                self.setup += f"game.{name} = board; "
        function = getattr(owner, self.callee)
        self.calls = {side: eval(f"lambda board, empty: f({arguments})",
                                 {"f": function})
                      for side, arguments in form.arguments.items()}
        self.callee = ("game." if class_name else "") + self.callee

    def run(self, position: str, side: str) -> Tuple[Any, Dict[int, Any]]:
        """What the function returns, and the cells that it has changed."""
        before = self.form.style.cells(position)
        board = self.form.style.board(before)
        for owner, name in self.places:
            setattr(owner, name, board)
        value = self.calls[side](board, position.count("."))
        after = cells_of(board) or [None] * 9
        if after == before:
            after = self.board_given(value, position) or after
        return value, {} if after == before else {
            index: cell for index, cell in enumerate(after)
            if cell != before[index]}

    def board_given(self, value: Any, position: str) -> Optional[List[Any]]:
        """A function may give the board after its move, perhaps in a pair."""
        is_pair = isinstance(value, tuple) and len(value) == 2
        for part in value if is_pair else [value]:
            after = self.form.style.position(part) or position
            if sum(old != new for old, new in zip(position, after)) == 1:
                return cells_of(part)
        return None

    def ask(self, position: str, side: str) -> Dict[str, Any]:
        value, changes = self.run(position, side)
        move = read_move(self.form, value, changes)
        # Making the move is allowed. Any other change is not.
        changed = any(divmod(index, 3) != move or position[index] != "."
                      for index in changes)
        return {"move": move, "gave": one_line(repr(value)),
                "changed": changed}

    def line_for(self, position: str, side: str) -> str:
        """Python that makes the same call, and prints what comes of it."""
        arguments = self.form.arguments[side].replace(
            "empty", str(position.count(".")))
        return (self.setup % self.form.style.source(position)
                + f"print({self.callee}({arguments}))")


def read_move(form: Form, value: Any,
              changes: Dict[int, Any]) -> Optional[Move]:
    try:
        part = eval("value" + form.part) if form.part else value
    except (TypeError, LookupError):
        return None
    move = move_of(part, form.counts_from())
    if move and form.column_first:
        return move[1], move[0]
    if move is None and len(changes) == 1:  # it plays, and does not say where
        return move_of(min(changes))
    return move

"""Calls a learner's functions, and writes what they give as one word."""

import functools
import inspect
import random
import re
from time import perf_counter
from typing import Any, Callable, Dict, List, NamedTuple, Optional, Tuple

from ..boards import (DICTIONARY, FROM_ONE, NESTED, Move, Style, cells_of,
                      move_of)
from ..loading import Program
from ..stand_ins.desk import StandIn

COURSE = ("initial_state", "player", "actions", "result", "winner",
          "terminal", "utility")
BOARD_NAME = re.compile(r"(?!.*(empty|initial|start|new|score)).*"
                        r"(board|grid|field|tablero|state|cells)$", re.I)
MARK_NAME = re.compile("player|letter|mark|symbol|side|turn|piece|^choice$")
# Where a function may put its move, when it gives a score as well.
PARTS = ("", "[1]", "[0]", "[:2]", "[1:]", "['position']", "['index']",
         "['move']")


class Call(NamedTuple):
    value: Any
    word: str  # see serving.py
    changed_board: bool
    seconds: float  # in the learner's code alone


def word_for_move(move: Optional[Move]) -> str:
    if move is None or abs(move[0]) + abs(move[1]) > 1000:
        return "?"
    return "m%d,%d" % move


def boards_in(owner: Any) -> List[str]:
    """The names under which a module or an object keeps the game's board."""
    return [name for name, value in getattr(owner, "__dict__", {}).items()
            if BOARD_NAME.match(name) and not name.isupper()
            and not isinstance(value, str) and cells_of(value)]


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
        start = perf_counter()
        value = self.calls[side](board, position.count("."))
        self.seconds = perf_counter() - start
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

    def ask(self, position: str, side: str) -> Call:
        value, changes = self.run(position, side)
        move = read_move(self.form, value, changes)
        # Making the move is allowed. Any other change is not.
        changed = any(divmod(index, 3) != move or position[index] != "."
                      for index in changes)
        is_none = value is None and move is None
        return Call(value, "-" if is_none else word_for_move(move), changed,
                    self.seconds)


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


class Course:
    """The other functions of the CS50 shape."""

    def __init__(self, program: Program) -> None:
        self.module = program.module
        names = vars(self.module)
        self.style = Style(NESTED, names.get("X", "X"), names.get("O", "O"),
                           [names.get("EMPTY")] * 9)
        self.words: Dict[str, Callable[[Any], str]] = {
            "initial_state": self.board, "result": self.board,
            "player": self.mark, "winner": self.mark, "actions": self.moves,
            "terminal": lambda value: "t" if value else "f",
            "utility": lambda value:
                f"n{int(value)}" if value in (1, 0, -1) else "?"}

    @staticmethod
    def fits(program: Program) -> bool:
        names = vars(program.module)
        return ("initial_state" in names and "minimax" in names
                and sum(name in names for name in COURSE) > 4)

    def ask(self, name: str, position: str, move: Move) -> Call:
        function = getattr(self.module, name)
        cells = self.style.cells(position)
        board = self.style.board(cells)
        start = perf_counter()
        if name == "result":
            value = function(board, move)
        else:
            value = function() if name == "initial_state" else function(board)
        seconds = perf_counter() - start
        is_none = value is None and name != "terminal"
        return Call(value, "-" if is_none else self.words[name](value),
                    board != self.style.board(cells), seconds)

    def board(self, value: Any) -> str:
        position = self.style.position(value)
        return "b" + position if position and len(value) == 3 else "?"

    def mark(self, value: Any) -> str:
        return ("x" if value == self.style.x
                else "o" if value == self.style.o else "?")

    @staticmethod
    def moves(value: Any) -> str:
        try:
            cells = sorted([CELL_DIGITS[tuple(move)] for move in value])
        except (TypeError, KeyError):
            return "?"
        is_set = isinstance(value, (set, frozenset))
        return ("s" if is_set else "l") + "".join(cells)


CELL_DIGITS: Dict[Any, str] = {divmod(i, 3): str(i) for i in range(9)}

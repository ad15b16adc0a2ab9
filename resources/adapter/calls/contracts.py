"""Checks the functions whose contracts are known: CS50's and the tutorial's.

The checker itself judges the moves of `minimax` and `get_ai_move`.
"""

import ast
import builtins
import io
import re
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from typing import Any, Callable, Dict, Iterator, List, Optional, Tuple

from .. import chance, rules
from ..boards import FLAT, NESTED, Style
from ..failures import failure_of, one_line
from ..loading import Program
from ..source import is_remark, is_stub
from ..windows.common import WantsInput
from .calling import required_parameters

# Each function, with its number of parameters.
COURSE = {"initial_state": 0, "player": 1, "actions": 1, "result": 2,
          "winner": 1, "terminal": 1, "utility": 1, "minimax": 1}
TUTORIAL = {"new_board": 0, "print_board": 1, "get_move": 1, "make_move": 3,
            "check_winner": 1, "check_draw": 1, "get_random_ai_move": 1,
            "get_ai_move": 1}
OFF_THE_BOARD = [(0, -1), (-1, 0), (-1, -1), (0, 3), (3, 0), (3, 3)]

Fault = Dict[str, Any]


def is_course(tree: ast.Module) -> bool:
    names = {getattr(each, "name", "") for each in tree.body}
    return {"initial_state", "minimax"} <= names and len(
        names & set(COURSE)) > 5


def is_empty(tree: ast.Module) -> bool:
    return all(isinstance(each, (ast.Import, ast.ImportFrom)) or is_stub(each)
               or is_remark(each) for each in tree.body)


def is_tutorial(program: Program) -> bool:
    try:
        return bool(program.module.new_board() == [None] * 9)
    except (Exception, WantsInput):
        return False


@dataclass
class Case:
    position: str
    right: Any = None
    arguments: Tuple[Any, ...] = ()  # after the board
    typed: List[str] = field(default_factory=list)
    must_raise: bool = False
    leaves: str = ""  # the board afterwards, if that is to change


class Contracts:
    def __init__(self, program: Program, is_course: bool, first: str) -> None:
        self.program, self.first = program, first
        self.functions = COURSE if is_course else TUTORIAL
        names = vars(program.module)
        self.style = Style(FLAT, "X", "O", [None] * 9)
        if is_course:
            self.style = Style(NESTED, names.get("X", "X"),
                               names.get("O", "O"), [names.get("EMPTY")] * 9)
        self.pictures: Dict[str, str] = {}  # the position of each printed one

    def state_of(self, name: str) -> str:
        function = getattr(self.program.module, name, None)
        if function is None or any(
                is_stub(node) and getattr(node, "name") == name
                for node in self.program.source.nodes):
            return "missing"
        is_wrapped = getattr(function, "__name__", name) != name
        fits = len(required_parameters(function)) == self.functions[name]
        return "written" if fits or is_wrapped else "other parameters"

    def cases(self, name: str, position: str) -> Iterator[Case]:
        style, winner = self.style, rules.winner(position)
        side = rules.side_to_move(position, self.first)
        is_over, free = rules.is_over(position), rules.free_cells(position)
        # When each function with one right answer is asked, and that answer.
        answers = {
            "initial_state": (len(free) == 9, self.board(rules.EMPTY)),
            "player": (not is_over, style.mark(side)),
            "actions": (not is_over, {divmod(cell, 3) for cell in free}),
            "winner": (True, style.mark(winner) if winner else None),
            "terminal": (True, is_over),
            "utility": (is_over, rules.SCORES[winner]),
            "minimax": (is_over, None),
            "print_board": (True, None),
            "check_draw": (not winner, is_over),
            "get_random_ai_move": (not is_over, free)}
        answers.update(new_board=answers["initial_state"],
                       check_winner=answers["winner"])
        if name in answers and answers[name][0]:
            yield Case(position, answers[name][1])
        taken = [cell for cell in range(9) if cell not in free]
        for cell in [] if is_over else free:
            after = rules.after(position, cell, side)
            if name == "result":
                yield Case(position, self.board(after), (divmod(cell, 3),))
            elif name == "make_move":
                yield Case(position, None, (cell, style.mark(side)),
                           leaves=after)
            elif name == "get_move":
                yield Case(position, cell, typed=[
                    str(each + 1) for each in taken[:2] + [cell]])
        if name == "result" and len(taken) <= 2:
            for move in [divmod(cell, 3) for cell in taken] + OFF_THE_BOARD:
                yield Case(position, None, (move,), must_raise=True)

    def board(self, position: str) -> Any:
        return self.style.board(self.style.cells(position))

    def faults(self, name: str, earliest: List[str]) -> Iterator[Fault]:
        """The positions in `earliest` are asked first."""
        self.pictures = {}
        for position in earliest + rules.all_positions(self.first):
            for case in self.cases(name, position):
                yield from self.faults_in(name, case)

    def faults_in(self, name: str, case: Case) -> Iterator[Fault]:
        luck = 0
        while luck == 0 or luck < chance.dice.outcomes:
            if chance.dice.outcomes > 1:
                chance.dice.steer(luck)
            fault = self.fault_in(name, case)
            if fault:
                yield {**fault, "position": case.position, "typed": case.typed,
                       "call": self.line_for(name, case, fault["kind"])}
                return
            luck += 1

    def fault_in(self, name: str, case: Case) -> Optional[Fault]:
        board = self.board(case.position)
        arguments = (board, *case.arguments)[:self.functions[name]]
        printed = io.StringIO()
        vars(builtins)["input"] = typist(case.typed)
        try:
            with redirect_stdout(printed):
                value = getattr(self.program.module, name)(*arguments)
        except BaseException as error:
            if case.must_raise and isinstance(error, Exception):
                return None
            failure = failure_of(error)
            return {"kind": failure.kind, "failure": failure.fields()}
        if case.must_raise:
            return {"kind": "accepts an illegal move", "gave": shown(value)}
        due = self.board(case.leaves or case.position)
        if board != due:
            kind = "wrong board" if case.leaves else "changes the board"
            return {"kind": kind, "gave": shown(board), "right": shown(due)}
        if name == "print_board":
            return self.fault_in_picture(case.position, printed.getvalue())
        kind = "" if case.leaves else kind_of_fault(name, value, case.right)
        return {"kind": kind, "gave": shown(value),
                "right": shown(case.right)} if kind else None

    def fault_in_picture(self, position: str, text: str) -> Optional[Fault]:
        """The marks must come in their order, and no two boards may look
        alike. What is printed for the empty board too is only a title."""
        title = next((picture for picture, each in self.pictures.items()
                      if each == rules.EMPTY), "").splitlines()
        own = " ".join(line for line in text.splitlines() if line not in title)
        plain = re.sub(r"\x1b\[[\d;]*m", " ", own.lower())
        letters = "".join(re.findall(r"(?<![a-z])[xo]+(?![a-z])", plain))
        is_in_order = position == rules.EMPTY or not letters or (
            letters == position.replace(".", ""))
        is_unlike_others = self.pictures.setdefault(text, position) == position
        if text.strip() and is_in_order and is_unlike_others:
            return None
        return {"kind": "wrong board", "gave": text[-1000:]}

    def line_for(self, name: str, case: Case, kind: str) -> str:
        if not self.functions[name]:
            return f"print({name}())"
        call = f"{name}({', '.join(['board', *map(repr, case.arguments)])})"
        if case.leaves or kind == "changes the board":
            call += "; print(board)"
        elif name != "print_board":
            call = f"print({call})"
        return f"board = {self.style.source(case.position)}; {call}"


def kind_of_fault(name: str, value: Any, right: Any) -> str:
    """Empty if the value is right."""
    if isinstance(right, bool):
        return "" if bool(value) == right else "wrong answer"
    if name == "minimax":
        return "" if value is None else "moves after the end"
    if value is None and right is not None and "winner" not in name:
        return "gives none"
    if name == "get_random_ai_move":
        return "" if value in right else "illegal move"
    if isinstance(right, set) and isinstance(value, (list, tuple)) and (
            sorted(map(repr, value)) == sorted(map(repr, right))):
        return "not a set"
    return "" if value == right else "wrong answer"


def shown(value: Any) -> str:
    return one_line(repr(value))


def typist(lines: List[str]) -> Callable[..., str]:
    """An input() that gives the lines, and then no more."""
    waiting = lines[::-1]

    def give(prompt: object = "") -> str:
        if not waiting:
            raise WantsInput(f"input({prompt!r})")
        return waiting.pop()
    return give

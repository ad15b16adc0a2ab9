"""Tries one way of calling a function on a few nearly full boards.

The program may be faulty, so right answers cannot be the only guide: the form
that suits a program also leads it through more of its own lines than one that
it cannot read.
"""

import itertools
import sys
import time
from types import FrameType
from typing import Any, Dict, List, NamedTuple, Optional, Set, Tuple

from ..boards import FLAT, NESTED, cells_of
from .calling import PARTS, Form, Mover, read_move
from ..loading import Program, interrupted_after

MOST_LINES = 30_000  # for one call
LONGEST_TRIAL = 10  # seconds, since some loops never start a new line
ENDLESS = (KeyboardInterrupt, MemoryError, RecursionError)
# What a program raises on a board of a type that it does not expect.
MISREADINGS = (AttributeError, TypeError, LookupError)


class Probe(NamedTuple):
    position: str
    side: str
    right: int  # the one move that keeps the value
    for_other_side: int


PROBES = [Probe("o.x.x.o.x", "o", 3, 5), Probe("x.x..xo.o", "o", 7, 1),
          Probe("x.o.x.x.o", "o", 5, 3), Probe("....oxxox", "o", 1, 2),
          Probe("o.xx..o.x", "o", 5, 5), Probe("...xoo.xx", "o", 6, 6),
          Probe("oxooxx...", "x", 7, 6), Probe("...ooxxox", "x", 2, 1),
          Probe("xo..xxo.o", "x", 3, 7), Probe("xo.x.o.xo", "x", 6, 2),
          Probe("x..oxx.oo", "x", 6, 6), Probe("..xxxoo.o", "x", 7, 7)]


class Trial:
    """What a function does with the probes, when called in one form."""

    def __init__(self, program: Program, form: Form,
                 probes: List[Probe]) -> None:
        self.program = program
        self.form = form
        self.probes = probes
        self.lines: Set[Tuple[str, int]] = set()
        self.results: Dict[Probe, Tuple[Any, Dict[int, Any]]] = {}
        self.errors: List[BaseException] = []
        self.marks_tried: Dict[Probe, str] = {}
        self.tries_strange_marks = False
        mover = Mover(program, form)
        start = time.process_time()
        try:
            with interrupted_after(LONGEST_TRIAL):
                for probe in probes:
                    self.ask(mover, probe)
        except ENDLESS:
            pass
        self.seconds = time.process_time() - start

    def ask(self, mover: Mover, probe: Probe) -> None:
        self.probe = probe
        self.lines_left = MOST_LINES
        sys.settrace(self.on_call)
        try:
            self.results[probe] = mover.run(probe.position, probe.side)
        except ENDLESS:
            raise
        except BaseException as error:
            self.errors.append(error)
        finally:
            sys.settrace(None)

    def on_call(self, frame: FrameType, event: str, value: Any) -> Any:
        if frame.f_code.co_filename not in self.program.modules:
            return None
        if self.probe not in self.marks_tried:
            caller = frame.f_back.f_locals if frame.f_back else {}
            owner = getattr(frame.f_locals.get("self"), "__dict__", {})
            for names in (frame.f_locals, caller, owner, frame.f_globals):
                self.look_for_a_new_mark(list(names.values()))
        return self.on_line

    def on_line(self, frame: FrameType, event: str, value: Any) -> Any:
        self.lines.add((frame.f_code.co_filename, frame.f_lineno))
        if event == "exception":
            self.look_for_a_new_mark(list(frame.f_locals.values()))
        self.lines_left -= 1
        if self.lines_left < 0:
            raise KeyboardInterrupt
        return self.on_line

    def look_for_a_new_mark(self, values: List[Any]) -> None:
        style = self.form.style
        given = style.cells(self.probe.position)
        for cells in filter(None, map(cells_of, values)):
            changed = [index for index in range(9)
                       if (cells[index] == given[index]) is not True]
            if len(changed) != 1 or self.probe.position[changed[0]] != ".":
                continue
            sides = [side for side in "xo"
                     if style.mark(side) == cells[changed[0]]]
            self.tries_strange_marks |= not sides
            for side in sides:
                self.marks_tried.setdefault(self.probe, side)

    def legal_moves(self, form: Form) -> Dict[Probe, int]:
        moves = {}
        for probe, result in self.results.items():
            row, column = read_move(form, *result) or (-1, -1)
            if (0 <= row < 3 and 0 <= column < 3
                    and probe.position[3 * row + column] == "."):
                moves[probe] = 3 * row + column
        return moves

    def choose_reading(self, is_named: bool) -> None:
        """Takes an unusual reading only if that makes every move legal. A
        function that the user has named must give its move as documented."""
        counts_from_one = self.program.source.subtracts_one_in_an_index()
        self.moves = self.legal_moves(self.form)
        for column_first, base, part in itertools.product(
                (False, not is_named), (0, counts_from_one or not is_named),
                PARTS):
            form = self.form._replace(part=part, base=int(base),
                                      column_first=column_first)
            moves = self.legal_moves(form)
            is_usual = counts_from_one and not part and not column_first
            if len(moves) > len(self.moves) and (
                    is_usual or len(moves) == len(self.probes)):
                self.form, self.moves = form, moves

    def answers(self, side: str, field: str) -> bool:
        """Whether each of that side's probes gets the move in `field`."""
        return all(self.moves.get(probe) == getattr(probe, field)
                   for probe in self.probes if probe.side == side)

    def works(self) -> bool:
        """Scores of 0 and 1 can pass for cells, but only for two of them."""
        return (2 * len(self.moves) >= len(self.probes)
                and len(set(self.moves.values())) > 2)

    def is_tidy(self) -> bool:
        """A program that restores a cell's number changes any other blank."""
        return all(len(changes) <= 1 for _, changes in self.results.values())

    def reads_other_marks(self) -> bool:
        return self.tries_strange_marks and not self.marks_tried

    def is_misread(self) -> bool:
        """Whether it always fails, and through no fault of its own."""
        return len(self.errors) == len(self.probes) and (
            self.missing_name() is not None or not self.marks_tried and all(
                isinstance(error, MISREADINGS) for error in self.errors))

    def missing_name(self) -> Optional[str]:
        """One that a skipped statement would have set."""
        return next((name for name in sorted(self.program.skipped)
                     for error in self.errors if isinstance(error, NameError)
                     and repr(name) in str(error)), None)

    def merit(self) -> Tuple[int, ...]:
        is_usual = self.form.style.layout in (FLAT, NESTED)
        return (self.answers("x", "right") + self.answers("o", "right"),
                self.works(), self.works() and self.is_tidy(), is_usual,
                len(self.lines), not self.is_misread(), len(self.moves))

    def sides(self, own_mark: Any) -> str:
        """Those that the function plays: "x", "o" or "xo"."""
        style, arguments = self.form.style, self.form.arguments
        left = {cell for _, changes in self.results.values()
                if len(changes) == 1 for cell in changes.values()}
        played_well = {side for side in "xo" if self.answers(side, "right")}
        searched = set(self.marks_tried.values())
        if len(played_well) == 2 or len(searched) == 2:
            return "xo"
        if arguments["x"] != arguments["o"] and len(searched) != 1:
            return "xo"
        # Being right for one side says little: the other may be the fault.
        for side, other in (("x", "o"), ("o", "x")):
            if self.answers(other, "for_other_side"):
                return side
        placed = {side for side in "xo" if style.mark(side) in left}
        named = {side for side in "xo" if style.mark(side) == own_mark}
        return next((sides.pop() for sides in (placed, named, searched)
                     if len(sides) == 1), "xo")

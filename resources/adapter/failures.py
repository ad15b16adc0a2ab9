"""Turns an exception into what the checker is told of it."""

import os
import re
import sys
import traceback
from dataclasses import asdict, dataclass
from typing import Any, Dict, Optional

from .source import Line, line_at, sources
from .windows.common import User, WantsInput

LONGEST_TEXT = 300
IMITATIONS = "StandIn|Widget|Variable|Keyboard"
# What a program raises when it is given an answer that it does not expect.
INPUT_ERRORS = (ValueError, LookupError, AssertionError, UnboundLocalError)


@dataclass
class Failure:
    kind: str  # as in the checker's JSON
    message: str = ""
    place: Optional[Line] = None
    is_ours: bool = False  # it comes from how or where the program was run
    may_be_input: bool = False
    is_in_search: bool = False

    def fields(self) -> Dict[str, Any]:
        return asdict(self)


class CannotCall(Exception):
    """The kind of its failure says why."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def one_line(text: str) -> str:
    return " ".join(text[:LONGEST_TEXT].split())


def time_out_here() -> Failure:
    """Outside a recursion, it may be a loop on input that was not expected."""
    own = [(frame.f_code, number) for frame, number
           in traceback.walk_stack(sys._getframe())
           if frame.f_code.co_filename in sources]
    is_recursing = len({code for code, _ in own}) < len(own)
    place = line_at(own[0][0].co_filename, own[0][1]) if own else None
    return Failure("time-out", "", place, may_be_input=not is_recursing,
                   is_in_search=is_recursing)


def is_ours(error: BaseException) -> bool:
    """Whether the checker may be the cause: a missing file, module or device,
    a library that does not load, or a gap in an imitation. A C library such as
    pygame or curses calls its exception `error`."""
    if isinstance(error, (SyntaxError, RecursionError, MemoryError, WantsInput,
                          SystemExit)):
        return False
    codes = [frame.f_code for frame, _
             in traceback.walk_tb(error.__traceback__)]
    return (isinstance(error, (OSError, ModuleNotFoundError))
            or type(error).__name__ == "error"
            or "attempted relative import" in str(error)
            or codes[-1].co_filename == "<adapter>"
            or any(code.co_name == "<module>"
                   and os.path.isabs(code.co_filename)
                   and code.co_filename not in sources for code in codes)
            or bool(User.unimitated or re.search(IMITATIONS, str(error))))


def failure_of(error: BaseException) -> Failure:
    """Places the error on the last line of the learner's that it passed."""
    own = [(frame.f_code, number) for frame, number
           in traceback.walk_tb(error.__traceback__)
           if frame.f_code.co_filename in sources]
    place = line_at(own[-1][0].co_filename, own[-1][1]) if own else None
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        place, text = line_at(error.filename, error.lineno or 0), error.msg
    if isinstance(error, WantsInput):
        return Failure("asks for input", one_line(text), place)
    kinds = {RecursionError: "endless recursion", SystemExit: "exits",
             MemoryError: "out of memory"}
    name = type(error).__name__
    return Failure(kinds.get(type(error), "exception"),
                   one_line(f"{name}: {text}" if text else name), place,
                   is_ours(error), isinstance(error, INPUT_ERRORS))

"""Turns exceptions and values into what the checker is told of them."""

import re
import traceback
from typing import Container, NamedTuple

from .stand_ins.desk import WantsInput

LONGEST_TEXT = 300
STAND_INS = "StandIn|Widget|Variable|Surface|Rect|Font|Namespace|Keyboard"


class Failure(NamedTuple):
    kind: str
    text: str
    file: str = ""
    line: int = 0


class CannotCheck(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def one_line(text: str) -> str:
    return " ".join(text[:LONGEST_TEXT].split())


def is_ours(error: BaseException) -> bool:
    """Whether a stand-in may be to blame for it."""
    frames = list(traceback.walk_tb(error.__traceback__))
    is_in_adapter = frames[-1][0].f_code.co_filename == "<adapter>"
    return not isinstance(error, RecursionError) and (
        is_in_adapter or bool(re.search(STAND_INS, str(error))))


def failure_of(error: BaseException, own_files: Container[str]) -> Failure:
    """Places the error on the last line of the learner's that it passed."""
    file, line, text = "", 0, str(error)
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename in own_files:
            file, line = frame.f_code.co_filename, number
    if isinstance(error, SyntaxError) and error.filename:
        file, line, text = error.filename, error.lineno or 0, error.msg
    if isinstance(error, WantsInput):
        return Failure("input", one_line(text), file, line)
    kinds = {RecursionError: "recursion", MemoryError: "memory",
             SystemExit: "exit"}
    name = type(error).__name__
    return Failure(kinds.get(type(error), "exception"),
                   one_line(f"{name}: {text}" if text else name), file, line)

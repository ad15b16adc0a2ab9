"""Turns exceptions and values into what the checker is told of them."""

import traceback
from typing import Container, NamedTuple

from .stand_ins import WantsInput

LONGEST_TEXT = 300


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

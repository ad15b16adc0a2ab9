"""Answers the checker, a line at a time, with tabs between the fields.

First come `started`, any number of `at FILE LINE`, and then `ready JSON`,
`cannot KIND TEXT FILE LINE` or `guess JSON`. Trial calls spoil a program's
state, so after a guess the checker starts a new process and passes it on.

A question is `FUNCTION POSITION SIDE ROW COLUMN`, and its answer
`KIND WORD FLAGS MICROSECONDS TEXT FILE LINE`. KIND is `ok` or a failure's.
FLAGS has c if the board was changed, and r if chance was used. WORD is:

    -  None        x, o  a mark        t, f  true, false      n-1  a number
    m1,2  a move   s058, l058  a set or list of cells         ?  anything else
    bx...o....  a board

For the FUNCTION `trace`, ROW and COLUMN are the wrong move that it made, and
TEXT is the JSON of its calls.
"""

import json
import os
import random
import sys
import time
from contextlib import suppress
from typing import Any, Dict, Optional, TextIO, Tuple

from .. import stand_ins
from ..failures import CannotCheck, failure_of, one_line
from ..loading import Program
from ..recursion import Recorder
from .calling import COURSE, Course, Form, Mover
from .guessing import Guess, guess


def take_standard_streams() -> Tuple[TextIO, int]:
    """From here on, the program prints to standard error and reads nothing."""
    questions, answers = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return open(questions, encoding="ascii"), answers


def catch_exits() -> None:
    """os._exit() raises SystemExit, but in processes that it starts."""
    real_exit, process = os._exit, os.getpid()

    def leave(status: int) -> None:
        if os.getpid() == process:
            sys.exit(status)
        real_exit(status)

    vars(os)["_exit"] = leave


class Server:
    def __init__(self, setup: Dict[str, Any], answers: int) -> None:
        self.setup = setup
        self.answers = answers
        self.course: Optional[Course] = None
        self.program = Program(setup["file"], self.reached)

    def say(self, *fields: object) -> None:
        line = "\t".join(map(str, fields)) + "\n"
        os.write(self.answers, line.encode("utf-8", "replace"))

    def reached(self, file: str, line: int) -> None:
        self.say("at", file, line)

    def prepare(self) -> bool:
        """False if the checker is to start again with the guess."""
        wanted = self.setup["function"]
        random.seed(0)  # so that each run makes the same guess true
        self.program.load()
        if Course.fits(self.program) and wanted in ("", "minimax"):
            self.course = Course(self.program)
            form = Form("minimax", self.course.style,
                        {"x": "board", "o": "board"})
            self.guess = Guess("minimax", 0, "", 0, False, "xo", True)
        elif self.setup["guess"]:
            self.guess = Guess(*self.setup["guess"])
            form = self.guess.form(self.program)
        else:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            found = guess(self.program, wanted, self.setup["first"])
            self.say("guess", json.dumps(found))
            return False
        self.mover = Mover(self.program, form)
        random.seed()
        return True

    def description(self) -> Dict[str, Any]:
        form, source = self.mover.form, self.program.source
        return {
            "function": form.name, "sides": self.guess.sides,
            "certain": self.guess.is_certain,
            "files": list(self.program.modules),
            "calls": {name: list(source.called_by(source.bodies.get(name, ())))
                      for name in COURSE if self.course},
            "setup": self.mover.setup % form.style.layout,
            "callee": self.mover.callee, "arguments": form.arguments,
            "x": repr(form.style.x), "o": repr(form.style.o),
            "blanks": [repr(blank) for blank in form.style.blanks]}

    def answer(self, name: str, position: str, side: str, row: str,
               column: str) -> None:
        # Only openings are asked again if they depend on chance.
        is_opening = name == "minimax" and position.count(".") > 5
        dice = random.getstate() if is_opening else None
        start = time.perf_counter()
        try:
            if self.course and name != "minimax":
                call = self.course.ask(name, position, (int(row), int(column)))
            else:
                call = self.mover.ask(position, side)
            flags = "c" * call.changed_board + "r" * (
                is_opening and dice != random.getstate())
            self.say("ok", call.word, flags, round(call.seconds * 1e6),
                     one_line(repr(call.value)))
        except BaseException as error:
            spent = time.perf_counter() - start
            kind, *rest = failure_of(error, self.program.modules)
            self.say(kind, "?", "", int(spent * 1e6), *rest)

    def trace(self, position: str, side: str, row: str, column: str) -> None:
        recorder = Recorder(self.program, position + side,
                            3 * int(row) + int(column))
        with suppress(BaseException):
            self.mover.run(position, side)
        self.say("ok", "?", "", 0, json.dumps(recorder.stop()))


def serve(setup: Dict[str, Any]) -> None:
    questions, answers = take_standard_streams()
    catch_exits()
    stand_ins.install(setup["seconds"])
    server = Server(setup, answers)
    server.say("started")
    try:
        if not server.prepare():
            return
    except CannotCheck as refusal:
        server.say("cannot", *refusal.failure)
    except BaseException as error:
        server.say("cannot", *failure_of(error, server.program.modules))
    else:
        server.say("ready", json.dumps(server.description()))
        for question in questions:
            name, *rest = question.split()
            if name == "trace":
                server.trace(*rest)
            else:
                server.answer(name, *rest)

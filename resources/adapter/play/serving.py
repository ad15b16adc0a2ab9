"""Runs the game, and stops wherever it waits for a line or a click.

What it prints goes to the checker as it is. Each stop adds a line of "\\x1e"
and JSON, with `state` ("waiting", "ended", or "none" for a file that is no
game), `forks`, `chance`, `files`, `levels` and perhaps `failure`, `keymaps`,
`choices` and `calls`.

The checker answers with a line:

    >TEXT                 type or click this
    ?POSITION CELL TEXT   the same, and trace the search that leads to CELL
    <                     go back to the stop before, if it said `forks`

To go back, the process forks before it takes each answer. The parent waits at
the old stop until the child leaves, so no search is ever run twice.
"""

import builtins
import gc
import io
import json
import os
import random
import sys
import threading
from typing import Any, Dict, Optional

from .. import stand_ins
from ..failures import failure_of, is_ours
from ..loading import Program
from ..recursion import Recorder
from ..source import Source
from ..stand_ins.desk import Desk, Scene
from .window import Clicker

WENT_BACK = 86  # a child's exit status
leave = os._exit


class Keyboard(io.TextIOBase):
    """Stands in for sys.stdin."""

    def readline(self, size: Any = -1) -> Any:
        return input() + "\n"

    def reconfigure(self, **_: Any) -> None:
        pass


class Server:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.commands, self.reports = os.dup(0), os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(1, 2)
        self.news: Dict[str, Any] = {}  # for the next report
        self.dice = random.getstate()
        self.recorder: Optional[Recorder] = None

    def report(self, state: str, **more: Any) -> None:
        if self.recorder:
            more["calls"] = self.recorder.stop()
        for stream in (sys.stdout, sys.stderr, sys.__stdout__):
            if stream and not getattr(stream, "closed", False):
                stream.flush()
        fields = {"state": state, "forks": self.can_fork(),
                  "chance": self.dice != random.getstate(),
                  "files": list(self.program.modules), **self.news, **more}
        self.news, self.recorder = {}, None
        os.write(self.reports, f"\n\x1e{json.dumps(fields)}\n".encode())

    def note_failure(self, error: BaseException) -> None:
        self.news.setdefault("failure", [
            *failure_of(error, self.program.modules), is_ours(error)])

    @staticmethod
    def can_fork() -> bool:
        return hasattr(os, "fork") and threading.active_count() == 1

    def next_command(self) -> str:
        """Reads no further than its end: the rest may be for the parent."""
        line = b""
        while not line.endswith(b"\n"):
            line += os.read(self.commands, 1) or b"<\n"
        if line.startswith(b"<"):
            leave(WENT_BACK)
        return line.decode().rstrip("\r\n")

    def wait(self, **more: Any) -> str:
        self.report("waiting", **more)
        command = self.next_command()
        gc.freeze()  # or each child would copy the pages that it collects
        while self.can_fork() and os.fork() != 0:
            status = os.wait()[1]
            if status != WENT_BACK << 8:  # it could not report its own end
                self.report("ended", status=status)
                os.read(self.commands, len("<\n"))
            command = self.next_command()
        self.dice = random.getstate()
        if command.startswith(">"):
            return command[1:]
        position, cell, text = command[1:].split(" ", 2)
        self.recorder = Recorder(self.program, position, int(cell))
        return text

    def input(self, prompt: object = "") -> str:
        print(prompt, end="")
        return self.wait()

    def click(self, scene: Scene) -> str:
        return self.wait(keymaps=scene.keymaps, choices=scene.choices)


def serve(setup: Dict[str, Any]) -> None:
    program = Program(setup["file"])
    server = Server(program)
    stand_ins.install(setup["seconds"])
    vars(builtins)["input"] = server.input
    sys.stdin = Keyboard()  # type: ignore[assignment]
    Desk.person = Clicker(program, server.click, server.note_failure)
    try:
        source = Source.with_neighbours(setup["file"])
        if not source.has_a_player():
            server.report("none")
            return
        server.news["levels"] = source.has_levels()
        program.run_as_main()
    except SystemExit:
        pass
    except BaseException as error:
        server.note_failure(error)
    if stand_ins.WindowLibraries.used:
        Desk.person.look()
    server.report("ended")
    server.next_command()

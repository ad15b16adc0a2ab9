"""The protocol: each request is a line of JSON, and so is its reply.

Any request may have `seconds`, its time limit, and `luck` (see chance.py).
Any reply may have:

    text      the end of what the program has printed since the last reply
    outcomes  how many values of `luck` are worth trying
    refused   what guard.py has refused since the last reply
    failure   see failures.py
    ended     true if this process takes no further request
    forks     whether it can fork

A request with `fork` is served by a child process, as are those after it,
until an empty line ends the child. The parent has waited meanwhile, so the
program is back where it was, and no search has to be run twice.
"""

import gc
import io
import json
import os
import signal
import sys
import threading
from typing import Any, Callable, Dict, NoReturn

from . import chance, guard
from .failures import Failure, time_out_here

Message = Dict[str, Any]

LONGEST_TEXT = 8_000
MOST_PRINTED = 50_000_000  # a search that prints each call stays below this
WENT_BACK = 86  # a child's exit status
leave = os._exit  # the real one, which waits for no thread


class Output(io.RawIOBase):
    """Keeps the end of what is printed."""

    def __init__(self, on_flood: Callable[[], None]) -> None:
        self.on_flood = on_flood
        self.tail, self.count = b"", 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """A program that wraps sys.stdout anew would close it."""

    def write(self, data: Any) -> int:
        self.tail = (self.tail + bytes(data))[-LONGEST_TEXT:]
        self.count += len(data)
        if self.count > MOST_PRINTED:
            self.count = 0
            self.on_flood()
        return len(data)


def can_fork() -> bool:
    return hasattr(os, "fork") and threading.active_count() == 1


def set_alarm(seconds: float) -> None:
    """Windows has none. There the checker ends the process itself."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


class Channel:
    """Takes over the standard streams."""

    def __init__(self) -> None:
        self.requests, self.replies = os.dup(0), open(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.output = Output(self.time_out)
        self.stream = io.TextIOWrapper(
            io.BufferedWriter(self.output), "utf-8", "replace", newline="\n")
        sys.stdout = sys.stderr = self.stream
        self.news: Message = {}  # for the next reply
        self.seconds = 0.0
        if sys.platform != "win32":
            signal.signal(signal.SIGALRM, lambda *_: self.time_out())

    def printed(self) -> str:
        """Since this was last called."""
        for stream in (sys.stdout, self.stream):
            try:
                stream.flush()
            except (ValueError, RuntimeError, AttributeError):
                pass  # it is closed, or was interrupted while it wrote
        text, self.output.tail, self.output.count = self.output.tail, b"", 0
        return text.decode("utf-8", "replace")

    def reply(self, **fields: Any) -> None:
        set_alarm(0)
        message = {"text": self.printed(), "outcomes": chance.dice.outcomes,
                   "refused": guard.refused[:], "forks": can_fork(),
                   **self.news, **fields}
        self.news = {}
        guard.refused.clear()
        self.replies.write(json.dumps(message, ensure_ascii=False).encode(
            "utf-8", "replace") + b"\n")
        self.replies.flush()

    def end(self, **fields: Any) -> NoReturn:
        self.reply(ended=True, **fields)
        self.read_line()
        leave(WENT_BACK)

    def time_out(self) -> NoReturn:
        self.end(failure=time_out_here().fields())

    def read_line(self) -> bytes:
        """Reads no further than its end: the rest may be for the parent."""
        line = b""
        while not line.endswith(b"\n"):
            line += os.read(self.requests, 1) or b"\n"
        return line.strip()

    def receive(self) -> Message:
        while True:
            line = self.read_line()
            if not line:
                leave(WENT_BACK)
            request: Message = json.loads(line)
            if not (request.get("fork") and can_fork() and self.forked()):
                break
        self.seconds = request.get("seconds", 0)
        set_alarm(self.seconds)
        chance.dice.steer(request.get("luck", 0))
        return request

    def forked(self) -> bool:
        """False in the child. True in the parent, once the child has ended."""
        gc.freeze()  # or each child would copy the pages that it collects
        child = os.fork()
        if child == 0:
            return False
        status = os.waitpid(child, 0)[1]
        if status != WENT_BACK << 8:  # it could not report its own end
            self.reply(ended=True, failure=Failure("crash").fields())
            self.read_line()
        return True

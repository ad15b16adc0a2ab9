"""Serves the checker's requests. `do` names one of Server's methods."""

import builtins
import io
import os
import sys
import traceback
from typing import Any, Dict, Optional, Set

from . import chance, guard, windows
from .calls.calling import Form, Mover
from .calls.contracts import Contracts, is_course, is_empty, is_tutorial
from .calls.guessing import Guess, guess
from .channel import Channel, Message, leave
from .edits import (describe_edits, edit_while_running, known_edits,
                    live_functions, path_of)
from .failures import CannotCall, failure_of
from .loading import Program
from .source import Source, files_that_may_start, sources
from .tracing import Tracer
from .watching import Watcher
from .windows.common import Clock, User


class Keyboard(io.TextIOBase):
    """Stands in for sys.stdin."""

    def readline(self, size: Any = -1) -> Any:
        return input() + "\n"

    def reconfigure(self, **_: Any) -> None:
        pass


def catch_exits() -> None:
    """os._exit() raises SystemExit, but in processes that the program
    starts."""
    def exit_gently(status: int) -> None:
        multiprocessing = sys.modules.get("multiprocessing")
        if multiprocessing and multiprocessing.parent_process():
            leave(status)
        sys.exit(status)

    vars(os)["_exit"] = exit_gently


class Server:
    program: Program
    mover: Mover
    contracts: Contracts

    def __init__(self) -> None:
        self.channel = Channel()
        self.tracer: Optional[Tracer] = None
        self.watcher: Optional[Watcher] = None
        self.spared: Set[str] = set()
        chance.install()
        windows.install(lambda: self.channel.seconds, self.channel.time_out)
        catch_exits()
        guard.install(os.getcwd())

    def serve(self) -> None:
        self.channel.reply()
        while True:
            request = self.receive()
            try:
                self.channel.news.update(getattr(self, request["do"])(request))
            except CannotCall as refusal:
                self.channel.news["cannot"] = refusal.failure.fields()
            except BaseException as error:
                self.note_failure(error)
            self.channel.reply(**self.findings())

    def receive(self) -> Message:
        """With `trace`, a position and the side to move, the reply has the
        program's `calls` and the `edits` worth trying, but for those in the
        functions that `spare` names."""
        request = self.channel.receive()
        Clock.slept = 0
        if "trace" in request:
            self.spared = set(request.get("spare", ()))
            self.tracer = Tracer(self.program, *request["trace"])
        return request

    def findings(self) -> Message:
        found: Message = {"files": list(sources)}
        if self.watcher and windows.WindowLibraries.used:
            found["drawings"] = self.watcher.take_drawings()
            found["unimitated"] = User.unimitated
        if self.tracer:
            tracer, self.tracer = self.tracer, None
            found["calls"] = tracer.stop()
            found["edits"] = describe_edits(self.program.source,
                                            tracer.called - self.spared)
        return found

    def note_failure(self, error: BaseException) -> None:
        failure = failure_of(error)
        if failure.place and hasattr(self, "program"):
            source = self.program.source
            names = [frame.f_code.co_name for frame, _
                     in traceback.walk_tb(error.__traceback__)
                     if frame.f_code.co_filename in sources]
            failure.is_in_search = bool(
                set(names) & source.recursive_functions()
                or names and source.is_part_of_search(names[-1]))
        self.channel.news.setdefault("failure", failure.fields())

    def survey(self, request: Message) -> Message:
        """What `file` is, told without running it."""
        source = Source.with_neighbours(request["file"])
        tree = source.trees[request["file"]]
        return {"course": is_course(tree), "empty": is_empty(tree),
                "tutorial": "new_board" in source.bodies,
                "games": files_that_may_start(request["file"])}

    def load(self, request: Message) -> Message:
        """Loads `file` without its game, perhaps with an `edit`. Gives the
        state of each function with a contract, and the mover's description.
        Trial calls spoil a program's state, so if the mover has to be found,
        the reply has only the `guess`, for a new process to be given."""
        program = Program(request["file"], request.get("edit"))
        if hasattr(self, "program"):
            program.take_over_from(self.program)
        self.program = program
        self.program.load()
        wanted, first = request["function"], request["first"]
        source = self.program.source
        course = is_course(source.trees[request["file"]])
        name, sides, functions = "", "", {}
        if wanted in ("", "minimax") and course or (
                wanted in ("", "get_ai_move") and is_tutorial(self.program)):
            self.contracts = Contracts(self.program, course, first)
            functions = {each: {
                "state": self.contracts.state_of(each),
                "calls": list(source.called_by(source.bodies.get(each, ())))}
                for each in self.contracts.functions}
            name, sides = ("minimax", "xo") if course else ("get_ai_move", "o")
            if functions[name]["state"] != "written":
                return {"functions": functions, "function": name}
            form = Form(name, self.contracts.style,
                        {"x": "board", "o": "board"})
            is_certain = True
        elif request.get("contracts only"):
            return {}
        elif not request["guess"]:
            return {"guess": guess(self.program, wanted, first)}
        else:
            found = Guess(*request["guess"])
            form, sides = found.form(self.program), found.sides
            is_certain = found.is_certain
        self.mover = Mover(self.program, form)
        return {"functions": functions, "function": form.name, "sides": sides,
                "certain": is_certain, "cells": form.cell_names()}

    def list_edits(self, request: Message) -> Message:
        """Once, so that the forks which try them need not."""
        for path, tree in self.program.source.trees.items():
            known_edits(tree)
            live_functions(self.program.modules[path])
        return {}

    def move(self, request: Message) -> Message:
        """Asks the mover about `position`, with `side` to move."""
        question = request["position"], request["side"]
        self.channel.news["call"] = self.mover.line_for(*question)
        return self.mover.ask(*question)

    def contract(self, request: Message) -> Message:
        """The first fault of each kind in `function`, with a count. Given
        `earliest` positions to ask, it stops at the first fault."""
        found: Dict[str, Message] = {}
        for fault in self.contracts.faults(request["function"],
                                           request.get("earliest", [])):
            first = found.setdefault(fault["kind"], {**fault, "count": 0})
            first["count"] += 1
            if "earliest" in request or fault["kind"] in (
                    "endless recursion", "out of memory"):
                break
        return {"faults": list(found.values())}

    def play(self, request: Message) -> Message:
        """Runs `file` as a game, perhaps with an `edit`. From then on there is
        a reply wherever it waits, and each request is its `input`."""
        self.program = Program(request["file"], request.get("edit"))
        source = Source.with_neighbours(request["file"])
        reachable = source.reachable()
        self.channel.news["cell names"] = source.keys_of_boards()
        self.channel.news.update(
            levels=source.has_levels(),
            functions=sorted(reachable),
            search=bool(reachable & source.recursive_functions()),
            pictures=source.uses_pictures(),
            strings=sorted({each for each in source.constants()
                            if isinstance(each, str) and each.isalnum()}))
        self.watcher = Watcher(self.program, self.wait, self.note_failure)
        User.current = self.watcher
        vars(builtins)["input"] = self.input
        sys.stdin = Keyboard()  # type: ignore[assignment]
        try:
            self.program.run_as_main()
        except SystemExit:
            pass
        except BaseException as error:
            self.note_failure(error)
        if windows.WindowLibraries.used:
            self.watcher.look()
        self.channel.end(**self.findings())

    def input(self, prompt: object = "") -> str:
        print(prompt, end="")
        if windows.WindowLibraries.used:
            User.current.look()
        return self.wait()

    def wait(self, **targets: Any) -> str:
        """A request may have an `edit`, made before the game goes on."""
        self.channel.reply(**targets, **self.findings())
        request = self.receive()
        while request.get("do") == "list_edits":
            self.channel.reply(**self.list_edits(request))
            request = self.receive()
        if "edit" in request:
            path, number = path_of(request["edit"]), request["edit"][1]
            edit_while_running(self.program.modules[path],
                               self.program.source.trees[path], number)
        return str(request["input"])

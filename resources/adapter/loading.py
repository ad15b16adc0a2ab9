"""Runs a learner's file: whole, or for its functions without its game.

To leave out the game, the top level of the file, and of each file beside it
that it imports, is run one statement at a time.
"""

import __future__
import _thread
import ast
import os
import sys
from contextlib import contextmanager
from importlib import machinery
from threading import Timer  # the real one, before pauses are skipped
from types import CodeType, ModuleType
from typing import Any, Callable, Dict, Iterator, List, Optional, Set

from .edits import EditId, apply_edit, path_of
from .source import Source, executed, last_name, parsed
from .windows import WindowLibraries
from .windows.common import StandIn, WantsInput

LONGEST_LOOP = 2  # seconds, for a `while` at the top level
FOLDER_PACKAGE = "learners_folder"  # what `from . import` looks in


def defines_something(statement: ast.stmt) -> bool:
    if isinstance(statement, (ast.If, ast.Try)):
        return any(map(defines_something, statement.body))
    return isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import,
                                  ast.ImportFrom))


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and any(
        last_name(node) == "__name__" for node in ast.walk(statement.test))


@contextmanager
def interrupted_after(seconds: float) -> Iterator[None]:
    """Raises KeyboardInterrupt in the block if it takes longer."""
    timer = Timer(seconds, _thread.interrupt_main)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()  # a process with a second thread does not fork


class Program:
    """One run of the file, perhaps with an edit that is only on trial."""

    def __init__(self, path: str, edit: Optional[EditId] = None) -> None:
        self.edit = edit
        self.parsed: Dict[str, ast.Module] = {}  # by an earlier run
        self.source = Source()
        self.modules: Dict[str, ModuleType] = {}  # by path
        self.skipped: Set[str] = set()  # names that skipped statements set
        self.has_skipped = False
        folder, file_name = os.path.split(path)
        self.module = ModuleType(os.path.splitext(file_name)[0])
        self.module.__file__ = path
        self.module.__package__ = FOLDER_PACKAGE
        self.folder = folder
        if path.lower().endswith(".ipynb"):
            vars(self.module).update(display=print, clear_output=StandIn())

    def load(self) -> None:
        """For its functions."""
        self.enter_folder(self.run_without_game)
        sys.modules.setdefault(self.module.__name__, self.module)
        self.run_without_game(self.module)

    def take_over_from(self, earlier: "Program") -> None:
        """Lets this run import the same files afresh."""
        self.parsed = earlier.source.trees
        for name, module in list(sys.modules.items()):
            if any(module is own for own in earlier.modules.values()):
                del sys.modules[name]
        sys.path_importer_cache.clear()

    def run_as_main(self) -> None:
        self.enter_folder(self.run_whole)
        self.module.__name__ = "__main__"
        self.former_main = sys.modules["__main__"]  # it must stay alive
        sys.modules["__main__"] = self.module
        self.run_whole(self.module)

    def enter_folder(self, run: Callable[[ModuleType], None]) -> None:
        """Has `run` run each file that is imported from there or below."""
        class Neighbour(machinery.SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                run(module)

        def finder(folder: str) -> Any:
            is_below = os.path.abspath(folder).startswith(self.folder)
            if not is_below or "site-packages" in folder:
                raise ImportError
            return machinery.FileFinder(
                os.path.abspath(folder),
                (Neighbour, machinery.SOURCE_SUFFIXES),
                (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES))

        os.chdir(self.folder)
        sys.argv = [str(self.module.__file__)]
        sys.path.insert(0, self.folder)
        sys.path.append(os.path.dirname(self.folder))  # it may be a package
        sys.path_importer_cache.pop(self.folder, None)
        sys.path_hooks.insert(0, finder)
        sys.modules[FOLDER_PACKAGE] = ModuleType(FOLDER_PACKAGE)
        sys.modules[FOLDER_PACKAGE].__path__ = [self.folder]

    def read(self, module: ModuleType) -> ast.Module:
        path = str(module.__file__)
        self.modules[path] = module
        tree = self.parsed.get(path) or parsed(path)
        if self.edit and path_of(self.edit) == path:
            apply_edit(tree, self.edit[1])
        self.source.add(path, tree)
        return tree

    def run_whole(self, module: ModuleType) -> None:
        exec(compile(self.read(module), str(module.__file__), "exec"),
             vars(module))

    def run_without_game(self, module: ModuleType) -> None:
        path, tree = str(module.__file__), self.read(module)
        flags = (compile(tree, path, "exec").co_flags
                 & __future__.annotations.compiler_flag)

        def compiled(statement: ast.stmt) -> Any:
            return compile(ast.Module([statement], []), path, "exec", flags)

        skipped: List[ast.stmt] = []
        for statement in tree.body:
            if not self.ran(statement, compiled(statement), vars(module)):
                skipped.append(statement)
                self.has_skipped |= not is_main_guard(statement)

        # A game often sets up what its functions need: `board = [" "] * 9`.
        for node in executed(skipped):
            if isinstance(node, ast.Assign):
                missing = {last_name(part) for target in node.targets
                           for part in ast.walk(target)
                           if isinstance(part, ast.Name)} - set(vars(module))
                self.skipped |= missing
                if missing and not self.source.called_by([node]):
                    self.ran(node, compiled(node), vars(module), True)

    def ran(self, statement: ast.stmt, code: CodeType, names: Dict[str, Any],
            may_fail: bool = False) -> bool:
        """Runs the statement, unless it belongs to a game."""
        is_needed = defines_something(statement)
        if is_main_guard(statement) or (
                not is_needed and self.source.starts_a_game([statement])):
            return False
        try:
            if isinstance(statement, ast.While):
                with interrupted_after(LONGEST_LOOP):
                    exec(code, names)
            else:
                exec(code, names)
        except (WantsInput, KeyboardInterrupt, SystemExit):
            return False
        except Exception:
            # After a stand-in or a skip, the failure may be of our making.
            if is_needed or not (may_fail or self.has_skipped
                                 or WindowLibraries.used):
                raise
            return False
        return True

"""Edits that each undo one of the usual mistakes in a search.

If such an edit makes a program right, its mistake is the proven cause.
"""

import ast
import builtins
import copy
import sys
import traceback
from dataclasses import dataclass
from typing import Any, Callable, Dict, Iterator, List

from . import rules
from .source import executed, last_name

# How a list of lines may write a cell, by its index.
NOTATIONS: List[Callable[[int], Any]] = [
    lambda cell: cell, lambda cell: cell + 1, lambda cell: divmod(cell, 3),
    str, lambda cell: str(cell + 1)]


@dataclass
class Edit:
    unit: ast.AST  # the function or the assignment that it changes
    line: int
    changes: Dict[ast.AST, ast.AST]
    cause: str = ""

    def apply(self) -> None:
        for node in list(ast.walk(self.unit)):
            for name, value in ast.iter_fields(node):
                if isinstance(value, list):
                    value[:] = map(self.replacement, value)
                else:
                    setattr(node, name, self.replacement(value))

    def replacement(self, old: Any) -> Any:
        if old not in self.changes:
            return old
        for part in ast.walk(self.changes[old]):
            ast.copy_location(part, old)
        return self.changes[old]


def expression(template: str, **parts: ast.AST) -> ast.AST:
    """The template, with each part in place of its name."""
    class Filler(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            return parts.get(node.id, node)

    filled: ast.Expression = Filler().visit(ast.parse(template, mode="eval"))
    return filled.body


def is_inner_call() -> bool:
    """For edited code: whether its function was called by itself."""
    codes = [frame.f_code for frame, _
             in traceback.walk_stack(sys._getframe(1))]
    return codes.count(codes[0]) > 1


def missing_lines(unit: ast.AST) -> Iterator[Edit]:
    for node in ast.walk(unit):
        if not isinstance(node, (ast.List, ast.Tuple)) or not (
                5 < len(node.elts) < 8):
            continue
        try:
            have = [sorted(repr(tuple(cell) if type(cell) is list else cell)
                           for cell in line)
                    for line in ast.literal_eval(node)]
        except (ValueError, TypeError):
            continue
        for write in NOTATIONS:
            lines = [tuple(map(write, line)) for line in rules.LINES]
            lacking = [expression(repr(line)) for line in lines
                       if sorted(map(repr, line)) not in have]
            if len(have) + len(lacking) == 8:
                whole = ast.List([*node.elts, *lacking], ast.Load())
                yield Edit(unit, node.lineno, {node: whole}, "line missed")


def without_depth(function: ast.AST) -> Iterator[Edit]:
    by_line: Dict[int, Dict[ast.AST, ast.AST]] = {}
    for node in ast.walk(function):
        if isinstance(node, ast.BinOp) and "depth" in last_name(node.right):
            by_line.setdefault(node.lineno, {})[node] = node.left
    for line, changes in by_line.items():
        yield Edit(function, line, changes, "depth outweighs the result")


def slips_in_recursion(function: ast.FunctionDef) -> Iterator[Edit]:
    nodes = list(executed(function.body))
    calls = [node for node in nodes if isinstance(node, ast.Call)
             and last_name(node.func) == function.name]
    if not calls:
        return
    results = [node.value for node in nodes if isinstance(node, ast.Return)
               and node.value and node.lineno >= calls[0].lineno]

    # Each inner call leaves a global as it found it.
    for node in nodes:
        for name in node.names if isinstance(node, ast.Global) else ():
            keep = ("(lambda kept, value: (globals().update(kept), value)[1])"
                    f"({{{name!r}: globals().get({name!r})}}, A)")
            yield Edit(function, node.lineno, {
                call: expression(keep, A=copy.copy(call)) for call in calls
            }, "shared best move")

    # A call that tried no move gives a draw.
    changes: Dict[ast.AST, ast.AST] = {
        call: expression("(_tried := True) and A", A=copy.copy(call))
        for call in calls}
    for result in results:
        changes[result] = expression("(0, A)['_tried' in locals()]",
                                     A=result)
    yield Edit(function, function.lineno, changes, "no test for a full board")

    # An inner call gives the score of its choice, and not the choice.
    for result in results:
        for key in getattr(result, "keywords", ()):
            score = expression("KEY(A) if _is_inner_call() else A",
                               KEY=key.value, A=result)
            yield Edit(function, result.lineno, {result: score},
                       "move used as a score")


def usual_slips(unit: ast.AST) -> Iterator[Edit]:
    vars(builtins)["_is_inner_call"] = is_inner_call
    yield from missing_lines(unit)
    if isinstance(unit, ast.FunctionDef):
        yield from without_depth(unit)
        yield from slips_in_recursion(unit)

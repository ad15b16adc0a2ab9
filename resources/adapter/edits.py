"""Single small edits of a learner's source, to find the line at fault.

An edit is only ever tried in a process that is thrown away. It is known by its
file and its place in edits_of() that file.
"""

import ast
import copy
import gc
import os
from operator import itemgetter
from types import CodeType, FunctionType, ModuleType
from typing import Any, Dict, Iterator, List, Set, Tuple

from .source import Source, last_name, line_at
from .usual_slips import Edit, expression, usual_slips

EditId = Tuple[str, int]

FOLDER = os.getcwd()  # an edit's path starts here, so it holds in any copy
INFINITE = 1000
OPERATORS: Dict[type, Tuple[type, ...]] = {
    ast.Lt: (ast.Gt, ast.LtE, ast.GtE), ast.Gt: (ast.Lt, ast.GtE, ast.LtE),
    ast.LtE: (ast.GtE, ast.Lt, ast.Gt), ast.GtE: (ast.LtE, ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,), ast.NotEq: (ast.Eq,), ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,), ast.Is: (ast.IsNot,), ast.IsNot: (ast.Is,),
    ast.Add: (ast.Sub,), ast.Sub: (ast.Add,), ast.And: (ast.Or,),
    ast.Or: (ast.And,), ast.FloorDiv: (ast.Mod,), ast.Mod: (ast.FloorDiv,)}
OPPOSITES = [{"min", "max"}, {"any", "all"}, {"argmin", "argmax"}]


def path_of(edit: EditId) -> str:
    return os.path.join(FOLDER, edit[0])


def changed(node: Any, **fields: Any) -> ast.AST:
    other: ast.AST = copy.copy(node)
    vars(other).update(fields)
    return other


def parts_of(node: ast.AST) -> Iterator[ast.AST]:
    """All below it, but for what is only printed or drawn."""
    for child in ast.iter_child_nodes(node):
        callee = ast.dump(child.func) if isinstance(child, ast.Call) else ""
        if "'print'" not in callee and "'pygame'" not in callee:
            yield child
            yield from parts_of(child)


class Vocabulary:
    """The names and the marks that may stand for one another in a function."""

    def __init__(self, tree: ast.Module, function: ast.AST) -> None:
        everything, own = list(ast.walk(tree)), list(parts_of(function))
        by_arity: Dict[int, Set[str]] = {}
        for node in everything:
            if isinstance(node, ast.FunctionDef):
                by_arity.setdefault(len(node.args.args), set()).add(node.name)
        constants = {
            last_name(target) for node in everything
            if isinstance(node, ast.Assign) and is_small(node.value)
            for target in ast.walk(node) if isinstance(target, ast.Attribute)
            or node in tree.body} - {"", "self"}
        containers = {last_name(node.value) for node in own
                      if isinstance(node, (ast.Subscript, ast.Attribute))}
        variables = {node.arg if isinstance(node, ast.arg) else last_name(node)
                     for node in own if isinstance(node, ast.arg)
                     or isinstance(node, ast.Name)
                     and isinstance(node.ctx, ast.Store)} - containers
        callees = {last_name(node.func) for node in own
                   if isinstance(node, ast.Call)}
        members = {node.attr for node in own if isinstance(node, ast.Attribute)
                   } - containers - callees
        self.groups = [*OPPOSITES, *by_arity.values(), constants, members,
                       variables, variables | constants & set(
                           map(last_name, own))]
        self.marks = sorted({
            node.value for node in everything if isinstance(node, ast.Constant)
            and node.value in ("X", "O", "x", "o", "0", " ", "", "_", "-")})

    def alternatives(self, name: str) -> List[str]:
        return sorted({other for group in self.groups if name in group
                       for other in group} - {name})


def is_small(value: ast.AST) -> bool:
    """Such as "X", -1 or a pair of those."""
    try:
        return len(repr(ast.literal_eval(value)).strip("[]{}")) in range(1, 11)
    except (ValueError, TypeError):
        return False


def other_constants(value: Any, words: Vocabulary) -> List[Any]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, (int, float)):
        near = {value + 1, value - 1, 0, 1, -1} if value < 20 else set()
        far = {INFINITE, -INFINITE} if value < 3 else set()
        return sorted((near | far | {-value}) - {value})
    if isinstance(value, str) and value.lower().lstrip("+-").startswith("inf"):
        return ["inf" if value[0] == "-" else "-inf"]
    return [mark for mark in words.marks
            if value in words.marks and mark != value]


def replacements(node: ast.AST, words: Vocabulary) -> Iterator[ast.AST]:
    if isinstance(node, ast.Constant):
        yield from map(ast.Constant, other_constants(node.value, words))
    elif isinstance(node, (ast.Name, ast.Attribute)):
        for name in words.alternatives(last_name(node)):
            yield changed(node, id=name, attr=name)
        if isinstance(node.ctx, ast.Load) and (
                words.alternatives(last_name(node))
                or last_name(node).lower().startswith(("inf", "maxsize"))):
            yield expression("-A", A=node)
            yield expression("not A", A=node)
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        for operator in OPERATORS.get(type(node.op), ()):
            yield changed(node, op=operator())
    elif isinstance(node, ast.Compare):
        for place, old in enumerate(node.ops):
            for operator in OPERATORS.get(type(old), ()):
                yield changed(node, ops=[*node.ops[:place], operator(),
                                         *node.ops[place + 1:]])
    elif isinstance(node, ast.Call):
        yield expression("-A", A=node)
        yield expression("not A", A=node)
    for name in ("args", "elts"):  # two neighbours change places
        parts = getattr(node, name, [])
        is_in_line = isinstance(node, (ast.Call, ast.Tuple))
        for at in range(1, len(parts)) if is_in_line else ():
            yield changed(node, **{name: [
                *parts[:at - 1], parts[at], parts[at - 1], *parts[at + 1:]]})


def cause_of(old: ast.AST, new: ast.AST, function: ast.AST) -> str:
    """The usual mistake that this edit undoes, if it is one."""
    is_a_start = any(isinstance(node, ast.Assign) and (
        old is node.value or old in getattr(node.value, "elts", ()))
        for node in ast.walk(function))
    if is_a_start and isinstance(new, ast.Constant) and repr(
            getattr(old, "value", None)) == "0" and abs(new.value) == INFINITE:
        return "best score starts at 0"
    names = [last_name(old).lower(), last_name(new).lower()]
    if len(names[0]) > 3 and any(
            "min" in one and one.replace("min", "max") == other
            for one, other in (names, names[::-1])) and any(
            old is getattr(node, "func", None) for node in ast.walk(function)):
        return "same side optimised twice"
    return ""


def edits_of(tree: ast.Module) -> Iterator[Edit]:
    """In each function, and in each table of constants."""
    units: List[ast.AST] = [
        each for statement in tree.body for each in (
            statement.body if isinstance(statement, ast.ClassDef)
            else [statement]) if isinstance(each, ast.FunctionDef)]
    units += [each for each in tree.body if isinstance(each, ast.Assign)]
    for unit in units:
        words = Vocabulary(tree, unit)
        for old in parts_of(unit):
            for new in replacements(old, words):
                yield Edit(unit, old.lineno, {old: new})
        yield from usual_slips(unit)


def apply_edit(tree: ast.Module, number: int) -> Edit:
    edit = known_edits(tree)[number]
    edit.apply()
    ast.fix_missing_locations(edit.unit)
    return edit


def known_edits(tree: ast.Module) -> List[Edit]:
    """Kept with the tree, so that each forked trial need not list them."""
    if "edits" not in vars(tree):
        vars(tree)["edits"] = list(edits_of(tree))
    edits: List[Edit] = vars(tree)["edits"]
    return edits


def rarity(old: ast.AST, new: ast.AST) -> int:
    """Learners slip most often on a constant, an operator, or min and max."""
    if isinstance(new, (ast.UnaryOp, ast.Call, ast.Tuple)):
        return 2
    is_name = isinstance(new, (ast.Name, ast.Attribute))
    return int(is_name and {last_name(old), last_name(new)} not in OPPOSITES)


def describe_edits(source: Source,
                   functions: Set[str]) -> List[Dict[str, Any]]:
    """Those in the named functions, and in the tables that these use. The
    likeliest come first, and those in a search before the rest."""
    search = source.recursive_functions()
    search |= set(filter(source.is_part_of_search, functions))
    found = []
    for path, tree in source.trees.items():
        used = {last_name(part) for node in ast.walk(tree)
                if getattr(node, "name", "") in functions
                for part in parts_of(node)}
        for number, edit in enumerate(known_edits(tree)):
            name = getattr(edit.unit, "name", "")
            targets = set(map(last_name, getattr(edit.unit, "targets", ())))
            if name in functions or targets & used:
                (old, new), *_ = edit.changes.items()
                found.append({
                    "id": (os.path.relpath(path, FOLDER), number),
                    "place": {**vars(line_at(path, edit.line)),
                              "function": name},
                    "cause": edit.cause or cause_of(old, new, edit.unit),
                    "rank": rarity(old, new) + 2 * (name not in search)})
    return sorted(found, key=itemgetter("rank"))


def code_within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from code_within(constant)


def live_functions(module: ModuleType) -> List[FunctionType]:
    """Kept with the module, since finding them touches all of its memory."""
    if "__functions__" not in vars(module):
        gc.unfreeze()
        vars(module)["__functions__"] = [
            each for each in gc.get_referrers(vars(module))
            if type(each) is FunctionType]
    functions: List[FunctionType] = vars(module)["__functions__"]
    return functions


def edit_while_running(module: ModuleType, tree: ast.Module,
                       number: int) -> None:
    """Takes effect from a function's next call."""
    path, unit = str(module.__file__), apply_edit(tree, number).unit
    statement = next((changed(each, body=[unit]) for each in tree.body
                      if unit in getattr(each, "body", ())), unit)
    code = compile(ast.Module([statement], []), path, "exec")
    if isinstance(unit, ast.Assign):
        exec(code, vars(module))
    fresh = {(each.co_name, each.co_firstlineno): each
             for each in code_within(code) if each.co_name.isidentifier()}
    for function in live_functions(module):
        old = function.__code__
        function.__code__ = fresh.get((old.co_name, old.co_firstlineno), old)
    empty_caches(module, tree)


def empty_caches(module: ModuleType, tree: ast.Module) -> None:
    """Those of functools, and each global dictionary that starts empty and
    has grown larger than a board."""
    starts_empty = {last_name(each.targets[0]) for each in tree.body
                    if isinstance(each, ast.Assign)
                    and getattr(each.value, "keys", None) == []}
    for name, value in vars(module).items():
        if hasattr(type(value), "cache_clear"):
            value.cache_clear()
        elif name in starts_empty and len(value) > 10:
            value.clear()

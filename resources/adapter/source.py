"""What can be told of a learner's files without running them."""

import ast
import json
import os
import re
from dataclasses import dataclass
from itertools import chain
from typing import Dict, Iterable, Iterator, List, Set

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
# Jupyter's own lines: "!pip", "%time", "files = !ls" and "name?".
JUPYTER_LINE = re.compile(r"(?m)^( *)(?:(?:\w+ *= *)?[%!].*|[\w.]+\?+ *)$")

sources: Dict[str, List[str]] = {}  # the lines of each file that was read


@dataclass
class Line:
    file: str
    line: int
    text: str


def line_at(file: str, number: int) -> Line:
    text = "".join(sources.get(file, [])[number - 1:number])
    return Line(file, number, text.strip()[:200])


def python_of_cell(cell: str) -> str:
    """A cell that is Python already stays as it is. No line moves."""
    indent = re.findall(r"(?m)^ *(?=\S)", cell + "\n.")[0]
    plain = re.sub(f"(?m)^{indent}", "", cell)
    mended = JUPYTER_LINE.sub(r"\1pass", plain)
    if re.match(r"\s*%%(?!time|capture)", cell):  # another language
        return "\n" * cell.count("\n")
    for text in (cell, plain):
        try:
            ast.parse(text)
            return text
        except SyntaxError:
            pass
    return mended


def code_in(path: str) -> bytes:
    """A notebook gives its code cells, one after another."""
    with open(path, "rb") as file:
        content = file.read()
    if not path.lower().endswith(".ipynb"):
        return content
    notebook = json.loads(content)
    sheets = notebook.get("worksheets", [notebook])  # as in nbformat 3
    return "\n".join(
        python_of_cell("".join(cell.get("source", cell.get("input"))))
        for sheet in sheets for cell in sheet["cells"]
        if cell["cell_type"] == "code").encode()


def parsed(path: str) -> ast.Module:
    code = code_in(path)
    sources[path] = [line.decode("utf-8-sig", "replace")
                     for line in code.splitlines()]
    return ast.parse(code, path)


def is_stub(function: ast.AST) -> bool:
    """Whether its body is only a docstring, `pass` or NotImplementedError."""
    return isinstance(function, ast.FunctionDef) and all(
        isinstance(each, ast.Pass) or is_remark(each)
        or isinstance(each, ast.Raise) and "NotImplemented" in ast.dump(each)
        for each in function.body)


def is_remark(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(
        statement.value, ast.Constant)


def imported_files(tree: ast.Module, folder: str) -> Iterator[str]:
    """Those in the folder or below it."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            package = getattr(node, "module", None) or ""
            for name in [package, *(f"{package}.{alias.name}"
                                    for alias in node.names)]:
                stem = os.path.join(folder, *name.split("."))
                yield from filter(os.path.isfile, (
                    stem + ".py", os.path.join(stem, "__init__.py")))


def last_name(node: ast.AST) -> str:
    """`f` for both `f` and `a.b.f`."""
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def executed(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes and all below them, but for the bodies of functions."""
    for node in nodes:
        if not isinstance(node, DEFINITIONS):
            yield node
            yield from executed(ast.iter_child_nodes(node))


def waits_for_a_player(node: ast.AST) -> bool:
    if isinstance(node, ast.While):
        exits = (ast.Break, ast.Return, ast.Raise)
        return (isinstance(node.test, ast.Constant) and not any(
            isinstance(inner, exits) for inner in executed(node.body)))
    if isinstance(node, ast.Call):
        return last_name(node.func) in ("input", "mainloop")
    return isinstance(node, ast.Attribute) and (
        node.attr == "stdin" or (last_name(node.value), node.attr) in (
            ("event", "get"), ("event", "poll"), ("event", "wait")))


class Source:
    """The file that is checked, and the neighbours that it imports."""

    def __init__(self) -> None:
        self.nodes: List[ast.AST] = []
        self.bodies: Dict[str, List[ast.AST]] = {}
        self.trees: Dict[str, ast.Module] = {}  # by path

    @staticmethod
    def with_neighbours(path: str) -> "Source":
        source, waiting = Source(), [path]
        own = os.path.dirname(path)
        folders = {own, os.path.dirname(own)}  # its own may be a package
        while waiting:
            each = waiting.pop()
            if each not in source.trees:
                source.add(each, parsed(each))
                for folder in folders | {os.path.dirname(each)}:
                    waiting += imported_files(source.trees[each], folder)
        return source

    def add(self, path: str, tree: ast.Module) -> None:
        self.trees[path] = tree
        for node in ast.walk(tree):
            self.nodes.append(node)
            if isinstance(node, ast.FunctionDef):
                self.bodies.setdefault(node.name, []).extend(node.body)
            elif isinstance(node, ast.ClassDef):
                for member in node.body:
                    if (isinstance(member, ast.FunctionDef)
                            and member.name == "__init__"):
                        self.bodies[node.name] = list(member.body)

    def called_by(self, code: Iterable[ast.AST],
                  callbacks: bool = False) -> Set[str]:
        """The functions that `code` can reach, going by their names. With
        `callbacks`, those that it only mentions count too."""
        found: Set[str] = set()
        waiting = [code]
        while waiting:
            for node in chain(*map(ast.walk, waiting.pop())):
                name = last_name(node if callbacks
                                 else getattr(node, "func", ast.Pass()))
                if name in self.bodies and name not in found:
                    found.add(name)
                    waiting.append(self.bodies[name])
        return found

    def starts_a_game(self, code: List[ast.AST]) -> bool:
        bodies = [code] + [self.bodies[name] for name in self.called_by(code)]
        return any(waits_for_a_player(node)
                   for body in bodies for node in executed(body))

    def has_a_player(self) -> bool:
        return any(waits_for_a_player(node) or last_name(node) == "Tk"
                   for node in self.nodes if not isinstance(node, ast.While))

    def has_levels(self) -> bool:
        """Whether it seems to play weakly on purpose at some setting."""
        words = [*map(last_name, self.nodes), *map(str, self.constants())]
        pattern = r"(?i)(\b|_)easy(\b|_)|difficult|nive[al]"
        return any(re.search(pattern, word)
                   for word in words if len(word) < 40)

    def uses_pictures(self) -> bool:
        return any(re.search("^pygame|Image$|Canvas$", last_name(node))
                   for node in self.nodes)

    def recursive_functions(self) -> Set[str]:
        """Not those that ask again, or start another game."""
        return {name for name, body in self.bodies.items()
                if name in self.called_by(body)
                and not self.starts_a_game(body)}

    def reachable(self) -> Set[str]:
        """The functions that the top level can reach."""
        top = [each for tree in self.trees.values() for each in tree.body
               if not isinstance(each, DEFINITIONS)]
        return self.called_by(top, callbacks=True)

    def is_part_of_search(self, function: str) -> bool:
        body = self.bodies.get(function, [])
        return not self.starts_a_game(body) and bool(
            self.called_by(body) & self.recursive_functions())

    def constants(self) -> List[object]:
        return [node.value for node in self.nodes
                if isinstance(node, ast.Constant)]

    def keys_of_boards(self) -> List[List[str]]:
        """Of each dictionary with nine strings, such as "top-left"."""
        keys = [[getattr(key, "value", None) for key in node.keys]
                for node in self.nodes if isinstance(node, ast.Dict)]
        return [list(map(str, each)) for each in keys if len(each) == 9
                and all(isinstance(key, str) for key in each)]

    def has_dictionary(self) -> bool:
        """Whether there is one that could be a board."""
        return any(isinstance(node, ast.DictComp)
                   or isinstance(node, ast.Dict) and len(node.keys) == 9
                   for node in self.nodes)

    def subtracts_one_in_an_index(self) -> bool:
        """As in `board[move - 1]`, which shows that moves count from 1."""
        return any(isinstance(inner, ast.BinOp)
                   and isinstance(inner.op, ast.Sub)
                   and getattr(inner.right, "value", None) == 1
                   for node in self.nodes if isinstance(node, ast.Subscript)
                   for inner in ast.walk(node.slice))


def files_that_may_start(path: str) -> List[str]:
    """The file, and then those beside it that import it, if they ever wait for
    a line or a click."""
    folder, name = os.path.split(path)
    others = sorted(each for each in os.listdir(folder) if each != name
                    and each.endswith(".py") and not each.startswith("test"))
    found = []
    for each in [name] + others:
        candidate = os.path.join(folder, each)
        try:
            if each == name or name[:-3].encode() in code_in(candidate) or (
                    "main" in each.lower()):
                source = Source.with_neighbours(candidate)
                if path in source.trees and source.has_a_player():
                    found.append(candidate)
        except (SyntaxError, ValueError, OSError):
            if each == name:
                raise
    return found

"""What can be told of a learner's files without running them."""

import ast
import json
import os
import re
from typing import Dict, Iterable, Iterator, List, Set

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def parsed(path: str) -> ast.Module:
    """A notebook gives its code cells, one after another."""
    with open(path, "rb") as file:
        content = file.read()
    if not path.lower().endswith(".ipynb"):
        return ast.parse(content, path)
    cells = ["".join(cell["source"]) for cell in json.loads(content)["cells"]
             if cell["cell_type"] == "code"]
    # Lines such as "%time" and "!pip install" are Jupyter's, not Python's.
    code = re.sub(r"(?m)^( *)[%!][%\w].*", r"\1pass", "\n".join(cells))
    return ast.parse(code, path)


def imported_files(tree: ast.Module, folder: str) -> Iterator[str]:
    """Those in the folder or below it."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            package = getattr(node, "module", None) or ""
            for name in [package, *(f"{package}.{alias.name}"
                                    for alias in node.names)]:
                path = os.path.join(folder, *name.split(".")) + ".py"
                if os.path.isfile(path):
                    yield path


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

    @staticmethod
    def with_neighbours(path: str) -> "Source":
        source, paths = Source(), [path]
        for each in paths:  # it grows
            tree = parsed(each)
            source.add(tree)
            paths += set(imported_files(tree, os.path.dirname(path))) - set(
                paths)
        return source

    def add(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            self.nodes.append(node)
            if isinstance(node, ast.FunctionDef):
                self.bodies.setdefault(node.name, []).extend(node.body)
            elif isinstance(node, ast.ClassDef):
                for member in node.body:
                    if (isinstance(member, ast.FunctionDef)
                            and member.name == "__init__"):
                        self.bodies[node.name] = list(member.body)

    def called_by(self, code: Iterable[ast.AST]) -> Set[str]:
        """The functions that `code` can reach, going by their names."""
        found: Set[str] = set()
        waiting = [code]
        while waiting:
            for node in executed(waiting.pop()):
                name = last_name(getattr(node, "func", ast.Pass()))
                if name in self.bodies and name not in found:
                    found.add(name)
                    waiting.append(self.bodies[name])
        return found

    def starts_a_game(self, code: List[ast.AST]) -> bool:
        bodies = [code] + [self.bodies[name] for name in self.called_by(code)]
        return any(waits_for_a_player(node)
                   for body in bodies for node in executed(body))

    def has_a_player(self) -> bool:
        return any(waits_for_a_player(node) for node in self.nodes
                   if not isinstance(node, ast.While))

    def has_levels(self) -> bool:
        """Whether it seems to play weakly on purpose at some setting."""
        words = [*map(last_name, self.nodes), *map(str, self.constants())]
        return any(re.search(r"(?i)(\b|_)easy(\b|_)|difficulty", word)
                   for word in words if len(word) < 40)

    def recursive_functions(self) -> Set[str]:
        """Not those that ask again, or start another game."""
        return {name for name, body in self.bodies.items()
                if name in self.called_by(body)
                and not self.starts_a_game(body)}

    def constants(self) -> List[object]:
        return [node.value for node in self.nodes
                if isinstance(node, ast.Constant)]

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

"""Lists the functions that may choose a move, and the ways to call each."""

import inspect
import itertools
import re
import sys
from typing import Any, Dict, Iterator, List, NamedTuple, Optional, Tuple

from .. import boards
from ..boards import Style, cells_of, layout_of
from .calling import MARK_NAME, Form, boards_in, required_parameters
from ..loading import Program

OWN = r"(^|_)(ai|comp|computer|bot|cpu|engine|machine)(_|$)"
OTHER = r"(^|_)(human|hu|user|opp|opponent|other|enemy)(_|$)"
# Names, the likeliest first. From SURE on, the name alone is good evidence.
RANKS = ((5, r"(best|optimal|perfect|unbeatable|hard|minimax)_.*"
             r"(move|action|spot|cell)|mejor|find_best"),
         (4, OWN + r".*(move|turn|play|choice)|(move|play).*" + OWN),
         (3, r"^(get|choose|pick|select|find|next)_(next_)?(move|action)$"
             r"|^move$|" + OWN),
         (2, r"mini_?max|min_?max|negamax|alpha_?beta"),
         (1, r"move|choose|pick|decide|think|strategy|play"))
SURE = 3
NOT_A_MOVER = (r"^(is|has|check|print|draw|show|display|save|write|load|reset"
               r"|make_move|undo)(_|$)|valid|available|possible|legal|^_"
               r"|^player$|" + OTHER)


def in_words(name: str) -> str:
    """findBestMove -> find_best_move"""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()


class Candidate(NamedTuple):
    rank: int
    name: str
    parameters: List[str]  # those with no default


def functions_of(program: Program) -> Iterator[Candidate]:
    def entry(name: str, function: Any, skip: int = 0) -> Iterator[Candidate]:
        code = getattr(inspect.unwrap(function), "__code__", None)
        if code and code.co_filename in program.modules:
            required = required_parameters(function)
            words = in_words(name.rpartition(".")[2])
            rank = next((rank for rank, pattern in RANKS
                         if re.search(pattern, words)), 0)
            yield Candidate(-1 if re.search(NOT_A_MOVER, words) else rank,
                            name, required[skip:])

    for name, value in list(vars(program.module).items()):
        if issubclass(type(value), type):
            for method, function in vars(value).items():
                if inspect.isfunction(function):
                    yield from entry(f"{name}.{method}", function, 1)
                elif isinstance(function, staticmethod):
                    yield from entry(f"{name}.{method}", function.__func__)
        elif callable(value) and hasattr(type(value), "__get__"):
            yield from entry(name, value)


def candidates(program: Program, wanted: str) -> List[Candidate]:
    found = list(functions_of(program))
    if wanted:
        return [each._replace(rank=SURE) for each in found
                if wanted in (each.name, each.name.rpartition(".")[2])]
    if len(found) == 1 and found[0].rank >= 0 and found[0].parameters:
        return [found[0]._replace(rank=SURE)]

    def may_choose(each: Candidate) -> bool:
        body = program.source.bodies.get(each.name.rpartition(".")[2], [])
        return each.rank >= SURE or (
            each.rank >= 0 and bool(each.rank or each.parameters)
            and not program.source.starts_a_game(body))

    return sorted(filter(may_choose, found), key=lambda each: (
        -each.rank, "random" in each.name.lower(), not each.parameters))


def named_mark(program: Program, pattern: str) -> Optional[Any]:
    """The value of a constant such as `AI = "O"`."""
    for name, value in vars(program.module).items():
        words = re.sub("_?(player|mark|symbol|letter|piece)_?", "",
                       in_words(name)) or "human"
        if (re.fullmatch(pattern, words) and type(value) in (str, int)
                and value and len(str(value)) <= 2):
            return value
    return None


def styles(program: Program) -> Iterator[Style]:
    """Those that the source gives some reason to try, the usual ones first."""
    source = program.source
    constants = source.constants()
    texts = [each for each in constants if isinstance(each, str)]
    marks: List[Tuple[Any, Any]] = [
        pair for pair in (("X", "O"), ("x", "o"), ("X", "0"))
        if set(pair) <= set(texts)]
    marks.sort(key=lambda pair: -texts.count(pair[1]))
    named = named_mark(program, OTHER), named_mark(program, OWN)
    if None not in named and named not in marks and named[::-1] not in marks:
        marks.append(named)
    marks = marks or [("x", "o") if "x" in texts or "o" in texts
                      else ("X", "O")]

    blanks: List[List[Any]] = [
        [blank] * 9 for blank in sorted(
            (" ", "", "_", "-", ".", "*", None), key=lambda blank:
            -constants.count(blank))
        if blank is None or blank in texts]
    blanks += [[0] * 9, list(range(9)), list(range(1, 10)), list("012345678"),
               list("123456789")]
    layouts = [boards.FLAT, boards.NESTED, boards.TUPLE, boards.TEXT]
    layouts += [boards.FROM_ONE] * (10 in constants)
    layouts += [boards.DICTIONARY] * source.has_dictionary()
    layouts += [boards.ARRAY] * ("numpy" in sys.modules)
    for name in boards_in(program.module)[:1]:  # its own board shows the way
        board = getattr(program.module, name)
        layouts = [layout_of(board)]
        cells = cells_of(board) or []
        is_numbered = len(set(map(str, cells)) & set("0123456789")) == 9
        if is_numbered or cells.count(cells[0]) == 9:
            blanks = [cells]

    for layout in layouts:
        for (x, o), blank in itertools.product(marks, blanks):
            if x not in blank and o not in blank:
                yield Style(layout, x, o, blank)
        for x, o in ((1, -1), (1, 2)):
            yield Style(layout, x, o, [0] * 9)


def arguments_for(parameters: List[str],
                  style: Style) -> List[List[Tuple[str, str]]]:
    """What each could be given, as X and as O, going by its name."""
    names = [in_words(name) for name in parameters]
    own, other = ([(repr(style.x), repr(style.o))],
                  [(repr(style.o), repr(style.x))])
    has_own = any(re.search(OWN, name) for name in names)
    flags = [("False", "True"), ("True", "False")]
    meanings = (
        (r"board|grid|state|^b$", [("board", "board")]),
        (r"^is_|max(imi.*)?$", flags),
        (r"depth", [("0", "0"), ("empty", "empty")]),
        (r"^alpha$", [("-1000", "-1000")]), (r"^beta$", [("1000", "1000")]),
        (OWN, own), (OTHER, other),
        (r"name$", [("'AI'", "'AI'")]),
        (MARK_NAME.pattern, (other if has_own else own) + flags))
    choices: List[List[Tuple[str, str]]] = [
        next((values for pattern, values in meanings
              if re.search(pattern, name)), []) for name in names]
    if choices and not choices[0] and meanings[0][1] not in choices:
        choices[0] = meanings[0][1]
    return choices


def argument_lists(parameters: List[str],
                   style: Style) -> Iterator[Dict[str, str]]:
    """Nothing, if a parameter's name says nothing."""
    for chosen in itertools.product(*arguments_for(parameters, style)):
        yield {side: ", ".join(values[index] for values in chosen)
               for index, side in enumerate("xo")}


def forms_of(program: Program, candidate: Candidate) -> Iterator[Form]:
    for style in styles(program):
        for arguments in argument_lists(candidate.parameters, style):
            yield Form(candidate.name, style, arguments)

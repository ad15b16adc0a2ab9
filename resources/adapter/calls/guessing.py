"""Finds the function that chooses a move, how to call it, and its side."""

import itertools
from typing import List, NamedTuple, Optional

from ..boards import FLAT, Style
from ..failures import CannotCall, Failure, failure_of
from ..loading import Program
from .calling import Form
from .forms import (OWN, SURE, Candidate, arguments_for, candidates, forms_of,
                    named_mark)
from .trial import PROBES, Probe, Trial

MOST_SECONDS = 2  # of the processor's, for all the forms of one function


class Guess(NamedTuple):
    """Plain data, from which a fresh run of the file makes the same form."""

    function: str
    form_number: int  # among forms_of() that function
    part: str
    base: int
    column_first: bool
    sides: str  # "x", "o" or "xo"
    # Only the board was guessed, and the function was seen to search it.
    is_certain: bool

    def form(self, program: Program) -> Form:
        candidate = next(each for each in candidates(program, self.function)
                         if each.name == self.function)
        forms = itertools.islice(forms_of(program, candidate),
                                 self.form_number, None)
        return next(forms)._replace(part=self.part, base=self.base,
                                    column_first=self.column_first)


def trials_of(program: Program, candidate: Candidate, probes: List[Probe],
              is_named: bool) -> List[Trial]:
    """One for each form, until one is plainly right."""
    trials: List[Trial] = []
    for form in forms_of(program, candidate):
        trial = Trial(program, form, probes)
        trial.choose_reading(is_named)
        trials.append(trial)
        sides_expected = len(set(form.arguments.values()))
        is_settled = trial.merit()[0] >= sides_expected and trial.is_tidy()
        if is_settled or sum(each.seconds for each in trials) > MOST_SECONDS:
            break
    return trials


def is_the_mover(candidate: Candidate, trial: Trial) -> bool:
    """The less its name says, the better it has to answer."""
    if trial.reads_other_marks():
        return False
    if candidate.rank >= SURE:
        return not trial.is_misread() and (
            trial.works() or "board" in trial.form.arguments["o"])
    if candidate.rank > 1:
        return trial.works()
    # A part of a list of free cells would be legal too.
    return len(trial.moves) == len(trial.probes) and not trial.form.part


def why_not(candidate: Candidate, trial: Optional[Trial]) -> Failure:
    if trial is None:
        choices = arguments_for(candidate.parameters, Style(FLAT, 1, 2, []))
        unknown = candidate.parameters[choices.index([])]
        return Failure("parameter", f"{candidate.name}({unknown})")
    name = trial.missing_name()
    if name:
        return Failure("skipped", name)
    if len(trial.errors) < len(trial.probes):
        return Failure("answers", candidate.name)
    message = failure_of(trial.errors[0]).message
    return Failure("shape", f"{candidate.name}: {message}")


def guess(program: Program, wanted: str, first: str) -> Guess:
    """Raises CannotCall."""
    swap = str.maketrans("xo", "xo" if first == "x" else "ox")
    probes = [Probe(position.translate(swap), side.translate(swap), *moves)
              for position, side, *moves in PROBES]
    failure = None
    for candidate in candidates(program, wanted):
        trials = trials_of(program, candidate, probes, bool(wanted))
        best = max(trials, key=Trial.merit, default=None)
        if best and is_the_mover(candidate, best):
            form = best.form
            is_certain = (form.arguments["o"] == "board"
                          and bool(best.marks_tried) and not program.skipped)
            return Guess(form.name, trials.index(best), form.part, form.base,
                         form.column_first,
                         best.sides(named_mark(program, OWN)), is_certain)
        if candidate.rank > 1:
            failure = failure or why_not(candidate, best)
    raise CannotCall(failure or Failure("function", wanted))

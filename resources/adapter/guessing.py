"""Finds the function that chooses a move, how to call it, and its side."""

from typing import List, Optional, Tuple

from .calling import Form
from .failures import CannotCheck, Failure, failure_of
from .forms import OWN, SURE, Candidate, candidates, forms_of, named_mark
from .loading import Program
from .trial import PROBES, Probe, Trial

MOST_SECONDS = 2  # for all the forms of one function


def best_trial(program: Program, candidate: Candidate,
               probes: List[Probe]) -> Optional[Trial]:
    program.reached(candidate.file, candidate.line)
    may_count_from_one = program.source.subtracts_one_in_an_index()
    seconds = 0.0
    best = None
    for form in forms_of(program, candidate):
        trial = Trial(program, form, probes)
        seconds += trial.seconds
        trial.choose_reading(may_count_from_one)
        if best is None or trial.merit() > best.merit():
            best = trial
        sides_expected = len(set(form.arguments.values()))
        is_settled = best.merit()[0] >= sides_expected and best.is_tidy()
        if is_settled or seconds > MOST_SECONDS:
            break
    return best


def why_not(program: Program, candidate: Candidate, trial: Trial) -> Failure:
    name = trial.missing_name()
    if name:
        return Failure("skipped", name, candidate.file, program.skipped[name])
    failure = failure_of(trial.errors[0], program.modules)
    return failure._replace(kind="shape",
                            text=f"{candidate.name}: {failure.text}")


def guess(program: Program, wanted: str, first: str) -> Tuple[Form, str]:
    """The form, and the sides that it plays. Raises CannotCheck."""
    swap = str.maketrans("xo", "xo" if first == "x" else "ox")
    probes = [Probe(position.translate(swap), side.translate(swap), *moves)
              for position, side, *moves in PROBES]
    failure = None
    for candidate in candidates(program, wanted):
        trial = best_trial(program, candidate, probes)
        if trial is None:
            continue
        if candidate.rank >= SURE:
            is_found = not trial.is_misread() and (
                trial.works() or "board" in trial.form.arguments["o"])
        elif candidate.rank > 1:
            is_found = trial.works()
        else:  # a part of a list of free cells would be legal too
            is_found = len(trial.moves) == len(probes) and not trial.form.part
        if is_found:
            return trial.form, trial.sides(named_mark(program, OWN))
        if trial.is_misread() and candidate.rank > 1:
            failure = failure or why_not(program, candidate, trial)
    raise CannotCheck(failure or Failure("function", wanted))

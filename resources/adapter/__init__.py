"""Lets the checker call the functions of a learner's Python file.

The program sends these sources down standard input, so none is ever
written to disk. It runs this one, which makes a package of the others.
docs/checker.md describes the shapes; serving.py, the protocol.
"""

import sys
from types import ModuleType
from typing import Any, Dict

PACKAGE = "tictactoe_adapter"
# Each comes after those that it imports.
MODULES = ("source", "stand_ins", "loading", "boards", "failures", "calling",
           "forms", "trial", "guessing", "serving")


def boot(setup: Dict[str, Any]) -> None:
    if sys.version_info < (3, 8):
        sys.exit("Python " + sys.version.split()[0])
    sys.modules[PACKAGE] = ModuleType(PACKAGE)
    for name in MODULES:
        module = ModuleType(PACKAGE + "." + name)
        module.__package__ = PACKAGE
        sys.modules[module.__name__] = module
        exec(compile(setup["sources"][name], "<adapter>", "exec"),
             vars(module))
    module.serve(setup)

"""Lets the checker call, or play, a learner's Python file.

The checker sends these sources down standard input, so none is ever written
to disk. It runs this one, which makes a package of the others. channel.py
describes the protocol, and serving.py the requests.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Dict, Optional

PACKAGE = "tictactoe_adapter"
MOST_MEMORY = 1 << 30


class Importer:
    """Imports from `sources`, whose keys are such as "calls/trial.py"."""

    def __init__(self, sources: Dict[str, str]) -> None:
        self.sources = {f"{PACKAGE}/{path}": source
                        for path, source in sources.items()}

    def find_spec(self, name: str, *_: Any) -> Optional[ModuleSpec]:
        loader: Any = self
        for ending in (".py", "/__init__.py"):
            path = name.replace(".", "/") + ending
            if path in self.sources:
                return ModuleSpec(name, loader, origin=path,
                                  is_package=ending != ".py")
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: ModuleType) -> None:
        source = self.sources[vars(module)["__spec__"].origin]
        exec(compile(source, "<adapter>", "exec"), vars(module))


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= soft < MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, hard))


def boot(sources: Dict[str, str]) -> None:
    limit_memory()
    importer: Any = Importer(sources)
    sys.meta_path.insert(0, importer)
    import_module(f"{PACKAGE}.serving").Server().serve()

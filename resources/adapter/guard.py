"""Refuses to change anything outside the copy, and to use the network.

On Linux the kernel enforces the same, and this only names what was refused.
"""

import os
import sys
from typing import Any, Dict, List, Tuple

WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# Python's audit events that change a file, with the places of their paths.
CHANGES: Dict[str, Tuple[int, ...]] = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate",
                     "os.chmod", "os.chown", "os.utime", "shutil.rmtree",
                     "sqlite3.connect"), (0,)),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink"), (0, 1))}
NETWORK = {"socket.connect", "socket.bind", "socket.sendto", "socket.sendmsg",
           "socket.getaddrinfo", "socket.gethostbyname"}

refused: List[str] = []  # since the last report


def refuse(what: str) -> None:
    if what not in refused:
        refused.append(what)
    raise PermissionError(f"refused by the checker: {what}")


def install(folder: str) -> None:
    inside = os.path.normcase(os.path.realpath(folder)) + os.sep

    def is_outside(path: Any) -> bool:
        if isinstance(path, int) or path == os.devnull:
            return False
        real = os.path.normcase(os.path.realpath(os.fsdecode(path)))
        return not (real + os.sep).startswith(inside)

    def audit(event: str, arguments: Tuple[Any, ...]) -> None:
        if event in NETWORK:
            refuse(event)
        is_writing = event == "open" and arguments[2] & WRITING
        for place in (0,) if is_writing else CHANGES.get(event, ()):
            if is_outside(arguments[place]):
                refuse(os.fsdecode(arguments[place]))

    sys.addaudithook(audit)

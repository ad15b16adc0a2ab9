"""Plays a whole game through AT-SPI alone, as a screen reader would, and checks what it hears."""

import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

CELLS = [column + row for row in "123" for column in "abc"]
events = []  # (type, the source's name, the text it would announce)


def remember(event):
    text = event.any_data if "announcement" in event.type else event.source.name
    events.append((str(event.type), event.source.name, text))


def wait_for(what, look):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := look():
            return found
        time.sleep(0.02)
    sys.exit(f"Never saw {what}. Heard:\n" + "\n".join(map(str, events)))


def heard(pattern):
    """Waits for an announcement, which before Qt 6.8 arrives as a notification that appears."""
    spoken = lambda: (text for kind, _, text in events if kind.endswith(("showing", "announcement")))
    return wait_for(pattern, lambda: next(filter(None, (re.search(pattern, t) for t in spoken())), None))


def renamed(name):
    wait_for(f"the name {name}", lambda: any(e[0].endswith("name") and e[1] == name for e in events))


def find(root, name):
    return pyatspi.findDescendant(root, lambda node: node and re.fullmatch(name, node.name))


def perform(node, action="Press"):
    events.clear()
    actions = node.queryAction()
    names = [actions.getName(index) for index in range(actions.nActions)]
    actions.doAction(names.index(action))


def play_a_game(window):
    cells = {name: find(window, f"{name}, empty") for name in CELLS}
    assert all(cell.getRole() == pyatspi.ROLE_PUSH_BUTTON for cell in cells.values())
    perform(cells["a1"], "SetFocus")

    perform(find(window, "Hint"))
    heard("Every move is safe")

    free = list(CELLS)
    while True:
        mine = free.pop(0)
        perform(cells[mine])
        renamed(f"{mine}, X")
        news = heard(r"O played (\w\d)\. (Your turn|Max wins\.)|(It’s a draw\.)")
        if news[1]:
            renamed(f"{news[1]}, O")
            free.remove(news[1])
        print(f"X {mine}: heard “{news[0]}”")
        if news[2] != "Your turn":
            break
        perform(cells[mine])
        heard(f"{mine} is already taken")

    renamed(news[2] or news[3])
    renamed("O, Max: 1 win" if news[2] else "1 draw")


def main():
    desktop = pyatspi.Registry.getDesktop(0)  # starts the bus, which the program must find running
    pyatspi.Registry.registerEventListener(remember, "object:property-change", "object:state-changed:showing", "object:announcement")
    program = subprocess.Popen([sys.argv[1]])
    try:
        play_a_game(wait_for("the board", lambda: find(desktop, "b2, empty")).getApplication())
    finally:
        program.terminate()
        program.wait()


main()

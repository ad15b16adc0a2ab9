"""Plays by keyboard with the real Orca running, and checks what it says."""

import itertools
import json
import os
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

DATA = Path(os.environ["XDG_DATA_HOME"], "tictactoe")
log = []


def listen(terminal):
    with open(terminal, errors="replace") as lines:
        try:
            for line in lines:
                log.append(line)
        except OSError:
            pass


def speech():
    return [line for line in list(log) if "SPEECH OUTPUT:" in line]


def wait_for(what, look):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if found := look():
            return found
        time.sleep(0.05)
    sys.exit(f"Never got {what}. Orca said:\n" + "".join(speech()))


def matches(pattern):
    return list(filter(None, (re.search(pattern, s) for s in speech())))


def hear(pattern):
    return wait_for(pattern, lambda: matches(pattern))[0]


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True)


def press(*keys):
    xdotool("key", "--delay", "100", *keys)


class Game:
    """The program, resumed against Perfect after `moves`."""

    def __init__(self, rules, moves, **more):
        DATA.mkdir(exist_ok=True)
        (DATA / "resume.json").write_text(json.dumps({
            "format": "tictactoe-resume", "version": 2,
            "rules": rules, "moves": moves, **more}))
        self.expected = []

    def __enter__(self):
        log.clear()
        self.program = subprocess.Popen([sys.argv[1]])
        return self

    def says(self, pattern):
        self.expected.append(pattern)
        found = hear(pattern)
        print("heard:", found[0])
        return found

    def type_move(self, cell):
        asked = len(matches("Cell, such as"))
        press("t")
        wait_for("the question", lambda: matches("Cell, such as")[asked:])
        press(*cell, "Return")

    def __exit__(self, failure, *_):
        self.program.terminate()
        status = self.program.wait()
        if not failure:
            assert status == 0, f"The game exited with {status} on SIGTERM"
            assert '"window"' in (DATA / "settings.json").read_text()
            for pattern in self.expected:
                assert len(matches(pattern)) == 1, matches(pattern)


def classic():
    with Game(None, "a1 b2") as game:
        hear("b2, O")
        press("2")
        game.says(r"O played c1\. Your turn")
        press("2")
        game.says("b1 is already taken")
        press("h")
        game.says("Block O.s line")
        press("b")
        game.says(r"X has a1 and b1\. O has c1 and b2\. X is to move")
        game.type_move("c3")
        game.says(r"O played a3\. Max wins")
        press("l")
        game.says("The last move was O on a3")


def rewards():
    with Game(None, "b2 a1 c3 a3 a2 c2 b1 b3") as game:
        hear("b2, X")
        press("3")
        game.says("A draw is the best")
        game.says("You earned Max.s star")
    with Game(None, "b2 b1 a1 c3 a3 a2", match=[2, 0]) as game:
        hear("b2, X")
        press("3")
        game.says("The cup is yours")


def puzzle():
    """Before any game is lost, the first puzzle takes one move."""
    solved = "At the first try|You got there"
    cells = itertools.cycle("123456789")

    def try_a_cell():
        press(next(cells))
        time.sleep(0.6)
        if not matches(solved):
            press("ctrl+z")
        return matches(solved)

    with Game(None, "") as game:
        hear("b2, empty")
        press("ctrl+t")
        hear("You are [XO]")
        wait_for("the puzzle solved", try_a_cell)
        game.says(solved)


def ultimate():
    with Game({"game": "ultimate"}, "") as game:
        hear("e5, empty, playable, sends to the centre board")
        press("Return")
        reply = game.says(r"O played (\w\d)\. Your turn\. X must play")
        press("Return")
        game.says(
            r"e5 is already taken|Play in the lit board\. X must play in")
        press("h")
        game.says("This move looks best|Send O|Keep O out|Take the middle")
        press("l")
        game.says("The last move was O on " + reply[1])
        # Qt holds Alt back until Orca has seen it. Coming after the M, it
        # would close the menu.
        xdotool("keydown", "alt")
        hear("left alt")
        xdotool("sleep", "0.5", "key", "m", "keyup", "alt")
        hear("Move menu|Undo")
        press("g")
        game.says(r"Max wins\. You resigned")
        press("b")
        game.says(r"X has e5\.")


def crowded():
    """Clearing this board renames more cells than Orca can queue."""
    sides = [], []
    for row in range(12):
        for column, letter in enumerate("abcdefghijklmnop"):
            sides[(column // 2 + row) % 2].append(f"{letter}{row + 1}")
    moves = " ".join(move for pair in zip(*sides) for move in pair)
    rules = {"width": 19, "height": 19, "line": 5}
    (DATA / "settings.json").write_text(json.dumps({
        "format": "tictactoe-settings", "version": 1, "rules": rules}))
    with Game(rules, moves) as game:
        hear("j10, O")
        press("ctrl+n", "b")
        game.says("board is empty")
        press("Down")
        hear("j11, empty")


def explorer():
    with Game(None, "") as game:
        hear("b2, empty")
        press("ctrl+e")
        hear("Learn Minimax")
        press("Next")
        game.says("O tries a3")


def main():
    # Orca buffers its log unless it goes to a terminal.
    ours, theirs = os.openpty()
    threading.Thread(target=listen, args=[ours], daemon=True).start()
    manager = subprocess.Popen(["openbox"])
    orca = subprocess.Popen(
        ["orca", "--debug-file", os.ttyname(theirs)],
        env={**os.environ, "SPEECHD_CMD": "/bin/false"})
    try:
        wait_for("Orca", lambda: speech() or orca.poll() is not None)
        if orca.poll() is not None:
            print("Orca did not start. Is it running already?")
            sys.exit(1 if os.environ.get("CI") else 77)
        puzzle()
        classic()
        rewards()
        ultimate()
        explorer()
        crowded()
    finally:
        orca.kill()
        orca.wait()
        manager.kill()


main()

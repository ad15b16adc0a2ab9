"""Runs a listing of the explorer on each 3x3 position of standard input.

Usage: run_listing.py LISTING
It prints each position's value and how many calls that took.
"""

import sys
from functools import lru_cache
from pathlib import Path
from typing import Any

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6),
         (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
calls = 0


@lru_cache(maxsize=None)
def score(s: str) -> int:
    for a, b, c in LINES:
        if s[a] == s[b] == s[c] != ".":
            return 1 if s[a] == "x" else -1
    return 0


def is_leaf(s: str) -> bool:
    global calls
    calls += 1
    return score(s) != 0 or "." not in s


def x_to_move(s: str) -> bool:
    return s.count("x") == s.count("o")


@lru_cache(maxsize=None)
def children(s: str) -> tuple[str, ...]:
    mark = "x" if x_to_move(s) else "o"
    return tuple(s[:i] + mark + s[i + 1:] for i in range(9) if s[i] == ".")


@lru_cache(maxsize=None)
def mirrors(s: str) -> tuple[str, ...]:
    found = []
    for _ in range(4):
        s = "".join(s[i] for i in (6, 3, 0, 7, 4, 1, 8, 5, 2))
        found += [s, s[6:] + s[3:6] + s[:3]]
    return tuple(found)


def main() -> None:
    global calls
    listing = Path(sys.argv[1]).read_text(encoding="utf-8")
    code = compile(listing, "listing", "exec")
    for line in sys.stdin:
        names: dict[str, Any] = {
            "is_leaf": is_leaf, "score": score, "x_to_move": x_to_move,
            "children": children, "mirrors": mirrors,
        }
        exec(code, names)
        calls = 0
        print(names["value"](line.strip().replace("/", "")), calls)


if __name__ == "__main__":
    main()

"""Steers the `random` module, so that a rare choice is met on purpose.

A request's `luck` decides the first draw after it, and seeds the others. A
negative one only seeds them all.
"""

import random
from typing import Any, Optional

MOST_OUTCOMES = 9
OUTCOMES_OF_SEVERAL_DRAWS = 4
FRACTIONS = (0.0, 0.9999, 0.5)


class Dice(random.Random):
    luck = 0
    outcomes = 1

    def steer(self, luck: int) -> None:
        self.seed(luck)
        self.luck, self.outcomes = luck, 1

    def steered(self, count: int) -> Optional[int]:
        """One of `count` outcomes for the first draw, and None afterwards."""
        if self.outcomes > 1 or self.luck < 0:
            self.outcomes = max(self.outcomes, OUTCOMES_OF_SEVERAL_DRAWS)
            return None
        self.outcomes = min(count, MOST_OUTCOMES)
        return (self.luck % self.outcomes * (count - 1)
                // max(self.outcomes - 1, 1))

    def random(self) -> float:
        outcome = self.steered(len(FRACTIONS))
        return super().random() if outcome is None else FRACTIONS[outcome]

    def _randbelow(self, count: int) -> int:
        """choice(), randint() and shuffle() all draw through this."""
        outcome = self.steered(count) if count else 0
        return int(super().random() * count) if outcome is None else outcome


dice = Dice()


def install() -> None:
    names: Any = vars(random)
    for name, value in list(names.items()):
        if isinstance(getattr(value, "__self__", None), random.Random):
            names[name] = getattr(dice, name)
